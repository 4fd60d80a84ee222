"""Reads a class list, pasted or uploaded, by its headers and its content. `docs/class-lists.md` says what it accepts.

roster = read_roster(upload)                   # or a Refusal that names the cause
roster.classes                                 # each with its name and pupils; let the teacher choose
if roster.guessed:                             # offer the other order
    read_roster(upload, roster.other_order)
"""

from classroom.rosters.display import MAX_DISPLAY_LENGTH
from classroom.rosters.limits import MAX_FILE_BYTES
from classroom.rosters.roster import Pupil, Roster, SchoolClass, read_roster
from classroom.rosters.sheet import ORDERS, Order

__all__ = ["MAX_DISPLAY_LENGTH", "MAX_FILE_BYTES", "ORDERS", "Order", "Pupil", "Roster", "SchoolClass", "read_roster"]
