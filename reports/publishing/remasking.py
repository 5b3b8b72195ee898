"""Bringing an article's public pages in line with its masks."""

from django.db import transaction

from reports.publishing import masks, store
from reports.publishing.models import Publication
from reports.review.models import Document


@transaction.atomic
def vouch(document: Document, word: str) -> None:
    """A person marked a word that the machine had proposed. No save would show that."""
    if articles := masks.hold(document, marked=[word]):
        refresh(document, articles)


def refresh(document: Document, articles: set[int | None]) -> None:
    origin = masks.origin_of(document) if articles else document
    retellings = Publication.objects.filter(source=origin).values_list("pk", flat=True)
    store.refresh(
        [document.pk, origin.pk, *retellings, *store.resting_on(article__in=articles - {None})]
    )
