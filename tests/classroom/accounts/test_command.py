import pytest

from classroom.cli import main, teachers
from tests.classroom.accounts.staffroom import is_in, sign_in, teacher
from tests.classroom.lesson import Lesson


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setattr(teachers, "open_storage", lambda folder: None)  # The test database is open already.

    def run(*arguments):
        return main(["teachers", *arguments, "--lang", "en"]), "".join(capsys.readouterr())

    return run


def test_accounts_are_managed_from_the_command_line(run, client):
    teacher("ada"), teacher("bea")
    assert run("invite", "cid@school.example")[0] == run("promote", "ada@school.example")[0] == 0
    run("close", "bea@school.example")
    assert run("list")[1].split() == [
        *("ada@school.example", "Administrator"),
        *("bea@school.example", "Account", "closed"),
        *("cid@school.example", "Invited"),
    ]
    assert sign_in("bea").status_code == 403
    assert run("reset", "bea@school.example")[0] == 2
    run("open", "bea@school.example")
    new = "walnut compass drizzle"
    client.post(run("reset", "bea@school.example")[1].split()[-1], {"password": new, "again": new})
    assert is_in(client)


def test_a_laptops_restored_workshops_can_be_handed_over(run):
    workshop, ada = Lesson().workshop, teacher("ada")
    assert run("hand-over", "teacher", "ada@school.example") == (0, "Workshops handed over: 1\n")
    assert ada.workshops.get() == workshop


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["invite"], "invite EMAIL"),
        (["reset", "zed@school.example"], "No teacher"),
        (["invite", "zed"], "not an e-mail"),
    ],
)
def test_bad_input_is_one_line(run, arguments, cause):
    status, said = run(*arguments)
    assert (status, said.count("\n"), cause in said) == (2, 1, True)
