"""What the teacher types for an experiment with no devices: how many cards, what they call out, and raised hands."""

from collections.abc import Sequence
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from classroom.models import Workshop
from classroom.rendering.fields import request_key
from classroom.tables.submit import locked
from classroom.web.answers import done
from classroom.web.corrections import overtaken
from classroom.web.forms import read_answer
from classroom.web.teaching import changes_its_workshop, for_its_teacher
from classroom.web.workshop_form import in_its_words
from classroom.workshops import calls
from classroom.workshops.room import read_room
from classroom.workshops.rounds import hall_of
from games.choices import Between
from games.kit.calls import read_call, read_hands, split_line
from games.moves import Refusal
from games.registry import find_game
from reports.text import say


@changes_its_workshop
def count_cards(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    game = find_game(workshop.game)
    if not game.whole_class:
        raise Refusal("This game cannot be played that way.")
    question = Between(say("Number of cards"), game.players[0], game.players[-1])
    calls.set_cards(workshop, read_answer(question, request.POST.get("cards", "")))
    return done(say("The cards are dealt afresh. Print them before you start."))


@require_POST
@for_its_teacher
def call(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    line = request.POST.get("line", "")
    return _record(request, workshop, [partial(read_call, typed=typed) for typed in split_line(line)], line)


@require_POST
@for_its_teacher
def hands(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    counts = request.POST.getlist("hands")
    return _record(request, workshop, [partial(read_hands, counts=counts)], counts)


@require_POST
@for_its_teacher
def undo(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    key = request_key(request.POST, "undo")
    with locked(_table_on_paper(workshop)) as writer:
        if writer.number_of(key) is None:
            if overtaken(writer.table.started(), request.POST):
                raise Refusal("A line has been recorded since your page showed this. Have a look, then try again.")
            calls.undo_line(writer, key=key)
    return done()


def _record(request: HttpRequest, workshop: Workshop, readers: Sequence[calls.Reader], typed: object) -> HttpResponse:
    moment = request.POST.get("moment", "")
    with in_its_words(request, workshop.game), locked(_table_on_paper(workshop)) as writer:
        calls.record(writer, readers, key=request_key(request.POST, (moment, typed)), moment=moment)
    return done()


def _table_on_paper(workshop: Workshop) -> int:
    table = hall_of(read_room(workshop.pk))
    if not table.on_paper:
        raise Refusal("This game cannot be played that way.")
    return table.id
