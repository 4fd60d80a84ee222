"""What students do at the door, with a test client for each device."""

import re

from django.urls import reverse

from classroom.models import Access
from tests.classroom.lesson import new_device


def knock(lesson, device=None, **form):
    """Opens the join page and sends its form. Returns the device, with the page that it lands on as `page`."""
    device, address = device or new_device(), reverse("join", args=[lesson.workshop.code])
    since = re.search(r'name="since" value="(\d+)"', device.get(address).text)[1]
    device.page = device.post(address, {"since": since, **form}, follow=True)
    return device


def answer_request(lesson, device, answer="yes"):
    asked = Access.objects.get(device=device.device, granted=False)
    return lesson.order("answer-request", access=asked.pk, answer=answer)


def change(lesson, who, verb, **form):
    return lesson.order("change-student", lesson.student(who).pk, verb, **form)


def names(lesson):
    return [student.name for student in lesson.room().students]


def sitting(lesson, number=1):
    """Who plays each seat of a table: its students' names, "bot" or "teacher"."""
    table = next(table for table in lesson.room().tables if table.number == number)
    return {
        seat: " & ".join(occupant.names) if occupant.holder == "people" else occupant.holder
        for seat, occupant in table.occupants.items()
    }


def words(answer):
    """A page as it is read."""
    return " ".join(re.sub(r"<[^>]*>", "", answer.text).split())
