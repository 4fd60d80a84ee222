"""What solo play adds to the real box: an aid, the tiles, and the investor, score and campaign sheets."""

from collections.abc import Iterator

from games.chicago.debrief import blank_sheets
from games.chicago.rules import describe, names
from games.chicago.rules.components import Components, Rival
from games.chicago.rules.options import Options
from reports.document import Block, Card, Cutouts, Heading, Kit, Page, Speaker, Table, speaker
from reports.text import say
from reports.words import Words

_PHASES = ("stock", "building", "action", "operating")


def kit(options: Options, players: int, words: Words) -> Kit:
    """The sheets of the modules that these options leave out are the extras."""
    _, data = speaker(words), options.components
    sheets = [
        (_aid(data, _), True),
        (_rivals(data, _), options.rival != "none" or options.campaign),
        (blank_sheets.investors(data, _), options.investors),
        (blank_sheets.score(data, _), True),
        (blank_sheets.campaign(data, _), options.campaign),
    ]
    return Kit(
        [page for page, needed in sheets if needed],
        [Cutouts(_("Events, objectives, investor tiles and Rivals"), list(_cards(data, _)), 4, 5)],
        extras=Kit([page for page, needed in sheets if not needed]),
    )


def _aid(data: Components, _: Speaker) -> Page:
    steps = {
        "event": say("Not in the first decade. Draw one event of the decade's level, and apply it."),
        "stock": say(
            "Investor tile, then Rival. Buy, sell, found one company. "
            "With %(percent)s% held and none in the pool, a price rises one step.",
            percent=10 * data.stock.max_shares,
        ),
        "building": say("Rival. Build one, discard one, keep one. Add a neutral building, then the new workers."),
        "action": say("Rival. Place all your partners. Your own buildings pay their fee to you."),
        "operating": say("Rival. Each company buys, produces, sells, then pays or withholds. Investors come last."),
        "cleanup": say("Clear the cheapest cubes and assets, and refill. Take partners back. Draw an investor tile."),
    }
    levels = (
        (say("Event level: %(level)s", level=label), ("–", *data.events.levels.on(level)))
        for level, label in zip(data.difficulties, names.DIFFICULTY.values(), strict=True)
    )
    by_decade = [
        *levels,
        (say("Era of the buildings"), data.buildings.era_by_decade),
        (say("Cubes for each empty space"), data.resources.cubes_per_space),
        (say("Level of the investor tile"), data.investors.levels),
    ]
    spaces = [(_(names.space(s.id)), _(names.money(s.fee)), _(describe.gain(s.gain))) for s in data.spaces.solo]
    piles = [(_(pile.level), _(pile.tiles)) for pile in data.demand.levels]
    blocks: list[Block] = [
        Table([_("Phase"), _("In this order")], [(_(names.PHASE[phase]), _(text)) for phase, text in steps.items()]),
        Heading(_("Decade by decade")),
        Table(["", *map(str, data.decades)], [(_(label), *map(str, values)) for label, values in by_decade]),
        Heading(_("The solo action spaces")),
        Table([_("Space"), _("Fee"), _("Effect")], spaces),
        Heading(_("The demand pile, lowest level on top")),
        Table([_("Level"), _("Goods that each tile takes")], piles, shares=[1, 6]),
        Heading(_("The share price after a dividend")),
        _(
            "One step up for each whole share price that the dividend holds: 3 steps at most, or 2 below %(price)s. "
            "Withholding costs one step.",
            price=names.money(data.stock.triple_step_from),
        ),
        " · ".join(map(str, data.stock.track)),
    ]
    return Page(_("Solo aid"), blocks, _("Keep it beside the board"))


def _rivals(data: Components, _: Speaker) -> Page:
    rows = [(rival.name, *(_deeds(rival, phase, _) for phase in ("always", *_PHASES))) for rival in data.rivals]
    table = Table([_("Rival"), _("Always"), *(_(names.PHASE[phase]) for phase in _PHASES)], rows)
    advice = _("The Rival acts as each phase starts, before you. You break every tie.")
    return Page(_("Rivals"), [advice, table], landscape=True)


def _deeds(rival: Rival, phase: str, _: Speaker) -> str:
    return _(describe.sentences(describe.rival(rival, phase)))


def _cards(data: Components, _: Speaker) -> Iterator[Card]:
    for event in data.events.tiles:
        footer = _("Event of level %(level)s (house value)", level=event.level)
        yield Card(_(names.EVENT[event.id]), _(describe.event(event)), corner=_(event.level), footer=footer, tone="red")
    for tile in data.investors.tiles:
        text, footer = (
            describe.sentences(describe.investor_tile(tile)),
            _("Tile of level %(level)s (house values)", level=tile.level),
        )
        yield Card(_("Investors"), _(text), corner=_(tile.level), footer=footer, tone="blue")
    for goal in data.objectives.tiles:
        footer, reward = _("Objective, with Investors only") if goal.module else _("Objective"), data.objectives.reward
        title, wording = _(names.OBJECTIVE[goal.id]), _(describe.objective(goal))
        yield Card(title, wording, corner=_(names.money(reward)), footer=footer, tone="teal")
    for rival in data.rivals:
        footer = _("Rival · Legend points: %(points)s", points=rival.legend)
        yield Card(rival.name, _deeds(rival, "always", _), footer=footer, tone="violet")
