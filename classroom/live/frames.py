"""A live page as an outline and its parts, so that only what changed is rendered again and sent."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, TypeVar

from markupsafe import Markup
from msgspec import Struct

from classroom.rendering.speech import current_words, speaking
from classroom.rendering.templating import rendered
from reports.words import Words

Value = TypeVar("Value")
OwnParts = dict[str, tuple[object, bytes]]  # By id: what a part was last drawn from, and its HTML.
_MOST_COMPARED = 18  # Versions of one part: a board game's seats. In a hall, each of 300 may have its own.
_PLACE = re.compile(rb"<!--part ([\w-]+)-->")


class Frame(Struct, frozen=True):
    """In UTF-8, because one French apostrophe doubles the size of a string, and every open page keeps a frame."""

    outline: bytes
    parts: Mapping[str, bytes]
    move: int | None = None  # The number of the last move that it shows, on a table's page.

    def html(self) -> Markup:
        return Markup(_PLACE.sub(lambda found: self.parts[found[1].decode()], self.outline).decode())

    def changes_since(self, earlier: "Frame | None") -> dict[str, Any]:
        """The message for `static/live.js`; empty if the page looks the same."""
        known = earlier.parts if earlier else {}
        message: dict[str, Any] = {}
        if parts := {name: html.decode() for name, html in self.parts.items() if known.get(name) != html}:
            message["parts"] = parts
        if earlier is None or earlier.outline != self.outline:
            message["outline"] = self.outline.decode()
        if message and self.move is not None:
            message["move"] = self.move
        return message


class Parts:
    """The parts that the pages of one table or workshop show now. They share them, and the next drawing reuses them."""

    def __init__(self) -> None:
        self._before: dict[object, list[tuple[dict[str, Any], bytes]]] = {}
        self._now: dict[object, list[tuple[dict[str, Any], bytes]]] = {}
        self.computed: dict[object, Any] = {}

    @contextmanager
    def drawing(self) -> Iterator[None]:
        token = _known.set(self)
        try:
            yield
        finally:
            _known.reset(token)
            self._before, self._now = self._now, {}
            self.computed = {}

    def html(self, part_id: str, name: str, values: dict[str, Any]) -> bytes:
        key = part_id, name, current_words()
        now = self._now.setdefault(key, [])
        for known, html in now:
            if known == values:
                return html
        for known, html in self._before.get(key, ()):
            if known == values:
                now.append((known, html))
                return html
        html = _one_copy(f'<div id="{part_id}" class="part">{rendered(name, values)}</div>'.encode())
        now.append((values, html))
        del now[:-_MOST_COMPARED]
        return html


_known: ContextVar[Parts | None] = ContextVar("parts", default=None)


def draw(name: str, words: Words, own: OwnParts | None = None, /, **values: Any) -> Frame:
    """A page that may sit out some drawings brings `own`, since `Parts` only remembers the last."""
    known, parts, last = _known.get() or Parts(), {}, {} if own is None else own

    def part(part_id: str, name: str, /, **values: Any) -> Markup:
        """A template that sees only `values`, so the same values in the same words need no second rendering."""
        source = name, current_words(), values
        if part_id not in last or last[part_id][0] != source:
            last[part_id] = source, known.html(part_id, name, values)
        parts[part_id] = last[part_id][1]
        return place(part_id)

    with speaking(words):
        return Frame(rendered(name, {**values, "part": part}).encode(), parts)


def draw_part(part_id: str, name: str, words: Words, /, **values: Any) -> bytes:
    with speaking(words):
        return (_known.get() or Parts()).html(part_id, name, values)


def empty_part(part_id: str) -> bytes:
    return f'<div id="{part_id}" class="part"></div>'.encode()


def once(key: object, compute: Callable[[], Value]) -> Value:
    """Computed for the first of the pages that are drawn together, and shared by the others."""
    computed: dict[object, Value] = (_known.get() or Parts()).computed
    if key not in computed:
        computed[key] = compute()
    return computed[key]


@lru_cache(maxsize=256)
def _one_copy(html: bytes) -> bytes:
    """Many parts come out the same at every seat or table, and all open pages keep theirs."""
    return html


@lru_cache(maxsize=1024)
def place(part_id: str) -> Markup:
    return Markup(f"<!--part {part_id}-->")
