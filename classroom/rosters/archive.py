"""A ZIP file, read without unpacking more than the limit."""

import io
import struct
import zipfile
import zlib

from classroom.rosters.limits import Budget
from games.moves import Refusal

_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    ValueError,
    KeyError,
    NotImplementedError,
    OverflowError,
)
_DIRECTORY_ENTRY = b"PK\x01\x02"


class Archive:
    def __init__(self, content: bytes, budget: Budget) -> None:
        self._budget = budget
        budget.parts.spend(content.count(_DIRECTORY_ENTRY))
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(content))
        except _DAMAGE:
            raise damaged() from None
        self.names = [name for name in self._zip.namelist() if not name.endswith("/")]

    def read(self, name: str) -> bytes:
        try:
            part = self._zip.getinfo(name)
            if part.flag_bits & 1:
                raise Refusal("This file is protected by a password. Save a copy without one.")
            # Python unpacks the other methods whole, however little is asked for.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refusal("This archive is packed in an unusual way. Unpack it, and give the list itself.")
            self._budget.unpacked.spend(part.file_size)
            with self._zip.open(part) as file:
                return file.read(part.file_size + 1)  # No further, even if the size is a lie.
        except _DAMAGE:
            raise damaged() from None


def damaged() -> Refusal:
    return Refusal("This spreadsheet or archive is damaged, or was not fully downloaded. Export it again.")
