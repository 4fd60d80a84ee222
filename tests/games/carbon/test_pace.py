from random import Random

from games.autoplay import bot_move
from games.carbon import GAME
from games.codec import read_options
from games.engine import Match, seeded_dice

DECISION_SECONDS = 10


def seconds_to_finish(seed):
    """Everyone who is waited for takes ten seconds over each decision, and no countdown cuts them short."""
    preset = GAME.guide.presets[0]
    match = Match(GAME, read_options(GAME, dict(preset.options)), preset.table_size)
    dice, random, seconds = seeded_dice(seed), Random(seed), 0
    while not (stage := GAME.stage(match.position)).over:
        if chance := GAME.chance(match.position):
            match.play(chance.draw(dice))
        elif stage.waiting or match.position.state.requests:
            seconds += DECISION_SECONDS
            for seat in {"regulator": None, **dict.fromkeys(stage.waiting)}:
                if move := bot_move(GAME, match.position, seat, GAME.bots["careful"], random):
                    match.play(move)
        else:
            seconds += stage.linger
            match.play(stage.close)
    return seconds


def test_seven_tables_of_five_finish_the_lesson_within_25_minutes():
    assert max(seconds_to_finish(str(table)) for table in range(7)) < 25 * 60
