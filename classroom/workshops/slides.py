"""A workshop's slides: how far they have got, and the deck that its teacher keeps from class to class."""

import msgspec

from classroom.database import update
from classroom.models import SlideDeck, Workshop
from classroom.workshops.room import Room, noting
from games.documents.deck import Deck, fingerprint

ON_THE_PROJECTOR = "game/debrief"  # As a workshop's `scene`.


class Place(msgspec.Struct, frozen=True):
    key: str = ""
    revealed: bool = False
    turns: int = 0  # By which a page tells a late echo of its own turn from someone else's.


def place_of(workshop: Workshop) -> Place:
    return msgspec.convert(workshop.slide, Place)


def turn_to(workshop_id: int, key: str, *, revealed: bool, project: bool) -> Place:
    """With `project`, the projector's page leaves the tables for the slides."""
    with noting(workshop_id) as workshop:
        place = Place(key, revealed, place_of(workshop).turns + 1)
        update(workshop, slide=msgspec.to_builtins(place), scene=ON_THE_PROJECTOR if project else workshop.scene)
    return place


def deck_of(workshop: Workshop) -> Deck:
    stored = SlideDeck.objects.filter(owner_id=workshop.owner_id, game=workshop.game).first()
    return msgspec.convert(stored.content, Deck) if stored else Deck()


def keep_deck(workshop: Workshop, deck: Deck) -> None:
    with noting(workshop.pk):
        content = msgspec.to_builtins(deck)
        SlideDeck.objects.update_or_create(
            owner_id=workshop.owner_id, game=workshop.game, defaults={"content": content}
        )


def edition(room: Room) -> str:
    """Changes when open slides must be drawn again. A move is not enough: they would never stay still."""
    return fingerprint(repr((deck_of(room.workshop), room.workshop.hide_names, room.over)))
