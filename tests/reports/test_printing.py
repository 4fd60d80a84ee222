import re

import pytest

from games.documents.debrief import sections
from games.documents.kits import kit_pdf
from games.documents.printing import debrief_pdf, lesson_plan_pdf, sheets_pdf, slips_pdf, students_pdf
from games.documents.slides import slides
from games.registry import GAME_IDS, find_game
from reports.cutouts import Slip
from reports.words import Words
from tests.games.kinds import BOARD_GAMES
from tests.reports.lessons import (
    amended,
    halfway,
    lesson_of,
    named,
    pages,
    played,
    takes_corrections,
    text,
    unplayed,
    usual_options,
)

every_game = pytest.mark.parametrize("game_id", GAME_IDS)


@every_game
def test_the_debrief_prints_every_section_and_names_stay_text(game_id):
    lesson = lesson_of(named(played(game_id)))

    printed = text(debrief_pdf(lesson, "fr"))

    assert "Seconde <i>B</i>" in printed
    assert ("=1+1" in printed) == (game_id in BOARD_GAMES)  # An experiment's debrief names nobody.
    assert "%(" not in printed
    for section in sections(lesson, "fr"):
        assert " ".join(section.title.split())[:12] in printed


@every_game
def test_tables_that_have_not_finished_or_not_begun_are_printed_too(game_id):
    votes = {each.key: {each.answers[0][0]: 3} for each in find_game(game_id).guide.predictions}
    for tables in ([unplayed(game_id)], [named(halfway(game_id)), unplayed(game_id)]):
        lesson = lesson_of(*tables, predictions=votes)

        assert "Debrief" in pages(debrief_pdf(lesson, "en"))[0]
        assert "Table 1" in pages(sheets_pdf(lesson, "en"))[0]
        assert len(pages(students_pdf(lesson, "en"))) == sum(len(table.seats) for table in tables)


@every_game
def test_each_student_gets_one_page_with_their_name(game_id):
    table = named(played(game_id))

    printed = pages(students_pdf(lesson_of(table), "fr"))

    assert len(printed) == len(table.seats)
    assert "=1+1" in printed[table.seats.index("p1")]
    assert "=1+1" in text(sheets_pdf(lesson_of(table), "fr"))


@every_game
def test_the_debrief_lists_undos_and_corrections_with_their_reason(game_id):
    printed = text(debrief_pdf(lesson_of(amended(game_id, "Miscounted <notes>")), "en"))

    assert "2 moves undone" in printed
    assert ("Miscounted <notes>" in printed) == takes_corrections(game_id)
    assert "amendments" not in [section.key for section in sections(lesson_of(played(game_id)), "en")]


@every_game
def test_the_debrief_brings_back_only_the_predictions_that_were_answered(game_id):
    prediction = find_game(game_id).guide.predictions[0]
    (first, _), (second, _) = prediction.answers[:2]
    lesson = lesson_of(played(game_id), predictions={prediction.key: {first: 12, second: 5}})

    (section,) = [section for section in sections(lesson, "en") if section.key.startswith("prediction-")]

    assert section.question == Words()(prediction.question)
    assert section.charts[0].series[0].values[:2] == [12, 5]


@every_game
def test_the_slides_of_ten_tables_hold_all_of_the_debrief_in_screenfuls(game_id):
    lesson = lesson_of(*[played(game_id)] * 10)

    whole, cut = [s for s in sections(lesson, "en") if not s.private], [s.section for s in slides(lesson, "en")]

    def rows(parts):
        return [row for part in parts if part.table for row in part.table.rows]

    assert sorted(map(tuple, rows(cut))) == sorted(map(tuple, rows(whole)))
    assert len({slide.key for slide in cut}) == len(cut)
    assert all(len(slide.table.rows) <= 10 and not slide.charts for slide in cut if slide.table)


@pytest.mark.parametrize("game_id", BOARD_GAMES)
def test_the_least_kit_is_a_few_pages_and_only_the_extras_mark_the_rules(game_id):
    game = find_game(game_id)
    options = usual_options(game)

    least, extras = (pages(kit_pdf(game, options, "fr", extras=each)) for each in (False, True))

    printed = " ".join(least)
    assert len(least) <= 8
    assert not re.search(r"\w…", printed)  # No heading is cut short.
    assert "[règle maison]" not in printed
    assert " ".join(extras).count("[règle maison]") > 1  # Once is only the key.
    for section in game.guide.rules(options):
        assert " ".join(Words("fr", game_id)(section.title).split()) in printed


@every_game
@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_lesson_plan_is_one_page_with_this_workshops_timers(game_id, language):
    game = find_game(game_id)

    (page,) = pages(lesson_plan_pdf(game, usual_options(game), {game.guide.timers[0].key: 77}, language))

    assert "77 s" in page
    assert " ".join(Words(language, game_id)(game.guide.plan[-1].title).split()) in page


def test_the_lesson_plan_grows_with_the_game():
    game = find_game("carbon")
    options, timers = game.options(), {"turn": 360, "review": 360}
    playing = game.guide.minutes(options, 5, timers)

    assert playing > 30
    assert f"step by step: {5 + 7 + playing + 15 + 5} min" in text(lesson_plan_pdf(game, options, timers, "en"))


def test_the_lesson_plan_counts_the_time_to_pass_a_device_round():
    game = find_game("carbon")
    turn = game.guide.timers[0]
    own, shared = (text(lesson_plan_pdf(game, game.options(), {}, "en", 5, sharing=each)) for each in (0, 6))

    lengths = [int(re.search(r"step by step: (\d+) min", plan)[1]) for plan in (own, shared)]
    assert lengths[1] > lengths[0]
    assert f"{turn.seconds + 6 * turn.passing} s" in shared


def test_code_slips_come_twelve_to_a_page():
    slips = [Slip(f"<b>Léa {number}", f"K7M-{number}", "192.168.1.20:8000") for number in range(1, 14)]

    first, second = pages(slips_pdf("Seconde B", slips, "fr"))

    assert first.count("192.168.1.20:8000") == 12
    assert "<b>Léa 13" in second
    assert "K7M-13" in second
