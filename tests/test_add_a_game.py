"""The game of docs/add-a-game.md, installed from the text of that page."""

import json
import re
import shlex
import sys

import pytest
from django.template import engines

import games
import tests.games
from classroom.cli import main
from games import registry
from games.engine import Match
from games.moves import Refusal
from tests.classroom.lesson import Lesson, SimulatedClock
from tests.games import test_random_play as random_play
from tests.reports.lessons import text
from tests.running import ROOT

PAGE = (ROOT / "docs/add-a-game.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```", PAGE, re.M | re.S))


@pytest.fixture
def commons(tmp_path, monkeypatch):
    for name, content in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content, encoding="utf-8")
    loader = engines["jinja2"].env.loader
    monkeypatch.setattr(loader, "searchpath", [*loader.searchpath, str(tmp_path / "templates")])
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path / "games")])
    monkeypatch.setattr(tests.games, "__path__", [*tests.games.__path__, str(tmp_path / "tests/games")])
    registry.GAME_IDS.append("commons")
    yield registry.find_game("commons")
    registry.GAME_IDS.remove("commons")
    for name in [name for name in sys.modules if "games.commons" in name]:
        del sys.modules[name]


def words(answer):
    assert answer.status_code == 200
    return " ".join(re.sub(r"<[^>]*>", " ", answer.content.decode()).split())


def test_the_game_and_its_pages_take_under_100_lines():
    assert sum(content.count("\n") for name, content in FILES.items() if not name.startswith("tests/")) < 100


def test_the_files_that_the_page_points_to_exist():
    named = set(re.findall(r"`((?:games|reports|tests)/[\w/]+\.py)`", PAGE)) - FILES.keys()
    assert len(named) > 5
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_the_free_rider_wins_though_all_would_gain_by_giving(commons):
    match, give = Match(commons, commons.options(rounds=1), 3), commons.moves[0]
    match.play(give(by="p1", coins=10))
    for refused in (give(by="p1", coins=1), give(by="p2", coins=11)):
        with pytest.raises(Refusal, match="once a round"):
            match.play(refused)
    match.play(give(by="p2", coins=5), give(by="p3", coins=0))  # 15 coins, doubled, are 10 each.

    result = commons.result(match.position)
    assert [figures["coins"] for figures in result.seats.values()] == [10, 15, 20]
    assert result.winners == ("p3",)


def test_it_passes_the_tests_of_every_game(commons):
    random_play.test_random_play_ends_keeps_its_books_and_secrets_and_replays("commons")
    random_play.test_every_style_of_bot_finishes_every_preset("commons")
    random_play.test_the_facilitator_can_end_a_game_at_any_moment("commons")


def test_the_commands_of_the_page_run(commons, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    commands = re.findall(r"^tablee (.*)", PAGE, re.M)
    assert [main(shlex.split(command)) for command in commands] == [0, 0, 0, 0]
    assert len(json.loads((tmp_path / "commons.json").read_text(encoding="utf-8"))["moves"]) == 3 * 4
    assert "Coins" in text((tmp_path / "debrief/debrief.pdf").read_bytes())
    assert "The pot is doubled" in text((tmp_path / "kit.pdf").read_bytes())


def test_a_class_plays_it_through_the_real_pages(commons, db, monkeypatch):
    time, lesson = SimulatedClock(monkeypatch), Lesson("commons")
    assert "Commons" in words(lesson.teacher.get("/teacher/"))
    lesson.seat("Ana", "Ben", "Chloé")
    assert "Coins for the pot" in words(lesson.page("Ana"))

    lesson.tap("Ana", "give", coins=10)
    lesson.tap("Ben", "give", coins=5)
    assert "Coins for the pot" not in words(lesson.page("Ana"))
    assert "once a round" in lesson.tap("Ana", "give", coins=1).content.decode()
    time.run(45)  # Chloé is slow, and gives nothing.

    assert "Coins 20" in words(lesson.page("Chloé"))
    assert "Share of the pot" in words(lesson.page("Ana", "statement"))
    assert "Ana 10 Ben 15 Chloé 20" in words(lesson.look("projector"))
    time.run(2 * 45)
    assert "Chloé" in words(lesson.look("console"))
    assert "Ana 30 Ben 35 Chloé 40" in words(lesson.look("debrief-slides"))
    assert "Ana 30 Ben 35 Chloé 40" in text(lesson.look("document", "debrief.pdf").getvalue())
