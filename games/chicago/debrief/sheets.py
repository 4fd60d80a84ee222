"""A player's books: their own page, then one for each company."""

from collections.abc import Iterator, Sequence

from games.chicago.debrief import campaign, charts, score, statements
from games.chicago.debrief.accounts import Accounts
from games.chicago.debrief.career import Career, career_of
from games.chicago.rules import names
from games.chicago.rules.books import PLAYER
from games.history import History
from games.moves import Seat
from reports.document import Block, Charts, Figure, Figures, Page, Speaker, speaker
from reports.words import Words


def sheets(history: History, seat: Seat, words: Words) -> list[Page]:
    _, career = speaker(words), career_of(history, words)
    pages = [Page(career.player, list(_result(career, _)), " · ".join(map(_, score.settings(career))))]
    if career.campaign:
        story: list[Block] = [*map(_, campaign.story(career)), Charts([campaign.legend_chart(career.campaign, _)])]
        pages.append(Page(_("The campaign's story"), story, career.player))
    if career.has_books:
        pages.append(Page(_("The player's and the bank's books"), list(_own_books(career, _)), career.player))
    pages += [_company_page(career, books, _) for books in career.accounts.values()]
    return pages


def headline(career: Career, _: Speaker) -> Figures:
    figures = []
    if career.ending:
        figures.append(Figure(_(names.money(career.ending.score.total)), _("Score")))
        figures.append(Figure(_(names.money(career.ending.target)), _("Target")))
    if career.ending or not career.options.companion:
        figures.append(Figure(_(names.money(career.fortune)), _("Fortune, in cash and shares")))
    return Figures([*figures, Figure(_(career.verdict), _("Result"))])


def _result(career: Career, _: Speaker) -> Iterator[Block]:
    yield headline(career, _)
    if career.options.companion:
        yield _("The companies' money stayed on the table, so there are no accounts to show.")
    if career.ending:
        yield score.score_table(career.ending.score, _)
    if career.objectives:
        yield score.objectives_table(career, _)
    if career.state.companies:
        yield score.holdings_table(career, _)
    if deal := score.deal_table(career, _):
        yield deal


def _own_books(career: Career, _: Speaker) -> Iterator[Block]:
    yield Charts([charts.fortune(career, _), charts.share_prices(career, _)])
    yield statements.fortune_statement(career, _)
    yield statements.bank_statement(career, _)
    if career.ending:
        yield _("The last column stops before the final sale of shares.")
    if career.now.investor_companies:
        yield Charts([charts.share_prices(career, _, investors=True)], 150)


def _company_page(career: Career, books: Sequence[Accounts], _: Speaker) -> Page:
    company, now = books[0].company, career.now
    price = now.company(company).price
    figures = [
        Figure(_(names.money(price)), _("Share price")),
        Figure(_(names.money(10 * price)), _("Market value of its 10 shares")),
        Figure(_(names.money(books[-1].equity)), _("Book value: its equity")),
        Figure(_("%(number)s%", number=10 * now.shares(PLAYER, company)), _("Held by the player")),
    ]
    blocks: list[Block] = [
        Figures(figures),
        statements.income_statement(books, _),
        statements.cash_flow(books, _),
        statements.balance_sheet(books, _),
        _(
            "Staff and machines count as costs when they are paid for. Dividends on the company's own unsold shares "
            "stay in its treasury. Nobody can borrow, so equity always equals assets."
        ),
    ]
    if (turn := career.state.turn) and turn.company == company and turn.revenue:
        blocks.append(
            _("Its turn is under way: %(amount)s of revenue is not paid yet.", amount=names.money(turn.revenue))
        )
    industry = _(names.INDUSTRY[now.data.charter[company].industry])
    return Page(names.company(company), blocks, f"{career.player} · {industry}")
