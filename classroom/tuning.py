"""Settings of the process itself, for less memory and shorter waits."""

import gc
import platform
import sys

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def before_any_thread() -> None:
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        import ctypes

        # glibc gives each thread a heap of its own, and after one large block stops giving such blocks back.
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_ARENA_MAX, 1)
        libc.mallopt(_M_MMAP_THRESHOLD, 128 * 1024)
    # A move lets go of the interpreter at each query, and must not wait 5 ms each time to get it back.
    sys.setswitchinterval(0.001)
    # Celery loads these where they happen to be installed, for a pool and a message format that we never use.
    for unused in ("greenlet", "yaml"):
        sys.modules.setdefault(unused, None)  # type: ignore[arg-type]


def once_loaded() -> None:
    """What is loaded by now stays, so the collector need not look at it again."""
    gc.collect()
    gc.freeze()
