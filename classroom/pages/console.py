"""The teacher's console: every table at a glance. `orders.py` takes what its buttons send."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from msgspec import Struct
from msgspec.structs import replace

from classroom.live.frames import Frame, draw
from classroom.live.page import live_page, room_screen
from classroom.models import Mode, Workshop
from classroom.tables.clock import Clock
from classroom.tables.names import table_words
from classroom.tables.snapshot import Snapshot
from classroom.web.addresses import invitations, student_sites
from classroom.web.visitors import for_its_teacher, language_of
from classroom.workshops.room import Room
from classroom.workshops.scenes import phase_of
from games.game import Figure, Stage, Summary
from games.moves import Seat
from games.text import Text
from games.words import Words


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

    @property
    def figures(self) -> tuple[Figure, ...]:
        """The table's own; in a game for one, its player's too."""
        alone = self.summary.seats[0][1] if len(self.seats) == 1 and self.summary.seats else ()
        return (*self.summary.figures, *alone)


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

    def draw_console(room: Room) -> Frame:
        return draw(
            "classroom/console_live.html",
            Words(language, room.game.id),
            room=room,
            phase=phase_of(room),
            cards=[(_card(table), table_words(table, language)) for table in room.tables],
            doors=invitations(sites, room.workshop),
            unreached=_nobody_connects(room),
        )

    return live_page(request, room_screen(workshop.pk, draw_console), "classroom/console.html", workshop=workshop)


def _nobody_connects(room: Room) -> bool:
    """Devices are expected, and not one has come."""
    modes = {table.mode for table in room.tables} or {room.workshop.mode}
    expected = Mode.DEVICES in modes and not room.workshop.rehearsal and not room.over
    return expected and not room.connected and not any(table.devices for table in room.tables)
