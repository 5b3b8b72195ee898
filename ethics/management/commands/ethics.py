import re
import sys
from html import unescape
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.utils.translation import gettext as _

from crcheck import commands
from crcheck.errors import BadInput
from crcheck.files.documents import MAX_BYTES
from crcheck.history.changes import System
from ethics.importing.changes import Kind, Plan, Row
from ethics.importing.files import Stated, fetch_compilation, read_file
from ethics.importing.incoming import Incoming
from ethics.importing.library_json import as_json, export_library
from ethics.importing.plan import plan_import
from ethics.importing.services import import_codes


class Command(commands.Command):
    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        load = actions.add_parser("import", help=_("Import codes from a file."))
        load.add_argument(
            "file", help=_("A document, a table or ethics_library.json; - for stdin.")
        )
        for flag, text in {
            "--code": _("The code's name or id, when the file doesn't give it."),
            "--issuer": _("Who issued the code."),
            "--edition": _("The edition's name, when the file has no date."),
            "--source": _("Where the text was taken from."),
        }.items():
            load.add_argument(flag, default="", help=text)
        official = _("The text is the issuer's own publication.")
        load.add_argument("--official", action="store_true", help=official)
        fetch = actions.add_parser("fetch", help=_("Download and import the 14 well-known codes."))
        for action in (load, fetch):
            for flag, text in {
                "--dry-run": _("Show what would change, and save nothing."),
                "--overwrite": _("Save the conflicts too."),
                "--retire": _("Retire the provisions that are gone."),
                "--json": _("Print one line of JSON."),
            }.items():
                action.add_argument(flag, action="store_true", help=text)
            action.add_argument("--reason", default="", help=_("Kept in the history."))
        export = actions.add_parser("export", help=_("Print ethics_library.json."))
        export.add_argument("--json", action="store_true", help=_("Print one line of JSON."))

    def handle(self, *args: Any, **options: Any) -> None:
        if options["action"] == "export":
            if options["json"]:
                self.emit(export_library())
            else:
                self.stdout.write(as_json(export_library()))
            return
        incoming = fetch_compilation() if options["action"] == "fetch" else _read(options)
        if options["dry_run"]:
            plan = plan_import(incoming)
        else:
            plan = import_codes(
                incoming=incoming,
                actor=System(f"crcheck ethics {options['action']}"),
                reason=options["reason"] or _("Imported %(file)s") % {"file": incoming.name},
                overwrite=options["overwrite"],
                retire=options["retire"],
            ).plan
        if options["json"]:
            self.emit(_as_object(plan, options))
        else:
            self._print(plan, every_row=options["dry_run"])
        for notice in plan.warnings + _notices(plan, options):
            self.progress(notice)

    def _print(self, plan: Plan, *, every_row: bool) -> None:
        kinds = [Kind.NEW, Kind.CHANGED] if every_row else []
        for kind in [*kinds, Kind.GONE, Kind.CONFLICT]:
            if rows := plan.shown(kind):
                self.stdout.write(f"{kind.label}:\n" + "".join(map(_describe, rows)))
        if plan.incoming.unparsed:
            self.stdout.write(_("Not part of any provision") + ":")
            for line, text in plan.incoming.unparsed:
                self.stdout.write(f"  {line}: {text}")
        summary = _(
            "%(code)s: %(new)d new, %(changed)d changed, %(unchanged)d unchanged, "
            "%(gone)d gone, %(conflict)d in conflict"
        )
        for code in plan.codes:
            self.stdout.write(summary % {"code": code.incoming.name, **code.shown_counts})


def _read(options: dict[str, Any]) -> Incoming:
    path = Path(options["file"])
    try:
        with sys.stdin.buffer if options["file"] == "-" else path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
    stated = Stated(**{name: options[name] for name in Stated.__annotations__})
    # A name that isn't UTF-8 arrives with surrogates, which no database stores.
    name = "stdin" if options["file"] == "-" else path.name.encode(errors="replace").decode()
    return read_file(name, data, stated)


def _describe(row: Row) -> str:
    lines = [f"  {row.key}  {row.label}"]
    if row.cause:
        lines.append(str(row.cause.label))
    if row.moved_from:
        lines.append(_("Until now: %(provision)s") % {"provision": row.moved_from.label})
    if row.moved_links:
        lines.append(_("Links that move: %(links)s") % {"links": ", ".join(row.moved_links)})
    if row.lost_links:
        lines.append(_("Links that end: %(links)s") % {"links": ", ".join(row.lost_links)})
    if row.wording != row.old_wording:
        lines.append(_plain(row.diff))
    lines += [f"{name}: {_plain(diff)}" for name, diff in row.other_diffs]
    return "\n    ".join(lines) + "\n"


def _plain(diff: str) -> str:
    marks = {"<del>": "[-", "</del>": "-]", "<ins>": "{+", "</ins>": "+}"}
    return unescape(re.sub("|".join(marks), lambda tag: marks[tag[0]], diff)).replace("\n", " ")


def _as_object(plan: Plan, options: dict[str, Any]) -> dict[str, Any]:
    saved = not options["dry_run"]
    return {
        "file": plan.incoming.name,
        "saved": saved,
        "overwritten": saved and options["overwrite"],
        "retired": saved and options["retire"],
        "codes": [code.incoming.key for code in plan.codes],
        **{
            kind.value: [row.key for row in plan.rows(kind)]
            for kind in (Kind.NEW, Kind.CHANGED, Kind.GONE)
        },
        "unchanged": len(plan.rows(Kind.UNCHANGED)),
        "conflicts": [
            {
                "id": row.key,
                "line": row.line,
                "cause": row.cause,
                "moved_from": row.moved_from.key if row.moved_from else None,
                "old": row.old_wording,
                "new": row.wording,
            }
            for row in plan.rows(Kind.CONFLICT)
        ],
        "unparsed": [line._asdict() for line in plan.incoming.unparsed],
        "warnings": plan.warnings,
    }


def _notices(plan: Plan, options: dict[str, Any]) -> list[str]:
    notices = [_("This was a dry run: nothing was saved.")] if options["dry_run"] else []
    if plan.rows(Kind.CONFLICT) and not options["overwrite"]:
        notices.append(_("The conflicts were left as they are. To save them, add --overwrite."))
    if plan.rows(Kind.GONE) and not options["retire"]:
        notices.append(_("The provisions that are gone stay in use. To retire them, add --retire."))
    return notices
