"""Which device answers for which pupil. Call these inside `changing_class`."""

from collections import Counter

from django.db.models import QuerySet

from classroom.database import update
from classroom.models import Access, Pupil, PupilDevice, SchoolClass, new_code
from classroom.workshops.room import changing
from classroom.workshops.students import PERSONAL_CODE_LENGTH

_MOST_REQUESTS = 3  # For one pupil. Older ones give way, so that nobody can bury the teacher in requests.


def claim(pupil: Pupil, device: str) -> None:
    """Someone says “that is me”. Once a name has been used, the teacher decides."""
    if not pupil.claimed or pupil.devices.filter(device=device, granted=True).exists():
        hand_over(pupil, device)
        return
    PupilDevice.objects.filter(pupil__school_class=pupil.school_class_id, device=device, granted=False).delete()
    pupil.devices.create(device=device, granted=False)
    for stale in list(pupil.devices.filter(granted=False).order_by("-pk"))[_MOST_REQUESTS:]:
        stale.delete()


def hand_over(pupil: Pupil, device: str) -> None:
    """The pupil leaves any other device, which may be a school's computer."""
    sign_out(pupil, but_for=device)
    pupil.devices.create(device=device)
    Pupil.objects.filter(pk=pupil.pk).update(claimed=True)


def sign_out(pupil: Pupil, *, but_for: str = "") -> None:
    pupil.devices.all().delete()
    seats = Access.objects.filter(student__pupil=pupil).exclude(device=but_for)
    for workshop_id in sorted(set(seats.values_list("student__workshop", flat=True))):
        with changing(workshop_id):
            seats.filter(student__workshop=workshop_id).delete()


def renew_code(pupil: Pupil) -> None:
    """For a code that someone else has seen. Each of the pupil's seats has a code of its own, which changes too."""
    sign_out(pupil)
    Pupil.objects.filter(pk=pupil.pk).update(code=new_code(PERSONAL_CODE_LENGTH))
    for student in pupil.students.all():
        update(student, code=new_code(PERSONAL_CODE_LENGTH))


def let_in(school_class: SchoolClass, request_ids: list[int]) -> None:
    """Of several requests, those that claim the same pupil are left for the teacher to tell apart."""
    requests = _requests(school_class, request_ids)
    claims = Counter(request.pupil_id for request in requests)
    for request in requests:
        if claims[request.pupil_id] == 1:
            hand_over(request.pupil, request.device)


def turn_down(school_class: SchoolClass, request_ids: list[int]) -> None:
    _requests(school_class, request_ids).delete()


def _requests(school_class: SchoolClass, request_ids: list[int]) -> QuerySet[PupilDevice]:
    return PupilDevice.objects.filter(pupil__school_class=school_class, granted=False, pk__in=request_ids)
