"""What every style of bot does alike."""

from collections.abc import Sequence

from games.carbon.rules.moves import Ask, Deny, Draw, Lend
from games.carbon.rules.view import View
from games.choices import Choice
from games.moves import Move


def find(choices: Sequence[Choice], kind: type[Move], **fixed: object) -> Choice | None:
    for option in choices:
        if option.kind is kind and all(option.field(name) == value for name, value in fixed.items()):
            return option
    return None


def borrow(view: View, choices: Sequence[Choice], amount: int) -> Move | None:
    ask = find(choices, Ask)
    return ask.move(amount=amount) if ask and not view.asked and ask.field("amount").allows(amount) else None


def regulate(view: View, choices: Sequence[Choice]) -> Move | None:
    if draw := find(choices, Draw):
        return draw.move()
    for seat, amount in view.requests:
        if lend := find(choices, Lend, to=seat):
            return lend.move(amount=min(amount, lend.field("amount").high))
        if deny := find(choices, Deny, to=seat):
            return deny.move()
    return None
