"""The language and names in which the page being rendered speaks, and its sentences as HTML."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

from markupsafe import Markup, escape

from games.text import Value
from games.words import COMMON, Words

# `Words`, in a form that can be part of a cache's key: language, domain and names.
Voice = tuple[str, str, frozenset[tuple[str, str]]]

_voice: ContextVar[Voice] = ContextVar("voice", default=("en", COMMON, frozenset()))
current_voice = _voice.get

# A browser that translates the page must leave names and figures alone; `bdi` keeps a right-to-left name in its place.
_WRAPPING = {"words": "{}", "name": "<bdi translate=no>{}</bdi>", "figure": "<span translate=no>{}</span>"}


@contextmanager
def speaking(words: Words) -> Iterator[None]:
    token = _voice.set((words.language, words.domain, frozenset(words.names.items())))
    try:
        yield
    finally:
        _voice.reset(token)


def current_words() -> Words:
    return _words(_voice.get())


def as_html(value: Value) -> Markup:
    return _html(_voice.get(), value)


@lru_cache(maxsize=1024)
def _words(voice: Voice) -> Words:
    return Words(voice[0], voice[1], dict(voice[2]))


@lru_cache(maxsize=8192)
def _html(voice: Voice, value: Value) -> Markup:
    return Markup("".join(_WRAPPING[kind].format(escape(piece)) for kind, piece in _words(voice).pieces(value)))
