"""From a code or a QR code to a seat."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from classroom.live.frames import Frame, draw
from classroom.live.page import live_page, room_screen, wants_page
from classroom.models import Student, Workshop
from classroom.web.visitors import device_of, language_of
from classroom.workshops.room import Room, changing
from classroom.workshops.students import add_student, read_name
from games.words import Words


@require_safe
def front(request: HttpRequest) -> HttpResponse:
    if code := "".join(filter(str.isalnum, request.GET.get("code", ""))).upper():
        return redirect("join", code)
    return render(request, "classroom/front.html")


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, code: str) -> HttpResponse:
    workshop, device = Workshop.objects.get(code=code.upper()), device_of(request)
    if request.method == "POST":
        with changing(workshop.pk):
            return redirect("student", add_student(workshop, read_name(request.POST.get("name", "")), device).pk)
    return render(request, "classroom/join.html", {"workshop": workshop})


@require_safe
def student(request: HttpRequest, student_id: int) -> HttpResponse:
    """Where a student waits for a seat. Once there is one, this leads to it."""
    me = Student.objects.get(pk=student_id, accesses__device=device_of(request))
    if me.seat and wants_page(request):
        return redirect("seat", me.seat.table_id, me.seat.name)
    words = Words(language_of(request), me.workshop.game)

    def draw_lobby(room: Room) -> Frame | None:
        mine = next((other for other in room.unseated if other.pk == student_id), None)
        return draw("classroom/lobby_live.html", words, me=mine) if mine else None

    return live_page(request, room_screen(me.workshop_id, draw_lobby), "classroom/lobby.html")
