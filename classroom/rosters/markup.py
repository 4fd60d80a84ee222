"""XML into a tree of known size, and the tables of a web page into rows."""

import html
import io
import re
from xml.etree.ElementTree import Element, ParseError, fromstring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from classroom.rosters.encoding import decode
from classroom.rosters.limits import Budget
from classroom.rosters.sheet import Sheet
from games.moves import Refusal

_MAX_DEPTH = 40
_MAX_PROLOG = 30_000  # Characters up to the end of the first tag.
_DECLARED = re.compile(rb"(?:encoding|charset)\s*=\s*[\"']?(iso[-\w]+|windows-\d+|cp\d+|latin-?\d|macintosh)", re.I)
_LONG_NAMESPACE = re.compile(r"""xmlns[^\s=]{0,200}+(?:[^\s=]|\s*+=\s*+(?:"[^"]{300}|'[^']{300}))""")
_HTML_TAG = re.compile(r"<(/?)([a-z!?][^\s<>/]*+)[^<>]*+>", re.I)


def decode_markup(content: bytes) -> str:
    declared = _DECLARED.search(content, 0, 1000)
    return decode(content, declared[1].decode() if declared else None).lstrip()


def parse_xml(text: str, budget: Budget) -> Element:
    """The tree, with no namespace on its tags. Attributes keep theirs: read them with `attribute`."""
    budget.nodes.spend(text.count("<") - text.count("</") + text.count("="))
    try:
        if _LONG_NAMESPACE.search(text):  # The parser would copy it into every name.
            raise ParseError("namespace too long")
        # Entities can only be declared before the first element. With that checked, the fast parser is safe.
        next(iterparse(io.StringIO(text[:_MAX_PROLOG]), ("start",), forbid_dtd=True))
        root = fromstring(text)
        level = [root]
        for _ in range(_MAX_DEPTH):
            for element in level:
                element.tag = element.tag.rpartition("}")[2]
            level = [child for element in level for child in element]
        if level:
            raise ParseError("nested too deeply")
    except DefusedXmlException:
        raise Refusal("This XML file declares a DTD or entities, which no class list does.") from None
    except (ParseError, ValueError) as error:
        raise Refusal("This file's XML is damaged (%(cause)s). Export it again.", cause=str(error)[:100]) from None
    return root


def attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), "")


def read_html(text: str, budget: Budget) -> Sheet:
    """Some school software saves a web page's table under the name `.xls`."""
    budget.nodes.spend(text.count("<"))
    sheet, start = Sheet(""), 0
    row: list[list[str]] = []
    for tag in _HTML_TAG.finditer(text):
        if row:
            row[-1].append(text[start : tag.start()])
        closes, name, start = tag[1], tag[2].lower(), tag.end()
        if name in ("tr", "table") and row:
            sheet.add((html.unescape("".join(pieces)[:2000]) for pieces in row), budget)
            row = []
        elif name in ("td", "th") and not closes:
            row.append([])
        elif name == "br" and row:
            row[-1].append(" ")
    if not sheet.rows:
        raise Refusal("This is a web page with no table. Copy the names from it, and paste them.")
    return sheet
