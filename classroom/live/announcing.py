"""Tells the open pages that something has changed, in this process and in the others."""

from collections.abc import Iterable

from django.conf import settings

from classroom.live.hub import hub


def announce(workshop_id: int, *table_ids: int) -> None:
    """Call it after the commit, from any thread."""
    hub.changed(workshop_id, table_ids)
    if settings.REDIS_URL:
        from classroom.server.relay import publish  # A laptop never loads Redis's client.

        publish((workshop_id, table_ids))


def dismiss(workshop_id: int, *table_ids: int) -> None:
    """Someone has lost the right to these pages. All load again, and so pass their checks again."""
    dismiss_here(workshop_id, table_ids)
    if settings.REDIS_URL:
        from classroom.server.relay import publish_dismissal

        publish_dismissal((workshop_id, table_ids))


def dismiss_here(workshop_id: int, table_ids: Iterable[int]) -> None:
    hub.dismiss(("workshop", workshop_id))
    for table_id in table_ids:
        hub.dismiss(("table", table_id))
