"""A class list is read, shown for the teacher to correct, and forgotten. Only the names that they confirm are kept."""

from functools import partial
from typing import Any

import msgspec
from django.core.files.uploadhandler import MemoryFileUploadHandler
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_POST, require_safe

from classroom.models import Workshop
from classroom.rosters import MAX_FILE_BYTES, Choices, read_roster
from classroom.rosters.table import Order, Table
from classroom.web.answers import go_to, refused
from classroom.web.teaching import changes_its_workshop, for_its_teacher
from classroom.workshops.students import MAX_STUDENTS, add_list, already_there
from games.moves import Refusal
from reports.text import say

_ENVELOPE_BYTES = 10_000  # What a form adds around its file.
_TOO_BIG = say("This file is too big: the limit is %(most)s MB. Export one class only.", most=MAX_FILE_BYTES // 10**6)
FILE_LIMIT = {"most_bytes": MAX_FILE_BYTES, "too_big": _TOO_BIG}  # For `class_list_form.html`.
_ORDERS = {"first-last": say("First name, then last name"), "last-first": say("Last name, then first name")}
_ROLES = {
    "": say("Ignored"),
    "first": say("First name"),
    "last": say("Last name"),
    "name": say("Whole name"),
    **_ORDERS,
    "preferred": say("Preferred first name"),
    "spare": say("Name, where the other is blank"),
    "class": say("Class"),
    "role": say("Role"),
    "status": say("Enrolment status"),
    "exit": say("Leaving date"),
    "id": say("Identifier"),
    "time": say("Time or event"),
}
_ENCODINGS = {
    "cp1252": say("Western Europe (Windows-1252)"),
    "iso8859_15": say("Western Europe (ISO-8859-15)"),
    "mac_roman": say("Old Mac (Mac Roman)"),
    "cp850": say("MS-DOS (CP850)"),
    "cp1250": say("Central Europe (Windows-1250)"),
    "cp1251": say("Cyrillic (Windows-1251)"),
    "cp1253": say("Greek (Windows-1253)"),
    "cp1254": say("Turkish (Windows-1254)"),
    "cp1255": say("Hebrew (Windows-1255)"),
    "cp1256": say("Arabic (Windows-1256)"),
    "gb18030": say("Chinese (GB18030)"),
    "cp932": say("Japanese (Shift JIS)"),
    "cp949": say("Korean (CP949)"),
}


class _InMemory(MemoryFileUploadHandler):
    """Django writes a large upload to a temporary file. This one may hold birth dates and addresses."""

    def handle_raw_input(self, *arguments: Any, **named: Any) -> None:
        self.activated = True


@require_safe
@for_its_teacher
def class_list(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    return render(request, "classroom/class_list.html", {"workshop": workshop, **FILE_LIMIT})


@csrf_exempt  # `show_reading` checks it.
@require_POST
@for_its_teacher
def preview(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    there = partial(already_there, workshop)
    return show_reading(request, "classroom/class_list_preview.html", workshop=workshop, already_there=there)


def show_reading(request: HttpRequest, template: str, **values: Any) -> HttpResponse:
    """The CSRF check reads the body, so it waits until the upload is sure to stay in memory."""
    length = request.META.get("CONTENT_LENGTH") or "0"
    if not length.isdecimal() or int(length) > MAX_FILE_BYTES + _ENVELOPE_BYTES:
        return refused(request, _TOO_BIG, 413)
    request.upload_handlers = [_InMemory(request)]
    return _show_reading(request, template, values)


@csrf_protect
def _show_reading(request: HttpRequest, template: str, values: dict[str, Any]) -> HttpResponse:
    upload = request.FILES.get("file")
    content = upload.read() if upload else request.POST.get("text", "")
    if not upload and not content.strip():
        raise Refusal("Paste a list, or choose a file.")
    roster = read_roster(content, _read_choices(request))
    listed = [pupil.display for group in roster.classes for pupil in group.pupils]
    page = {
        "roster": roster,
        "orders": _ORDERS,
        "roles": _ROLES,
        "encodings": _ENCODINGS,
        "shown_role": _shown_role,
        "together": roster.together(roster.classes) if roster.classes[1:] and len(listed) <= MAX_STUDENTS else (),
    }
    return render(request, template, page | values)


@changes_its_workshop
def add_names(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    add_list(workshop, request.POST.get("names", ""))
    return go_to(request, "students", workshop.pk)


def _read_choices(request: HttpRequest) -> Choices:
    try:
        choices = msgspec.json.decode(request.POST.get("choices") or "{}", type=Choices)
    except msgspec.DecodeError:
        choices = None
    if choices is None or choices.encoding not in (None, *_ENCODINGS):
        raise Refusal("These choices could not be read. Show the names again.")
    return choices


def _shown_role(table: Table, column: int, order: Order) -> str:
    """Two halves of a name with no header are shown as they were read."""
    role = table.roles.get(column, "")
    if role != "half":
        return role
    return "first" if (column == table.columns("half")[0]) == (order == "first-last") else "last"
