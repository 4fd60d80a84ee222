"""A page that is updated part by part shows just what a fresh one would."""

from random import Random

import pytest
from django.template import engines

from classroom.live import frames
from classroom.live.frames import Frame, Parts
from classroom.live.sheets import Sheet
from classroom.tables.loading import current
from classroom.tables.submit import submit
from games.autoplay import forced_move, open_choices
from games.registry import GAME_IDS, find_game
from reports.text import Who, say
from tests.classroom.lesson import Lesson


def updated(shown, message):
    """What `static/live.js` does."""
    parts = {name: html.encode() for name, html in message.get("parts", {}).items()}
    return Frame(message["outline"].encode() if "outline" in message else shown.outline, {**shown.parts, **parts})


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_updates_add_up_to_the_fresh_page_for_each_seat_and_language(db, game_id):
    game, random, parts = find_game(game_id), Random(1), Parts()
    table_id = Lesson(game_id).seat(*(f"Student {number}" for number in range(game.players[0])))
    viewers = [(seat, language) for seat in list(current(table_id).occupants)[:3] for language in ("fr", "en")]
    sheets = {viewer: Sheet(*viewer) for viewer in viewers}
    sent, shown = {}, dict.fromkeys(viewers, Frame(b"", {}))

    for _ in range(25):
        table = current(table_id)
        with parts.drawing():
            drawn = {viewer: sheet.frame(table) for viewer, sheet in sheets.items()}
        for viewer, frame in drawn.items():
            shown[viewer], sent[viewer] = updated(shown[viewer], frame.changes_since(sent.get(viewer))), frame
            assert shown[viewer].html() == Sheet(*viewer).frame(table).html()
        if table.play.stage.over:
            break
        choices = open_choices(game, table.play.position, random.choice(viewers)[0])
        move = random.choice(choices).pick(random) if choices else forced_move(game, table.play.position)
        submit(table_id, move, key="")


@pytest.mark.parametrize("value", ["<b>'x\"&", ["<b>"], Who("<b>"), say("<b>"), say("%(x)s", x="<b>"), ("<b>", 1)])
@pytest.mark.parametrize("source", ["{{ value }}", "{% macro m(v) %}{{ v }}{% endmacro %}{{ m(value) ~ value }}"])
def test_templates_escape_every_kind_of_value(source, value):
    written = engines["jinja2"].env.from_string(source).render(value=value)
    assert "&lt;b&gt;" in written
    assert "<b>" not in written


def test_an_offer_in_planets_draws_only_the_sheets_of_its_two_players(db, monkeypatch):
    table_id = Lesson("planets").seat(*(f"Student {number}" for number in range(18)))
    table, drawn, real = current(table_id), [], frames.rendered
    sheets = [Sheet(seat, "fr") for seat in table.occupants]
    for sheet in sheets:
        sheet.frame(table)
    offer = next(choice for choice in table.game.choices(table.play.position, "p1") if choice.verb == "offer")
    submit(table_id, offer.move(card=offer.field("card").options[0][0], to="p2", wish="nothing"), key="")

    monkeypatch.setattr(frames, "rendered", lambda name, values: drawn.append(name) or real(name, values))
    for sheet in sheets:
        sheet.frame(current(table_id))

    assert drawn.count("classroom/seat_live.html") == 2


def test_a_sheet_that_sat_out_a_drawing_still_renders_only_what_changed(lesson, monkeypatch):
    table_id, parts, sheet, rendered = lesson.seat("Ana", "Ben", "Chloé"), Parts(), Sheet("p3", "fr"), []

    def draw_after(*move, **fields):
        lesson.tap(*move, **fields)
        rendered.clear()
        with parts.drawing():
            sheet.frame(current(table_id))
        return set(rendered)

    real = frames.rendered
    monkeypatch.setattr(frames, "rendered", lambda name, values: rendered.append(name) or real(name, values))
    assert "carbon/factories.html" in draw_after("Ana", "sell", to="p2", price=9)
    assert "classroom/seat_live.html" not in draw_after("Ben", "accept", offer=1)
    after_an_offer_to_her = draw_after("Ben", "sell", to="p3", price=9)
    assert "carbon/offers.html" in after_an_offer_to_her
    assert "carbon/factories.html" not in after_an_offer_to_her
    after_her_trade = draw_after("Chloé", "accept", offer=2)
    assert "carbon/tokens.html" in after_her_trade
    assert "carbon/dealing.html" not in after_her_trade
