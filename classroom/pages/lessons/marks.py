"""A class's marks, and the ways to take them elsewhere."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from classroom.lessons import mark_sheets
from classroom.lessons.marks import OUT_OF, TAKING_PART_PERCENTS, MarkBook, mark_book
from classroom.models import SchoolClass
from classroom.tasks.jobs import fetch_document
from classroom.web.answers import download, go_to
from classroom.web.posted import posted_choice
from classroom.web.teaching import changes_its_class, for_its_class
from classroom.web.visitors import words_of
from games.moves import Refusal
from reports.text import say

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@require_safe
@for_its_class
def tab(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    page = {
        "school_class": school_class,
        "book": _book(school_class) if school_class.marks else None,
        "no_mark": mark_sheets.NO_MARK,
        "out_of": [(number, number) for number in OUT_OF],
        "percents": [(percent, percent) for percent in TAKING_PART_PERCENTS],
    }
    return render(request, "classroom/lessons/marks.html", page)


@changes_its_class
def change(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    school_class.marks = request.POST.get("marks") == "yes"
    school_class.marks_out_of = posted_choice(request, "out_of", OUT_OF)
    school_class.taking_part_percent = posted_choice(request, "percent", TAKING_PART_PERCENTS)
    school_class.save()
    return go_to(request, "marks", school_class.pk)


@require_safe
@for_its_class
def pronote(request: HttpRequest, school_class: SchoolClass, run_id: int) -> HttpResponse:
    _refuse_unless_marked(school_class)
    run = school_class.runs.get(pk=run_id)
    book = mark_book(school_class, [run])
    page = {"run": run, "pupils": book.pupils, "column": mark_sheets.pronote_column(book, run)}
    return render(request, "classroom/lessons/pronote_panel.html", page)


@require_safe
@for_its_class
def export(request: HttpRequest, school_class: SchoolClass, name: str) -> HttpResponse:
    _refuse_unless_marked(school_class)
    words, book = words_of(request), _book(school_class)
    stem = f"{words(say('Marks'))} {school_class.name}"
    if name == "marks.xlsx":
        sheets = {
            words(say("Marks")): mark_sheets.summary_rows(book, words),
            words(say("Details")): mark_sheets.detail_rows(book, words),
        }
        return download(fetch_document("sheets_xlsx", words.language, sheets), f"{stem}.xlsx", _XLSX)
    if name == "marks.csv":
        content = fetch_document("rows_csv", words.language, mark_sheets.csv_rows(book, words))
        return download(content, f"{stem}.csv", "text/csv; charset=utf-16")
    if name == "moodle.csv":
        content = fetch_document("comma_csv", words.language, mark_sheets.moodle_rows(book))
        return download(content, f"{stem} (Moodle).csv", "text/csv; charset=utf-8")
    raise Http404


def _book(school_class: SchoolClass) -> MarkBook:
    return mark_book(school_class, list(school_class.runs.filter(marked=True).order_by("created", "pk")))


def _refuse_unless_marked(school_class: SchoolClass) -> None:
    if not school_class.marks:
        raise Refusal("Marks are off for this class. Turn them on in its Marks tab.")
