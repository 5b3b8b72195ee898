"""The base of every `crcheck` command."""

import json
import os
import sys
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.management.base import BaseCommand, CommandError
from django.core.serializers.json import DjangoJSONEncoder
from django.db import Error as DatabaseError
from django.utils.translation import gettext as _

from crcheck import disk
from crcheck.errors import Refusal
from crcheck.management import database
from crcheck.management.summaries import SUMMARIES

# JSON allows these unescaped, but many readers of JSON Lines would break the line at them.
LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


class Command(BaseCommand):
    """Runs on a prepared database, and fails with a cause instead of a traceback."""

    # Django's checks import every view and admin, which a short command has no use for.
    requires_system_checks: list[str] = []
    needs_ready_database = True
    _from_command_line = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.help = str(SUMMARIES.get(self.__module__.rpartition(".")[2], self.help))

    def emit(self, obj: object) -> None:
        """Print one line of JSON on standard output."""
        line = json.dumps(obj, ensure_ascii=False, cls=DjangoJSONEncoder)
        self.stdout.write(line.translate(LINE_BREAKS))
        self.stdout.flush()

    def progress(self, text: str) -> None:
        """Print on standard error, which leaves standard output to the results."""
        self.stderr.write(text, style_func=str)

    def run_from_argv(self, argv: list[str]) -> None:
        self._from_command_line = True
        try:
            super().run_from_argv(argv)
            sys.stdout.flush()
        except BrokenPipeError:
            # The reader left, as `head` does. Python flushes again at exit and would complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(_("Stopped, because the output was closed."))

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            # Code that uses call_command() has a database of its own choosing already.
            if self._from_command_line and self.needs_ready_database:
                database.ensure_ready()
            return super().execute(*args, **options)
        except (Refusal, ImproperlyConfigured) as error:
            raise CommandError(str(error)) from error
        except DatabaseError as error:
            raise CommandError(database.describe(error)) from error
        except OSError as error:
            if disk.is_full(error):
                raise CommandError(disk.full_message()) from error
            raise
