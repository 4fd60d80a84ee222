"""The form that opens a workshop or changes its settings, from what its game's guide declares."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, QueryDict

from classroom.models import MAX_TITLE_LENGTH, Holder, Mode, Workshop
from classroom.web.fields import as_typed, read_number
from classroom.web.visitors import language_of
from classroom.workshops.opening import timers_of
from classroom.workshops.students import tidy
from games.choices import Between, OneOf
from games.codec import plain, read_options
from games.game import AnyGame
from games.guide import Preset
from games.limits import MAX_CARD_DATA_BYTES
from games.moves import Refusal
from games.registry import find_game
from games.text import say, verbatim
from games.words import Words

MAX_TIMER_SECONDS = 7200


@dataclass(frozen=True)
class Settings:
    """What the form shows, and what stands for a field that it leaves out."""

    game: AnyGame
    chosen: Mapping[str, Any]  # The options that are not left to the game.
    timers: Mapping[str, int]
    table_size: int
    title: str = ""
    role_holder: str = Holder.PEOPLE.value
    mode: str = Mode.DEVICES.value
    auto_advance: bool = True
    same_deal: bool = True

    @classmethod
    def of_preset(cls, game: AnyGame, preset: Preset) -> "Settings":
        return cls(game, preset.options, timers_of(game, preset), preset.table_size)

    @classmethod
    def of_workshop(cls, workshop: Workshop) -> "Settings":
        same = ("timers", "table_size", "title", "role_holder", "mode", "auto_advance", "same_deal")
        return cls(find_game(workshop.game), workshop.options, **{name: getattr(workshop, name) for name in same})

    @property
    def options(self) -> Any:
        return read_options(self.game, plain(dict(self.chosen)))

    @property
    def minutes(self) -> int:
        return self.game.guide.minutes(self.options, self.table_size, self.timers)

    @property
    def modes(self) -> list[str]:
        return [mode for mode in Mode.values if mode != Mode.PAPER or self.game.paper_options is not None]


@contextmanager
def in_its_words(request: HttpRequest, game_id: str) -> Iterator[None]:
    """Translates a refusal with the game's own catalogue, which the middleware does not have."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(verbatim(Words(language_of(request), game_id)(refusal.text))) from None


def read_workshop_form(before: Settings, request: HttpRequest) -> dict[str, Any]:
    """The fields of a `Workshop`."""
    game, form = before.game, request.POST
    size = Between(say("Players at a table"), game.players[0], game.players[-1])
    title = tidy(form.get("title", before.title)[: 10 * MAX_TITLE_LENGTH])[:MAX_TITLE_LENGTH]
    return {
        "title": title or Words(language_of(request), game.id)(game.guide.title),
        "options": _read_options(before, request),
        "timers": read_timers(game, form, before.timers),
        "table_size": read_answer(size, form.get("table_size", str(before.table_size))),
        "role_holder": form["role_holder"] if form.get("role_holder") in Holder.values else before.role_holder,
        "mode": form["mode"] if form.get("mode") in before.modes else before.mode,
        "auto_advance": form.get("auto_advance", as_typed(before.auto_advance)) != "no",
        "same_deal": form.get("same_deal", as_typed(before.same_deal)) != "no",
    }


def _read_options(before: Settings, request: HttpRequest) -> Any:
    game, options = before.game, dict(before.chosen)
    for setting in game.guide.settings:
        if (typed := request.POST.get(f"option-{setting.key}")) is None:
            continue
        if typed.strip():
            options[setting.key] = read_answer(setting.question, typed.strip())
        else:
            options.pop(setting.key, None)
    if "forget_cards" in request.POST:
        options.pop("data", None)
    if game.card_data and (file := request.FILES.get("cards")):
        if (file.size or 0) > MAX_CARD_DATA_BYTES:
            raise Refusal("The card file is over the limit of %(most)s kB.", most=MAX_CARD_DATA_BYTES // 1024)
        options["data"] = game.card_data.read(file.read())
    read_options(game, plain(options))
    return plain(options)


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
