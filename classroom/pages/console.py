"""The teacher's console: every table at a glance, and the orders that can be given to one or all."""

from collections.abc import Callable
from contextlib import suppress

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from classroom.live.frames import Frame, draw
from classroom.live.page import live_page, room_screen
from classroom.models import Workshop
from classroom.tables import controls
from classroom.tables.names import table_words
from classroom.tables.submit import Desk, locked
from classroom.web.addresses import qr_code, student_sites
from classroom.web.answers import done
from classroom.web.visitors import for_its_teacher, language_of
from classroom.web.workshop_form import read_timers
from classroom.workshops.room import Room, changing
from classroom.workshops.seating import seat_class
from games.moves import Refusal, Seat
from games.registry import find_game
from games.words import Words

# Orders that name the moment they were given in, so that a second click or a second console does not repeat them.
_ONCE: dict[str, Callable[[Desk], None]] = {
    "advance": controls.advance,
    "advance-chapter": controls.advance_chapter,
    "sequel": controls.start_sequel,
}
_ANY_TIME: dict[str, Callable[[Desk], None]] = {
    "pause": controls.pause,
    "resume": controls.resume,
    "extend": controls.extend,
    "end": controls.end,
}


@require_safe
@for_its_teacher
def console(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    language, sites = language_of(request), student_sites(request)
    qr = qr_code(f"{sites[0]}/j/{workshop.code}")

    def draw_console(room: Room) -> Frame:
        voices = {table.id: table_words(table, language) for table in room.tables}
        return draw(
            "classroom/console_live.html", Words(language, room.game.id), room=room, voices=voices, sites=sites, qr=qr
        )

    return live_page(request, room_screen(workshop.pk, draw_console), "classroom/console.html", workshop=workshop)


@require_POST
@for_its_teacher
def start(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    with changing(workshop.pk) as workshop:
        if not workshop.tables.exists():
            seat_class(workshop)
    for table_id in workshop.tables.values_list("pk", flat=True):
        with locked(table_id) as desk:
            controls.start(desk, practice="practice" in request.POST)
    return done()


@require_POST
@for_its_teacher
def order(request: HttpRequest, workshop: Workshop, name: str) -> HttpResponse:
    """For the table that the form names, or for all. Among all, a table that cannot follow is left as it is."""
    if (control := _ONCE.get(name) or _ANY_TIME.get(name)) is None:
        raise Http404
    tables = workshop.tables.filter(match__isnull=False)
    if only := request.POST.get("table"):
        tables = tables.filter(number=int(only) if only.isdecimal() else 0)
    for table_id in tables.values_list("pk", flat=True):
        with suppress(*(() if only else (Refusal,))), locked(table_id) as desk:
            play = desk.table.started()
            if name in _ANY_TIME or f"{play.match_id}/{play.stage.key}" in request.POST.getlist("stage"):
                control(desk)
    return done()


@require_POST
@for_its_teacher
def play_default(request: HttpRequest, workshop: Workshop, number: int, seat: Seat) -> HttpResponse:
    with locked(workshop.tables.get(number=number).pk) as desk:
        if request.POST.get("moment") == desk.table.started().moment:
            controls.play_default(desk, seat)
    return done()


@require_POST
@for_its_teacher
def set_pace(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    with changing(workshop.pk) as workshop:
        before, workshop.timers = workshop.timers, read_timers(find_game(workshop.game), request.POST, workshop.timers)
        workshop.auto_advance = request.POST.get("auto_advance") != "no"
        workshop.save(update_fields=["timers", "auto_advance"])
        for table_id in workshop.tables.filter(match__isnull=False).values_list("pk", flat=True):
            with locked(table_id) as desk:
                timer = desk.table.started().stage.timer
                if timer and before.get(timer) != workshop.timers.get(timer):
                    controls.restart_countdown(desk)
    return done()
