"""Counts of published reports, each with its denominator. Nothing here compares outlets."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from crcheck.korean.alphabet import index_order
from criteria.models import Criterion
from reports.articles.models import Outlet
from reports.audits.models.listing import ALL_OUTLETS, Outcome, Tally

MONTHS = 12


@dataclass(frozen=True)
class Share:
    """What `total` reports say on one criterion, or on any."""

    found: int
    partial: int
    assessed: int  # the denominator: at least one question was assessed
    total: int

    @property
    def unassessed(self) -> int:
        return self.total - self.assessed


class Tallies:
    """The counts of one outlet or of all, read in one query."""

    def __init__(self, *, outlet: int = ALL_OUTLETS, criterion: str = "") -> None:
        self.criterion = criterion
        today = timezone.localdate()
        this_month = today.year * 12 + today.month - 1
        self._months = [
            date(n // 12, n % 12 + 1, 1) for n in range(this_month, this_month - MONTHS, -1)
        ]
        recent = Q(month__in=map(_key, self._months), criterion__in=["", criterion])
        self._counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        rows = Tally.objects.filter(Q(month="") | recent, outlet=outlet)
        for month, key, outcome, reports in rows.values_list(
            "month", "criterion", "outcome", "reports"
        ):
            self._counts[month, key][outcome] = reports

    @property
    def overall(self) -> Share:
        return self._share("", self.criterion)

    def by_month(self) -> list[tuple[date, Share]]:
        """Newest first, without the months in which nothing was published."""
        shares = [(month, self._share(_key(month), self.criterion)) for month in self._months]
        return [(month, share) for month, share in shares if share.total]

    def by_criterion(self) -> list[tuple[Criterion, Share]]:
        """In the checklist's order."""
        return [(c, self._share("", c.key)) for c in Criterion.objects.only("key", "name")]

    def _share(self, month: str, criterion: str) -> Share:
        counts = self._counts[month, criterion]
        return Share(
            found=counts[Outcome.FOUND],
            partial=counts[Outcome.PARTIAL],
            assessed=counts.total() - counts[Outcome.UNASSESSED],
            total=self._counts[month, ""].total(),
        )


def listed_outlets() -> QuerySet[Outlet]:
    """Those with a published report. That we know of any other is private."""
    counted = Tally.objects.filter(outlet=OuterRef("pk"), month="", criterion="", reports__gt=0)
    return Outlet.objects.filter(Exists(counted)).only("name", "domain")


def alphabetical_outlets() -> list[Outlet]:
    # Sorted here, since the databases collate differently.
    return sorted(listed_outlets(), key=lambda outlet: (index_order(outlet.name), outlet.pk))


def _key(month: date) -> str:
    return f"{month:%Y-%m}"
