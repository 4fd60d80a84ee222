import atexit
import os
import shutil
import tempfile

from classroom.server.environment import postgresql

# Tests never touch the user's own data folder, nor a server that the environment names.
for _name in ("DATABASE_URL", "REDIS_URL", "TABLEE_URL", "TABLEE_MAIL_URL", "TABLEE_PROXY", "TABLEE_SECRET_KEY"):
    os.environ.pop(_name, None)
os.environ["TABLEE_DATA"] = tempfile.mkdtemp(prefix="tablee-tests-")
atexit.register(shutil.rmtree, os.environ["TABLEE_DATA"], ignore_errors=True)

from classroom.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

# Set by tests/test_postgresql.py.
if _url := os.environ.get("TABLEE_TEST_DATABASE"):
    DATABASES = {"default": postgresql(_url)}
