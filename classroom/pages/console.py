"""The teacher's console: every table at a glance. `orders.py` takes what its buttons send."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from msgspec import Struct
from msgspec.structs import replace

from classroom.live.frames import Frame, draw
from classroom.live.page import live_page, room_screen
from classroom.models import Mode, Workshop
from classroom.pages.hall import hall
from classroom.spelling import fold
from classroom.tables.clock import Clock
from classroom.tables.names import table_words
from classroom.tables.snapshot import Snapshot
from classroom.web.addresses import invitations, student_sites
from classroom.web.answers import render_in
from classroom.web.teaching import for_its_teacher
from classroom.web.visitors import language_of, words_of
from classroom.workshops.kits import role_cards_order
from classroom.workshops.room import Room
from classroom.workshops.scenes import clock_shown, phase_of, stage_shown
from games.game import Figure, Stage, Summary
from games.moves import Seat
from games.registry import find_game
from reports.text import Text
from reports.words import Words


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
    practised: bool = False
    sequel: bool = False

    @property
    def figures(self) -> tuple[Figure, ...]:
        """The table's own; in a game for one, its player's too."""
        alone = self.summary.seats[0][1] if len(self.seats) == 1 and self.summary.seats else ()
        return (*self.summary.figures, *alone)


def _card(table: Snapshot) -> _Card:
    game, play = table.game, table.play
    policy = next((policy.title for policy in game.guide.policies if policy.key == table.policy), None)
    seats = tuple((seat, occupant.holder, (game.roles or {}).get(seat)) for seat, occupant in table.occupants.items())
    card = _Card(table.id, table.workshop_id, table.number, table.mode, policy, seats, clock_shown(table))
    if play is None:
        return card
    return replace(
        card,
        stage=stage_shown(table),
        summary=game.summary(play.position),
        winners=game.result(play.position).winners if play.stage.over else (),
        stage_id=play.stage_id,
        moment=play.moment,
        practised=table.practised,
        sequel=play.stage.over and game.sequel(play.position) is not None,
    )


@require_safe
@for_its_teacher
def console(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    language, sites = language_of(request), student_sites(request)
    drawn: dict[int, tuple[int, tuple[_Card, Words]]] = {}

    def card_of(table: Snapshot) -> tuple[_Card, Words]:
        """A move at one table redraws the console: the other tables' figures are not worked out again."""
        if table.id not in drawn or drawn[table.id][0] != table.version:
            drawn[table.id] = table.version, (_card(table), table_words(table, language))
        return drawn[table.id][1]

    def draw_console(room: Room) -> Frame:
        return draw(
            "classroom/console_live.html",
            Words(language, room.game.id),
            room=room,
            phase=phase_of(room),
            hall=hall(room, language),
            cards=[] if room.game.whole_class else [card_of(table) for table in _in_reading_order(room)],
            role_cards=role_cards_order(room).players if room.game.whole_class and not room.started else None,
            doors=invitations(sites, room.workshop),
            unreached=_nobody_connects(room),
        )

    return live_page(request, room_screen(workshop.pk, draw_console), "classroom/console.html", workshop=workshop)


@require_safe
@for_its_teacher
def timers(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    values = {"workshop": workshop, "guide": find_game(workshop.game).guide}
    return render_in(words_of(request, workshop.game), request, "classroom/console_timers.html", values)


def _in_reading_order(room: Room) -> list[Snapshot]:
    """In a game for one, the teacher looks for a student and not for a table."""
    if not room.game.solo:
        return room.tables
    return sorted(
        room.tables, key=lambda table: [fold(name) for seat in table.occupants.values() for name in seat.names]
    )


def _nobody_connects(room: Room) -> bool:
    """Devices are expected, and not one has come."""
    if any(table.devices or any(seat.devices for seat in table.occupants.values()) for table in room.tables):
        return False
    modes = {table.mode for table in room.tables} or {room.workshop.mode}
    return Mode.DEVICES in modes and not (room.workshop.rehearsal or room.over or room.connected)
