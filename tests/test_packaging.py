"""The other ways to start: from a wheel, far from the checkout, and by `manage.py runserver`."""

import re
import subprocess
import sys
import tomllib
import urllib.request
import zipfile
from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from benchmarks.processes import Process, free_port
from benchmarks.school_server import is_healthy, own_environment
from tests.running import ROOT

IMPORT_EVERYTHING = """
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys(sys.argv[1:]))
import django
django.setup()
for package in ("classroom", "games", "ledger", "reports"):
    for module in pkgutil.walk_packages([package], f"{package}."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
import celery.apps.beat, celery.apps.worker, celery.backends.redis, kombu.transport.redis, psycopg, psycopg_pool
"""


def installed_with(requirements, extras=()):
    for needed in map(Requirement, requirements):
        if not needed.marker or any(needed.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            yield canonicalize_name(needed.name)
            yield from installed_with(metadata.requires(needed.name) or (), needed.extras)


def assert_it_serves(command, port, folder, **environment):
    def get(path):
        request = urllib.request.Request(f"http://127.0.0.1:{port}{path}", headers={"Accept-Language": "fr"})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return answer.read().decode()

    environment = own_environment(folder / "data", **environment)
    web = Process([*command, "--no-browser"], folder / "web.log", environment, lambda: is_healthy(port), cwd=folder)
    try:
        web.start()
        assert "Fermer" in (page := get("/"))
        assert all(map(get, re.findall(r'"(/static/[^"]+)"', page)))
    finally:
        web.kill()


def test_a_wheel_holds_everything(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(*tmp_path.glob("*.whl")) as wheel:
        wheel.extractall(installed := tmp_path / "installed")
    # It comes before the checkout on the path, and finds its files beside its own modules.
    tablee, where = [sys.executable, "-m", "classroom.cli"], {"PYTHONPATH": str(installed)}
    options = {"cwd": tmp_path, "env": own_environment(tmp_path / "data", **where), "text": True}
    assert str(installed) in subprocess.check_output([sys.executable, "-c", "import games; print(games)"], **options)

    port = free_port()
    assert_it_serves([*tablee, "--host", "127.0.0.1", "--port", str(port)], port, tmp_path, **where)
    subprocess.check_output([*tablee, "kit", "carbon", "--out", "kit.pdf"], **options)
    assert (tmp_path / "kit.pdf").read_bytes().startswith(b"%PDF")


def test_a_server_needs_nothing_that_only_the_development_tools_install(tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = {"tablee", *installed_with(project["dependencies"] + project["optional-dependencies"]["server"])}
    owners = metadata.packages_distributions()
    hidden = [module for module in owners if declared.isdisjoint(map(canonicalize_name, owners[module]))]
    assert "pytest" in hidden
    environment = own_environment(tmp_path, DJANGO_SETTINGS_MODULE="classroom.settings")
    subprocess.run([sys.executable, "-c", IMPORT_EVERYTHING, *hidden], cwd=ROOT, env=environment, check=True)


def test_runserver_is_the_whole_product(tmp_path):
    port = free_port()
    assert_it_serves([sys.executable, ROOT / "manage.py", "runserver", f"127.0.0.1:{port}"], port, tmp_path)
