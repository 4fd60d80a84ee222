"""Reads a page as a person would."""

import html
import re


def words_of(page):
    """Its text, with no tags and single spaces."""
    inline = re.sub(r"</?(?:bdi|span|b)\b[^>]*>", "", page)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", inline)).split())
