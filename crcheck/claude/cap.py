"""The daily cap on everything that is spent on Claude, by all workers together.

A caller may add narrower limits of its own.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import Decimal

from django.conf import settings
from django.db.models import Q, Sum
from django.utils import timezone

from crcheck.claude.errors import ClaudeError
from crcheck.claude.models import Call, Hold
from crcheck.claude.timing import MOST_TOKENS, attempt_seconds


@dataclass(frozen=True)
class Day:
    spent: Decimal
    held: Decimal
    cap: Decimal

    @property
    def left(self) -> Decimal:
        return self.cap - self.spent - self.held


@dataclass(frozen=True)
class Limit:
    """A cap on the calls and holds that `rows` picks by their `job` or `created_at`."""

    dollars: Decimal
    rows: Q
    message: str  # for the ClaudeError

    def left(self) -> Decimal:
        held = Hold.objects.filter(self.rows).aggregate(usd=Sum("cost_usd", default=0))
        spent = Call.objects.filter(self.rows).aggregate(usd=Sum("cost_usd", default=0))
        return Decimal(self.dollars - held["usd"] - spent["usd"])


def last_midnight() -> datetime:
    now = timezone.localtime(timezone=timezone.get_default_timezone())
    return now.replace(hour=0, minute=0, second=0, microsecond=0)


def today() -> Day:
    midnight = last_midnight()
    # A request sent just before midnight is booked after it.
    since = midnight - timedelta(seconds=attempt_seconds(MOST_TOKENS))
    # Holds are read first, so that a reply that is booked in between isn't missed by both sums.
    held = Hold.objects.filter(created_at__gte=since).aggregate(usd=Sum("cost_usd", default=0))
    spent = Call.objects.filter(created_at__gte=midnight).aggregate(usd=Sum("cost_usd", default=0))
    return Day(spent["usd"], held["usd"], Decimal(str(settings.CRCHECK_CLAUDE_DAILY_CAP)))


def reserve(*, dollars: Decimal, job_id: int | None = None, limits: Sequence[Limit] = ()) -> Hold:
    """Set aside the most that a request can cost, or raise ClaudeError."""
    # Committed before it is checked: of two workers at once, at least one sees the other's hold.
    hold = Hold.objects.create(cost_usd=dollars, job_id=job_id)
    if today().left < 0:
        hold.delete()
        raise ClaudeError(
            "Claude의 하루 지출 한도에 이르렀습니다. 자정(한국 시간) 뒤에 다시 점검할 수 있습니다."
        )
    for limit in limits:
        if limit.left() < 0:
            hold.delete()
            raise ClaudeError(limit.message)
    return hold
