"""The search index. It is derived data, written only by reports.review.search.

The indexes over `terms` differ by database and are made in migration 0002_search_indexes.
A change to the terms needs a migration that empties the entries: `setup` makes the missing ones.
"""

from typing import Any

from django.db import models

from crcheck.plain_model import PlainModel
from reports.review.models.documents import Document, Revision


class TermsField(models.TextField):
    """Terms with a space between them."""


@TermsField.register_lookup
class HasTerms(models.Lookup):
    """Takes a list of terms. A tuple in it stands for any one of its terms.

    Both databases compare whole terms that we made ourselves, so they can't disagree.
    """

    lookup_name = "has"
    prepare_rhs = False

    @property
    def groups(self) -> list[list[str]]:
        return [[term] if isinstance(term, str) else list(term) for term in self.rhs]

    def as_postgresql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        column, _params = self.process_lhs(compiler, connection)
        overlaps = [f"review_terms({column}) && %s::text[]"] * len(self.groups)
        return f"({' AND '.join(overlaps)})", self.groups

    def as_sqlite(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        meta = self.lhs.target.model._meta
        key, _params = compiler.compile(meta.pk.get_col(self.lhs.alias))
        fts = f"{meta.db_table}_fts"
        quoted = (['"{}"'.format(term.replace('"', '""')) for term in g] for g in self.groups)
        match = " AND ".join(f"({' OR '.join(group)})" for group in quoted)
        return f"{key} IN (SELECT rowid FROM {fts} WHERE {fts} MATCH %s)", [match]


class PublicEntry(PlainModel):
    """A public document, under the words that readers can see."""

    document = models.OneToOneField(Document, models.CASCADE, primary_key=True, related_name="+")
    # Copied, so that a list is counted and ordered without a join.
    kind = models.CharField(max_length=50)
    published_at = models.DateTimeField()
    terms = TermsField()
    text = models.TextField(db_default="")  # to see whether the terms stand in a row

    class Meta(PlainModel.Meta):
        indexes = [models.Index(fields=["kind", "-published_at", "-document"])]


class DeskEntry(PlainModel):
    """A revision, under its unmasked words."""

    revision = models.OneToOneField(Revision, models.CASCADE, primary_key=True, related_name="+")
    terms = TermsField()
    text = models.TextField(db_default="")
