"""Asking for an audit."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction

from crcheck.errors import Refusal
from crcheck.history.changes import Actor
from crcheck.jobs.models import Job, Priority, Status
from crcheck.jobs.services import enqueue, run_now
from reports.articles.addresses import canonical_address
from reports.articles.details import disagreement
from reports.articles.incoming import Incoming, checked_link
from reports.articles.models import ArticleVersion
from reports.articles.services import store_article
from reports.audits.models import Report
from reports.review import roles

AUDIT = "audit"


@transaction.atomic
def submit_article(*, incoming: Incoming, actor: Actor, engine: str | None = None) -> Job:
    """Store the article and queue its audit: both, or neither."""
    article = store_article(incoming=incoming, actor=actor)
    return request_audit(article=article, actor=actor, engine=engine)


def submit_with_note(*, incoming: Incoming, actor: Actor) -> tuple[Job, str]:
    """Also says which of the given details a known article didn't take."""
    job = submit_article(incoming=incoming, actor=actor)
    return job, disagreement(ArticleVersion.objects.get(pk=job.payload["article"]), incoming)


def link_only(fields: object) -> str:
    """The address, when a submission has one and no text."""
    if not isinstance(fields, Mapping) or fields.get("title") or fields.get("body"):
        return ""
    url = fields.get("url")
    return checked_link(url.strip()) if isinstance(url, str) else ""


def submit_link(*, url: str, actor: Actor, priority: Priority = Priority.HIGH) -> Job:
    """Queue one job that fetches the page and audits it."""
    payload = {"url": checked_link(url), "engine": settings.CRCHECK_ENGINE}
    key = canonical_address(url) or url
    return _enqueue(payload, key=key, title=url, actor=actor, priority=priority)


@transaction.atomic
def request_audit(
    *,
    article: ArticleVersion,
    actor: Actor,
    engine: str | None = None,
    rerun: bool = False,
    priority: Priority = Priority.HIGH,
) -> Job:
    payload = {"article": article.pk, "engine": engine or settings.CRCHECK_ENGINE, "rerun": rerun}
    # Simultaneous requests take turns, so that a double click doesn't pay twice.
    ArticleVersion.objects.select_for_update().only("pk").get(pk=article.pk)
    return _enqueue(payload, key=str(payload), title=str(article), actor=actor, priority=priority)


def audit_now(*, incoming: Incoming, engine: str, actor: Actor) -> Report:
    """Audit in this process, through the same job as a worker would."""
    article = store_article(incoming=incoming, actor=actor)
    job = run_now(kind=AUDIT, payload={"article": article.pk, "engine": engine}, title=str(article))
    if job.status != Status.DONE:
        raise Refusal(job.error)
    reports = Report.objects.select_related("article__article__outlet", "latest")
    return reports.get(pk=job.result["report"])


def _enqueue(
    payload: dict[str, Any], *, key: str, title: str, actor: Actor, priority: Priority
) -> Job:
    user = actor if isinstance(actor, User) else None
    if user:
        roles.require(user, roles.EDIT)
    return enqueue(kind=AUDIT, payload=payload, title=title, actor=user, priority=priority, key=key)
