"""Planets in Chromium, played through the pages alone."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

NAMES = ("Ana", "Ben", "Chloé", "Dev", "Elsa", "Femi", "Gus")
# Keeps all that a page's stream brings it.
LISTEN = """
window.heard = [];
window.EventSource = class extends EventSource {
  constructor(address) { super(address); this.addEventListener("message", ({ data }) => heard.push(data)); }
};
"""


def planets_in_hand(page):
    cards = page.locator(".hand > input").evaluate_all("inputs => inputs.map(input => input.value)")
    return [card for card in cards if "-" in card]


def offer(page, card, name, wish=None):
    page.click(f"#card-{card}-1-face")
    if wish:
        page.click(f"[for=wish-{wish}]")
    page.locator(".names").get_by_role("button", name=name).click()


def holds(page, card, count=1):
    expect(page.locator(f"#card-{card}-1")).to_have_count(count)


def advance(school, projector):
    """The teacher moves on, unless the table has just done so by itself."""
    before = projector.inner_text(".sky")
    school.teacher.wait_for_timeout(450)  # Sooner, it would count as a double click.
    school.teacher.click("#advance button")
    expect(projector.locator(".sky")).not_to_have_text(before, use_inner_text=True)


def accessible(*pages):
    for page in pages:
        results = Axe().run(page)
        assert not results.violations_count, results.generate_report()


def trade(ana, ben, chloe):
    """A swap, a gift, and a suggestion that goes back to the giver."""
    (first, second, *_), (bens, *_) = planets_in_hand(ana), planets_in_hand(ben)
    offer(ana, first, "Ben", bens.split("-")[0])
    ben.click(f"[data-do=accept] [value={bens}]")
    holds(ana, bens)
    holds(ben, first)

    offer(ben, first, "Ana", "nothing")
    ana.get_by_role("button", name="Take the gift").click()
    holds(ben, first, 0)

    # Chloé has picked a card when Ana's offer lands on her page: it stays picked.
    hers = planets_in_hand(chloe)[0]
    chloe.click(f"#card-{hers}-1-face")
    offer(ana, second, "Chloé", "open")
    expect(chloe.locator(".offer")).to_contain_text("Ana offers you this card")
    expect(chloe.locator(f"#card-{hers}-1")).to_be_checked()
    accessible(chloe, ana)
    chloe.click(f"[data-do=suggest] [value={hers}]")
    ana.click(f"[data-do=accept] [value={second}]")
    holds(ana, hers)
    holds(chloe, second)
    return first, second, bens, hers


def play_round(school, projector, students):
    """Everyone joins a team, every Ship attacks, and the teacher steps through the reveal. Returns the points."""
    for index, page in enumerate(students):
        teams = page.locator("[data-do=join] button")
        teams.nth(index % teams.count()).click()
        expect(page.locator(".tile.chosen")).to_be_visible()
    expect(projector.locator(".team:not(.teamless) .members > span")).to_have_count(len(students))
    ships = [page.locator(".hand > [value=ship]").count() for page in students]
    advance(school, projector)
    if projector.locator(".at-attack").count():
        for page, count in zip(students, ships, strict=True):
            for ship in range(count):
                page.locator("#attack-box .team-tiles").nth(ship).locator("button").first.click()
                expect(page.locator("#attack-box .chosen")).to_have_count(ship + 1)
        accessible(students[ships.index(max(ships))], projector)
        advance(school, projector)
        expect(projector.locator(".step")).to_contain_text("Attack by the")
    while not projector.locator(".at-scores").count():
        advance(school, projector)
        if projector.locator(".at-reveal .team:not(.teamless):last-child .shown > svg").count():
            expect(projector.locator(".at-scores")).to_be_visible()  # The last step ends by itself.
    accessible(students[0], projector)
    return [int(re.search(r"\d+", page.inner_text(".mine"))[0]) for page in students]


def test_seven_students_play_two_rounds_to_the_end(school):
    school.open_workshop("planets", option_rounds=2, timer_talk=0, timer_attack=0, timer_scores=0)
    students = [school.join(name, language="fr" if name == "Ben" else "en", reduced_motion="reduce") for name in NAMES]
    school.start(*students)
    projector, gus = school.projector(), students[-1]
    projector.emulate_media(reduced_motion="reduce")
    for page in (projector, gus):
        page.add_init_script(LISTEN)
        page.reload()
    expect(students[1].locator("#sheet")).to_contain_text("Tes cartes")

    traded = trade(*students[:3])
    for page in (projector, gus):
        heard = " ".join(page.evaluate("heard"))
        assert "Ana" in heard
        assert not [card for card in traded if card in heard or card.replace("-", " ").title() in heard]

    first = play_round(school, projector, students)
    advance(school, projector)
    for page in students:
        expect(page.locator(".hand > input")).to_have_count(8)
    totals = [sum(pair) for pair in zip(first, play_round(school, projector, students), strict=True)]
    advance(school, projector)

    winners = {name for name, total in zip(NAMES, totals, strict=True) if total == max(totals)}
    assert set(projector.locator(".winners h2 bdi").all_inner_texts()) == winners
    for page, total in zip(students, totals, strict=True):
        expect(page.locator(".standings [aria-current] b")).to_have_text(str(total))
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_bell_rings_by_itself_for_one_student_among_bots(school):
    school.open_workshop("planets", option_rounds=1, timer_talk=4, timer_attack=1)
    ana = school.join("Ana")
    school.start(ana)
    expect(ana.locator(".step")).to_be_visible()
    assert ana.locator(".team:not(.teamless) .members > span").count() >= 6
