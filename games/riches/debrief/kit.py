"""What a table needs to play on paper, besides two ordinary dice. Share cards and cheques are extras."""

from dataclasses import replace
from functools import partial

from reportlab.graphics.shapes import Drawing
from reportlab.lib.colors import HexColor

from games.riches.debrief.art import draw_resource
from games.riches.debrief.sheets import sheet_table
from games.riches.rules.box import Box
from games.riches.rules.headlines import KINDS
from games.riches.rules.money import CHEQUE, MILLION, millions
from games.riches.rules.play import starting_money
from games.riches.rules.shares import COLOURS, CONTINENTS, ROYALTIES, Continent, Share
from games.riches.rules.state import Options
from reports.document import Banknote, Card, Cutouts, Kit, Page, Picture, Speaker, Table, Tone, speaker
from reports.lettering import INK, MUTED, WHITE, tint, wrapped
from reports.pen import Pen
from reports.text import say_n
from reports.words import Words

# As on screen, they differ in lightness too, for those who cannot tell red from green.
LANDS: dict[Continent, str] = {"red": "#b91c1c", "yellow": "#facc15", "blue": "#1d4ed8", "green": "#5fd3a5"}
_CHEQUES: tuple[tuple[int, int, Tone], ...] = ((CHEQUE, 3, "teal"), (MILLION, 8, "blue"), (5 * MILLION, 3, "red"))
_CHEQUES_A_PAGE = 32
_SHEET_LINES = 25
_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


def kit(options: Options, players: int, words: Words) -> Kit:
    _, box = speaker(words), options.box
    start = _(starting_money(players) / MILLION)
    lines = [[_("Start"), "–", "–", start, "–", start], *([_(lap), *[""] * 5] for lap in range(1, _SHEET_LINES + 1))]
    sheet = Page(_("Player's sheet"), [replace(sheet_table(lines, _), writing_height=16)], _("Name:"), half=True)
    news = [
        Card(words(card.title), _(card.effect), corner=str(number), footer=_(KINDS[card.kind]), tone="violet")
        for number, card in enumerate(box.news, 1)
    ]
    # By the player, with one more lot for the bank. The last page is filled up with 1 M€.
    cheques = [
        Banknote(_(millions(amount)), _("Cheque"), tone)
        for amount, each, tone in _CHEQUES
        for _n in range(each * (players + 1))
    ]
    cheques += [Banknote(_(millions(MILLION)), _("Cheque"), "blue")] * (-len(cheques) % _CHEQUES_A_PAGE)
    shares = Cutouts(_("Share cards"), [_share_card(share, box, words) for share in box.shares], 4, 3)
    return Kit(
        [_board_page(box, words), *[sheet] * players],
        [Cutouts(_("News cards"), news, 4, 6)],
        bring=_("Bring two dice. Write each card's owner on the board, and keep your money on your sheet."),
        extras=Kit([_log(_), _closing(players, _)], [shares, Cutouts(_("Cheques"), cheques, 4, 8)]),
    )


def _board_page(box: Box, words: Words) -> Page:
    _ = speaker(words)
    faces = tuple(_("%(number)s = %(colour)s", number=n, colour=colour) for n, colour in enumerate(COLOURS.values(), 1))
    advice = _("No colour die? Use a second ordinary die: %(faces)s.", faces=faces)
    return Page(_("The board"), [advice, Picture(partial(_board, box, words), 400)], landscape=True)


def _board(box: Box, words: Words, width: float, height: float) -> Drawing:
    _, pen = speaker(words), Pen(width, height)
    margin = 74
    wide, tall = (width - margin) / 6, height / 4
    for row, (colour, continent) in enumerate(CONTINENTS.items()):
        ink, y = HexColor(LANDS[colour]), height - (row + 1) * tall
        pen.box(0, y + 2, margin - 4, tall - 4, ink, None, 6)
        label = WHITE if colour in ("red", "blue") else INK
        pen.text(margin / 2 - 2, y + tall / 2 + 7, _(continent), 11, anchor="middle", colour=label, bold=True)
        pen.text(margin / 2 - 2, y + tall / 2 - 8, _(COLOURS[colour]), 10, anchor="middle", colour=label)
        for share in (share for share in box.shares if share.colour == colour):
            x = margin + (share.number - 1) * wide
            pen.box(x, y + 2, wide - 4, tall - 4, WHITE, ink, 6)
            _die(pen, x + 16, y + tall - 18, 20, share.number)
            draw_resource(pen, share, x + 45, y + tall - 19, 26)
            pen.text(x + wide - 11, y + tall - 18, _(millions(share.price)), 10, anchor="end", bold=True)
            top = y + tall - 40
            for text, size, bold in ((share.resource_name, 10, True), (share.place_name, 8, False)):
                for line in wrapped(words(text), wide - 16, size, bold=bold, most=2):
                    pen.text(x + 6, top, line, size, bold=bold)
                    top -= size + 2
            pen.text(x + 6, y + 12, _("Owner:"), 6.5, colour=MUTED)
    return pen.drawing


def _die(pen: Pen, x: float, y: float, side: float, number: int) -> None:
    pen.box(x - side / 2, y - side / 2, side, side, WHITE, INK, side / 5)
    for across, up in _PIPS[number]:
        pen.disc(x + across * side / 4, y + up * side / 4, side / 11, INK)


def _share_card(share: Share, box: Box, words: Words) -> Card:
    _ = speaker(words)

    def art(width: float, height: float) -> Drawing:
        pen, ink, cards = Pen(width, height), HexColor(LANDS[share.colour]), box.cards_of(share.resource)
        draw_resource(pen, share, width / 2, height - 30, 56)
        _die(pen, 24, height - 76, 22, share.number)
        pen.text(40, height - 76, _(share.dice), 10, bold=True)
        pen.text(width / 2, 52, _("Royalties"), 7, anchor="middle", colour=MUTED)
        for held in range(1, cards + 1):
            y = 51 - 13 * held
            pen.box(0, y - 6, width, 12, tint(ink, 0.12), None, 2)
            pen.text(4, y, _(say_n("%(count)s card", "%(count)s cards", held)), 8)
            pen.text(width - 4, y, _(millions(ROYALTIES[held])), 8, anchor="end", bold=True)
        return pen.drawing

    return Card(
        words(share.resource_name),
        words(share.place_name),
        corner=_(millions(share.price)),
        footer=_("%(continent)s · 10,000 shares", continent=CONTINENTS[share.colour]),
        frame=LANDS[share.colour],
        art=art,
    )


def _log(_: Speaker) -> Page:
    headers = [
        _("Player"),
        _("Colour"),
        _("Number"),
        _("Bought? Claimed?"),
        _("News card"),
        _("Bids, deals, alliances"),
    ]
    advice = _("One line a roll, if the game is to be typed in move by move. Print one sheet for every 25 rolls.")
    lines = Table(headers, [[""] * 6] * _SHEET_LINES, ruled=True, writing_height=24, shares=(4, 3, 3, 3, 3, 8))
    return Page(_("The table's log"), [advice, lines])


def _closing(players: int, _: Speaker) -> Page:
    headers = [
        _("Player"),
        _("Money (M€)"),
        *(f"{_(CONTINENTS[c])} ({_(COLOURS[c])})" for c in CONTINENTS),
        _("Wealth"),
    ]
    advice = _(
        "At the end, write each player's money, and the die numbers of their cards under each colour. "
        "An alliance's go on its leader's line. A bankrupt player has 0."
    )
    return Page(_("Closing figures"), [advice, Table(headers, [[""] * 7] * players, ruled=True, writing_height=48)])
