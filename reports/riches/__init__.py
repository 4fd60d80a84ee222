"""The debrief, sheets and kit of Riches."""

from reports.interface import Reports
from reports.riches import debrief, kit, sheets

REPORTS = Reports(
    opening=debrief.opening,
    analysis=debrief.analysis,
    verdicts=debrief.verdicts,
    sheets=sheets.sheets,
    student=sheets.student,
    kit=kit.kit,
)
