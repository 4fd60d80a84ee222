"""Who is asking: a device, in a language."""

import hashlib
import secrets

from django.http import HttpRequest
from django.utils.translation.trans_real import parse_accept_lang_header

from reports.words import COMMON, LANGUAGES, Words

DEVICE_COOKIE = "tablee_device"
LANGUAGE_COOKIE = "tablee_language"
COOKIE_SECONDS = 365 * 24 * 3600


def device_of(request: HttpRequest) -> str:
    """A digest of the browser's cookie, so that a copy of the database lets nobody in."""
    if len(request.COOKIES.get(DEVICE_COOKIE, "")) < 20:
        request.COOKIES[DEVICE_COOKIE] = request.META[DEVICE_COOKIE] = secrets.token_urlsafe(24)
    return hashlib.sha256(request.COOKIES[DEVICE_COOKIE].encode(errors="replace")).hexdigest()


def language_of(request: HttpRequest) -> str:
    if (chosen := request.COOKIES.get(LANGUAGE_COOKIE)) in LANGUAGES:
        return chosen
    accepted = (tag[:2] for tag, _ in parse_accept_lang_header(request.META.get("HTTP_ACCEPT_LANGUAGE", "")))
    return next((language for language in accepted if language in LANGUAGES), "en")


def words_of(request: HttpRequest, game_id: str = COMMON) -> Words:
    return Words(language_of(request), game_id)
