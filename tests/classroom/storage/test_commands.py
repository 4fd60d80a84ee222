"""`backup`, `restore`, `audit` and upgrading, as commands on a laptop's real folder."""

import asyncio
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from benchmarks.laptop import laptop
from benchmarks.school_server import TABLEE, own_environment
from benchmarks.trading import open_markets
from tests.running import ROOT


def tablee(folder, *arguments):
    command = [*TABLEE, *map(str, arguments), "--data", str(folder)]
    run = subprocess.run(command, cwd=ROOT, env=own_environment(folder), capture_output=True, text=True)
    assert run.stderr.count("\n") == (run.returncode == 2), run.stderr
    return run.returncode, run.stdout + run.stderr


def sql(file, *statements):
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        return [database.execute(statement).fetchall() for statement in statements][-1]


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A data folder, with a backup and an audit made while its table was trading."""
    folder = tmp_path_factory.mktemp("original")

    async def trade_meanwhile(server):
        (market,) = await open_markets(server, 6)
        commands = asyncio.create_task(
            asyncio.to_thread(lambda: [tablee(folder, "backup", folder / "saved")[0], tablee(folder, "audit")[0]])
        )
        while not commands.done():
            await market.offer()
            await market.accept()
        assert await commands == [0, 0]
        await market.table.check_stored()

    with laptop(folder) as server:
        asyncio.run(trade_meanwhile(server))
    return folder


@pytest.fixture
def folder(original, tmp_path):
    return shutil.copytree(original, tmp_path / "data")


def test_a_backup_made_in_mid_play_restores_to_books_that_add_up(original, tmp_path):
    new = tmp_path / "new"
    assert tablee(new, "restore", original / "saved") == (0, "Workshops restored: 1.\n")
    assert tablee(new, "audit") == (0, "Books added up: 1. Differences: 0.\n")
    moves = "SELECT number, key, move, state FROM classroom_step ORDER BY number"
    restored = sql(new / "tablee.sqlite3", moves)
    assert restored == sql(original / "tablee.sqlite3", moves)[: max(len(restored), 3)]
    assert (original / "saved").stat().st_mode & 0o077 == 0


def test_restore_overwrites_only_when_told_to_and_keeps_a_copy(folder):
    status, said = tablee(folder, "restore", folder / "saved")
    assert (status, "--replace" in said) == (2, True)
    assert tablee(folder, "restore", folder / "saved", "--replace")[0] == 0
    assert len(list((folder / "backups").glob("before-restore-*.tablee"))) == 1


def test_a_wrong_path_is_one_line_and_harms_no_file(folder):
    key = (folder / "secret-key").read_text()
    assert "is not a backup" in tablee(folder, "backup", folder / "secret-key")[1]
    assert "is not a Tablée backup" in tablee(folder, "restore", folder / "secret-key")[1]
    assert tablee(folder / "mistyped", "audit")[0] == 2
    assert ((folder / "secret-key").read_text(), (folder / "mistyped").exists()) == (key, False)


def test_the_audit_ends_with_status_1_on_a_difference(folder):
    edit = "UPDATE ledger_balance SET amount = amount + 1 WHERE account = 'p1' AND unit = 'cash'"
    sql(folder / "tablee.sqlite3", "DROP TRIGGER ledger_balance_follows", edit)
    status, said = tablee(folder, "audit")
    assert (status, "p1 holds" in said) == (1, True)


def test_data_from_a_newer_version_is_refused_and_left_alone(folder):
    file = folder / "tablee.sqlite3"
    sql(file, "INSERT INTO django_migrations (app, name, applied) VALUES ('classroom', '9999_later', '2100-01-01')")
    before = file.read_bytes()
    status, said = tablee(folder, "serve", "--host", "127.0.0.1", "--port", "0", "--no-browser")
    assert (status, "newer version of Tablée" in said, file.read_bytes() == before) == (2, True, True)


def test_a_laptop_copies_its_data_before_an_upgrade(folder):
    undo = [sys.executable, "manage.py", "migrate", "sessions", "zero"]
    subprocess.run(undo, cwd=ROOT, env=own_environment(folder), check=True, capture_output=True)
    assert tablee(folder, "audit")[0] == 0
    (copy,) = (folder / "backups").glob("before-*")
    counts = "SELECT (SELECT COUNT(*) FROM classroom_student), COUNT(*) FROM django_migrations WHERE app = 'sessions'"
    assert (sql(copy, counts), sql(folder / "tablee.sqlite3", counts)) == ([(6, 0)], [(6, 1)])
