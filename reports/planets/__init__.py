"""The debrief, sheets and kit of Planets."""

from reports.interface import Reports
from reports.planets.analysis import analysis
from reports.planets.kit import kit
from reports.planets.outcome import opening, verdicts
from reports.planets.sheets import sheets, student

REPORTS = Reports(opening=opening, analysis=analysis, verdicts=verdicts, sheets=sheets, student=student, kit=kit)
