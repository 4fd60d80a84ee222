import pytest


@pytest.fixture(autouse=True)
def _on_a_server(db, settings):
    settings.ACCOUNTS = True
