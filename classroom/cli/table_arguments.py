"""The arguments that describe a table: its game, its options and its players."""

import json
from argparse import ArgumentParser, Namespace
from typing import Any

from classroom.cli.console import _
from classroom.cli.parser import whole_number
from games.codec import read_options
from games.engine import begin
from games.game import AnyGame
from games.moves import Refusal
from games.registry import GAME_IDS, find_game


def add_table_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help=", ".join(GAME_IDS))
    add("--players", metavar="N", type=whole_number(0, 1000), help=_("players at the table, roles aside"))
    add("--option", metavar="KEY=VALUE", action="append", default=[], help=_("a game option, as JSON or plain text"))


def read_table_arguments(arguments: Namespace) -> tuple[AnyGame, Any, int]:
    game = find_game(arguments.game)
    options = read_options(game, dict(map(_option, arguments.option)))
    players = game.guide.presets[0].table_size if arguments.players is None else arguments.players
    begin(game, options, players)  # Refuses a table that the rules do not allow.
    return game, options, players


def _option(given: str) -> tuple[str, Any]:
    key, equals, value = given.partition("=")
    if not equals:
        raise Refusal("Write an option as KEY=VALUE, not “%(given)s”.", given=given)
    try:
        return key.strip(), json.loads(value)
    except (ValueError, RecursionError):
        return key.strip(), value.strip()
