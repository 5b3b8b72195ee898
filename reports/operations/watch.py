"""What needs a person. A message stays as first sent, so it holds no running count, and it may go
to a chat service, so it holds no reader's words and no contact details.
"""

from collections.abc import Iterator
from datetime import timedelta
from decimal import Decimal

from django.conf import settings
from django.contrib.auth.models import User
from django.db import Error as DatabaseError
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from crcheck import disk
from crcheck.alerts.models import Alert
from crcheck.alerts.services import Condition, open_alerts, report
from crcheck.alerts.unstored import send_at_once
from crcheck.claude import cap
from crcheck.claude.breaker import OPENS_AFTER
from crcheck.claude.models import Breaker
from crcheck.jobs.models import Priority
from crcheck.jobs.services import enqueue
from crcheck.logs import scrub
from reports.articles.models.feeds import FeedState
from reports.operations import figures, space
from reports.operations.models import Watch
from reports.review.models.requests import ReaderRequest
from reports.review.queue import overdue_hides

DOCTOR = "doctor"
TOPIC = "watch"
FAILURES_WITHIN = timedelta(hours=1)
FEED_FAILURES = 3  # in a row
DISK_MARGIN = 1.2  # or the alert would come and go at the limit
CAP_MARGIN = Decimal("0.1")


def look_round() -> None:
    try:
        _look_round()
    except DatabaseError as error:
        if disk.is_full(error):
            alert = Alert(key=f"{TOPIC}:disk.full", message=disk.full_message(), path=_dashboard())
            send_at_once(alert)
        raise


def _look_round() -> None:
    checks = (_disk, _queue, _failures, _claude, _feeds, _deadlines)
    report(topic=TOPIC, conditions=[condition for check in checks for condition in check()])
    now = timezone.now()
    # By the database's clock: beat starts its intervals afresh with every restart.
    called_at = Watch.current().doctor_called_at
    if called_at is None or now - called_at >= figures.DAY:
        call_doctor(actor=None)
    Watch.note(ran_at=now)


@transaction.atomic
def call_doctor(*, actor: User | None) -> None:
    Watch.note(doctor_called_at=timezone.now())
    title = _("Check of settings and stored data")
    priority = Priority.NORMAL if actor else Priority.LOW
    enqueue(kind=DOCTOR, payload={}, title=title, actor=actor, priority=priority, key=DOCTOR)


def _disk() -> Iterator[Condition]:
    if message := space.warning(margin=DISK_MARGIN if _is_open("disk") else 1):
        yield Condition("disk", message, _dashboard())


def _queue() -> Iterator[Condition]:
    minutes = settings.CRCHECK_ALERT_QUEUE_MINUTES
    if (figures.queue().oldest_seconds or 0) > minutes * 60:
        message = _("A job has waited for a worker for more than %d minutes.") % minutes
        yield Condition("queue", message, _jobs("queued"))


def _failures() -> Iterator[Condition]:
    limit = settings.CRCHECK_ALERT_FAILURES
    ended = figures.ended_jobs(since=timezone.now() - FAILURES_WITHIN).values()
    failed = sum(jobs.failed for jobs in ended)
    # Once raised it lasts until a whole hour is clean, or it would come and go at the limit.
    if failed >= limit or (failed and _is_open("failures")):
        message = _("%d or more jobs have failed within an hour.") % limit
        yield Condition("failures", message, _jobs("failed"))


def _claude() -> Iterator[Condition]:
    calls, day = reverse("admin:claude_call_changelist"), cap.today()
    # Requests are refused before the cap is reached, since each sets aside its highest price.
    margin = max(day.cap * CAP_MARGIN, Decimal(str(settings.CRCHECK_CLAUDE_ARTICLE_BUDGET)))
    key = f"cap.{timezone.localdate()}.{day.cap}"
    if (day.left < day.cap and day.left <= margin) or _is_open(key):  # holds come and go
        message = _("Today's spending on Claude is at or near its cap of $%.2f.") % day.cap
        yield Condition(key, message, calls)
    # No job fails for it: the rules engine drafts instead.
    for breaker in Breaker.objects.filter(failures__gte=OPENS_AFTER):
        message = _("Claude (%s) keeps failing, so drafts are being made without it.")
        yield Condition(f"outage.{breaker.pk}", message % breaker.model, calls)


def _feeds() -> Iterator[Condition]:
    failing = FeedState.objects.filter(feed__enabled=True, failures__gte=FEED_FAILURES)
    for state in failing.select_related("feed"):
        message = _("The feed “%(feed)s” keeps failing: %(health)s")
        yield Condition(
            f"feed.{state.pk}",
            message % {"feed": scrub(state.feed.name), "health": state},
            reverse("admin:articles_feed_change", args=[state.pk]),
        )


def _deadlines() -> Iterator[Condition]:
    for request in ReaderRequest.objects.filter(due_at__lt=timezone.now()):
        message = _("A reader's request is past its deadline: %s") % request
        yield Condition(f"request.{request.pk}", message, request.get_desk_url())
    for document in overdue_hides():
        message = _("Page #%d has been hidden for too long. Show it again or withdraw it.")
        yield Condition(f"hidden.{document.pk}", message % document.pk, document.get_desk_url())


def _is_open(key: str) -> bool:
    return open_alerts().filter(key=f"{TOPIC}:{key}").exists()


def _dashboard() -> str:
    return reverse("admin:operations_watch_changelist")


def _jobs(status: str) -> str:
    return f"{reverse('admin:jobs_job_changelist')}?status__exact={status}"
