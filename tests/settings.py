import atexit
import os
import shutil
import tempfile

# Tests never touch the user's own data folder.
os.environ["TABLEE_DATA"] = tempfile.mkdtemp(prefix="tablee-tests-")
atexit.register(shutil.rmtree, os.environ["TABLEE_DATA"], ignore_errors=True)

from classroom.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
