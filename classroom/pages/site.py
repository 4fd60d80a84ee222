"""Small routes that belong to no page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST, require_safe

from classroom.web.visitors import COOKIE_SECONDS, LANGUAGE_COOKIE
from games.words import LANGUAGES


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok", content_type="text/plain")


@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    response = redirect(local_address(request.POST.get("next", ""), "/"))
    if (language := request.POST.get("language")) in LANGUAGES:
        response.set_cookie(LANGUAGE_COOKIE, language, COOKIE_SECONDS, samesite="Lax")
    return response


def local_address(asked: str, otherwise: str) -> str:
    return asked if asked.startswith("/") and url_has_allowed_host_and_scheme(asked, None) else otherwise
