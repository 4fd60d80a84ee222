"""Bytes into text, for files that do not say their encoding."""

import codecs
import re
from contextlib import suppress

from games.moves import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Windows, Unix, Excel for Mac, MS-DOS and Central Europe. The first wins a tie.
_LATIN = ("cp1252", "iso8859_15", "mac_roman", "cp850", "cp1250")
_USUAL = frozenset("éèêëàâçîïôöùûüœáíóúñãä’°«»–•\u00a0")
_SAMPLE_BYTES = 20_000
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")


def decode(content: bytes, declared: str | None = None) -> str:
    text = _decode(content, declared).lstrip("\ufeff").rstrip("\x00\x1a")
    if len(_BINARY.findall(text, 0, _SAMPLE_BYTES)) > min(len(text), _SAMPLE_BYTES) // 100:
        raise Refusal("This file holds no text. Give a CSV, TSV, XLSX, ODS or SIECLE XML file, or paste the names.")
    return text


def _decode(content: bytes, declared: str | None) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding, "replace")
    start = content[:200]
    for encoding, high, low in (("utf-16-le", start[1::2], start[::2]), ("utf-16-be", start[::2], start[1::2])):
        if high.count(0) > len(high) / 2 and low.count(0) < len(low) / 10:
            return content.decode(encoding, "replace")
    # UTF-8 goes before what is declared: an editor that saves a file again leaves its declaration as it was.
    for encoding in ("utf-8", declared or "utf-8"):
        with suppress(ValueError, LookupError):
            return content.decode(encoding)
    return content.removeprefix(codecs.BOM_UTF8).decode(_likeliest(content[:_SAMPLE_BYTES]), "replace")


def _likeliest(sample: bytes) -> str:
    # Detectors misjudge a short list of Western names, so they get only the scripts that have no ASCII letters.
    foreign, letters = sum(map(len, re.findall(rb"[\x80-\xff]{3,}", sample))), len(re.findall(rb"[A-Za-z]", sample))
    if foreign > letters / 2:
        from charset_normalizer import from_bytes

        if best := from_bytes(sample).best():
            return best.encoding
    return max(_LATIN, key=lambda encoding: _plausibility(sample.decode(encoding, "replace")))


def _plausibility(text: str) -> int:
    score = 0
    for found in re.finditer(r"[^\x00-\x7f]", text):
        before, letter, after = text[found.start() - 1 : found.start()], found[0], text[found.end() : found.end() + 1]
        misplaced_capital = letter.isupper() and (before.islower() or (before.isupper() and after.islower()))
        if misplaced_capital or (letter.islower() and after.isupper()):
            score -= 1
        elif letter.isalpha():
            score += 2 if letter.lower() in _USUAL else 1
        elif letter == "’" or (letter in _USUAL and not (before.isalpha() and after.isalpha())):
            score += 2
        else:
            score -= 1
    return score
