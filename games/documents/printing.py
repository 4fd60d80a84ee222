"""The PDFs of a lesson, for any game."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from games.choices import OneOf
from games.codec import plain
from games.documents.debrief import sections
from games.documents.lesson import Lesson, find_reports
from games.documents.slides import slides
from games.documents.stand_ins import stand_in_note
from games.game import AnyGame
from games.history import History
from games.moves import Seat
from reports import layout
from reports import slides as slide_pages
from reports.booklet import WIDTH, Booklet
from reports.cutouts import Slip, draw_slip, grids
from reports.document import Block, Figure, Figures, Heading, Page, Table, speaker
from reports.text import say, say_n
from reports.words import Words

_LATECOMER = say("A latecomer joins like the others, and takes over from a bot.")
_HITCHES = (
    say("The day before: on the Prepare tab, test a student device in the room."),
    say("A slow student: the countdown plays for them, or click the arrow beside their name on the console."),
    _LATECOMER,
    say("A mistake: open the More button on the table line, and undo it."),
    say("The bell is near: end early from the console. The debrief still works."),
)


def debrief_pdf(lesson: Lesson, language: str) -> bytes:
    words = Words(language, lesson.game.id)
    _ = speaker(words)
    booklet = _booklet(lesson, _("Debrief"), words)
    head = Page(lesson.title or _("Debrief"), [], f"{_(lesson.game.guide.title)} · {_day(lesson.date, words)}")
    parts = [part for section in sections(lesson, language) for part in layout.section(section, WIDTH, words)]
    booklet.add([*layout.page(head, WIDTH, words), *parts])
    return booklet.pdf()


def slides_pdf(lesson: Lesson, language: str) -> bytes:
    """The teacher's path."""
    words = Words(language, lesson.game.id)
    path = [slide.section for slide in slides(lesson, language) if slide.in_path]
    return slide_pages.slides_pdf(lesson.title or words(say("Debrief")), path, words)


def sheets_pdf(lesson: Lesson, language: str) -> bytes:
    """Every seat's filled-in sheet, table by table."""
    words = Words(language, lesson.game.id)
    booklet = _booklet(lesson, words(say("Filled-in sheets")), words)
    for title, table in lesson.titled(words):
        for seat in table.seats:
            for page in find_reports(lesson.game).sheets(table, seat, table.words(language)):
                booklet.add_page(_at_table(_signed(page, table, seat, words), title))
    return booklet.pdf()


def students_pdf(lesson: Lesson, language: str) -> bytes:
    """Exactly one page a student, to hand out: team-mates each get their seat's, and a bot gets none."""
    reports, words = find_reports(lesson.game), Words(language, lesson.game.id)
    booklet = _booklet(lesson, words(say("Your report")), words)
    counted = any(any(seats.values()) for seats in lesson.headcounts.values())
    for index, (title, table) in enumerate(lesson.titled(words)):
        for seat in table.seats:
            for _copy in range(lesson.headcounts.get(index, {}).get(seat, 0) if counted else 1):
                page = _signed(reports.student(table, seat, table.words(language)), table, seat, words)
                booklet.add_page(_at_table(page, title), one_page=True)
    return booklet.pdf()


def player_pdf(lesson: Lesson, language: str) -> bytes:
    """A lone player's own copy: for each game, the student's page and then the filled-in sheets."""
    reports, words = find_reports(lesson.game), Words(language, lesson.game.id)
    booklet = _booklet(lesson, words(say("Your report")), words)
    for title, table in lesson.titled(words):
        for seat in table.seats:
            booklet.add_page(_at_table(reports.student(table, seat, table.words(language)), title), one_page=True)
            for page in reports.sheets(table, seat, table.words(language)):
                booklet.add_page(_at_table(page, title))
    return booklet.pdf()


