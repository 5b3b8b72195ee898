"""Fetching the full text of a file's excerpts. The rows record what is left to do."""

import time
from datetime import datetime, timedelta
from urllib.parse import urlsplit

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from crcheck.errors import Conflict, Refusal
from crcheck.history.changes import Actor
from crcheck.jobs.models import Priority, storable
from crcheck.jobs.registry import Postponed, Run, handler
from crcheck.jobs.services import enqueue
from crcheck.net.errors import MustWait
from reports.articles import signals
from reports.articles.batches.selectors import open_excerpts
from reports.articles.batches.services import require_contributor
from reports.articles.excerpts import check_pasted, fetch_full_text, is_marked_excerpt
from reports.articles.incoming import Incoming
from reports.articles.models import Article, ArticleVersion, Batch, BatchRow
from reports.articles.services import as_incoming, complete_article

FETCH = "full_texts"
TURN_SECONDS = 10  # Then the worker is handed back, to audit what has come so far.
# A site that wants to be left alone for longer has its rows listed for pasting.
LONGEST_WAIT = timedelta(minutes=10)


@transaction.atomic
def fetch_excerpts(*, batch: Batch, actor: User) -> None:
    """Queue every row that is still an excerpt, those that failed before included."""
    require_contributor(actor)
    batch = Batch.objects.select_for_update().get(pk=batch.pk)
    open_excerpts(batch).update(awaits_fetch=True, fetch_error="")
    if batch.rows.filter(awaits_fetch=True).exists():
        batch.fetch_job = enqueue(
            kind=FETCH,
            payload={"batch": batch.pk},
            title=_("Full texts for %s") % batch.name,
            actor=actor,
            priority=Priority.LOW,
            key=str(batch.pk),
        )
        batch.save(update_fields=["fetch_job"])


@transaction.atomic
def paste_full_text(*, row: BatchRow, pasted: Incoming, actor: User) -> ArticleVersion:
    """Complete a row's excerpt by hand, and have the full text audited."""
    require_contributor(actor)
    assert row.version is not None
    excerpt = row.version.article.newest
    if not is_marked_excerpt(excerpt):
        raise Conflict(_("This article has its full text already."))
    check_pasted(as_incoming(excerpt), pasted)
    version = complete_article(version=excerpt, full=pasted, actor=actor)
    signals.article_arrived.send(Article, version=version, actor=actor, priority=Priority.HIGH)
    return version


@handler(FETCH)
def fetch_full_texts(run: Run) -> None:
    batch = Batch.objects.get(pk=run.job.payload["batch"])
    waiting = batch.rows.filter(awaits_fetch=True).order_by("ordinal")
    turn_ends = time.monotonic() + TURN_SECONDS
    paused: dict[str, datetime] = {}  # One site's pause holds up no other's rows.
    for pk, url in waiting.values_list("pk", "version__url"):
        if (site := urlsplit(url).netloc) in paused:
            continue
        try:
            _fetch_row(run, batch.rows.get(pk=pk), run.job.created_by or batch.created_by)
        except MustWait as wait:
            paused[site] = wait.until
        else:
            if time.monotonic() > turn_ends:
                paused.clear()
                break
    if waiting.exists():
        raise Postponed(min(paused.values(), default=timezone.now()))
    with run.finish() as result:
        result["batch"] = batch.pk


def _fetch_row(run: Run, row: BatchRow, actor: Actor) -> None:
    assert row.version is not None
    excerpt, full = row.version.article.newest, None
    try:
        if is_marked_excerpt(excerpt):  # or somebody has pasted it meanwhile
            full = fetch_full_text(as_incoming(excerpt))
    except Refusal as refusal:
        if isinstance(refusal, MustWait) and refusal.until < timezone.now() + LONGEST_WAIT:
            raise
        row.fetch_error = storable(str(refusal))
    with transaction.atomic():
        run.set_stage("fetch")  # Raises if the job has passed to another worker.
        version = complete_article(version=excerpt, full=full, actor=actor) if full else excerpt
        row.awaits_fetch = False
        row.save(update_fields=["awaits_fetch", "fetch_error"])
        # An excerpt's audit was held back until now.
        signals.article_arrived.send(
            Article, version=version, actor=actor, priority=Priority.NORMAL
        )
