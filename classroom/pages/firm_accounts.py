"""A firm's own accounts, for its students and their teacher, and the exercise of recording its operations."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from classroom.lessons.bookkeeping import is_being_recorded
from classroom.pages.seat import acting_as
from classroom.tables.history import history_of
from classroom.tables.loading import current
from classroom.tables.snapshot import Snapshot
from classroom.tasks.jobs import fetch_document
from classroom.web.answers import download, render_in
from classroom.web.journal_form import read_lines
from classroom.web.posted import form_page, number_in
from classroom.web.visitors import language_of
from games.bookkeeping.books import books_of
from games.bookkeeping.exercise import correction, set_operations
from games.bookkeeping.method import bookkeeping_of
from games.moves import Refusal, Seat


@require_safe
def statements(request: HttpRequest, table_id: int, seat: Seat) -> HttpResponse:
    firm = _firm(request, current(table_id), seat)
    return render_in(firm["speech"], request, "classroom/firm_accounts.html", firm)


@require_safe
def pdf(request: HttpRequest, table_id: int, seat: Seat) -> HttpResponse:
    """The teacher may ask for all of the table's firms at once."""
    firm = _firm(request, current(table_id), seat)
    seats = firm["firms"] if firm["teacher"] and "all" in request.GET else [firm["seat"]]
    content = fetch_document("firm_accounts", language_of(request), table_id, seats, firm["chart"])
    return download(content, "accounts.pdf", "application/pdf")


@form_page
def practice(request: HttpRequest, table_id: int, seat: Seat) -> HttpResponse:
    """Nothing is stored: in a lesson, `lessons.bookkeeping` does that."""
    firm = _firm(request, current(table_id), seat)
    operations, number = set_operations(firm["books"]), number_in(request.GET, "operation")
    firm |= {"operations": operations, "number": number, "corrected": None}
    if request.method == "POST" and number < len(operations):
        if request.POST.get("entry") != str(operations[number].number):
            raise Refusal("The game has moved on since your page showed this. Have a look, then try again.")
        firm["corrected"] = correction(operations[number], read_lines(request.POST, firm["books"].chart))
    return render_in(firm["speech"], request, "classroom/record_practice.html", firm)


def _firm(request: HttpRequest, table: Snapshot, seat: Seat) -> dict[str, Any]:
    teacher, method = acting_as(request, table, seat) == "teacher", bookkeeping_of(table.game)
    if not teacher and is_being_recorded(table.workshop_id):
        raise Refusal("Your class is recording these operations. The accounts open again afterwards.")
    history, chart = history_of(table, language_of(request)), request.GET.get("chart", "plain")
    firms = method.firms(history)
    if teacher and firms and seat not in firms:
        seat = firms[0]
    books = books_of(history, seat, chart)
    words = history.words(language_of(request))
    return {
        "table": table,
        "seat": seat,
        "teacher": teacher,
        "firms": firms,
        "chart": chart,
        "books": books,
        "speech": words,
    }
