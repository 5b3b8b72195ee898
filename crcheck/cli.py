"""The `crcheck` command: Django's management commands, with ours in front."""

import gc
import io
import os
import sys
from importlib.metadata import version

from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, ManagementUtility
from django.utils.translation import gettext as _

from crcheck.management.summaries import SUMMARIES

INTERRUPTED = 130


class Utility(ManagementUtility):
    def execute(self) -> None:
        if self.argv[1:] in (["--version"], ["version"]):
            sys.stdout.write(f"crcheck {version('crcheck')}\n")
        elif self.argv[1:] in ([], ["--help"], ["-h"], ["help"]):
            apps.populate([])  # Translating waits for the apps, and our catalogue needs none.
            sys.stdout.write(self.main_help_text() + "\n")
        else:
            gc.disable()  # Importing makes many objects and next to no garbage.
            super().execute()

    def fetch_command(self, subcommand: str) -> BaseCommand:
        command = super().fetch_command(subcommand)
        # What is imported stays, so the collector need never walk it. An audit makes thousands
        # of short-lived objects, for which the default threshold of 700 is too eager.
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()
        return command

    def main_help_text(self, commands_only: bool = False) -> str:
        if commands_only:
            return super().main_help_text(commands_only)
        lines = [_("Usage: crcheck COMMAND [--help]"), ""]
        lines += [f"  {name:<10}{summary}" for name, summary in SUMMARIES.items()]
        lines += ["", _("Django's commands work too. `crcheck help --commands` lists them all.")]
        return "\n".join(lines)


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "crcheck.settings")
    for stream in (sys.stdout, sys.stderr):
        # Whatever the locale: JSON is UTF-8, and Windows would pipe Korean as CP949.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        Utility(sys.argv).execute()
    except ImproperlyConfigured as error:
        sys.exit(f"crcheck: {error}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
