"""A table's journal, trial balance and financial statements, for a teacher of accounting."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from classroom.models import Workshop
from classroom.web.teaching import for_its_teacher
from classroom.web.visitors import language_of
from classroom.workshops.played import find_played
from games.accounts import holding_label
from games.documents.books import balance_rows, journal_rows
from games.history import History
from games.labels import account_label, reason_label
from ledger import statements
from ledger.core import ISSUER_MARK

LINES_A_PAGE = 100


@require_safe
@for_its_teacher
def books(request: HttpRequest, workshop: Workshop, match_id: int) -> HttpResponse:
    language = language_of(request)
    history = find_played(workshop.pk, match_id).history(language)
    balances = balance_rows(history, language)
    units = {row.unit: row.unit for row in balances}
    # Debits and credits only add up within one unit, so the page shows one at a time.
    unit = request.GET["unit"] if request.GET.get("unit") in units else next(iter(units), "")
    account = request.GET.get("account", "")
    lines = [
        row
        for row in journal_rows(history, language)
        if row.unit == unit and (not account or account in (row.debit, row.credit))
    ]
    values = {
        "workshop": workshop,
        "title": history.title,
        "units": units,
        "unit": unit,
        "account": account,
        "balances": [row for row in balances if row.unit == unit],
        "page": Paginator(lines, LINES_A_PAGE).get_page(request.GET.get("page")),
        **_statements(history, match_id, unit, request.GET.get("owner", ""), language),
    }
    return render(request, "classroom/books.html", values)


def _statements(history: History, book_id: int, unit_label: str, owner: str, language: str) -> dict[str, Any]:
    game, seats, words = history.game, history.seats, history.words(language)
    unit = next((name for name, unit in game.units.items() if words(unit.label) == unit_label), "")
    # An owner goes by the label of its seat, or else of the account that bears its name.
    accounts = statements.accounts_of(book_id).values()
    named = [account for account in accounts if account.name.removeprefix(ISSUER_MARK) == account.owner]
    own_accounts = {seat: str(seat) for seat in seats} | {account.owner: account.name for account in named}
    owners = {owner: words(account_label(game, seats, name)) for owner, name in own_accounts.items()}
    if owner not in owners:
        owner = seats[len(seats) - history.players]
    sheet, income = statements.balance_sheet(book_id, owner, unit), statements.income_statement(book_id, owner, unit)

    def labelled(items: list[statements.Item]) -> list[tuple[str, int]]:
        return [(words(holding_label(game, seats, item.account, item.held)), item.amount) for item in items]

    gains = [(words(account_label(game, seats, name)), amount) for name, amount in income.by_account.items()]
    gains += [(words(reason_label(game, reason)), amount) for reason, amount in income.by_reason.items()]
    gains.sort(key=lambda gain: -abs(gain[1]))
    return {
        "owners": owners,
        "owner": owner,
        "assets": labelled(sheet.assets),
        "liabilities": labelled(sheet.liabilities),
        "net_worth": sheet.net_worth,
        "gains": [(label, amount) for label, amount in gains if amount > 0],
        "losses": [(label, -amount) for label, amount in gains if amount < 0],
        "profit": income.profit,
    }
