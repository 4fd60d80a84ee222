"""Reads a backup into the database: all of it, or nothing."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError

from classroom import models
from classroom.accounts.laptop import laptop_teacher
from classroom.database import writing
from classroom.storage import backup_file
from classroom.storage.backup_file import row_of
from classroom.storage.classes import ClassReader, save_with_free_code
from classroom.tables.steps import read_steps
from classroom.tables.submit import locked
from classroom.workshops import what_ifs
from classroom.workshops.erasing import delete_workshop
from classroom.workshops.room import read_room
from games.accounts import chart_of
from games.registry import find_game
from ledger import store
from ledger.core import LedgerError

_UNFIT = (ValidationError, IntegrityError, DataError, LookupError, TypeError, ValueError, OverflowError, LedgerError)


@dataclass
class Restored:
    workshops: int = 0
    classes: int = 0
    already_there: int = 0
    new_codes: int = 0
    owners: set[str] = field(default_factory=set)


def restore(path: Path, *, replace: bool = False, teacher: User | None = None) -> Restored:
    """`teacher` gets everything, in place of the backup's own accounts. `replace` first erases what is here."""
    swept = backup_file.read_header(path).swept
    backup_file.check_whole(path)  # Damage is found before anything is locked.
    try:
        with writing():
            if replace:
                _delete_everything()
            reader = _Reader(teacher or (None if settings.ACCOUNTS else laptop_teacher()), swept)
            for line in backup_file.read_lines(path):
                reader.take(line)
    except _UNFIT:
        raise backup_file.damaged() from None
    return reader.restored


def _delete_everything() -> None:
    for workshop in list(models.Workshop.objects.all()):
        delete_workshop(workshop)
    models.SchoolClass.objects.all().delete()
    models.Lesson.objects.all().delete()
    models.SlideDeck.objects.all().delete()


class _Reader:
    def __init__(self, teacher: User | None, swept: float) -> None:
        self.restored = Restored()
        self._teacher, self._swept = teacher, swept
        self._accounts: dict[str, backup_file.Fields] = {}
        self._workshop: models.Workshop | None = None  # None while one is skipped.
        self._tables: dict[int, models.Table] = {}
        self._students: list[models.Student] = []
        self._matches: list[models.Match] = []
        self._classes = ClassReader()
        self._steps = 0
        self._state: Any = None  # After the last of them.

    def take(self, line: backup_file.Line) -> None:
        if isinstance(line, backup_file.Teacher):
            self._accounts[line.fields["username"]] = line.fields
            if self._teacher is None:
                self._account(line.fields["username"])
        elif isinstance(line, backup_file.Workshop):
            self._finish_workshop()
            self._begin_workshop(line)
        elif isinstance(line, backup_file.Lesson | backup_file.SchoolClass):
            owner = self._teacher or self._account(line.owner)
            if self._classes.take(line, owner):
                self.restored.owners.add(owner.username)
        elif isinstance(line, backup_file.SlideDeck):
            deck = row_of(models.SlideDeck, line.fields, owner=self._teacher or self._account(line.owner))
            if not models.SlideDeck.objects.filter(owner=deck.owner, game=deck.game).exists():
                deck.save()
        elif isinstance(line, backup_file.Run):
            self._classes.take_run(line)
        elif isinstance(line, backup_file.End):
            self._finish_workshop()
            self.restored.classes = self._classes.restored
            self.restored.new_codes += self._classes.new_codes
        elif self._workshop and isinstance(line, backup_file.Game):
            self._begin_game(line)
        elif self._workshop and isinstance(line, backup_file.MoveLine):
            step = row_of(models.StoredMove, line.fields, match=self._matches[-1])
            self._state = read_steps(find_game(self._workshop.game), [step], {}, self._state)[0].state
            if step.number != self._steps:
                raise backup_file.damaged()
            step.save()
            if line.entries:
                chart = chart_of(find_game(self._workshop.game))
                store.post(store.Posting(step.match_id, step.number, line.entries, chart, line.period))
            self._steps += 1
        elif self._workshop and isinstance(line, backup_file.WhatIf):
            results = {self._matches[place].pk: result for place, result in line.results.items()}
            what_ifs.put_back(read_room(self._workshop.pk), line.policy, results)

    def _account(self, username: str) -> User:
        """One that exists keeps its password and its rights."""
        if (account := User.objects.filter(username=username).first()) is None:
            (account := row_of(User, self._accounts[username])).save()
        return account

    def _begin_workshop(self, line: backup_file.Workshop) -> None:
        workshop = row_of(models.Workshop, line.fields, address="")
        if twin := models.Workshop.objects.filter(seed=workshop.seed, created=workshop.created).first():
            by_code = {student.code: student.pk for student in twin.students.filter(pupil=None)}
            self._classes.note_workshop(twin.pk, [by_code.get(person.fields["code"]) for person in line.students])
            self.restored.already_there += 1
            return
        workshop.owner = self._teacher if self._teacher and not workshop.solo else self._account(line.owner)
        self.restored.new_codes += save_with_free_code(workshop)
        if self._teacher is None:
            workshop.colleagues.set(map(self._account, line.colleagues))
        seats = {}
        for saved in line.tables:
            (table := row_of(models.Table, saved.fields, workshop=workshop)).save()
            self._tables[table.number] = table
            for seat in models.Seat.objects.bulk_create(row_of(models.Seat, each, table=table) for each in saved.seats):
                seats[table.number, seat.name] = seat
            models.Access.objects.bulk_create(row_of(models.Access, each, table=table) for each in saved.accesses)
        for person in line.students:
            student = row_of(models.Student, person.fields, workshop=workshop, seat=person.seat and seats[person.seat])
            self.restored.new_codes += save_with_free_code(student)
            self._students.append(student)
            models.Access.objects.bulk_create(row_of(models.Access, each, student=student) for each in person.accesses)
        self._workshop = workshop
        self._classes.note_workshop(workshop.pk, [student.pk for student in self._students])
        self.restored.workshops += 1
        self.restored.owners.add(workshop.owner.username)

    def _begin_game(self, line: backup_file.Game) -> None:
        table, follows = self._tables[line.table], None if line.follows is None else self._matches[line.follows]
        (match := row_of(models.Match, line.fields, table=table, book_id=store.open_book(), follows=follows)).save()
        if line.current:
            models.Table.objects.filter(pk=table.pk).update(match=match)
        for former in line.former_occupants:
            student = None if former.student is None else self._students[former.student]
            row_of(models.FormerOccupant, former.fields, match=match, student=student).save()
        self._matches.append(match)
        self._steps, self._state = 0, None

    def _finish_workshop(self) -> None:
        for table in self._tables.values():
            with locked(table.pk) as writer:  # Which also shows that the table can be read.
                if table.due is not None and not writer.table.solo:
                    writer.set_clock(writer.table.clock.paused_at(self._swept))
        self._workshop, self._tables, self._students, self._matches = None, {}, [], []
