"""Among the rows that hold a name, tells the pupils from the adults and from the summaries."""

from dataclasses import replace

from classroom.rosters.sheet import Findings, Person
from classroom.rosters.vocabulary import without_civility
from classroom.spelling import fold

_EXTREMES = {"min", "max"}


def sift(found: Findings) -> Findings:
    # Among children, "Mme Roy" is a teacher. At university, everyone has a title.
    titled = [tuple(map(without_civility, person.parts)) for person in found.people]
    adults_stand_out = 2 * sum(bare != p.parts for bare, p in zip(titled, found.people, strict=True)) < len(titled)
    # Max is a pupil, unless Min is there too.
    written = [" ".join(person.parts).strip() for person in found.people]
    summaries = _EXTREMES if set(map(fold, written)) >= _EXTREMES else set()

    people: list[Person] = []
    for person, bare, text in zip(found.people, titled, written, strict=True):
        if (bare != person.parts and adults_stand_out) or fold(text) in summaries:
            found.left_out.append(text)
        else:
            people.append(replace(person, parts=bare))
    return Findings(people, found.left_out)
