import logging

from django.db import OperationalError

from classroom.logs import Discreet
from classroom.pages import joining


def test_a_crash_is_logged_with_its_place_but_no_name_or_code(lesson, client, caplog, monkeypatch):
    lesson.join("Zéphyrine")
    student = lesson.student("Zéphyrine")

    def crash(*_):
        try:
            return {}[student.name]
        except KeyError as error:
            raise ValueError(student.name) from error

    monkeypatch.setattr(joining, "look_up", crash)
    client.raise_request_exception = False
    assert client.get(f"/j/{student.code}").status_code == 500
    logged = "\n".join(map(Discreet().format, caplog.records))
    assert all(part in logged for part in ("GET /j/<str:code>", "KeyError", "ValueError", "in crash"))
    assert student.name not in logged
    assert student.code not in logged


def test_only_the_systems_own_errors_are_quoted():
    def line(message, *arguments):
        return Discreet().format(logging.LogRecord("tablee", logging.ERROR, "", 0, message, arguments, None))

    assert line("%s", OperationalError("disk I/O error")) == "OperationalError: disk I/O error"
    assert line("%s", KeyError("Zéphyrine")) == "KeyError"
    assert line("Task %(name)s: %(exc)s", {"name": "tick", "exc": "KeyError('Zéphyrine')"}) == "Task tick: see below"
