"""Reads the form that opens a workshop, from what its game's guide declares."""

from collections.abc import Mapping
from typing import Any

from django.http import QueryDict

from classroom.models import MAX_TITLE_LENGTH, Holder, Mode
from classroom.web.fields import as_typed, read_number
from classroom.workshops.opening import timers_of
from classroom.workshops.students import tidy
from games.choices import Between, OneOf
from games.game import AnyGame
from games.moves import Refusal
from games.text import say
from games.words import Words

MAX_TIMER_SECONDS = 7200


def read_workshop_form(game: AnyGame, form: QueryDict, language: str) -> dict[str, Any]:
    """The fields of a `Workshop`. Whatever the form leaves out comes from its preset."""
    guide = game.guide
    preset = next((preset for preset in guide.presets if preset.key == form.get("preset")), guide.presets[0])
    options = dict(preset.options)
    for setting in guide.settings:
        if typed := form.get(f"option-{setting.key}", "").strip():
            options[setting.key] = read_answer(setting.question, typed)
    size = Between(say("Players at a table"), game.players[0], game.players[-1])
    modes = [mode for mode in Mode.values if mode != Mode.PAPER or game.paper_options is not None]
    return {
        "title": tidy(form.get("title", ""))[:MAX_TITLE_LENGTH] or Words(language, game.id)(guide.title),
        "options": options,
        "timers": read_timers(game, form, timers_of(game, preset)),
        "table_size": read_answer(size, form.get("table_size", str(preset.table_size))),
        "role_holder": _among(form.get("role_holder"), Holder.values),
        "mode": _among(form.get("mode"), modes),
        "auto_advance": form.get("auto_advance") != "no",
        "same_deal": form.get("same_deal") != "no",
    }


def read_timers(game: AnyGame, form: QueryDict, before: Mapping[str, int]) -> dict[str, int]:
    return {
        timer.key: read_answer(
            Between(timer.label, 0, MAX_TIMER_SECONDS),
            form.get(f"timer-{timer.key}", str(before.get(timer.key, 0))).strip() or "0",
        )
        for timer in game.guide.timers
    }


def read_answer(question: Between | OneOf, typed: str) -> Any:
    if isinstance(question, OneOf):
        for value, _ in question.options:
            if as_typed(value) == typed:
                return value
        raise Refusal("%(label)s: choose one of the answers in the list.", label=question.label)
    if not question.allows(number := read_number(typed)):
        raise Refusal(
            "%(label)s: type a number from %(low)s to %(high)s.",
            label=question.label,
            low=question.low,
            high=question.high,
        )
    return number


def _among(typed: str | None, values: list[str]) -> str:
    return typed if typed in values else values[0]
