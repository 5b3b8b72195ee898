"""/metrics: the figures for Prometheus. All are gauges, and one without data has no sample."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from rest_framework.authtoken.models import Token

from crcheck.disk import MEGABYTE
from reports.operations.figures import Spread, measure
from reports.review import roles

Labels = tuple[str, ...]


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    if not _may_read(request):
        return HttpResponse(
            "Send CRCHECK_METRICS_TOKEN, or an editor's API token, as a bearer token.\n",
            status=401,
            content_type="text/plain",
            headers={"WWW-Authenticate": "Bearer"},
        )
    return HttpResponse(generate_latest(Gauges()), content_type=CONTENT_TYPE_PLAIN_0_0_4)


def _may_read(request: HttpRequest) -> bool:
    scheme, _space, given = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() not in {"bearer", "token"} or not given:
        return False
    if constant_time_compare(given, settings.CRCHECK_METRICS_TOKEN):
        return True
    token = Token.objects.select_related("user").filter(key=given).first()
    return token is not None and token.user.has_perm(roles.DECIDE)


class Gauges(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        now = measure()
        queue, watch = now.queue, now.watch
        yield _family(
            "queue_jobs",
            "Unfinished jobs.",
            ("state",),
            {("due",): queue.due, ("delayed",): queue.delayed, ("running",): queue.running},
        )
        yield _one("queue_oldest_seconds", "How long a job has been due.", queue.oldest_seconds)
        yield _family(
            "jobs_ended",
            "Jobs that ended in the last 24 hours.",
            ("kind", "status"),
            {(kind, "done"): ended.done for kind, ended in now.jobs.items()}
            | {(kind, "failed"): ended.failed for kind, ended in now.jobs.items()},
        )
        yield _spread("phase_seconds", "An audit's phases.", ("engine", "phase"), now.phases)
        yield _one("claude_cache_hit_ratio", "Input tokens read from cache.", now.cache.ratio)
        yield _one("claude_spent_dollars", "Spent since midnight in Korea.", now.spend.spent)
        yield _one("claude_held_dollars", "Set aside for unanswered requests.", now.spend.held)
        yield _one("claude_cap_dollars", "The daily cap.", now.spend.cap)
        yield _one("documents_waiting", "Drafts and corrections to decide on.", now.waiting)
        yield _spread(
            "review_seconds",
            "From draft to approval or rejection.",
            ("kind",),
            {(kind.partition(".")[2],): spread for kind, spread in now.review.items()},
        )
        yield _family(
            "findings_accepted_ratio",
            "The machine's findings that stand in a published report.",
            ("engine",),
            {(engine,): share.ratio for engine, share in now.accepted.items()},
        )
        yield _one("requests_overdue", "Readers' requests past a deadline.", now.overdue_requests)
        yield _family(
            "feeds", "Watched feeds.", ("health",), {(name,): n for name, n in now.feeds.items()}
        )
        yield _one("alerts_open", "Alerts that haven't ended.", now.alerts)
        yield _one("disk_free_bytes", "Left for the data folder.", now.free_megabytes * MEGABYTE)
        yield _moment("watch", "When beat last had a worker run the watch.", watch.ran_at)
        yield _moment("doctor", "When the daily check last finished.", watch.doctor_ran_at)
        yield _family(
            "doctor_findings",
            "What the daily check last found.",
            ("level",),
            {("error",): watch.errors, ("warning",): watch.warnings} if watch.doctor_ran_at else {},
        )


def _family(name: str, text: str, labels: Labels, values: Mapping[Any, Any]) -> GaugeMetricFamily:
    family = GaugeMetricFamily(f"crcheck_{name}", text, labels=labels)
    for key, value in values.items():
        if value is not None:
            family.add_metric(key, float(value))
    return family


def _one(name: str, text: str, value: object) -> GaugeMetricFamily:
    return _family(name, text, (), {(): value})


def _moment(name: str, text: str, moment: datetime | None) -> GaugeMetricFamily:
    return _one(f"{name}_timestamp_seconds", text, moment and moment.timestamp())


def _spread(name: str, text: str, labels: Labels, of: Mapping[Any, Spread]) -> GaugeMetricFamily:
    values = {(*key, "median"): spread.median for key, spread in of.items()}
    values |= {(*key, "p95"): spread.p95 for key, spread in of.items()}
    return _family(name, text, (*labels, "stat"), values)
