"""A lesson's books as CSV and XLSX."""

import codecs
import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from io import BytesIO, StringIO
from itertools import pairwise
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from games.documents.books import balance_rows, journal_rows, without_controls
from games.documents.firm_sheets import workbook_sheets
from games.documents.lesson import Lesson, find_reports
from games.game import AnyPosition, Position
from games.history import History, Step
from games.move_labels import describe
from games.moves import CHANCE, FACILITATOR, Undo
from ledger.core import Holdings
from reports.document import speaker
from reports.text import say
from reports.words import Words

_Row = Sequence[str | float | None]

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_ORIGINS = {
    "person": say("a person"),
    "bot": say("a bot"),
    "timer": say("the timer"),
    "teacher": say("the teacher"),
    "paper": say("typed from paper"),
    "engine": say("the computer"),
}


def ledger_csv(lesson: Lesson, language: str) -> bytes:
    return rows_csv(_journal(lesson, Words(language, lesson.game.id)))


def rows_csv(rows: Iterable[_Row]) -> bytes:
    """UTF-16 with tabs: Excel takes any other CSV's separator from the computer's country, `;` in France."""
    return codecs.BOM_UTF16_LE + _delimited(rows, "excel-tab").encode("utf-16-le")


def comma_csv(rows: Iterable[_Row]) -> bytes:
    """UTF-8 with commas, which is what programs expect."""
    return _delimited(rows, "excel").encode()


def _delimited(rows: Iterable[_Row], dialect: str) -> str:
    file = StringIO()
    writer = csv.writer(file, dialect=dialect)
    for row in rows:
        writer.writerow([_inert(cell) if isinstance(cell, str) else cell for cell in row])
    return file.getvalue()


def sheets_xlsx(sheets: Mapping[str, Iterable[_Row]]) -> bytes:
    """By title. The first row of each is its header."""
    workbook, file = Workbook(write_only=True), BytesIO()
    workbook.properties.creator = "Tablée"
    for title, rows in sheets.items():
        _fill(workbook.create_sheet(title), list(rows))
    workbook.save(file)
    return file.getvalue()


def workbook_xlsx(lesson: Lesson, language: str) -> bytes:
    words = Words(language, lesson.game.id)
    _ = speaker(words)
    sheets: dict[str, Iterable[_Row]] = {}
    if rows := find_reports(lesson.game).rows(lesson, words):
        sheets[_("Rounds")] = rows
    sheets[_("Results")] = _results(lesson, words)
    sheets[_("Journal")] = _journal(lesson, words)
    sheets[_("Trial balance")] = _balances(lesson, words)
    sheets[_("Moves")] = _moves(lesson, words)
    return sheets_xlsx(sheets | workbook_sheets(lesson, words))


def _inert(text: str) -> str:
    text = without_controls(text)
    return f"'{text}" if _FORMULA.match(text) else text


def _fill(sheet: Any, rows: Sequence[_Row]) -> None:
    def text(value: str, bold: bool) -> Any:
        value = without_controls(value)
        if not (bold or _FORMULA.match(value) or value.startswith("#")):
            return value
        cell = WriteOnlyCell(sheet, value)
        # Left alone, openpyxl would store "=1+1" as a formula and "#N/A" as an error.
        cell.data_type, cell.quotePrefix = "s", not bold
        cell.font = Font(name="Calibri", size=11, bold=bold)
        return cell

    for index, column in enumerate(zip(*rows[:500], strict=True), 1):
        longest = max(len(str(cell or "")) for cell in column)
        sheet.column_dimensions[get_column_letter(index)].width = min(50, longest + 4)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(rows[0]))}{len(rows)}"
    for index, row in enumerate(rows):
        sheet.append([text(cell, index == 0) if isinstance(cell, str) else cell for cell in row])


def _results(lesson: Lesson, words: Words) -> Iterator[_Row]:
    _ = speaker(words)
    summaries = [dict(lesson.game.summary(table.position).seats) for table in lesson.tables]
    labels = {figure.key: _(figure.label) for seats in summaries for figures in seats.values() for figure in figures}
    if lesson.game.whole_class:  # Its summary leaves the seats out, since earnings tell what was dealt.
        labels = {"coins": _("Coins")}
    yield _("Table"), _("Name"), _("Game over"), _("Winner"), *labels.values()
    for (title, table), seats in zip(lesson.titled(words), summaries, strict=True):
        names, result = table.words(words.language).names, table.result
        for seat in table.seats:
            # A role has no line in the summary, but its result may have the same figures.
            amounts = (
                {figure.key: figure.amount for figure in seats[seat]} if seat in seats else result.seats.get(seat, {})
            )
            flags = (_("yes") if flag else _("no") for flag in (result.over, seat in result.winners))
            yield title, names[seat], *flags, *map(amounts.get, labels)


def _journal(lesson: Lesson, words: Words) -> Iterator[_Row]:
    _ = speaker(words)
    yield (
        *(_("Table"), _("Entry"), _("Move"), _("When"), _("Reason"), _("Debit (receives)"), _("Credit (gives)")),
        *(_("Amount"), _("Unit"), _("Reason given"), _("Reverses entry")),
    )
    for title, table in lesson.titled(words):
        yield from ((title, *row) for row in journal_rows(table, words.language))


def _balances(lesson: Lesson, words: Words) -> Iterator[_Row]:
    _ = speaker(words)
    yield _("Table"), _("Unit"), _("Account"), _("Debits"), _("Credits"), _("Balance"), _("Kind of account")
    for title, table in lesson.titled(words):
        yield from ((title, *row[:-1]) for row in balance_rows(table, words.language))


def _moves(lesson: Lesson, words: Words) -> Iterator[_Row]:
    _ = speaker(words)
    yield _("Table"), _("Move"), _("When"), _("Name"), _("Played by"), _("Action"), _("Details"), _("Undone")
    for title, table in lesson.titled(words):
        names = {CHANCE: _("Chance"), FACILITATOR: _("Teacher"), **table.words(words.language).names}
        kept = {step.number for step in table.kept}
        speak = table.words(words.language)
        for step, before in _with_position_before(table):
            assert step.move
            action, details = describe(table.game, before, step.move)
            told = details or [news for event in step.events if (news := event.news())]
            undone = step.number not in kept and not isinstance(step.move, Undo)
            yield (
                *(title, step.number, _(table.game.stage(before).label), names[step.move.by], _(_ORIGINS[step.origin])),
                *(speak(action), " · ".join(map(speak, told)) or None, _("yes") if undone else _("no")),
            )


def _with_position_before(table: History) -> Iterator[tuple[Step, AnyPosition]]:
    """Every move, undone ones too."""
    holdings = Holdings()
    for earlier, step in pairwise(table.steps):
        holdings = holdings.after_entries(earlier.entries)
        yield step, Position(table.options, table.seats, earlier.state, holdings)
