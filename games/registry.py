"""The games on offer. Each is the `GAME` of `games.ID`, with pages in `templates/ID/` and `reports.ID`."""

from importlib import import_module

from games.game import AnyGame
from games.moves import Refusal

GAME_IDS = [
    "carbon",
    "planets",
    "riches",
    "chicago",
]


def find_game(game_id: str) -> AnyGame:
    if game_id not in GAME_IDS:
        raise Refusal(
            "There is no game called “%(name)s”. The games are %(games)s.", name=game_id, games=tuple(GAME_IDS)
        )
    game: AnyGame = import_module(f"games.{game_id}").GAME
    return game


def all_games() -> list[AnyGame]:
    return [find_game(game_id) for game_id in GAME_IDS]
