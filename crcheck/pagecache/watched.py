"""The tables whose writes leave a stamp. Whatever reads any other table is never kept.

Stamps follow `save()` and `delete()`. Tracked models and records refuse every other way to write.
"""

from functools import cache
from typing import Any

from django.apps import apps
from django.db.models import Model

from crcheck.history.models import TrackedModel

# Their tracked models seldom change, and any page may show them.
_LIBRARY_APPS = ("ethics", "criteria", "newsroom")
_ARCHIVE = (
    *("review.document", "review.event", "publishing.publication", "review.publicentry"),
    *("articles.outlet", "claims.domain", "stories.leaning"),
)
# Written in bulk, but only by a transaction that saves or deletes a publication.
WITH_PUBLICATIONS = ("publishing.basis", "audits.tally")

# When `published()` will next give more, without any write.
NEXT_SCHEDULED = (
    "SELECT MIN(published_at) FROM review_document WHERE status = 'PUBLISHED' AND published_at > %s"
)


def stamped_models() -> list[type[Model]]:
    """With their subclasses, which send signals in their own name."""
    bases = (*_library(), *map(apps.get_model, _ARCHIVE))
    return [model for model in apps.get_models() if issubclass(model, bases)]


def is_draft(row: Any) -> bool:
    """Readers see nothing of a document that was never approved, or of its events."""
    if row._meta.label_lower == "review.event":
        row = row.document
    return isinstance(row, apps.get_model("review.document")) and row.published_at is None


@cache
def library_tables() -> frozenset[str]:
    return frozenset(
        each._meta.db_table for model in _library() for each in (model, model.history.model)
    )


@cache
def archive_tables() -> frozenset[str]:
    return frozenset(apps.get_model(name)._meta.db_table for name in _ARCHIVE + WITH_PUBLICATIONS)


@cache
def other_tables() -> frozenset[str]:
    every = frozenset(m._meta.db_table for m in apps.get_models(include_auto_created=True))
    return every - library_tables() - archive_tables()


def _library() -> list[type[TrackedModel]]:
    return [
        model
        for model in apps.get_models()
        if model._meta.app_label in _LIBRARY_APPS and issubclass(model, TrackedModel)
    ]
