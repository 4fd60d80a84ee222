"""What one table needs to play on paper: the 56 cards and score sheets. Challenge cards and signs are extras."""

from functools import partial

from games.planets.debrief.art import FILLS, emblem, face, picture
from games.planets.rules.cards import CARDS, FULL_DECK, SHIP, SUITS, SUN, hand_size
from games.planets.rules.challenges import CHALLENGES
from games.planets.rules.state import Options
from reports.document import Block, Card, Cutouts, Kit, Page, Speaker, Table, speaker
from reports.text import say
from reports.words import Words

_POWERS = {
    SHIP: say("After the bell, another team loses a card."),
    SUN: say("Your team loses no card to Ships."),
}
_ROUNDS_A_PAGE = 5
_ROOM = " ." * 22  # A dotted line to write on, which also makes its column wide.


def kit(options: Options, players: int, words: Words) -> Kit:
    _ = speaker(words)
    pieces = {card: _card(card, _) for card in CARDS}
    challenges = [
        Card(
            _(challenge.title),
            _(challenge.effect),
            footer=_("Challenge"),
            art=partial(picture, challenge),
        )
        for challenge in CHALLENGES.values()
    ]
    signs = [
        Card(_(suit.name), _("This team meets here."), frame=FILLS[colour], art=partial(emblem, colour))
        for colour, suit in SUITS.items()
    ]
    return Kit(
        [_score_sheet(options, players, _), *_team_sheets(options, _)],
        [Cutouts(_("The 56 cards: print on thick paper"), [pieces[card] for card in FULL_DECK], 5, 4)],
        bring=_("Without the challenge cards, the teacher picks each round's challenge from the list below."),
        extras=Kit(
            cutouts=[
                Cutouts(_("The 14 challenges"), challenges),
                Cutouts(_("Team signs, to put up around the room"), signs, 2, 3),
            ]
        ),
    )


def _card(card_id: str, _: Speaker) -> Card:
    card = CARDS[card_id]
    power = say("If it is dealt to you, join this colour's team.") if card.alien else _POWERS.get(card_id)
    return Card(
        _(card.label),
        _(power) if power else "",
        corner=str(card.number) if card.colour else "",
        frame=FILLS[card.colour] if card.colour else "",
        art=partial(face, card),
    )


def _score_sheet(options: Options, players: int, _: Speaker) -> Page:
    headers = [_("Player"), *(_("R%(number)s", number=number + 1) for number in range(options.rounds)), _("Total")]
    rows = [[f"{number + 1}.{_ROOM}", *[""] * (len(headers) - 1)] for number in range(players)]
    deal = _("With %(players)s players, deal %(cards)s cards each.", players=players, cards=hand_size(players))
    return Page(_("Score sheet"), [deal, Table(headers, rows, ruled=True)], landscape=options.rounds > 10)


def _team_sheets(options: Options, _: Speaker) -> list[Page]:
    """The columns are the questions of the page where the teacher types the teams in."""
    headers = [_("Team"), _("Members"), _("Cards (Alien: 0)"), _("Attacks"), _("Sun"), _("Points")]
    rows = [[_(suit.name), 2 * _ROOM, _ROOM, "", "", ""] for suit in SUITS.values()]
    grids: list[Block] = [
        Table(headers, rows, title=_("Round %(round)s. Challenge:", round=number + 1), ruled=True)
        for number in range(options.rounds)
    ]
    return [Page(_("Team sheet"), grids[at : at + _ROUNDS_A_PAGE]) for at in range(0, len(grids), _ROUNDS_A_PAGE)]
