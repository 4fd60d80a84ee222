"""A class's pupils, for its teacher: the list, their codes, and what helps one of them."""

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from classroom.lessons import classes, devices
from classroom.lessons.classes import Listed
from classroom.models import SchoolClass
from classroom.pages.class_lists import FILE_LIMIT, show_reading
from classroom.pages.documents import code_slips
from classroom.web.answers import go_to
from classroom.web.posted import posted_number
from classroom.web.teaching import changes_its_class, for_its_class
from classroom.workshops.erasing import erase_pupil
from classroom.workshops.students import MAX_STUDENTS, read_name, spaced, tidy
from games.moves import Refusal

_LONGEST_DETAIL = 200


@require_safe
@for_its_class
def tab(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    page = {"school_class": school_class, "pupils": list(school_class.pupils.all())}
    return render(request, "classroom/lessons/pupils.html", page)


@changes_its_class
def add(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    classes.add_pupil(school_class, read_name(request.POST.get("name", "")))
    return HttpResponseClientRefresh()


@require_safe
@for_its_class
def details(request: HttpRequest, school_class: SchoolClass, pupil_id: int) -> HttpResponse:
    pupil = school_class.pupils.get(pk=pupil_id)
    place = list(school_class.pupils.values_list("pk", flat=True)).index(pupil.pk) + 1
    page = {"school_class": school_class, "pupil": pupil, "code": spaced(pupil.code), "place": place}
    return render(request, "classroom/lessons/pupil_panel.html", page)


@changes_its_class
def change(request: HttpRequest, school_class: SchoolClass, pupil_id: int) -> HttpResponse:
    pupil = school_class.pupils.get(pk=pupil_id)
    classes.rename(pupil, read_name(request.POST.get("name", "")))
    classes.set_aids(pupil, set(request.POST.getlist("aid")))
    if place := posted_number(request, "place"):
        classes.move_in_list(pupil, place)
    return HttpResponseClientRefresh()


@changes_its_class
def renew_code(request: HttpRequest, school_class: SchoolClass, pupil_id: int) -> HttpResponse:
    devices.renew_code(school_class.pupils.get(pk=pupil_id))
    return HttpResponseClientRefresh()


@changes_its_class
def erase(request: HttpRequest, school_class: SchoolClass, pupil_id: int) -> HttpResponse:
    erase_pupil(school_class.pupils.get(pk=pupil_id))
    return HttpResponseClientRefresh()


@require_safe
@for_its_class
def slips(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    return code_slips(request, school_class, school_class.name, [(0, pupil) for pupil in school_class.pupils.all()])


@require_safe
@for_its_class
def class_list(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    return render(request, "classroom/lessons/pupil_list.html", {"school_class": school_class, **FILE_LIMIT})


@csrf_exempt  # `show_reading` checks it.
@require_POST
@for_its_class
def preview(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    return show_reading(request, "classroom/lessons/pupil_list_preview.html", school_class=school_class)


@changes_its_class
def add_list(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    classes.add_list(school_class, _confirmed_lines(request), keep_ids="keep_ids" in request.POST)
    return go_to(request, "pupils", school_class.pk)


def _confirmed_lines(request: HttpRequest) -> list[Listed]:
    """The names as the teacher corrected them, each with what the list said beside it."""
    names = request.POST.getlist("name")
    if not 0 < len(names) <= MAX_STUDENTS:
        raise Refusal("A class can have %(most)s students at most.", most=MAX_STUDENTS)
    try:
        beside = msgspec.json.decode(request.POST.get("details", ""), type=list[tuple[str, str, str]])
        lines = list(zip(names, beside, strict=True))
    except (msgspec.DecodeError, ValueError):
        raise Refusal("This page is out of date. Load it again.") from None
    return [
        Listed(read_name(name), *(tidy(detail[:_LONGEST_DETAIL]) for detail in details))
        for name, details in lines
        if name.strip()
    ]
