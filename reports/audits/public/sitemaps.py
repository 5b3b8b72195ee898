"""The sitemap: one file while the site is small, and then an index of files."""

from typing import Any

from django.contrib.sitemaps import Sitemap, views
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from crcheck.pagecache.pages import always_fresh
from criteria.browse import find_criteria
from ethics.browse import find_provisions
from ethics.models import Code
from reports.audits.public.statistics import listed_outlets
from reports.review.sections import SECTIONS
from reports.review.sitemaps import Pages, document_sitemaps

# The protocol allows 50,000, but such a file would tie up a worker for seconds.
FILE_LENGTH = 5_000
FIXED_PAGES = ["home", "outlets", "criteria", "codes", "methodology", "request-new"]


class FixedPages(Sitemap[str]):
    def items(self) -> list[str]:
        return [*FIXED_PAGES, *(section.route for section in SECTIONS)]

    def location(self, item: str) -> str:
        return reverse(item)


def _sections() -> dict[str, Sitemap[Any]]:
    sections = {
        "pages": FixedPages(),
        **document_sitemaps(),
        "outlets": Pages("outlet", listed_outlets().order_by("pk").values_list("pk")),
        "criteria": Pages("criterion", find_criteria().prefetch_related(None).values_list("key")),
        "codes": Pages("code", Code.objects.order_by("key").values_list("key")),
        "provisions": Pages("provision", find_provisions().order_by("key").values_list("key")),
    }
    for part in sections.values():
        part.limit = FILE_LENGTH
    return sections


@require_safe
@always_fresh
def sitemap(request: HttpRequest, section: str | None = None) -> HttpResponse:
    sections = _sections()
    if not section and sum(part.paginator.count for part in sections.values()) > FILE_LENGTH:
        return views.index(request, sections, sitemap_url_name="sitemap-section")
    return views.sitemap(request, sections, section)
