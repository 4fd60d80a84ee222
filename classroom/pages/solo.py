"""A game for one: starting it alone, a hint, taking a move back, and the next game of a campaign."""

from random import Random

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from msgspec.structs import asdict, replace

from classroom.models import Match, Workshop
from classroom.pages.seat import acting_as
from classroom.tables import controls, mending
from classroom.tables.loading import current, snapshots
from classroom.tables.names import table_words
from classroom.tables.past import history_of
from classroom.tables.snapshot import Snapshot
from classroom.tables.submit import locked
from classroom.web.answers import done, download, go_to
from classroom.web.fields import request_key
from classroom.web.speech import speaking
from classroom.web.visitors import device_of, language_of
from classroom.web.workshop_form import read_workshop_form
from classroom.workshops.solo import solo_players, start_solo
from classroom.workshops.students import read_name
from games.autoplay import bot_move, open_choices
from games.choices import Choice, OneOf, Several
from games.codec import read_options
from games.history import seat_title
from games.moves import Move, Refusal, Seat
from games.registry import find_game
from games.text import Text, Value
from games.words import Words

GAMES_SHOWN = 10


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest, game_id: str) -> HttpResponse:
    game, device, language = find_game(game_id), device_of(request), language_of(request)
    if not game.solo:
        raise Http404
    words = Words(language, game.id)
    if request.method == "POST":
        name = read_name(request.POST.get("name", "").strip() or words(seat_title(game, Seat("p1"))))
        student = start_solo(game, name, device, **read_workshop_form(game, request.POST, language))
        return go_to(request, reverse("student", args=[student.pk]))
    players = list(solo_players(device, game).select_related("seat__table")[:GAMES_SHOWN])
    tables = snapshots({player.seat.table_id: player.seat.table.version for player in players if player.seat})
    presets = game.guide.presets
    preset = next((preset for preset in presets if preset.key == request.GET.get("preset")), presets[0])
    options = asdict(read_options(game, dict(preset.options)))
    values = {"game": game, "preset": preset, "options": options, "earlier": list(zip(players, tables, strict=False))}
    with speaking(words):
        return render(request, "classroom/solo.html", values)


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
    choice = move and next((c for c in open_choices(game, play.position, seat) if c.allows(move)), None)
    if move is None or choice is None:
        raise Refusal("There is nothing to decide just now.")
    answered = (*choice.fixed, *((name, getattr(move, name)) for name, _ in choice.questions))
    values = {
        "choice": replace(choice, fixed=answered, questions=()),
        "answers": _answers(choice, move),
        "moment": play.moment,
    }
    with speaking(table_words(table, language_of(request))):
        return render(request, "classroom/hint.html", values)


def _answers(choice: Choice, move: Move) -> list[tuple[Text, Value]]:
    found = []
    for name, question in choice.questions:
        answer = getattr(move, name)
        if isinstance(question, OneOf):
            answer = dict(question.options)[answer]
        elif isinstance(question, Several):
            answer = tuple(dict(question.options)[item] for item in answer) or "—"
        found.append((question.label, answer))
    return found


@require_safe
def report(request: HttpRequest, table_id: int, seat: Seat) -> HttpResponse:
    from reports.interface import Lesson
    from reports.printing import debrief_pdf

    table, language = _own_table(request, table_id, seat), language_of(request)
    games = Match.objects.filter(table_id=table_id, practice=False).order_by("pk").values_list("pk", flat=True)
    histories = tuple(history_of(table, language, match_id) for match_id in games) or (history_of(table, language),)
    workshop = Workshop.objects.get(pk=table.workshop_id)
    lesson = Lesson(workshop.title, workshop.created.date(), histories)
    return download(debrief_pdf(lesson, language), "report.pdf", "application/pdf")


@require_POST
def take_back(request: HttpRequest, table_id: int, seat: Seat) -> HttpResponse:
    _own_table(request, table_id, seat)
    with locked(table_id) as desk:
        mending.take_back(desk, key=request_key(request.POST, "take back"))
    return done()


@require_POST
def sequel(request: HttpRequest, table_id: int, seat: Seat) -> HttpResponse:
    _own_table(request, table_id, seat)
    with locked(table_id) as desk:
        controls.start_sequel(desk)
    return done()
