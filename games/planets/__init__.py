"""Planets: swap cards and form the best team before the bell."""

from games.game import Game, Unit
from games.moves import Move, Refusal, Seat
from games.planets.bots import BOTS
from games.planets.guide import GUIDE
from games.planets.rules import dealing, rounds
from games.planets.rules.cards import CARDS, DECK, POINT, SCOREKEEPER, SUITS
from games.planets.rules.choices import choices
from games.planets.rules.events import EVENTS
from games.planets.rules.moves import MOVES
from games.planets.rules.paper import paper_choices
from games.planets.rules.scoring import pile
from games.planets.rules.state import Options, State, Table
from games.planets.rules.view import result, summary, view
from reports.text import say, say_n

_ACCOUNTS = {
    DECK: say("The deck"),
    SCOREKEEPER: say("The scorekeeper"),
    **{pile(colour): say("Cards of %(team)s", team=suit.team) for colour, suit in SUITS.items()},
}


def _default_move(table: Table, seat: Seat) -> Move:
    raise Refusal("Nobody is waited for in this game: the bell ends each round.")


GAME = Game(
    id="planets",
    rules_version=1,
    guide=GUIDE,
    players=range(7, 19),
    options=Options,
    state=State,
    moves=MOVES,
    events=EVENTS,
    start=rounds.start,
    apply=rounds.apply,
    stage=rounds.stage,
    choices=choices,
    view=view,
    private=view,  # A swap between two others leaves it the same.
    default_move=_default_move,
    result=result,
    summary=summary,
    bots=BOTS,
    chance=dealing.chance,
    units={
        POINT: Unit(
            say("Points"),
            SCOREKEEPER,
            show=lambda count: say_n("%(count)s point", "%(count)s points", count),
            correctable=True,
        ),
        **{card.id: Unit(card.label, DECK) for card in CARDS.values()},
    },
    reasons={
        "deal": say("The deal"),
        "swap": say("Swap of cards"),
        "gift": say("Gift"),
        "attack": say("Ship spent"),
        "loss": say("Card lost to a Ship"),
        "count": say("Cards shown at the bell"),
        "score": say("Team's points"),
        "gather": say("Cards back to the deck"),
    },
    account_label=lambda account: _ACCOUNTS.get(account, account),
    secretive=lambda options: options.cards == "screen",
    paper=paper_choices,
    paper_options={"cards": "paper"},
)
