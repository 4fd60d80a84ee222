"""After the game: the Debrief tab and its simulations."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from classroom.live.frames import Frame, draw
from classroom.live.page import live_page, room_screen
from classroom.models import Workshop
from classroom.tasks.jobs import dispatch_what_if
from classroom.web.answers import done
from classroom.web.teaching import for_its_teacher
from classroom.web.visitors import words_of
from classroom.workshops import what_ifs
from classroom.workshops.played import games_played
from classroom.workshops.room import Room, read_room
from games.bookkeeping.method import find_bookkeeping
from games.whatif import RUNS


@require_safe
@for_its_teacher
def debrief(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    words = words_of(request, workshop.game)

    def draw_debrief(room: Room) -> Frame:
        played = games_played(room)
        simulations = what_ifs.simulations(room, played)
        values = {"room": room, "played": played, "simulations": simulations, "runs": RUNS}
        return draw("classroom/debrief_live.html", words, **values, keeps_accounts=bool(find_bookkeeping(room.game)))

    return live_page(request, room_screen(workshop.pk, draw_debrief), "classroom/debrief.html", workshop=workshop)


@require_POST
@for_its_teacher
def ask_what_if(request: HttpRequest, workshop: Workshop, policy: str) -> HttpResponse:
    what_ifs.ask(read_room(workshop.pk), policy)
    dispatch_what_if(workshop.pk, policy)
    return done()
