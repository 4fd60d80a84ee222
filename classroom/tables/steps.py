"""A step as a row of the database, and back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec
from django.db import connection

from classroom.models import StoredMove
from games.changes import Changer, change_between, is_checkpoint
from games.codec import read_events, read_move, read_state
from games.game import AnyGame, AnyPosition
from games.history import Origin, Step
from ledger.core import Entry

# Plain SQL, because every move comes through here and the ORM would triple its cost.
_ADD = """INSERT INTO classroom_step (match_id, number, key, move, state, change, events, origin, time)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s)"""
_FROM_CHECKPOINT = """SELECT * FROM classroom_step WHERE match_id = %s AND number >= (
    SELECT number FROM classroom_step WHERE match_id = %s AND number <= %s AND change IS NULL
    ORDER BY number DESC LIMIT 1)"""
MOST_AT_ONCE = 100  # Games in one query. SQLite joins 500 statements at most.


class StepRow(NamedTuple):
    match_id: int
    number: int
    key: str
    move: str
    state: str
    change: str | None
    events: str
    origin: Origin
    time: float | None


def step_row(match_id: int, before: AnyPosition, step: Step, key: str) -> StepRow:
    if is_checkpoint(step.number, len(before.seats)):
        state, change = as_json(step.state), None
    else:
        state, change = "", as_json(change_between(before.state, step.state))
    move, events = as_json(step.move), as_json(step.events)
    return StepRow(match_id, step.number, key, move, state, change, events, step.origin, step.time)


def store_steps(rows: Sequence[StepRow]) -> None:
    with connection.cursor() as cursor:
        cursor.executemany(_ADD, rows)


def rows_from_checkpoint(match_ids: Sequence[int], number: int) -> dict[int, list[StoredMove]]:
    """Each game's rows, from the last one up to `number` that holds a whole state."""
    found = defaultdict(list)
    for start in range(0, len(match_ids), MOST_AT_ONCE):
        some = match_ids[start : start + MOST_AT_ONCE]
        query = " UNION ALL ".join([_FROM_CHECKPOINT] * len(some)) + " ORDER BY number"
        for row in StoredMove.objects.raw(query, [value for pk in some for value in (pk, pk, number)]):
            found[row.match_id].append(row)
    return found


def read_steps(
    game: AnyGame, rows: Iterable[StoredMove], entries: Mapping[int, tuple[Entry, ...]], state: Any = None
) -> list[Step]:
    """`state` is the one before the first row, which a checkpoint does not need."""
    steps = []
    for row in rows:
        state = state_after(game, row, state)
        move = read_move(game, msgspec.json.decode(row.move)) if row.number else None
        events = read_events(game, msgspec.json.decode(row.events))
        steps.append(Step(row.number, move, state, entries.get(row.number, ()), events, row.origin, row.time))  # type: ignore[arg-type]
    return steps


def state_after(game: AnyGame, row: StoredMove, before: Any) -> Any:
    if row.change is None:
        return read_state(game, msgspec.json.decode(row.state))
    return Changer().changed(before, msgspec.json.decode(row.change), game.state)


def as_json(value: Any) -> str:
    return msgspec.json.encode(value).decode()
