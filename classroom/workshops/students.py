"""Students come in with a first name, and no account."""

import unicodedata
from itertools import count

from classroom.models import MAX_NAME_LENGTH, Access, Student, Workshop, new_code
from games.moves import Refusal

MAX_STUDENTS = 200
PERSONAL_CODE_LENGTH = 8


def tidy(typed: str) -> str:
    """One line, without the control characters that would reorder or break the text around it."""
    kept = (
        c for c in " ".join(typed.split()) if unicodedata.category(c) not in ("Cc", "Cs", "Cf") or c in "\u200c\u200d"
    )
    return unicodedata.normalize("NFC", "".join(kept)).strip()


def read_name(typed: str) -> str:
    name = tidy(typed[: 10 * MAX_NAME_LENGTH])
    if not name.strip("\u200c\u200d "):
        raise Refusal("Type a first name.")
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal("A name can have %(most)s letters at most.", most=MAX_NAME_LENGTH)
    return name


def add_student(workshop: Workshop, name: str, device: str | None = None) -> Student:
    """Call it inside `changing`. A second Léa becomes “Léa 2”."""
    taken = [other.casefold() for other in workshop.students.values_list("name", flat=True)]
    if len(taken) >= MAX_STUDENTS:
        raise Refusal("This workshop is full: it has %(most)s students.", most=MAX_STUDENTS)
    numbered = (f"{name[: MAX_NAME_LENGTH - 4]} {number}" for number in count(2))
    unique = name if name.casefold() not in taken else next(n for n in numbered if n.casefold() not in taken)
    student = workshop.students.create(name=unique, code=new_code(PERSONAL_CODE_LENGTH))
    if device:
        Access.objects.create(device=device, student=student)
    return student
