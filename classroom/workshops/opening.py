"""Opens a workshop."""

from typing import Any

from django.contrib.auth.models import User

from classroom.database import writing
from classroom.models import Workshop, new_code
from games.codec import plain, read_options
from games.game import AnyGame
from games.guide import Preset

JOIN_CODE_LENGTH = 5


def timers_of(game: AnyGame, preset: Preset) -> dict[str, int]:
    return {timer.key: preset.timers.get(timer.key, timer.seconds) for timer in game.guide.timers}


def open_workshop(owner: User, game: AnyGame, **fields: Any) -> Workshop:
    """`fields` are those of `Workshop`; the game's first preset fills in the rest."""
    preset = game.guide.presets[0]
    fields = {
        "title": "",
        "options": dict(preset.options),
        "timers": timers_of(game, preset),
        "table_size": preset.table_size,
        **fields,
    }
    fields["options"] = plain(fields["options"])
    read_options(game, fields["options"])
    with writing():
        while Workshop.objects.filter(code=(code := new_code(JOIN_CODE_LENGTH))).exists():
            pass
        return Workshop.objects.create(owner=owner, game=game.id, code=code, **fields)
