"""The teacher's console: every table at a glance, and the orders that can be given to one or all."""

from collections.abc import Callable
from contextlib import suppress

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe
from msgspec import Struct
from msgspec.structs import replace

from classroom.live.frames import Frame, draw
from classroom.live.page import live_page, room_screen
from classroom.models import Workshop
from classroom.tables import controls
from classroom.tables.clock import Clock
from classroom.tables.names import table_words
from classroom.tables.snapshot import Snapshot
from classroom.tables.submit import Desk, locked
from classroom.web.addresses import join_link, qr_code, student_sites
from classroom.web.answers import done
from classroom.web.visitors import for_its_teacher, language_of
from classroom.web.workshop_form import read_timers
from classroom.workshops.room import Room, changing
from classroom.workshops.seating import seat_newcomers
from games.game import Stage, Summary
from games.moves import Refusal, Seat
from games.registry import find_game
from games.text import Text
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


class _Card(Struct, frozen=True):
    """A table as the console shows it. Public figures only: a console often ends up on the projector."""

    id: int
    workshop_id: int
    number: int
    mode: str
    policy: Text | None
    seats: tuple[tuple[Seat, str, Text | None], ...]  # With its holder, and its role's title.
    clock: Clock
    stage: Stage | None = None
    summary: Summary = Summary()
    winners: tuple[Seat, ...] = ()
    stage_id: str = ""
    moment: str = ""
    practice: bool = False
    sequel: bool = False


def _card(table: Snapshot) -> _Card:
    game, play = table.game, table.play
    policy = next((policy.title for policy in game.guide.policies if policy.key == table.policy), None)
    seats = tuple((seat, occupant.holder, (game.roles or {}).get(seat)) for seat, occupant in table.occupants.items())
    shown = replace(table.clock, bots_at=None, close_at=None)
    card = _Card(table.id, table.workshop_id, table.number, table.mode, policy, seats, shown)
    if play is None:
        return card
    return replace(
        card,
        stage=play.stage,
        summary=game.summary(play.position),
        winners=game.result(play.position).winners if play.stage.over else (),
        stage_id=play.stage_id,
        moment=play.moment,
        practice=play.practice,
        sequel=play.stage.over and game.sequel(play.position) is not None,
    )


@require_safe
@for_its_teacher
def console(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    language, sites = language_of(request), student_sites(request)
    qr = qr_code(join_link(sites[0], workshop))

    def draw_console(room: Room) -> Frame:
        cards = [(_card(table), table_words(table, language)) for table in room.tables]
        words = Words(language, room.game.id)
        return draw("classroom/console_live.html", words, room=room, cards=cards, sites=sites, qr=qr)

    return live_page(request, room_screen(workshop.pk, draw_console), "classroom/console.html", workshop=workshop)


@require_POST
@for_its_teacher
def start(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    with changing(workshop.pk) as workshop:
        seat_newcomers(workshop)
        workshop.scene = ""
        workshop.save(update_fields=["scene"])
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
            if name in _ANY_TIME or play.stage_id in request.POST.getlist("stage"):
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


@require_POST
@for_its_teacher
def eyes_up(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    with changing(workshop.pk) as workshop:
        workshop.frozen = request.POST.get("frozen") == "yes"
        workshop.save(update_fields=["frozen"])
    return done()
