"""The page that each student takes home."""

from collections.abc import Iterator

from games.chicago.debrief import campaign, charts, score, statements
from games.chicago.debrief.accounts import REVENUE
from games.chicago.debrief.career import Career, career_of
from games.chicago.debrief.sheets import headline
from games.chicago.rules import names
from games.history import History
from games.moves import Seat
from reports.document import Block, Charts, Page, Prompt, speaker
from reports.text import Text, say
from reports.words import Words


def student(history: History, seat: Seat, words: Words) -> Page:
    _, career = speaker(words), career_of(history, words)
    blocks: list[Block] = [headline(career, _)]
    if career.has_books:
        blocks.append(Charts([charts.fortune(career, _), charts.share_prices(career, _)], 145))
        blocks.append(statements.fortune_statement(career, _))
    elif career.ending:
        blocks += [score.score_table(career.ending.score, _), score.holdings_table(career, _)]
    if career.objectives:
        blocks.append(score.objectives_table(career, _))
    if remarks := " ".join(map(_, _remarks(career))):
        blocks.append(remarks)
    if career.campaign:
        story = list(campaign.story(career))
        blocks.append(f"{_(story[len(career.campaign) - 1])} {_(story[-1])}")
    blocks += [Prompt(_(_question(career))), Prompt(_("Which one decision would you change, and why?"))]
    return Page(career.player, blocks, _("Your game of Chicago 1875"))


def _remarks(career: Career) -> Iterator[Text]:
    if career.operated:
        best = max((books[-1] for books in career.accounts.values()), key=lambda last: last.profit_to_date)
        yield say(
            "Your best result was at %(company)s: %(revenue)s of revenue, and a profit or loss of %(profit)s.",
            company=names.company(best.company),
            revenue=names.money(best.to_date(*REVENUE)),
            profit=names.money(best.profit_to_date),
        )
    if career.has_books and career.ending and (left := sum(books[-1].cash for books in career.accounts.values())):
        yield say("Your companies' treasuries still held %(amount)s, which did not count.", amount=names.money(left))
    if career.ending and career.ending.score.penalty:
        penalty = names.money(career.ending.score.penalty)
        yield say("Missing the mandatory objective cost you %(amount)s.", amount=penalty)
    if career.state.stopped:
        yield say("The game was stopped early, so no score is halved.")
    if career.stand_in_moves:
        yield say(
            "Moves played for you by a bot, the countdown or the teacher: %(count)s.", count=career.stand_in_moves
        )


def _question(career: Career) -> Text:
    if any(turn.withheld and turn.revenue and career.chose(turn) for turn in career.turns):
        return say("One of your companies kept its revenue. What did it gain, and what did you lose as a shareholder?")
    return say("A company's money is not your money. In which ways did it become yours?")
