"""A running job is leased to its worker, which renews the lease for as long as it is alive."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import copy_context
from datetime import datetime, timedelta

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.db.models import F
from django.utils import timezone

from crcheck.db_retry import with_db_retry
from crcheck.jobs.models import Job, Status

logger = logging.getLogger(__name__)

# This process's running attempts, each with the event that ends its renewals.
_held: dict[threading.Event, Job] = {}


def new_expiry() -> datetime:
    return timezone.now() + timedelta(seconds=settings.CRCHECK_JOB_LEASE_SECONDS)


@contextmanager
def hold(job: Job, *, on_timeout: Callable[[], None]) -> Iterator[None]:
    ended = threading.Event()
    _held[ended] = job
    args = (_renew, job, ended, on_timeout)
    threading.Thread(target=copy_context().run, args=args, name="lease", daemon=True).start()
    try:
        yield
    finally:
        ended.set()
        del _held[ended]


def hand_back_all(*, after_seconds: float) -> None:
    """Requeue what this process is still running by then. It doesn't cost the job an attempt."""
    deadline = time.monotonic() + after_seconds
    for ended, job in _held.copy().items():
        ended.wait(deadline - time.monotonic())
        Job.objects.held_by(job).update(
            status=Status.QUEUED,
            stage="",
            lease_expires_at=None,
            attempt_limit=F("attempt_limit") + 1,
        )


def _renew(job: Job, ended: threading.Event, on_timeout: Callable[[], None]) -> None:
    give_up_at = time.monotonic() + settings.CRCHECK_JOB_TIMEOUT_SECONDS
    interval = settings.CRCHECK_JOB_LEASE_SECONDS / 4
    while not ended.wait(min(interval, give_up_at - time.monotonic())):
        try:
            if time.monotonic() >= give_up_at:
                with_db_retry(on_timeout)
                return
            if not with_db_retry(lambda: _extend(job)):
                return
        except DatabaseError as error:
            logger.warning("Job %s: can't renew the lease: %s", job.pk, error)
        finally:
            connection.close()


def _extend(job: Job) -> int:
    return Job.objects.held_by(job).update(lease_expires_at=new_expiry())
