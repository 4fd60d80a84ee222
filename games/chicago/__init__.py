"""Chicago 1875, solo: found companies, run them for five decades and end rich. Start reading at `rules.py`."""

from games.chicago import books, bots, companion, results, rules
from games.chicago.card_data import CARD_DATA
from games.chicago.events import EVENTS
from games.chicago.guide import GUIDE
from games.chicago.moves import MOVES
from games.chicago.options import Options
from games.chicago.state import State
from games.chicago.table import ChicagoPosition
from games.chicago.view import view as _view
from games.game import Bot, Game
from games.moves import Move, Seat


def _default_move(position: ChicagoPosition, seat: Seat) -> Move:
    offers = [offer for offer in rules.choices(position, seat) if not offer.blocked]
    return companion.go_on(offers) if position.options.companion else bots.cautious(_view(position, seat), offers)


def _on_screen_only(bot: Bot) -> Bot:
    """A bot cannot see a game that lies on a real table."""
    return lambda view, offers, random: companion.go_on(offers) if view.options.companion else bot(view, offers, random)


GAME: Game[Options, State] = Game(
    id="chicago",
    rules_version=1,
    guide=GUIDE,
    players=range(1, 2),
    options=Options,
    state=State,
    moves=MOVES,
    events=EVENTS,
    start=rules.start,
    apply=rules.apply,
    stage=rules.stage,
    choices=rules.choices,
    view=_view,
    default_move=_default_move,
    result=results.result,
    summary=results.summary,
    bots={style: _on_screen_only(bot) for style, bot in bots.BOTS.items()},
    chance=rules.chance,
    units=books.UNITS,
    reasons=books.REASONS,
    account_label=books.account_label,
    owns=lambda seat, account: True,
    card_data=CARD_DATA,
    sequel=results.sequel,
)
