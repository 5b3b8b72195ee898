"""Copying every row of the stored reports, under new ids, later dates and other names."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice
from random import Random
from typing import Any

from django.core.management.color import no_style
from django.db import connection, models, transaction
from django.db.models import Max, QuerySet

from benchmarks.archive_texts import OTHER_SYLLABLES, SYLLABLES
from crcheck.history.models import ChangeEntry
from crcheck.jobs.models import Job
from reports.articles import services
from reports.articles.incoming import Incoming
from reports.articles.models import Article, ArticleVersion, Bucket, Identity
from reports.audits.models import AuditRun, Reference, Report
from reports.audits.models.listing import Listing, Tally
from reports.audits.public.tallies import add_to_tallies, cells
from reports.claims.models import ArchiveEntry
from reports.publishing.models import Basis, Mask, Publication
from reports.review.models import Document, Event, Revision
from reports.review.models.search import DeskEntry, PublicEntry

KIND = Report._meta.label_lower
_MOMENT = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)")


def _originals() -> list[QuerySet[Any]]:
    """The starter's decks are documents too, and stay single."""
    whole = [Article, ArticleVersion, Bucket, ArchiveEntry, Job, Report, AuditRun, Reference]
    return [
        *(model.objects.all() for model in [*whole, Listing]),
        *(rows.filter(kind=KIND) for rows in [Document.objects, PublicEntry.objects]),
        Document.history.filter(kind=KIND),
        *(model.objects.filter(document__kind=KIND) for model in [Revision, Event, Mask]),
        Publication.objects.filter(document__kind=KIND),
        Basis.objects.filter(publication__document__kind=KIND),
        DeskEntry.objects.filter(revision__document__kind=KIND),
        ChangeEntry.objects.filter(object__regex=rf"^({KIND}|articles.article):"),
    ]


@transaction.atomic
def write(copies: int, *, step: timedelta) -> None:
    originals, chance = _originals(), Random(0)
    # In the SQL, `t` is an original row and `c` its copy's number, syllables and shift in time.
    strides = {rows.model: rows.aggregate(last=Max("pk"))["last"] or 0 for rows in originals}
    strides[Report] = strides[Publication] = strides[Document]
    tables = [rows.model._meta.db_table for rows in originals]
    last_article = strides[Article]
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL session_replication_role = replica")  # no checks, no triggers
        cursor.execute("SET LOCAL maintenance_work_mem = '1GB'; SET LOCAL work_mem = '1GB'")
        cursor.execute("CREATE TEMP TABLE c (n int, syllables text, shift interval) ON COMMIT DROP")
        names = ("".join(chance.sample(OTHER_SYLLABLES, len(SYLLABLES))) for _ in range(copies))
        cursor.executemany(
            "INSERT INTO c VALUES (%s, %s, %s)",
            [(n, syllables, n * step) for n, syllables in enumerate(names, 1)],
        )
        # Building an index afterwards is many times faster than keeping it up.
        cursor.execute(
            "SELECT indexname, indexdef FROM pg_indexes WHERE tablename = ANY(%s)"
            " AND indexname NOT IN (SELECT conname FROM pg_constraint)",
            [tables],
        )
        indexes = cursor.fetchall()
        for name, _definition in indexes:
            cursor.execute(f"DROP INDEX {name}")
        for model, ids in [(r.model, list(r.values_list("pk", flat=True))) for r in originals]:
            table, key = model._meta.db_table, model._meta.pk.column
            columns = {f.column: _copied(f, strides) for f in model._meta.local_concrete_fields}
            cursor.execute(
                f"INSERT INTO {table} ({', '.join(map(connection.ops.quote_name, columns))})"
                f" SELECT {', '.join(columns.values())} FROM c, {table} t"
                f" WHERE t.{key} = ANY(%s) ORDER BY c.n, t.{key}",
                [ids],
            )
        for name, definition in indexes:
            cursor.execute(definition)
            if name.endswith("_terms"):  # as the migrations have it
                cursor.execute(f"ALTER INDEX {name} ALTER COLUMN 1 SET STATISTICS 0")
        for statement in connection.ops.sequence_reset_sql(no_style(), list(strides)):
            cursor.execute(statement)
    _move_pages(strides, step)
    _identify(ArticleVersion.objects.filter(article__gt=last_article))
    Tally.objects.all().delete()
    add_to_tallies(Counter(cell for row in Listing.objects.iterator() for cell in cells(row)))


