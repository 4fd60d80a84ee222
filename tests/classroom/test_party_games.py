"""What Planets and Riches ask of the classroom: countdowns, latecomers, and card data that a game keeps."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from classroom.tables.loading import current
from classroom.workshops.room import changing
from classroom.workshops.seating import seat_latecomer
from games.riches import GAME, card_file
from tests.classroom.lesson import Lesson

pytestmark = pytest.mark.usefixtures("db")


def phase(table):
    return current(table).play.position.state.phase


@pytest.mark.parametrize(("mode", "seconds"), [("devices", 180), ("shared", 180 + 7 * 15)])
def test_the_bell_of_planets_leaves_a_shared_device_time_to_go_round(time, mode, seconds):
    table = Lesson("planets", mode=mode).seat(*(f"Student {letter}" for letter in "ABCDEFG"))
    time.run(seconds - 1)
    assert phase(table) == "talk"
    time.run(1)
    assert phase(table) != "talk"


def test_the_countdowns_of_riches_finish_a_game_in_which_nobody_taps(time):
    table = Lesson("riches", options={"laps": 2}, timers={"decision": 2, "auction": 2, "debt": 2}).seat("Ana", "Ben")
    time.run(4 * 2 * 2)  # Four turns, each with a roll and at most one decision.
    assert phase(table) == "over"


def test_a_game_of_riches_keeps_the_cards_that_it_began_with(time):
    lesson = Lesson("riches")

    def load(name):
        content = card_file.sample().replace(b"Wool", name)
        return lesson.order("settings", cards=SimpleUploadedFile("cards.csv", content))

    assert load(b"<i>Cocoa").status_code < 400
    lesson.seat("Ana", "Ben")
    assert load(b"Rubber").status_code >= 400

    for page in (lesson.page("Ana"), lesson.page("Ana", "table-rules"), lesson.look("projector")):
        assert "&lt;i&gt;Cocoa" in page.text
        assert "<i>Cocoa" not in page.text
        assert "Rubber" not in page.text


def test_a_latecomer_to_riches_takes_over_a_bots_money_and_cards(time):
    lesson = Lesson("riches", timers={"decision": 5, "auction": 5, "debt": 5})
    table = lesson.seat("Ana", bots=1)
    time.run(60)
    bots = GAME.result(current(table).play.position).seats["p2"]
    assert bots["shares"]

    lesson.join("Ben")
    with changing(lesson.workshop.pk):
        seat_latecomer(lesson.student("Ben"))

    assert not current(table).bots
    assert lesson.address("Ben") == f"/table/{table}/p2/"
    assert lesson.page("Ben").text.count('class="square owned p2') == len(bots["shares"])