def lesson_plan_pdf(
    game: AnyGame,
    options: Any,
    timers: Mapping[str, int],
    language: str,
    players: int | None = None,
    *,
    sharing: int = 0,
) -> bytes:
    """One page. `timers` are seconds by key, where they differ from the guide's. `sharing` seats use one device."""
    guide, words = game.guide, Words(language, game.id)
    _ = speaker(words)
    players = players or guide.presets[0].table_size
    seconds = {timer.key: timers.get(timer.key, timer.seconds) for timer in guide.timers}
    playing = guide.playing_minutes(options, players, seconds, sharing=sharing)
    figures = [
        Figure(_("%(minutes)s min", minutes=playing), _("of play with these settings")),
        Figure(_(players), _(say_n("player at a table", "players at a table", players))),
    ]
    for timer in guide.timers[:3]:
        lasts = seconds[timer.key] + timer.passing * sharing
        length = _("%(seconds)s s", seconds=lasts) if seconds[timer.key] else _("no timer")
        figures.append(Figure(length, _(timer.label)))
    # The plan's longest step is the game itself, whose length depends on the settings.
    longest = max(guide.plan, key=lambda step: step.minutes, default=None)
    lengths = [playing if step is longest else step.minutes for step in guide.plan]
    plan = [
        (_("%(minutes)s min", minutes=minutes), _(step.title), _(step.advice))
        for minutes, step in zip(lengths, guide.plan, strict=True)
    ]
    blocks: list[Block] = [_(guide.summary), Figures(figures)]
    if guide.aims:
        blocks += [Heading(_("What students learn")), *(f"• {_(aim)}" for aim in guide.aims)]
    if plan:
        heading = _("The lesson, step by step: %(minutes)s min", minutes=sum(lengths))
        blocks += [Heading(heading), Table([_("Length"), _("Step"), _("What to do")], plan)]
        blocks.append(_("A practice before the game takes a few minutes more."))
    if guide.predictions:
        blocks += [Heading(_("Ask before the game")), *(f"• {_(each.question)}" for each in guide.predictions)]
    hitches = (advice for advice in _HITCHES if not (game.solo and advice is _LATECOMER))
    blocks += [Heading(_("If something goes wrong")), *(f"• {_(advice)}" for advice in hitches)]
    if settings := list(_settings(game, options, words)):
        blocks += [Heading(_("Settings")), Table([_("Setting"), _("In this workshop")], settings)]
    booklet = Booklet(_("Lesson plan"), _(guide.title), words)
    booklet.add_page(Page(_(guide.title), blocks, _(guide.audience)), one_page=True)
    return booklet.pdf()


def slips_pdf(title: str, slips: Sequence[Slip], language: str) -> bytes:
    words = Words(language)
    _ = speaker(words)
    booklet = Booklet(_("Personal codes"), title, words)
    caption = _("Cut out, and give each student their own: the code opens their seat.")
    for grid in grids(caption, slips, 2, 6, partial(draw_slip, words=words)):
        booklet.add([grid])
    return booklet.pdf()


def _booklet(lesson: Lesson, title: str, words: Words) -> Booklet:
    return Booklet(title, " · ".join(filter(None, (_day(lesson.date, words), lesson.title))), words)


def _day(date: datetime.date, words: Words) -> str:
    return date.strftime("%d/%m/%Y") if words.language == "fr" else date.isoformat()


def _at_table(page: Page, title: str) -> Page:
    return Page(page.title, page.blocks, " · ".join(filter(None, (title, page.subtitle))), page.landscape)


def _signed(page: Page, table: History, seat: Seat, words: Words) -> Page:
    """Under the title, so that nobody is praised or blamed for moves that they did not make."""
    if (note := stand_in_note(table, seat)) is None:
        return page
    return replace(page, subtitle=" · ".join(filter(None, (page.subtitle, words(note)))))


def _settings(game: AnyGame, options: Any, words: Words) -> Iterator[tuple[str, str]]:
    for setting in game.guide.settings:
        value = plain(getattr(options, setting.key))
        if isinstance(setting.question, OneOf):
            value = next((label for option, label in setting.question.options if option == value), value)
        if value is not None:
            yield words(setting.question.label), words(value)