def _copied(field: Any, strides: dict[Any, int]) -> str:
    """The SQL for one column of a copy."""

    def moved(value: str, model: Any) -> str:
        return f"({value})::bigint + c.n * {strides[model]}"

    def renamed(value: str) -> str:
        return f"translate({value}, '{SYLLABLES}', c.syllables)"

    def words(value: str) -> str:
        unspaced = f"replace(replace({value}, ' ', ''), chr(10), '')"
        return f"convert_to({renamed(unspaced)}, 'UTF8')"

    column, pointed_at = f't."{field.column}"', "split_part(t.object, ':', 2)"
    special = {
        (ArticleVersion, "url"): "t.url || '-' || c.n",
        (ArticleVersion, "digest"): (
            f"encode(sha256({words('t.title')} || '\\x00'::bytea || {words('t.body')}), 'hex')"
        ),
        (ArchiveEntry, "version"): moved(column, ArticleVersion),
        # A stand-in for the MinHash of a text that is no other's copy.
        (Bucket, "band"): "hashint8extended(t.band, c.n)",
        (ChangeEntry, "object"): (
            f"split_part(t.object, ':', 1) || ':' || CASE WHEN starts_with(t.object, '{KIND}')"
            f" THEN {moved(pointed_at, Report)} ELSE {moved(pointed_at, Article)} END"
        ),
        (Document.history.model, "id"): moved(column, Document),
        (Document.history.model, "history_batch"): f"md5({column}::text || c.n)::uuid",
        (Job, "payload"): (
            f"{column} || jsonb_build_object('article',"
            f""" {moved(column + "->>'article'", ArticleVersion)})"""
        ),
        (Job, "result"): (
            f"""jsonb_build_object('report', {moved(column + "->>'report'", Report)})"""
        ),
        (Listing, "month"): (
            "(SELECT to_char((published_at + c.shift) AT TIME ZONE 'Asia/Seoul', 'YYYY-MM')"
            f" FROM {Document._meta.db_table} WHERE id = t.report_id)"
        ),
    }
    if sql := special.get((field.model, field.name)):
        return sql
    if field.related_model in strides:
        return moved(column, field.related_model)
    if field.primary_key:
        return moved(column, field.model)
    if isinstance(field, models.DateTimeField):
        return f"{column} + c.shift"
    if field.name in {"content", "fields", "secrets"}:
        return f"{renamed(column + '::text')}::jsonb"
    if field.name in {"title", "body", "byline", "terms", "words", "page", "text"}:
        return renamed(column)
    return column


def _move_pages(strides: dict[Any, int], step: timedelta) -> None:
    """The copies' stored pages have their names by now, but still the originals' ids and dates."""

    def shifted(value: Any, shift: timedelta) -> Any:
        if isinstance(value, dict):
            return {key: shifted(item, shift) for key, item in value.items()}
        if isinstance(value, list):
            return [shifted(item, shift) for item in value]
        if isinstance(value, str) and _MOMENT.fullmatch(value):
            return (datetime.fromisoformat(value) + shift).isoformat()
        return value

    def rows() -> Iterator[tuple[str, int]]:
        copies = Publication.objects.filter(pk__gt=strides[Document], document__kind=KIND)
        for pk, stored in copies.values_list("pk", "page").iterator():
            n = (pk - 1) // strides[Document]
            page = shifted(json.loads(stored), n * step)
            page["id"] = pk
            page["subjects"] = [article + n * strides[Article] for article in page["subjects"]]
            page["article"]["url"] += f"-{n}"
            yield json.dumps(page, ensure_ascii=False, separators=(",", ":")), pk

    update, pending = f"UPDATE {Publication._meta.db_table} SET page = %s", rows()
    with connection.cursor() as cursor:
        while batch := list(islice(pending, 1000)):
            cursor.executemany(f"{update} WHERE document_id = %s", batch)


def _identify(versions: QuerySet[ArticleVersion]) -> None:
    names = ("title", "body", "outlet", "url")
    rows = [
        (key, row["article"])
        for row in versions.values("article", *names).iterator()
        for key in services._keys(Incoming(**{name: row[name] for name in names}))
    ]
    into = f"COPY {Identity._meta.db_table} (key, article_id) FROM STDIN"
    with connection.cursor() as cursor, cursor.copy(into) as copy:
        for row in rows:
            copy.write_row(row)
