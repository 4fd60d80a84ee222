"""Reads the plain fields of a form."""

from collections.abc import Collection

from django.http import HttpRequest, QueryDict
from django.views.decorators.http import require_http_methods

from classroom.models import MAX_TITLE_LENGTH
from classroom.workshops.students import tidy
from games.moves import Refusal

_MOST_DIGITS = 15

form_page = require_http_methods(["GET", "HEAD", "POST"])  # It shows a form, and takes it.


def number_in(fields: QueryDict, name: str) -> int:
    """0, which is no row's id, for anything but a whole number."""
    typed = fields.get(name, "")
    return int(typed) if typed.isdecimal() and len(typed) <= _MOST_DIGITS else 0


def posted_number(request: HttpRequest, name: str) -> int:
    return number_in(request.POST, name)


def posted_choice(request: HttpRequest, name: str, offered: Collection[int]) -> int:
    if (number := posted_number(request, name)) not in offered:
        raise Refusal("This page is out of date. Load it again.")
    return number


def posted_switches(request: HttpRequest, *names: str) -> dict[str, bool]:
    """Those of these that were sent."""
    return {name: request.POST[name] == "yes" for name in names if name in request.POST}


def posted_lines(request: HttpRequest, name: str, most: int) -> str:
    """Tidy lines, with no blank one."""
    typed = request.POST.get(name, "")
    text = "\n".join(filter(None, map(tidy, typed[: 10 * most].splitlines())))
    if len(typed) > 10 * most or len(text) > most:
        raise Refusal("“%(typed)s…” is too long: the limit is %(most)s characters.", typed=text[:20], most=most)
    return text


def posted_title(request: HttpRequest, name: str) -> str:
    if not (title := tidy(posted_lines(request, name, MAX_TITLE_LENGTH))):
        raise Refusal("Type a name first.")
    return title
