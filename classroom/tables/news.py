"""The last lines of a table's news."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

import msgspec
from django.db.models import Q
from msgspec import Struct

from classroom.models import StoredMove
from classroom.tables.authors import signed
from games.codec import read_events, read_move
from games.game import AnyGame
from games.history import Origin, Step
from games.moves import Correct, Seat, Undo
from reports.text import Text, say

NEWS_KEPT = 40
RECENT_STEPS = 200  # In most games, enough to fill the news.

_COLUMNS = ("number", "move", "events", "origin")
NewsRow = tuple[int, str, str, Origin]


class Line(Struct, frozen=True):
    number: int
    text: Text
    secret_to: tuple[Seat, ...] | None = None


def with_news(news: tuple[Line, ...], step: Step) -> tuple[Line, ...]:
    number, move = step.number, step.move
    if isinstance(move, Undo):
        news = tuple(line for line in news if line.number <= move.to)
        added = [Line(number, say("The game was taken back to an earlier move."))]
    elif isinstance(move, Correct):
        added = [Line(number, say("The teacher corrected a holding."))]
    else:
        added = [Line(number, text, event.secret_to()) for event, text in signed(step)]
    return (*news, *added)[-NEWS_KEPT:] if added else news


def recent_rows(last_numbers: Mapping[int, int]) -> dict[int, list[NewsRow]]:
    """By game, given the number of each one's last step."""
    wanted = Q(pk__in=())
    for match_id, last in last_numbers.items():
        wanted |= Q(match_id=match_id, number__range=(last - RECENT_STEPS, last))
    found = defaultdict(list)
    rows = StoredMove.objects.filter(wanted).order_by("number").values_list("match_id", *_COLUMNS)
    for row in rows:
        found[row[0]].append(row[1:])
    return found


def stored_news(game: AnyGame, match_id: int, recent: list[NewsRow]) -> tuple[Line, ...]:
    """The same lines as a process has that saw every move."""
    news = _after(game, recent)
    first = recent[0][0]
    if len(news) == NEWS_KEPT or first == 0:
        return news
    earlier = StoredMove.objects.filter(match_id=match_id, number__lt=first).order_by("number")
    return _after(game, [*earlier.values_list(*_COLUMNS), *recent])


def _after(game: AnyGame, rows: Iterable[NewsRow]) -> tuple[Line, ...]:
    news: tuple[Line, ...] = ()
    for number, move, events, origin in rows:
        played = read_move(game, msgspec.json.decode(move)) if number else None
        news = with_news(news, Step(number, played, None, (), read_events(game, msgspec.json.decode(events)), origin))
    return news
