"""Sentences that are not yet in any language."""

from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct


class Who(Struct, frozen=True):
    """A seat inside a sentence. Whoever shows the sentence knows the name."""

    seat: str


class Text(Struct, frozen=True):
    message: str
    values: tuple[tuple[str, "Value"], ...] = ()
    plural: str | None = None


# A tuple is shown as a list: "Ana, Ben and Chloé". A plain string is shown as it is, untranslated.
Value: TypeAlias = int | float | str | Who | Text | tuple["Value", ...]


_fixed = lru_cache(maxsize=4096)(Text)  # One object a sentence, which pages then compare at a glance.


def say(message: str, /, **values: Value) -> Text:
    """An English sentence with `%(name)s` places. Write it as a literal, or the translation check cannot find it."""
    return Text(message, tuple(values.items())) if values else _fixed(message)


def say_n(singular: str, plural: str, count: int, /, **values: Value) -> Text:
    """A sentence whose form depends on `count`, which fills the place `%(count)s`."""
    return Text(singular, (("count", count), *values.items()), plural)


def verbatim(value: Value) -> Text:
    """A name, a number or a list where a sentence is expected."""
    return Text("%(value)s", (("value", value),))
