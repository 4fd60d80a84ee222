"""The teacher arranges the tables."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from classroom.database import update
from classroom.models import Holder, Workshop
from classroom.tables.loading import current
from classroom.tables.names import table_words
from classroom.web.answers import done, done_in_panel, render_in
from classroom.web.posted import posted_number
from classroom.web.teaching import changes_its_workshop, for_its_teacher
from classroom.web.visitors import language_of
from classroom.workshops import seating
from classroom.workshops.table_modes import modes_of, set_way
from games.moves import Refusal


@changes_its_workshop
def seat_class(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    seating.seat_class(workshop, everyone="everyone" in request.POST)
    return done()


@changes_its_workshop
def add_table(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    if workshop.tables.filter(match__practice=False).exists():
        raise Refusal("The game has started. Move students one by one instead.")
    seating.add_table(workshop, workshop.table_size)
    return done()


@require_safe
@for_its_teacher
def table_details(request: HttpRequest, workshop: Workshop, number: int) -> HttpResponse:
    table = current(workshop.tables.get(number=number).pk)
    page = {"workshop": workshop, "table": table, "modes": modes_of(table.game)}
    return render_in(table_words(table, language_of(request)), request, "classroom/table_panel.html", page)


@changes_its_workshop
def set_table(request: HttpRequest, workshop: Workshop, number: int) -> HttpResponse:
    table = workshop.tables.get(number=number)
    mode = request.POST.get("mode", table.mode)
    set_way(table, mode, request.POST.get("policy", table.policy))
    if "players" in request.POST:
        seating.resize_table(table, posted_number(request, "players"))
    if "everywhere" in request.POST:
        update(workshop, mode=mode)
        for other in workshop.tables.all():
            set_way(other, mode, other.policy)
    return done_in_panel()


@changes_its_workshop
def remove_table(request: HttpRequest, workshop: Workshop, number: int) -> HttpResponse:
    seating.remove_table(workshop.tables.get(number=number))
    return done_in_panel()


@changes_its_workshop
def give_seat(request: HttpRequest, workshop: Workshop, number: int, seat: str) -> HttpResponse:
    if (holder := request.POST.get("holder", "")) not in Holder.values:
        raise Refusal("Choose who plays this seat.")
    seating.give_seat(workshop.tables.get(number=number).seats.get(name=seat), Holder(holder))
    return done_in_panel()
