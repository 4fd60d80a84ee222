"""Compares names as they sound."""

import re
import unicodedata


def fold(text: str) -> str:
    """Lower-case words with no accents or punctuation, to compare by."""
    if not text.isascii():
        text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))
