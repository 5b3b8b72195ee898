"""The sitemap: one file while the site is small, and then an index of files."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from typing import Any

from django.contrib.sitemaps import Sitemap, views
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from criteria.browse import find_criteria
from ethics.browse import find_provisions
from ethics.models import Code
from reports.publishing.kinds import KINDS, AnyKind
from reports.review.models import Document

# The protocol allows 50,000, but such a file would tie up a worker for seconds.
FILE_LENGTH = 5_000
FIXED_PAGES = ["home", "outlets", "criteria", "codes", "methodology", "request-new"]


class Routes(Sitemap[str]):
    def items(self) -> list[str]:
        return [*FIXED_PAGES, *(kind.route for kind in KINDS.values())]

    def location(self, item: str) -> str:
        return reverse(item)


class Rows(Sitemap[Any]):
    """The pages of one route, each given as a row that begins with the route's argument."""

    def __init__(self, route: str, items: Any) -> None:
        self.route, self._rows, self.limit = route, items, FILE_LENGTH

    def items(self) -> Any:
        return self._rows

    @cached_property
    def paginator(self) -> "Paginator[Any]":
        """Django's makes a new one, and so counts again, at every use."""
        return super().paginator

    def location(self, item: Sequence[Any]) -> str:
        return reverse(self.route, args=item[:1])


class Documents(Rows):
    def __init__(self, kind: AnyKind) -> None:
        published = (
            Document.objects.published().filter(kind=kind.model._meta.label_lower).order_by("pk")
        )
        super().__init__(kind.name, published.values_list("pk", "approval__created_at"))

    def lastmod(self, item: tuple[int, datetime]) -> datetime:
        return item[1]

    def get_latest_lastmod(self) -> None:
        """None: a withdrawal changes the file without making any entry newer."""


def sitemap(request: HttpRequest, section: str | None = None) -> HttpResponse:
    sections: dict[str, Sitemap[Any]] = {
        "pages": Routes(),
        **{kind.route: Documents(kind) for kind in KINDS.values()},
        **{name: part for kind in KINDS.values() for name, part in kind.sitemaps().items()},
        "criteria": Rows("criterion", find_criteria().prefetch_related(None).values_list("key")),
        "codes": Rows("code", Code.objects.order_by("key").values_list("key")),
        "provisions": Rows("provision", find_provisions().order_by("key").values_list("key")),
    }
    if not section and sum(part.paginator.count for part in sections.values()) > FILE_LENGTH:
        return views.index(request, sections, sitemap_url_name="sitemap-section")
    return views.sitemap(request, sections, section)
