"""Corrections, undo and chance, at a carbon table where each industrialist starts with 80 M€."""

import pytest

from games.autoplay import simulate
from games.engine import Match, seeded_dice
from games.moves import FACILITATOR, Correct, End, Refusal, Undo
from games.registry import find_game

CARBON = find_game("carbon")


@pytest.fixture
def match():
    return Match(CARBON, CARBON.options(), 2)


def correction(**changes):
    return Correct(**{"by": FACILITATOR, "source": "@bank", "target": "p1", "unit": "cash", "amount": 5} | changes)


def cash(match):
    return match.position.holdings["p1", "cash"]


def test_a_correction_gives_or_takes_and_leaves_the_turn_alone(match):
    state = match.position.state
    match.play(correction(amount=5), correction(source="p1", target="@bank", amount=12))

    assert cash(match) == 73
    assert match.position.state == state
    assert [entry.reason for step in match.steps[1:] for entry in step.entries] == ["correction", "correction"]


def test_a_fund_that_has_run_dry_can_still_be_corrected(match):
    everything = match.position.holdings["fund", "cash"]
    match.play(correction(source="fund", target="@bank", amount=everything), correction(target="fund", amount=3))
    assert match.position.holdings["fund", "cash"] == 3


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"by": "p1"}, "Only the teacher"),
        ({"by": "p9"}, "Nobody at this table"),
        ({"source": "p2"}, "cannot be corrected"),
        ({"source": "@registry"}, "cannot be corrected"),
        ({"target": "p9"}, "cannot be corrected"),
        ({"unit": "gold"}, "cannot be corrected"),
        ({"source": "@land", "unit": "factory"}, "cannot be corrected"),
        ({"amount": 0}, "believable"),
        ({"amount": 10**12}, "believable"),
        ({"note": "x" * 201}, "200 characters"),
        ({"source": "p1", "target": "@bank", "amount": 81}, "below zero"),
    ],
)
def test_a_wrong_correction_changes_nothing(match, changes, cause):
    with pytest.raises(Refusal, match=cause):
        match.play(correction(**changes))
    assert (cash(match), len(match.steps)) == (80, 1)


def test_a_game_takes_no_more_undos_than_its_record_could_hold(match, monkeypatch):
    monkeypatch.setattr("games.engine.MAX_UNDOS_TIMES_MOVES", 2 * 4)
    match.play(*[correction(), Undo(by=FACILITATOR, to=0)] * 2, correction())
    with pytest.raises(Refusal, match="Too many moves have been undone"):
        match.play(Undo(by=FACILITATOR, to=0))


def test_an_undo_adds_reversals_latest_first_and_removes_nothing(match):
    match.play(correction(amount=1), correction(amount=2), correction(amount=4), Undo(by=FACILITATOR, to=1))

    journal = {number: entry for number, _, entry in match.history().journal()}
    assert cash(match) == 81
    assert [journal[entry.reverses].transfers[0].amount for entry in match.steps[-1].entries] == [4, 2]
    assert [step.number for step in match.history().kept] == [0, 1]
    assert len(match.steps) == 5


def test_what_was_undone_is_neither_undone_again_nor_returned_to(match):
    match.play(correction(amount=1), correction(amount=2), Undo(by=FACILITATOR, to=1), correction(amount=4))
    for undone_or_not_past in (2, 3, 4, 99, -1):
        with pytest.raises(Refusal, match="nothing to undo"):
            match.play(Undo(by=FACILITATOR, to=undone_or_not_past))

    match.play(Undo(by=FACILITATOR, to=0))
    assert (cash(match), len(match.steps[-1].entries)) == (80, 2)


def test_a_student_cannot_undo(match):
    match.play(correction())
    with pytest.raises(Refusal, match="Only the teacher"):
        match.play(Undo(by="p1", to=0))


def test_a_finished_game_takes_no_move_but_rewinds_to_its_start(match):
    played = simulate(CARBON, CARBON.options(decades=1), 2, "seed")
    with pytest.raises(Refusal, match="game is over"):
        played.play(End(by=FACILITATOR))

    played.play(Undo(by=FACILITATOR, to=0))
    assert played.position == Match(CARBON, CARBON.options(decades=1), 2).position


def test_a_table_has_the_size_that_the_game_allows():
    with pytest.raises(Refusal, match="2 to 8 players at a table, not 9"):
        Match(CARBON, CARBON.options(), 9)


def test_a_draw_depends_on_the_seed_and_the_place_alone():
    dice = seeded_dice("seed")
    first = dice(1, "card").random()

    assert dice(2, "card").random() != first
    assert seeded_dice("other")(1, "card").random() != first
    assert dice(1, "card").random() == first
