"""What the whole class sees. It gets each table's public view, and nothing else."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from classroom.live.frames import Frame, draw
from classroom.live.page import live_page, room_screen
from classroom.models import Workshop
from classroom.tables.clock import Clock
from classroom.tables.names import table_words
from classroom.web.addresses import qr_code, student_sites
from classroom.web.visitors import for_its_teacher, language_of
from classroom.workshops.room import Room
from games.game import Stage, Summary
from games.text import Text
from games.words import Words

NEWS_SHOWN = 5


@dataclass(frozen=True)
class _Shown:
    number: int
    words: Words
    view: Any
    stage: Stage
    clock: Clock
    summary: Summary
    news: tuple[Text, ...]


@require_safe
@for_its_teacher
def projector(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    language, site = language_of(request), student_sites(request)[0]
    qr = qr_code(f"{site}/j/{workshop.code}")

    def draw_projector(room: Room) -> Frame:
        tables = [
            _Shown(
                number=table.number,
                words=table_words(table, language, hidden=room.workshop.hide_names),
                view=room.game.view(table.play.position, None),
                stage=table.play.stage,
                clock=table.clock,
                summary=room.game.summary(table.play.position),
                news=table.play.news_for(None, NEWS_SHOWN),
            )
            for table in room.tables
            if table.play
        ]
        words = Words(language, room.game.id)
        return draw("classroom/projector_live.html", words, room=room, tables=tables, site=site, qr=qr)

    return live_page(request, room_screen(workshop.pk, draw_projector), "classroom/projector.html", workshop=workshop)
