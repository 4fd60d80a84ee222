"""The game record: one table as a JSON file. `docs/records.md` gives the format."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import msgspec
from msgspec.structs import replace

from games.changes import BadChange, Changer, change_between
from games.codec import plain, read_events, read_move, read_options, read_state, with_seats
from games.engine import Match, Past, begin, undo
from games.game import AnyGame
from games.history import History, Step
from games.limits import MAX_ITEMS_COPIED
from games.moves import CHANCE, FACILITATOR, Correct, Move, Refusal, Seat, Undo
from games.record_file import FORMAT, FORMAT_WITH_CHANGES, File, Page, decode, read_file
from games.registry import find_game
from games.uploads import cause_of
from ledger.core import LedgerError
from reports.text import Text, Value, Who, say

_MAX_NAME_SHOWN = 200  # Characters of a name or a title; an id itself is never cut.


class BadMove(Refusal):
    """A move of a record that cannot be read or played. Moves count from 1."""

    def __init__(self, game: AnyGame, number: int, cause: Value) -> None:
        # The number goes as text, so that move 1200 is not written "1,200".
        super().__init__(say("move %(number)s: %(cause)s", number=str(number), cause=cause))
        self.game, self.number, self.cause = game.id, number, cause


@dataclass(frozen=True)
class Record:
    game: AnyGame
    options: Any
    ids: Mapping[Seat, str]  # The engine's seats, and what the file calls them.
    names: Mapping[Seat, str]
    _file: File

    def replay(self) -> History:
        """Play every move through today's rules."""
        match = Match(self.game, self.options, self._players)
        for number in range(1, len(self._file.moves) + 1):
            move = self._move(number)
            try:
                match.play(move)
            except Refusal as refusal:
                raise BadMove(self.game, number, _named(refusal.text, self.names)) from None
        return self._history(match.steps, None)

    def history(self) -> History:
        """The game as it was stored. Only a record without its books is played again."""
        books = self._file.books
        if books is None:
            return self.replay()
        if len(books) != len(self._file.moves) + 1:
            raise Refusal("The record's books must have one page for the set-up, and one for each move.")
        if (self._file.rules or 0) > self.game.rules_version:
            raise Refusal("This record comes from a newer version of Tablée. Update Tablée to open it.")
        begin(self.game, self.options, self._players)
        steps: list[Step] = []
        changer = Changer()
        try:
            for number, raw in enumerate(books):
                steps.append(self._step(number, msgspec.json.decode(raw, type=Page), steps, changer))
        except (msgspec.DecodeError, LedgerError, BadChange, RecursionError) as error:
            raise damaged_books(error) from None
        history = self._history(steps, self._file.rules)
        with reading_books():
            _look_through(history)
        return history

    def result(self, history: History) -> dict[str, Any]:
        """The result as JSON, under the file's own seat ids."""
        result = history.result
        return {
            "over": result.over,
            "winners": [self.ids[seat] for seat in result.winners],
            "seats": {self.ids[seat]: plain(figures) for seat, figures in result.seats.items()},
            **plain(result.whole),
        }

    @property
    def has_books(self) -> bool:
        return self._file.books is not None

    @property
    def _players(self) -> int:
        return len(self.ids) - len(self.game.roles or ())

    @cached_property
    def _seats_by_id(self) -> dict[Seat, Seat]:
        return {CHANCE: CHANCE, FACILITATOR: FACILITATOR} | {Seat(given): seat for seat, given in self.ids.items()}

    def _move(self, number: int) -> Move:
        seats = self._seats_by_id

        def seat_of(given: Seat) -> Seat:
            if given not in seats:
                raise Refusal("Nobody at this table is called “%(name)s”.", name=given[:40])
            return seats[given]

        try:
            move = with_seats(read_move(self.game, decode(self._file.moves[number - 1], Any)), seat_of)
        except Refusal as refusal:
            raise BadMove(self.game, number, refusal.text) from None
        if isinstance(move, Correct):  # It names accounts, and a seat's own account has the seat's id.
            source, target = (seats.get(Seat(account), account) for account in (move.source, move.target))
            return replace(move, source=source, target=target)
        return move

    def _step(self, number: int, page: Page, earlier: list[Step], changer: Changer) -> Step:
        move = self._move(number) if number else None
        if isinstance(move, Undo) and undo(lambda _: Past(earlier), move).entries != page.entries:
            raise LedgerError(f"move {number} does not reverse what it undoes")
        for entry in page.entries:
            if unknown := {transfer.unit for transfer in entry.transfers} - self.game.units.keys():
                raise LedgerError(f"move {number} uses the unknown unit {min(unknown)}")
        if page.state is None and page.change is not None and earlier:
            state = changer.changed(earlier[-1].state, page.change, self.game.state)
        else:
            state = read_state(self.game, page.state)
        if changer.items_copied > MAX_ITEMS_COPIED:
            raise Refusal("This record's states are too large to read.")
        return Step(number, move, state, page.entries, read_events(self.game, page.events), page.origin, page.time)

    def _history(self, steps: list[Step], rules: int | None) -> History:
        seats = self.game.seats(self._players)
        return History(
            self.game, self.options, seats, tuple(steps), self.names, self._file.title[:_MAX_NAME_SHOWN], rules
        )


