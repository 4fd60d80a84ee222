"""`tablee serve`: the whole product in one process, or one of a server's web processes."""

import gc
import os
import sys
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

import uvicorn

from classroom import logs
from classroom.cli.console import _
from classroom.cli.parser import whole_number
from classroom.cli.storage import add_data_argument, database_errors_refused, open_storage
from classroom.server.listening import EVERY_ADDRESS, WebServer, allow_many_connections, listen
from games.moves import Refusal


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", metavar="H", default="0.0.0.0", help=_("the address to listen on (default: all)"))
    parser.add_argument(
        "--port", metavar="P", type=whole_number(0, 65535), help=_("the port (default: the first free one from 8000)")
    )
    add_data_argument(parser)
    parser.add_argument("--no-browser", action="store_true", help=_("do not open the teacher's page"))


def run(arguments: Namespace, prepare: Callable[[], str] | None = None) -> int:
    """`prepare` runs once the database is ready, and may name the page that the teacher's link leads to."""
    allow_many_connections()
    listener = listen(arguments.host, arguments.port)
    open_storage(arguments.data, serving=True)

    from django.conf import settings
    from django.db import connection

    from classroom.asgi import application
    from classroom.web.addresses import listening_on

    logs.write_from_a_thread()
    if prepare and settings.ACCOUNTS:
        raise Refusal("The demonstration runs on a laptop. Unset DATABASE_URL, or rehearse from a workshop's page.")
    with database_errors_refused():
        page = prepare() if prepare else ""
        _start_threads()
    listening_on(arguments.host)
    link = _greet(arguments.host, listener.getsockname()[1], page)
    connection.close()
    if not arguments.no_browser and not settings.ACCOUNTS:
        threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
    config = uvicorn.Config(
        application,
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.PROXIES),
        forwarded_allow_ips=settings.PROXIES,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=1,  # Streams never end by themselves; without this, Ctrl-C hangs.
    )
    # The collector then stops the class less often. This stays only while it buys 10%: see docs/figures.md#tricks.
    gc.set_threshold(3000)
    WebServer(config, listener).run()
    return 0


def runserver(argv: list[str]) -> int:
    """`manage.py runserver [[HOST:]PORT]`, with any flag of `tablee serve`."""
    from classroom.cli import main

    argv = [argument for argument in argv if argument != "--noreload"]
    if argv and not argv[0].startswith("-"):
        host, _colon, port = argv.pop(0).rpartition(":")
        argv += ["--port", port, *(["--host", host.strip("[]")] if host else [])]
    return main(["serve", *argv])


def _start_threads() -> None:
    from django.conf import settings

    if settings.REDIS_URL:
        from classroom.server import standby

        standby.start()
    else:
        from classroom.server import embedded

        embedded.start()


def _greet(host: str, port: int, page: str) -> str:
    from django.conf import settings
    from django.urls import reverse

    from classroom.accounts.laptop import link_token
    from classroom.web.addresses import local_addresses

    named = f"[{host}]" if ":" in host else host
    everywhere = host in EVERY_ADDRESS
    own = "localhost" if everywhere else named
    if settings.ACCOUNTS:
        address = f"http://{own}:{port}"
        link = (settings.SITE or address) + reverse("sign-in")
        print(_("Tablée is ready at %(address)s", address=address))
        print(" ", _("Teachers sign in at %(link)s", link=link))
        print(" ", _("To invite one: %(command)s", command="tablee teachers invite EMAIL"), flush=True)
        return link
    link = f"http://{own}:{port}{reverse('enter', args=[link_token()])}{f'?next={page}' if page else ''}"
    addresses = (local_addresses() or [own]) if everywhere else [own]
    print(_("Tablée is ready. Keep this window open; Ctrl-C stops it."))
    print(" ", _("Teacher (keep this link to yourself): %(link)s", link=link))
    sites = "  ".join(f"http://{name}:{port}/" for name in addresses)
    print(" ", _("Students: %(address)s", address=sites))
    print(" ", _("Data: %(folder)s", folder=os.fspath(settings.DATA_FOLDER)))
    sys.stdout.flush()
    return link
