"""Who may open the account pages, and how many wrong passwords are too many."""

from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.auth import authenticate
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse

from classroom.accounts.members import LONGEST_PASSWORD
from classroom.web.guessing import Limit, address_of
from classroom.web.teaching import View
from classroom.web.visitors import COOKIE_SECONDS, device_of
from games.moves import Refusal
from reports.text import say

# Only wrong passwords count, and a device that is stopped adds nothing to the other two counts.
BY_DEVICE = Limit("password/device", misses=10)
BY_ACCOUNT = Limit("password/account", misses=30)
BY_ADDRESS = Limit("password/address", misses=300)
# A browser in which the teacher has signed in answers to its own count alone, so that no prank locks the teacher out.
_KNOWN_COOKIE = "tablee_known"


class TooManyPasswords(Refusal):
    pass


def on_a_server(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, /, **named: Any) -> HttpResponse:
        if not settings.ACCOUNTS:
            raise Http404
        return view(request, **named)

    return guarded


def check_password(request: HttpRequest, username: str, password: str) -> User:
    counts = {BY_DEVICE: device_of(request)}
    if request.get_signed_cookie(_KNOWN_COOKIE, None, salt=username) != device_of(request):
        counts |= {BY_ACCOUNT: username, BY_ADDRESS: address_of(request)}
    if any(limit.reached(guesser) for limit, guesser in counts.items()):
        raise TooManyPasswords(say("Too many wrong passwords were tried. Wait five minutes."))
    if teacher := authenticate(request, username=username, password=password[: LONGEST_PASSWORD + 1]):
        return teacher
    for limit, guesser in counts.items():
        limit.miss(guesser)
    raise Refusal("The address or the password is wrong.")


def remember_browser(request: HttpRequest, response: HttpResponse, teacher: User) -> None:
    response.set_signed_cookie(
        _KNOWN_COOKIE,
        device_of(request),
        salt=teacher.username,
        max_age=COOKIE_SECONDS,
        path="/teacher/",
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
