"""Who sits where. Call these inside `changing`."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from django.db.models import Count, Q

from classroom.models import Holder, Mode, Seat, Student, Table, Workshop
from classroom.tables import clock, controls
from classroom.tables.late_seats import add_seat
from classroom.tables.loading import read_afresh
from classroom.tables.submit import locked
from games.game import AnyGame
from games.moves import Refusal
from games.registry import find_game

MAX_TABLES = 60

# What becomes of those who sit where a student is moved to.
Displacing = Literal["swap", "share", "replace"]


def seat_class(workshop: Workshop, *, everyone: bool = False) -> None:
    """Make equal tables, in a random order. With `everyone`, also for names on the list that have not connected."""
    if has_started(workshop):
        raise Refusal("The game has started. Move students one by one instead.")
    students = list(workshop.students.filter(removed=False)) if everyone else _in_the_room(workshop)
    workshop.students.update(seat=None)
    # Tables are used again, so that each keeps its device, its way of playing and its policy.
    _fill_tables(workshop, students, list(workshop.tables.all()))


def seat_newcomers(workshop: Workshop) -> None:
    """Just before the start: everyone in the room gets a seat, and bots stand in for those who have not come."""
    game = find_game(workshop.game)
    if not workshop.tables.exists():
        seat_class(workshop)
    seat_waiting(workshop, [student for student in _in_the_room(workshop) if student.seat_id is None])
    connected = _connected(workshop)
    if connected and not (game.solo or game.whole_class):
        Seat.objects.filter(
            table__workshop=workshop, table__mode=Mode.DEVICES, holder=Holder.PEOPLE, students__removed=False
        ).exclude(students__in=connected).update(holder=Holder.BOT)


def seat_waiting(workshop: Workshop, students: Sequence[Student]) -> None:
    """Disturb nobody: take bots' seats, then add tables or seats where the game has not started, then share."""
    if not students:
        return
    game, table_ids = find_game(workshop.game), _unfinished_tables(workshop)
    if game.whole_class and table_ids:
        for student in students:
            seat_student(student, _seat_in_the_hall(workshop))
        return
    waiting, started = list(students), has_started(workshop)
    while waiting and (seat := _own_game(workshop) if game.solo and started else _free_seat(workshop, table_ids)):
        seat_student(waiting.pop(0), seat)
    a_tableful = len(waiting) >= workshop.table_size or not table_ids
    if waiting and not started and a_tableful and len(table_ids) < MAX_TABLES:
        _fill_tables(workshop, waiting, [])
    else:
        for student in waiting:
            seat_student(student, _added_seat(game, table_ids) or _seat_to_share(game, table_ids))


def seat_latecomer(student: Student) -> None:
    """Without troubling the teacher, a student takes over from a bot if there is one, or begins a game for one."""
    workshop = student.workshop
    if student.seat is None and not student.removed and has_started(workshop):
        game = find_game(workshop.game)
        if game.whole_class and not workshop.rehearsal:
            if workshop.mode == Mode.DEVICES and _unfinished_tables(workshop):
                seat_student(student, _seat_in_the_hall(workshop))
        elif not game.solo:
            on_devices = workshop.tables.filter(pk__in=_unfinished_tables(workshop), mode=Mode.DEVICES)
            seat_student(student, _free_seat(workshop, list(on_devices.values_list("pk", flat=True))))
        elif workshop.tables.filter(mode=Mode.DEVICES).exists():
            seat_student(student, _own_game(workshop))


def seat_student(student: Student, seat: Seat | None) -> None:
    """Take a bot's seat, or share a person's. No table waits on the seat that is left."""
    if seat and not student.removed and not _occupied(seat):
        seat.students.update(seat=None)  # Those who were removed from it cannot have it back any more.
    left, student.seat = student.seat, seat
    student.save(update_fields=["seat"])
    # A removed student only remembers a seat, which may have been given away since.
    for changed in () if student.removed else filter(None, (left, seat)):
        settle(changed)


def move_student(student: Student, seat: Seat | None, how: Displacing) -> None:
    if seat and seat != student.seat and how != "share":
        for other in seat.students.filter(removed=False):
            seat_student(other, student.seat if how == "swap" else None)
    seat_student(student, seat)


