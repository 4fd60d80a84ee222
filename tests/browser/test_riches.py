"""Riches through its pages, in Chromium."""

import re
import time

from playwright.sync_api import TimeoutError as Vanished
from playwright.sync_api import expect

from tests.browser.school import LAPTOP

# What an eager student taps, the most urgent first.
TAPS = (
    ".claim button",
    ".offer [data-do=decline] button",
    *(f"#now [data-do={verb}] button:not([type=button])" for verb in ("roll", "buy", "bid", "pass")),
    *(f"#now [data-do={verb}] button" for verb in ("give", "auction", "award", "give_up")),
)


def millions(page, selector):
    return float(re.search(r"([\d.]+) M€", page.inner_text(selector))[1])


def tap_something(page, taps=TAPS):
    """What was tapped, if anything."""
    found = page.evaluate("taps => taps.find((tap) => document.querySelector(tap))", taps)
    try:
        if found:
            page.locator(found).first.click(timeout=1500)
    except Vanished:  # The last tap's answer took it off the page.
        return None
    return found


def test_two_students_and_a_bot_play_to_the_end(school):
    school.open_workshop("riches", option_laps=8, table_size=3, timer_decision=0, timer_auction=0, timer_debt=0)
    ana, ben = school.join("Ana", reduced_motion="reduce"), school.join("Ben", LAPTOP, "fr", reduced_motion="reduce")
    school.start(ana, ben)
    projector = school.projector()
    expect(ana.locator(".square")).to_have_count(24)

    tapped, limit = set(), time.monotonic() + 240
    while not ana.locator("#now.over").count():
        assert time.monotonic() < limit, "the game is stuck"
        tapped |= {tap_something(ana), tap_something(ben)}
        ana.wait_for_timeout(100)

    assert {TAPS[2], TAPS[3]} <= tapped
    winners = ana.locator("#now h2").inner_text()
    richest = ana.locator(".standings tbody .names bdi").first.inner_text()
    assert winners.startswith("Victory for")
    assert richest in winners
    expect(ben.locator("#now h2")).to_contain_text("Victoire pour")
    expect(projector.locator(".doing")).to_have_text(winners)
    expect(projector.locator(".square.owned")).to_have_count(ana.locator(".square.owned").count())
    assert ana.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_claim_button_is_in_reach_of_the_owner_alone_and_pays(school):
    school.open_workshop("riches", option_laps=0, table_size=2, timer_decision=0, timer_auction=0)
    pages = [school.join(name, reduced_motion="reduce") for name in ("Ana", "Ben")]
    school.start(*pages)

    limit = time.monotonic() + 240
    while not (owners := [page for page in pages if page.locator(".claim button").count()]):
        assert time.monotonic() < limit, "nobody ever rolled the other's card"
        for page in pages:
            if not page.locator(".claim button").count():
                tap_something(page, TAPS[1:])
        pages[0].wait_for_timeout(100)
    owner, payer = pages if owners[0] is pages[0] else reversed(pages)

    expect(owner.locator(".claim button")).to_be_in_viewport(ratio=1)
    expect(payer.locator(".claim button")).to_have_count(0)
    before, due = millions(owner, ".cheque"), millions(owner, ".claim button")
    owner.click(".claim button")
    expect(owner.locator(".cheque b")).to_have_text(f"{before + due:g} M€")


def test_an_alliance_takes_an_offer_and_a_yes(school):
    school.open_workshop("riches", table_size=3, timer_decision=0)
    ana, ben, chloe = (school.join(name) for name in ("Ana", "Ben", "Chloé"))
    school.start(ana, ben, chloe)

    ana.click("#deals > summary")
    ana.select_option("[data-do=offer_alliance] select", label="Ben")
    ana.click("[data-do=offer_alliance] button")
    ben.click("[data-do=accept] button")

    expect(ben.locator(".allies")).to_contain_text("Ana and Ben")
    expect(ben.locator(".cheque")).to_contain_text("30 M€")
    expect(chloe.locator(".standings tbody tr")).to_have_count(2)
