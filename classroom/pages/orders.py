"""What the console's buttons do, to one table or to all."""

from collections.abc import Callable
from contextlib import suppress
from itertools import cycle

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from classroom.database import update
from classroom.live.hub import hub
from classroom.models import Match, Table, Workshop
from classroom.tables import controls
from classroom.tables.snapshot import Snapshot
from classroom.tables.submit import TableWriter, locked
from classroom.web.addresses import posted_site
from classroom.web.answers import done, done_in_panel
from classroom.web.posted import posted_number
from classroom.web.teaching import changes_its_workshop, for_its_teacher
from classroom.web.workshop_form import read_timers
from classroom.workshops.erasing import erase_matches
from classroom.workshops.room import changing, noting
from classroom.workshops.seating import seat_newcomers
from classroom.workshops.table_modes import set_way
from games.moves import Refusal, Seat
from games.registry import find_game

# Orders that name the moment they were given in, so that a second click or a second console does not repeat them.
_ONCE: dict[str, Callable[[TableWriter], None]] = {
    "advance": controls.advance,
    "advance-chapter": controls.advance_chapter,
    "sequel": controls.start_sequel,
}
_ANY_TIME: dict[str, Callable[[TableWriter], None]] = {
    "pause": controls.pause,
    "resume": controls.resume,
    "extend": controls.extend,
    "end": controls.end,
}


@require_POST
@for_its_teacher
def start(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    with changing(workshop.pk) as workshop:
        if "practice" not in request.POST:  # Tables that only practised can grow again, for those who came since.
            workshop.tables.filter(match__practice=True).update(match=None)
        seat_newcomers(workshop)
        update(workshop, scene="")
    for table_id in workshop.tables.values_list("pk", flat=True):
        with suppress(Table.DoesNotExist), locked(table_id) as writer:  # An unreadable table stops no other.
            controls.start(writer, practice="practice" in request.POST)
    return done()


@changes_its_workshop
def drop_practice(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    """Back to the waiting room, where tables and settings can change."""
    if not workshop.tables.filter(match__practice=False).exists():
        erase_matches(Match.objects.filter(table__workshop=workshop))
    return done()


@require_POST
@for_its_teacher
def order(request: HttpRequest, workshop: Workshop, name: str) -> HttpResponse:
    """For the table that the form names, or for all. Among all, a table that cannot follow is left as it is."""
    if (control := _ONCE.get(name) or _ANY_TIME.get(name)) is None:
        raise Http404
    tables = workshop.tables.filter(match__isnull=False)
    if only := request.POST.get("table"):
        tables = tables.filter(number=posted_number(request, "table"))
    for table_id in tables.values_list("pk", flat=True):
        with suppress(*(() if only else (Refusal, Table.DoesNotExist))), locked(table_id) as writer:
            due = name in _ANY_TIME or writer.table.started().stage_id in request.POST.getlist("stage")
            if due and (only or _follows_the_class(writer.table, name)):
                control(writer)
        hub.hurry(("table", table_id))
    hub.hurry(("workshop", workshop.pk))
    return done()


def _follows_the_class(table: Snapshot, order: str) -> bool:
    """A table on paper may be typed in long after it played: an order for all rings its bell, and plays nothing."""
    if not table.on_paper or order in ("pause", "resume", "extend"):
        return True
    return order == "advance" and table.started().stage.upkeep


@require_POST
@for_its_teacher
def play_default(request: HttpRequest, workshop: Workshop, number: int, seat: Seat) -> HttpResponse:
    with locked(workshop.tables.get(number=number).pk) as writer:
        if request.POST.get("moment") == writer.table.started().moment:
            controls.play_default(writer, seat)
    return done()


@require_POST
@for_its_teacher
def set_pace(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    with changing(workshop.pk) as workshop:
        before, timers = workshop.timers, read_timers(find_game(workshop.game), request.POST, workshop.timers)
        update(workshop, timers=timers, auto_advance=request.POST.get("auto_advance") != "no")
    # After `changing`, since only then do the tables know the new lengths.
    for table_id in workshop.tables.filter(match__isnull=False).values_list("pk", flat=True):
        with suppress(Table.DoesNotExist), locked(table_id) as writer:
            timer = writer.table.started().stage.timer
            if timer and before.get(timer) != workshop.timers.get(timer):
                controls.restart_countdown(writer)
    return done_in_panel()


@changes_its_workshop
def eyes_up(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    update(workshop, frozen=request.POST.get("frozen") == "yes")
    return done()


@changes_its_workshop
def deal_policies(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    """The first table keeps the workshop's rules, so that there is something to compare the others with."""
    policies = find_game(workshop.game).guide.policies if request.POST.get("different") == "yes" else ()
    for table, policy in zip(workshop.tables.all(), cycle(["", *(policy.key for policy in policies)])):
        set_way(table, table.mode, policy)
    return done()


@require_POST
@for_its_teacher
def choose_address(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    site = posted_site(request)
    with noting(workshop.pk):
        update(workshop, address=site)
    return done()
