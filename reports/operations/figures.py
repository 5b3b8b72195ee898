"""The figures behind the dashboard and /metrics.

They come from the database, so they cover every worker, and from its recent end, so the archive's
size doesn't matter. What wasn't measured is None or absent, never zero.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from django.db.models import Count, Exists, Min, OuterRef, Q, Sum
from django.utils import timezone

from crcheck import disk
from crcheck.alerts.services import open_alerts
from crcheck.claude import cap
from crcheck.claude.models import Call
from crcheck.jobs.models import Job, Status
from reports.articles.models.feeds import Feed, Health
from reports.audits.decisions import tallies
from reports.audits.models import AuditRun, Report
from reports.operations.models import Watch
from reports.review.models import Action, Document, Event
from reports.review.models.requests import ReaderRequest

DAY, MONTH = timedelta(days=1), timedelta(days=30)
SAMPLE = 200  # of the newest audits, and of the newest decisions


@dataclass(frozen=True)
class Queue:
    due: int
    delayed: int  # waiting for a retry, or for a site that asked us to
    running: int
    oldest_seconds: float | None  # how long the longest has been due


@dataclass(frozen=True)
class Ended:
    done: int
    failed: int


@dataclass(frozen=True)
class Spread:
    """Of durations, in seconds."""

    count: int
    median: float
    p95: float

    @classmethod
    def of(cls, seconds: Iterable[float]) -> "Spread":
        ranked = sorted(seconds)
        median, p95 = (ranked[ceil(len(ranked) * share) - 1] for share in (0.5, 0.95))
        return cls(len(ranked), median, p95)


@dataclass(frozen=True)
class Share:
    part: int
    whole: int

    @property
    def ratio(self) -> float | None:
        return self.part / self.whole if self.whole else None


@dataclass(frozen=True)
class Figures:
    queue: Queue
    jobs: dict[str, Ended]  # by kind
    phases: dict[tuple[str, str], Spread]  # by engine and phase
    cache: Share
    spend: cap.Day
    waiting: int
    review: dict[str, Spread]  # by kind of document
    accepted: dict[str, Share]  # by engine
    overdue_requests: int
    feeds: dict[str, int]  # by health
    alerts: int
    free_megabytes: int
    watch: Watch


def measure() -> Figures:
    now = timezone.now()
    decisions = _decisions(since=now - MONTH)
    return Figures(
        queue=queue(),
        jobs=ended_jobs(since=now - DAY),
        phases=_phases(since=now - DAY),
        cache=_cache(since=now - DAY),
        spend=cap.today(),
        waiting=Document.objects.waiting().count(),
        review=_review_times(decisions),
        accepted=_accepted(decisions),
        overdue_requests=ReaderRequest.objects.filter(due_at__lt=now).count(),
        feeds=_feeds(),
        alerts=open_alerts().count(),
        free_megabytes=disk.free_megabytes(),
        watch=Watch.current(),
    )


def queue() -> Queue:
    now = timezone.now()
    is_due = Q(status=Status.QUEUED, due_at__lte=now)
    jobs = Job.objects.filter(status__in=[Status.QUEUED, Status.RUNNING]).aggregate(
        due=Count("pk", filter=is_due),
        delayed=Count("pk", filter=Q(status=Status.QUEUED, due_at__gt=now)),
        running=Count("pk", filter=Q(status=Status.RUNNING)),
        oldest=Min("due_at", filter=is_due),
    )
    oldest = jobs.pop("oldest")
    return Queue(**jobs, oldest_seconds=(now - oldest).total_seconds() if oldest else None)


def ended_jobs(*, since: datetime) -> dict[str, Ended]:
    # With both bounds and no status, either database takes the index on the time.
    kinds = Job.objects.filter(finished_at__range=(since, timezone.now())).values("kind")
    rows = kinds.annotate(
        done=Count("pk", filter=Q(status=Status.DONE)),
        failed=Count("pk", filter=Q(status=Status.FAILED)),
    )
    return {row["kind"]: Ended(row["done"], row["failed"]) for row in rows.order_by("kind")}


def _phases(*, since: datetime) -> dict[tuple[str, str], Spread]:
    seconds = defaultdict(list)
    runs = AuditRun.objects.filter(pk__in=AuditRun.objects.order_by("-pk").values("pk")[:SAMPLE])
    recent = runs.filter(created_at__gte=since)
    for engine, usage in recent.values_list("report__requested_engine", "usage"):
        for phase, taken in usage.get("phases", {}).items():
            seconds[engine, phase].append(taken["seconds"])
    return {key: Spread.of(seconds[key]) for key in sorted(seconds)}


def _cache(*, since: datetime) -> Share:
    tokens = Call.objects.filter(created_at__gte=since).aggregate(
        read=Sum("cache_read_tokens", default=0),
        written=Sum("cache_write_tokens", default=0),
        plain=Sum("input_tokens", default=0),
    )
    return Share(tokens["read"], sum(tokens.values()))


def _decisions(*, since: datetime) -> list[Event]:
    """The newest approvals, rejections and closes after reading: one for each document."""
    events = Event.objects.filter(created_at__gte=since).order_by("-created_at")
    events = events.select_related("document").only(
        "created_at", "document__kind", "document__created_at"
    )
    # One action at a time, or the database would sort the whole month.
    found = [
        e for act in (Action.APPROVE, Action.REJECT) for e in events.filter(action=act)[:SAMPLE]
    ]
    # A close can be undone, and made again.
    closes = events.filter(action=Action.CLOSE)
    later = Event.objects.filter(document=OuterRef("document"), pk__gt=OuterRef("pk"))
    found += closes.filter(~Exists(later.filter(action=Action.REOPEN)))[:SAMPLE]
    return sorted(found, key=lambda event: event.created_at)[-SAMPLE:]


def _review_times(decisions: list[Event]) -> dict[str, Spread]:
    seconds = defaultdict(list)
    for event in decisions:
        waited = event.created_at - event.document.created_at
        seconds[event.document.kind].append(waited.total_seconds())
    return {kind: Spread.of(seconds[kind]) for kind in sorted(seconds)}


def _accepted(decisions: list[Event]) -> dict[str, Share]:
    kept: Counter[str] = Counter()
    raised: Counter[str] = Counter()
    for tally in tallies(Report.objects.filter(pk__in=[e.document_id for e in decisions])):
        kept[tally.engine] += tally.kept
        raised[tally.engine] += tally.raised
    return {name: Share(kept[name], raised[name]) for name in sorted(raised) if raised[name]}


def _feeds() -> dict[str, int]:
    watched = Feed.objects.filter(enabled=True).values_list("state__health", flat=True)
    counts = Counter(health or Health.UNKNOWN.value for health in watched)
    return {health: counts[health] for health in Health.values}
