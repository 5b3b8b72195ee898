import sys
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from crcheck import commands
from crcheck.errors import BadInput
from crcheck.history.changes import System
from criteria.exchange.exporting import as_text, export_checklist
from criteria.exchange.importing import Outcome, import_checklist
from criteria.exchange.rows import MAX_BYTES, ChecklistFile, read_checklist
from criteria.models import Question


class Command(commands.Command):
    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        load = actions.add_parser("import", help=_("Merge a file by id. Nothing is deleted."))
        load.add_argument("file", metavar="FILE", help=_("A file, or - for standard input."))
        load.add_argument("--dry-run", action="store_true", help=_("Only show what would change."))
        load.add_argument("--overwrite", action="store_true", help=_("Confirm every conflict."))
        dump = actions.add_parser("export", help=_("Print the whole checklist."))
        for action in (load, dump):
            action.add_argument("--json", action="store_true", help=_("Print one line of JSON."))

    def handle(self, *args: Any, **options: Any) -> None:
        if options["action"] == "export":
            checklist = export_checklist()
            if options["json"]:
                self.emit(checklist)
            else:
                self.stdout.write(as_text(checklist))
            return

        file = _read(options["file"])
        outcome = import_checklist(
            file=file,
            actor=System("crcheck criteria import"),
            reason=_("Imported %(file)s") % {"file": file.name},
            overwrite=options["overwrite"],
            dry_run=options["dry_run"],
        )
        if options["json"]:
            self.emit({"dry_run": options["dry_run"], **_as_json(outcome)})
        else:
            self._describe(outcome, dry_run=options["dry_run"])
        self._advise(outcome, dry_run=options["dry_run"])

    def _describe(self, outcome: Outcome, *, dry_run: bool) -> None:
        labels = {"conflict": _("Conflict"), "held": _("Held back"), "changed": _("To change")}
        labels |= {"new": _("To add")} if dry_run else {"changed": _("Updated")}
        for result in outcome.results:
            if result.status not in labels:
                continue
            self.stdout.write(f"{labels[result.status]}: {result.kind} {result.title}")
            for change in result.changes if result.status != "new" else []:
                old, new = (
                    Truncator(" ".join(t.split())).chars(40) for t in (change.old, change.new)
                )
                self.stdout.write(f"    {change.label}: {old} → {new}")
        self.stdout.write(outcome.summary())

    def _advise(self, outcome: Outcome, *, dry_run: bool) -> None:
        for warning in outcome.warnings:
            self.progress(_("Warning: %(text)s") % {"text": warning})
        if outcome.having("conflict"):
            self.progress(
                _(
                    "Rows in conflict were left as they are. To take the file's side in all of "
                    "them, run this again with --overwrite; to choose, import it in the admin."
                )
            )
        if dry_run:
            self.progress(_("This was a dry run: nothing was saved."))
        elif waiting := Question.objects.filter(unreviewed=True).count():
            self.progress(
                _("Questions that stay off until a curator reviews them in the admin: %(count)d")
                % {"count": waiting}
            )


def _read(source: str) -> ChecklistFile:
    if source == "-":
        return read_checklist(sys.stdin.buffer.read(MAX_BYTES + 1), name="stdin")
    try:
        with Path(source).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{source}: {error.strerror}") from error
    return read_checklist(data, name=Path(source).name.encode(errors="replace").decode())


def _as_json(outcome: Outcome) -> dict[str, Any]:
    rows = [
        {
            "id": result.id,
            "status": result.status,
            "changes": [{"field": c.name, "old": c.old, "new": c.new} for c in result.changes]
            if result.status != "new"
            else [],
        }
        for result in outcome.results
        if result.status != "unchanged"
    ]
    return {"counts": outcome.counts, "warnings": outcome.warnings, "rows": rows}