def give_seat(seat: Seat, holder: Holder) -> None:
    """Its students stay there while a bot or the teacher stands in, so that it can be given back."""
    if holder == Holder.PEOPLE and seat.table.mode == Mode.DEVICES and not _occupied(seat):
        raise Refusal("Nobody sits here. Move a student to this seat first.")
    Seat.objects.filter(pk=seat.pk).update(holder=holder)


def settle(seat: Seat) -> None:
    """A bot takes a seat that its students have left, unless it would only play their whole game away."""
    kept = _occupied(seat) or (seat.table.match_id and find_game(seat.table.workshop.game).solo)
    holder = Holder.PEOPLE if kept else _without_student(seat.table, seat.name, named=True)
    row = Seat.objects.filter(pk=seat.pk)
    if holder == Holder.BOT and seat.table.match_id:
        row.filter(holder=Holder.PEOPLE).update(left_at=clock.now())
    row.update(holder=holder)


def settle_empty_seats(table: Table) -> None:
    named = Student.objects.filter(seat__table=table, removed=False).exists()
    for seat in table.seats.exclude(holder=Holder.TEACHER):
        if not _occupied(seat):
            Seat.objects.filter(pk=seat.pk).update(holder=_without_student(table, seat.name, named=named))


def add_table(workshop: Workshop, players: int) -> Table:
    numbers = set(workshop.tables.values_list("number", flat=True))
    if numbers and find_game(workshop.game).whole_class:
        raise Refusal("In an experiment, the whole class plays at one table.")
    if len(numbers) >= MAX_TABLES:
        raise Refusal("A workshop can have %(most)s tables at most.", most=MAX_TABLES)
    table = workshop.tables.create(number=min(set(range(1, MAX_TABLES + 1)) - numbers), mode=workshop.mode)
    _add_seats(table, players)
    return table


def resize_table(table: Table, players: int) -> None:
    game = find_game(table.workshop.game)
    if table.match_id:
        raise Refusal("This table has started, so its number of seats is fixed.")
    if players not in game.players:
        raise Refusal("A table has %(least)s to %(most)s players.", least=game.players[0], most=game.players[-1])
    lost = table.seats.exclude(name__in=game.seats(players))
    standing = list(Student.objects.filter(seat__in=lost, removed=False).values_list("pk", flat=True))
    lost.delete()
    _add_seats(table, players)
    for student in Student.objects.filter(pk__in=standing):
        seat_student(student, _free_seat(table.workshop, [table.pk]))


def remove_table(table: Table) -> None:
    if table.match_id:
        raise Refusal("This table has started. End its game instead.")
    table.delete()


def has_started(workshop: Workshop) -> bool:
    return workshop.tables.filter(match__isnull=False).exists()


def _connected(workshop: Workshop) -> list[Student]:
    return list(workshop.students.filter(removed=False, accesses__granted=True).distinct())


def _in_the_room(workshop: Workshop) -> list[Student]:
    """Where each has a device, those who have not connected are absent, unless nobody has yet."""
    all_on_devices = workshop.mode == Mode.DEVICES and not workshop.tables.exclude(mode=Mode.DEVICES).exists()
    return (all_on_devices and _connected(workshop)) or list(workshop.students.filter(removed=False))


def _fill_tables(workshop: Workshop, students: list[Student], spare: list[Table]) -> None:
    game = find_game(workshop.game)
    roles = list(game.roles or ()) if workshop.role_holder == Holder.PEOPLE else []
    most = MAX_TABLES - workshop.tables.count() + len(spare)
    count, players = _table_plan(game, len(students), workshop.table_size, len(roles), most)
    random.shuffle(students)
    for table in spare[count:]:
        table.delete()
    for index in range(count):
        table = spare[index] if index < len(spare) else add_table(workshop, players)
        group = students[index::count]
        # In a small group the fun is in playing: a bot takes the role.
        taken_roles = roles if len(group) > game.players[0] else []
        # No bot can fill a gap on paper.
        size = _allowed(game, len(group) - len(taken_roles)) if group and table.mode == Mode.PAPER else players
        table.seats.all().delete()
        _add_seats(table, size)
        seats = {seat.name: seat for seat in table.seats.all()}
        playing = game.seats(size)[len(game.roles or ()) :]
        for place, student in enumerate(group, -len(taken_roles)):
            student.seat = None
            seat_student(student, seats[taken_roles[place] if place < 0 else playing[place % size]])
        settle_empty_seats(table)


