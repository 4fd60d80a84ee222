"""Runs the Compose file's own commands and nginx configuration without Docker. Only addresses and paths change."""

import re
import shlex
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import yaml

from benchmarks.processes import INITDB, PostgreSQL, Process, free_port, is_listening
from benchmarks.school_server import is_healthy, own_environment
from tests.browser.school import HOST
from tests.running import ROOT, program

DEPLOY = ROOT / "deploy"
SERVICES = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
PROGRAMS = Path(sys.executable).parent


def command_of(service, **changes):
    name, *arguments = shlex.split(SERVICES[service]["command"])
    return [PROGRAMS / name, *(changes.get(argument, argument) for argument in arguments)]


def nginx_files(folder, web_ports, https_port):
    """Returns the command that runs them."""
    certificate = ["-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem", "-subj", f"/CN={HOST}"]
    subprocess.run(
        [program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", *certificate],
        check=True,
        capture_output=True,
    )
    temporary = "".join(
        f"{use}_temp_path {folder}/{use};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    for name in ("compose.conf", "systemd.conf", "site.conf"):
        text = (DEPLOY / "nginx" / name).read_text()
        for written, here in {
            "/etc/tablee/tls": str(folder),
            "/etc/tablee": str(folder),
            "/run": str(folder),
            "listen 80": f"listen 127.0.0.1:{free_port()}",
            "listen 443": f"listen 127.0.0.1:{https_port}",
            "http {": f"http {{ {temporary}",
        }.items():
            text = text.replace(written, here)
        text = re.sub(r"server web:8000(.*)", "".join(rf"server 127.0.0.1:{port}\1" for port in web_ports), text)
        (folder / name).write_text(text)
    return [program("nginx", "/usr/sbin/nginx"), "-e", "stderr", "-c", folder / "compose.conf", "-g", "daemon off;"]


@contextmanager
def composed():
    program(*INITDB), program("redis-server")
    with ExitStack() as stack:
        folder, cluster = (Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="tablee-"))) for _ in range(2))
        port, redis_port, postgresql = free_port(), free_port(), PostgreSQL(cluster)
        web_ports = [free_port() for _ in range(SERVICES["web"]["deploy"]["replicas"])]
        site = f"https://{HOST}:{port}"
        here = {"DATABASE_URL": postgresql.url, "REDIS_URL": f"redis://127.0.0.1:{redis_port}/0", "TABLEE_URL": site}
        written = {name: re.sub(r"\$\{\w+:-}", "", value) for name, value in SERVICES["web"]["environment"].items()}
        environment = own_environment(folder, **written | here)

        def process(name, command, ready=lambda: True):
            return Process(command, folder / f"{name}.log", environment, ready, cwd=folder)

        redis = [*SERVICES["redis"]["command"], "--bind", "127.0.0.1", "--port", str(redis_port)]
        webs = [
            process(
                f"web-{own}", command_of("web", **{"0.0.0.0": "127.0.0.1", "8000": str(own)}), partial(is_healthy, own)
            )
            for own in web_ports
        ]
        workers = [process(name, command_of(name)) for name in ("timers", "reports", "beat")]
        proxy = process("proxy", nginx_files(folder, web_ports, port), partial(is_listening, port))
        # In the order of `depends_on`. The web processes race to migrate an empty database.
        for group in (
            [postgresql, process("redis", redis, partial(is_listening, redis_port))],
            webs,
            [*workers, proxy],
        ):
            for member in group:
                stack.callback(member.kill)
                member.launch()
            for member in group:
                member.wait_until_ready()
        yield SimpleNamespace(port=port, site=site, environment=environment, webs=webs, workers=workers)
