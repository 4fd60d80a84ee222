"""Erases what has outlived its period, by the date that `calendar` believes. The log names things by their id."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta

from django.contrib.sessions.models import Session
from django.db.models import Q
from django.utils import timezone

from classroom.database import writing
from classroom.models import Access, Miss, SchoolClass, Student, Workshop
from classroom.workshops import calendar, solo
from classroom.workshops.erasing import erase_class, erase_names, erase_workshop
from classroom.workshops.idleness import IDLE_DAYS, class_last_used, last_used
from reports.text import say_n

KEEP_MONTHS = (1, 3, 6, 12, 24)
PERIODS = [(months, say_n("%(count)s month", "%(count)s months", months)) for months in KEEP_MONTHS]
DAYS_IN_A_MONTH = 30
SCHOOL_YEAR = timedelta(days=365)
_MISS_SECONDS = 3600

_log = logging.getLogger(__name__)


def names_kept_until(workshop: Workshop) -> datetime:
    """No teacher will think of erasing a solo game or a rehearsal, so those go whole, and sooner."""
    days = IDLE_DAYS if workshop.solo or workshop.rehearsal else DAYS_IN_A_MONTH * workshop.keep_months
    return last_used(workshop) + timedelta(days=days)


def class_kept_until(school_class: SchoolClass) -> datetime:
    """However short its period, a class that is made in September is still there in June."""
    last = class_last_used(school_class)
    until = last + timedelta(days=DAYS_IN_A_MONTH * school_class.keep_months)
    return until if school_class.guests else max(until, min(school_class.created, last) + SCHOOL_YEAR)


def apply_retention() -> None:
    """Runs at start-up, then every hour."""
    calendar.look_at_the_date()
    today, unwatched = calendar.today(), Q(solo=True) | Q(rehearsal=True)
    named = Q(pk__in=Student.objects.values("workshop")) | Q(
        pk__in=Access.objects.filter(table__isnull=False).values("table__workshop")
    )
    # A later date of creation was written while the clock was wrong.
    maybe_due = ~Q(created__range=(today - timedelta(days=IDLE_DAYS), calendar.latest_believable()))
    homework = Q(solo=True, lesson_game__isnull=False)  # It goes with its class.
    for workshop in list(Workshop.objects.filter(maybe_due, unwatched | named).exclude(homework).defer("options")):
        if names_kept_until(workshop) < today:
            _erase_if_still_due(workshop.pk, today)
    for school_class in list(SchoolClass.objects.filter(maybe_due)):
        if class_kept_until(school_class) < today:
            _erase_class_if_still_due(school_class.pk, today)
    _make_room_for_solo_games()
    now = timezone.now().timestamp()
    with writing():
        Miss.objects.exclude(time__range=(now - _MISS_SECONDS, now + _MISS_SECONDS)).delete()
        Session.objects.filter(expire_date__lt=today).delete()


def _erase_if_still_due(workshop_id: int, today: datetime) -> None:
    """Under its lock, since a student may have come back this very moment."""
    with writing():
        workshop = Workshop.objects.select_for_update(no_key=True).filter(pk=workshop_id).first()
        if workshop is None or names_kept_until(workshop) >= today:
            return
        whole, since = workshop.solo or workshop.rehearsal, last_used(workshop).date()
        erase: Callable[[Workshop], None] = erase_workshop if whole else erase_names
        erase(workshop)
    _log.warning("Erased %s %s, unused since %s.", "workshop" if whole else "the names of workshop", workshop_id, since)


def _erase_class_if_still_due(class_id: int, today: datetime) -> None:
    with writing():
        school_class = SchoolClass.objects.select_for_update().filter(pk=class_id).first()
        if school_class is None or class_kept_until(school_class) >= today:
            return
        since = class_last_used(school_class).date()
        erase_class(school_class)
    _log.warning("Erased class %s, unused since %s.", class_id, since)


def _make_room_for_solo_games() -> None:
    sizes = solo.solo_sizes()
    excess = sizes.total() - solo.MOST_BYTES
    for workshop_id, size in sizes.most_common():
        if excess <= 0:
            return
        erase_workshop(Workshop(pk=workshop_id))
        excess -= size
        _log.warning("Erased workshop %s, the largest of the solo games, which were over their limit.", workshop_id)
