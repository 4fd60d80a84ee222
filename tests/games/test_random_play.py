"""What must hold of every board game, at every table size, whatever is played.

`tests/games/NAME/variety.py` gives `OPTIONS`, the sets of options to try, and `disguised(position, seat, random)`: a
position that differs from this one only in what that seat (None for the projector) must not know.
"""

from collections import Counter
from dataclasses import replace
from importlib import import_module
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.autoplay import MAX_MOVES, forced_move, open_choices, simulate
from games.codec import plain, read_events, read_move, read_options, read_state
from games.engine import Match, correctable, judge, seeded_dice
from games.history import standing
from games.kit.unread import Unread
from games.labels import account_label, amount_label
from games.moves import FACILITATOR, Correct, End, Refusal, Undo
from games.record import read_record, write_record
from games.registry import find_game
from tests.games.kinds import BOARD_GAMES

PATIENCE = 700  # Random play seldom ends a game of survival; the facilitator then does.


def variety(game_id):
    return import_module(f"tests.games.{game_id}.variety")


def tables(game):
    """Every table size and every set of options, at least once each."""
    options = variety(game.id).OPTIONS
    for index in range(max(len(game.players), len(options))):
        yield index, read_options(game, options[index % len(options)]), game.players[index % len(game.players)]


def check_position(game, position, random):
    totals = Counter()
    for account, unit, amount in position.holdings:
        totals[unit] += amount
        assert amount > 0 or account == game.units[unit].issuer, (account, unit)
    assert not any(totals.values())

    stage = game.stage(position)
    assert stage.timer is None or stage.timer in {timer.key for timer in game.guide.timers}
    assert all(open_choices(game, position, seat) for seat in stage.waiting)

    viewer = random.choice((*position.seats, None))
    twin = variety(game.id).disguised(position, viewer, random)
    assert game.view(twin, viewer) == game.view(position, viewer)
    assert game.summary(twin) == game.summary(position)
    assert game.stage(twin) == stage
    hash(game.view(position, viewer))  # Pages remember their parts by value, so it must be immutable.
    if viewer:
        assert game.choices(twin, viewer) == game.choices(position, viewer)
        hash(game.choices(position, viewer))
    if viewer and game.private:
        own, twins = game.private(position, viewer), game.private(twin, viewer)
        assert twins == own
        assert not isinstance(own, Unread) or twins.read() == own.read()


def check_step(game, position, step):
    assert read_move(game, plain(step.move)) == step.move
    assert read_state(game, plain(step.state)) == step.state
    assert read_events(game, plain(step.events)) == step.events
    for entry in step.entries:
        assert entry.reason in game.reasons or entry.reason == "correction"
        for transfer in entry.transfers:
            assert amount_label(game, transfer.unit, transfer.amount)
            assert account_label(game, position.seats, transfer.source)
            assert account_label(game, position.seats, transfer.target)


def check_spared_seats(game, before, after):
    """A sheet is not drawn again while its private view stays the same, so its choices must stay the same too."""
    for seat in after.seats if game.private else ():
        if game.private(before, seat) == game.private(after, seat):
            assert game.choices(before, seat) == game.choices(after, seat)


def try_a_move_out_of_place(match, random):
    """An earlier move, perhaps by someone else, is either legal or refused. It never crashes or changes anything."""
    earlier = random.choice(match.steps).move
    if earlier is None or isinstance(earlier, Undo):
        return
    if random.random() < 0.5:
        earlier = msgspec.structs.replace(earlier, by=random.choice((*match.position.seats, FACILITATOR)))
    before = plain(match.position.state), list(match.position.holdings)
    try:
        match.position.holdings.after_entries(judge(match.game, match.position, earlier).entries)
    except Refusal as refusal:
        str(refusal)  # Fails if a place in the sentence has no value.
    assert (plain(match.position.state), list(match.position.holdings)) == before


def next_move(match, random, dice):
    game, position = match.game, match.position
    luck = random.random()
    if luck < 0.005 and len(kept := standing(match.steps)) > 5:
        return Undo(by=FACILITATOR, to=random.choice(kept[-5:-1]).number)
    if luck < 0.015 and (places := correctable(game, position)):
        account, unit = random.choice(places)
        issuer, held = game.units[unit].issuer, position.holdings[account, unit]
        if held:
            return Correct(by=FACILITATOR, source=account, target=issuer, unit=unit, amount=held)
        return Correct(by=FACILITATOR, source=issuer, target=account, unit=unit, amount=3 * game.units[unit].scale)
    if chance := game.chance(position):
        drawn = chance.draw(dice)
        assert drawn == chance.draw(dice)
        return drawn
    waiting = game.stage(position).waiting
    seat = random.choice(waiting if waiting and luck < 0.6 else position.seats)
    if luck < 0.9 and (choices := open_choices(game, position, seat)):
        return random.choice(choices).pick(random)
    return forced_move(game, position)


