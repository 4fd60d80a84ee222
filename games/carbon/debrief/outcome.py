"""How the game ended, how it got there, and how the tables compare."""

from collections.abc import Sequence
from statistics import median

from games.carbon.debrief.chronicle import Chronicle, Timeline, by_rules, capped, chronicles, main_tables, removed
from games.carbon.debrief.comparison import policy_name
from games.carbon.rules.books import CASH, POINT, QUOTA, REGISTRY, chimney_count, debt, factory_count
from games.carbon.rules.data import money
from games.carbon.rules.state import REGULATOR
from games.documents.lesson import Lesson, Verdict
from games.moves import Seat
from reports.document import Figure, Lines, Section, Series, Speaker, Table, speaker
from reports.text import Text, Who, say, say_n
from reports.words import Words

_NEAR_COST = (8, 12)  # The middle answer of the prediction on prices.


def fate(table: Chronicle) -> Text:
    if not table.over:
        return say("Not finished")
    if table.goal.reached:
        return say("Goal reached")
    if table.goal.cut:
        return say("Lost: too few factories")
    return say("Lost: too many chimneys") if table.goal.grown else say("Lost on both counts")


def ranks(table: Chronicle) -> dict[Seat, int]:
    """From first to last: by factories, then by points."""
    scores = {seat: (factory_count(table.end, seat), table.end.holdings[seat, POINT]) for seat in table.players}
    ranked = {seat: 1 + sum(other > score for other in scores.values()) for seat, score in scores.items()}
    return dict(sorted(ranked.items(), key=lambda pair: pair[1]))


def outcome(tables: Sequence[Chronicle], _: Speaker) -> Section:
    goals, under_cap = [table.goal for table in tables], capped(tables)
    won = [index for index, table in enumerate(tables) if table.over and table.goal.reached]
    figures = [
        Figure(f"{len(won)} / {len(tables)}", _(say_n("table reached the goal", "tables reached the goal", len(won)))),
        Figure(f"{sum(g.start_factories for g in goals)} → {sum(g.factories for g in goals)}", _("factories")),
        Figure(f"{sum(g.start_chimneys for g in goals)} → {sum(g.chimneys for g in goals)}", _("chimneys")),
    ]
    paragraphs = [_("A table had to end with more factories and fewer chimneys, or all its players lost.")]
    taken, mixed = sum(table.net(REGISTRY, QUOTA)["surrender"] for table in under_cap), len(by_rules(tables)) > 1
    if mixed:
        figures = []
    elif taken:
        forced = _(
            "The reviews took back %(taken)s quotas, and there were %(start)s at the start. So the rules themselves "
            "push emissions down: the hard part is to grow under the cap.",
            taken=taken,
            start=sum(table.start_quotas for table in under_cap),
        )
        paragraphs = [f"{paragraphs[0]} {forced}"]
    if not all(table.over for table in tables):
        paragraphs.append(_("Play is not over everywhere: these are the figures so far."))
    if typed := tuple(table.title for table in tables if table.typed):
        paragraphs.append(
            _(
                "Typed as closing figures: %(tables)s. These give no prices, payments or cards, and move the curves "
                "only at reviews. Cleaning, demolitions and auctions are worked out from them.",
                tables=typed,
            )
        )
    rows = [
        (
            f"{table.title} ({policy_name(table)})" if mixed else table.title,
            _(fate(table)),
            ", ".join(table.speak(Who(seat)) for seat in (table.history.result.winners if table.over else ())) or "–",
            _("%(count)s (goal ≥ %(goal)s)", count=table.goal.factories, goal=table.goal.least_factories),
            _("%(count)s (goal ≤ %(goal)s)", count=table.goal.chimneys, goal=table.goal.most_chimneys),
            _(table.end.holdings[REGULATOR, POINT]),
        )
        for table in tables
    ]
    headers = (_("Table"), _("Outcome"), _("First place"), _("Factories"), _("Chimneys"), _("Regulator's points"))
    return Section(
        "outcome",
        _("Table by table"),
        question=_("Which tables reached their goal?"),
        paragraphs=paragraphs,
        figures=figures,
        table=Table(headers, rows, strong=won),
        note=_("Do not praise the class for the cut alone. Ask what it cost, and who managed to build all the same."),
    )


