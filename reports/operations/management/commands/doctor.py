from collections import Counter
from dataclasses import asdict
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.utils.translation import gettext as _

from crcheck import commands
from reports.operations.doctor.examination import examine


class Command(commands.Command):
    # That a shared database is unreachable or unmigrated is one finding among the others.
    needs_ready_database = settings.CRCHECK_EMBEDDED

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help=_("One JSON object per finding."))

    def handle(self, **options: Any) -> None:
        labels = {"error": _("Error"), "warning": _("Warning")}
        counts: Counter[str] = Counter()
        for finding in examine():
            counts[finding.level] += 1
            if options["json"]:
                self.emit(asdict(finding))
            else:
                self.stdout.write(f"{labels[finding.level]}: {finding.subject}: {finding.message}")
        summary = _("Errors: %(error)d. Warnings: %(warning)d.") % counts
        if counts["error"]:
            raise CommandError(summary)
        self.progress(summary)
