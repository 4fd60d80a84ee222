"""The files that commands read and write."""

import os
from pathlib import Path

from games.limits import MAX_RECORD_BYTES
from games.moves import Refusal
from games.record import Record, read_record


def read_file(path: Path, most_bytes: int) -> bytes:
    with path.open("rb") as file:
        # A pipe has no size to ask for, so the reading stops at the limit too.
        if os.fstat(file.fileno()).st_size <= most_bytes and len(content := file.read(most_bytes + 1)) <= most_bytes:
            return content
    raise Refusal("“%(path)s” is too big: the limit is %(most)s MB.", path=str(path), most=most_bytes // 1_000_000)


def open_record(path: Path) -> Record:
    return read_record(read_file(path, MAX_RECORD_BYTES))


def write_file(path: Path, content: bytes) -> None:
    if not path.parent.exists():
        path.parent.mkdir(parents=True)
    path.write_bytes(content)