def standings(tables: Sequence[Chronicle], _: Speaker) -> Section:
    rows: list[tuple[str, ...]] = []
    strong = []
    for table in tables:
        winners, end = table.history.result.winners, table.end
        for seat, rank in ranks(table).items():
            strong += [len(rows)] if seat in winners else []
            name = table.speak(Who(seat)) + (" ★" if seat in winners else "")
            counts = (factory_count(end, seat), end.holdings[seat, POINT], chimney_count(end, seat))
            sums = (money(end.holdings[seat, CASH]), money(debt(end, seat)))
            rows.append((table.title, f"{rank}. {name}", *map(_, counts), *map(_, sums)))
    headers = (_("Table"), _("Name"), _("Factories"), _("Points"), _("Chimneys"), _("Cash"), _("Debt"))
    return Section(
        "standings",
        _("Standings"),
        paragraphs=[
            _("Most factories comes first, and points break a tie. Only a table that succeeds has a winner ★.")
        ],
        table=Table(headers, rows, strong=strong),
        private=True,
    )


def emissions_chart(tables: Sequence[Chronicle], time: Timeline, _: Speaker) -> Lines:
    under_cap = capped(tables)
    series = [Series(_("Chimneys"), time.total(tables, lambda table, line: line.goal.chimneys))]
    if not under_cap:
        return Lines(_("Chimneys"), time.labels, series)
    series += [
        Series(_("Quotas in play"), time.total(under_cap, lambda table, line: -line.end.holdings[REGISTRY, QUOTA])),
        Series(_("Cap without leaks"), time.total(under_cap, Chronicle.tight_cap), reference=True),
    ]
    return Lines(_("Chimneys and quotas"), time.labels, series)


def growth_chart(tables: Sequence[Chronicle], time: Timeline, _: Speaker) -> Lines:
    series = [
        Series(_("Factories"), time.total(tables, lambda table, line: line.goal.factories)),
        Series(_("Goal"), time.total(tables, lambda table, line: table.goal.least_factories), reference=True),
    ]
    return Lines(_("Factories, at home and abroad"), time.labels, series)


def _removals(cleaned: int, demolished: int) -> Text:
    return say(
        "Chimneys removed by cleaning: %(cleaned)s. By demolishing: %(demolished)s.",
        cleaned=cleaned,
        demolished=demolished,
    )


def over_time(tables: Sequence[Chronicle], _: Speaker) -> Section | None:
    time = Timeline(tables)
    if len(time.periods) < 2:
        return None
    under_cap = capped(tables)
    story = _(_removals(*removed(tables)))
    rule = _("Each chimney needs a quota, so the gap between the two lines is what players kept in reserve.")
    return Section(
        "over-time",
        _("Quotas, chimneys and factories over time") if under_cap else _("Chimneys and factories over time"),
        paragraphs=[f"{rule} {story}" if under_cap else story],
        charts=[emissions_chart(tables, time, _), growth_chart(tables, time, _)],
        question=_("Did you act early, or only when a review left you no choice? Why?"),
        note=_(
            "Demolishing cuts pollution by cutting production, and the surrender is what forces it. Fewer chimneys "
            "with no factory lost is decoupling: the same production with less pollution."
        ),
    )


def verdicts(lesson: Lesson, words: Words) -> dict[str, Verdict]:
    _, tables = speaker(words), chronicles(lesson, words)
    main = main_tables(tables)
    found = {"price": _price_verdict(main, _), "cut": _cut_verdict(main, _)}
    if len(main) < len(tables):
        scope = _("Counting only %(tables)s.", tables=tuple(table.title for table in main))
        found = {key: Verdict(verdict.answer, f"{verdict.story} {scope}") for key, verdict in found.items()}
    if finished := [table for table in tables if table.over]:
        won = sum(table.goal.reached for table in finished)
        # Each student was asked about their own table, so a split class has no one right answer.
        answer = {0: "no", len(tables): "yes"}.get(won) if len(finished) == len(tables) else None
        story = _("Tables that managed it: %(won)s out of %(all)s.", won=won, all=len(finished))
        found["success"] = Verdict(answer, story)
    return found


def _price_verdict(tables: Sequence[Chronicle], _: Speaker) -> Verdict:
    if prices := [sale.price for table in tables for sale in table.sales]:
        middle = median(prices)
        answer = "below" if middle < _NEAR_COST[0] else "above" if middle > _NEAR_COST[1] else "near"
        return Verdict(answer, _("The median price of a quota was %(price)s M€.", price=middle))
    return Verdict(None, _("No sale of a quota was recorded, so there is no price to compare with."))


def _cut_verdict(tables: Sequence[Chronicle], _: Speaker) -> Verdict:
    cleaned, demolished = removed(tables)
    story = _(_removals(cleaned, demolished))
    return Verdict(None if cleaned == demolished else "cleaning" if cleaned > demolished else "demolition", story)
