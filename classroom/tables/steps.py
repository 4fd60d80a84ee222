"""A stored move, as the game's own values."""

import msgspec

from classroom import models
from games.codec import read_events, read_move, read_state
from games.game import AnyGame
from games.history import Step
from ledger.core import Entry


def read_step(game: AnyGame, row: models.Step, entries: tuple[Entry, ...] = ()) -> Step:
    decode = msgspec.json.decode
    move = read_move(game, decode(row.move)) if row.number else None
    state, events = read_state(game, decode(row.state)), read_events(game, decode(row.events))
    return Step(row.number, move, state, entries, events, row.origin, row.time)  # type: ignore[arg-type]
