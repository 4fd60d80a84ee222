"""The web application: Django on a few threads, and the live streams on the event loop."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.settings")
django.setup(set_prefix=False)

from classroom.web.gateway import Gateway  # noqa: E402 (it needs Django to be set up)

application = Gateway()