@pytest.mark.parametrize("game_id", BOARD_GAMES)
def test_random_play_ends_keeps_its_books_and_secrets_and_replays(game_id):
    game = find_game(game_id)
    for index, options, players in tables(game):
        random, dice, match = Random(index), seeded_dice(str(index)), Match(game, options, players)
        while not game.stage(match.position).over:
            check_position(game, match.position, random)
            try_a_move_out_of_place(match, random)
            assert len(match.steps) < 3 * PATIENCE
            before = match.position
            match.play(End(by=FACILITATOR) if len(match.steps) == PATIENCE else next_move(match, random, dice))
            check_spared_seats(game, before, match.position)
            check_step(game, match.position, match.steps[-1])
        check_position(game, match.position, random)
        assert game.result(match.position).over

        record = read_record(write_record(match.history()))
        for history in (record.replay(), record.history()):
            assert [step.entries for step in history.steps] == [step.entries for step in match.steps]
            assert history.position == match.position


@pytest.mark.parametrize("game_id", BOARD_GAMES)
@given(data=st.data())
def test_any_run_of_moves_keeps_the_books_and_secrets_and_can_be_undone(game_id, data):
    """Each move has its own seed, so that Hypothesis can shrink a failure to the few moves that cause it."""
    game = find_game(game_id)
    index, options, players = data.draw(st.sampled_from(list(tables(game))))
    match, dice = Match(game, options, players), seeded_dice(str(index))
    start = match.position
    seeds = data.draw(st.lists(st.lists(st.integers(0, 999), min_size=1, max_size=20), min_size=1, max_size=8))
    for random in (Random(seed) for some in seeds for seed in some):
        if not game.stage(match.position).over:
            try_a_move_out_of_place(match, random)
            match.play(next_move(match, random, dice))
            check_step(game, match.position, match.steps[-1])
            check_position(game, match.position, random)

    match.play(Undo(by=FACILITATOR, to=0))
    assert match.position == start


@pytest.mark.parametrize("game_id", BOARD_GAMES)
def test_every_style_of_bot_finishes_every_preset(game_id):
    game = find_game(game_id)
    for preset in game.guide.presets:
        match = simulate(game, read_options(game, dict(preset.options)), preset.table_size, "seed", list(game.bots))
        assert game.result(match.position).over
        assert len(match.steps) < MAX_MOVES


@pytest.mark.parametrize("game_id", BOARD_GAMES)
def test_the_facilitator_can_end_a_game_at_any_moment(game_id):
    game = find_game(game_id)
    for index, options, players in tables(game):
        random, dice, match = Random(index), seeded_dice(str(index)), Match(game, options, players)
        while len(match.steps) < index * 7 and not game.stage(match.position).over:
            match.play(next_move(match, random, dice))
        if not game.stage(match.position).over:
            match.play(End(by=FACILITATOR))
        for _ in range(100):
            if game.stage(match.position).over:
                break
            chance = game.chance(match.position)
            match.play(chance.draw(dice) if chance else forced_move(game, match.position))
        assert game.result(match.position).over


@pytest.mark.parametrize("game_id", ["carbon", "planets", "riches"])
@pytest.mark.parametrize("part", ["view", "private"])
def test_a_planted_leak_is_caught(game_id, part):
    """A game that shows the whole position, secrets and all, must fail the check that the real games pass."""
    game = find_game(game_id)
    leaky = replace(game, **{part: lambda position, seat: (position.state, tuple(position.holdings))})

    def look_at_every_position():
        for index, options, players in tables(game):
            random, dice, match = Random(index), seeded_dice(str(index)), Match(game, options, players)
            while not game.stage(match.position).over and len(match.steps) < PATIENCE:
                check_position(leaky, match.position, random)
                match.play(next_move(match, random, dice))

    with pytest.raises(AssertionError, match=r"assert \(State"):
        look_at_every_position()
