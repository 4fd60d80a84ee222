"""From a code or a QR code to a name."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from classroom.models import Mode, Pupil, SchoolClass, Student, Table, Workshop
from classroom.pages.lessons import door
from classroom.spelling import fold
from classroom.web.addresses import local_addresses
from classroom.web.answers import render_in
from classroom.web.codes import TooManyTries, is_personal_code, look_up, proven_address, read_code
from classroom.web.guessing import address_of
from classroom.web.listings import listings
from classroom.web.posted import form_page, posted_number
from classroom.web.visitors import device_of, words_of
from classroom.workshops import devices
from classroom.workshops.idleness import code_is_idle, note_use
from classroom.workshops.room import changing
from classroom.workshops.seating import seat_latecomer
from classroom.workshops.students import add_student, namesakes, read_name
from games.moves import Refusal
from games.registry import find_game


@require_safe
def front(request: HttpRequest) -> HttpResponse:
    if not (typed := request.GET.get("code", "").strip()):
        return render(request, "classroom/front.html", {"typed": "", "fault": None, "listings": listings()})
    try:
        return redirect(proven_address(look_up(request, typed)))
    except Refusal as refusal:
        return _wrong_code(request, typed, refusal)


@form_page
def join(request: HttpRequest, code: str) -> HttpResponse:
    """The page of a workshop's or a class's code, or of a personal one."""
    try:
        found = look_up(request, code)
    except Refusal as refusal:
        return _wrong_code(request, code, refusal)
    if isinstance(found, SchoolClass):
        return door.by_class_code(request, found)
    if isinstance(found, Pupil):
        return door.by_personal_code(request, found)
    if isinstance(found, Student):
        return _resume(request, found)
    if "test" in request.GET:
        return _test_device(request, found)
    if school_class := door.class_behind(found):
        return redirect(proven_address(school_class))
    if request.method != "POST":
        return _join_page(request, found)
    if is_personal_code(typed := request.POST.get("name", "")):
        return redirect("join", read_code(typed))
    try:
        with changing(found.pk) as workshop:
            entered = _enter(request, workshop)
            note_use(workshop)
            _note_reached(request, workshop)
    except Refusal as refusal:
        return _join_page(request, found, status=409, fault=refusal.text)
    if isinstance(entered, list):
        return _join_page(request, found, "classroom/namesakes.html", namesakes=entered)
    page = reverse("shared" if isinstance(entered, Table) else "student", args=[entered.pk])
    # The code lets someone whom the teacher turns down find the way back.
    return redirect(f"{page}?code={found.code}")


def _enter(request: HttpRequest, workshop: Workshop) -> Student | Table | list[Student]:
    """Whom the device now plays or asks for, or else the students that it might be."""
    device = device_of(request)
    if "table" in request.POST:
        if not (table := workshop.tables.filter(pk=posted_number(request, "table"), mode=Mode.SHARED).first()):
            raise Refusal("The teacher has just changed the list. Choose again.")
        devices.claim_table(table, device)
        return table
    if "student" in request.POST:
        if not (student := workshop.students.filter(pk=posted_number(request, "student")).first()):
            raise Refusal("The teacher has just changed the list. Choose again.")
        devices.claim_student(student, device)
        return student
    name = read_name(request.POST.get("name", ""))
    alike = namesakes(workshop, name)
    # What this device has gained since the form was shown came from that same form, sent twice.
    gained = devices.accesses_in(workshop).filter(device=device, granted=True, pk__gt=posted_number(request, "since"))
    if repeated := next((access.student for access in gained if access.student in alike), None):
        return repeated
    if alike and "another" not in request.POST:
        return alike
    if workshop.closed:
        raise Refusal("The teacher has closed this workshop to new names. Ask to be let in.")
    if code_is_idle(workshop):
        raise Refusal("This code has not been used for a long time. Ask the teacher to reopen it.")
    student = add_student(workshop, name, device)
    seat_latecomer(student)
    return student


def _join_page(
    request: HttpRequest, workshop: Workshop, template: str = "classroom/join.html", status: int = 200, **values: Any
) -> HttpResponse:
    held = devices.accesses_in(workshop).filter(device=device_of(request), granted=True)
    mine = list(held.select_related("student", "table").reverse())
    listed = sorted(devices.unclaimed(workshop).select_related("seat"), key=lambda student: fold(student.name))
    shared = workshop.tables.filter(mode=Mode.SHARED)
    page = {
        "workshop": workshop,
        "game": find_game(workshop.game),
        "address": proven_address(workshop),
        "mine": mine,
        "since": mine[0].pk if mine else 0,
        "listed": listed,
        # Only names that the code already shows.
        "shared_tables": [(table, [s for s in listed if s.seat and s.seat.table_id == table.pk]) for table in shared],
        "by_table": workshop.mode == Mode.SHARED and not workshop.tables.filter(mode=Mode.DEVICES).exists(),
        "typed": request.POST.get("name", "")[:400],
        "fault": None,
    }
    return render_in(words_of(request, workshop.game), request, template, {**page, **values}, status=status)


def _resume(request: HttpRequest, student: Student) -> HttpResponse:
    if request.method != "POST":
        return render(request, "classroom/resume.html", {"me": student, "address": proven_address(student)})
    with changing(student.workshop_id) as workshop:
        devices.hand_over(workshop.students.get(pk=student.pk), device_of(request))
        note_use(workshop)
        _note_reached(request, workshop)
    return redirect("student", student.pk)


def _test_device(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    reached = None
    if request.method == "POST":
        with changing(workshop.pk):
            reached = _note_reached(request, workshop)
    return render(request, "classroom/device_test.html", {"address": proven_address(workshop), "reached": reached})


def _note_reached(request: HttpRequest, workshop: Workshop) -> bool:
    """A browser on the teacher's own computer says nothing of the network."""
    host, _ = split_domain_port(request.get_host())
    if host in ("localhost", "[::1]") or host.startswith("127.") or address_of(request) in local_addresses():
        return False
    Workshop.objects.filter(pk=workshop.pk).update(reached=timezone.now())
    return True


def _wrong_code(request: HttpRequest, typed: str, refusal: Refusal) -> HttpResponse:
    status = 429 if isinstance(refusal, TooManyTries) else 404
    values = {"typed": typed[:40], "fault": refusal.text, "listings": listings()}
    return render(request, "classroom/front.html", values, status=status)
