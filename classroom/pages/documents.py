"""PDFs and exports. The reports are imported on demand: a lesson that prints nothing never pays for them."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from classroom.models import Workshop
from classroom.tables.past import history_of
from classroom.web.answers import download
from classroom.web.visitors import for_its_teacher, language_of
from classroom.workshops.room import read_room
from games.moves import Refusal


@require_safe
@for_its_teacher
def document(request: HttpRequest, workshop: Workshop, name: str) -> HttpResponse:
    from reports import printing
    from reports.interface import Lesson

    writers = {"debrief.pdf": printing.debrief_pdf, "sheets.pdf": printing.sheets_pdf}
    if name not in writers:
        raise Http404
    language = language_of(request)
    tables = tuple(history_of(table, language) for table in read_room(workshop.pk).tables if table.play)
    if not tables:
        raise Refusal("The game has not started yet.")
    return download(
        writers[name](Lesson(workshop.title, workshop.created.date(), tables), language), name, "application/pdf"
    )
