"""A class list once it is read."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from classroom.rosters.display import display_names
from classroom.rosters.formats import find_people
from classroom.rosters.limits import Budget
from classroom.rosters.sheet import Order
from classroom.rosters.splitting import Name, split_names
from games.moves import Refusal


@dataclass(frozen=True)
class Pupil:
    first: str
    last: str
    display: str  # Unlike any other in the class.


@dataclass(frozen=True)
class SchoolClass:
    name: str  # Empty if the file gives none.
    pupils: tuple[Pupil, ...]


@dataclass(frozen=True)
class Roster:
    classes: tuple[SchoolClass, ...]  # At least one, and none is empty.
    order: Order | None  # None if every name shows its own, and there is nothing to choose.
    guessed: bool  # Whether the teacher should check the order.
    left_out: tuple[str, ...]  # Titles, totals, teachers and leavers that stood among the names.

    @property
    def other_order(self) -> Order:
        return "first-last" if self.order == "last-first" else "last-first"

    def together(self, classes: Iterable[SchoolClass]) -> tuple[Pupil, ...]:
        """The pupils of several classes as one group, with namesakes told apart afresh."""
        return _pupils([Name(pupil.first, pupil.last) for group in classes for pupil in group.pupils])


def read_roster(content: bytes | str, order: Order | None = None) -> Roster:
    """From an uploaded file's bytes or from pasted text. `order` settles the names that do not show their own."""
    found = find_people(content, Budget())
    if not found.people:
        raise Refusal(
            "No list of names was found. Give one pupil a line, or columns headed “First name” and “Last name”."
        )
    split = split_names(found.people, order)
    spellings = {class_key(person.class_name): person.class_name for person in found.people[::-1] if person.class_name}
    # Where there is only one class, it is also that of a pupil whose cell is blank.
    unnamed = next(iter(spellings.values())) if len(spellings) == 1 else ""
    by_class = defaultdict(list)
    for person, name in zip(found.people, split.names, strict=True):
        class_name = spellings[class_key(person.class_name)] if person.class_name else unnamed
        by_class[class_name].append(name if name.first else Name(name.last, ""))
    classes = tuple(SchoolClass(name, _pupils(by_class[name])) for name in sorted(by_class, key=_natural))
    return Roster(classes, split.order, split.guessed, tuple(dict.fromkeys(found.left_out)))


def class_key(name: str) -> str:
    """The same for "3 A" and "3a"."""
    return "".join(name.casefold().split())


def _pupils(names: Sequence[Name]) -> tuple[Pupil, ...]:
    return tuple(Pupil(*name, display) for name, display in zip(names, display_names(names), strict=True))


def _natural(name: str) -> tuple[bool, str]:
    """Puts "2nde 9" before "2nde 10", and the pupils with no class last."""
    return not name, re.sub(r"\d+", lambda digits: digits[0].zfill(6), name.casefold())
