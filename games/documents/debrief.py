"""A lesson's debrief as sections: the game's own, and those that every game has."""

import datetime
from collections.abc import Iterator

from games.documents.books import amendments, journal_rows
from games.documents.lesson import Lesson, find_reports
from games.documents.stand_ins import stand_ins_section
from games.history import History
from games.record import reading_books
from reports.document import Section, Table, bars, speaker
from reports.text import say_n
from reports.words import Words


def sections(lesson: Lesson, language: str) -> list[Section]:
    reports, words = find_reports(lesson.game), Words(language, lesson.game.id)
    return [
        *_predictions(lesson, words),
        *reports.opening(lesson, words),
        *reports.analysis(lesson, words),
        *_remember(lesson, words),
        *stand_ins_section(lesson, words),
        *_amendments(lesson, words),
    ]


def check_readable(table: History) -> None:
    """Refuse books from a file on which a report would fail, before anything is stored or written."""
    with reading_books():
        reports, words = find_reports(table.game), table.words("en")
        sections(Lesson("", datetime.date.today(), [table]), "en")
        journal_rows(table, "en")
        for seat in table.seats:
            reports.sheets(table, seat, words)
            reports.student(table, seat, words)


def _predictions(lesson: Lesson, words: Words) -> Iterator[Section]:
    """The short path takes one: the first that had a right answer."""
    _ = speaker(words)
    asked = [p for p in lesson.game.guide.predictions if any(lesson.predictions.get(p.key, {}).values())]
    verdicts = find_reports(lesson.game).verdicts(lesson, words) if asked else {}
    settled = [each for each in asked if each.key in verdicts and verdicts[each.key].answer]
    for prediction in asked:
        votes, verdict = lesson.predictions[prediction.key], verdicts.get(prediction.key)
        right = verdict.answer if verdict else None
        counts = [votes.get(key, 0) for key, _label in prediction.answers]
        labels = [("✓ " if key == right else "") + _(label) for key, label in prediction.answers]
        seen = say_n(
            "%(count)s player out of %(all)s saw it coming.",
            "%(count)s players out of %(all)s saw it coming.",
            votes.get(right or "", 0),
            all=sum(counts),
        )
        yield Section(
            f"prediction-{prediction.key}",
            verdict.story if verdict else _("This game does not settle it."),
            part="prediction" if prediction is (settled or asked)[0] else None,
            badge=_("What you predicted"),
            question=_(prediction.question),
            paragraphs=[_(seen)] if right else [],
            charts=[bars(_("Answers given before the game"), labels, counts, _("Players"))],
            note=_(
                "Before you reveal, ask who would now change their answer, and what in the game changed their mind."
            ),
        )


def _remember(lesson: Lesson, words: Words) -> Iterator[Section]:
    _ = speaker(words)
    if handout := find_reports(lesson.game).handout(lesson, words):
        note = _("Students fill in the same sentences on their handout. Then reveal the words.")
        yield Section("remember", _("What to remember"), part="remember", paragraphs=handout.remember, note=note)


def _amendments(lesson: Lesson, words: Words) -> Iterator[Section]:
    _ = speaker(words)
    rows = [(title, *row) for title, table in lesson.titled(words) for row in amendments(table, words.language)]
    if rows:
        yield Section(
            "amendments",
            _("Undos and corrections"),
            paragraphs=[_("The books never erase anything. These changes were posted as entries of their own.")],
            table=Table([_("Table"), _("When"), _("What changed"), _("Reason given")], rows),
            private=True,
        )
