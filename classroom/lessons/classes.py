"""A class and its list of pupils. Call what changes one inside `changing_class`."""

from collections.abc import Sequence
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db.models import Max
from django.utils import timezone

from classroom.database import update, writing
from classroom.models import Pupil, SchoolClass, Workshop, new_code
from classroom.spelling import fold
from classroom.workshops import students
from classroom.workshops.room import changing
from classroom.workshops.students import MAX_STUDENTS, PERSONAL_CODE_LENGTH, unlike
from games.moves import Refusal

CLASS_CODE_LENGTH = 6  # Longer than a workshop's: it lasts a year, and the two are never alike.
AIDS = ("extra_time", "large_text", "read_aloud")
_FIRST_MONTH = 8


class Listed(NamedTuple):
    """A line of a class list."""

    name: str
    first_name: str = ""
    last_name: str = ""
    external_id: str = ""


def create_class(owner: User, name: str, *, guests: bool = False) -> SchoolClass:
    today = timezone.now().date()
    first_year = today.year - (today.month < _FIRST_MONTH)
    with writing():
        while SchoolClass.objects.filter(code=(code := new_code(CLASS_CODE_LENGTH))).exists():
            pass
        return owner.classes.create(name=name, code=code, guests=guests, year=f"{first_year}–{first_year + 1}")


def add_pupil(school_class: SchoolClass, name: str) -> Pupil:
    """At the end of the list. A second Léa becomes “Léa 2”."""
    taken = list(school_class.pupils.values_list("name", flat=True))
    if len(taken) >= MAX_STUDENTS:
        raise Refusal("A class can have %(most)s students at most.", most=MAX_STUDENTS)
    last = school_class.pupils.aggregate(last=Max("position"))["last"] or 0
    return school_class.pupils.create(name=unlike(taken, name), code=new_code(PERSONAL_CODE_LENGTH), position=last + 1)


def add_list(school_class: SchoolClass, lines: Sequence[Listed], *, keep_ids: bool) -> None:
    """Those who are already there keep their code and marks, so a newer list can be given over an older one."""
    before = list(school_class.pupils.all())
    unlisted, listed = list(before), []
    for line in lines:
        pupil = next((pupil for pupil in unlisted if _is_listed_as(pupil, line)), None)
        if pupil:
            unlisted.remove(pupil)
        else:
            pupil = add_pupil(school_class, line.name)
        if line.last_name:
            pupil.first_name, pupil.last_name = line.first_name, line.last_name
        if keep_ids and line.external_id:
            pupil.external_id = line.external_id
        listed.append(pupil)
    Pupil.objects.bulk_update(listed, ["first_name", "last_name", "external_id"])
    if len(unlisted) <= len(before) / 2:  # It is the whole class again, and not just a newcomer or two.
        _number([*listed, *unlisted])
    update(school_class, closed=True, keep_ids=school_class.pupils.exclude(external_id="").exists())


def move_in_list(pupil: Pupil, place: int) -> None:
    """`place` counts from 1."""
    others = list(pupil.school_class.pupils.exclude(pk=pupil.pk))
    others.insert(max(0, place - 1), pupil)
    _number(others)


def rename(pupil: Pupil, name: str) -> None:
    """In the games that they played, too."""
    if name == pupil.name:
        return
    update(pupil, name=unlike(pupil.school_class.pupils.exclude(pk=pupil.pk).values_list("name", flat=True), name))
    for student in pupil.students.order_by("workshop"):
        with changing(student.workshop_id):
            students.rename(student, pupil.name)


def set_aids(pupil: Pupil, given: set[str]) -> None:
    had_extra_time = pupil.extra_time
    update(pupil, **{aid: aid in given for aid in AIDS})
    if pupil.extra_time != had_extra_time:
        for workshop_id in pupil.students.order_by("workshop").values_list("workshop", flat=True):
            with changing(workshop_id):
                pass  # Its tables read their pupils again, and the next countdown follows.


def set_retention(school_class: SchoolClass, months: int) -> None:
    """For the names in its games, too."""
    update(school_class, keep_months=months)
    Workshop.objects.filter(lesson_game__run__school_class=school_class).update(keep_months=months)


def _is_listed_as(pupil: Pupil, line: Listed) -> bool:
    if pupil.last_name and line.last_name:
        return (fold(pupil.first_name), fold(pupil.last_name)) == (fold(line.first_name), fold(line.last_name))
    return (fold(pupil.name) or pupil.name) == (fold(line.name) or line.name)


def _number(pupils: list[Pupil]) -> None:
    for position, pupil in enumerate(pupils, 1):
        pupil.position = position
    Pupil.objects.bulk_update(pupils, ["position"])
