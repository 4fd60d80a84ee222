"""What the teacher does between two rounds of an experiment: open one, change its treatment, reveal the last."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from classroom.models import Workshop
from classroom.rendering.fields import request_key
from classroom.tables.snapshot import Snapshot
from classroom.tables.submit import submit
from classroom.web.answers import done, done_in_panel, render_in
from classroom.web.forms import read_answer
from classroom.web.teaching import for_its_teacher
from classroom.web.visitors import words_of
from classroom.web.workshop_form import in_its_words
from classroom.workshops import rounds
from classroom.workshops.room import read_room
from games.kit.assembly import experiment_of
from games.kit.moves import Open, Reveal
from games.moves import FACILITATOR, Refusal


@require_POST
@for_its_teacher
def open_round(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    table, moment = rounds.hall_of(read_room(workshop.pk)), request.POST.get("moment", "")
    # A second click, or a second console, finds the round open already.
    if moment != table.started().moment and table.started().position.state.current:
        return done()
    with in_its_words(request, workshop.game):
        treatment = _treatment(table, request.POST.get("round", ""))
        if "changed" in request.POST:
            treatment = _as_typed(table, treatment, request)
        rounds.open_round(workshop.pk, treatment, moment=moment, key=request_key(request.POST, (moment, treatment)))
    return done_in_panel()


@require_safe
@for_its_teacher
def treatment_form(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    table, key = rounds.hall_of(read_room(workshop.pk)), request.GET.get("round", "")
    values = {
        "workshop": workshop,
        "play": table.started(),
        "key": key,
        "treatment": _treatment(table, key),
        "experiment": experiment_of(table.game),
    }
    return render_in(words_of(request, workshop.game), request, "classroom/hall_treatment.html", values)


@require_POST
@for_its_teacher
def reveal(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    table, moment = rounds.hall_of(read_room(workshop.pk)), request.POST.get("moment", "")
    submit(table.id, Reveal(by=FACILITATOR), key=request_key(request.POST, moment), moment=moment, origin="teacher")
    return done()


def _treatment(table: Snapshot, key: str) -> Open:
    if (treatment := rounds.on_offer(table).get(key)) is None:
        raise Refusal("The game has moved on since your page showed this. Have a look, then try again.")
    return treatment


def _as_typed(table: Snapshot, treatment: Open, request: HttpRequest) -> Open:
    """A field left blank goes back to its default, which for a limit is none."""
    defaults, changes = type(treatment)(by=FACILITATOR), {}
    for name, lever in experiment_of(table.game).levers.items():
        typed = request.POST.get(name, "").strip()
        changes[name] = read_answer(lever, typed) if typed else getattr(defaults, name)
    return replace(treatment, **changes, rematch="rematch" in request.POST)
