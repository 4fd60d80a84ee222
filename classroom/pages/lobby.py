"""Where a device waits: for a seat, or for the teacher to hand one back."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from classroom.lessons.games import called_away
from classroom.live.frames import Frame, draw
from classroom.live.page import live_page, reload_page, room_screen, wants_page
from classroom.models import Access
from classroom.web.codes import read_code
from classroom.web.pupils import address_of_pupil
from classroom.web.visitors import device_of, words_of
from classroom.workshops.devices import note_presence
from classroom.workshops.room import Room


@require_safe
def student(request: HttpRequest, student_id: int) -> HttpResponse:
    """A student's own address. Once there is a seat, it leads there."""
    access = Access.objects.filter(student_id=student_id, device=device_of(request)).first()
    if access is None or access.student is None:
        return not_here(request)
    me = access.student
    if me.pupil_id and (elsewhere := follow_the_lesson(request, me.workshop_id)):
        return elsewhere
    if not access.granted:
        return wait_for_consent(request, access, me.workshop_id)
    if me.seat and not me.removed and wants_page(request):
        return redirect("seat", me.seat.table_id, me.seat.name)
    note_presence(me.workshop_id, access.device)
    words = words_of(request, me.workshop.game)

    def draw_lobby(room: Room) -> Frame | None:
        mine = next((other for other in room.students if access in other.access_list), None)
        if mine is None or (mine.seat and not mine.removed):
            return None
        return draw("classroom/lobby_live.html", words, me=mine, room=room)

    return live_page(request, room_screen(me.workshop_id, draw_lobby), "classroom/door.html", workshop=me.workshop)


def follow_the_lesson(request: HttpRequest, workshop_id: int) -> HttpResponse | None:
    """Sends a pupil back to their own page, once their lesson has left this game."""
    if (pupil := called_away(workshop_id, device_of(request))) is None:
        return None
    return redirect(address_of_pupil(pupil)) if wants_page(request) else reload_page()


def wait_for_consent(request: HttpRequest, access: Access, workshop_id: int) -> HttpResponse:
    words = words_of(request)

    def draw_request(room: Room) -> Frame | None:
        waiting = Access.objects.filter(pk=access.pk, granted=False).first()
        if waiting is None:
            return None
        workshop = room.workshop
        return draw("classroom/consent_live.html", words, access=waiting, code=workshop.code, frozen=workshop.frozen)

    return live_page(request, room_screen(workshop_id, draw_request), "classroom/door.html")


def not_here(request: HttpRequest) -> HttpResponse:
    """The same answer whether the seat was refused, has moved to another device or never existed."""
    if not wants_page(request):
        return reload_page()
    return render(request, "classroom/not_here.html", {"code": read_code(request.GET.get("code", ""))}, status=404)
