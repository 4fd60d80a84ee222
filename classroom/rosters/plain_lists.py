"""Finds the pupils in a sheet with no header, by what its columns hold."""

import re
from collections.abc import Sequence
from itertools import pairwise

from classroom.rosters.limits import Budget
from classroom.rosters.sheet import Findings, Person, Row, Sheet, cell
from classroom.rosters.sifting import sift
from classroom.rosters.splitting import is_surely_a_person, split_at_capitals
from classroom.rosters.vocabulary import (
    bare_name,
    class_heading,
    has_list_mark,
    is_first_name,
    is_label,
    is_staff_heading,
    is_staff_role,
    looks_like_name,
    names_a_subject,
    names_staff,
    tidy,
)
from classroom.spelling import fold
from games.moves import Refusal

_ROWS_SAMPLED = 100
_COLUMNS_SAMPLED = 12
# "3A", "5e B", "2nde 10", "1STMG2", "CM2 A", "TG3".
_CLASS = re.compile(r"(?:\d{1,2} ?[^\W\d_]{1,4}|C[PEM]\d?|T[A-Za-z]{1,4}(?= ?\d))(?: ?\d{1,2}| [A-Z])?")


def read_plain_list(sheet: Sheet, budget: Budget, *, wary: bool = False) -> Findings:
    """Nobody, if this is no list of names. When `wary`, it must have well-known first names to pass for one."""
    rows = _one_name_a_row(_rejoined(sheet.rows))
    columns = _name_columns(rows[:_ROWS_SAMPLED])
    if not columns:
        return Findings()
    found, class_name, among_staff, strays = Findings(), "", False, 0
    start = _end_of_titles(rows, columns)
    classes = _class_column(rows[start:])
    for index, row in enumerate(rows):
        cells = [tidy(cell(row, column)) for column in columns]
        written = " ".join(cells).strip()
        class_name = class_heading(row) or tidy(cell(row, classes)) or class_name
        among_staff = is_staff_heading(written) or (among_staff and not is_label(written))
        parts = tuple(map(bare_name, cells))
        staff = among_staff or names_staff(written) or any(map(_is_role_of_staff, row[columns[-1] + 1 :][:3]))
        if not written:
            continue
        if index < start or staff or is_label(written):
            found.left_out.append(written)
        elif any(parts) and all(looks_like_name(part) for part in parts if part):
            budget.pupils.spend()
            found.people.append(Person(tuple(filter(None, parts)), None, class_name))
        else:
            strays += 1
            if re.fullmatch(r"[=<]\S*\w\S*", written):  # One joker's name among real ones.
                budget.pupils.spend()
                found.people.append(Person((written,), None, class_name))
            else:
                found.left_out.append(written)
    # A table of anything has a column of words, and a letter has short lines.
    doubtful = wary or strays > len(found.people) / 2 or any(len(row) > len(columns) for row in rows[start:])
    known = sum(is_surely_a_person(" ".join(person.parts)) for person in found.people[:_ROWS_SAMPLED])
    if strays > len(found.people) or (doubtful and 10 * known < min(len(found.people), _ROWS_SAMPLED)):
        return Findings()
    return sift(found)


def _rejoined(rows: list[Row]) -> list[Row]:
    """Copied from a page or a PDF, a pupil may take two lines: initials then the name, or last name then first."""
    if len(rows) < 6 or any(len(row) > 1 for row in rows):
        return rows
    lines = [row[0] for row in rows]
    lines = [line for line, after in pairwise([*lines, ""]) if not _are_initials(line, after)]
    if len(lines) % 2 == 0 and all(a.isupper() != b.isupper() for a, b in pairwise(lines)):
        return [list(pair) for pair in zip(lines[::2], lines[1::2], strict=True)]
    return [[line] for line in lines]


def _are_initials(line: str, name: str) -> bool:
    return len(line) == 2 and line.isupper() and name[:1] == line[0] and f" {line[1]}" in name


