"""The games that count in a workshop: no practice, and every game of a campaign."""

from dataclasses import dataclass, replace

from classroom.models import Match
from classroom.tables.history import history_of
from classroom.tables.snapshot import Snapshot
from classroom.workshops.room import Room, read_room
from games.history import History
from reports.text import Text, say
from reports.words import Words


@dataclass(frozen=True)
class Played:
    table: Snapshot
    match_id: int
    title: Text

    @property
    def over(self) -> bool:
        return self.match_id != self.table.started().match_id or not self.table.running

    def history(self, language: str, *, hidden: bool = False) -> History:
        """With `hidden`, without the students' names."""
        return replace(
            history_of(self.table, language, self.match_id, hidden=hidden),
            title=Words(language, self.table.game.id)(self.title),
        )


def games_played(room: Room) -> list[Played]:
    matches = Match.objects.filter(table__workshop=room.workshop, practice=False).order_by("pk")
    rows = list(matches.values_list("table_id", "pk"))
    found = []
    for table in room.tables:
        # A game that began since the snapshot was taken is left for the next look.
        own = [pk for table_id, pk in rows if table_id == table.id and table.play and pk <= table.play.match_id]
        found += [Played(table, pk, _title(table, rank, len(own))) for rank, pk in enumerate(own, 1)]
    return found


def find_played(workshop_id: int, match_id: int) -> Played:
    for game in games_played(read_room(workshop_id)):
        if game.match_id == match_id:
            return game
    raise Match.DoesNotExist


def _title(table: Snapshot, rank: int, count: int) -> Text:
    if count == 1:
        return say("Table %(number)s", number=table.number)
    return say("Table %(number)s, game %(rank)s", number=table.number, rank=rank)
