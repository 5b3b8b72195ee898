"""The audit job: from a stored article to exactly one draft."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from crcheck.engines import engine_named
from crcheck.errors import Refusal
from crcheck.history.changes import System
from crcheck.jobs.models import Job, Priority
from crcheck.jobs.registry import Postponed, Run, handler
from crcheck.net.errors import MustWait
from criteria.library import load_library
from reports.articles import pages, rechecks
from reports.articles.archive import background_of
from reports.articles.batches.selectors import awaits_full_text
from reports.articles.models import ArticleVersion
from reports.articles.services import store_article
from reports.audits import succession
from reports.audits.content import Content
from reports.audits.drafting import pipeline
from reports.audits.drafting.engines import get_engine
from reports.audits.drafting.services import AUDIT
from reports.audits.drafting.usage import measure
from reports.audits.models import Report
from reports.audits.preparing import prepared
from reports.review import workflow
from reports.review.models import UNDECIDED, Action, Status

WORKER = System("worker")


@handler(AUDIT)
def audit(run: Run) -> None:
    article = _article(run)
    if run.job.priority < Priority.HIGH and awaits_full_text(article):
        with run.finish() as result:  # Fetching asks again, whether or not it gets the text.
            result["skipped"] = _("The full text is being fetched.")
        return
    rechecks.watch(version=article)
    engine, library = run.job.payload["engine"], load_library()

    reusable = article.reports.filter(requested_engine=engine)
    if run.job.payload.get("rerun"):
        # Asked for by name, so a mistaken rejection isn't final. A closed one can be reopened.
        reusable = reusable.filter(status__in=[*UNDECIDED, Status.PUBLISHED, Status.CLOSED])
        if article.article.copies.exists():  # an earlier article may have come in since
            reusable = reusable.none()

    if report := _same_audit(reusable, library.digest):
        with run.finish() as result:
            result.update(report=report.pk, reused=True)
        return

    auditor = get_engine(engine)
    # An offline engine is done before anyone could read which stage it is in.
    is_slow = engine_named(auditor.name).calls_claude
    announce = run.set_stage if is_slow else lambda stage: None
    stages = pipeline.Stages(announce)
    outcome = pipeline.audit(
        article,
        library=library,
        engine=auditor,
        stages=stages,
        job_id=run.job.pk,
        warnings=article.warnings,
        background=background_of(article),
    )
    announce("verify")
    if outcome.write:
        _finish_in_two_steps(run, article, outcome, reusable, library.digest, stages)
        return
    with run.finish() as result:
        _take_turn(article)
        report = _same_audit(reusable, library.digest)
        if report is None:
            report = _save_draft(article, engine, outcome.content)
            report.runs.create(
                library_digest=library.digest if outcome.complete else "",
                usage=measure(run.job.pk, stages.seconds),
            )
        result["report"] = report.pk


def _finish_in_two_steps(
    run: Run,
    article: ArticleVersion,
    outcome: pipeline.Outcome,
    reusable: QuerySet[Report],
    digest: str,
    stages: pipeline.Stages,
) -> None:
    """Editors get the draft at once. The longer views follow, unless one of them has started."""
    assert outcome.write is not None
    engine = run.job.payload["engine"]
    with transaction.atomic():
        run.set_stage("verify")  # locks the job's row, or finds that this attempt has lost it
        _take_turn(article)
        report = _same_audit(reusable, digest)
        is_reused = report is not None
        report = report or article.reports.filter(pk=run.job.result.get("report")).first()
        if report is None:
            report = _save_draft(article, engine, outcome.content)
            # Without a digest until it is written, so that a repeat finishes it.
            report.runs.create(library_digest="", usage=measure(run.job.pk, stages.seconds))
        # Committed with the draft: an attempt after a crash goes on with this one.
        Job.objects.filter(pk=run.job.pk).update(result={"report": report.pk})
    record = report.runs.latest("pk")
    written = None if is_reused else outcome.write()
    with run.finish() as result:
        result["report"] = report.pk
        if is_reused:
            return
        _take_turn(article)
        untouched = article.reports.filter(requested_engine=engine, status=Status.AI_DRAFT)
        if written and untouched.select_for_update().last() == report:
            _save_draft(article, engine, written, reason="제목과 해설 작성")
        report.runs.filter(pk=record.pk).update(
            library_digest=digest if outcome.complete and written else "",
            usage=measure(run.job.pk, stages.seconds),
        )


def _take_turn(article: ArticleVersion) -> None:
    """Two jobs for one article take turns, so the second finds the first one's report."""
    ArticleVersion.objects.select_for_update().only("pk").get(pk=article.pk)


def _article(run: Run) -> ArticleVersion:
    if "article" in run.job.payload:
        versions = ArticleVersion.objects.select_related("article__outlet", "correction")
        version = versions.get(pk=run.job.payload["article"])
        # It may have been corrected or completed while the job waited.
        return version if run.job.payload.get("rerun") else version.corrected
    run.set_stage("fetch")
    try:
        incoming = pages.fetch_article(run.job.payload["url"])
    except MustWait as wait:
        if wait.until - timezone.now() > pages.LONGEST_WAIT:
            raise Refusal(str(wait)) from wait
        raise Postponed(wait.until) from wait
    return store_article(incoming=incoming, actor=run.job.created_by or WORKER)


def _same_audit(reports: QuerySet[Report], library_digest: str) -> Report | None:
    """A report made from the same text, engine and library; a new one could add nothing."""
    newest_first = reports.order_by("-pk")
    return next((r for r in newest_first if r.last_run.library_digest == library_digest), None)


def _save_draft(
    article: ArticleVersion, engine: str, content: Content, reason: str = "재점검"
) -> Report:
    """Refresh a draft that nobody has touched. An editor's work gets a new draft beside it."""
    report = new = Report(article=article, requested_engine=engine)
    # Nearly every audit is its article's first, and has nothing to refresh or take over.
    is_first = not succession.on_article(new).exists()
    if not is_first:
        untouched = article.reports.filter(requested_engine=engine, status=Status.AI_DRAFT)
        report = untouched.select_for_update().last() or new
    was_paid = report is not new and engine_named(report.content.engine).calls_claude
    if was_paid and not engine_named(content.engine).calls_claude:
        # A fallback must not take the place of findings that were paid for.
        raise Refusal(
            _("The engine failed, so the earlier draft stays: %(cause)s")
            % {"cause": content.notices[-1]}
        )
    content = prepared(content, article)
    earlier = None if is_first else succession.starting_point(report)
    start = succession.carried(content, earlier, report) if earlier else content
    if report is new:
        report = workflow.draft(report, content=content.to_json(), actor=WORKER, reason="자동 점검")
    elif start != report.content:
        report = workflow.redraft(report, content=content.to_json(), actor=WORKER, reason=reason)
    if not is_first:
        succession.retire_outdated(report, actor=WORKER)
    if earlier is None:
        return report
    # A revision of its own, so that editors' work never counts as the machine's.
    return workflow.supplement(
        report,
        amend=lambda _report: start.to_json(),
        actor=WORKER,
        reason=f"#{earlier.pk}의 검토 내용 반영",
        action=Action.CARRY,
    )
