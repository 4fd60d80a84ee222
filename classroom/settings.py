"""Django's settings. Nobody edits them: a laptop needs nothing, and a server sets environment variables."""

import os
from pathlib import Path
from typing import Any

from classroom.folders import data_folder, secret_key, shipped

DATA_FOLDER = data_folder()
SECRET_KEY = secret_key(DATA_FOLDER)
DEBUG = False
# A laptop's address changes with every network, and its cookies go to no other name.
ALLOWED_HOSTS = ["*"]

REDIS_URL = os.environ.get("REDIS_URL", "")

# How long a bot seems to think, so that students can follow what it does.
BOT_SECONDS = float(os.environ.get("TABLEE_BOT_SECONDS", "1"))

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django_htmx",
    "ledger",
    "classroom",
]
MIDDLEWARE = [
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "classroom.web.middleware.VisitorMiddleware",
]
ROOT_URLCONF = "classroom.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [shipped("templates")],
        "OPTIONS": {"environment": "classroom.web.templating.environment"},
    }
]

DATABASES: dict[str, dict[str, Any]] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_FOLDER / "tablee.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A deferred transaction that starts to write fails at once with "database is locked"; this one waits.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CELERY_BROKER_URL = "memory://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.05}
CELERY_IMPORTS = ["classroom.jobs"] if (Path(__file__).parent / "jobs.py").exists() else []
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 0

STATIC_URL = "/static/"
STATICFILES_DIRS = [shipped("static")]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 365 * 24 * 3600  # Each file's address carries a digest of its content.

SESSION_COOKIE_NAME = "tablee_teacher"
CSRF_COOKIE_NAME = "tablee_csrf"
CSRF_FAILURE_VIEW = "classroom.pages.errors.cookies_refused"
SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # Browsers complain of it over plain HTTP.

USE_I18N = False  # `games.words` translates for pages, PDFs and the command line alike.
USE_TZ = True
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refused move or a mistyped code is part of a lesson, not a warning.
    "loggers": {"django.request": {"level": "ERROR"}},
}
