"""Builds class lists in each format, and says what was read from them."""

import io
import zipfile

import openpyxl

from classroom.rosters import read_roster


def names(content, order=None):
    """Every pupil as "first/last"."""
    return [f"{pupil.first}/{pupil.last}" for group in read_roster(content, order).classes for pupil in group.pupils]


def classes(content):
    return {group.name: [pupil.display for pupil in group.pupils] for group in read_roster(content).classes}


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return packed.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def xlsx(sheets, hidden=()):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def ods(rows):
    """From the XML of its rows, in which `t:` is the table's namespace."""
    document = f'<document xmlns:t="table"><body><spreadsheet><t:table>{rows}</t:table></spreadsheet></body></document>'
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": document})


def siecle(*pupils):
    """Each pupil is (last name, first name, class); all take Latin too."""
    people = "".join(
        f'<ELEVE ELEVE_ID="{number}"><NOM>{last}</NOM><PRENOM>{first}</PRENOM></ELEVE>'
        for number, (last, first, _) in enumerate(pupils)
    )
    structure = "<STRUCTURE><CODE_STRUCTURE>{}</CODE_STRUCTURE><TYPE_STRUCTURE>{}</TYPE_STRUCTURE></STRUCTURE>"
    places = "".join(
        f'<STRUCTURES_ELEVE ELEVE_ID="{number}">{structure.format(name, "D")}{structure.format("LATIN", "G")}'
        "</STRUCTURES_ELEVE>"
        for number, (_, _, name) in enumerate(pupils)
    )
    return f"<BEE_ELEVES><DONNEES><ELEVES>{people}</ELEVES><STRUCTURES>{places}</STRUCTURES></DONNEES></BEE_ELEVES>"
