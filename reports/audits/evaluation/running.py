"""Audits labelled articles. Nothing is saved but the ledger of paid calls."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.db.models import Max

from crcheck.claude.models import Call
from crcheck.engines import engine_named
from crcheck.korean.morphemes import warm_up
from criteria.specs import Library
from reports.audits.content import Content
from reports.audits.drafting import pipeline
from reports.audits.drafting.engines.base import Engine
from reports.audits.evaluation.archive import backgrounds
from reports.audits.evaluation.labelled import Labelled


@dataclass(frozen=True)
class Trial:
    """One article's audit."""

    row: Labelled
    content: Content
    seconds: float
    cost_usd: float = 0
    fell_back: bool = False  # the engine under test failed, or one of its red flags did
    replayed: bool = False  # a stored reply was reused, so time and cost say nothing


def run_trials(rows: Sequence[Labelled], *, library: Library, engine: Engine) -> Iterator[Trial]:
    warm_up()  # or the first article is timed with the loading of the analyser
    for row, background in zip(rows, backgrounds(rows), strict=True):
        last_call = Call.objects.aggregate(last=Max("pk", default=0))["last"]
        stages, started = pipeline.Stages(), time.monotonic()
        outcome = pipeline.audit(
            row.article,
            library=library,
            engine=engine,
            stages=stages,
            warnings=row.article.warnings,
            background=background,
        )
        content = (outcome.write and outcome.write()) or outcome.content
        seconds = time.monotonic() - started

        # A worker may be paying at the same time, but its calls belong to a job.
        calls = Call.objects.filter(pk__gt=last_call, job=None, purpose__in=list(stages.seconds))
        paid = list(calls.values_list("purpose", "cost_usd"))
        asked = engine_named(engine.name).calls_claude and "diagnose" in stages.seconds
        # A check that crashed is silent, which would be scored as leaving the article alone.
        crashed = pipeline.FLAG_FAILED in content.notices
        fell_back = crashed or (asked and content.engine != engine.name)
        yield Trial(
            row,
            content,
            seconds,
            cost_usd=float(sum(cost for _purpose, cost in paid)),
            fell_back=fell_back,
            replayed=asked and not fell_back and "diagnose" not in dict(paid),
        )
