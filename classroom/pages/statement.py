"""A seat's statement: every figure on the sheet opens to its entries."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from classroom.models import StoredMove
from classroom.pages.seat import acting_as
from classroom.tables.authors import STAND_INS, as_then, former_at
from classroom.tables.history import history_of
from classroom.tables.loading import current
from classroom.tables.names import table_words
from classroom.tables.snapshot import Snapshot
from classroom.web.answers import render_in
from classroom.web.visitors import language_of
from games.accounts import period_label
from games.bookkeeping.method import find_bookkeeping
from games.codec import read_move
from games.documents.books import staged
from games.labels import account_label, figure_label, reason_label
from games.moves import Correct, Seat
from ledger import statements
from reports.text import Text, Value, Who, say, verbatim

Place = tuple[str, str]  # An account and a unit.


@dataclass(frozen=True)
class _Line:
    when: Value
    reason: Value
    note: str
    author: Text | None
    other: Value
    gained: bool
    amount: Value
    balance: Value


@require_safe
def statement(request: HttpRequest, table_id: int, seat: Seat) -> HttpResponse:
    table, language = current(table_id), language_of(request)
    acting_as(request, table, seat)
    game, position = table.game, table.started().position
    lines = _lines(table, seat)
    # One figure may add up several units, as a debt does.
    account, units = request.GET.get("account") or seat, request.GET.get("unit", "").split()
    asked = [(account, unit) for unit in game.units if unit in units and game.owns(seat, account)]
    order = list(game.units)
    places = asked or sorted(
        lines, key=lambda place: (place[0] != seat, len(place[0]), place[0], order.index(place[1]))
    )
    accounts = [
        {
            "account": account_label(game, position.seats, account),
            "unit": game.units[unit].label,
            "balance": figure_label(game, unit, position.holdings[account, unit]),
            "emptied": not asked and not position.holdings[account, unit],
            "lines": lines[account, unit][::-1],
        }
        for account, unit in places
        if (account, unit) in lines or account == seat
    ]
    method = find_bookkeeping(game)
    values = {"accounts": accounts, "narrowed": bool(asked), "is_firm": method and method.is_firm(position, seat)}
    return render_in(table_words(table, language), request, "classroom/statement.html", values)


def _lines(table: Snapshot, seat: Seat) -> defaultdict[Place, list[_Line]]:
    game, play = table.game, table.started()
    owned = {name for name in statements.accounts_of(play.match_id) if game.owns(seat, name)}
    # A move may have landed since the table was read, and the lines must add up to the table's balances.
    lines = [line for line in statements.statement(play.match_id, owned) if line.move <= play.number]
    dates = _dates(table, lines)
    notes, authors = _remarks(table, seat, lines)
    found = defaultdict(list)
    for line in lines:
        shown = _Line(
            when=dates[line.move],
            reason=reason_label(game, line.reason, line.reverses),
            note=notes.get(line.move, ""),
            author=authors.get(line.move),
            other=as_then(verbatim(account_label(game, play.position.seats, line.other)), line.move, play.formers),
            gained=line.change > 0,
            amount=figure_label(game, line.unit, abs(line.change)),
            balance=figure_label(game, line.unit, line.balance),
        )
        found[line.account, line.unit].append(shown)
    return found


def _dates(table: Snapshot, lines: Sequence[statements.Line]) -> dict[int, Value]:
    """The stage in which each move was played. Only books that were stored without it need the game's history."""
    if all(line.period for line in lines):
        return {line.move: period_label(line.period) for line in lines}
    dates: dict[int, Value] = {step.number: stage for step, stage in staged(history_of(table, "en"))}
    return dates | {0: dates.get(1, table.started().stage.label)}  # The set-up counts in the first stage.


def _remarks(table: Snapshot, seat: Seat, lines: Sequence[statements.Line]) -> tuple[dict[int, str], dict[int, Text]]:
    """By move: the reason that the teacher gave for a correction, and who played in place of today's occupant."""
    play, notes, authors = table.started(), {}, {}
    rows = StoredMove.objects.filter(match_id=play.match_id, number__in={line.move for line in lines if line.move})
    for number, stored, origin in rows.values_list("number", "move", "origin"):
        move, former = read_move(table.game, msgspec.json.decode(stored)), former_at(play.formers, seat, number)
        if isinstance(move, Correct):
            notes[number] = move.note
        elif move.by == seat and origin in STAND_INS:
            authors[number] = STAND_INS[origin]
        elif move.by == seat and former and former.names != table.occupants[seat].names:
            authors[number] = say("played by %(name)s", name=Who(former.key))
    return notes, authors
