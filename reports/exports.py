"""The files that a lesson leaves, by name: the same from a page and from the command line."""

from collections.abc import Callable, Mapping

from reports.beancount import ledger_beancount
from reports.interface import Lesson
from reports.printing import debrief_pdf, sheets_pdf, students_pdf
from reports.spreadsheets import ledger_csv, workbook_xlsx

# Each takes the lesson and a language.
WRITERS: Mapping[str, Callable[[Lesson, str], bytes]] = {
    "debrief.pdf": debrief_pdf,
    "sheets.pdf": sheets_pdf,
    "students.pdf": students_pdf,
    "ledger.csv": ledger_csv,
    "ledger.beancount": ledger_beancount,
    "workshop.xlsx": workbook_xlsx,
}
