"""What the readers of records and card files share."""

import codecs

_LONGEST_CAUSE = 200


def unicode_text(content: bytes) -> str:
    """UTF-8, or UTF-16 as Windows tools save it. Each reader has its own answer to a `UnicodeError`."""
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return content.decode("utf-16" if wide else "utf-8-sig")


def cause_of(error: Exception) -> str:
    """A library's complaint, fit for a refusal: short, and without the `$.` that starts msgspec's paths."""
    return (str(error) or repr(error)).replace("`$.", "`")[:_LONGEST_CAUSE]
