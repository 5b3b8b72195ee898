"""Reading public pages. Each starts from `published()`, and gives nothing but masked values."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

from reports.publishing.fields import for_readers
from reports.publishing.kinds import KINDS, AnyKind
from reports.publishing.masking import Masks
from reports.publishing.models import Basis, Publication
from reports.publishing.page import Page
from reports.review.models import Document
from reports.review.search import Search

Related = dict[str, list[Any]]  # pages, by the name of their kind

# In SQL, since the ORM would spend a sixth of a page's time on nesting it.
_WITH_RELATED = """
    SELECT document_id FROM publishing_publication WHERE document_id = %s OR source_id = %s
    UNION
    SELECT other.publication_id
    FROM publishing_basis own JOIN publishing_basis other ON other.article_id = own.article_id
    WHERE own.publication_id = %s AND own.is_subject AND other.is_subject
"""


class Pages:
    """The pages with these ids, for a Paginator. Only the slice that is asked for is read."""

    def __init__(self, ids: QuerySet[Any, int]) -> None:
        self._ids = ids

    def count(self) -> int:
        return self._ids.count()

    def __len__(self) -> int:
        return self.count()

    def __getitem__(self, part: slice) -> list[Any]:
        return pages(self._ids[part])


def pages(ids: Iterable[int]) -> list[Any]:
    """Those that are public, newest first."""
    wanted = list(ids)
    return [page for page, _masks in _read(pk__in=wanted)] if wanted else []


def latest(kind: AnyKind, count: int, *tags: str) -> list[Any]:
    return pages(Search(tags=tags).public_ids(kind.model)[:count])


def find(kind: AnyKind, pk: int | str) -> tuple[Any, Masks] | None:
    """A public page and its masks."""
    return next(_read(pk=pk, kind=kind.model._meta.label_lower), None)


def find_with_related(kind: AnyKind, pk: int) -> tuple[Any, Related] | None:
    """A public page and what `related` gives for it, in one query."""
    rows = list(_read(pk__in=RawSQL(_WITH_RELATED, [pk] * 3)))
    for page, masks in rows:
        if (page.id, page.kind) == (pk, kind.name):
            return page, _by_kind(rows, page, masks)
    return None


def related(page: Page, masks: Masks) -> Related:
    """Other kinds' pages on the same articles, and those that retell this one. Also for a draft."""
    same = Basis.objects.filter(article__in=page.subjects, is_subject=True).values("publication")
    ids = same.union(Publication.objects.filter(source=page.id).values("pk"))
    return _by_kind(_read(pk__in=ids), page, masks)


def _by_kind(rows: Iterable[tuple[Page, Masks]], page: Page, masks: Masks) -> Related:
    found = defaultdict(list)
    for other, its in rows:
        if other.kind != page.kind:
            # It may rest on fewer articles than this page, and so lack some of its masks.
            is_covered = masks.words <= its.words and masks.passages <= its.passages
            found[other.kind].append(other if is_covered else for_readers(other, masks))
    return dict(found)


def _read(**lookups: Any) -> Iterator[tuple[Page, Masks]]:
    documents = Document.objects.published().filter(publication__isnull=False, **lookups)
    rows = documents.order_by("-published_at", "-pk")
    for kind, page, secrets in rows.values_list(
        "kind", "publication__page", "publication__secrets"
    ):
        words, passages = map(frozenset, secrets)
        yield KINDS[kind].page.model_validate_json(page), Masks(words, passages)
