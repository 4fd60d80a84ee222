"""The address at which students reach this machine."""

import ipaddress

import ifaddr
import segno
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from markupsafe import Markup

from classroom.models import Workshop

# Networks that exist only inside this machine or a tunnel; students' devices are on none of them.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "virtual", "vbox", "tun", "tap", "wsl", "tailscale")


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
    inside = host in ("localhost", "[::1]", "0.0.0.0") or host.startswith("127.")
    hosts = (local_addresses() or [host]) if inside else [host]
    return [f"{request.scheme}://{name}{':' if port else ''}{port}" for name in hosts]


def join_proof(code: str) -> str:
    """Shows that a link came from the teacher's QR code, and not from guessing."""
    return salted_hmac("tablee.join", code, algorithm="sha256").hexdigest()[:10]


def join_link(site: str, workshop: Workshop) -> str:
    return f"{site}/j/{workshop.code}?k={join_proof(workshop.code)}"


def qr_code(address: str) -> Markup:
    return Markup(segno.make(address, micro=False).svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr"))
