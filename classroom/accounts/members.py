"""Who has an account. A teacher's e-mail address, in lower case, is the account's `username`."""

from collections.abc import Iterable

from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db.models import Q, QuerySet

from classroom.database import update, writing
from classroom.models import Lesson, SchoolClass, Workshop
from classroom.signals import announce_class, dismiss
from games.moves import Refusal

LONGEST_ADDRESS = 150
SHORTEST_PASSWORD, LONGEST_PASSWORD = 10, 200


def teachers() -> QuerySet[User]:
    """Without the accounts that only own things, such as the solo games."""
    return User.objects.filter(username__contains="@").order_by("username")


def taught_by(teacher: User) -> QuerySet[Workshop]:
    return Workshop.objects.filter(Q(owner=teacher) | Q(pk__in=teacher.shared_workshops.values("pk")))


def as_username(typed: str) -> str:
    return "".join(letter for letter in typed[: 2 * LONGEST_ADDRESS] if letter.isprintable()).strip().lower()


def find_teacher(typed: str) -> User:
    if (found := teachers().filter(username=as_username(typed)).first()) is None:
        raise Refusal("No teacher here has the address “%(address)s”.", address=as_username(typed)[:LONGEST_ADDRESS])
    return found


def invite(typed: str, *, administrator: bool = False) -> User:
    """An account with no password yet. Inviting again cancels the earlier link."""
    address = as_username(typed)
    try:
        validate_email(address if len(address) <= LONGEST_ADDRESS else "")
    except ValidationError:
        raise Refusal("“%(address)s” is not an e-mail address.", address=address[:60]) from None
    with writing():
        teacher, new = User.objects.get_or_create(username=address, defaults={"email": address})
        if not new and teacher.has_usable_password():
            raise Refusal("%(address)s already has an account.", address=address)
        teacher.set_unusable_password()
        teacher.is_active, teacher.is_staff = True, administrator
        teacher.save()
    return teacher


def set_password(teacher: User, password: str) -> None:
    """It also signs the teacher out of every browser, and cancels every link."""
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise Refusal(
            "A password needs %(least)s to %(most)s characters.", least=SHORTEST_PASSWORD, most=LONGEST_PASSWORD
        )
    try:
        validate_password(password)
        guessable = len(set(password)) < 4 or password.lower() in teacher.username
    except ValidationError:
        guessable = True
    if guessable:
        raise Refusal("This password is too easy to guess. Try a few unrelated words.")
    teacher.set_password(password)
    with writing():
        teacher.save(update_fields=["password"])
    end_live_pages(teacher)


def set_open(teacher: User, is_open: bool) -> None:
    with writing():
        update(teacher, is_active=is_open)
    if not is_open:
        end_live_pages(teacher)


def hand_over(giver: User, taker: User) -> int:
    """All of a teacher's workshops, classes and lessons go to another. Returns how many workshops."""
    with writing():
        given = list(Workshop.objects.filter(owner=giver).values_list("pk", flat=True))
        classes = list(giver.classes.all())
        taker.shared_workshops.remove(*given)
        for model in (Workshop, SchoolClass, Lesson):
            model.objects.filter(owner=giver).update(owner=taker)
    _reload_pages(Workshop.objects.filter(pk__in=given), classes)
    return len(given)


def end_live_pages(teacher: User) -> None:
    _reload_pages(taught_by(teacher), teacher.classes.all())


def _reload_pages(workshops: QuerySet[Workshop], classes: Iterable[SchoolClass]) -> None:
    """A stream is checked only when it opens, so whoever has lost the right to one must be made to open it again."""
    for workshop in workshops.prefetch_related("tables"):
        dismiss(workshop.pk, *(table.pk for table in workshop.tables.all()))
    for school_class in classes:
        announce_class(school_class.pk, dismissing=True)
