"""Where a teacher picks, orders, rewords and adds slides."""

import re

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from classroom.models import Workshop
from classroom.pages.slides import fetch_slides
from classroom.web.answers import go_to
from classroom.web.teaching import for_its_teacher
from classroom.web.visitors import language_of
from classroom.workshops.slides import deck_of, keep_deck
from games.documents.deck import Deck, Wording, fingerprint, woven
from games.moves import Refusal

LONGEST = {"question": 300, "title": 300, "text": 1200, "note": 2000}
MOST_OWN = 20
_KEY = re.compile(r"[\w.-]{1,80}")
_OWN = "own-"


@require_safe
@for_its_teacher
def editor(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    deck = deck_of(workshop)
    values = {
        "workshop": workshop,
        "slides": fetch_slides(request, workshop),
        "new_keys": [key for number in range(MOST_OWN) if (key := f"{_OWN}{number + 1}") not in deck.own],
        "customised": deck != Deck(),
    }
    return render(request, "classroom/debrief_editor.html", values)


@require_POST
@for_its_teacher
def save(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    if workshop.owner_id != request.user.pk:
        raise Refusal(
            "These slides serve all the classes of the teacher who opened the workshop, who alone can change them."
        )
    if "reset" in request.POST:
        keep_deck(workshop, Deck())
    else:
        names = list(workshop.students.values_list("name", flat=True))
        keep_deck(workshop, _edited(deck_of(workshop), request.POST, language_of(request), names))
    return go_to(request, "debrief", workshop.pk, query="?saved=1")


def _edited(deck: Deck, form: QueryDict, language: str, names: list[str]) -> Deck:
    """What the teacher chose for slides that this class does not have stays as it was."""
    path, left_out = (_keys(form, name) for name in ("path", "left_out"))
    listed = {key: _wording(form, key, names) for key in (*path, *left_out)}
    own = {key: wording for key, wording in listed.items() if key.startswith(_OWN) and wording}
    path = [key for key in path if key in own or not key.startswith(_OWN)]
    if not path:
        raise Refusal("Keep at least one slide.")
    if len(own) > MOST_OWN:
        raise Refusal("You can add up to %(most)s slides.", most=MOST_OWN)

    def absent(key: str) -> bool:
        return key not in listed and not key.startswith(_OWN)

    reworded = {key: wording for key, wording in deck.reworded.get(language, {}).items() if absent(key)}
    reworded |= {key: wording for key, wording in listed.items() if wording and key not in own}
    return Deck(
        path=tuple(woven(path, [key for key in deck.path if key in path or absent(key)])),
        left_out=(*filter(absent, deck.left_out), *left_out),
        reworded={**deck.reworded, language: reworded},
        own=own,
    )


def _keys(form: QueryDict, name: str) -> list[str]:
    return list(dict.fromkeys(filter(_KEY.fullmatch, form.getlist(name))))


def _wording(form: QueryDict, key: str, names: list[str]) -> Wording | None:
    """Only the boxes that differ from the debrief's own words, which must go on following each class's figures."""
    originals = {box: _tidied(form.get(f"{key}:{box}:original", "")) for box in LONGEST}
    changed = {}
    for box, longest in LONGEST.items():
        typed = _tidied(form.get(f"{key}:{box}", ""))
        if typed.split() == originals[box].split():
            continue
        if len(typed) > longest:
            raise Refusal("“%(start)s…” is too long: %(most)s characters at most.", start=typed[:30], most=longest)
        # A name that the debrief wrote would be shown to the next class, and would outlive its erasing.
        for name in names:
            if all(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text) for text in (typed, originals[box])):
                raise Refusal("Your words are kept for your next classes: take out the name “%(name)s”.", name=name)
        changed[box] = typed
    return Wording(**changed, replaces=fingerprint(f"{originals['title']} {originals['text']}")) if changed else None


def _tidied(typed: str) -> str:
    """Without empty lines, or the control characters that come with pasted text."""
    lines = (re.sub(r"[\x00-\x1f\x7f]", " ", line).strip() for line in typed.splitlines())
    return "\n".join(filter(None, lines))
