"""Times the documents and the what-if of a class of 36: `python benchmarks/debrief.py`.

Six tables of six bots play Carbon's upper-secondary preset. The debrief's time includes loading reportlab and the
fonts, as on a teacher's first download. Exits with 1 if the debrief takes 2 s, or one policy's what-if 10 s.
"""

import datetime
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module

from games.autoplay import simulate
from games.carbon import GAME
from games.codec import read_options
from games.guide import Policy
from games.whatif import RUNS, what_if
from reports.interface import Lesson

TABLES, PLAYERS = 6, 6
DEBRIEF_SECONDS, WHAT_IF_SECONDS = 2, 10
DOCUMENTS = (
    *(("printing", name) for name in ("debrief_pdf", "sheets_pdf", "students_pdf")),
    *(("exports", name) for name in ("ledger_csv", "ledger_beancount", "workbook_xlsx")),
)


def timed(label: str, work: Callable[[], object]) -> float:
    start, computing = time.perf_counter(), time.process_time()
    work()
    seconds = time.perf_counter() - start
    print(f"{label:<36}{seconds:6.2f} s  ({time.process_time() - computing:.2f} s of CPU)")
    return seconds


def main() -> int:
    options = read_options(GAME, next(dict(preset.options) for preset in GAME.guide.presets if preset.key == "lycee"))
    tables = [simulate(GAME, options, PLAYERS, str(seed), list(GAME.bots)).history() for seed in range(TABLES)]
    votes = {each.key: {key: 9 for key, _ in each.answers} for each in GAME.guide.predictions}
    lesson = Lesson("Benchmark", datetime.date.today(), tables, votes)
    print(f"{TABLES * PLAYERS} students, {sum(len(table.steps) - 1 for table in tables)} moves")

    def write(module: str, name: str) -> object:
        return getattr(import_module(f"reports.{module}"), name)(lesson, "fr")

    def replay(policy: Policy) -> object:
        return [what_if(table, policy) for table in tables]

    documents = {name: timed(name, partial(write, module, name)) for module, name in DOCUMENTS}
    what_ifs = [timed(f"what-if {each.key}, {RUNS} runs", partial(replay, each)) for each in GAME.guide.policies]
    return int(documents["debrief_pdf"] >= DEBRIEF_SECONDS or max(what_ifs) >= WHAT_IF_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
