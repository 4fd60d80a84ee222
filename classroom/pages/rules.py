"""A game's rules: a screen of pictures, then the whole text. Students are spared its marks."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from classroom.models import Student, Workshop
from classroom.pages.seat import acting_as
from classroom.tables.loading import current
from classroom.web.answers import render_in
from classroom.web.teaching import for_its_teacher
from classroom.web.visitors import device_of, words_of
from classroom.web.workshop_form import Settings, in_its_words
from classroom.workshops.opening import find_preset
from games.codec import read_options
from games.game import AnyGame
from games.moves import Seat
from games.registry import find_game


@require_safe
def of_game(request: HttpRequest, game_id: str) -> HttpResponse:
    game = find_game(game_id)
    # The form that the link stands beside may send the options that it shows.
    settings = Settings.of_preset(game, find_preset(game, request.GET.get("preset")))
    with in_its_words(request, game.id):
        return _page(request, game, settings.typed(request.GET).options, marked=True)


@require_safe
@for_its_teacher
def of_workshop(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    game = find_game(workshop.game)
    return _page(request, game, read_options(game, workshop.options), marked=True)


@require_safe
def of_student(request: HttpRequest, student_id: int) -> HttpResponse:
    """For someone who has no seat yet."""
    workshop = Student.objects.get(pk=student_id, accesses__device=device_of(request), accesses__granted=True).workshop
    game = find_game(workshop.game)
    return _page(request, game, read_options(game, workshop.options))


@require_safe
def of_table(request: HttpRequest, table_id: int, seat: Seat) -> HttpResponse:
    table = current(table_id)
    acting_as(request, table, seat)
    return _page(request, table.game, table.options)


def _page(request: HttpRequest, game: AnyGame, options: Any, *, marked: bool = False) -> HttpResponse:
    guide = game.guide
    values = {"game": game, "glimpses": guide.glimpses(options), "sections": guide.rules(options), "marked": marked}
    return render_in(words_of(request, game.id), request, "classroom/rules.html", values)