def _table_plan(game: AnyGame, students: int, size: int, roles: int, most: int) -> tuple[int, int]:
    """How many tables, and how many players at each."""
    if not students:
        return 1, size
    if game.whole_class:
        return 1, _allowed(game, students)
    count = min(most, max(1, round(students / (size + roles)), math.ceil(students / (game.players[-1] + roles))))
    return count, _allowed(game, math.ceil(students / count) - roles)


def _allowed(game: AnyGame, players: int) -> int:
    return min(game.players[-1], max(game.players[0], players))


def _add_seats(table: Table, players: int) -> None:
    there = set(table.seats.values_list("name", flat=True))
    named = Student.objects.filter(seat__table=table, removed=False).exists()
    Seat.objects.bulk_create(
        Seat(table=table, name=name, holder=_without_student(table, name, named=named))
        for name in find_game(table.workshop.game).seats(players)
        if name not in there
    )


def _without_student(table: Table, seat: str, *, named: bool) -> str:
    """On paper, and round a shared device where nobody has given a name, a seat with no name still has its player."""
    workshop = table.workshop
    if seat in (find_game(workshop.game).roles or ()) and workshop.role_holder != Holder.PEOPLE:
        return workshop.role_holder
    return Holder.PEOPLE if table.mode == Mode.PAPER or (table.mode == Mode.SHARED and not named) else Holder.BOT


def _occupied(seat: Seat) -> bool:
    return seat.students.filter(removed=False).exists()


def _unfinished_tables(workshop: Workshop) -> list[int]:
    tables = read_afresh(workshop)
    return [table.id for table in tables if table.play is None or table.play.practice or table.running]


def _counted_seats(table_ids: Sequence[int]) -> dict[Seat, int]:
    """With the number of students on each."""
    seats = Seat.objects.filter(table_id__in=table_ids).select_related("table").order_by("table__number", "pk")
    return {seat: seat.people for seat in seats.annotate(people=Count("students", filter=Q(students__removed=False)))}


def _free_seat(workshop: Workshop, table_ids: Sequence[int]) -> Seat | None:
    """A player's seat before a role, one that nobody has left, and at the table that has the most seats to fill."""
    roles = find_game(workshop.game).roles or {}
    free = [
        seat
        for seat, people in _counted_seats(table_ids).items()
        if not people
        and seat.holder != Holder.TEACHER
        and (seat.name not in roles or workshop.role_holder == Holder.PEOPLE)
    ]
    gaps = Counter(seat.table_id for seat in free)
    return min(
        free, key=lambda seat: (seat.name in roles, seat.left_at is not None, -gaps[seat.table_id]), default=None
    )


def _own_game(workshop: Workshop) -> Seat | None:
    """A new table for one, started as the others were, even once they have finished: homework is done on any day."""
    if workshop.tables.count() >= MAX_TABLES:
        return None
    table = add_table(workshop, 1)
    with locked(table.pk) as writer:
        controls.start(writer, practice=not workshop.tables.filter(match__practice=False).exists())
    return Seat.objects.get(table=table)


def _seat_in_the_hall(workshop: Workshop) -> Seat | None:
    """A seat of one's own, with nobody's earlier moves on it. A full hall shares, and so do cards already printed."""
    game, table = find_game(workshop.game), workshop.tables.all()[0]
    unused = table.seats.filter(students=None).first() if table.match_id is None else None
    if unused or (table.mode != Mode.PAPER and table.seats.count() < game.players[-1]):
        return unused or add_seat(table)
    return _free_seat(workshop, [table.pk]) or _seat_to_share(game, [table.pk])


def _added_seat(game: AnyGame, table_ids: Sequence[int]) -> Seat | None:
    unstarted = Table.objects.filter(pk__in=table_ids, match__isnull=True).annotate(size=Count("seats"))
    table = unstarted.order_by("size", "number").first()
    if table is None or (players := table.size - len(game.roles or ()) + 1) not in game.players:
        return None
    _add_seats(table, players)
    return table.seats.get(name=game.seats(players)[-1])


def _seat_to_share(game: AnyGame, table_ids: Sequence[int]) -> Seat | None:
    seats = _counted_seats(table_ids)
    crowds = Counter(seat.table_id for seat, people in seats.items() for _ in range(people))
    return min(
        (seat for seat, people in seats.items() if people),
        key=lambda seat: (seat.name in (game.roles or ()), seats[seat], crowds[seat.table_id]),
        default=None,
    )
