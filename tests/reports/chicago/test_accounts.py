"""The statements: worked by hand, and tied to the ledger in random play."""

from collections import Counter
from random import Random

import pytest

from games.autoplay import play_out
from games.chicago import GAME
from games.chicago.debrief import statements
from games.chicago.debrief.accounts import REVENUE
from games.chicago.debrief.career import SOURCES, Career
from games.chicago.rules.books import BANK, CASH, GOOD, PLAYER
from games.chicago.rules.components import CUBES
from games.chicago.rules.events import DividendPaid, RevenueEarned
from games.chicago.rules.moves import Finish, Place, Trade, UseAsset
from games.codec import read_options
from games.engine import Match
from games.moves import FACILITATOR, End, Undo
from reports.document import speaker
from reports.words import Words
from tests.games.chicago.variety import OPTIONS
from tests.reports.chicago.stories import swift_in_1875, swift_until_1885

SPEAKER = speaker(Words("en", "chicago"))


def lines(table):
    """The printed figures, read back."""
    return {
        label: [int(cell.replace("–", "0").replace("−", "-").replace(",", "")) for cell in cells]
        for label, *cells in table.rows
    }


def closed(statement):
    books = Career(swift_until_1885().history(), "Ana").accounts["swift"]
    return lines(statement(books[:2], SPEAKER))


def test_the_income_statement_counts_the_cubes_used_and_not_those_still_in_stock():
    assert closed(statements.income_statement) == {
        "Sales": [100, 50],
        "Bonus for meeting demand": [50, 0],
        "Total revenue": [150, 50],
        "Resources bought": [-30, 0],
        "Change in stock": [10, 0],
        "Hiring": [-30, 0],
        "Building fee": [0, -20],
        "Profit or loss": [100, 30],
    }


def test_the_cash_flow_leaves_the_dividend_on_unsold_shares_in_the_treasury():
    assert closed(statements.cash_flow) == {
        "Treasury at the start": [0, 160],
        "Operations: revenue received": [150, 50],
        "Operations: costs paid, less other income": [-60, -20],
        "Investment: capital assets bought": [-30, 0],
        "Financing: shares issued": [175, 0],
        "Financing: funds raised": [0, 40],
        "Financing: dividends paid": [-75, 0],
        "Treasury at the end": [160, 230],
    }


def test_the_balance_sheet():
    assert closed(statements.balance_sheet) == {
        "Capital asset, at cost": [30, 30],
        "Cubes and goods in stock, at cost": [10, 10],
        "Cash in the treasury": [160, 230],
        "Total assets": [200, 270],
        "Share capital paid in": [175, 175],
        "Funds raised to date": [0, 40],
        "Profits to date": [100, 130],
        "Dividends paid to date": [-75, -75],
        "Total equity": [200, 270],
    }


def test_the_players_fortune_and_the_share_price():
    career = Career(swift_until_1885().history(), "Ana")
    assert career.prices("swift")[:3] == [35, 50, 40]
    assert {label: row[:2] for label, row in lines(statements.fortune_statement(career, SPEAKER)).items()} == {
        "Fortune at the start": [175, 345],
        "Dividends": [75, 0],
        "Change in share prices": [75, -50],
        "Building fees": [20, 20],
        "Other income and costs": [0, 20],  # The Bonus event.
        "Fortune at the end": [345, 335],
        "of which cash": [95, 135],
        "of which shares": [250, 200],
    }


def test_a_traded_cube_keeps_its_cost_and_a_replaced_asset_is_written_off():
    story = swift_in_1875().play(Finish, step="stock").pick("b10", "b13").play(UseAsset, company="swift")
    story.play(Trade, company="swift", give="steel", take="wood")  # 3 steel had cost $10: 2 take $6 with them.
    story.play(Place, space="invest", company="swift").pick("brilliant_marketing", "keep")  # On $50 by now.
    accounts = Career(story.history(), "Ana").accounts["swift"][1]
    assert (accounts.stock, accounts.equipment, accounts.written_off, accounts.profit) == (10, 50, -30, -40)
    assert statements.balance_sheet([accounts], SPEAKER).headers[1] == "1885 so far"


