"""The Jinja environment. `docs/pages.md` says what a game's templates may use."""

import hashlib
import secrets
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import jinja2
from django.conf import settings
from django.contrib.staticfiles import finders
from django.template import engines
from django.urls import reverse
from markupsafe import Markup

from classroom.questions.numbers import write_decimal
from classroom.rendering.fields import as_typed, form_id
from classroom.rendering.quick_jinja import QuickEnvironment
from classroom.rendering.speech import as_html, current_words, speaking
from games.registry import GAME_IDS, all_games, find_game
from reports.text import Who, say, say_n
from reports.words import Words


def environment(loader: jinja2.FileSystemLoader, **_: Any) -> jinja2.Environment:
    jinja = QuickEnvironment(loader.searchpath)
    jinja.globals.update(
        _=say,
        _n=say_n,
        who=Who,
        url=_url,
        statement_address=_statement_address,
        static=static,
        is_static=cache(finders.find),
        language=lambda: current_words().language,
        form_id=form_id,
        new_key=lambda: secrets.token_urlsafe(12),
        voiced=_voiced,
        all_games=all_games,
        game_words=lambda game_id: Words(current_words().language, game_id),
        game_title=_game_title,
    )
    jinja.filters.update(
        plain=lambda value: current_words()(value),
        number=lambda number: current_words().number(number),
        decimal=lambda number: write_decimal(number, current_words().language),
        shown=as_html,
        who=Who,
        tuple=tuple,
        typed=as_typed,
        decimal_mark=lambda typed: typed.replace(".", ",") if current_words().language == "fr" else typed,
        kind=lambda value: type(value).__name__,
    )
    return jinja


def rendered(name: str, values: dict[str, Any]) -> str:
    """As `Template.render`, for what is drawn at every move."""
    template = _template(name)
    context = template.new_context(values)
    try:
        return "".join(template.root_render_func(context))
    except Exception:
        template.environment.handle_exception()  # It points the traceback at the template's line.
    finally:
        # Its macros refer back to it, so all that it holds would wait for the collector.
        context.vars.clear()  # This stays only while it buys 10%: see docs/figures.md#tricks.


@cache
def _template(name: str) -> jinja2.Template:
    found: jinja2.Template = engines["jinja2"].env.get_template(name)  # type: ignore[attr-defined]
    return found


@cache
def static(name: str) -> str:
    path = finders.find(name)
    digest = hashlib.sha256(Path(path).read_bytes()).hexdigest()[:8] if isinstance(path, str) else ""
    return f"{settings.STATIC_URL}{name}?{digest}"


@lru_cache(maxsize=2048)
def _url(name: str, *arguments: str | int) -> str:
    return reverse(name, args=arguments)


@lru_cache(maxsize=512)
def _statement_address(unit: str, account: str) -> str:
    return "statement?" + urlencode({"unit": unit, "account": account})


def _game_title(game_id: str) -> str:
    """A lesson may name a game that is no longer installed."""
    return Words(current_words().language, game_id)(find_game(game_id).guide.title) if game_id in GAME_IDS else game_id


def _voiced(words: Words, caller: Callable[[], Markup]) -> Markup:
    """`{% call voiced(words) %}` speaks with one table's names, on a page that shows several."""
    with speaking(words):
        return caller()
