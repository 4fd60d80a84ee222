"""The threads that stand in, on a laptop, for a server's Celery worker and beat."""

import logging
import threading
import time

from django.db import close_old_connections

from classroom.tables.ticks import sweep

SWEEP_SECONDS = 0.25

_log = logging.getLogger(__name__)


def start() -> None:
    # Before any request: a clock that was running when Tablée stopped comes back paused.
    sweep(lambda table_id: None, restarted=True)
    threading.Thread(target=_sweep_forever, name="sweep", daemon=True).start()


def _sweep_forever() -> None:
    from classroom.tasks import app, dispatch_tick  # Here, so that the first page need not wait for Celery to load.

    worker = app.WorkController(
        pool_cls="solo", concurrency=1, without_heartbeat=True, without_mingle=True, without_gossip=True
    )
    threading.Thread(target=worker.start, name="celery", daemon=True).start()
    while True:
        try:
            sweep(dispatch_tick)
        except Exception:
            _log.exception("The sweep failed, and will try again.")
            close_old_connections()
        time.sleep(SWEEP_SECONDS)
