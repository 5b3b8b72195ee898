"""Asking for research, and adding a source by hand."""

import json
from dataclasses import asdict
from datetime import date

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from crcheck.errors import BadInput, Conflict
from crcheck.jobs.models import Job, Priority, Status
from crcheck.jobs.services import enqueue
from crcheck.korean.text import normalise
from reports.claims.models import Check
from reports.claims.planning.gate import broken_rules
from reports.claims.research import entering
from reports.claims.research.queries import next_query
from reports.review import roles, workflow
from reports.review.steps import take_turn, wrong_state

RESEARCH, FETCH_SOURCE = "research", "fetch_source"


def request_research(check: Check, *, actor: User) -> Job:
    """Search with what is left of the plan's budgets. Asking twice gives the same job."""
    roles.require(actor, roles.EDIT)
    with transaction.atomic():
        check = Check.objects.select_for_update().get(pk=check.pk)
        require_ready(check)
        if not can_search(check):
            raise Conflict(
                _(
                    "There is nothing more to search: the plan's budget is used up, or the "
                    "sources are enough for now. Mark their stances, or add a source yourself."
                )
            )
        return enqueue(
            kind=RESEARCH,
            payload={"check": check.pk},
            title=check.title,
            actor=actor,
            priority=Priority.HIGH,
            key=str(check.pk),
        )


def require_ready(check: Check) -> None:
    if not check.is_open:
        raise wrong_state(check)
    if broken := broken_rules(check.content.pack, check.content.plan):
        rules = " ".join(map(str, broken))
        raise BadInput(_("The plan doesn't allow collection yet. %(rules)s") % {"rules": rules})


def can_search(check: Check) -> bool:
    """Whether research would make a search now."""
    content = check.content
    return bool(content.plan and next_query(content, provider=settings.CRCHECK_RESEARCH_PROVIDER))


def current_job(check: Check) -> Job | None:
    """Research or a link's fetch that is under way, else one that failed since the last change."""
    failed = Q(status=Status.FAILED, finished_at__gte=check.newest.created_at)
    jobs = Job.objects.filter(
        Q(status__in=[Status.QUEUED, Status.RUNNING]) | failed,
        kind__in=[RESEARCH, FETCH_SOURCE],
        payload__check=check.pk,
    )
    return max(jobs, key=lambda job: (job.status != Status.FAILED, job.pk), default=None)


def add_source(
    check: Check,
    *,
    actor: User,
    revision: int,
    url: str,
    title: str = "",
    publisher: str = "",
    byline: str = "",
    published: date | str | None = None,
    text: str = "",
    claim: str = "",
    excerpt: str = "",
    stance: str | None = None,
    direct: bool = False,
    kind: str = "",
) -> Check | Job:
    """With `text`, the changed check. With a link alone, the job that fetches it.

    Without an `excerpt`, the sentences that best match the claim are taken. Without a `kind`, the
    domain table decides it.
    """
    roles.require(actor, roles.EDIT)
    with transaction.atomic():
        take_turn()
        check = Check.objects.select_for_update().get(pk=check.pk)
        workflow.require_current(check, revision)
        if not check.is_open:
            raise wrong_state(check)
        entry = entering.read_entry(
            check.content,
            url=url,
            title=title,
            publisher=publisher,
            byline=byline,
            published=published,
            claim=claim,
            excerpt=excerpt,
            stance=stance,
            direct=direct,
            kind=kind,
        )
        if not normalise(text):
            entry.check_against(check, entry.url)
            payload = {"check": check.pk, "entry": asdict(entry)}
            return enqueue(
                kind=FETCH_SOURCE,
                payload=payload,
                title=entry.url,
                actor=actor,
                priority=Priority.HIGH,
                key=json.dumps(payload),
            )
        content = entering.with_entry(check, entry, entering.pasted_page(entry, text), actor)
        return workflow.edit(
            check, content=content.to_json(), actor=actor, revision=revision, reason=entering.REASON
        )
