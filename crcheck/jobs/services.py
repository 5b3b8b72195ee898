"""Asking for work. A payload is JSON and should hold ids rather than the things themselves."""

import hashlib
import logging
from typing import Any

from django.conf import settings
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from crcheck.errors import Conflict, NotAllowed
from crcheck.history.log.writing import log
from crcheck.jobs import leases, runner
from crcheck.jobs.models import Job, Priority, Status, storable

logger = logging.getLogger(__name__)


def enqueue(
    *,
    kind: str,
    payload: dict[str, Any],
    title: str,
    actor: User | None,
    priority: Priority = Priority.NORMAL,
    key: str = "",
) -> Job:
    """Accept work, as part of the caller's transaction.

    If an unfinished job of this kind has the same key, that one is returned, at least as urgent.
    """
    if key:
        key = hashlib.sha256(f"{kind} {key}".encode()).hexdigest()
        # Sorted out here: asked for the status, SQLite would walk the whole queue's index.
        same = Job.objects.filter(key=key).order_by("id").last()
        if same and same.status in {Status.QUEUED, Status.RUNNING}:
            Job.objects.filter(pk=same.pk, priority__lt=priority).update(priority=priority)
            return same
    job = Job.objects.create(
        key=key,
        kind=kind,
        payload=payload,
        title=_fit(title),
        created_by=actor,
        priority=priority,
        attempt_limit=settings.CRCHECK_JOB_ATTEMPTS,
    )
    transaction.on_commit(wake_worker, robust=True)
    return job


def run_now(*, kind: str, payload: dict[str, Any], title: str, actor: User | None = None) -> Job:
    """Make a single attempt in this process, and return the job done or failed."""
    job = Job.objects.create(
        kind=kind,
        payload=payload,
        title=_fit(title),
        created_by=actor,
        status=Status.RUNNING,
        attempts=1,
        attempt_limit=1,
        started_at=timezone.now(),
        lease_expires_at=leases.new_expiry(),
    )
    runner.execute(job)
    return job


@transaction.atomic
def retry(*, job: Job, actor: User) -> Job:
    """Give a failed job a new round of attempts."""
    if job.created_by_id != actor.pk and not actor.has_perm("jobs.change_job"):
        raise NotAllowed(_("You may retry only the jobs that you requested."))
    requeued = Job.objects.filter(pk=job.pk, status=Status.FAILED).update(
        status=Status.QUEUED,
        stage="",
        error="",
        attempt_limit=F("attempts") + settings.CRCHECK_JOB_ATTEMPTS,
        due_at=timezone.now(),
        finished_at=None,
    )
    if not requeued:
        raise Conflict(_("Only a failed job can be retried."))
    note = _("Retried after: %(error)s") % {"error": job.error}
    log(job, action="retry", actor=actor, reason=note)
    # For the job's own history page.
    LogEntry.objects.log_actions(actor.pk, Job.objects.filter(pk=job.pk), CHANGE, note)
    transaction.on_commit(wake_worker, robust=True)
    job.refresh_from_db()
    return job


def sweep() -> None:
    """Make up for dead workers and lost messages, and start the retries that have come due."""
    runner.reclaim_expired()
    if Job.objects.due().exists():
        wake_worker()


def wake_worker() -> None:
    from kombu.exceptions import OperationalError as BrokerError

    from crcheck.celery import app

    try:
        app.send_task("jobs.work")
    except BrokerError as error:
        logger.warning("The broker is unreachable, so jobs will start when it is back: %s", error)


def _fit(title: str) -> str:
    return Truncator(storable(title)).chars(200)[:200]