def damaged_books(error: Exception) -> Refusal:
    return Refusal("The record's books are damaged: %(cause)s", cause=cause_of(error))


@contextmanager
def reading_books() -> Iterator[None]:
    """Books from a file can hold a state that no game ever reaches. Whatever then fails, the fault is the file's."""
    try:
        yield
    except Exception as error:
        raise damaged_books(error) from None


def _look_through(history: History) -> None:
    """Ask of the stored states all that a page will, now and after an undo."""
    game, words = history.game, history.words("en")
    for step, position in history.positions:
        stage = game.stage(position)
        for text in (stage.label, *(event.news() for event in step.events)):
            words(text or "")
        game.summary(position)
        game.chance(position)
        game.view(position, None)
        for seat in history.seats if position is history.position else stage.waiting[:1]:
            game.view(position, seat)
            game.choices(position, seat)
    game.result(history.position)


def read_record(content: bytes) -> Record:
    file = read_file(content)
    game = find_game(file.game[:40])
    ids = _seat_ids(game, file.seats)
    roles = game.roles or {}
    names = {seat: file.names.get(given) or ("" if seat in roles else given) for seat, given in ids.items()}
    shown = {seat: name[:_MAX_NAME_SHOWN] for seat, name in names.items() if name}
    return Record(game, read_options(game, file.options), ids, shown, file)


def write_record(history: History, *, books: bool = True) -> bytes:
    """One move a line, so that a record reads well and compares well."""
    head = {
        "format": FORMAT_WITH_CHANGES if books else FORMAT,
        "game": history.game.id,
        "rules": history.rules_version or history.game.rules_version,
        "title": history.title,
        "options": history.options,
        "seats": history.seats,
        "names": history.names,
    }
    lists: dict[bytes, list[Any]] = {b"moves": [step.move for step in history.steps[1:]]}
    if books:
        lists[b"books"] = list(_pages(history.steps))
    encode = msgspec.json.encode
    tail = b"".join(b',\n"%s":[\n%s\n]' % (name, b",\n".join(map(encode, rows))) for name, rows in lists.items())
    return encode(head)[:-1] + tail + b"}\n"


def _pages(steps: Sequence[Step]) -> Iterator[Page]:
    """A record is read from its start, so only the set-up needs a whole state."""
    first = steps[0]
    yield Page(first.state, None, first.entries, first.events, first.origin, first.time)
    for before, step in pairwise(steps):
        yield Page(None, change_between(before.state, step.state), step.entries, step.events, step.origin, step.time)


def _seat_ids(game: AnyGame, given: list[str]) -> dict[Seat, str]:
    roles = game.roles or {}
    if len(set(given)) < len(given):
        raise Refusal("Two of the record's seats have the same id.")
    for name in given:
        if name in (CHANCE, FACILITATOR) or not name:
            raise Refusal("“%(name)s” cannot be the id of a seat.", name=name)
    for role in roles:
        if role not in given:
            raise Refusal("The record's seats must include “%(name)s”.", name=role)
    players = [name for name in given if name not in roles]
    return dict(zip(game.seats(len(players)), [*roles, *players], strict=True))


def _named(value: Value, names: Mapping[Seat, str]) -> Value:
    if isinstance(value, Who):
        return names.get(Seat(value.seat), value.seat)
    if isinstance(value, Text):
        return Text(value.message, tuple((key, _named(inner, names)) for key, inner in value.values), value.plural)
    return tuple(_named(inner, names) for inner in value) if isinstance(value, tuple) else value
