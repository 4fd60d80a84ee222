"""The language and names in which the page being rendered speaks, and its sentences as HTML."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, partial
from html import escape

from markupsafe import Markup

from reports.text import Text, Value, Who
from reports.words import Words

_words: ContextVar[Words] = ContextVar("words", default=Words())  # noqa: B039 (nothing changes a `Words`)
current_words = _words.get

# A browser that translates the page must leave names and figures alone; `bdi` keeps a right-to-left name in its place.
_WRAPPING = {"words": "%s", "name": "<bdi translate=no>%s</bdi>", "figure": "<span translate=no>%s</span>"}


@contextmanager
def speaking(words: Words) -> Iterator[None]:
    token = _words.set(words if words.names else _nameless(words.language, words.domain))
    try:
        yield
    finally:
        _words.reset(token)


def as_html(value: Value) -> Markup:
    words = _words.get()
    if type(value) is Text and not value.values:
        return _fixed_html(words.language, words.domain, value.message)
    return _recent_html(words)(value) if type(value) in (Text, Who) else _html(words, value)


@cache
def _nameless(language: str, domain: str) -> Words:
    """One object for the same words, so that it can stand in a cache's key. A table keeps its own."""
    return Words(language, domain)


@lru_cache(maxsize=4096)
def _fixed_html(language: str, domain: str, message: str) -> Markup:
    return _html(Words(language, domain), Text(message))


def _html(words: Words, value: Value) -> Markup:
    return Markup("".join([_WRAPPING[kind] % escape(piece) for kind, piece in words.pieces(value)]))


@lru_cache(maxsize=512)
def _recent_html(words: Words) -> Callable[[Value], Markup]:
    """A table's news and names come back at every move. Each table keeps its own, so none pushes another's out."""
    return lru_cache(maxsize=20 + 3 * len(words.names) if words.names else 256)(partial(_html, words))
