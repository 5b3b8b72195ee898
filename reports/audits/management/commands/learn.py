import sys
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.utils.translation import gettext as _

from crcheck import commands
from crcheck.history.changes import System
from criteria.models import Criterion, Fitting
from reports.audits.evaluation.labelled import read_labelled
from reports.audits.learning import services, trials


class Command(commands.Command):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "files", nargs="*", type=Path, metavar="FILE", help="JSON Lines with `faults`"
        )
        action = parser.add_mutually_exclusive_group()
        action.add_argument("--yes", action="store_true", help="switch to it without asking")
        action.add_argument("--use", metavar="VERSION", help="fit nothing; switch to this version")
        action.add_argument("--list", action="store_true", help="fit nothing; list the versions")
        parser.add_argument("--reason", default="", help="for the change log")
        parser.add_argument("--json", action="store_true", help="JSON Lines instead of text")

    def handle(self, *, files: list[Path], use: str | None, yes: bool, **options: Any) -> None:
        self.as_json, self.reason = options["json"], options["reason"]
        if files and (use is not None or options["list"]):
            raise CommandError(_("--use and --list take no files."))
        if options["list"]:
            for fitting in Fitting.objects.defer("weights"):
                self._show(fitting)
        elif use is not None:
            self._switch(use)
            self._show(Fitting.objects.get(version=use))
        else:
            self._fit(files, is_confirmed=yes)

    def _fit(self, files: list[Path], *, is_confirmed: bool) -> None:
        criteria = set(Criterion.objects.values_list("key", flat=True))
        rows = [row for file in files for row in read_labelled(file, criteria=criteria)]
        fitting = services.keep(services.learn(extra=rows), actor=None)
        if is_confirmed:
            self._switch(fitting.version)
        self._show(fitting)
        if fitting.version == services.version_in_use():
            return
        if not self.as_json and sys.stdin.isatty() and self._agrees():
            self._switch(fitting.version)
        else:
            self.progress(_("Not in use. To switch: crcheck learn --use %s") % fitting.version)

    def _agrees(self) -> bool:
        self.stdout.write(_("Use it from the next audit on? [y/N]"), ending=" ")
        self.stdout.flush()
        return sys.stdin.readline().strip().lower() in ("y", "yes")

    def _switch(self, version: str) -> None:
        reason = self.reason or _("Chosen on the command line")
        services.use_model(version=version, actor=System("crcheck learn"), reason=reason)
        self.progress(_("New audits use version %s.") % version)

    def _show(self, fitting: Fitting) -> None:
        in_use = fitting.version == services.version_in_use()
        if self.as_json:
            about = {"in_use": in_use, "shipped": fitting.is_shipped, "fitted": fitting.created_at}
            self.emit({"version": fitting.version, **about, **fitting.trial})
            return
        about_it = _("Came with CR-Check") if fitting.is_shipped else trials.caption(fitting)
        self.stdout.write(f"{'*' if in_use else ' '} {fitting.version}  {about_it}")
        for name, before, after in trials.comparison(fitting):
            self.stdout.write(f"    {name}: {before} → {after}")
