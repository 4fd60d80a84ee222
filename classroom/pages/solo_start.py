"""Starting a game for one from the front page, and finding it again."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from classroom.pages.documents import sample_of_cards
from classroom.tables.loading import snapshots
from classroom.web.answers import go_to, render_in
from classroom.web.posted import form_page
from classroom.web.visitors import device_of, words_of
from classroom.web.workshop_form import Settings, in_its_words, read_workshop_form
from classroom.workshops.idleness import IDLE_DAYS
from classroom.workshops.solo import class_options, solo_players, start_solo
from classroom.workshops.students import read_name
from games.game import AnyGame
from games.labels import seat_title
from games.moves import Seat
from games.registry import GAME_IDS, find_game

GAMES_SHOWN = 10


def _solo_game(game_id: str) -> AnyGame:
    if game_id not in GAME_IDS or not (game := find_game(game_id)).solo:
        raise Http404
    return game


@form_page
def start(request: HttpRequest, game_id: str) -> HttpResponse:
    game, device = _solo_game(game_id), device_of(request)
    words, hidden = words_of(request, game.id), class_options(game)
    presets = [preset for preset in game.guide.presets if not hidden & set(preset.options)]
    preset = next((preset for preset in presets if preset.key == request.GET.get("preset")), presets[0])
    settings = Settings.of_preset(game, preset)
    if request.method == "POST":
        with in_its_words(request, game.id):
            name = read_name(request.POST.get("name", "").strip() or words(seat_title(game, Seat("p1"))))
            fields = {**read_workshop_form(settings, request), "title": words(preset.title)}
            return go_to(request, "student", start_solo(game, name, device, **fields).pk)
    players = {p.seat.table: p for p in solo_players(device, game)[:GAMES_SHOWN] if p.seat}
    tables = {table.id: table for table in snapshots({table.pk: table.version for table in players})}
    values = {
        "game": game,
        "presets": presets,
        "preset": preset,
        "settings": [setting for setting in game.guide.settings if setting.key not in hidden],
        "options": settings.options,
        "earlier": [(player, tables[table.pk]) for table, player in players.items() if table.pk in tables],
        "idle_days": IDLE_DAYS,
    }
    return render_in(words, request, "classroom/solo.html", values)


@require_safe
def card_sample(request: HttpRequest, game_id: str) -> HttpResponse:
    return sample_of_cards(request, _solo_game(game_id))
