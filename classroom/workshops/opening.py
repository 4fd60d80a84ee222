"""Opens a workshop, new or as a copy."""

from typing import Any

from django.contrib.auth.models import User

from classroom.database import writing
from classroom.models import Workshop, new_code
from classroom.workshops.students import add_student
from games.codec import plain, read_options
from games.game import AnyGame
from games.guide import Preset
from games.registry import find_game

JOIN_CODE_LENGTH = 5
_SETTINGS = (
    "title",
    "options",
    "timers",
    "table_size",
    "role_holder",
    "mode",
    "same_deal",
    "auto_advance",
    "hide_names",
    "keep_months",
    "address",
)


def find_preset(game: AnyGame, key: str | None) -> Preset:
    return next((preset for preset in game.guide.presets if preset.key == key), game.guide.presets[0])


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


def settings_of(workshop: Workshop) -> dict[str, Any]:
    return {name: getattr(workshop, name) for name in _SETTINGS}


def copy_workshop(original: Workshop, owner: User, *, names: bool = False) -> Workshop:
    """The same settings with a new code and a new deal."""
    with writing():
        copy = open_workshop(owner, find_game(original.game), **settings_of(original))
        if names:
            for student in original.students.filter(removed=False):
                add_student(copy, student.name)
    return copy
