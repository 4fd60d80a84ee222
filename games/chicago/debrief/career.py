"""One player's game, as every report reads it."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from games.chicago.debrief.accounts import Accounts, cash_flows, company_accounts
from games.chicago.debrief.periods import Period, periods_of
from games.chicago.rules import scoring
from games.chicago.rules.books import PLAYER
from games.chicago.rules.ending import progress, share_value
from games.chicago.rules.events import CompanyFounded, RevenueEarned
from games.chicago.rules.options import Options, Played
from games.chicago.rules.state import Ending, Progress, State
from games.documents.lesson import Lesson
from games.history import History
from games.moves import Event
from reports.text import Text, say, verbatim
from reports.words import Words

# Where a fortune comes from. The first three keys are the answers to the guide's prediction.
SOURCES = {
    "dividends": say("Dividends"),
    "prices": say("Rising share prices"),
    "fees": say("Building fees"),
    "other": say("Starting cash and the rest"),
}
_OWN = ("person", "paper")
_SHARE_DEALINGS = ("share_issue", "share_purchase", "share_sale")


def fortune_at(period: Period) -> int:
    return period.end.cash(PLAYER) + share_value(period.end)


class Career:
    def __init__(self, history: History, name: str) -> None:
        self.history, self.player = history, name
        self.options: Options = history.options
        self.state: State = history.kept[-1].state
        self.ending: Ending | None = self.state.ending
        self.periods = periods_of(history)
        self.now = self.periods[-1].end  # Before any final sale.
        self.game = len(self.options.played) + 1  # Of a campaign.
        self.fortune = fortune_at(self.periods[-1])

    @property
    def has_books(self) -> bool:
        """With the real box, the money stays on the table."""
        return not self.options.companion and bool(self.now.own)

    @property
    def operated(self) -> bool:
        """Its books have at least one company's turn to tell of."""
        return self.has_books and bool(self.turns)

    @property
    def rank_key(self) -> tuple[bool, int]:
        return self.ending is not None, self.ending.score.total if self.ending else self.fortune

    @property
    def name(self) -> Text:
        if self.options.campaign and self.player != self.history.title:  # A table's title has the game's number.
            return say("%(name)s (game %(game)s)", name=self.player, game=self.game)
        return verbatim(self.player)

    @cached_property
    def accounts(self) -> dict[str, list[Accounts]]:
        companies = self.now.own if self.has_books else []
        return {company.id: list(company_accounts(company.id, self.periods)) for company in companies}

    @property
    def starting_cash(self) -> int:
        flows = cash_flows(PLAYER, self.periods[0].entries)
        return flows["setup"] + flows["campaign_bonus"]

    @cached_property
    def gains(self) -> list[Counter[str]]:
        """What each decade added to the fortune, by source. Buying a share adds nothing: it only swaps cash for it."""
        found, shares = [], 0
        for period in self.periods:
            flows, before, shares = cash_flows(PLAYER, period.entries), shares, share_value(period.end)
            gains = Counter[str]()
            gains["dividends"] = sum(flows.pop(r, 0) for r in ("dividend", "extra_dividend", "investor_dividend"))
            gains["prices"] = shares - before + sum(flows.pop(reason, 0) for reason in _SHARE_DEALINGS)
            gains["fees"] = flows.pop("building_fee", 0)
            gains["other"] = flows.total()
            found.append(gains)
        return found

    def source(self, key: str) -> int:
        return sum(gains[key] for gains in self.gains)

    def prices(self, company: str) -> list[int | None]:
        """At the start, then as each decade closes. Its founding price stands just before its first decade."""
        prices: list[int | None] = [None]
        for period in self.periods:
            for event in period.events(CompanyFounded):
                if event.company == company:
                    prices[-1] = event.price
            prices.append(next((each.price for each in period.end.state.companies if each.id == company), None))
        return prices

    @property
    def turns(self) -> list[RevenueEarned]:
        return self.history.events(RevenueEarned)

    @property
    def objectives(self) -> Sequence[Progress]:
        return self.ending.objectives if self.ending else [progress(self.now, each) for each in self.state.objectives]

    @property
    def campaign(self) -> tuple[Played, ...]:
        """Its finished games, with this one once it is over."""
        return (*self.options.played, *([self.ending.played] if self.ending and self.ending.played else []))

    @property
    def verdict(self) -> Text:
        return scoring.verdict(self.options, self.state)

    def chose(self, event: Event) -> bool:
        """Whether it came from the player's own move, and not from a bot's, the countdown's or the teacher's."""
        return any(step.origin in _OWN and any(told is event for told in step.events) for step in self.history.kept)

    @property
    def stand_in_moves(self) -> int:
        """The moves that were played in the player's place."""
        return sum(bool(step.move and step.move.by == PLAYER) for step in self.history.kept if step.origin not in _OWN)


def career_of(history: History, words: Words) -> Career:
    """Where nobody has a name, the table's tells one "Player 1" from another."""
    name = history.names.get(PLAYER) or history.title or history.words(words.language).names[PLAYER]
    return Career(history, name)


def careers_of(lesson: Lesson, words: Words) -> list[Career]:
    """Best first. Finished games come before the others."""
    seated = [
        (title, table, table.names.get(PLAYER), len(table.options.played)) for title, table in lesson.titled(words)
    ]
    # Bots, and students whose names are hidden, are all called the same: they go by their table.
    namesakes = Counter((name, game) for _, _, name, game in seated)
    shared = {name for (name, _), count in namesakes.items() if count > 1}
    careers = [Career(table, name if name and name not in shared else title) for title, table, name, _ in seated]
    return sorted(careers, key=lambda career: career.rank_key, reverse=True)
