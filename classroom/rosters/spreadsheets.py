"""The visible sheets of an XLSX or ODS file, as text.

Spreadsheet libraries load every style and fill in every empty cell before a limit can apply. Names need neither.
"""

import posixpath
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from classroom.rosters.archive import Archive, damaged
from classroom.rosters.limits import CHARACTERS_READ, COLUMNS_READ, Budget
from classroom.rosters.markup import attribute, decode_markup, parse_xml
from classroom.rosters.sheet import Sheet

XLSX_WORKBOOK = "xl/workbook.xml"


def read_xlsx(archive: Archive, budget: Budget) -> Iterator[Sheet]:
    def part(path: str) -> Element:
        return parse_xml(decode_markup(archive.read(posixpath.normpath(posixpath.join("/xl", path))[1:])), budget)

    links = part("_rels/workbook.xml.rels")
    paths = {link.get("Id"): link.get("Target", "") for link in links}
    shared = next((link.get("Id") for link in links if link.get("Type", "").endswith("/sharedStrings")), None)
    strings = [_xlsx_text(item) for item in part(paths[shared])] if shared else []
    for tab in part("workbook.xml").iter("sheet"):
        if tab.get("state", "visible") == "visible":
            sheet = Sheet(tab.get("name", ""))
            for row in part(paths.get(attribute(tab, "id"), "")).iter("row"):
                sheet.add(_xlsx_cells(row, strings), budget)
            yield sheet


def _xlsx_cells(row: Element, strings: list[str]) -> list[str]:
    cells: list[str] = []
    column = -1
    for cell in row:
        column = _column_number(cell.get("r", "")) if cell.get("r") else column + 1
        kind, value = cell.get("t"), cell.findtext("v") or ""
        if kind == "s" and value:
            if not re.fullmatch(r"[0-9]{1,9}", value) or int(value) >= len(strings):
                raise damaged()
            value = strings[int(value)]
        elif (inline := cell.find("is")) is not None:
            value = _xlsx_text(inline)
        if value and kind != "e" and len(cells) <= column < COLUMNS_READ:
            cells += [""] * (column - len(cells)) + [value]
    return cells


def _column_number(reference: str) -> int:
    number = 0
    for letter in reference[:4].rstrip("0123456789").upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def _xlsx_text(item: Element) -> str:
    # Plain, or in runs of different styles. A phonetic guide (`rPh`) is no part of it.
    text = "".join(piece.text or "" for child in item if child.tag != "rPh" for piece in child.iter("t"))
    return re.sub(r"_x00[01][0-9A-F]_", " ", text[:CHARACTERS_READ])


def read_ods(document: Element, budget: Budget) -> Iterator[Sheet]:
    hidden = {
        attribute(style, "name")
        for style in document.iter("style")
        if any(attribute(look, "display") == "false" for look in style.findall("table-properties"))
    }
    for table in document.iterfind("body/spreadsheet/table"):
        if attribute(table, "style-name") not in hidden:
            sheet = Sheet(attribute(table, "name"))
            for row in table.iter("table-row"):
                sheet.add(_ods_cells(row), budget, times=_repeats(row, "number-rows-repeated"))
            yield sheet


def _ods_cells(row: Element) -> list[str]:
    cells: list[str] = []
    gap = 0
    for cell in row:
        times = _repeats(cell, "number-columns-repeated")
        # Direct paragraphs only: a comment has its own.
        if text := "\n".join(map(_ods_text, cell.findall("p"))):
            cells += [""] * min(gap, COLUMNS_READ) + [text] * min(times, COLUMNS_READ)
            gap = 0
        else:
            gap += times
        if len(cells) >= COLUMNS_READ:
            break
    return cells


def _ods_text(paragraph: Element) -> str:
    for element in paragraph.iter():
        if element.tag in ("s", "tab", "line-break"):
            element.text = " "
    return "".join(paragraph.itertext())


def _repeats(element: Element, name: str) -> int:
    given = attribute(element, name) or "1"
    if not re.fullmatch(r"[0-9]{1,30}", given):
        raise damaged()
    return int(given)
