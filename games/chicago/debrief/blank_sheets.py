"""The kit's sheets to fill in by hand."""

from games.chicago.rules import describe, names
from games.chicago.rules.components import Components
from games.chicago.rules.investors import investor_turn
from games.chicago.rules.options import CAMPAIGN_GAMES
from reports.document import Block, Heading, Page, Speaker, Table
from reports.text import Text, say

_INVESTOR_COMPANIES = 4


def investors(data: Components, _: Speaker) -> Page:
    track = data.investors.dividend_track
    lines = (_("Share price"), _("Marker"), _("Shares held"))
    blocks: list[Block] = []
    for number in range(1, _INVESTOR_COMPANIES + 1):
        headers = [_("Company %(number)s:", number=number), *map(str, data.decades)]
        rows = [(line, *[""] * len(data.decades)) for line in lines]
        blocks.append(Table(headers, rows, ruled=True, writing_height=18, shares=[3.5, *[1] * len(data.decades)]))
    tile, paying = data.investors.tiles[0], [place for place, marker in enumerate(track) if marker.multiplier]
    prices = data.stock.track
    blocks.append(Heading(_("Dividend for one share ($)")))
    for part in (prices[: (len(prices) + 1) // 2], prices[(len(prices) + 1) // 2 :]):
        paid = [
            (track[place].id, *(_(investor_turn(data, tile, price, place, None).per_share) for price in part))
            for place in paying
        ]
        blocks.append(Table([_("Price"), *map(str, part)], paid, shares=[1.5, *[1] * len(part)]))
    marker = " → ".join(_(names.marker(marker.id)) for marker in track)
    blocks.append(_("The dividend marker moves along: %(track)s.", track=marker))
    rules = _(
        "Hold %(percent)s% of each at most. After your companies, each pays its dividend, then moves: up one step on "
        "$$$, down one with no dividend. Those that paid then rise as the tile says, by 2 steps at most below "
        "%(price)s. Markers at either end go back to $.",
        percent=10 * data.investors.max_shares,
        price=names.money(data.stock.triple_step_from),
    )
    blocks.append(rules)
    return Page(_("Investor companies"), blocks, _("Name:"))


def score(data: Components, _: Speaker) -> Page:
    shares = [_("Company"), _("Shares held"), _("Share price ($)"), _("Worth ($)")]
    objectives = [(_("Mandatory"), "", "", ""), (_("Optional"), "", "", ""), (_("Third, in a campaign"), "", "", "")]
    cuts = tuple(
        say("%(percent)s% against %(name)s", percent=rival.always.final_gift_percent, name=rival.name)
        for rival in data.rivals
        if rival.always.final_gift_percent
    )
    lines: list[Text] = [
        say("A. Cash before the final sale"),
        say("B. Worth of all your shares"),
        say("C. The Rival's cut of A + B, rounded down (%(cuts)s)", cuts=cuts or say("nothing")),
        say("D. Mandatory objective missed: half of A + B − C, rounded down. Not in a campaign"),
        say("E. %(reward)s for each objective met", reward=names.money(data.objectives.reward)),
        say("Score: A + B − C − D + E"),
    ]
    ranks = (f"{_(names.rank(rank.title))} ≥ {_(names.money(rank.min))}" for rank in data.scoring.ranks)
    targets = (
        f"{_(names.DIFFICULTY[level])} ≥ {_(names.money(data.scoring.rival_target.on(level)))}"
        for level in data.difficulties
    )
    blocks: list[Block] = [
        Table(["", _("Objective"), _("Reached"), _("Met")], objectives, ruled=True, shares=[2, 4, 1.3, 1]),
        Table(shares, [[""] * 4] * (len(data.decades) + _INVESTOR_COMPANIES), ruled=True, shares=[4, 1.5, 1.5, 1.5]),
        Table(
            [_("%(title)s ($)", title=names.PHASE["over"]), ""],
            [(_(line), "") for line in lines],
            ruled=True,
            strong=[len(lines) - 1],
            writing_height=26,
            shares=[7, 1.5],
        ),
        _("Ranks: %(ranks)s. The last is a loss.", ranks=" · ".join(ranks)),
        _("To beat a Rival: %(targets)s.", targets=" · ".join(targets)),
    ]
    return Page(_("Score sheet"), blocks, _("Name:"))


def campaign(data: Components, _: Speaker) -> Page:
    rules = data.campaign
    points, blank = rules.legend, [""] * CAMPAIGN_GAMES
    targets = [
        (_("Target: %(level)s", level=names.DIFFICULTY[level]), *(_(names.money(t)) for t in rules.targets.on(level)))
        for level in data.difficulties
    ]
    facts = [
        _("Rival"),
        *(_("Objective %(number)s", number=number + 1) for number in range(rules.objectives_per_game)),
        _("Score"),
    ]
    legend = [
        _("Your Legend points before"),
        _(
            "Target reached %(met)s, or missed %(missed)s",
            met=_signed(points.target_met),
            missed=_signed(points.target_missed),
        ),
        _("Each objective met %(points)s", points=_signed(points.per_objective)),
        _("All objectives met %(points)s", points=_signed(points.all_objectives)),
        _("First objective missed %(points)s", points=_signed(points.first_missed)),
        _("Your Legend points after"),
    ]
    rows = [
        *targets,
        *((label, *blank) for label in (*facts, *legend)),
        (_("The rivals gain (or the Rival's own points)"), *(_signed(game.rival_legend) for game in rules.games)),
        (_("The rivals' Legend points after"), *blank),
        (_("Bonuses carried into the next game"), *blank[1:], "–"),
    ]
    headers = ["", *(_("Game %(game)s", game=number + 1) for number in range(CAMPAIGN_GAMES))]
    strong = [len(rows) - 4, len(rows) - 2]
    blocks: list[Block] = [
        Table(headers, rows, ruled=True, strong=strong, writing_height=27, shares=[2.2, 1, 1, 1]),
        _(
            "Count from top to bottom, never going below %(floor)s. No objective or Rival comes twice. "
            "You win if you are strictly ahead after the last game.",
            floor=rules.legend_floor,
        ),
        Heading(_("One different bonus for each objective met")),
        *(f"• {_(describe.bonus(bonus))}" for bonus in rules.bonuses),
    ]
    return Page(_("Campaign sheet"), blocks, _("Name:"))


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")
