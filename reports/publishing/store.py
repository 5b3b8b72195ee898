"""Keeping the stored pages and the search index equal to what is public.

A page is worked out inside the transaction that changes it, so no reader meets an old one.
"""

from collections.abc import Callable, Iterable
from typing import Any

from django.db import transaction
from django.db.models import Model, Q, QuerySet
from django.db.models.signals import post_delete, post_save
from django.dispatch import Signal

from reports.publishing.building import masked_page
from reports.publishing.kinds import KINDS, AnyKind, kind_of
from reports.publishing.masks import articles_of, masks_for
from reports.publishing.models import Basis, Publication
from reports.review import search
from reports.review.models import Document, Status
from reports.review.steps import take_turn

# Public now, or by itself once its time comes.
RELEASED = Q(status=Status.PUBLISHED, hidden_at=None)
_BATCH = 200

# After these documents' pages changed or went, for pages that show parts of other pages.
refreshed = Signal()  # ids


def refresh(ids: Iterable[int | None]) -> None:
    with transaction.atomic():
        if changed := _refresh(ids):
            refreshed.send(Publication, ids=changed)


@transaction.atomic
def _refresh(ids: Iterable[int | None]) -> list[int]:
    take_turn()  # before a query for the ids runs, or it could miss an approval under way
    wanted = Document.objects.filter(pk__in=set(filter(None, ids)))
    once_approved = wanted.exclude(live=None, publication=None).order_by("pk")
    return [
        pk
        for pk, label in once_approved.values_list("pk", "kind")
        if _store(_documents(KINDS[label]).get(pk=pk))
    ]


def follow(
    model: type[Model], documents: Callable[[Any], Iterable[int | None]], *, new: bool = True
) -> None:
    """Refresh the pages that show a row of this model, whenever one is saved or deleted.

    With `new=False`, no page can show a row that has only just been made.
    """

    def changed(instance: Model, created: bool = False, **kwargs: Any) -> None:
        if new or not created:
            refresh(documents(instance))

    for signal in (post_save, post_delete):
        signal.connect(changed, sender=model, weak=False)


def resting_on(*conditions: Q, **lookups: Any) -> QuerySet[Basis, int]:
    """The ids of the publications with such a `Basis`."""
    return Basis.objects.filter(*conditions, **lookups).values_list("publication", flat=True)


def catch_up() -> None:
    """After an upgrade, build the pages and search entries that are missing or out of date."""
    for kind in KINDS.values():
        current = Q(search.has_public_entry(), publication__format=kind.page_format)
        behind = kind.model.objects.filter(RELEASED).exclude(current)
        # One transaction each, so that an interrupted upgrade goes on from there.
        for pk in list(behind.values_list("pk", flat=True)):
            _refresh([pk])  # Nobody is told: the pages that they would read may be behind too.
        stale = search.unknown_to_desk(kind.model)
        for start in range(0, len(stale), _BATCH):
            with transaction.atomic():
                take_turn()
                for document in _documents(kind).filter(pk__in=stale[start : start + _BATCH]):
                    search.index_for_desk(document)
        kind.catch_up()


@transaction.atomic
def rebuild(kind: AnyKind) -> int:
    """Make a kind's pages and both of its search indexes anew. Returns its documents' number."""
    take_turn()
    count = search.clear(kind.model)
    Publication.objects.filter(document__in=kind.model.objects.all()).delete()
    kind.unlist_all()
    for document in _documents(kind).iterator(chunk_size=200):
        search.index_for_desk(document)
        _store(document)
    return count


def _documents(kind: AnyKind) -> QuerySet[Any]:
    return kind.model.objects.select_related("latest", "live", "approval")  # type: ignore[no-any-return]


def _store(document: Document) -> bool:
    """Returns whether anything changed."""
    kind = kind_of(document)
    stored = Publication.objects.filter(pk=document.pk)
    if document.live is None or document.hidden_at:
        stored.delete()
        search.remove_public(document)
        kind.listed(document, None)
        return True
    content = document.read(document.live)
    masks = masks_for(document, content)
    page = masked_page(document, document.live, masks)
    articles = articles_of(document, content)
    row = {
        "page": page.model_dump_json(),
        "format": kind.page_format,
        "secrets": [sorted(masks.words), sorted(masks.passages)],
    }
    # Any write would discard the lists that are kept.
    bases = Basis.objects.filter(publication=document.pk).values_list("article", flat=True)
    indexed = stored.filter(search.has_public_entry())
    if indexed.values(*row).first() == row and set(bases) == articles:
        return False
    stored.delete()
    publication = Publication.objects.create(document=document, source_id=page.source, **row)
    Basis.objects.bulk_create(
        Basis(publication=publication, article_id=pk, is_subject=pk in page.subjects)
        for pk in articles
    )
    tags = [search.tag(name, value) for name, value in page.tags()]
    search.index_public(document, text="\n".join(page.searchable()), tags=tags)
    kind.listed(document, page)
    return True
