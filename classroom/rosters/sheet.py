"""What every format is turned into: rows of text, and then the people in them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal, TypeAlias

from classroom.rosters.limits import CHARACTERS_READ, COLUMNS_READ, Budget

Order: TypeAlias = Literal["first-last", "last-first"]
ORDERS: tuple[Order, ...] = ("first-last", "last-first")
Row: TypeAlias = list[str]


@dataclass
class Sheet:
    """No row is empty, and none ends with an empty cell."""

    name: str
    rows: list[Row] = field(default_factory=list)

    def add(self, cells: Iterable[str], budget: Budget, times: int = 1) -> None:
        row = [text[:CHARACTERS_READ].strip() for text in islice(cells, COLUMNS_READ)]
        while row and not row[-1]:
            row.pop()
        if row:
            budget.rows.spend(times)
            budget.cells.spend(times * len(row))
            self.rows += [row] * times


@dataclass(frozen=True)
class Person:
    """A name as the file gives it: in one piece, or in two."""

    parts: tuple[str, ...]
    order: Order | None = None  # Where a header says it.
    class_name: str = ""


@dataclass
class Findings:
    people: list[Person] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # What stood among the names, and was not taken for a pupil.


def cell(row: Row, column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""
