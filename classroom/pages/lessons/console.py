"""The teacher's two screens for a class's lesson, and what their buttons do."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from classroom.curriculum.plan import Debrief
from classroom.database import update
from classroom.lessons import answers, devices, runs
from classroom.lessons.attendance import call_roll
from classroom.lessons.moment import ClassMoment, Step, changing_class, current_step
from classroom.lessons.tallies import judged, results, tally_of
from classroom.live.frames import Frame, draw
from classroom.live.page import class_screen, live_page, reload_page, wants_page
from classroom.models import Progress, SchoolClass
from classroom.rendering.fields import read_number
from classroom.web.addresses import invitations, posted_site, student_sites
from classroom.web.answers import done
from classroom.web.posted import posted_number, posted_switches
from classroom.web.teaching import changes_its_class, for_its_class
from classroom.web.visitors import words_of
from games.moves import Refusal

_ORDERS: dict[str, Callable[[Step], None]] = {
    "next": runs.forward,
    "back": runs.back,
    "stop": runs.stop,
    "finish": runs.finish,
}


@require_safe
@for_its_class
def screen(request: HttpRequest, school_class: SchoolClass, name: str) -> HttpResponse:
    """The console or the projector, as the route names it."""
    if current_step(school_class.pk) is None:
        return redirect("class", school_class.pk) if wants_page(request) else reload_page()
    words, sites = words_of(request), student_sites(request)

    def draw_screen(now: ClassMoment) -> Frame | None:
        if (step := now.step) is None:
            return None
        looks_back = step.progress == Progress.OVER or (step.is_on and isinstance(step.activity, Debrief))
        return draw(
            f"classroom/lessons/{name}_live.html",
            words,
            now=now,
            step=step,
            tally=tally_of(step) if step.question else None,
            results=judged(results(step.run, step.plan)) if looks_back else [],
            doors=invitations(sites, now.school_class),
        )

    shown = class_screen(school_class.pk, draw_screen)
    return live_page(request, shown, f"classroom/lessons/{name}.html", school_class=school_class)


@changes_its_class
def move(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    """A second click, or a second console, finds that the lesson has moved already."""
    step = _step(school_class)
    if request.POST.get("moment") != step.moment:
        return done()
    if order := _ORDERS.get(request.POST.get("order", "")):
        order(step)
    else:
        runs.go_to(step, posted_number(request, "activity"), posted_number(request, "question"))
    return done()


@changes_its_class
def count_hands(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    step = _step(school_class)
    if step.question is None or request.POST.get("place") != step.place:
        raise Refusal("The lesson has moved on from that question. Go back to it first.")
    typed = {key: request.POST.get(f"hands-{key}", "").strip() for key in answers.hand_keys(step.question)}
    answers.count_hands(step, {key: read_number(count) for key, count in typed.items() if count})
    return done()


@changes_its_class
def roll(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    pupil = school_class.pupils.get(pk=posted_number(request, "pupil"))
    call_roll(_step(school_class).run, pupil, present=request.POST.get("present") == "yes")
    return done()


@changes_its_class
def answer_requests(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    """It names those that the teacher saw, so that none which came since gets in with them."""
    asked = [int(pk) for pk in request.POST.get("requests", "").split() if pk.isdecimal() and len(pk) < 16]
    (devices.let_in if request.POST.get("answer") == "yes" else devices.turn_down)(school_class, asked)
    return done()


@changes_its_class
def switch(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    update(school_class, **posted_switches(request, "closed", "hide_names"))
    return done()


@require_POST
@for_its_class
def choose_address(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    site = posted_site(request)
    with changing_class(school_class.pk):
        update(school_class, address=site)
    return done()


def _step(school_class: SchoolClass) -> Step:
    if (step := current_step(school_class.pk)) is None:
        raise Http404
    return step
