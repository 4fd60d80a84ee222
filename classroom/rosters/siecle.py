"""The pupil export of SIECLE, the French secondary schools' register."""

from datetime import date
from xml.etree.ElementTree import Element

from classroom.rosters.limits import CHARACTERS_READ, Budget
from classroom.rosters.sheet import Findings, Person
from classroom.rosters.vocabulary import read_date, tidy
from games.moves import Refusal

_DIVISION = "D"  # The other kind of structure is a group, such as those who take Latin.


def read_siecle(root: Element, budget: Budget) -> Findings:
    pupils = [pupil for pupil in root.iter("ELEVE") if pupil.find("PRENOM") is not None]
    if not pupils or root.tag == "BEE_RESPONSABLES":
        raise Refusal("This XML file lists no pupils. From SIECLE, take the export “Élèves sans adresse”.")
    budget.rows.spend(len(pupils))
    classes = {
        _id(entry): _text(structure, "CODE_STRUCTURE")
        for entry in root.iter("STRUCTURES_ELEVE")
        for structure in entry.findall("STRUCTURE")
        if _text(structure, "TYPE_STRUCTURE") in (_DIVISION, "")
    }
    exported = read_date(_text(root, "PARAMETRES/DATE_EXPORT")) or date.today()
    found = Findings()
    for pupil in pupils:
        last = _text(pupil, "NOM_DE_FAMILLE") or _text(pupil, "NOM") or _text(pupil, "NOM_USAGE")
        parts = (_text(pupil, "PRENOM"), last)
        left = read_date(_text(pupil, "DATE_SORTIE"))
        if left and left <= exported:
            found.left_out.append(" ".join(parts))
        elif any(parts):
            budget.pupils.spend()
            found.people.append(Person(parts, "first-last", classes.get(_id(pupil), "")))
    return found


def _id(element: Element) -> str:
    return (element.get("ELEVE_ID") or element.get("ELENOET") or "").strip()


def _text(element: Element, path: str) -> str:
    return tidy((element.findtext(path) or "")[:CHARACTERS_READ])
