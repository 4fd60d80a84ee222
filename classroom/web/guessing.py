"""Slows guessing down. Only wrong answers count, so a school that shares one address never notices."""

import ipaddress
from dataclasses import dataclass

from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from classroom.database import writing
from classroom.models import Miss
from classroom.tables import clock


@dataclass(frozen=True)
class Limit:
    """At most `misses` wrong tries at `subject` in `seconds`, for each guesser: an address, a device or an account."""

    subject: str
    misses: int
    seconds: int = 300

    def reached(self, guesser: str) -> bool:
        recent = Miss.objects.filter(source=self._source(guesser), time__gt=clock.now() - self.seconds)
        return recent.count() >= self.misses

    def miss(self, guesser: str) -> None:
        source, time = self._source(guesser), clock.now()
        with writing():
            Miss.objects.filter(source=source, time__lte=time - self.seconds).delete()
            Miss.objects.create(source=source, time=time)

    def _source(self, guesser: str) -> str:
        # Keyed, because there are few enough addresses to try them all against a plain digest.
        return salted_hmac(self.subject, guesser.encode(errors="replace"), algorithm="sha256").hexdigest()


def address_of(request: HttpRequest) -> str:
    """With IPv6, one subscriber has a whole /64 to pick from."""
    given: str = request.META.get("REMOTE_ADDR") or ""
    try:
        address = ipaddress.ip_address(given)
    except ValueError:
        return given
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
    return str(address)
