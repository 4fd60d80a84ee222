"""Reads moves, options, states and events from plain JSON values, checking each against what its game declares."""

import operator
import typing
from collections.abc import Callable, Mapping
from functools import cache, reduce
from typing import Any

import msgspec
from msgspec.structs import replace

from games.game import AnyGame
from games.moves import Correct, Event, Move, Refusal, Seat, Undo
from games.uploads import cause_of


@cache
def move_kinds(game: AnyGame) -> Mapping[str, type[Move]]:
    kinds: tuple[type[Move], ...] = (*game.moves, Correct, Undo)
    return {kind.verb(): kind for kind in kinds}


@cache
def field_types(kind: type[Move]) -> Mapping[str, Any]:
    hints = typing.get_type_hints(kind)
    return {name: hints[name] for name in kind.__struct_fields__}


def read_move(game: AnyGame, raw: Any) -> Move:
    if not isinstance(raw, dict) or not isinstance(raw.get("do"), str):
        raise Refusal("A move must be an object with “by” and “do”.")
    if (kind := move_kinds(game).get(raw["do"])) is None:
        raise Refusal("This game has no move called “%(name)s”.", name=raw["do"][:40])
    try:
        return msgspec.convert(raw, kind)
    except msgspec.ValidationError as error:
        raise Refusal("The move “%(name)s” is badly formed: %(cause)s", name=raw["do"], cause=cause_of(error)) from None


def read_options(game: AnyGame, raw: Any) -> Any:
    known = game.options.__struct_encode_fields__
    for name in raw if isinstance(raw, dict) else ():
        if name not in known:
            raise Refusal("There is no option “%(name)s”. The options are %(known)s.", name=name[:40], known=known)
    try:
        return msgspec.convert(raw, game.options)
    except msgspec.ValidationError as error:
        raise Refusal("An option is wrong: %(cause)s", cause=cause_of(error)) from None


def read_state(game: AnyGame, raw: Any) -> Any:
    return msgspec.convert(raw, game.state)


def read_events(game: AnyGame, raw: Any) -> tuple[Event, ...]:
    events: tuple[Event, ...] = msgspec.convert(raw, _events_type(game)) if raw else ()
    return events


def plain(value: Any) -> Any:
    """The JSON value of a move, options, a state, events or a result."""
    return msgspec.json.decode(msgspec.json.encode(value))


def with_seats(move: Move, rename: Callable[[Seat], Seat]) -> Move:
    """The same move with every seat that it names put through `rename`."""

    def renamed(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(renamed, value))
        return None if value is None else rename(value)

    return replace(move, **{name: renamed(getattr(move, name)) for name in _seat_fields(type(move))})


@cache
def _seat_fields(kind: type[Move]) -> tuple[str, ...]:
    def names_a_seat(hint: Any) -> bool:
        return hint is Seat or any(map(names_a_seat, typing.get_args(hint)))

    return tuple(name for name, hint in field_types(kind).items() if names_a_seat(hint))


@cache
def _events_type(game: AnyGame) -> Any:
    return tuple[reduce(operator.or_, game.events or (Event,)), ...]  # type: ignore[misc]
