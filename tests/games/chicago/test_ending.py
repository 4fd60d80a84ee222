"""A game that is stopped early, and what is said of a finished one."""

import dataclasses

import pytest
from msgspec.structs import replace

from games.autoplay import simulate
from games.chicago import GAME
from games.chicago.debrief.career import Career
from games.chicago.debrief.moments import moments
from games.chicago.rules import scoring
from games.chicago.rules.moves import Finish, Produce, SellGoods
from games.chicago.rules.options import Options
from games.chicago.rules.state import Task
from games.moves import FACILITATOR, End
from reports.document import speaker
from reports.words import Words
from tests.games.chicago.scene import Scene


def stopped(scene):
    return GAME.apply(scene.set(objectives=("workers", "cash")).table.position, End(by=FACILITATOR))


def test_a_sale_already_made_is_paid_as_a_dividend_and_nothing_is_halved():
    scene = Scene().company("swift", 50, workers=(2, 0), steel=1, livestock=1).demand("meat", "d2").phase("operating")
    scene.play(Produce, company="swift", factory=1).play(Finish, step="production")
    scene.play(SellGoods, company="swift", to="right", count=2)
    revenue = scene.state.turn.revenue
    score = stopped(scene).state.ending.score
    assert (revenue, score.cash, score.shares, score.penalty) == (100, 30, 3 * 80, 0)


def test_a_company_that_may_pay_no_dividend_keeps_its_sale_and_its_price():
    scene = Scene().company("swift", 50, good=2).demand("meat", "d2").phase("operating").play(Finish, step="production")
    outcome = stopped(scene.play(SellGoods, company="swift", to="right", count=2))
    assert "sales" in [entry.reason for entry in outcome.entries]
    assert outcome.state.ending.score.total == 3 * 50


@pytest.mark.parametrize(("cash", "said"), [(629, "Target missed"), (3200, "Near miss"), (3500, "Promising")])
def test_only_a_near_miss_is_called_one(cash, said):
    assert Words()(Scene(cash=cash).run(Task("end")).view.verdict) == said


def test_the_legend_marker_stops_at_zero_at_each_step():
    steps = scoring.legend_steps(Options(campaign=True), 100, ("cash", "price", "workers"), ("price",))
    assert [(step.points, step.marker) for step in steps] == [(-1, 0), (1, 1), (0, 1), (-2, 0)]


def test_the_console_the_board_and_the_debrief_agree_on_the_fortune():
    match = simulate(GAME, Options(rival="crowell"), 1, "fortune", ["plain"])
    figures = {figure.key: figure.amount for figure in GAME.summary(match.position).figures}
    career = Career(match.history(), "Ana")
    assert figures["fortune"] == GAME.view(match.position, None).fortune == career.fortune != figures["score"]


@pytest.mark.parametrize(("origin", "flagged"), [("person", False), ("timer", True), ("bot", True)])
def test_a_moment_says_when_the_move_was_not_the_students(origin, flagged):
    history = simulate(GAME, Options(), 1, "moments", ["plain"]).history()
    steps = tuple(replace(step, origin=origin) for step in history.steps)
    career = Career(dataclasses.replace(history, steps=steps), "Ana")
    leap = next(section for section in moments([career], speaker(Words())) if section.key == "moment-leap")
    assert ("automatically" in leap.moment.where) == flagged == bool(career.stand_in_moves)
