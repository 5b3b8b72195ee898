"""The worker's side: claim a job, call its handler and record how the attempt ended.

Every write is a conditional UPDATE on the attempt number, which is safe on SQLite and PostgreSQL
alike and holds no lock while a handler runs.
"""

import logging
import threading
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import IntegrityError
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from crcheck import disk
from crcheck.db_retry import with_db_retry
from crcheck.errors import Refusal, TryAgain
from crcheck.jobs import leases
from crcheck.jobs.models import Job, Status, storable
from crcheck.jobs.registry import Postponed, Run, Superseded, find_handler
from crcheck.logs import about_job

logger = logging.getLogger(__name__)

_stopping = threading.Event()


def claim() -> Job | None:
    """Take the most urgent due job, if there is one."""
    while not _stopping.is_set() and (job := Job.objects.due().first()):
        job.status = Status.RUNNING
        job.stage = ""
        job.attempts += 1
        job.started_at = timezone.now()
        job.lease_expires_at = leases.new_expiry()
        unclaimed = Job.objects.filter(pk=job.pk, status=Status.QUEUED, attempts=job.attempts - 1)
        with suppress(IntegrityError):  # Another suspect was claimed a moment ago.
            if unclaimed.update(
                status=job.status,
                stage=job.stage,
                attempts=job.attempts,
                started_at=job.started_at,
                lease_expires_at=job.lease_expires_at,
            ):
                return job
    return None


def execute(job: Job) -> None:
    """Run a claimed job, and leave `job` showing the outcome."""
    with about_job(job.pk), leases.hold(job, on_timeout=lambda: _time_out(job)):
        _attempt(job)
    with_db_retry(job.refresh_from_db)


def _attempt(job: Job) -> None:
    run, row = Run(job), Job.objects.held_by(job)
    try:
        find_handler(job.kind)(run)
        if job.status != Status.DONE:  # The handler had nothing to save.
            with suppress(Superseded), run.finish():
                pass
    except Superseded:
        logger.warning("Attempt %s was superseded and saved nothing", job.attempts)
    except Postponed as wait:
        _end(row, status=Status.QUEUED, due_at=wait.until, attempt_limit=job.attempt_limit + 1)
    except TryAgain as failure:
        _retry_or_fail(job, row, storable(str(failure)))
    except Refusal as refusal:
        _fail(row, str(refusal))
    except KeyboardInterrupt:
        _retry_or_fail(job, row, _("The job was interrupted."))
        raise
    except Exception as error:
        logger.exception("Attempt %s at this %s job failed", job.attempts, job.kind)
        # Users read this, and an exception's own text may hold anything.
        message = _("An unexpected error occurred (%(error)s). The log has the details.")
        message %= {"error": type(error).__name__}
        _retry_or_fail(job, row, disk.full_message() if disk.is_full(error) else message)


def stop(*, grace_seconds: float) -> None:
    """Take no more jobs in this process, and hand back those that don't end in time."""
    _stopping.set()
    leases.hand_back_all(after_seconds=grace_seconds)


def reclaim_expired() -> None:
    """Take jobs back from workers that died."""
    for job in Job.objects.expired():
        with about_job(job.pk):
            logger.warning("The lease of attempt %s expired", job.attempts)
        # Filtered on the expiry again, in case the lease was renewed a moment ago.
        message = _("The worker stopped before the job was finished.")
        _retry_or_fail(job, Job.objects.expired().held_by(job), message, suspect=True)


def _time_out(job: Job) -> None:
    logger.warning("Attempt %s ran out of time", job.attempts)
    _retry_or_fail(job, Job.objects.held_by(job), _("The job took too long and was stopped."))


def _retry_or_fail(job: Job, row: QuerySet[Job], error: str, *, suspect: bool = False) -> None:
    if job.attempts >= job.attempt_limit:
        _fail(row, error, suspect=suspect)
        return
    # Counted back from the limit, so that a job retried by hand starts with a short wait again.
    failures = settings.CRCHECK_JOB_ATTEMPTS - (job.attempt_limit - job.attempts)
    wait = timedelta(seconds=settings.CRCHECK_JOB_BACKOFF_SECONDS * 2 ** (failures - 1))
    _end(row, status=Status.QUEUED, error=error, due_at=timezone.now() + wait, suspect=suspect)


def _fail(row: QuerySet[Job], error: str, *, suspect: bool = False) -> None:
    now = timezone.now()
    _end(row, status=Status.FAILED, error=storable(error), finished_at=now, suspect=suspect)


def _end(row: QuerySet[Job], *, suspect: bool = False, **values: Any) -> None:
    with_db_retry(lambda: row.update(lease_expires_at=None, suspect=suspect, **values))
