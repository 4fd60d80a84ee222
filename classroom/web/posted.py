"""Reads the plain fields of a form."""

from django.http import HttpRequest

_MOST_DIGITS = 15


def posted_number(request: HttpRequest, name: str) -> int:
    """0, which is no row's id, for anything but a whole number."""
    typed = request.POST.get(name, "")
    return int(typed) if typed.isdecimal() and len(typed) <= _MOST_DIGITS else 0