def _class_column(rows: list[Row]) -> int | None:
    """A column of values that look like classes, and that pupils share."""
    for column in range(min(max(map(len, rows)), _COLUMNS_SAMPLED)):
        values = [cell(row, column) for row in rows]
        if 2 * len(set(values)) <= len(values) and all(map(_CLASS.fullmatch, values)):
            return column
    return None


def _one_name_a_row(rows: list[Row]) -> list[Row]:
    """Names typed one after the other, or laid out under "Group 1, Group 2", become one column."""
    filled = [[text for text in row if text] for row in rows[:_ROWS_SAMPLED]]
    if all(len(row) == 1 for row in filled):
        return [[next(text for text in row if text)] for row in rows if row[-1]] if len(rows) == len(filled) else rows
    if any(len(row) > 1 and all(map(is_label, row)) and len(set(row)) > 1 for row in filled[:3]):
        width = max(map(len, rows))
        return [[text] for column in range(width) for row in rows if (text := cell(row, column))]
    several = [row for row in filled if len(row) > 1]
    cells = [bare_name(text) for row in several for text in row]
    if len(several) == 1 and len(filled) <= 2:
        in_a_line = len(cells) > 2 or all(" " in text for text in cells) or all(map(is_first_name, cells))
    else:
        in_a_line = max(map(len, several)) > 2 and sum(map(is_surely_a_person, cells)) > 0.7 * len(cells)
    return [[text] for row in rows for text in row if text] if in_a_line else rows


def _name_columns(rows: list[Row]) -> Sequence[int]:
    """The first column of names, with its neighbour if each holds half a name."""
    columns: dict[int, list[str]] = {}
    for column in range(min(max(map(len, rows)), _COLUMNS_SAMPLED)):
        texts = [text for row in rows if (text := tidy(cell(row, column))) and not is_label(text)]
        names = [name for name in map(bare_name, texts) if looks_like_name(name) and (name[1:] or not name.isascii())]
        # A column of towns or options says the same thing again and again.
        varied = 2 * len(set(names)) > len(names) or len(rows[-1]) == 1 or all(map(is_first_name, names))
        if names and varied and 2 * len(names) >= len(texts):
            columns[column] = names
    most = max(map(len, columns.values()), default=0)
    columns = {column: names for column, names in columns.items() if len(names) > 0.6 * most}
    if not columns:
        return ()
    whole = [column for column, names in columns.items() if sum(" " in name for name in names) > 0.7 * len(names)]
    first = min(columns)
    if first + 1 in columns and not _holds_whole_names(columns[first], first in whole):
        return (first, first + 1)
    if sum(_holds_whole_names(columns[column], True) for column in whole) > 1:
        raise Refusal("Several columns hold names. Write “Name” above the pupils' column, or keep only that one.")
    return (first,)


def _holds_whole_names(names: list[str], several_words: bool) -> bool:
    return several_words and 4 * sum(map(is_surely_a_person, names)) >= len(names)


def _end_of_titles(rows: list[Row], columns: Sequence[int]) -> int:
    """A title may look like a name, but lacks what the rows of pupils share: a number, a bullet or capitals."""

    def signs(row: Row) -> tuple[bool, ...]:
        name = " ".join(cell(row, column) for column in columns)
        numbered = has_list_mark(name) or bool(re.search(r"\d|@", "".join(row).replace(name, "")))
        return numbered, sum(map(bool, row)) > 1, split_at_capitals(bare_name(name)) is not None

    sample = [signs(row) for row in rows[:_ROWS_SAMPLED]]
    shared = [index for index, sign in enumerate(zip(*sample, strict=True)) if sum(sign) >= 0.6 * len(sample)]
    for start, (row, own) in enumerate(zip(rows, sample, strict=False)):
        name = " ".join(cell(row, column) for column in columns)
        if is_surely_a_person(name) or (all(own[index] for index in shared) and not names_a_subject(name)):
            return start
    return 0


def _is_role_of_staff(text: str) -> bool:
    return len(fold(text).split()) <= 3 and is_staff_role(text)
