"""Checks a page with axe-core against WCAG 2.2 AA."""

from axe_playwright_python.sync_playwright import Axe

_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# A colour caught in mid-fade is not the colour that anyone reads.
_FINISH_ANIMATIONS = """document.getAnimations()
    .filter(animation => animation.effect.getComputedTiming().endTime !== Infinity)
    .forEach(animation => animation.finish())"""


def assert_accessible(page):
    """The page as it stands. axe is evaluated by the debugger, so the content security policy stays in force."""
    page.evaluate(_FINISH_ANIMATIONS)
    options = {"runOnly": {"type": "tag", "values": _TAGS}, "resultTypes": ["violations"], "preload": False}
    found = Axe().run(page, options=options).response
    assert found["passes"], "axe checked nothing"
    faults = [
        f"{rule['id']} at {node['target']}: {node['html'][:160]}\n{node['failureSummary']}"
        for rule in found["violations"]
        for node in rule["nodes"]
    ]
    assert not faults, f"{page.url}\n" + "\n".join(faults)
