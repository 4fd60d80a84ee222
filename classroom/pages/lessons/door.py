"""From a class's code, or a pupil's own, to the pupil's page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classroom.lessons import devices
from classroom.lessons.classes import add_pupil
from classroom.lessons.moment import changing_class, current_step
from classroom.models import Mode, Pupil, SchoolClass, Workshop
from classroom.spelling import fold
from classroom.web.codes import is_personal_code, proven_address, read_code
from classroom.web.posted import posted_number
from classroom.web.pupils import address_of_pupil
from classroom.web.visitors import device_of
from classroom.workshops.students import might_be, read_name
from games.moves import Refusal


def class_behind(workshop: Workshop) -> SchoolClass | None:
    """The code of a lesson's game leads to its class, unless a device may be joining for a whole table."""
    if workshop.mode == Mode.SHARED or workshop.tables.filter(mode=Mode.SHARED).exists():
        return None
    return SchoolClass.objects.filter(runs__games__workshop=workshop).first()


def by_personal_code(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    if request.method != "POST":
        return render(request, "classroom/resume.html", {"me": pupil, "address": proven_address(pupil)})
    with changing_class(pupil.school_class_id):
        devices.hand_over(pupil, device_of(request))
    return redirect(address_of_pupil(pupil))


def by_class_code(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    if request.method != "POST":
        return _door(request, school_class)
    if is_personal_code(typed := request.POST.get("name", "")):
        return redirect("join", read_code(typed))
    try:
        with changing_class(school_class.pk) as school_class:
            entered = _enter(request, school_class)
    except Refusal as refusal:
        return _door(request, school_class, status=409, fault=refusal.text)
    if isinstance(entered, list):
        return _door(request, school_class, namesakes=entered)
    return redirect(address_of_pupil(entered))


def _enter(request: HttpRequest, school_class: SchoolClass) -> Pupil | list[Pupil]:
    """Whom the device now answers or asks for, or else the pupils that it might be."""
    device, pupils = device_of(request), school_class.pupils
    mine = list(pupils.filter(devices__device=device, devices__granted=True))
    chosen = pupils.filter(pk=posted_number(request, "pupil")).first()
    if chosen not in mine and not _is_in_the_room(school_class):
        raise Refusal("Outside a lesson, you need your personal code.")
    if chosen is None:
        name = read_name(request.POST.get("name", ""))
        alike = [pupil for pupil in pupils.all() if might_be(name, pupil.name)]
        chosen = next((pupil for pupil in alike if pupil in mine), None)  # The same form, sent twice.
        if chosen is None and alike and "another" not in request.POST:
            return alike
        if chosen is None and school_class.closed:
            raise Refusal("This name is not on the class's list. Ask the teacher to add it.")
        chosen = chosen or add_pupil(school_class, name)
    devices.claim(chosen, device)
    return chosen


def _door(request: HttpRequest, school_class: SchoolClass, status: int = 200, **values: Any) -> HttpResponse:
    """The code lasts a year and may travel, so it shows names only while the class is in the room."""
    pupils, in_the_room = school_class.pupils, _is_in_the_room(school_class)
    listed = pupils.all() if school_class.closed else pupils.filter(claimed=False)
    page = {
        "school_class": school_class,
        "address": proven_address(school_class),
        "mine": pupils.filter(devices__device=device_of(request), devices__granted=True).order_by("-devices"),
        "in_the_room": in_the_room,
        "listed": sorted(listed, key=lambda pupil: fold(pupil.name)) if in_the_room else [],
        "namesakes": [],
        "typed": request.POST.get("name", "")[:400],
        "fault": None,
    }
    return render(request, "classroom/lessons/door.html", page | values, status=status)


def _is_in_the_room(school_class: SchoolClass) -> bool:
    step = current_step(school_class.pk)
    return step is not None and step.is_open
