"""Pages that say what went wrong, and what to do next."""

from django.http import HttpRequest, HttpResponse

from classroom.rendering.speech import speaking
from classroom.web.answers import refused
from classroom.web.visitors import words_of
from reports.text import Text, say


def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    reason = say("This page does not exist, or is not yours. To play, type the code that the teacher gave you.")
    return _page(request, reason, 404)


def bad_request(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return _page(request, say("This request is too large or badly formed. Go back and try again."), 400)


def cookies_refused(request: HttpRequest, reason: str = "") -> HttpResponse:
    return _page(request, say("Load the page again and retry. If that fails, allow cookies in this browser."), 403)


def server_error(request: HttpRequest) -> HttpResponse:
    return _page(request, say("Something went wrong on our side. Every move so far is safe. Load the page again."), 500)


def _page(request: HttpRequest, reason: Text, status: int) -> HttpResponse:
    with speaking(words_of(request)):
        return refused(request, reason, status)
