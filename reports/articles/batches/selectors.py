from collections.abc import Collection

from django.db.models import Q, QuerySet

from reports.articles.details import disagreement
from reports.articles.excerpts import is_full_text_of, is_marked_excerpt, opens_with
from reports.articles.incoming import Incoming
from reports.articles.models import ArticleVersion, Batch, BatchRow, Identity, Outcome
from reports.articles.services import address_keys, as_incoming


def imported_by(batches: Collection[int]) -> Q:
    """The articles of these files, those that a row only linked to included."""
    rows = BatchRow.objects.filter(batch__in=batches)
    links = rows.filter(outcome=Outcome.LINK).values_list("url", flat=True)
    fetched = Identity.objects.filter(key__in=address_keys(*links)).values("article")
    return Q(pk__in=rows.exclude(version=None).values("version__article")) | Q(pk__in=fetched)


def excerpt_rows(batch: Batch) -> QuerySet[BatchRow]:
    """Those that came in as excerpts. SQLite can't look into a JSON list, only at its text."""
    return batch.rows.filter(version__warnings__icontains="excerpt")


def open_excerpts(batch: Batch) -> QuerySet[BatchRow]:
    return excerpt_rows(batch).filter(version__article__latest__warnings__icontains="excerpt")


def undated_rows(batch: Batch) -> QuerySet[BatchRow]:
    return batch.rows.exclude(version=None).filter(version__article__latest__published=None)


def row_completed_by(pasted: Incoming) -> BatchRow | None:
    """The excerpt that this is the full text of, if there is no doubt which."""
    rows = BatchRow.objects.filter(version__article__latest__title=pasted.title)
    found = {row.version.article.newest: row for row in rows if row.version and pasted.title}
    if len(found) != 1:
        return None
    [(excerpt, row)] = found.items()
    is_elsewhere = excerpt.url and pasted.url and excerpt.url != pasted.url
    if not is_marked_excerpt(excerpt) or is_elsewhere or disagreement(excerpt, pasted):
        return None
    known = as_incoming(excerpt)
    return row if opens_with(known, pasted) and is_full_text_of(known, pasted) else None


def awaits_full_text(version: ArticleVersion) -> bool:
    rows = BatchRow.objects.filter(version__article=version.article_id, awaits_fetch=True)
    return "excerpt" in version.warnings and rows.exists()
