import os


def pytest_collection_modifyitems(items):
    """The run on PostgreSQL repeats only the tests that use the test database."""
    if os.environ.get("TABLEE_TEST_DATABASE"):
        items[:] = [
            item
            for item in items
            if item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames)
        ]
