"""The web application: Django on a few threads, and the live streams on the event loop."""

import os
from typing import cast

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.settings")
_django = WSGIMiddleware(get_wsgi_application(), workers=6)  # type: ignore[arg-type]

from classroom.live.stream import Application, with_streams  # noqa: E402 (it needs Django to be set up)

application = with_streams(cast(Application, _django))
