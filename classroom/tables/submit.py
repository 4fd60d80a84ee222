"""Every move's one way in: taps, bots, countdowns, typing from paper and imported records."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.db import connection, transaction
from msgspec.structs import replace

from classroom import models
from classroom.database import writing
from classroom.signals import announce
from classroom.tables import clock
from classroom.tables.history import past_since
from classroom.tables.loading import current, remember
from classroom.tables.snapshot import Play, Snapshot
from classroom.tables.steps import StepRow, as_json, step_row, store_steps
from games import engine
from games.accounts import chart_of, period_of
from games.codec import plain
from games.game import AnyPosition, Position
from games.history import Origin, Step
from games.limits import MAX_RECORD_MOVES
from games.moves import Move, Refusal
from ledger.core import Holdings
from ledger.store import Posting, open_book, post

# Plain SQL, because every move comes through here and the ORM would triple its cost.
_FIND_KEY = "SELECT number FROM classroom_step WHERE match_id = %s AND key = %s AND NOT (key = '')"
_SAVE_TABLE = "UPDATE classroom_table SET version = %s, match_id = %s, clock = %s, due = %s WHERE id = %s"


def submit(table_id: int, move: Move, *, key: str, moment: str | None = None, origin: Origin = "person") -> int:
    """Judge a move against the table as it is now, and store it. Returns its number once it is on disk."""
    with locked(table_id) as writer:
        return writer.submit(move, key=key, moment=moment, origin=origin)


@contextmanager
def locked(table_id: int) -> Iterator["TableWriter"]:
    """One transaction in which nobody else writes to this table. Its pages hear of the change after the commit."""
    with writing():
        before = current(table_id, lock=True)
        writer = TableWriter(before)
        yield writer
        if writer.table is not before:
            writer.save()


class Unwritten:
    """What moves have still to write. Written together, those of a batch each take a tenth less time."""

    def __init__(self) -> None:
        self.steps: list[StepRow] = []
        self.postings: list[Posting] = []
        self.tables: list[Snapshot] = []

    def write(self) -> None:
        if self.steps:
            store_steps(self.steps)
        if self.postings:
            post(*self.postings)
        if self.tables:
            _save_tables(self.tables)
        self.steps, self.postings, self.tables = [], [], []


class TableWriter:
    """A locked table. It writes each step at once, unless it is given a `batch` that its maker will write."""

    def __init__(self, table: Snapshot, batch: Unwritten | None = None) -> None:
        self.table = table
        self._unwritten, self._in_a_batch = batch or Unwritten(), batch is not None

    def submit(self, move: Move, *, key: str = "", moment: str | None = None, origin: Origin = "person") -> int:
        play = self.table.started()
        # After the lock, or both halves of a double tap would find no key.
        # Before the rules, or the retry of a move that worked would be refused.
        if key and (earlier := self.number_of(key)) is not None:
            return earlier
        if origin == "person" and self.table.frozen:
            raise Refusal("Eyes up! The game is on hold while the teacher speaks.")
        if origin == "person" and self.table.practised:
            raise Refusal("The practice is over.")
        if origin == "person" and play.number >= MAX_RECORD_MOVES:
            raise Refusal("This game has reached the limit of %(most)s moves.", most=MAX_RECORD_MOVES)
        if moment is not None and moment != play.moment and not move.anytime:
            raise Refusal("The game has moved on since your page showed this. Have a look, then try again.")
        self._play(move, key, origin)
        if origin == "person":
            self.set_clock(replace(self.table.clock, close_at=None))  # Whoever is still dealing gets a moment more.
        self._draw_chance()
        return play.number + 1

    def begin(self, options: Any, seed: str, *, practice: bool = False, follows: int | None = None) -> None:
        """Start a new game at this table."""
        game = self.table.game
        players = len(self.table.occupants) - len(game.roles or ())
        _, outcome = engine.begin(game, options, players)
        step = Step(0, None, outcome.state, outcome.entries, outcome.events, "engine", clock.now())
        self.open_match(options, step, seed=seed, practice=practice, follows_id=follows)
        self._draw_chance()

    def open_match(self, options: Any, first: Step, **fields: Any) -> None:
        """Open the books of a game with its set-up. `fields` are those of its `Match`."""
        game, seats = self.table.game, tuple(self.table.occupants)
        match = models.Match.objects.create(
            table_id=self.table.id,
            book_id=open_book(),
            options=plain(options),
            players=len(seats) - len(game.roles or ()),
            **{"rules_version": game.rules_version, **fields},
        )
        position = Position(options, seats, first.state, Holdings())
        stage = game.stage(replace(position, holdings=Holdings().after_entries(first.entries)))
        play = Play(match.pk, match.seed, match.practice, -1, None, position, stage, ())
        self.table = replace(self.table, options=options, play=play, clock=clock.Clock())
        self.append(first)

    def append(self, step: Step) -> None:
        """Store a step that was judged elsewhere, such as a record's."""
        self._store(step, engine.after(self.table.started().position, step), "")

    def number_of(self, key: str) -> int | None:
        match_id = self.table.started().match_id
        for step in self._unwritten.steps:
            if step.key == key and step.match_id == match_id:
                return step.number
        with connection.cursor() as cursor:
            cursor.execute(_FIND_KEY, (match_id, key))
            row = cursor.fetchone()
        return row[0] if row else None

    def set_clock(self, new: clock.Clock) -> None:
        self.table = replace(self.table, clock=new)

    def wake_bots(self) -> None:
        if self.table.clock.bots_at is None and self.table.bots and not self.table.on_hold:
            self.set_clock(replace(self.table.clock, bots_at=clock.now() + settings.BOT_SECONDS))

    def save(self) -> None:
        table = replace(self.table, version=models.new_version(), clock=self._wound_clock())
        self._unwritten.tables.append(table)
        if not self._in_a_batch:
            self._unwritten.write()
        # Safe before the commit: if that fails, no row will ever have this version.
        remember(table)
        transaction.on_commit(lambda: announce(table.workshop_id, table.id))

    def _play(self, move: Move, key: str, origin: Origin) -> None:
        game, play = self.table.game, self.table.started()
        position, outcome = engine.apply(game, play.position, move, self._past_since)
        step = Step(play.number + 1, move, outcome.state, outcome.entries, outcome.events, origin, clock.now())
        self._store(step, position, key)

    def _past_since(self, number: int) -> engine.Past:
        self._unwritten.write()
        return past_since(self.table.game, self.table.started().match_id, number)

    def _store(self, step: Step, position: AnyPosition, key: str) -> None:
        game, play = self.table.game, self.table.started()
        # First, so that whoever catches a fault sees that the table has changed, and rolls back.
        self.table = replace(self.table, play=play.after(game, step, position))
        self._unwritten.steps.append(step_row(play.match_id, play.position, step, key))
        if step.entries:
            period = period_of(play.stage.label)
            posting = Posting(play.match_id, step.number, step.entries, chart_of(game), period, play.position.holdings)
            self._unwritten.postings.append(posting)
        if not self._in_a_batch:
            self._unwritten.write()
        self.wake_bots()

    def _draw_chance(self) -> None:
        while not self.table.has_real_dice and self.table.running:
            play = self.table.started()
            if (chance := self.table.game.chance(play.position)) is None:
                break
            self._play(chance.draw(engine.seeded_dice(play.seed)), "", "engine")

    def _wound_clock(self) -> clock.Clock:
        table = self.table
        if table.play is None:
            return clock.Clock()
        stage = table.play.stage
        # Nobody's moves are played for them on paper; only a bell rings there.
        timers = table.countdowns if stage.upkeep or not table.on_paper else {}
        closes = stage.upkeep or (table.auto_advance and not table.on_paper)
        return clock.wound(
            table.clock, stage, timers, closes=closes, frozen=table.on_hold, passing=table.last_call_seconds
        )


def _save_tables(tables: list[Snapshot]) -> None:
    rows = [
        (table.version, table.play.match_id if table.play else None, as_json(table.clock), table.clock.due, table.id)
        for table in tables
    ]
    with connection.cursor() as cursor:
        cursor.executemany(_SAVE_TABLE, rows)
