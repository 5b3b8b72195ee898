"""The research job, and the job that fetches an editor's link."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from crcheck import net
from crcheck.claude.errors import ClaudeError
from crcheck.engines import CLAUDE, site_engine
from crcheck.errors import Refusal
from crcheck.jobs.models import Job, Status
from crcheck.jobs.registry import Postponed, Run, handler
from crcheck.net.errors import MustWait
from reports.articles.pages import LONGEST_WAIT
from reports.claims.content import Sentence
from reports.claims.limits import NOT_DRAFTED
from reports.claims.models import Check, PendingSearch
from reports.claims.research import entering
from reports.claims.research.collecting import WORKER, Collector
from reports.claims.research.drafting import draft_sentences
from reports.claims.research.finds import with_haul, with_notices, with_sentences
from reports.claims.research.pages import page_from
from reports.claims.research.services import FETCH_SOURCE, RESEARCH, require_ready
from reports.claims.verdicts import drop_stale_rulings
from reports.review import workflow

NEXT_TURN = timedelta(seconds=30)


@handler(RESEARCH)
def research(run: Run) -> None:
    # A failed job may be retried while a newer one runs, and each would spend the whole budget.
    earlier = Job.objects.filter(key=run.job.key, started_at__lt=run.job.started_at)
    if earlier.filter(status=Status.RUNNING).exists():
        raise Postponed(timezone.now() + NEXT_TURN)
    check = Check.objects.get(pk=run.job.payload["check"])
    require_ready(check)
    collector = Collector(run, check)
    collector.collect()
    hauls, found = collector.hauls, collector.content

    sentences: list[Sentence] = []
    notices = []
    if site_engine().calls_claude:
        run.set_stage("draft")
        new = {find.source.snapshot for haul in hauls for find in haul.finds}
        try:
            sentences = draft_sentences(
                found, new, job_id=run.job.pk, limits=collector.scope.limits
            )
        except ClaudeError:
            notices.append(NOT_DRAFTED)

    def amend(check: Check) -> dict[str, Any]:
        content = check.content
        for haul in hauls:
            content = with_haul(content, haul)
        content = with_notices(with_sentences(content, sentences, written_for=found), notices)
        if any(excerpt.stance_by == "machine" for excerpt in content.excerpts):
            content = content.model_copy(update={"engine": CLAUDE.name})
        return drop_stale_rulings(check.content, content).to_json()

    def save() -> None:
        workflow.supplement(check, amend=amend, actor=WORKER, reason=_reason("자료 조사", run))
        PendingSearch.objects.filter(document=check).delete()

    errors = [haul.search.error for haul in hauls if haul.search.error]
    if errors and len(errors) == len(hauls):
        with transaction.atomic():
            run.set_stage("save")  # raises if another worker has taken the job over
            save()
        raise Refusal(errors[-1])
    with run.finish() as result:
        save()
        result.update(check=check.pk, searches=len(hauls) - len(errors), failed=len(errors))


@handler(FETCH_SOURCE)
def fetch_source(run: Run) -> None:
    check = Check.objects.get(pk=run.job.payload["check"])
    entry = entering.Entry(**run.job.payload["entry"])
    run.set_stage("fetch")
    try:
        page = page_from(net.fetch(entry.url))
    except MustWait as wait:
        if wait.until - timezone.now() > LONGEST_WAIT:
            raise Refusal(str(wait)) from wait
        raise Postponed(wait.until) from wait
    page = replace(
        page,
        title=entry.title or page.title,
        publisher=entry.publisher or page.publisher,
        byline=entry.byline or page.byline,
        published=entry.day or page.published,
    )

    def amend(check: Check) -> dict[str, Any]:
        content = entering.with_entry(check, entry, page, run.job.created_by or WORKER)
        return drop_stale_rulings(check.content, content).to_json()

    with run.finish() as result:
        workflow.supplement(check, amend=amend, actor=WORKER, reason=_reason(entering.REASON, run))
        result["check"] = check.pk


def _reason(what: str, run: Run) -> str:
    asker = run.job.created_by
    return f"{what}(요청: {asker.get_username()})" if asker else what
