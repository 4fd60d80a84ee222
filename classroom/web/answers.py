"""How a form is answered."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django_htmx.http import HttpResponseClientRedirect, trigger_client_event

from classroom.rendering.speech import as_html, speaking
from reports.text import Text
from reports.words import Words


def done(news: Text | None = None) -> HttpResponse:
    """The live region shows what changed; this only clears, or fills, the page's notice."""
    return HttpResponse(f'<p class="notice good">{as_html(news)}</p>' if news else "")


def done_in_panel(news: Text | None = None) -> HttpResponse:
    return trigger_client_event(done(news), "tablee:close-panel")


def render_in(
    words: Words, request: HttpRequest, template: str, values: Mapping[str, Any], status: int = 200
) -> HttpResponse:
    """A page that needs a game's own sentences, or a table's names."""
    with speaking(words):
        return render(request, template, values, status=status)


def refused(request: HttpRequest, reason: Text, status: int = 409) -> HttpResponse:
    if request.headers.get("HX-Request"):
        headers = {"HX-Retarget": "#notice", "HX-Reswap": "innerHTML"}
        return HttpResponse(f'<p class="notice bad">{as_html(reason)}</p>', status=status, headers=headers)
    return render(request, "classroom/refused.html", {"reason": reason}, status=status)


def go_to(request: HttpRequest, route: str, *arguments: int, query: str = "") -> HttpResponse:
    address = reverse(route, args=arguments) + query
    return HttpResponseClientRedirect(address) if request.headers.get("HX-Request") else redirect(address)


def download(content: bytes, filename: str, content_type: str) -> HttpResponse:
    disposition = content_disposition_header(True, "".join(c if c.isprintable() else " " for c in filename))
    return HttpResponse(content, content_type=content_type, headers={"Content-Disposition": disposition or ""})
