"""Erases for good: a student, a workshop, and whatever has outlived its retention period."""

import time
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import Max, Q
from django.utils import timezone

from classroom.database import writing
from classroom.live.announcing import announce
from classroom.models import Access, Match, Miss, Step, Student, Table, Workshop
from classroom.workshops.room import changing
from classroom.workshops.seating import seat_student
from ledger import store

KEEP_MONTHS = (1, 3, 6, 12, 24)
DAYS_IN_A_MONTH = 30
IDLE_DAYS = 30  # For solo games and rehearsals, which no teacher will think of erasing.
_MISS_SECONDS = 3600


def erase_student(student: Student) -> None:
    """Call it inside `changing`. The seat's moves stay: they never held the name."""
    seat_student(student, None)
    student.delete()
    transaction.on_commit(_empty_the_log)


def erase_names(workshop: Workshop) -> None:
    """Keep the games, and the class's predictions as totals, but nothing that points to a person."""
    with changing(workshop.pk) as workshop:
        by_hand = {key for key, counts in workshop.hands.items() if any(counts.values())}
        for answers in workshop.students.filter(removed=False).values_list("predictions", flat=True):
            for key in answers.keys() - by_hand:
                counts = workshop.hands.setdefault(key, {})
                counts[answers[key]] = counts.get(answers[key], 0) + 1
        workshop.closed = True
        workshop.save(update_fields=["hands", "closed"])
        workshop.students.all().delete()
        Access.objects.filter(table__workshop=workshop).delete()
        transaction.on_commit(_empty_the_log)


def erase_workshop(workshop: Workshop) -> None:
    workshop_id = workshop.pk
    with writing():
        list(Workshop.objects.select_for_update().filter(pk=workshop_id))
        tables = Table.objects.filter(workshop_id=workshop_id)
        table_ids = list(tables.select_for_update().values_list("pk", flat=True))
        books = list(Match.objects.filter(table_id__in=table_ids).values_list("pk", flat=True))
        store.unlock_for_erasing(books)
        Step.objects.filter(match_id__in=books).delete()
        Match.objects.filter(pk__in=books).delete()
        store.erase(books)
        Workshop.objects.filter(pk=workshop_id).delete()
        transaction.on_commit(lambda: announce(workshop_id, *table_ids))
        transaction.on_commit(_empty_the_log)


def names_kept_for(workshop: Workshop) -> timedelta:
    return timedelta(days=DAYS_IN_A_MONTH * workshop.keep_months)


def apply_retention() -> None:
    today, unwatched = timezone.now(), Q(solo=True) | Q(rehearsal=True)
    idle_since = today - timedelta(days=IDLE_DAYS)
    for workshop in list(Workshop.objects.filter(unwatched, created__lt=idle_since)):
        last_move = Step.objects.filter(match__table__workshop=workshop).aggregate(last=Max("time"))["last"]
        if (last_move or 0) < idle_since.timestamp():
            erase_workshop(workshop)
    named = Q(pk__in=Student.objects.values("workshop")) | Q(
        pk__in=Access.objects.filter(table__isnull=False).values("table__workshop")
    )
    for workshop in list(Workshop.objects.filter(named).exclude(unwatched)):
        if workshop.created + names_kept_for(workshop) < today:
            erase_names(workshop)
    with writing():
        Miss.objects.filter(time__lt=time.time() - _MISS_SECONDS).delete()


def _empty_the_log() -> None:
    """SQLite overwrites deleted rows (`secure_delete`), but its write-ahead log still holds the pages as they were."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
