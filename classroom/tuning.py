"""Settings of the process itself, for less memory and shorter waits."""

import ctypes
import gc
import platform
import sys

_M_ARENA_MAX = -8


def before_any_thread() -> None:
    # glibc gives each thread a heap of its own, and keeps what each has once used.
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    sys.setswitchinterval(0.001)


def once_loaded() -> None:
    """What is loaded by now stays, so the collector need not look at it again."""
    gc.freeze()
