"""Who sits where. Call these inside `changing`."""

import math
import random

from classroom.models import Holder, Mode, Seat, Student, Table, Workshop
from games.game import AnyGame
from games.moves import Refusal
from games.registry import find_game

MAX_TABLES = 60


def seat_class(workshop: Workshop) -> None:
    """Make equal tables for everyone, in a random order. Bots take the seats left over."""
    if workshop.tables.filter(match__isnull=False).exists():
        raise Refusal("The game has started. Move students one by one instead.")
    game = find_game(workshop.game)
    students = list(workshop.students.filter(removed=False))
    random.shuffle(students)
    roles = list(game.roles or ()) if workshop.role_holder == Holder.PEOPLE else []
    count, players = _table_plan(game, len(students), workshop.table_size, len(roles))
    workshop.tables.all().delete()
    for index in range(count):
        table = add_table(workshop, players)
        seats = {seat.name: seat for seat in table.seats.all()}
        group = students[index::count]
        # In a small group the fun is in playing: a bot takes the role.
        order = [*(roles if len(group) > game.players[0] else ()), *game.seats(players)[len(game.roles or ()) :]]
        for place, student in enumerate(group):
            seat_student(student, seats[order[place % len(order)]])


def _table_plan(game: AnyGame, students: int, size: int, roles: int) -> tuple[int, int]:
    """How many tables, and how many players at each."""
    if not students:
        return 1, size
    count = max(1, round(students / (size + roles)), math.ceil(students / (game.players[-1] + roles)))
    count = min(count, MAX_TABLES)
    return count, min(game.players[-1], max(game.players[0], math.ceil(students / count) - roles))


def add_table(workshop: Workshop, players: int) -> Table:
    game = find_game(workshop.game)
    numbers = set(workshop.tables.values_list("number", flat=True))
    if len(numbers) >= MAX_TABLES:
        raise Refusal("A workshop can have %(most)s tables at most.", most=MAX_TABLES)
    table = workshop.tables.create(number=min(set(range(1, MAX_TABLES + 1)) - numbers), mode=workshop.mode)
    roles = game.roles or {}
    Seat.objects.bulk_create(
        Seat(
            table=table,
            name=name,
            holder=workshop.role_holder if name in roles and workshop.role_holder != Holder.PEOPLE else _vacant(table),
        )
        for name in game.seats(players)
    )
    return table


def resize_table(table: Table, players: int) -> None:
    game = find_game(table.workshop.game)
    if table.match_id:
        raise Refusal("This table has started, so its number of seats is fixed.")
    if players not in game.players:
        raise Refusal("A table has %(least)s to %(most)s players.", least=game.players[0], most=game.players[-1])
    table.seats.exclude(name__in=game.seats(players)).delete()
    for name in game.seats(players):
        table.seats.get_or_create(name=name, defaults={"holder": _vacant(table)})


def remove_table(table: Table) -> None:
    if table.match_id:
        raise Refusal("This table has started. End its game instead.")
    table.delete()


def seat_student(student: Student, seat: Seat | None) -> None:
    """Take a bot's seat, or share a person's. No table waits on the seat that is left."""
    left, student.seat = student.seat, seat
    student.save(update_fields=["seat"])
    for changed in filter(None, (left, seat)):
        settle(changed)


def settle(seat: Seat) -> None:
    occupied = seat.students.filter(removed=False).exists()
    Seat.objects.filter(pk=seat.pk).update(holder=Holder.PEOPLE if occupied else _vacant(seat.table))


def _vacant(table: Table) -> str:
    # Round a shared device or a paper sheet, people play without having given a name.
    return Holder.BOT if table.mode == Mode.DEVICES else Holder.PEOPLE
