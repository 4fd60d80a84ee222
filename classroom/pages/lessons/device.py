"""A pupil's own page, which follows whatever the class is doing."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from classroom.lessons import answers, devices, games
from classroom.lessons.attendance import attend
from classroom.lessons.moment import ClassMoment, changing_class, current_step
from classroom.live.frames import Frame, draw
from classroom.live.page import class_screen, live_page
from classroom.models import Pupil, PupilDevice
from classroom.pages.lobby import not_here
from classroom.web.answers import done, go_to
from classroom.web.pupils import for_the_pupil
from classroom.web.visitors import device_of, language_of, words_of


@require_safe
def page(request: HttpRequest, pupil_id: int) -> HttpResponse:
    device, words = device_of(request), words_of(request)
    known = PupilDevice.objects.filter(pupil_id=pupil_id, device=device).select_related("pupil").first()
    if known is None:
        return not_here(request)

    def draw_page(now: ClassMoment) -> Frame | None:
        me = now.pupils.get(pupil_id)
        access = next((each for each in me.devices.all() if each.device == device), None) if me else None
        if access is None or _aids(access) != _aids(known):  # They only come with a whole page.
            return None
        if not access.granted:
            return draw(
                "classroom/lessons/consent_live.html", words, access=access, me=me, school_class=now.school_class
            )
        return draw("classroom/lessons/device_live.html", words, me=me, step=now.step, school_class=now.school_class)

    screen = class_screen(known.pupil.school_class_id, draw_page)
    return live_page(request, screen, "classroom/lessons/pupil_frame.html", me=known.pupil)


@require_POST
@for_the_pupil
def here(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    """The page says so by itself, at each activity. If that is a game, the device goes to its seat."""
    with changing_class(pupil.school_class_id):
        step = current_step(pupil.school_class_id)
        if step is None or not step.is_open:
            return done()
        attend(step.run, pupil, step.attended, step.run.question)
        if step.game_in_play is None:
            return done()
        student = games.enter_game(step.game_in_play, pupil, device_of(request))
    return go_to(request, "student", student.pk)


@require_POST
@for_the_pupil
def answer(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    with changing_class(pupil.school_class_id):
        step, form = current_step(pupil.school_class_id), request.POST
        answers.answer_in_class(step, pupil, form.get("place", ""), form.getlist("value"), language_of(request))
    return done()


@require_POST
@for_the_pupil
def leave(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    with changing_class(pupil.school_class_id):
        devices.sign_out(pupil)
    return go_to(request, "front")


def _aids(access: PupilDevice) -> tuple[bool, bool]:
    return access.granted and access.pupil.large_text, access.granted and access.pupil.read_aloud
