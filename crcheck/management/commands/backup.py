from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.utils.translation import gettext as _

from crcheck import commands
from crcheck.backup.schema import applied_migrations
from crcheck.backup.writing import write_backup
from crcheck.management import database


class Command(commands.Command):
    needs_ready_database = False  # A backup before an upgrade must not be what upgrades.

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true")

    def handle(self, *, file: Path, json: bool, **options: Any) -> None:
        if not applied_migrations():
            database.ensure_ready()
        rows = sum(table.rows for table in write_backup(file).tables.values())
        if json:
            self.emit({"file": str(file), "rows": rows})
        self.progress(_("Wrote %(rows)d rows to %(file)s.") % {"rows": rows, "file": file})
