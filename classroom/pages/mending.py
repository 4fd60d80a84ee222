"""The console's panel to undo, rewind and correct one table."""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import retarget

from classroom.models import Workshop
from classroom.rendering.fields import read_number, request_key
from classroom.tables.authors import as_then, signed
from classroom.tables.history import history_of
from classroom.tables.loading import current
from classroom.tables.mending import before, undo_to
from classroom.tables.names import table_words
from classroom.tables.snapshot import Play
from classroom.tables.submit import locked
from classroom.web.answers import done_in_panel, render_in
from classroom.web.corrections import changed_meanwhile, last_move_shown, overtaken, places_to_correct, post_correction
from classroom.web.teaching import for_its_teacher
from classroom.web.visitors import language_of
from games.history import History
from games.move_labels import describe
from games.moves import CHANCE, Correct
from reports.text import Text, Who, say

MOVES_SHOWN = 8


class _Undoable(NamedTuple):
    number: int
    to: int  # The move to go back to.
    text: Text


@require_safe
@for_its_teacher
def panel(request: HttpRequest, workshop: Workshop, number: int) -> HttpResponse:
    return _panel(request, workshop, number)


@require_POST
@for_its_teacher
def undo(request: HttpRequest, workshop: Workshop, number: int) -> HttpResponse:
    to = read_number(request.POST.get("to", ""))
    key = request_key(request.POST, to)
    with locked(workshop.tables.get(number=number).pk) as writer:
        play, repeated = writer.table.started(), writer.number_of(key) is not None
        stale = not repeated and overtaken(play, request.POST)
        if not repeated and not stale:
            undo_to(writer, to, key=key)
    if stale:
        same_game = request.POST.get("match") == str(play.match_id)
        return _panel(request, workshop, number, undo_held=True, undo_to=to if same_game else None)
    return done_in_panel(say("Undone. The table waits until you resume it."))


@require_POST
@for_its_teacher
def correct(request: HttpRequest, workshop: Workshop, number: int) -> HttpResponse:
    with locked(workshop.tables.get(number=number).pk) as writer:
        change = changed_meanwhile(writer, request.POST)
        if change is None:
            post_correction(writer, request.POST, "teacher")
    if change:
        return _panel(request, workshop, number, correction_held=change, typed=request.POST.dict())
    return done_in_panel(say("The correction is in the books."))


def _panel(request: HttpRequest, workshop: Workshop, number: int, **held: Any) -> HttpResponse:
    """`held` describes an order that was not carried out, because the game had moved on."""
    table, language = current(workshop.tables.get(number=number).pk), language_of(request)
    play, history = table.started(), history_of(table, language)
    values = {
        "workshop": workshop,
        "number": number,
        "play": play,
        "on_paper": table.on_paper,
        "next_chapter": table.game.guide.next_chapter,
        "moves": _last_moves(history, play),
        "shown_before": last_move_shown(play, request.POST) if held else play.number,
        "stages": _stage_openings(history)[::-1],
        "places": places_to_correct(table),
        **held,
    }
    words = table_words(table, language)
    answer = render_in(words, request, "classroom/mend.html", values, status=409 if held else 200)
    return retarget(answer, "#panel-body") if held else answer


def _last_moves(history: History, play: Play) -> list[_Undoable]:
    """Latest first."""
    kept = history.kept
    played = [index for index, step in enumerate(kept) if step.origin != "engine"][: -MOVES_SHOWN - 1 : -1]
    return [
        _Undoable(kept[i].number, before(kept, i), as_then(_described(history, i), kept[i].number, play.formers))
        for i in played
    ]


def _described(history: History, index: int) -> Text:
    """By its public news, or else by the button that made it. No amount is told: the console may be projected."""
    game, step, position = history.game, history.kept[index], history.positions[index - 1][1]
    assert step.move
    if isinstance(step.move, Correct):
        return say("Correction: %(note)s", note=step.move.note)
    news = next((text for event, text in signed(step) if event.secret_to() is None), None)
    label, _ = describe(game, position, step.move)
    if step.move.by not in history.seats:
        return (news or label) if step.move.by == CHANCE else label
    if news:
        return news
    if label.values and game.secretive(history.options):  # Such a label may name a card.
        return say("%(name)s: a secret move", name=Who(step.move.by))
    return say("%(name)s: %(move)s", name=Who(step.move.by), move=label)


def _stage_openings(history: History) -> list[tuple[int, Text]]:
    found: dict[str, tuple[int, Text]] = {}
    for step, position in history.positions[:-1]:
        stage = history.game.stage(position)
        if stage.key not in found and stage.waiting:
            found[stage.key] = (step.number, stage.label)
    return list(found.values())
