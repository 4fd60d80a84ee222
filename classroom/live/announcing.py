"""Tells the open pages that something has changed."""

from classroom.live.hub import hub


def announce(workshop_id: int, *table_ids: int) -> None:
    """Call it after the commit, from any thread."""
    hub.changed(workshop_id, table_ids)
