"""On a quick machine a test taps faster than a person, and the page would take that for a double tap."""

import time
from contextlib import contextmanager

_APART_SECONDS = 0.55


@contextmanager
def a_separate_tap(page, form_id):
    """Around a tap and the wait for its effect."""
    shown = vars(page).setdefault("taps_shown", {})
    if form_id in shown:
        page.wait_for_timeout(max(0, 1000 * (shown[form_id] + _APART_SECONDS - time.monotonic())))
    yield
    shown[form_id] = time.monotonic()
