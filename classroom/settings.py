"""Django's settings. Nobody edits them: a laptop needs nothing, and a server sets environment variables."""

import os
from datetime import UTC, datetime
from typing import Any

from classroom.folders import data_folder, secret_key, shipped
from classroom.server import environment

DATA_FOLDER = data_folder()
SECRET_KEY = environment.given_secret_key(os.environ.get("TABLEE_SECRET_KEY", "")) or secret_key(DATA_FOLDER)
DEBUG = False
# A laptop's address changes with every network, and its cookies go to no other name.
ALLOWED_HOSTS = ["*"]

DATABASE_URL = os.environ.get("DATABASE_URL", "")
# Processes that share a broker must share a database too.
REDIS_URL = os.environ.get("REDIS_URL", "") if DATABASE_URL else ""
ACCOUNTS = bool(DATABASE_URL)  # In place of the laptop's link.
SITE = ""  # The public address, where there is one.
SENDS_MAIL = False
# Whose word is taken for a visitor's address and for HTTPS.
PROXIES = os.environ.get("TABLEE_PROXY", "")
HOUSEKEEPING_SECONDS = 3600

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
    "classroom.web.middleware.VisitorMiddleware",
]
ROOT_URLCONF = "classroom.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [shipped("templates")],
        "OPTIONS": {
            "environment": "classroom.rendering.templating.environment",
            "context_processors": ["classroom.pages.site.template_context"],
        },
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
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON; "
            "PRAGMA fullfsync=ON; "  # Without it, macOS leaves a commit in the drive's own cache.
            "PRAGMA cache_size=-128",
            # Each thread has its own of these two caches, and the system caches the file for them all.
            "cached_statements": 32,
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CELERY_BROKER_URL = "memory://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.05}
CELERY_IMPORTS = ["classroom.tasks.clocks", "classroom.tasks.health", "classroom.tasks.jobs"]
CELERY_TASK_QUEUES = {name: {"exchange": name, "routing_key": name} for name in ("celery", "reports")}
CELERY_TASK_ROUTES = {
    "tablee.tick": {"queue": "celery"},
    "tablee.sweep": {"queue": "celery"},
    "tablee.*": {"queue": "reports"},
}
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"  # It keeps no file: the deadlines are in the database.
CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "tablee.sweep", "schedule": 1, "options": {"expires": 2, "retry": False}},
    "housekeeping": {
        "task": "tablee.housekeeping",
        "schedule": HOUSEKEEPING_SECONDS,
        "last_run_at": datetime(2000, 1, 1, tzinfo=UTC),  # So it also runs at each start.
        "options": {"expires": HOUSEKEEPING_SECONDS},
    },
    **{
        f"roll call of {queue}": {
            "task": "tablee.roll_call",
            "schedule": 5,
            "args": [queue],
            "options": {"queue": queue, "expires": 10, "retry": False},
        }
        for queue in CELERY_TASK_QUEUES
    },
}
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 0

STATIC_URL = "/static/"
STATICFILES_DIRS = [shipped("static")]
STATICFILES_FINDERS = [
    "django.contrib.staticfiles.finders.FileSystemFinder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "classroom.rendering.game_files.StaticFinder",
]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 365 * 24 * 3600  # Each file's address carries a digest of its content.

AUTH_PASSWORD_VALIDATORS = [{"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"}]
PASSWORD_RESET_TIMEOUT = 7 * 24 * 3600  # Of an invitation too.

SESSION_COOKIE_NAME = "tablee_teacher"
CSRF_COOKIE_NAME = "tablee_csrf"
CSRF_FAILURE_VIEW = "classroom.web.errors.cookies_refused"
SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # Browsers complain of it over plain HTTP.

USE_I18N = False  # `reports.words` translates for pages, PDFs and the command line alike.
USE_TZ = True
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {"class": "classroom.logs.Discreet", "format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django.request": {"level": "ERROR"},  # A refused move or a mistyped code is part of a lesson.
        "celery.app.trace": {"level": "WARNING"},  # Below that, it quotes the documents that it makes.
        "celery.worker.strategy": {"level": "WARNING"},
        "psycopg.pool": {"level": "ERROR"},  # Whoever asked for the connection reports its failure.
    },
}

if DATABASE_URL:
    DATABASES = {"default": environment.postgresql(DATABASE_URL)}
    # Browsers that know the content security policy follow its `frame-ancestors` instead.
    MIDDLEWARE.append("django.middleware.clickjacking.XFrameOptionsMiddleware")
    if _site := os.environ.get("TABLEE_URL"):
        globals().update(environment.public_site(_site))
    if _mail := os.environ.get("TABLEE_MAIL_URL"):
        globals().update(environment.mail(_mail, os.environ.get("TABLEE_MAIL_FROM", ""), SITE))
if REDIS_URL:
    globals().update(environment.redis(REDIS_URL))
