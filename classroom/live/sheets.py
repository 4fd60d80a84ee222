"""Draws a seat's sheet: its own part only when that has changed, and the public part once for each language."""

from functools import partial
from typing import Any

from classroom.live.frames import Frame, OwnParts, draw, draw_part, empty_part, once, place
from classroom.tables.names import table_words
from classroom.tables.snapshot import Play, Snapshot
from games.moves import Seat
from reports.text import Text
from reports.words import Words

NEWS_SHOWN = 8
_NEWS_PARTS = ("news", "latest")  # Any game may place them. Each seat hears its own secrets there.


class Sheet:
    """One open page."""

    def __init__(self, seat: Seat, language: str, *, teacher: bool = False) -> None:
        self._seat, self._language, self._teacher = seat, language, teacher
        self._drawn_from: object = None
        self._own = Frame(b"", {})
        self._own_parts: OwnParts = {}
        self._placed: list[str] = []  # The public parts that it has a place for.

    def frame(self, table: Snapshot, *, roams: bool = False) -> Frame:
        """`roams` says that the viewer may go from seat to seat."""
        play, seat = table.play, self._seat
        if play is None:
            return self._draw(table, table_words(table, self._language), roams=roams)
        public = once((table.version, self._language), partial(_Public, table, self._language))
        view = (table.game.private or table.game.view)(play.position, seat)
        # A plain view does not say when the choices change, and a page that roams shows whom the table waits for.
        drawn_from = (view, public.heading, seat in public.waiting) if table.game.private and not roams else None
        if drawn_from is None or drawn_from != self._drawn_from:
            self._own, self._placed = self._draw_own(table, public, view, roams=roams)
        self._drawn_from = drawn_from  # Even if it is equal: the older one would keep its whole position in memory.
        placed = {part_id: public.part(part_id, seat) for part_id in self._placed}
        return Frame(self._own.outline, {**self._own.parts, **placed})

    def _draw_own(self, table: Snapshot, public: "_Public", view: Any, *, roams: bool) -> tuple[Frame, list[str]]:
        game, play, placed = table.game, table.started(), list[str]()

        def place_public(part_id: str) -> str:
            placed.append(part_id)
            return place(part_id)

        own = self._draw(
            table,
            public.words,
            roams=roams,
            view=view,
            choices=() if play.stage.over else game.choices(play.position, self._seat),
            stage=play.stage,
            news=public.news_for(self._seat),
            sequel=play.stage.over and game.sequel(play.position) is not None,
            public=place_public,
        )
        return own, placed

    def _draw(self, table: Snapshot, words: Words, **values: Any) -> Frame:
        values.update(table=table, seat=self._seat, teacher=self._teacher)
        return draw("classroom/seat_live.html", words, self._own_parts, **values)


class _Public:
    """What all the sheets of a table share, in one language."""

    def __init__(self, table: Snapshot, language: str) -> None:
        game, play = table.game, table.started()
        self._play = play
        self.words = table_words(table, language)
        self.waiting = frozenset(play.stage.waiting)
        self.heading = _heading(table, play)
        self._news = play.news_for(None, NEWS_SHOWN)
        self._told_secrets = {seat for line in play.news if line.secret_to for seat in line.secret_to}
        self._parts: dict[str, bytes] = {}
        if game.private:
            view = game.view(play.position, None)
            self._parts |= draw(f"{game.id}/public.html", self.words, view=view, stage=play.stage).parts

    def news_for(self, seat: Seat) -> tuple[Text, ...]:
        return self._play.news_for(seat, NEWS_SHOWN) if seat in self._told_secrets else self._news

    def part(self, part_id: str, seat: Seat) -> bytes:
        if part_id in _NEWS_PARTS and seat in self._told_secrets:
            return self._news_part(part_id, seat)
        if part_id not in self._parts:
            self._parts[part_id] = self._news_part(part_id, seat) if part_id in _NEWS_PARTS else empty_part(part_id)
        return self._parts[part_id]

    def _news_part(self, part_id: str, seat: Seat) -> bytes:
        return draw_part(part_id, f"classroom/{part_id}.html", self.words, news=self.news_for(seat))


def _heading(table: Snapshot, play: Play) -> object:
    """All that a seat's own part may show of the table, beside the game's private view."""
    stage, clock = play.stage, table.clock
    shown_of_stage = stage.label, stage.chapter, stage.over, bool(stage.waiting)
    return table.setting, play.moment, shown_of_stage, clock.deadline, clock.remaining, clock.paused
