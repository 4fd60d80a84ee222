"""A lesson's debrief as sections: the game's own, and those that every game has."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from games.history import CORRECTION, History, account_label, amount_label, standing
from games.moves import Correct, Undo
from games.text import say_n
from games.words import Words
from reports.books import staged
from reports.document import Bars, Section, Series, Table, speaker
from reports.interface import Lesson, find_reports

_SLIDE_LINES = 9  # Of a table.
_LINE_LENGTH = 110


def sections(lesson: Lesson, language: str) -> list[Section]:
    reports, words = find_reports(lesson.game), Words(language, lesson.game.id)
    return [
        *reports.opening(lesson, words),
        *_predictions(lesson, words),
        *reports.analysis(lesson, words),
        *_amendments(lesson, words),
    ]


def slides(lesson: Lesson, language: str) -> list[Section]:
    """The same sections, cut so that each fits a 16:9 screen. `reports.svg.chart_svg` draws their charts."""
    return [slide for section in sections(lesson, language) for slide in _fitted(section)]


def _fitted(section: Section) -> Iterator[Section]:
    parts = [Section(section.key, section.title, charts=section.charts)] if section.charts else []
    if section.table:
        text = sum(1 + len(paragraph) // _LINE_LENGTH for paragraph in section.paragraphs)
        if not parts and text + 3 * bool(section.figures) + len(section.table.rows) > _SLIDE_LINES + 1 and text > 1:
            parts.append(Section(section.key, section.title))  # The words and figures take a slide of their own.
        parts += [Section(section.key, section.title, table=part) for part in _cut(section.table)]
    if len(parts) < 2:
        yield section
        return
    yield replace(section, charts=parts[0].charts, table=parts[0].table, question="")
    for number, part in enumerate(parts[1:], 2):
        question = section.question if number == len(parts) else ""
        yield replace(part, key=f"{section.key}-{number}", badge=section.badge, question=question, note=section.note)


def _cut(table: Table) -> Iterator[Table]:
    tallest = max((1 + sum(map(len, row)) // _LINE_LENGTH for row in table.rows), default=1)
    count = -(-len(table.rows) // max(1, _SLIDE_LINES // tallest)) or 1
    each = -(-len(table.rows) // count) or 1
    for start in range(0, max(1, len(table.rows)), each):
        strong = [row - start for row in table.strong if start <= row < start + each]
        yield replace(table, rows=table.rows[start : start + each], strong=strong)


def _predictions(lesson: Lesson, words: Words) -> Iterator[Section]:
    _ = speaker(words)
    asked = [p for p in lesson.game.guide.predictions if any(lesson.predictions.get(p.key, {}).values())]
    verdicts = find_reports(lesson.game).verdicts(lesson, words) if asked else {}
    for prediction in asked:
        votes, verdict = lesson.predictions[prediction.key], verdicts.get(prediction.key)
        right = verdict.answer if verdict else None
        counts = [votes.get(key, 0) for key, _label in prediction.answers]
        labels = [("✓ " if key == right else "") + _(label) for key, label in prediction.answers]
        paragraphs = [verdict.story] if verdict else []
        if right:
            seen = say_n(
                "%(count)s student out of %(all)s saw it coming.",
                "%(count)s students out of %(all)s saw it coming.",
                votes.get(right, 0),
                all=sum(counts),
            )
            paragraphs.append(_(seen))
        yield Section(
            f"prediction-{prediction.key}",
            _(prediction.question),
            badge=_("What the class predicted"),
            paragraphs=[" ".join(paragraphs)] if paragraphs else [],
            charts=[Bars(_("Answers given before the game"), labels, [Series(_("Students"), counts)])],
            question=_("What did you expect, and what in the game changed your mind?")
            if prediction is asked[-1]
            else "",
        )


def _amendments(lesson: Lesson, words: Words) -> Iterator[Section]:
    _ = speaker(words)
    rows = [(title, *row) for title, table in lesson.titled(words) for row in _amended(table, words.language)]
    if rows:
        yield Section(
            "amendments",
            _("Undos and corrections"),
            paragraphs=[_("The books never erase anything. These changes were posted as entries of their own.")],
            table=Table([_("Table"), _("When"), _("What changed"), _("Reason given")], rows),
        )


def _amended(table: History, language: str) -> Iterator[Sequence[str]]:
    if not any(isinstance(s.move, Undo) or any(e.reason == CORRECTION for e in s.entries) for s in table.steps):
        return
    game, _ = table.game, speaker(table.words(language))
    kept = {step.number for step in table.kept}
    for index, (step, stage) in enumerate(staged(table)):
        if isinstance(step.move, Undo):
            count = sum(earlier.number > step.move.to for earlier in standing(table.steps[:index]))
            yield _(stage), _(say_n("%(count)s move undone", "%(count)s moves undone", count)), "–"
            continue
        note = step.move.note if isinstance(step.move, Correct) else _("Slip made at the table")
        for transfer in (t for entry in step.entries if entry.reason == CORRECTION for t in entry.transfers):
            change = _(
                "%(amount)s: %(source)s → %(target)s",
                amount=amount_label(game, transfer.unit, transfer.amount),
                source=account_label(game, table.seats, transfer.source),
                target=account_label(game, table.seats, transfer.target),
            )
            yield (
                _(stage),
                change if step.number in kept else _("%(change)s (later undone)", change=change),
                note or "–",
            )
