"""The Students tab, and what the teacher does to one student."""

from collections.abc import Callable
from typing import get_args

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import retarget

from classroom.database import update
from classroom.live.frames import Frame, draw
from classroom.live.page import live_page, room_screen
from classroom.models import Seat, Student, Workshop
from classroom.pages.documents import code_slips
from classroom.spelling import fold
from classroom.web.answers import done, done_in_panel, render_in
from classroom.web.posted import posted_number, posted_switches
from classroom.web.teaching import changes_its_workshop, for_its_teacher
from classroom.web.visitors import words_of
from classroom.workshops import devices, seating, students
from classroom.workshops.erasing import erase_student
from classroom.workshops.idleness import reopen
from classroom.workshops.room import Room, changing, read_room
from classroom.workshops.table_modes import modes_of
from games.moves import Refusal
from reports.text import Text, say


class _SeatTaken(Refusal):
    """The panel showed a seat as free, and it no longer is."""


@require_safe
@for_its_teacher
def tab(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    words = words_of(request, workshop.game)

    def draw_tab(room: Room) -> Frame:
        return draw("classroom/students_live.html", words, room=room, modes=modes_of(room.game))

    return live_page(request, room_screen(workshop.pk, draw_tab), "classroom/people.html", workshop=workshop)


@require_safe
@for_its_teacher
def details(request: HttpRequest, workshop: Workshop, student_id: int) -> HttpResponse:
    return _panel(request, workshop, student_id)


def _panel(request: HttpRequest, workshop: Workshop, student_id: int, taken: Text | None = None) -> HttpResponse:
    student, words = workshop.students.get(pk=student_id), words_of(request, workshop.game)
    room, code = read_room(workshop.pk), students.spaced(student.code)
    page = {"workshop": workshop, "room": room, "student": student, "code": code, "taken": taken}
    return render_in(words, request, "classroom/student_panel.html", page, status=409 if taken else 200)


@changes_its_workshop
def add(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    students.add_student(workshop, students.read_name(request.POST.get("name", "")))
    return done()


@require_POST
@for_its_teacher
def change(request: HttpRequest, workshop: Workshop, student_id: int, verb: str) -> HttpResponse:
    orders: dict[str, Callable[[Student], None]] = {
        "rename": lambda student: students.rename(student, students.read_name(request.POST.get("name", ""))),
        "move": lambda student: _move(request, student),
        "seat": _find_a_seat,
        "remove": students.remove,
        "restore": students.restore,
        "erase": erase_student,
    }
    if verb not in orders:
        raise Http404
    try:
        with changing(workshop.pk) as workshop:
            orders[verb](workshop.students.get(pk=student_id))
    except _SeatTaken as refusal:
        return retarget(_panel(request, workshop, student_id, refusal.text), "#panel-body")
    # A name is saved as its field is left, perhaps for the button that opens the panel.
    return done() if verb == "rename" else done_in_panel()


def _move(request: HttpRequest, student: Student) -> None:
    seat = None
    if place := request.POST.get("to"):
        places = Seat.objects.filter(table__workshop=student.workshop).select_related("table")
        seat = next((seat for seat in places if place == f"{seat.table.number}/{seat.name}"), None)
        if seat is None:
            raise Refusal("This seat no longer exists. Choose another.")
        newcomers = tuple(seat.students.filter(removed=False).exclude(pk=student.pk).values_list("name", flat=True))
        if newcomers and place in request.POST.get("shown_free", "").split():
            raise _SeatTaken(
                say("Nobody was moved: %(names)s took that seat meanwhile. Choose again.", names=newcomers)
            )
    asked = request.POST.get("how")
    how: seating.Displacing = next((way for way in get_args(seating.Displacing) if way == asked), "share")
    students.restore(student)
    seating.move_student(student, seat, how)


def _find_a_seat(student: Student) -> None:
    if student.seat is None and not student.removed:
        seating.seat_waiting(student.workshop, [student])
        if student.seat is None:
            raise Refusal("No table that is still playing has a seat to give or share.")


@changes_its_workshop
def answer_request(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    """A device has asked for a student's seat, or for a table. A second click finds nothing left to answer."""
    if asked := devices.accesses_in(workshop).filter(pk=posted_number(request, "access"), granted=False).first():
        if request.POST.get("answer") == "yes":
            devices.grant(asked)
        else:
            asked.delete()
    return done()


@changes_its_workshop
def switch(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    changed = posted_switches(request, "closed", "hide_names")
    update(workshop, **changed)
    if changed.get("closed") is False:
        reopen(workshop)
    return done()


@require_safe
@for_its_teacher
def slips(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    present = workshop.students.filter(removed=False).select_related("seat__table")
    placed = [(student.seat.table.number if student.seat else 0, student) for student in present]
    placed.sort(key=lambda pair: (pair[0], fold(pair[1].name)))
    return code_slips(request, workshop, workshop.title, placed)
