"""Small routes that belong to no page."""

from functools import partial

from django.conf import settings
from django.db import Error as DatabaseFault
from django.db.models import F
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST, require_safe

from classroom.models import Heartbeat, PupilDevice
from classroom.tables import clock
from classroom.tables.sweep import GAP_SECONDS
from classroom.tasks.health import broker_answers, workers_answer
from classroom.web.visitors import COOKIE_SECONDS, LANGUAGE_COOKIE, device_of
from reports.words import LANGUAGES


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """The process is alive. It asks nothing of the others, so that their faults never get it restarted."""
    return HttpResponse("ok", content_type="text/plain")


@require_safe
def readiness(request: HttpRequest) -> HttpResponse:
    """Moves can be stored. A lesson goes on without Redis or workers, so those are reported but refuse nothing."""
    try:
        swept = Heartbeat.objects.values_list("time", flat=True).first()
        workers = workers_answer()
    except DatabaseFault:
        return JsonResponse({"database": False}, status=503)
    timers = swept is not None and abs(clock.now() - swept) < GAP_SECONDS
    parts = {"database": True, "timers": timers, "workers": workers}
    if settings.REDIS_URL:
        parts["redis"] = broker_answers()
    return JsonResponse(parts)


@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    response = redirect(local_address(request.POST.get("next", ""), "/"))
    if (language := request.POST.get("language")) in LANGUAGES:
        response.set_cookie(LANGUAGE_COOKIE, language, COOKIE_SECONDS, secure=request.is_secure(), samesite="Lax")
    return response


def local_address(asked: str, otherwise: str) -> str:
    return asked if asked.startswith("/") and url_has_allowed_host_and_scheme(asked, None) else otherwise


def template_context(request: HttpRequest) -> dict[str, object]:
    return {
        "has_accounts": settings.ACCOUNTS,
        "in_panel": request.headers.get("HX-Request") == "true",
        "reading_aids": partial(_reading_aids, request),
    }


def _reading_aids(request: HttpRequest) -> dict[str, bool]:
    """Those of the pupil who last used this device."""
    devices = PupilDevice.objects.filter(device=device_of(request), granted=True).order_by("-pk")
    found = devices.values(large_text=F("pupil__large_text"), read_aloud=F("pupil__read_aloud")).first()
    return {aid: bool(given) for aid, given in found.items()} if found else {}
