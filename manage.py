#!/usr/bin/env python
import os
import sys

if __name__ == "__main__":
    if sys.argv[1:2] == ["runserver"]:
        # Django's own server has neither the live streams nor the timers.
        from classroom.cli.serve import runserver

        sys.exit(runserver(sys.argv[2:]))

    from django.core.management import execute_from_command_line

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.settings")
    execute_from_command_line(sys.argv)
