"""Brings a game that was played elsewhere into a workshop. Its books are stored as they are, never recomputed."""

import re

from django.contrib.auth.models import User
from django.db import IntegrityError

from classroom.database import update, writing
from classroom.models import MAX_NAME_LENGTH, MAX_TITLE_LENGTH, Mode, Table, Workshop
from classroom.tables import controls
from classroom.tables.submit import locked
from classroom.workshops.opening import open_workshop
from classroom.workshops.room import changing
from classroom.workshops.seating import add_table, seat_student
from classroom.workshops.students import add_student, tidy
from games.engine import seeded_dice
from games.history import History
from games.moves import Seat
from games.record import damaged_books
from ledger.core import LedgerError

_MOST_AT_A_SEAT = 8
_NUMBERED = re.compile(r"Table ([1-9]\d?)(,.*)?")  # As our own records are titled, in French and in English.


def import_workshop(owner: User, history: History, title: str) -> Workshop:
    """An unfinished game comes back paused."""
    game = history.game
    on_paper = game.paper_options is not None and any(step.origin == "paper" for step in history.steps)
    own_title = tidy(history.title)
    both = f"{title} - {own_title}"
    if own_title not in title and not _NUMBERED.fullmatch(own_title) and len(both) <= MAX_TITLE_LENGTH:
        title = both
    with writing():
        workshop = open_workshop(
            owner,
            game,
            title=title,
            imported=True,
            options=history.options,
            table_size=history.players,
            mode=Mode.PAPER if on_paper else Mode.DEVICES,
        )
        try:
            add_played_table(workshop, history)
        except (LedgerError, IntegrityError, OverflowError) as error:
            raise damaged_books(error) from None
    return workshop


def add_played_table(workshop: Workshop, history: History) -> Table:
    """One more table, with this game and the students that it names."""
    with changing(workshop.pk):
        table = add_table(workshop, history.players)
        numbered = _NUMBERED.fullmatch(history.title)
        if numbered and not workshop.tables.filter(number=int(numbered[1])).exists():
            update(table, number=int(numbered[1]))
        _seat_people(workshop, table, history)
    store_history(table, history, paused=True)
    return table


def store_history(table: Table, history: History, *, paused: bool = False) -> None:
    """Make this the game of a table that has the right seats."""
    game, seed = history.game, f"{table.workshop.seed}/{table.number}/game"
    with locked(table.pk) as writer:
        first, *others = history.steps
        writer.open_match(history.options, first, seed=seed, rules_version=history.rules_version or game.rules_version)
        for step in others:
            writer.append(step)
        # A record may stop just before a die or a card. Away from paper, nobody would ever type it in.
        if writer.table.running and not writer.table.has_real_dice and (chance := game.chance(history.position)):
            writer.submit(chance.draw(seeded_dice(seed)), origin="engine")
        if paused:
            controls.pause(writer)


def _seat_people(workshop: Workshop, table: Table, history: History) -> None:
    for seat in table.seats.all():
        origins = {step.origin for step in history.steps if step.move and step.move.by == seat.name}
        if "bot" in origins and origins <= {"bot", "timer", "teacher"}:
            continue
        named = history.names.get(Seat(seat.name), "")
        for name in named.split(" & ")[:_MOST_AT_A_SEAT]:
            if name := tidy(name[:MAX_NAME_LENGTH]):
                seat_student(add_student(workshop, name), seat)
