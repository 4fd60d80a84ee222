"""The score, the objectives and the deal of one game, as tables."""

from collections.abc import Iterator

from games.chicago.debrief.career import Career
from games.chicago.rules import describe, names
from games.chicago.rules.books import PLAYER, REASONS
from games.chicago.rules.events import DividendPaid, EventDrawn, InvestorTileDrawn
from games.chicago.rules.options import Options
from games.chicago.rules.state import Score
from reports.document import Speaker, Table
from reports.text import Text, Value, say


def settings(career: Career) -> tuple[Value, ...]:
    options, rival = career.options, career.state.rival
    return (
        say("Difficulty: %(level)s", level=names.DIFFICULTY[options.difficulty]),
        *([say("Investors")] if options.investors else []),
        *([say("Rival: %(name)s", name=names.rival(rival))] if rival else []),
        *([say("Campaign, game %(game)s", game=career.game)] if options.campaign else []),
        *([say("Played with the real box")] if options.companion else []),
    )


def score_table(score: Score, _: Speaker) -> Table:
    lines = [
        (names.OBJECTIVE["cash"], score.cash),
        (REASONS["final_sale"], score.shares),
        *([(REASONS["rival_gift"], -score.rival_gift)] if score.rival_gift else []),
        *([(REASONS["penalty"], -score.penalty)] if score.penalty else []),
        (REASONS["objective"], score.rewards),
        (say("Score"), score.total),
    ]
    rows = [(_(label), _(amount)) for label, amount in lines]
    return Table([_("%(title)s ($)", title=names.PHASE["over"]), ""], rows, strong=[len(rows) - 1], shares=[5, 1])


def objective_role(options: Options, place: int) -> Text:
    if options.campaign:
        return say("Objective %(number)s", number=place + 1)
    return say("Optional") if place else say("Mandatory")


def objectives_table(career: Career, _: Speaker) -> Table:
    rows = []
    for place, line in enumerate(career.objectives):
        wording = describe.objective(career.options.components.objective[line.objective])
        reached = _("%(reached)s of %(needed)s", reached=line.reached, needed=line.needed)
        state = _("Met") if line.met else _("Missed") if career.ending and not career.state.stopped else _("Not yet")
        # With the real box, nothing is counted before the end.
        known = career.ending or not career.options.companion
        rows.append((_(objective_role(career.options, place)), _(wording), *((reached, state) if known else "––")))
    return Table([_("Objectives"), "", _("Reached"), ""], rows, shares=[2, 7, 2, 1.6])


def holdings_table(career: Career, _: Speaker) -> Table:
    """Before the final sale."""
    now, rows = career.now, []
    for company in now.state.companies:
        shares, name = now.shares(PLAYER, company.id), names.company(company.id)
        label = name if company.marker is None else _("%(name)s (investors)", name=name)
        paid = sum(event.to_player for event in career.history.events(DividendPaid) if event.company == company.id)
        known = company.marker is not None or not career.options.companion
        figures = (_(company.price), _(shares * company.price), _(paid) if known else "–")
        rows.append((label, _("%(number)s%", number=10 * shares), *figures))
    headers = [_("Company"), _("Held"), _("Share price ($)"), _("Worth ($)"), _("Dividends received ($)")]
    return Table(headers, rows, shares=[4, 1.2, 1.6, 1.4, 2.2])


def deal_table(career: Career, _: Speaker) -> Table | None:
    rows = [(str(year), _(text)) for year, text in sorted(_dealt(career), key=lambda row: row[0])]
    return Table([_("Decade"), _("What was drawn")], rows, shares=[1, 7]) if rows else None


def _dealt(career: Career) -> Iterator[tuple[int, Text]]:
    for period in career.periods:
        yield from ((period.year, event.news()) for event in period.events(EventDrawn))
    # Each investor tile is drawn ahead of its decade.
    for year, drawn in zip(career.options.components.decades, career.history.events(InvestorTileDrawn), strict=False):
        yield year, describe.sentences(describe.investor_tile(drawn.tile))
