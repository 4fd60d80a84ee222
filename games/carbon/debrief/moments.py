"""The few moments that decided this class's game.

Each finder weighs every moment of its kind, at every table. The heaviest of each kind is kept, then the four heaviest
of those. What settled a table's fate weighs about 100; the rest are ranked by their size. A name is given
only for credit.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from games.carbon.debrief.chronicle import LEAKS, REVIEW, Chronicle, Happening, Period, Timeline
from games.carbon.debrief.outcome import emissions_chart, growth_chart, ranks
from games.carbon.rules.books import CASH, QUOTA, REGISTRY, factory_count, quotas, quotas_due
from games.carbon.rules.data import CARDS, CLEANING_COST, money
from games.carbon.rules.events import BuiltAbroad, CardPassed, ChimneysCleaned, FactoryBuilt, FactoryDemolished
from games.carbon.rules.goals import goal
from games.carbon.rules.state import Table, industrialists
from games.kit.debrief.moments import MOST_MOMENTS, heaviest_of_each
from games.moves import Seat
from reports.document import Lines, Moment, Section, Speaker
from reports.text import Text, Who, say, say_n


@dataclass(frozen=True)
class _Found:
    weight: float
    period: Period
    title: Text
    story: Sequence[Text]
    question: Text
    note: Text
    about_smoke: bool = False  # Which of the table's charts goes with it: emissions, or else factories.


def moments(tables: Sequence[Chronicle], _: Speaker) -> list[Section]:
    finders = {
        "demolition": _demolitions,
        "goal": _deciding_builds,
        "missed": _missed_builds,
        "price": _dear_quotas,
        "leak": _floods,
        "cleaning": _cleanings,
        "decade": _decades,
        "lead": _leads,
    }
    found = {kind: [(moment, table) for table in tables for moment in find(table)] for kind, find in finders.items()}
    best = [(*pair, kind) for kind, pair in heaviest_of_each(found, lambda pair: pair[0].weight)]
    kept = sorted(sorted(best, key=lambda each: -each[0].weight)[:MOST_MOMENTS], key=lambda each: each[0].period)
    return [
        Section(
            f"moment-{kind}",
            _(moment.title),
            moment=Moment(
                f"{table.title} · {_(_when(table, moment.period))}", " ".join(map(table.speak, moment.story))
            ),
            charts=[_chart(table, moment, _)],
            question=table.speak(moment.question),
            note=_(moment.note),
        )
        for moment, table, kind in kept
    ]


def _chart(table: Chronicle, moment: _Found, _: Speaker) -> Lines:
    time = Timeline([table])
    chart = (emissions_chart if moment.about_smoke else growth_chart)([table], time, _)
    return replace(chart, title=f"{table.title} · {chart.title}", mark=time.periods.index(moment.period))


def _when(table: Chronicle, period: Period) -> Text:
    return say("Decade %(decade)s", decade=period.decade) if table.at(period).typed else period.label


def _shortfall(table: Chronicle) -> int:
    """How many factories a table lost by."""
    return max(0, table.goal.least_factories - table.goal.factories) if table.over else 0


def _lost_by(table: Chronicle) -> list[Text]:
    if not (count := _shortfall(table)):
        return []
    return [say_n("The table ended %(count)s factory short.", "The table ended %(count)s factories short.", count)]


def _fate_weight(table: Chronicle) -> float:
    return 50 / _shortfall(table) if _shortfall(table) else 0


def _spare(position: Table, seat: Seat) -> int:
    """The quotas that the others hold beyond their next surrender."""
    return sum(
        max(
            0,
            position.holdings[other, QUOTA]
            - (0 if position.state.player(other).surrendered else quotas_due(position, other)),
        )
        for other in industrialists(position)
        if other != seat
    )


def _demolitions(table: Chronicle) -> Iterator[_Found]:
    for found in table.happenings(FactoryDemolished):
        seat, before = found.event.seat, found.before
        if not found.event.chimneys:
            continue
        missing = quotas_due(before, seat) - before.holdings[seat, QUOTA]
        forced = before.state.phase == "review" and not before.state.player(seat).surrendered and missing > 0
        spare = _spare(before, seat) if forced and table.options.market and not found.line.typed else 0
        if found.line.typed:
            story = [say("By the closing figures, a firm gave up a factory in this decade.")]
        elif forced:
            story = [say("A firm was %(amount)s short, and lost a factory.", amount=quotas(missing))]
        elif found.step.origin in ("bot", "teacher"):
            story = [say("A factory was demolished.")]
        else:
            story = [say("A firm chose to demolish a factory.")]
        if found.step.origin == "timer":
            story.append(say("Time had run out."))
        if spare:
            story.append(say("The others held %(amount)s more than they owed.", amount=quotas(spare)))
        yield _Found(
            55 + _fate_weight(table) + (10 if spare >= missing > 0 else 0),
            found.line.period,
            say("A factory comes down"),
            [*story, *_lost_by(table)],
            say("What would you have paid to keep it? Why did nobody sell?")
            if spare
            else say("What could have saved that factory, and when?"),
            say(
                "A factory earns 20 M€ at every review, so keeping it can be worth far more than 10 M€ a quota. "
                "Emissions fell here because production did."
            ),
        )


def _deciding_builds(table: Chronicle) -> Iterator[_Found]:
    builds: list[Happening[FactoryBuilt] | Happening[BuiltAbroad]] = [
        *table.happenings(FactoryBuilt),
        *table.happenings(BuiltAbroad),
    ]
    crossing = [found for found in builds if goal(found.before).factories == table.goal.least_factories - 1]
    if not (crossing and table.over and table.goal.reached):
        return
    found = max(crossing, key=lambda each: each.step.number)
    name, price = Who(found.event.seat), money(found.event.price)
    yield _Found(
        100 - 5 * (table.goal.factories - table.goal.least_factories),
        found.line.period,
        say("The factory that reached the goal"),
        [
            say("A firm built abroad, for %(price)s.", price=price)
            if isinstance(found.event, BuiltAbroad)
            else say("%(name)s built a factory, for %(price)s.", name=name, price=price),
            say("That made %(count)s factories, just what the table needed.", count=table.goal.least_factories),
        ],
        say("Who gained from this factory: its owner, or the whole table?"),
        say("The shared goal is a public good: all gain from it, whoever pays. Here a private gain served it too."),
    )


def _missed_builds(table: Chronicle) -> Iterator[_Found]:
    for found in table.happenings(CardPassed):
        card, seat = CARDS[found.event.rank], found.event.seat
        if card.kind not in ("build", "abroad"):
            continue
        held = found.before.holdings
        cash, reserve = card.price - held[seat, CASH], card.chimneys * table.options.capped - held[seat, QUOTA]
        if cash > 0:
            why = say("A firm drew a card to build, but was %(amount)s short.", amount=money(cash))
        elif reserve > 0:
            why = say("A firm drew a card to build, but was %(amount)s short.", amount=quotas(reserve))
        elif found.step.origin == "timer":
            why = say("A firm had the means to build, but time ran out.")
        elif found.step.origin in ("bot", "teacher"):
            why = say("A firm had the means to build, but the card went unplayed.")
        else:
            why = say("A firm had the means to build, and passed.")
        yield _Found(
            40 + _fate_weight(table) - max(0, cash) / CLEANING_COST - max(0, reserve),
            found.line.period,
            say("The factory that was never built"),
            [why, *_lost_by(table)],
            say("Who could have helped it to build, and what would they have gained?"),
            say("Growth needs cash and room to pollute at once. Loans and trades exist to bring them together."),
        )


def _dear_quotas(table: Chronicle) -> Iterator[_Found]:
    for sale in table.sales:
        price = money(sale.price)
        yield _Found(
            min(90, 25 + 2 * sale.price) + sale.price / 1000,
            sale.period,
            say("The dearest quota"),
            [
                say("One firm paid another %(price)s for one quota.", price=price)
                if sale.seller
                else say("A firm paid %(price)s for one quota, at auction.", price=price)
            ],
            say("Why might a quota be worth that much?"),
            say("A quota is worth what its buyer would lose without it: an opportunity cost. Compare it with 10 M€."),
            about_smoke=True,
        )


def _floods(table: Chronicle) -> Iterator[_Found]:
    for line in table.lines:
        registry = line.net(REGISTRY, QUOTA)
        if not (created := -sum(registry[reason] for reason in LEAKS)):
            continue
        story = [
            say(
                "The table gained %(amount)s out of nowhere: %(offsets)s from forests and factories abroad, "
                "%(auctioned)s from auctions.",
                amount=quotas(created),
                offsets=-registry["forest"] - registry["abroad"],
                auctioned=created + registry["forest"] + registry["abroad"],
            )
        ]
        if extra := -registry["extra_auction"]:
            story.append(say("The regulator freely chose to sell %(amount)s.", amount=quotas(extra)))
        yield _Found(
            min(85, 35 + 25 * (created + extra) / len(table.players)),
            line.period,
            say("The cap springs a leak"),
            story,
            say("Who gained from these new quotas, and who lost?"),
            say("Each new quota lets one more chimney smoke, and takes value from the quotas of those who cleaned."),
            about_smoke=True,
        )


def _cleanings(table: Chronicle) -> Iterator[_Found]:
    for found in table.happenings(ChimneysCleaned):
        name, count = Who(found.event.seat), len(found.event.factories)
        yield _Found(
            35 + 6 * count - found.line.period.decade,
            found.line.period,
            say("A bet on cleaning"),
            [
                say_n(
                    "%(name)s cleaned %(count)s chimney, and kept the factory running.",
                    "%(name)s cleaned %(count)s chimneys at once, and kept the factories running.",
                    count,
                    name=name,
                )
            ],
            say("Does cleaning pay off? What must a firm give up to afford it?"),
            say("Cleaning is an investment: a sure cost now, for a gain later that depends on the price of pollution."),
            about_smoke=True,
        )


def _decades(table: Chronicle) -> Iterator[_Found]:
    """What even closing figures can tell."""
    for start, end in pairwise(line for line in table.lines if line.period.turn in (0, REVIEW)):
        was, now = start.goal, end.goal
        yield _Found(
            20 + (abs(was.chimneys - now.chimneys) + 3 * abs(was.factories - now.factories)) / len(table.players),
            end.period,
            say("The decade that changed the most"),
            [
                say(
                    "Chimneys went from %(smoked)s to %(smoking)s, and factories from %(stood)s to %(standing)s.",
                    smoked=was.chimneys,
                    smoking=now.chimneys,
                    stood=was.factories,
                    standing=now.factories,
                )
            ],
            say("What did you decide at that table, and what forced your hand?"),
            say("Set the two figures side by side: fewer chimneys with no fewer factories is decoupling."),
            about_smoke=True,
        )


def _leads(table: Chronicle) -> Iterator[_Found]:
    """When whoever has the most factories drew ahead for good."""
    leader, since = next(iter(ranks(table))), None
    for line in reversed(table.lines):
        if any(
            factory_count(line.end, seat) >= factory_count(line.end, leader) for seat in table.players if seat != leader
        ):
            break
        since = line
    if since:
        name, count = Who(leader), factory_count(since.end, leader)
        yield _Found(
            50 if table.history.result.winners else 30,
            since.period,
            say("One company pulls ahead"),
            [say("%(name)s took the lead, and kept it. Factories by then: %(count)s.", name=name, count=count)],
            say("Does a lead come from the cards, or from being ready for them?"),
            say("Each factory brings the income that pays for the next, so an early lead tends to grow."),
        )
