"""What a row of headers says about the columns under it."""

import re
from dataclasses import dataclass
from functools import lru_cache

from classroom.rosters.limits import COLUMNS_READ
from classroom.rosters.sheet import Order, Row
from classroom.rosters.vocabulary import tidy, word_set
from classroom.spelling import fold

_PERSON = word_set(
    "eleve eleves etudiant etudiante etudiants apprenant apprenants enfant enfants stagiaire stagiaires "
    "participant participants membre membres student students pupil pupils learner child attendee attendees "
    "member members classmates"
)
_FILLERS = word_set("de du des d la l e s et ton votre the of and your legal officiel ele quel est what is")
# Headers once folded, without spaces, fillers or the word for a pupil. In each line, the best come first.
_SPELLINGS = {
    "first": "prenom prenoms prenom1 1erprenom premierprenom firstname firstnames first givenname givennames forename "
    "forenames fname vorname rufname voornaam roepnaam elepre libpr1ind prenomusage prenomusuel "
    "preferredfirstname preferredname",
    "last": "nomfamille lastname last surname familyname lname nachname apellidos apellido cognome nompatronymique "
    "patronyme nomnaissance familienname achternaam longname elenom libnompatind",
    "name": "nom noms name names nomusage nomusuel nombre nome naam",  # The whole name, or the half with no column.
    "last-first": "nomprenom nomsprenoms nomprenoms lastfirst lastnamefirstname lastfirstname lastfirstmiddle "
    "surnameforename surnamefirstname sortablename",
    "first-last": "prenomnom prenomsnoms firstlast firstnamelastname firstlastname firstnamesurname forenamesurname",
    "whole": "nomcomplet fullname displayname nomaffiche identite person",
    "class": "libelleclasse classe class nomclasse classname division div codedivision codestructure classes section "
    "sectionname homeroom form reggroup tutorgroup period classerattachement divcod reg registrationform "
    "grouperepere klasse klassename klas",
    "role": "role roles profil statut fonction usertype type enrollmenttype",
    "identity": "ine id sisuserid identifiant email emailaddress useremail adresseemail adressecourriel courriel mail",
    "log": "useraction action timestamp horodatage horodateur jointime heurearrivee",
    "exit": "sortie datesortie",
    "status": "status enrollmentstatus enrolmentstatus etat etatinscription",
}
_MEANINGS = {
    spelling: (meaning, rank) for meaning, line in _SPELLINGS.items() for rank, spelling in enumerate(line.split())
}

# Most rows are pupils, and are spared the work of reading each cell as a header. Accents may be missing or garbled.
_HINT = re.compile("nom|name|naam|first|last|apell|ident|l.{1,4}ve|tudiant|" + "|".join(sorted(_PERSON)))


@dataclass(frozen=True)
class Header:
    names: tuple[int, ...]  # One column, or the first name's then the last name's.
    order: Order | None
    first_only: bool
    class_name: int | None
    role: int | None
    identity: int | None
    exit: int | None
    status: int | None
    is_log: bool  # A row is something that happened, so a pupil may have many.
    known: int  # How many of its columns mean something to us.


def read_header(row: Row) -> Header | None:
    if not _HINT.search(" ".join(row[:COLUMNS_READ]).lower()):
        return None
    meanings = [(found, column) for column, text in enumerate(row[:COLUMNS_READ]) if (found := _meaning(text))]
    columns: dict[str, int] = {}
    for (meaning, _), column in sorted(meanings):
        columns.setdefault(meaning, column)

    order: Order | None = "first-last"
    first, last, name = columns.get("first"), columns.get("last"), columns.get("name")
    halves = (name if first is None else first, name if last is None else last)
    whole = next(
        (key for key in ("last-first", "first-last", "name", "whole", "first", "last") if key in columns), None
    )
    if halves[0] is not None and halves[1] is not None and halves[0] != halves[1]:
        names: tuple[int, ...] = (halves[0], halves[1])
    elif whole:
        names = (columns[whole],)
        order = "last-first" if whole == "last-first" else "first-last" if whole in ("first-last", "first") else None
    else:
        return None
    class_name, role, identity, exit_date = map(columns.get, ("class", "role", "identity", "exit"))
    status, is_log = columns.get("status", role), "log" in columns
    first_only = len(names) == 1 and whole == "first"
    return Header(names, order, first_only, class_name, role, identity, exit_date, status, is_log, len(columns))


@lru_cache(maxsize=1024)
def _meaning(text: str) -> tuple[str, int] | None:
    if len(text) > 60 or (text[-1:].isdigit() and "nom" not in text.lower()):
        return None
    text = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", tidy(text))  # As in "StudentName".
    # A remark may say the order, "Name (Last, First)", or nothing that we need, "Élèves (28)".
    remark = "".join(re.findall(r"\((.*)\)", text))
    if (said := _MEANINGS.get(_squashed(remark))) and said[0] in ("last-first", "first-last"):
        return said
    text = re.sub(r"[(\[].*[)\]]", "", text)
    if spelling := _squashed(text):
        return _MEANINGS.get(spelling)
    return _MEANINGS["person"] if _PERSON.intersection(fold(text).split()) else None


def _squashed(text: str) -> str:
    # "E-mail" keeps the "e" that "étudiant-e" loses.
    words = fold(text).replace("e mail", "email").split()
    return "".join(word for word in words if word not in _PERSON and word not in _FILLERS)
