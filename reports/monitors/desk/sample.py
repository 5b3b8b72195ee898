"""What the desk shows of a sample: its articles, and those that could be added."""

from collections.abc import Iterable
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import QueryDict

from crcheck.korean.text import one_line
from crcheck.search import having_words
from reports.articles.models import Article
from reports.articles.services import find_article
from reports.audits.models import Report
from reports.monitors.counting.counts import add_up
from reports.monitors.counting.rows import rows
from reports.monitors.counting.screening import proposed_names
from reports.monitors.drafting.method import method
from reports.monitors.models import Monitor
from reports.monitors.sampling.members import (
    Members,
    articles_of,
    cause_of_emptiness,
    members,
    undated,
)

PAGE, FOUND = 100, 20


def sample_screen(monitor: Monitor, asked: QueryDict) -> dict[str, Any]:
    sample = members(monitor)
    counts = add_up(monitor, sample, rows(monitor, sample))
    page = Paginator(sample.counted, PAGE).get_page(asked.get("page"))
    listed = list(rows(monitor, Members(list(page), sample.reprints)))
    reports = _newest_reports(page)
    search = one_line(asked.get("find", ""))[:300]
    outside = _found(monitor, search) if search else undated(monitor.sample)
    return {
        "counts": counts,
        "drawn": method(counts)[0],
        "cause": "" if sample.counted else cause_of_emptiness(monitor.sample),
        "page": page,
        "rows": [(row, reports.get(row.article)) for row in listed],
        "search": search,
        "outside": outside.select_related("latest", "outlet")
        .defer("latest__body")
        .order_by("-pk")[:FOUND],
        "rulings": monitor.rulings.select_related("article__latest").order_by("-pk"),
        "names": sorted(proposed_names(sample)),
    }


def _found(monitor: Monitor, search: str) -> QuerySet[Article]:
    """By words of the headline, or by the address."""
    condition = having_words(search, ["latest__title"])
    if version := find_article(url=search):
        condition = Q(pk=version.article_id)
    return Article.objects.filter(condition).exclude(pk__in=articles_of(monitor.sample))


def _newest_reports(articles: Iterable[int]) -> dict[int, int]:
    reports = Report.objects.filter(article__article__in=list(articles)).order_by("pk")
    return dict(reports.values_list("article__article", "pk"))
