"""A teacher's classes, and each one's page: what it has played, and who was there."""

from collections import defaultdict

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from classroom.lessons import classes
from classroom.lessons.attendance import who_was_there
from classroom.lessons.homework import how_many_have_done, is_closed
from classroom.lessons.moment import progress_of
from classroom.models import LessonGame, SchoolClass
from classroom.web.answers import go_to
from classroom.web.posted import posted_choice, posted_title
from classroom.web.teaching import changes_its_class, for_its_class, for_teachers, teacher_of
from classroom.workshops import erasing, retention


@require_safe
@for_teachers
def listing(request: HttpRequest) -> HttpResponse:
    mine = teacher_of(request).classes.annotate(size=Count("pupils")).order_by("-year", "name", "-pk")
    return render(request, "classroom/lessons/classes.html", {"classes": list(mine)})


@require_POST
@for_teachers
def create(request: HttpRequest) -> HttpResponse:
    school_class = classes.create_class(teacher_of(request), posted_title(request, "name"))
    return go_to(request, "pupil-list", school_class.pk)


@require_safe
@for_its_class
def overview(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    """It takes the same few queries in June as in September."""
    runs = list(school_class.runs.defer("plan", "revealed", "hands").order_by("-created", "-pk"))
    games = defaultdict(list)
    in_class = LessonGame.objects.filter(run__school_class=school_class, run__due=None).order_by("activity")
    for run_id, workshop_id, game_id in in_class.values_list("run", "workshop", "workshop__game"):
        games[run_id].append((workshop_id, game_id))
    page = {
        "school_class": school_class,
        "pupils": list(school_class.pupils.all()),
        "lessons": [(run, progress_of(run)) for run in runs if run.due is None],
        "homework": [(run, is_closed(run)) for run in runs if run.due],
        "games": games,
        "there": who_was_there(school_class),
        "done": how_many_have_done(school_class),
    }
    return render(request, "classroom/lessons/class.html", page)


@require_safe
@for_its_class
def settings(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    page = {"periods": retention.PERIODS, "until": retention.class_kept_until(school_class)}
    return render(request, "classroom/lessons/class_settings.html", {"school_class": school_class, **page})


@changes_its_class
def change(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    school_class.name = posted_title(request, "name")
    school_class.closed = "closed" in request.POST
    school_class.hide_names = "hide_names" in request.POST
    school_class.save()
    classes.set_retention(school_class, posted_choice(request, "months", retention.KEEP_MONTHS))
    return go_to(request, "class", school_class.pk)


@require_POST
@for_its_class
def erase_ids(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    erasing.erase_ids(school_class)
    return go_to(request, "class-settings", school_class.pk)


@changes_its_class
def erase(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    erasing.erase_class(school_class)
    return go_to(request, "classes")
