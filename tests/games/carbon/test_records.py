"""Whole games written by another implementation of the rules, with the results that it reached."""

import json
from pathlib import Path

import pytest

from games.record import read_record

RESULTS = sorted((Path(__file__).parent / "records").glob("*.result.json"))


@pytest.mark.parametrize("result", RESULTS, ids=lambda path: path.name.split(".")[0])
def test_a_recorded_game_replays_to_its_result(result):
    record = read_record(result.with_name(result.name.replace(".result", "")).read_bytes())
    assert record.result(record.replay()) == json.loads(result.read_bytes())
