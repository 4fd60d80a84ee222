"""What the projector can show, in a lesson's order."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from classroom.tables.clock import Clock
from classroom.tables.snapshot import Snapshot
from classroom.workshops.room import Room
from games.game import Stage
from reports.text import say

Kind = Literal["join", "seats", "slide", "question", "practice", "tables"]


class Scene(NamedTuple):
    kind: Kind
    number: int = 1  # Among the guide's slides, or its predictions.

    @property
    def key(self) -> str:
        return f"{self.kind}-{self.number}" if self.kind in ("slide", "question") else self.kind


def phase_of(room: Room) -> Literal["before", "practice", "game"]:
    return "practice" if room.practising else "game" if room.started else "before"


def scenes_of(room: Room) -> list[Scene]:
    guide = room.game.guide
    return [
        Scene("join"),
        *([] if room.game.solo or room.game.whole_class else [Scene("seats")]),
        *(Scene("slide", number) for number in range(1, len(guide.slides) + 1)),
        *(Scene("question", number) for number in range(1, len(guide.predictions) + 1)),
        *([Scene("practice")] if phase_of(room) != "game" and not room.game.whole_class else []),
        Scene("tables"),
    ]


def scene_shown(room: Room) -> Scene:
    """A choice holds for the phase in which it was made, so starting a game always brings the tables up."""
    usual = {"before": Scene("join"), "practice": Scene("practice"), "game": Scene("tables")}[phase_of(room)]
    return next((scene for scene in scenes_of(room) if as_stored(room, scene) == room.workshop.scene), usual)


def scene_asked(room: Room, asked: str) -> Scene:
    """By its key, or `next` or `previous`."""
    scenes, shown = scenes_of(room), scene_shown(room)
    if step := {"next": 1, "previous": -1}.get(asked):
        return scenes[max(0, min(len(scenes) - 1, scenes.index(shown) + step))]
    return next((scene for scene in scenes if scene.key == asked), shown)


def as_stored(room: Room, scene: Scene) -> str:
    return f"{phase_of(room)}/{scene.key}"


def stage_shown(table: Snapshot) -> Stage:
    """A table that has had its practice rests at the next stage, which nobody will play."""
    stage = table.started().stage
    return replace(stage, label=say("The practice is over."), waiting=(), warning=None) if table.practised else stage


def clock_shown(table: Snapshot) -> Clock:
    return Clock() if table.practised else replace(table.clock, bots_at=None, close_at=None)
