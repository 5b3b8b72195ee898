"""The base of commands that take articles from SOURCE arguments."""

import time
from collections.abc import Callable, Iterable
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from crcheck import commands
from crcheck.errors import BadInput, Refusal
from reports.articles.incoming import Incoming
from reports.articles.sources import FIELDS, Row, read_source
from reports.articles.sources.columns import Assignment, field_named
from reports.articles.sources.rows import Unassigned

PROGRESS_SECONDS = 5
LONGEST_SHOWN = 80  # Characters of a line that was set aside.


class SourceCommand(commands.Command):
    # Nobody can confirm a reading here, so only a command that judges nothing takes a doubted one.
    takes_doubted = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "sources", nargs="+", metavar="SOURCE", help="a file, an address, or - for stdin"
        )
        parser.add_argument(
            "--column",
            action="append",
            default=[],
            metavar="NAME=FIELD",
            help=f"read a column or key as {', '.join(FIELDS)}; NAME= ignores it; repeatable",
        )

    def execute(self, *args: Any, **options: Any) -> Any:
        self._assignments = options.get("column", [])
        return super().execute(*args, **options)

    def each_article(self, sources: Iterable[str], use: Callable[[Incoming], None]) -> None:
        """Name each row that fails and go on. If any did, the command fails at the end."""
        columns = _columns(self._assignments)
        counts = {"done": 0, "failed": 0}
        reported_at, has_unread = time.monotonic(), False
        for source in sources:
            noted = {""}  # A note is often true of every row, and once is enough.
            for row in read_source(source, columns):
                has_unread |= row.has_unread or isinstance(row.outcome, Unassigned)
                try:
                    if isinstance(row.outcome, Refusal):
                        raise row.outcome
                    assert isinstance(row.outcome, Incoming)
                    self._check_reading(row, source)
                    use(row.outcome)
                except Refusal as refusal:
                    self.progress(f"{row.place(source)}: {refusal}")
                    counts["failed"] += 1
                else:
                    counts["done"] += 1
                for note in row.note.split("\n"):
                    if note not in noted:
                        noted.add(note)
                        self.progress(f"{row.place(source)}: {note}")
                if time.monotonic() - reported_at >= PROGRESS_SECONDS:
                    self.progress(_("So far: %(done)d done, %(failed)d failed…") % counts)
                    reported_at = time.monotonic()
        if has_unread:
            self.progress(
                _("Assign a column with --column NAME=body, or skip it with NAME= alone.")
            )
        tally = _("Done: %(done)d. Failed: %(failed)d.") % counts
        if counts["failed"]:
            raise CommandError(tally)
        self.progress(tally)

    def _check_reading(self, row: Row, source: str) -> None:
        if row.set_aside:
            heading = _("Lines set aside as not part of the article: %(count)d.")
            shown = " | ".join(Truncator(line).chars(LONGEST_SHOWN) for line in row.set_aside)
            self.progress(f"{row.place(source)}: {heading % {'count': len(row.set_aside)}} {shown}")
        if row.doubt and self.takes_doubted:
            self.progress(f"{row.place(source)}: {row.doubt}")
        elif row.doubt:
            advice = _(
                "Save the output of “crcheck extract --json”, correct it and use that file,"
                " or paste the text on the desk."
            )
            raise BadInput(f"{row.doubt} {advice}")


def _columns(arguments: Iterable[str]) -> dict[str, str]:
    columns: dict[str, str] = {}
    for argument in arguments:
        name, _sign, given = (part.strip() for part in argument.rpartition("="))
        if not name:
            problem = _("Write “%s” as --column NAME=FIELD, or as NAME= to ignore the column.")
            raise BadInput(problem % argument)
        field = field_named(given) or given  # 본문 is as good as body.
        if columns.setdefault(name, field) != field:
            raise BadInput(_("The column “%s” is assigned twice.") % name)
    Assignment(columns)  # Refuses an unknown field before any file is read.
    return columns
