import subprocess
import sys

import pytest

from benchmarks.processes import free_port
from benchmarks.school_server import TABLEE, own_environment
from classroom.server import environment
from games.moves import Refusal
from tests.running import ROOT


def run(command, folder, **variables):
    return subprocess.run(command, cwd=ROOT, env=own_environment(folder, **variables), capture_output=True, text=True)


def test_a_database_address_is_read_whole():
    found = environment.postgresql("postgres://me:p%40ss@db.school.example:6432/games?sslmode=require")
    parts = [found[name] for name in ("USER", "PASSWORD", "HOST", "PORT", "NAME")]
    assert (parts, found["OPTIONS"]["sslmode"]) == (["me", "p@ss", "db.school.example", 6432, "games"], "require")


@pytest.mark.parametrize(
    ("read", "value"),
    [
        (environment.postgresql, "mysql://me:hush@db/games"),
        (environment.postgresql, "postgresql://me:hush/hush@db/games"),
        (environment.redis, "hush:6379"),
        (environment.public_site, "hush.example"),
        (environment.public_site, "https://school.example/hush"),
        (environment.given_secret_key, "hush"),
        (lambda value: environment.mail(value, "", ""), "smtps://me:hush@mail"),
    ],
)
def test_a_bad_variable_is_named_but_never_quoted(read, value):
    with pytest.raises(Refusal, match=r"_URL|_KEY") as refusal:
        read(value)
    assert "hush" not in str(refusal.value)


def test_https_passes_djangos_deployment_checks(tmp_path):
    check = [sys.executable, "manage.py", "check", "--deploy", "--fail-level", "WARNING"]
    database = f"postgresql://127.0.0.1:{free_port()}/unused"
    secure = run(check, tmp_path, DATABASE_URL=database, TABLEE_URL="https://tablee.school.example")
    assert secure.returncode == 0, secure.stderr


def test_a_database_that_is_away_is_one_line(tmp_path):
    audit = run([*TABLEE, "audit"], tmp_path, DATABASE_URL=f"postgresql://me:hush@127.0.0.1:{free_port()}/games")
    assert (audit.returncode, audit.stderr.count("\n")) == (2, 1)
    assert "refused" in audit.stderr
    assert "hush" not in audit.stderr
