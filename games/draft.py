"""An outcome in the making, for a rule whose later steps depend on its earlier transfers."""

from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import replace

from games.game import OptionsT, Outcome, Position, StateT
from games.moves import Event
from ledger.core import Entry, Transfer


class Draft(Generic[OptionsT, StateT]):
    """Reads like a position, and changes nothing outside itself: a refusal halfway through just drops it."""

    def __init__(self, position: Position[OptionsT, StateT]) -> None:
        self.options = position.options
        self.seats = position.seats
        self.state = position.state
        self.holdings = position.holdings
        self._entries: list[Entry] = []
        self._events: list[Event] = []

    @property
    def position(self) -> Position[OptionsT, StateT]:
        return Position(self.options, self.seats, self.state, self.holdings)

    def post(self, reason: str, *transfers: Transfer) -> None:
        """Add an entry. Transfers of nothing are left out, so that rules need not test for zero."""
        if made := tuple(transfer for transfer in transfers if transfer.amount):
            self.holdings = self.holdings.after(made)
            self._entries.append(Entry(reason, made))

    def tell(self, *events: Event) -> None:
        self._events.extend(events)

    def update(self, **changes: Any) -> None:
        assert isinstance(self.state, Struct)
        self.state = replace(self.state, **changes)

    def outcome(self) -> Outcome[StateT]:
        return Outcome(self.state, tuple(self._entries), tuple(self._events))
