"""The transaction for what no table's snapshot holds: the projector's scene, predictions, a simulation's progress."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from classroom.database import writing
from classroom.live.announcing import announce
from classroom.models import Workshop


@contextmanager
def noting(workshop_id: int) -> Iterator[Workshop]:
    """The workshop's live pages follow. Unlike `room.changing`, it locks no table and redraws no sheet."""
    with writing():
        yield Workshop.objects.select_for_update(no_key=True).get(pk=workshop_id)
        transaction.on_commit(lambda: announce(workshop_id))
