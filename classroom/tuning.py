"""Settings of the process itself, for less memory and shorter waits."""

import ctypes
import gc
import os
import platform
import sys
from contextlib import suppress

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_CORES = os.sched_getaffinity(0) if sys.platform == "linux" else set()


def before_any_thread() -> None:
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        # glibc gives each thread a heap of its own, and after one large block stops giving such blocks back.
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_ARENA_MAX, 1)
        libc.mallopt(_M_MMAP_THRESHOLD, 128 * 1024)
        # Only one thread runs Python at a time, and handing over between cores costs more than the second core gives.
        # A server's processes are left to the scheduler, or two might choose the same core.
        if not os.environ.get("REDIS_URL"):
            with suppress(OSError, ValueError):
                os.sched_setaffinity(0, {libc.sched_getcpu()})
    # Celery loads these where they happen to be installed, for a pool and a message format that we never use.
    for unused in ("greenlet", "yaml"):
        sys.modules.setdefault(unused, None)  # type: ignore[arg-type]


def before_another_program() -> None:
    """Call it on the thread that starts one, or it would inherit our single core."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setaffinity(0, _CORES)


def once_loaded() -> None:
    """What is loaded by now stays, so the collector need not look at it again, nor at each move's passing objects."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(3000)
