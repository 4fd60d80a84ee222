"""A game for one: a hint, taking a move back, going on elsewhere, the player's report and a campaign's next game."""

from random import Random

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from classroom.models import Student
from classroom.pages.seat import acting_as
from classroom.rendering.fields import request_key
from classroom.tables import controls, mending
from classroom.tables.loading import current
from classroom.tables.names import table_words
from classroom.tables.snapshot import Snapshot
from classroom.tables.submit import locked
from classroom.tasks.jobs import fetch_document
from classroom.web.addresses import qr_code, student_sites
from classroom.web.answers import done, download, render_in
from classroom.web.codes import proven_address
from classroom.web.visitors import device_of, language_of
from classroom.workshops.idleness import IDLE_DAYS
from classroom.workshops.students import spaced
from games.autoplay import bot_move, open_choices
from games.choices import Choice, OneOf, Several
from games.moves import Move, Refusal, Seat
from reports.text import Text, Value


def _own_table(request: HttpRequest, table_id: int, seat: Seat) -> Snapshot:
    table = current(table_id)
    acting_as(request, table, seat)
    if not table.game.solo:
        raise Http404
    return table


@require_safe
def hint(request: HttpRequest, table_id: int, seat: Seat) -> HttpResponse:
    table = _own_table(request, table_id, seat)
    game, play = table.game, table.started()
    bot = next(iter(game.bots.values()))
    move = bot_move(game, play.position, seat, bot, Random(play.moment)) if table.running else None
    choice = next((c for c in open_choices(game, play.position, seat) if move and c.allows(move)), None)
    if move is None or choice is None:
        raise Refusal("There is nothing to decide just now.")
    answered = (*choice.fixed, *((name, getattr(move, name)) for name, _ in choice.questions))
    values = {
        "choice": replace(choice, fixed=answered, questions=()),
        "answers": _answers(choice, move),
        "moment": play.moment,
    }
    return render_in(table_words(table, language_of(request)), request, "classroom/hint.html", values)


def _answers(choice: Choice, move: Move) -> list[tuple[Text, Value]]:
    found = []
    for name, question in choice.questions:
        answer = getattr(move, name)
        if isinstance(question, OneOf):
            answer = dict(question.options)[answer]
        elif isinstance(question, Several):
            answer = tuple(dict(question.options)[item] for item in answer)
        if answer != ():
            found.append((question.label, answer))
    return found


@require_safe
def elsewhere(request: HttpRequest, table_id: int, seat: Seat) -> HttpResponse:
    """The personal code of whoever this device plays as. A device that a whole table shares has none."""
    table, site = _own_table(request, table_id, seat), student_sites(request)[0]
    mine = Student.objects.filter(seat__table_id=table_id, accesses__device=device_of(request), accesses__granted=True)
    values = {"alone": table.solo, "idle_days": IDLE_DAYS, "address": site.partition("://")[2], "code": ""}
    if me := mine.last():
        values |= {"code": spaced(me.code), "qr": qr_code(site + proven_address(me))}
    return render(request, "classroom/solo_elsewhere.html", values)


@require_safe
def report(request: HttpRequest, table_id: int, seat: Seat) -> HttpResponse:
    _own_table(request, table_id, seat)
    return download(fetch_document("solo_report", language_of(request), table_id), "report.pdf", "application/pdf")


@require_POST
def take_back(request: HttpRequest, table_id: int, seat: Seat) -> HttpResponse:
    _own_table(request, table_id, seat)
    with locked(table_id) as writer:
        mending.take_back(writer, key=request_key(request.POST, "take back"))
    return done()


@require_POST
def sequel(request: HttpRequest, table_id: int, seat: Seat) -> HttpResponse:
    _own_table(request, table_id, seat)
    with locked(table_id) as writer:
        controls.start_sequel(writer)
    return done()
