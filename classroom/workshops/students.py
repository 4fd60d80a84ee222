"""Students come in with a first name, and no account. Call what changes them inside `changing`."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from classroom.database import update
from classroom.models import MAX_NAME_LENGTH, Access, Pupil, Student, Workshop, new_code
from classroom.spelling import fold
from classroom.workshops.seating import seat_latecomer, settle
from games.moves import Refusal

MAX_STUDENTS = 300
PERSONAL_CODE_LENGTH = 8


def tidy(typed: str) -> str:
    """One line, without the control characters that would reorder or break the text around it."""
    kept = (
        c for c in " ".join(typed.split()) if unicodedata.category(c) not in ("Cc", "Cs", "Cf") or c in "\u200c\u200d"
    )
    return unicodedata.normalize("NFC", "".join(kept)).strip()


def read_name(typed: str) -> str:
    if len(typed) > 10 * MAX_NAME_LENGTH or len(tidy(typed)) > MAX_NAME_LENGTH:
        raise Refusal("A name can have %(most)s letters at most.", most=MAX_NAME_LENGTH)
    name = tidy(typed)
    if not name.strip("\u200c\u200d "):
        raise Refusal("Type a first name.")
    return name


def namesakes(workshop: Workshop, name: str) -> list[Student]:
    """Whoever a student who types “lea” might be: Léa, Léa 2 or Léa M."""
    return [student for student in workshop.students.all() if might_be(name, student.name)]


def might_be(typed: str, name: str) -> bool:
    return f"{_sound(name)} ".startswith(f"{_sound(typed)} ")


def add_student(workshop: Workshop, name: str, device: str | None = None, pupil: Pupil | None = None) -> Student:
    """A second Léa becomes “Léa 2”."""
    taken = list(workshop.students.values_list("name", flat=True))
    if len(taken) >= MAX_STUDENTS:
        raise Refusal("This workshop is full: it has %(most)s students.", most=MAX_STUDENTS)
    student = workshop.students.create(name=unlike(taken, name), code=new_code(PERSONAL_CODE_LENGTH), pupil=pupil)
    if device:
        Access.objects.create(device=device, student=student)
    return student


def add_list(workshop: Workshop, text: str) -> list[Student]:
    """One name a line. Those who are already there are left as they are, so a list can be given twice."""
    lines = [line for line in text.splitlines() if line.strip()]
    if not 0 < len(lines) <= MAX_STUDENTS:
        raise Refusal("Give 1 to %(most)s names, one a line.", most=MAX_STUDENTS)
    names: list[str] = []
    for line in lines:
        try:
            names.append(unlike(names, read_name(line)))
        except Refusal as refusal:
            raise Refusal("“%(name)s”: %(reason)s", name=tidy(line[:60]), reason=refusal.text) from refusal
    there = already_there(workshop, names)
    return [add_student(workshop, name) for name in names if name not in there]


def already_there(workshop: Workshop, names: Iterable[str]) -> set[str]:
    taken = {_spelling(name) for name in workshop.students.values_list("name", flat=True)}
    return {name for name in names if _spelling(name) in taken}


def rename(student: Student, name: str) -> None:
    update(student, name=unlike(student.workshop.students.exclude(pk=student.pk).values_list("name", flat=True), name))


def remove(student: Student) -> None:
    """The student keeps a memory of the seat, for `restore`, until it is given to someone else."""
    if not student.removed:
        update(student, removed=True)
        if student.seat:
            settle(student.seat)


def restore(student: Student) -> None:
    if not student.removed:
        return
    update(student, removed=False)
    if student.seat:
        settle(student.seat)
    elif student.accesses.filter(granted=True).exists():
        seat_latecomer(student)


def spaced(code: str) -> str:
    """A personal code, as it is printed."""
    return f"{code[:4]}-{code[4:]}"


def unlike(others: Iterable[str], name: str) -> str:
    """The name, with a number if another already has it."""
    taken = {_spelling(other) for other in others}
    numbered = (f"{name[: MAX_NAME_LENGTH - 4].rstrip()} {number}" for number in count(2))
    return name if _spelling(name) not in taken else next(n for n in numbered if _spelling(n) not in taken)


def _spelling(name: str) -> str:
    """Léa and lea are one name to a teacher who calls it out."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name.casefold()))


def _sound(name: str) -> str:
    return fold(name) or name  # An emoji has no letters.
