"""A live page as an outline and its parts, so that only what changed is rendered again and sent."""

import re
from collections.abc import Mapping
from contextvars import ContextVar
from functools import lru_cache
from typing import Any

from markupsafe import Markup
from msgspec import Struct

from classroom.web.speech import Voice, current_voice, speaking
from classroom.web.templating import template
from games.words import Words

_PLACE = re.compile(r"<!--part ([\w-]+)-->")
_parts: ContextVar[dict[str, str]] = ContextVar("parts")


class Frame(Struct, frozen=True):
    outline: str
    parts: Mapping[str, str]
    move: int | None = None  # The number of the last move that it shows, on a table's page.

    def html(self) -> Markup:
        return Markup(_PLACE.sub(lambda place: self.parts[place[1]], self.outline))

    def changes_since(self, earlier: "Frame | None") -> dict[str, Any]:
        """The message for `static/live.js`; empty if the page looks the same."""
        known = earlier.parts if earlier else {}
        message: dict[str, Any] = {}
        if parts := {name: html for name, html in self.parts.items() if known.get(name) != html}:
            message["parts"] = parts
        if earlier is None or earlier.outline != self.outline:
            message["outline"] = self.outline
        if message and self.move is not None:
            message["move"] = self.move
        return message


def draw(name: str, words: Words, /, **values: Any) -> Frame:
    parts: dict[str, str] = {}
    token = _parts.set(parts)
    try:
        with speaking(words):
            return Frame(template(name).render(values, part=_part), parts)
    finally:
        _parts.reset(token)


def _part(part_id: str, name: str, /, **values: Any) -> Markup:
    """A template that sees only `values`, so the same values in the same voice need no second rendering."""
    _parts.get()[part_id] = _render_part(part_id, name, current_voice(), tuple(values.items()))
    return Markup(f"<!--part {part_id}-->")


@lru_cache(maxsize=4096)
def _render_part(part_id: str, name: str, voice: Voice, values: tuple[tuple[str, Any], ...]) -> str:
    return f'<div id="{part_id}" class="part">{template(name).render(values)}</div>'
