"""Celery's side of the clocks. A message only says "look at this table": the deadline stays in the database."""

import logging
import os

from celery import Celery
from kombu.exceptions import OperationalError

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.settings")
app = Celery("tablee")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()

_log = logging.getLogger(__name__)


@app.task(name="tablee.tick")
def tick(table_id: int) -> None:
    from classroom.tables import ticks  # A worker imports this module before Django is set up.

    ticks.tick(table_id)


def dispatch_tick(table_id: int) -> None:
    try:
        tick.apply_async((table_id,), retry=False)
    except OperationalError:
        _log.warning("The broker is away; table %s is handled inline.", table_id)
        tick(table_id)
