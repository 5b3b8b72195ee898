"""The daily budget that all feeds share. What an editor asks for is outside it."""

from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal

from django.conf import settings
from django.db.models import Q, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from crcheck.claude.models import Call
from crcheck.engines import site_engine
from crcheck.jobs.models import Job, Status
from reports.articles.dates import KOREA
from reports.articles.feeds import relevance
from reports.articles.models import ArticleVersion, FeedDay

UNFINISHED = (Status.QUEUED, Status.RUNNING)
_AUDIT = "audit"  # The audits app's kind of job, by name: this app doesn't import that one.


@dataclass(frozen=True)
class Balance:
    articles: int
    article_limit: int
    spent: Decimal
    reserved: Decimal  # what unfinished audits may yet cost
    dollar_limit: Decimal
    price: Decimal  # of one more audit; nothing with the offline engine

    @property
    def room(self) -> int:
        """How many more articles may be audited now."""
        room = self.article_limit - self.articles
        if self.price:
            room = min(room, int((self.dollar_limit - self.spent - self.reserved) / self.price))
        return max(room, 0)

    @property
    def shortage(self) -> str:
        if self.articles >= self.article_limit:
            reason = _("The day's limit of %(limit)d articles was reached.")
            return reason % {"limit": self.article_limit}
        if not self.room:
            reason = _("What was left of the day's $%(limit)s didn't cover another audit.")
            return reason % {"limit": f"{self.dollar_limit:.2f}"}
        return ""


def balance() -> Balance:
    today, audits = _today(), FeedDay.audits.through.objects.values("job")
    paid = site_engine().calls_claude
    price = Decimal(str(settings.CRCHECK_CLAUDE_ARTICLE_BUDGET if paid else 0))
    # Counted before the calls are, so that an audit that ends in between isn't missed by both.
    unfinished = Job.objects.filter(pk__in=audits, status__in=UNFINISHED).count()
    calls = Call.objects.filter(
        Q(purpose=relevance.PURPOSE) | Q(job__in=audits),
        created_at__gte=datetime.combine(today, time.min, KOREA),
    )
    return Balance(
        articles=sum(FeedDay.objects.filter(date=today).values_list("articles", flat=True)),
        article_limit=settings.CRCHECK_FEED_DAILY_ARTICLES,
        spent=calls.aggregate(total=Sum("cost_usd", default=0))["total"],
        reserved=unfinished * price,
        dollar_limit=Decimal(str(settings.CRCHECK_FEED_DAILY_DOLLARS)),
        price=price,
    )


def lock_day() -> FeedDay:
    """Until the transaction ends, no other worker can spend from the budget."""
    return FeedDay.objects.select_for_update().get_or_create(date=_today())[0]


def charge(*, day: FeedDay, version: ArticleVersion) -> None:
    """Book the audit that was just queued for this version."""
    day.articles += 1
    day.save()
    day.audits.add(
        *Job.objects.filter(kind=_AUDIT, status__in=UNFINISHED, payload__article=version.pk)
    )


def _today() -> date:
    return timezone.localdate(timezone=KOREA)
