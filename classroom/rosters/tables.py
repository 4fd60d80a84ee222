"""Finds the pupils in a sheet that has headers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date

from classroom.rosters.headers import Header, read_header
from classroom.rosters.limits import Budget
from classroom.rosters.sheet import Findings, Person, Row, Sheet, cell
from classroom.rosters.sifting import sift
from classroom.rosters.splitting import is_surely_a_person
from classroom.rosters.vocabulary import (
    bare_name,
    class_heading,
    has_list_mark,
    is_first_name,
    is_label,
    is_staff_heading,
    is_staff_role,
    looks_like_name,
    names_staff,
    read_date,
    tidy,
    word_set,
)
from classroom.spelling import fold

_ROWS_SAMPLED = 10
_PARENTS = re.compile(r"\b(?:responsables?|parents?|guardians?|pere|mere|father|mother|contacts?)\b")
_GONE = word_set("dropped withdrawn inactive unenrolled radie radiee sorti sortie desinscrit desinscrite")
_FIGURES = re.compile(r"[\d\s.,/%:|_*`?–—+-]*")


@dataclass
class _Block:
    """A header and its rows. A report may have several: a page each, a class each, or the same people again."""

    header: Header
    title: str = ""
    rows: list[Row] = field(default_factory=list)


def read_table(sheet: Sheet, budget: Budget) -> Findings | None:
    """None if the sheet has no header."""
    blocks = [block for rows in _side_by_side(sheet.rows) for block in _blocks(rows)]
    if not blocks:
        return None
    width = len(max(blocks, key=lambda block: len(block.rows)).header.names)
    found, earlier = Findings(), set[Person]()
    for block in blocks:
        if len(block.header.names) >= width:  # Not a line of the title, such as "Name: Maths".
            start = len(found.people)
            for person in _people(block, found.left_out):
                if person not in earlier:
                    budget.pupils.spend()
                    found.people.append(person)
            earlier.update(found.people[start:])
    return sift(found)


def _side_by_side(rows: list[Row]) -> list[list[Row]]:
    """A list made to fit a page goes on to the right, after an empty column."""
    top = next((row for row in rows[:50] if read_header(row)), [])
    start = next((column for column, text in enumerate(top) if text), 0)
    again = [column for column in range(start + 1, len(top)) if top[column] == top[start] and not top[column - 1]]
    edges = [0, *(column for column in again if read_header(top[column:]))]
    return [[row[left:right] for row in rows] for left, right in zip(edges, [*edges[1:], None], strict=True)]


def _blocks(rows: list[Row]) -> list[_Block]:
    blocks: list[_Block] = []
    title = ""
    for index, row in enumerate(rows):
        header = read_header(row)
        if header and not _is_data(header, rows, index, blocks[-1].header if blocks else None):
            below = rows[index + 1 : index + 1 + _ROWS_SAMPLED]
            header = _of_the_pupils(header, row, rows[index - 1] if index else [], below)
            blocks.append(_Block(_widened(header, row, below), title))
        elif heading := class_heading(row):
            title = heading
            if blocks:
                blocks.append(_Block(blocks[-1].header, title))
        elif blocks:
            blocks[-1].rows.append(row)
    return blocks


def _of_the_pupils(header: Header, row: Row, above: Row, below: list[Row]) -> Header:
    """Where other columns would do as well, passes over those that are empty, or under a heading about parents."""
    kept, heading = [], ""
    for column, text in enumerate(row):
        heading = cell(above, column) or heading
        about_parents = _filled(above) > 1 and _PARENTS.search(fold(heading))
        kept.append(text if not about_parents and any(cell(other, column) for other in below) else "")
    better = None if all(kept[column] for column in header.names) else read_header(kept)
    if better is None or len(better.names) < len(header.names):
        return header
    return replace(header, names=better.names, order=better.order, first_only=better.first_only)


def _widened(header: Header, row: Row, below: list[Row]) -> Header:
    """One merged cell, "Pupil", may head both halves of the name."""
    column = header.names[0]
    if len(header.names) > 1 or cell(row, column + 1):
        return header
    pairs = [(cell(other, column), cell(other, column + 1)) for other in below]
    halves = sum(" " not in left and len(right) > 1 and looks_like_name(right) for left, right in pairs)
    return (
        replace(header, names=(column, column + 1), order=None, first_only=False) if 2 * halves > len(pairs) else header
    )


def _is_data(header: Header, rows: list[Row], index: int, current: Header | None) -> bool:
    """The word "Student" heads a column of names, and also fills a column of roles."""
    if len(header.names) > 1:
        return False
    column, row = header.names[0], rows[index]
    if current and (column in current.names or cell(row, current.names[0])):
        return column not in current.names
    others = [cell(other, column) for other in rows[max(index - 1, 0) : index + 3] if other is not row]
    return len(row) > 1 and row[column] in others


def _people(block: _Block, left_out: list[str]) -> Iterator[Person]:
    header, seen, among_staff = block.header, set[tuple[str, ...]](), False
    leavers = [_has_left(row, header) for row in block.rows]
    # If most have left, this is last year's list and the teacher wants it all the same.
    drop_leavers = 2 * sum(leavers) < len(leavers)
    wide = 2 * sum(_filled(row) > 2 for row in block.rows) > len(block.rows)
    numbered = sum(has_list_mark(cell(row, header.names[0])) for row in block.rows) > len(block.rows) / 2
    for row, has_left in zip(block.rows, leavers, strict=True):
        cells = [tidy(cell(row, column)) for column in header.names]
        written = " ".join(cells).strip()
        if not written:
            continue
        among_staff = is_staff_heading(written) or (among_staff and not is_label(written))
        # A subtitle, or "3. Activities" opening the next section, is not laid out like the rows around it.
        odd = (wide and _filled(row) == 1) or (not numbered and has_list_mark(written))
        parts = None if odd and not is_surely_a_person(written) else _name(row, cells)
        staff = among_staff or is_staff_role(cell(row, header.role)) or any(map(names_staff, cells))
        if parts is None or staff or (has_left and drop_leavers):
            left_out.append(written)
            continue
        class_name = tidy(cell(row, header.class_name)) or block.title
        # Outside a log, and with no id to say otherwise, namesakes are two pupils.
        key = (cell(row, header.identity), class_name, *parts)
        if key not in seen or not (key[0] or header.is_log):
            seen.add(key)
            yield Person((*parts, "") if header.first_only else parts, header.order, class_name)


def _name(row: Row, cells: list[str]) -> tuple[str, ...] | None:
    """A header vouches for almost any name, but not for the titles and totals that stray under it."""
    parts = tuple(map(bare_name, cells))
    filled = [part for part in parts if not _FIGURES.fullmatch(part)]
    if len(filled) == 2:
        # "Classe" may be a surname; "Total, élèves" and "Effectif, 28 élèves" are nobody.
        nobody = all(map(is_label, cells)) or (is_label(" ".join(cells)) and not any(map(is_first_name, parts)))
        return None if nobody else parts
    if not filled or any(map(is_label, cells)):
        return None
    alone = _filled(row) == 1
    if alone and not looks_like_name(filled[0]) and (len(cells) > 1 or re.search(r"\d\d|:|( \S+){4}", filled[0])):
        return None
    return tuple(part if part in filled else "" for part in parts)


def _filled(row: Row) -> int:
    return len(row) - row.count("")


def _has_left(row: Row, header: Header) -> bool:
    left = read_date(cell(row, header.exit))
    return (left is not None and left < date.today()) or fold(cell(row, header.status)) in _GONE
