import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.utils.translation import gettext as _

from crcheck import commands
from crcheck.claude.checks import configuration_errors
from crcheck.engines import ENGINES, RULES, engine_named
from criteria.library import load_library
from criteria.models import Criterion
from reports.audits.drafting.engines import get_engine
from reports.audits.evaluation.exactness import stored_wordings
from reports.audits.evaluation.labelled import read_labelled
from reports.audits.evaluation.running import run_trials
from reports.audits.evaluation.scoring import score
from reports.audits.evaluation.summary import to_markdown

PROGRESS_SECONDS = 5


class Command(commands.Command):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="JSON Lines with `faults`")
        # Not CRCHECK_ENGINE: a whole file is paid for only when that is asked for by name.
        parser.add_argument("--engine", choices=ENGINES, default=RULES.name)
        parser.add_argument("--json", action="store_true", help="JSON instead of Markdown")

    def handle(self, *, file: Path, engine: str, json: bool, **options: Any) -> None:
        rows = read_labelled(file, criteria=set(Criterion.objects.values_list("key", flat=True)))
        if engine_named(engine).calls_claude:
            self._announce_cost(len(rows))
        library, wordings = load_library(), stored_wordings()

        trials, reported_at = [], time.monotonic()
        for trial in run_trials(rows, library=library, engine=get_engine(engine)):
            trials.append(trial)
            if time.monotonic() - reported_at >= PROGRESS_SECONDS:
                self.progress(f"{len(trials)}/{len(rows)}")
                reported_at = time.monotonic()

        scores = score(trials, wordings=wordings)
        if json:
            self.emit({"engine": engine, "library": library.digest, **asdict(scores)})
        else:
            self.stdout.write(to_markdown(scores, engine=engine))
        if scores.fallbacks:
            raise CommandError(
                _("The engine failed on %(failed)d of %(total)d articles, which aren't scored.")
                % {"failed": len(scores.fallbacks), "total": len(rows)}
            )

    def _announce_cost(self, count: int) -> None:
        for error in configuration_errors():
            raise CommandError(f"{error.obj}: {error.msg}")
        each = settings.CRCHECK_CLAUDE_ARTICLE_BUDGET
        self.progress(
            _("This may cost about $%(total).2f: %(count)d × the budget of $%(each)g an article.")
            % {"total": count * each, "count": count, "each": each}
        )
