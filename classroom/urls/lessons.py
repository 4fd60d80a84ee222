"""Classes, their lessons, marks and homework."""

from django.urls import include, path

from classroom.pages.lessons import (
    accounts,
    at_home,
    classes,
    console,
    device,
    editor,
    homework,
    library,
    marks,
    pupils,
    results,
)

_of_a_run = [
    path("", results.show, name="run"),
    path("notes", results.notes, name="run-notes"),
    path("reopen", results.reopen, name="reopen-run"),
    path("text", results.judge_text, name="judge-text"),
    path("marked", results.set_marked, name="set-marked"),
    path("erase", results.erase, name="erase-run"),
    path("pronote", marks.pronote, name="pronote"),
    path("due", homework.set_due, name="set-due"),
]

_of_a_class = [
    path("", classes.overview, name="class"),
    path("settings", classes.settings, name="class-settings"),
    path("settings/save", classes.change, name="change-class"),
    path("erase-ids", classes.erase_ids, name="erase-ids"),
    path("erase", classes.erase, name="erase-class"),
    path("students", pupils.tab, name="pupils"),
    path("students/add", pupils.add, name="add-pupil"),
    path("students/codes.pdf", pupils.slips, name="pupil-slips"),
    path("students/<int:pupil_id>/", pupils.details, name="pupil-details"),
    path("students/<int:pupil_id>/save", pupils.change, name="change-pupil"),
    path("students/<int:pupil_id>/new-code", pupils.renew_code, name="renew-code"),
    path("students/<int:pupil_id>/erase", pupils.erase, name="erase-pupil"),
    path("list", pupils.class_list, name="pupil-list"),
    path("list/preview", pupils.preview, name="preview-pupils"),
    path("list/add", pupils.add_list, name="add-pupils"),
    path("console", console.screen, {"name": "console"}, name="lesson-console"),
    path("projector", console.screen, {"name": "projector"}, name="lesson-projector"),
    path("move", console.move, name="move-lesson"),
    path("hands", console.count_hands, name="lesson-hands"),
    path("roll", console.roll, name="roll"),
    path("requests", console.answer_requests, name="lesson-requests"),
    path("switch", console.switch, name="class-switch"),
    path("address", console.choose_address, name="class-address"),
    path("marks", marks.tab, name="marks"),
    path("marks/save", marks.change, name="change-marks"),
    path("files/<str:name>", marks.export, name="export-marks"),
    path("homework", homework.form, name="homework"),
    path("homework/set", homework.create, name="set-homework"),
]

_of_a_pupil = [
    path("", device.page, name="pupil"),
    path("here", device.here, name="pupil-here"),
    path("answer", device.answer, name="pupil-answer"),
    path("operation", accounts.operation, name="pupil-operation"),
    path("leave", device.leave, name="pupil-leave"),
    path("homework/", at_home.listing, name="my-homework"),
    path("homework/<int:run_id>/", at_home.show, name="do-homework"),
    path("homework/<int:run_id>/answer", at_home.answer, name="answer-homework"),
    path("homework/<int:run_id>/play", at_home.play, name="play-homework"),
]

urlpatterns = [
    path("pupil/<int:pupil_id>/", include(_of_a_pupil)),
    path("table/<int:table_id>/<slug:seat>/move-on", at_home.move_on, name="move-homework-on"),
    path("class/<int:class_id>/", include(_of_a_class)),
    path("class/<int:class_id>/lessons/<int:run_id>/", include(_of_a_run)),
    path("teacher/classes", classes.listing, name="classes"),
    path("teacher/classes/new", classes.create, name="new-class"),
    path("teacher/lessons", library.shelves, name="lessons"),
    path("teacher/lessons/new", library.create, name="new-lesson"),
    path("teacher/lessons/import", library.import_file, name="import-lesson"),
    path("lesson/<slug:key>/", library.show, name="lesson"),
    path("lesson/<slug:key>/start", library.start, name="start-lesson"),
    path("lesson/<slug:key>/copy", library.copy, name="copy-lesson"),
    path("lesson/<slug:key>/file", library.save_file, name="lesson-file"),
    path("lesson/<int:lesson_id>/edit", editor.panel, name="edit-lesson"),
    path("lesson/<int:lesson_id>/heading", editor.set_heading, name="set-heading"),
    path("lesson/<int:lesson_id>/activity", editor.set_activity, name="set-activity"),
    path("lesson/<int:lesson_id>/question", editor.set_question, name="set-question"),
    path("lesson/<int:lesson_id>/questions", editor.import_questions, name="import-questions"),
    path("lesson/<int:lesson_id>/erase", editor.erase, name="erase-lesson"),
]
