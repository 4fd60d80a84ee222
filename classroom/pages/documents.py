"""PDFs, exports and game records to download."""

from collections.abc import Sequence

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from classroom.models import Pupil, SchoolClass, Student, Workshop
from classroom.tasks.jobs import fetch_document
from classroom.web.addresses import invitations, student_sites
from classroom.web.answers import download
from classroom.web.codes import proven_address
from classroom.web.teaching import for_its_teacher, for_teachers
from classroom.web.visitors import language_of, words_of
from classroom.workshops.played import find_played, games_played
from classroom.workshops.room import read_room
from classroom.workshops.students import spaced
from games.game import AnyGame
from games.moves import Refusal
from games.registry import find_game
from reports.text import say
from reports.words import Words

_PDF = "application/pdf"
_BEFORE = {"lesson-plan.pdf": _PDF, "kit.pdf": _PDF, "extras.pdf": _PDF}
_AFTER = {
    "debrief.pdf": _PDF,
    "slides.pdf": _PDF,
    "handout.pdf": _PDF,
    "answers.pdf": _PDF,
    "sheets.pdf": _PDF,
    "students.pdf": _PDF,
    "workshop.xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "ledger.csv": "text/csv; charset=utf-16",
    "ledger.beancount": "text/plain; charset=utf-8",
}


@require_safe
@for_its_teacher
def document(request: HttpRequest, workshop: Workshop, name: str) -> HttpResponse:
    if (content_type := (_BEFORE | _AFTER).get(name)) is None:
        raise Http404
    if name in _AFTER and not games_played(read_room(workshop.pk)):
        raise Refusal("The game has not started yet.")
    return download(fetch_document("workshop_file", language_of(request), workshop.pk, name), name, content_type)


@require_safe
@for_its_teacher
def record(request: HttpRequest, workshop: Workshop, match_id: int) -> HttpResponse:
    language, game = language_of(request), find_played(workshop.pk, match_id)
    filename = f"{workshop.title} - {Words(language)(game.title)}.json".replace("/", "-").replace("\\", "-")
    return download(fetch_document("record", language, workshop.pk, match_id), filename, "application/json")


@require_safe
@for_teachers
def card_sample(request: HttpRequest, game_id: str) -> HttpResponse:
    return sample_of_cards(request, find_game(game_id))


def sample_of_cards(request: HttpRequest, game: AnyGame) -> HttpResponse:
    if (cards := game.card_data) is None:
        raise Http404
    return download(cards.sample(language_of(request)), cards.filename, "application/octet-stream")


def code_slips(
    request: HttpRequest, place: Workshop | SchoolClass, title: str, people: Sequence[tuple[int, Student | Pupil]]
) -> HttpResponse:
    """Personal codes to cut out. Each person comes with the number of their table, or 0."""
    if not people:
        raise Refusal("There are no students yet. Add a class list, or let them join first.")
    words, way_in = words_of(request), invitations(student_sites(request), place)[0]
    cut_out = [
        {
            "name": person.name,
            "code": spaced(person.code),
            "address": words(say("%(address)s, or the address on the board", address=way_in.address)),
            "link": way_in.site + proven_address(person),
            "place": words(say("Table %(number)s", number=number)) if number else "",
        }
        for number, person in people
    ]
    return download(
        fetch_document("slips", words.language, title, cut_out), f"{words(say('Personal codes'))}.pdf", _PDF
    )
