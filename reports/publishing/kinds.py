"""The registry of kinds of document. An app's `kind.py` registers its own; all else follows."""

import hashlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django_stubs_ext import StrOrPromise

from reports.publishing.filters import PageFilter
from reports.publishing.masking import Masks
from reports.publishing.page import Page
from reports.review.models import Document, Revision
from reports.review.models.documents import RULES
from reports.review.rules import C, D, Rules

# Raise it when the same document should give another page, though no page's fields have changed.
EDITION = 1


@dataclass(frozen=True)
class Download:
    """A file below a page's address."""

    name: str  # its route is named after the page's, as in "report-markdown"
    route: str
    view: Callable[..., HttpResponseBase]  # takes the request, the page and the route's values
    tells_absence: bool = False  # 410 and 451 as the page does, and not 404


class Kind(Rules[D, C]):
    """Its templates are `page`, `list` and `teaser` in its app's folder, or else the defaults."""

    page: type[Page]
    route: str  # names its list, its feed, its API and its file of the sitemap
    folder = ""  # its pages' addresses begin with this, or else with `route`
    label: StrOrPromise  # heads its list
    kicker: StrOrPromise  # stands before a page's headline
    blurb: StrOrPromise = ""
    related_heading: StrOrPromise = ""  # above its teasers on other kinds' pages
    stylesheet = ""
    page_length = 20
    filters: type[PageFilter] = PageFilter
    downloads: Sequence[Download] = ()
    api = "reports.publishing.api.KindViewSet"

    def present(self, document: D, revision: Revision, content: C, masks: Masks | None) -> Page:
        """Its page, which is masked afterwards. Without `masks`, it is for the desk."""
        raise NotImplementedError

    def articles(self, document: D, content: C) -> set[int]:
        """Those that it rests on. It shares its masks with them."""
        return set()

    def quoted_articles(self, document: D, content: C) -> set[int]:
        """Those of its articles from whose text it cuts words."""
        return self.articles(document, content)

    def subjects(self, document: D, content: C) -> set[int]:
        """The articles that it is about. Pages with a subject in common link to each other."""
        return self.articles(document, content)

    def source(self, document: D) -> Document | None:
        """The document that it retells, whose masks hold for it too."""
        return None

    def hidden_passages(self, document: D, content: C) -> Iterable[str]:
        return ()

    def other_words(self, document: D, content: C) -> Iterable[str]:
        """Other people's texts that come with it, beside its articles."""
        return ()

    def verify_quotations(self, document: D, content: C) -> None:
        """For the doctor: the part of `verify` that holds for good, whatever the library says."""
        self.verify(document, content)

    def prefetch(self, documents: Sequence[D]) -> None:
        """Load what `present` reads, for a whole list at once."""

    def listed(self, document: D, page: Any) -> None:
        """Its public page has changed, or with None has gone."""

    def catch_up(self) -> None:
        """After an upgrade, make anew whatever else it derives. It may be interrupted."""

    def unlist_all(self) -> None:
        """Forget what `listed` wrote, before all is listed anew."""

    def list_context(self, request: HttpRequest) -> Mapping[str, Any]:
        return {}

    def page_context(self, request: HttpRequest, page: Any, related: Any) -> Mapping[str, Any]:
        return {}

    def sitemaps(self) -> Mapping[str, Any]:
        """More parts of the sitemap, for pages that are made from its documents."""
        return {}

    @property
    def name(self) -> str:
        return str(self.model._meta.model_name)

    @property
    def feed_route(self) -> str:
        return f"{self.route}-feed"

    def templates(self, name: str) -> list[str]:
        return [f"{self.model._meta.app_label}/{name}.html", f"publishing/{name}.html"]

    @cached_property
    def page_format(self) -> str:
        shape = f"{EDITION} {self.page.model_json_schema()}"
        return hashlib.sha256(shape.encode()).hexdigest()[:16]


AnyKind = Kind[Any, Any]
K = TypeVar("K", bound=AnyKind)

KINDS: dict[str, AnyKind] = {}  # by `Document.kind`


def register(kind: type[K]) -> type[K]:
    label = kind.model._meta.label_lower
    KINDS[label] = RULES[label] = kind()
    return kind


def kind_of(document: Document | type[Document]) -> AnyKind:
    return KINDS[document.kind if isinstance(document, Document) else document._meta.label_lower]


def kind_named(name: str) -> AnyKind:
    return next(kind for kind in KINDS.values() if kind.name == name)
