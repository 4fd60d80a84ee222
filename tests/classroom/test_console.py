import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from classroom.tables import loading
from classroom.tables.loading import current
from games.registry import GAME_IDS
from tests.classroom.lesson import Lesson


def turns(lesson):
    return [(table.play.position.state.decade, table.play.position.state.turn) for table in lesson.room().tables]


def stages(lesson):
    return [table.play.stage_id for table in lesson.room().tables]


@pytest.fixture
def two_tables(lesson):
    return lesson.seat("Ana", "Ben"), lesson.seat("Chloé", "Dany")


def test_a_double_click_or_a_second_console_advances_once(lesson, two_tables):
    shown = stages(lesson)
    lesson.order("order", "advance", stage=shown)
    lesson.order("order", "advance", stage=shown)
    assert turns(lesson) == [(1, 2), (1, 2)]


def test_one_table_can_be_advanced_alone(lesson, two_tables):
    lesson.order("order", "advance", stage=stages(lesson), table=2)
    assert turns(lesson) == [(1, 1), (1, 2)]


def test_next_decade_plays_the_rest_of_this_one_by_default(lesson, two_tables):
    lesson.order("order", "advance-chapter", stage=stages(lesson))
    assert turns(lesson) == [(2, 1), (2, 1)]


def test_the_default_move_is_played_for_that_seat_alone(lesson, two_tables):
    table = two_tables[0]
    while "p1" in current(table).play.stage.waiting:
        lesson.order("default", 1, "p1", moment=current(table).play.moment)
    assert current(table).play.stage.waiting == ("p2",)
    assert "no longer waiting" in lesson.order("default", 1, "p1", moment=current(table).play.moment).text


def test_ending_early_goes_through_the_review_to_a_result(lesson, two_tables):
    lesson.order("order", "end")
    lesson.order("order", "advance", stage=stages(lesson))
    assert lesson.room().over
    assert "Every table has finished." in lesson.look("console").text


def test_starting_twice_starts_once_and_the_real_game_replaces_the_practice(lesson):
    lesson.join("Ana", "Ben")
    lesson.order("start", practice="yes")
    practice = lesson.room().tables[0].play
    lesson.order("start")
    real = lesson.room().tables[0].play
    lesson.order("start")

    assert (practice.practice, real.practice) == (True, False)
    assert real.seed != practice.seed
    assert lesson.room().tables[0].play.match_id == real.match_id != practice.match_id


def test_the_console_never_hands_localhost_to_the_class(lesson, monkeypatch):
    monkeypatch.setattr("classroom.web.addresses.local_addresses", lambda: ["192.0.2.7", "192.0.2.8"])
    page = lesson.teacher.get(f"/workshop/{lesson.workshop.pk}/", headers={"Host": "localhost:8001"}).text
    assert ">192.0.2.7:8001<" in page
    assert "http://192.0.2.8:8001" in page
    assert "localhost" not in page
    assert 'id="trouble" class="card" open' in page


def test_the_consoles_queries_do_not_grow_with_the_class(lesson):
    def queries():
        loading._remembered.clear()
        with CaptureQueriesContext(connection) as captured:
            assert lesson.look("console").status_code == 200
        return len(captured)

    lesson.seat("Ana", "Ben")
    few = queries()
    for number in range(5):
        lesson.seat(*(f"Student {number}.{seat}" for seat in range(6)))
    assert queries() == few


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_console_shows_any_game_from_its_start_to_its_end(db, game):
    lesson = Lesson(game)
    lesson.seat("<b>Ana</b>", bots=lesson.game.players[0] - 1)
    assert "&lt;b&gt;Ana&lt;/b&gt;" in lesson.look("console").text
    lesson.order("order", "advance", stage=stages(lesson))
    assert lesson.look("mend", 1).status_code == 200
    lesson.order("order", "end")
    for _ in range(10):
        lesson.order("order", "advance", stage=stages(lesson))
    assert "Every table has finished." in lesson.look("console").text
