"""The address at which students reach this machine."""

import ipaddress
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

import ifaddr
import segno
from django.http import HttpRequest
from django.urls import reverse
from django.utils.crypto import salted_hmac
from markupsafe import Markup

from classroom.models import SchoolClass, Workshop
from games.moves import Refusal

# Networks that exist only inside this machine or a tunnel; students' devices are on none of them.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "virtual", "vbox", "tun", "tap", "wsl", "tailscale")
_listening = {"host": "0.0.0.0"}


def listening_on(host: str) -> None:
    """The server says where it listens: a request only tells which of those addresses it came by."""
    _listening["host"] = host


def local_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest first. It lists the interfaces, and opens no socket."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in f"{adapter.name} {adapter.nice_name}".lower() for word in _VIRTUAL)
        for address in (ipaddress.IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not address.is_loopback:
                found.append((address.is_link_local, virtual, not address.is_private, str(address)))
    return [address for *_, address in sorted(found)]


def student_sites(request: HttpRequest) -> list[str]:
    """`http://host:port` for each way in. A teacher who browses `localhost` must not hand that to the class."""
    host, _, port = request.get_host().rpartition(":")
    if not port.isdigit():
        host, port = request.get_host(), ""
    hosts = (local_addresses() or [host]) if _is_this_machine(host) and not _is_shut_in() else [host]
    return [f"{request.scheme}://{name}{':' if port else ''}{port}" for name in hosts]


def posted_site(request: HttpRequest) -> str:
    if (site := request.POST.get("site", "")) not in student_sites(request):
        raise Refusal("This computer no longer has that address. Load the page again.")
    return site


def join_proof(code: str) -> str:
    """Shows that a link came from the teacher's QR code, and not from guessing."""
    return salted_hmac("tablee.join", code, algorithm="sha256").hexdigest()[:10]


def join_link(site: str, place: Workshop | SchoolClass) -> str:
    return f"{site}/j/{place.code}?k={join_proof(place.code)}"


@lru_cache(maxsize=256)
def qr_code(address: str) -> Markup:
    return Markup(segno.make(address, micro=False).svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr"))


@dataclass(frozen=True)
class Invitation:
    """One way into a workshop or a class."""

    site: str
    place: Workshop | SchoolClass

    @property
    def address(self) -> str:
        """As a student types it."""
        return self.site.partition("://")[2]

    @property
    def qr(self) -> Markup:
        return qr_code(join_link(self.site, self.place))

    @property
    def test_qr(self) -> Markup:
        return qr_code(f"{join_link(self.site, self.place)}&test=1")

    @property
    def chosen_at(self) -> str:
        """Where the teacher posts to give the class this address."""
        return reverse("address" if isinstance(self.place, Workshop) else "class-address", args=[self.place.pk])

    @property
    def reachable(self) -> bool:
        """False on a computer that is on no network, or that does not listen to it."""
        return not _is_this_machine(urlsplit(self.site).hostname or "")

    @property
    def shut_in(self) -> bool:
        return _is_shut_in() and not self.reachable


def invitations(sites: list[str], place: Workshop | SchoolClass) -> list[Invitation]:
    """The address that the teacher chose comes first, for as long as this machine still has it."""
    return [Invitation(site, place) for site in sorted(sites, key=lambda site: site != place.address)]


def _is_shut_in() -> bool:
    return _listening["host"] != "0.0.0.0" and _is_this_machine(_listening["host"])


def _is_this_machine(host: str) -> bool:
    return host.strip("[]") in ("localhost", "::1", "0.0.0.0") or host.startswith("127.")
