"""The accounts, debrief, sheets and kit of Chicago 1875. Start reading at `accounts.py`."""

from reports.chicago import debrief, kit, outcome, sheets, student
from reports.interface import Reports

REPORTS = Reports(
    opening=outcome.opening,
    analysis=debrief.analysis,
    verdicts=outcome.verdicts,
    sheets=sheets.sheets,
    student=student.student,
    kit=kit.kit,
)
