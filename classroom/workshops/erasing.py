"""Erases for good: a student, all the names of a workshop, the workshop itself, a pupil or a class."""

from functools import partial

from django.db import connection, transaction
from django.db.models import QuerySet

from classroom.database import update, writing
from classroom.folders import note_erasure
from classroom.models import Access, LessonRun, Match, Pupil, SchoolClass, StoredMove, Student, Table, Workshop
from classroom.signals import announce, announce_class
from classroom.workshops.room import changing
from classroom.workshops.seating import seat_student
from ledger import store


def erase_student(student: Student) -> None:
    """Call it inside `changing`. The seat's moves stay: they never held the name."""
    seat_student(student, None)
    student.delete()
    transaction.on_commit(_leave_no_copy)


def erase_names(workshop: Workshop) -> None:
    """Keep the games, and the class's predictions as totals, but nothing that points to a person."""
    with changing(workshop.pk) as workshop:
        by_hand = {key for key, counts in workshop.hands.items() if any(counts.values())}
        for answers in workshop.students.filter(removed=False).values_list("predictions", flat=True):
            for key in answers.keys() - by_hand:
                counts = workshop.hands.setdefault(key, {})
                counts[answers[key]] = counts.get(answers[key], 0) + 1
        update(workshop, hands=workshop.hands, closed=True)
        workshop.students.all().delete()
        Access.objects.filter(table__workshop=workshop).delete()
        transaction.on_commit(_leave_no_copy)


def erase_workshop(workshop: Workshop) -> None:
    delete_workshop(workshop)
    transaction.on_commit(_leave_no_copy)


def erase_pupil(pupil: Pupil) -> None:
    """With their answers, and so their marks; their homework games; and their name in the class's games."""
    with writing():
        for student in list(pupil.students.select_related("workshop").order_by("workshop")):
            if student.workshop.solo:
                delete_workshop(student.workshop)
            else:
                with changing(student.workshop_id):
                    erase_student(Student.objects.get(pk=student.pk))
        pupil.delete()
        transaction.on_commit(partial(announce_class, pupil.school_class_id))
        transaction.on_commit(_leave_no_copy)


def erase_class(school_class: SchoolClass) -> None:
    """The games that it played together remain, with no names."""
    with writing():
        _erase_from_games(Workshop.objects.filter(lesson_game__run__school_class=school_class))
        transaction.on_commit(partial(announce_class, school_class.pk))
        school_class.delete()
        transaction.on_commit(_leave_no_copy)


def erase_run(run: LessonRun) -> None:
    """One lesson or piece of homework, with its answers and who was there."""
    with writing():
        _erase_from_games(Workshop.objects.filter(lesson_game__run=run))
        run.delete()
        transaction.on_commit(_leave_no_copy)


def erase_ids(school_class: SchoolClass) -> None:
    """The e-mail addresses or ids that were kept for Moodle."""
    with writing():
        SchoolClass.objects.filter(pk=school_class.pk).update(keep_ids=False)
        school_class.pupils.update(external_id="")
        transaction.on_commit(_leave_no_copy)


def _erase_from_games(workshops: QuerySet[Workshop]) -> None:
    for workshop in list(workshops.order_by("pk")):
        if workshop.solo:
            delete_workshop(workshop)
        else:
            erase_names(workshop)


def delete_workshop(workshop: Workshop) -> None:
    """Without reaching into the automatic backups, which a restore must leave alone."""
    workshop_id = workshop.pk
    with writing():
        list(Workshop.objects.select_for_update().filter(pk=workshop_id))
        tables = Table.objects.filter(workshop_id=workshop_id)
        table_ids = list(tables.select_for_update().values_list("pk", flat=True))
        erase_matches(Match.objects.filter(table_id__in=table_ids))
        Workshop.objects.filter(pk=workshop_id).delete()
        transaction.on_commit(lambda: announce(workshop_id, *table_ids))
        transaction.on_commit(empty_the_log)


def erase_matches(matches: QuerySet[Match]) -> None:
    """With their books. Their tables must be locked."""
    books = list(matches.values_list("pk", flat=True))
    store.unlock_for_erasing(books)
    StoredMove.objects.filter(match_id__in=books).delete()
    Match.objects.filter(pk__in=books).delete()
    store.erase(books)


def _leave_no_copy() -> None:
    if connection.vendor == "sqlite":
        note_erasure()
        empty_the_log()


def empty_the_log() -> None:
    """SQLite overwrites deleted rows (`secure_delete`), but its write-ahead log still holds the pages as they were."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        with connection.cursor() as cursor:
            # Moves wait with it, so it does not wait out a backup. The housekeeper calls again after its own.
            (patience,) = cursor.execute("PRAGMA busy_timeout").fetchone()
            cursor.execute("PRAGMA busy_timeout = 1000")
            try:
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                cursor.execute(f"PRAGMA busy_timeout = {patience}")
