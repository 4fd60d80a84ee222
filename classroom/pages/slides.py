"""The debrief's slides, and the presenter's view that turns them from a laptop or a phone.

Each page holds all the slides. Its live part says only which one is showing, and `static/deck.js` follows.
"""

from datetime import timedelta
from typing import Any

import msgspec
from django.contrib.auth.models import User
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from classroom.accounts.members import taught_by
from classroom.live.frames import Frame, draw
from classroom.live.page import live_page, room_screen, wants_page
from classroom.models import Workshop
from classroom.tasks.jobs import fetch_document
from classroom.web.addresses import invitations, qr_code, student_sites
from classroom.web.teaching import for_its_teacher
from classroom.web.visitors import language_of, words_of
from classroom.workshops.room import Room, read_room
from classroom.workshops.slides import ON_THE_PROJECTOR, edition, place_of, turn_to

REMOTE_HOURS = 3
_LONGEST_KEY = 80
_REMOTE = "tablee.slides-remote"


@require_safe
@for_its_teacher
def show(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    return _page(request, workshop, "classroom/debrief_slides.html", turn=reverse("turn-slide", args=[workshop.pk]))


@require_safe
@for_its_teacher
def present(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    turn = reverse("turn-slide", args=[workshop.pk])
    return _page(request, workshop, "classroom/debrief_presenter.html", turn=turn, signed_in=True)


@require_POST
@for_its_teacher
def turn(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    return _turn(request, workshop)


@require_safe
@for_its_teacher
def phone(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    """A link that presents these slides and does nothing else, since the class may glimpse it."""
    door = invitations(student_sites(request), workshop)[0]
    link = door.site + reverse("remote", args=[signing.dumps([workshop.pk, request.user.pk], salt=_REMOTE)])
    values = {"link": link, "qr": qr_code(link), "reachable": door.reachable, "hours": REMOTE_HOURS}
    return render(request, "classroom/debrief_phone.html", values)


@require_safe
def remote(request: HttpRequest, token: str) -> HttpResponse:
    turn = reverse("remote-turn", args=[token])
    return _page(request, _workshop_of(token), "classroom/debrief_presenter.html", turn=turn, signed_in=False)


@require_POST
def remote_turn(request: HttpRequest, token: str) -> HttpResponse:
    return _turn(request, _workshop_of(token))


def fetch_slides(request: HttpRequest, workshop: Workshop) -> list[dict[str, Any]]:
    """As `documents.writers.slides` lists them."""
    return msgspec.json.decode(fetch_document("slides", language_of(request), workshop.pk), type=list[dict[str, Any]])


def _page(request: HttpRequest, workshop: Workshop, template: str, **values: Any) -> HttpResponse:
    words = words_of(request)

    def draw_place(room: Room) -> Frame:
        place, projected = place_of(room.workshop), room.workshop.scene == ON_THE_PROJECTOR
        return draw("classroom/debrief_place.html", words, place=place, projected=projected, edition=edition(room))

    if wants_page(request):
        values |= {"edition": edition(read_room(workshop.pk)), "slides": fetch_slides(request, workshop)}
    return live_page(request, room_screen(workshop.pk, draw_place), template, workshop=workshop, **values)


def _turn(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    key = "".join(filter(str.isprintable, request.POST.get("slide", "")[:_LONGEST_KEY]))
    place = turn_to(workshop.pk, key, revealed="revealed" in request.POST, project="project" in request.POST)
    return JsonResponse({"turns": place.turns})


def _workshop_of(token: str) -> Workshop:
    """For as long as whoever asked for the link still teaches it."""
    try:
        workshop_id, teacher_id = signing.loads(token, salt=_REMOTE, max_age=timedelta(hours=REMOTE_HOURS))
    except signing.BadSignature:
        raise Http404 from None
    teacher = get_object_or_404(User, pk=teacher_id, is_active=True)
    return get_object_or_404(taught_by(teacher), pk=workshop_id)
