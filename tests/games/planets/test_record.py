from games.record import read_record
from tests.running import ROOT


def test_the_record_in_the_manual_replays_to_the_scores_that_it_announces():
    manual = (ROOT / "docs/games/planets.md").read_text(encoding="utf-8")
    record = read_record(manual.split("```json")[1].split("```")[0].encode())
    result = record.result(record.replay())
    assert result["winners"] == ["ana", "ben", "chloe", "dev"]
    assert [figures["points"] for figures in result["seats"].values()] == [6, 6, 6, 6, 2, 0, 0]
