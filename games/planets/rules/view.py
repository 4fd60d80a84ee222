"""All that leaves the rules: the board that everyone sees, one player's own cards, the summary and the result."""

from functools import lru_cache

from msgspec import Struct

from games.game import Figure, Result, Summary
from games.kit.latest import latest_only
from games.moves import Seat
from games.planets.rules.cards import CARDS, POINT, SUITS, Card, Colour, Suit, hand
from games.planets.rules.challenges import Challenge
from games.planets.rules.events import TeamScore
from games.planets.rules.scoring import counts_for, team_scores
from games.planets.rules.state import Phase, State, Table
from games.planets.rules.teams import last_place_is_kept
from games.planets.rules.trading import wish_label
from reports.text import Text, Who, say


class Team(Struct, frozen=True, cache_hash=True):
    colour: Colour
    suit: Suit
    members: tuple[Seat, ...]
    cards: tuple[Card, ...] | None = None  # Once the team has shown them.
    points: int | None = None  # Once the round is scored.
    leads: bool = False
    place_kept: bool = False  # Its last place waits for an Alien's player.

    @property
    def total(self) -> int:
        """The sum of the numbers that it has shown."""
        return sum(card.number for card in self.cards or ())


class Hit(Struct, frozen=True):
    source: Colour | None
    target: Colour
    lost: Card | None
    shielded: bool


class Standing(Struct, frozen=True, cache_hash=True):
    seat: Seat
    points: int
    place: int

    @property
    def leads(self) -> bool:
        """Nobody does until a point is scored."""
        return self.place == 1 and self.points > 0


class Board(Struct, frozen=True, cache_hash=True):
    phase: Phase
    round: int
    rounds: int
    paper: bool
    challenge: Challenge | None
    teams: tuple[Team, ...]  # All five, with or without members.
    teamless: tuple[Seat, ...]
    hits: tuple[Hit, ...]
    shown: int
    standings: tuple[Standing, ...]  # Best first.

    def team(self, colour: Colour) -> Team:
        return next(team for team in self.teams if team.colour == colour)


class OpenOffer(Struct, frozen=True, cache_hash=True):
    other: Seat
    card: Card
    wish: str
    wish_label: Text


class Own(Struct, frozen=True, cache_hash=True):
    seat: Seat
    cards: tuple[Card, ...]
    counting: int  # How many of them count for this player's team.
    team: Colour | None
    bound_to: tuple[Colour, ...]
    received: tuple[OpenOffer, ...]
    sent: tuple[OpenOffer, ...]
    unanswered: tuple[Who, ...]  # Those who had an offer of this player's open at the bell.
    offers_made: int
    aimed: tuple[tuple[int, Colour], ...]  # This player's Ships, and their targets.


class View(Struct, frozen=True):
    board: Board
    own: Own | None


def view(table: Table, seat: Seat | None) -> View:
    return View(_shared_board(table), _own(table, seat) if seat else None)


def standings(table: Table) -> tuple[Standing, ...]:
    points = {seat: table.holdings[seat, POINT] for seat in table.seats}
    ranked = sorted(points.values(), reverse=True)
    best_first = sorted(table.seats, key=lambda seat: -points[seat])
    return tuple(Standing(seat, points[seat], ranked.index(points[seat]) + 1) for seat in best_first)


def result(table: Table) -> Result:
    over, places = table.state.phase == "over", {standing.seat: standing for standing in standings(table)}
    winners = tuple(seat for seat in table.seats if over and places[seat].leads)
    return Result(over, winners, {s: {"points": places[s].points, "place": places[s].place} for s in table.seats})


def summary(table: Table) -> Summary:
    state = table.state
    return Summary(
        (
            Figure("round", say("Round"), state.round),
            Figure("teams", say("Teams"), len(state.colours_in_play)),
            Figure("teamless", say("With no team"), len(table.seats) - len(state.members)),
        ),
        tuple((seat, (Figure("points", say("Points"), table.holdings[seat, POINT]),)) for seat in table.seats),
    )


@latest_only
def _shared_board(table: Table) -> Board:
    return _first_of(_board(table))


@lru_cache(maxsize=512)
def _first_of(board: Board) -> Board:
    """A swap leaves the board as it was. Pages then get the very same object, which they recognise at once."""
    return board


def _board(table: Table) -> Board:
    state = table.state
    shown = {score.colour: score for score in team_scores(table)[: state.shown]} if state.shown else {}
    joined = dict(state.members)
    return Board(
        phase=state.phase,
        round=state.round,
        rounds=table.options.rounds,
        paper=table.options.cards == "paper",
        challenge=_challenge(state),
        teams=tuple(_team(table, colour, shown.get(colour)) for colour in SUITS),
        teamless=tuple(seat for seat in table.seats if seat not in joined),
        hits=tuple(Hit(s.source, s.target, CARDS[s.lost] if s.lost else None, s.shielded) for s in state.strikes),
        shown=state.shown,
        standings=standings(table),
    )


def _challenge(state: State) -> Challenge | None:
    return state.challenge if len(state.challenges) == state.round else None


def _team(table: Table, colour: Colour, score: TeamScore | None) -> Team:
    state = table.state
    if score is None:
        return Team(colour, SUITS[colour], state.team(colour), place_kept=last_place_is_kept(table, colour))
    cards = tuple(CARDS[card] for card in score.cards)
    if state.phase == "reveal":  # Who leads would give away the cards of the teams still to come.
        return Team(colour, SUITS[colour], score.members, cards)
    return Team(colour, SUITS[colour], score.members, cards, score.points, score.leads)


def _own(table: Table, seat: Seat) -> Own:
    state = table.state
    cards, team, challenge = hand(table.holdings, seat), state.team_of(seat), _challenge(state)
    return Own(
        seat=seat,
        cards=tuple(CARDS[card] for card in cards),
        counting=sum(counts_for(challenge, team, card) for card in cards) if challenge else 0,
        team=team,
        bound_to=state.bound_to(seat) if challenge else (),
        received=tuple(
            OpenOffer(o.giver, CARDS[o.card], o.wish, wish_label(o.wish)) for o in state.offers if o.taker == seat
        ),
        sent=tuple(
            OpenOffer(o.taker, CARDS[o.card], o.wish, wish_label(o.wish)) for o in state.offers if o.giver == seat
        ),
        unanswered=tuple(dict.fromkeys(Who(offer.taker) for offer in state.lapsed if offer.giver == seat)),
        offers_made=state.offers_made[table.seats.index(seat)] if state.offers_made else 0,
        aimed=tuple(sorted((raid.ship, raid.target) for raid in state.raids if raid.holder == seat)),
    )
