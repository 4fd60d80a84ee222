"""The teacher's first page: open a workshop in one screen, or go back to one."""

from typing import Any

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import asdict

from classroom.web.answers import go_to
from classroom.web.speech import speaking
from classroom.web.visitors import for_teachers, language_of, workshops_of
from classroom.web.workshop_form import read_workshop_form
from classroom.workshops.opening import open_workshop, timers_of
from games.codec import read_options
from games.registry import GAME_IDS, all_games, find_game
from games.words import Words


@require_safe
@for_teachers
def home(request: HttpRequest) -> HttpResponse:
    game = find_game(request.GET.get("game", GAME_IDS[0]))
    presets = game.guide.presets
    preset = next((preset for preset in presets if preset.key == request.GET.get("preset")), presets[0])
    values: dict[str, Any] = {
        "games": {other.id: other for other in all_games()},
        "game": game,
        "preset": preset,
        "options": asdict(read_options(game, dict(preset.options))),
        "timers": timers_of(game, preset),
        "minutes": {
            other.key: game.guide.minutes(
                read_options(game, dict(other.options)), other.table_size, timers_of(game, other)
            )
            for other in presets
        },
        "workshops": workshops_of(request).annotate(size=Count("students")).order_by("-created")[:200],
        "words_of": lambda game_id: Words(language_of(request), game_id),
    }
    with speaking(Words(language_of(request), game.id)):
        return render(request, "classroom/home.html", values)


@require_POST
@for_teachers
def create(request: HttpRequest) -> HttpResponse:
    assert request.user.is_authenticated
    game = find_game(request.POST.get("game", ""))
    workshop = open_workshop(request.user, game, **read_workshop_form(game, request.POST, language_of(request)))
    return go_to(request, reverse("console", args=[workshop.pk]))
