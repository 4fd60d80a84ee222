"""The form that opens a workshop or changes its settings, from what its game's guide declares."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.http import HttpRequest, QueryDict

from classroom.models import MAX_TITLE_LENGTH, Holder, Mode, Workshop
from classroom.web.forms import AnswerField, checked, fault
from classroom.web.visitors import words_of
from classroom.workshops.opening import timers_of
from classroom.workshops.students import tidy
from classroom.workshops.table_modes import modes_of, sharing_a_device
from games.choices import Between
from games.codec import plain, read_options
from games.game import AnyGame
from games.guide import Preset
from games.limits import MAX_CARD_DATA_BYTES
from games.moves import Refusal
from games.registry import find_game
from reports.text import Text, say, verbatim

MAX_TIMER_SECONDS = 7200
_FIELDS = ("timers", "table_size", "title", "role_holder", "mode", "auto_advance", "same_deal")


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
        return cls(find_game(workshop.game), workshop.options, **{name: getattr(workshop, name) for name in _FIELDS})

    def typed(self, form: QueryDict) -> "Settings":
        """These settings, with what the form says in their place."""
        typed = checked(SettingsForm(self, form))
        chosen = {key: value for key, value in self.chosen.items() if key != "data" or "forget_cards" not in form}
        for setting in self.game.guide.settings:
            if typed.get(f"option-{setting.key}") is not None:
                chosen[setting.key] = typed[f"option-{setting.key}"]
            elif f"option-{setting.key}" in typed:  # Left blank, it is left to the game.
                chosen.pop(setting.key, None)
        changed = {name: typed[name] for name in _FIELDS if name in typed}
        return replace(self, **changed, chosen=chosen, timers=read_timers(self.game, form, self.timers))

    @property
    def options(self) -> Any:
        return read_options(self.game, plain(dict(self.chosen)))

    @property
    def minutes(self) -> int:
        sharing = sharing_a_device(self.game, self.mode, self.table_size, self.role_holder)
        return self.game.guide.playing_minutes(self.options, self.table_size, self.timers, sharing=sharing)

    @property
    def modes(self) -> dict[str, Text]:
        return modes_of(self.game)


class SettingsForm(forms.Form):
    """It has only the fields that were sent: the others keep the value that they had."""

    def __init__(self, before: Settings, sent: QueryDict) -> None:
        super().__init__(sent)
        game = before.game
        size = Between(say("Players at a table"), game.players[0], game.players[-1])
        fields = {
            "title": forms.Field(required=False),
            **{f"option-{setting.key}": AnswerField(setting.question) for setting in game.guide.settings},
            "table_size": AnswerField(size, required=True),
            "role_holder": _one_of(Holder.values, before.role_holder),
            "mode": _one_of(before.modes, before.mode),
            "auto_advance": _yes_or_no(),
            "same_deal": _yes_or_no(),
        }
        self.fields = {name: field for name, field in fields.items() if name in sent}

    def clean_title(self) -> str:
        typed = self.cleaned_data["title"]
        if len(typed) > 10 * MAX_TITLE_LENGTH or len(tidy(typed)) > MAX_TITLE_LENGTH:
            raise fault(say("A title can have %(most)s characters at most.", most=MAX_TITLE_LENGTH))
        return tidy(typed)


@contextmanager
def in_its_words(request: HttpRequest, game_id: str) -> Iterator[None]:
    """Translates a refusal with the game's own catalogue, which the middleware does not have."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(verbatim(words_of(request, game_id)(refusal.text))) from None


def read_workshop_form(before: Settings, request: HttpRequest) -> dict[str, Any]:
    """The fields of a `Workshop`."""
    game, settings = before.game, before.typed(request.POST)
    options = dict(settings.chosen)
    if game.card_data and (file := request.FILES.get("cards")):
        if (file.size or 0) > MAX_CARD_DATA_BYTES:
            raise Refusal("The card file is over the limit of %(most)s kB.", most=MAX_CARD_DATA_BYTES // 1024)
        options["data"] = game.card_data.read(file.read())
    read_options(game, plain(options))
    return {
        **{name: getattr(settings, name) for name in _FIELDS},
        "title": settings.title or words_of(request, game.id)(game.guide.title),
        "options": plain(options),
    }


def read_timers(game: AnyGame, sent: QueryDict, before: Mapping[str, int]) -> dict[str, int]:
    form = forms.Form({f"timer-{key}": str(seconds) for key, seconds in before.items()} | sent.dict())
    for timer in game.guide.timers:
        form.fields[f"timer-{timer.key}"] = AnswerField(Between(timer.label, 0, MAX_TIMER_SECONDS), blank=0)
    return {name.removeprefix("timer-"): seconds for name, seconds in checked(form).items()}


def _one_of(values: Iterable[str], blank: str) -> forms.Field:
    return forms.TypedChoiceField(choices=[(value, value) for value in values], required=False, empty_value=blank)


def _yes_or_no() -> forms.Field:
    return forms.TypedChoiceField(choices=[("yes", "yes"), ("no", "no")], coerce=lambda typed: typed == "yes")
