from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.core.management.base import CommandParser
from django.db import connection
from django.utils.translation import gettext as _

from crcheck import commands
from crcheck.backup.restoring import restore_backup
from crcheck.management import database


class Command(commands.Command):
    needs_ready_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true")

    def handle(self, *, file: Path, json: bool, **options: Any) -> None:
        with database.setup_lock():
            database.mark_unready()
            rows = sum(table.rows for table in restore_backup(file).tables.values())
            call_command("setup", verbosity=0)
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("ANALYZE")  # or the first pages are planned for empty tables
        if json:
            self.emit({"file": str(file), "rows": rows})
        self.progress(_("Restored %(rows)d rows from %(file)s.") % {"rows": rows, "file": file})
