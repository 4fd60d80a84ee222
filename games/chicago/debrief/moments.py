"""Things that happened in these very games, each with a question to ask about it."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from games.chicago.debrief import charts
from games.chicago.debrief.career import Career
from games.chicago.rules import names
from games.chicago.rules.events import PriceMoved, RevenueEarned, SharesPooled
from games.kit.debrief.moments import MOST_MOMENTS, heaviest_of_each
from games.moves import Event
from reports.document import Moment, Section, Speaker
from reports.text import Text, say


class _Candidate(NamedTuple):
    size: int  # The largest of a kind is told.
    where: Text
    story: Text
    pair: Sequence[Career] = ()  # Two games to draw side by side.


def _where(career: Career, year: int, cause: Event | None = None, *, credit: bool = False) -> Text:
    name = career.name if credit else say("A player")
    if cause and not career.chose(cause):
        return say("%(name)s, in %(year)s (played automatically)", name=name, year=str(year))
    return say("%(name)s, in %(year)s", name=name, year=str(year))


def _forks(careers: Sequence[Career]) -> Iterator[_Candidate]:
    for one, other in combinations([career for career in careers if career.ending and not career.state.stopped], 2):
        if (company := one.now.own[0].id) == other.now.own[0].id and one.game == other.game:
            low, high = sorted((one, other), key=lambda career: career.now.own[0].price)
            prices = [career.now.own[0].price for career in (low, high)]
            story = say(
                "Both started with %(company)s. A share ended at %(high)s for %(first)s, and %(low)s for another.",
                company=names.company(company),
                high=names.money(prices[1]),
                low=names.money(prices[0]),
                first=high.player,
            )
            yield _Candidate(prices[1] - prices[0], say("Two players, one company"), story, (high, low))


def _leaps(careers: Sequence[Career]) -> Iterator[_Candidate]:
    for career in careers:
        for period in career.periods:
            for event in period.events(PriceMoved):
                if event.cause == "dividend" and event.company in career.accounts:
                    story = say(
                        "One dividend took the shares of %(company)s from %(before)s to %(after)s.",
                        company=names.company(event.company),
                        before=names.money(event.before),
                        after=names.money(event.after),
                    )
                    yield _Candidate(event.after - event.before, _where(career, period.year, event, credit=True), story)


def _idle(careers: Sequence[Career]) -> Iterator[_Candidate]:
    for career in careers:
        for company, books in career.accounts.items():
            for accounts in books:
                for turn in accounts.period.events(RevenueEarned):
                    if turn.company != company or turn.revenue:
                        continue
                    story = say(
                        "%(company)s sold nothing for a whole decade, and ended it with %(cash)s in its treasury.",
                        company=names.company(company),
                        cash=names.money(accounts.cash),
                    )
                    yield _Candidate(1 + accounts.cash, _where(career, accounts.period.year, turn), story)


def _emergencies(careers: Sequence[Career]) -> Iterator[_Candidate]:
    for career in careers:
        for period in career.periods:
            for event in period.events(SharesPooled):
                story = say(
                    "%(company)s sold %(percent)s% of its shares in a hurry, to raise %(amount)s.",
                    company=names.company(event.company),
                    percent=10 * event.shares,
                    amount=names.money(event.amount),
                )
                yield _Candidate(event.amount, _where(career, period.year, event), story)


def _penalties(careers: Sequence[Career]) -> Iterator[_Candidate]:
    for career in careers:
        if career.ending and career.ending.score.penalty:
            line, penalty = career.ending.objectives[0], career.ending.score.penalty
            story = say(
                "%(objective)s: %(reached)s, where %(needed)s were needed. That cost %(penalty)s.",
                objective=names.OBJECTIVE[line.objective],
                reached=line.reached,
                needed=line.needed,
                penalty=names.money(penalty),
            )
            yield _Candidate(penalty, _where(career, career.periods[-1].year), story)


_KINDS = (
    ("fork", _forks, say("Same company, other fate"), say("What can make the same company worth so much more?")),
    ("leap", _leaps, say("The biggest leap"), say("What does a large dividend tell those who might buy the shares?")),
    ("penalty", _penalties, say("Half a fortune lost"), say("In which decade was it still possible to catch up?")),
    ("idle", _idle, say("A company at a standstill"), say("What was missing: workers, cubes, cash or a partner?")),
    ("emergency", _emergencies, say("Short of cash"), say("Who pays when a company has to raise money in a hurry?")),
)


def moments(careers: Sequence[Career], _: Speaker) -> list[Section]:
    sections = []
    found = {(key, title, question): find(careers) for key, find, title, question in _KINDS}
    for (key, title, question), best in heaviest_of_each(found, lambda candidate: candidate.size):
        if best.size > 0:
            moment = Moment(_(best.where), _(best.story))
            drawn = [charts.first_companies(best.pair, _)] if best.pair else []
            sections.append(Section(f"moment-{key}", _(title), moment=moment, charts=drawn, question=_(question)))
    return sections[:MOST_MOMENTS]
