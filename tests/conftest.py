import os

SLOW = ("tests/test_postgresql.py", "tests/test_faults.py", "tests/browser", "tests/deploy")


def pytest_collection_modifyitems(items):
    # The slow files first, so that neither worker is left alone with one at the end.
    items.sort(key=lambda item: not item.nodeid.startswith(SLOW))
    # The run on PostgreSQL repeats only the tests that use the test database.
    if os.environ.get("TABLEE_TEST_DATABASE"):
        items[:] = [
            item
            for item in items
            if item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames)
        ]