def wandering(options, seed):
    """Half careful and half at random, with moves taken back, sometimes across a decade or from the very end."""
    match, random = Match(GAME, read_options(GAME, options), 1), Random(seed)

    def bot(view, choices, dice):
        return GAME.bots[random.choice(("plain", "random"))](view, choices, random)

    for _ in range(4):
        stop = len(match.steps) + random.randint(30, 110)
        play_out(match, {PLAYER: bot}, seed, until=lambda position, stop=stop: len(match.steps) >= stop)
        match.play(Undo(by=FACILITATOR, to=random.choice(match.history().kept[-40:-1]).number))
        yield match.history()
    if random.random() < 0.3:
        match.play(End(by=FACILITATOR))
    play_out(match, {PLAYER: bot}, seed)
    yield match.history()


def column_sum(table, column, first, last):
    labels = list(table)
    return sum(table[label][column] for label in labels[labels.index(first) if first else 0 : labels.index(last)])


@pytest.mark.parametrize("options", [each for each in OPTIONS if not each.get("companion")], ids=str)
def test_every_statement_ties_to_the_ledger(options):
    for history in wandering(options, str(options)):
        career, ledger = Career(history, "Ana"), Counter()
        for _, _, entry in history.journal():  # Undone entries and their reversals too.
            for transfer in (transfer for transfer in entry.transfers if transfer.unit == CASH):
                ledger.update({transfer.target: transfer.amount})
                ledger.subtract({transfer.source: transfer.amount})
        for company, books in career.accounts.items():
            check_company(books)
            assert books[-1].cash == ledger[company]
        if career.has_books:
            check_player(career)
        if career.ending:
            score = career.ending.score
            assert career.fortune - score.rival_gift - score.penalty + score.rewards == ledger[PLAYER] == score.total
        else:
            assert (career.now.cash(PLAYER), career.now.cash(BANK)) == (ledger[PLAYER], ledger[BANK])


def check_company(books):
    income, flow, sheet = (
        lines(statement(books, SPEAKER))
        for statement in (statements.income_statement, statements.cash_flow, statements.balance_sheet)
    )
    for column, accounts in enumerate(books):
        period, company = accounts.period, accounts.company
        earned = sum(event.revenue for event in period.events(RevenueEarned) if event.company == company)
        assert column_sum(income, column, None, "Total revenue") == accounts.flow(*REVENUE) == earned
        assert column_sum(income, column, "Total revenue", "Profit or loss") == income["Profit or loss"][column]
        assert column_sum(flow, column, None, "Treasury at the end") == period.end.holdings[company, CASH]
        assets = sheet["Total assets"][column]
        assert column_sum(sheet, column, None, "Total assets") == assets == sheet["Total equity"][column]
        assert column_sum(sheet, column, "Share capital paid in", "Total equity") == assets
        assert accounts.written_off <= 0 <= accounts.stock <= -accounts.to_date("resources")
        assert not accounts.stock or any(period.end.holdings[company, unit] for unit in (*CUBES, GOOD))
        assert not accounts.equipment or period.end.asset(company)


def check_player(career):
    own, bank = (lines(table(career, SPEAKER)) for table in (statements.fortune_statement, statements.bank_statement))
    for column, period in enumerate(career.periods):
        assert column_sum(own, column, None, "Fortune at the end") == own["Fortune at the end"][column]
        assert career.gains[column]["dividends"] == sum(event.to_player for event in period.events(DividendPaid))
        circulating = bank["Money in circulation"]
        before = circulating[column - 1] if column else 0
        assert before + column_sum(bank, column, None, "Money in circulation") == circulating[column]
        assert sum(row[column] for label, row in bank.items() if label.startswith("of which")) == circulating[column]
    assert sum(map(career.source, SOURCES)) == career.fortune
