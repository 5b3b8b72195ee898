from typing import Any

from django.core.management.base import CommandParser
from django.utils.translation import gettext as _

from crcheck import commands
from reports.audits.decisions import labelled_rows


class Command(commands.Command):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("action", choices=["export"], help="print JSON Lines")

    def handle(self, **options: Any) -> None:
        count = 0
        for row in labelled_rows():
            self.emit(row)
            count += 1
        self.progress(_("Articles with a decided report: %(count)d.") % {"count": count})
