"""The job that reads a batch. Every attempt goes on after the last row that was saved."""

import time
from itertools import islice

from django.db import transaction
from django.utils import timezone

from crcheck.errors import BadInput
from crcheck.jobs.models import Priority, storable
from crcheck.jobs.registry import Postponed, Run, handler
from reports.articles.batches.chunks import file_of
from reports.articles.batches.fetching import fetch_excerpts
from reports.articles.batches.services import BATCH
from reports.articles.details import disagreement
from reports.articles.excerpts import is_marked_excerpt
from reports.articles.incoming import Incoming
from reports.articles.models import Batch, BatchRow, Outcome
from reports.articles.services import hold_article, receive_article, receive_link
from reports.articles.sources import Link, Row, read_file

# Then the worker is handed back, so that a long file delays no urgent job and meets no time limit.
TURN_SECONDS = 30


@handler(BATCH)
def read_batch(run: Run) -> None:
    batch = Batch.objects.select_related("created_by").get(pk=run.job.payload["batch"])
    with file_of(batch) as file:
        if batch.total is None:
            batch.total = sum(1 for _row in read_file(batch.name, file, batch.columns))
            batch.save(update_fields=["total"])
            file.seek(0)
        rows = islice(
            enumerate(read_file(batch.name, file, batch.columns), 1), batch.rows.count(), None
        )
        turn_ends = None
        for ordinal, row in rows:
            # Timed from here, as skipping to this row may itself have taken a while.
            turn_ends = turn_ends or time.monotonic() + TURN_SECONDS
            with transaction.atomic():
                run.set_stage("read")  # Raises if the job has passed to another worker.
                _take(batch, ordinal, row)
            if time.monotonic() > turn_ends and ordinal < batch.total:
                raise Postponed(timezone.now())
    with run.finish() as result:
        batch.chunks.all().delete()
        if batch.fetches_excerpts:
            fetch_excerpts(batch=batch, actor=batch.created_by)
        result["batch"] = batch.pk


def _take(batch: Batch, ordinal: int, row: Row) -> None:
    saved = BatchRow(
        batch=batch,
        ordinal=ordinal,
        position=row.position[-100:],
        external_id=row.external_id,
        message=row.note,
    )
    actor, priority = batch.created_by, Priority.NORMAL
    try:
        match row.outcome:
            case Incoming() as incoming:
                if batch.fetches_excerpts and is_marked_excerpt(incoming):
                    stored = hold_article(incoming=incoming, actor=actor)
                    saved.awaits_fetch = True
                else:
                    stored = receive_article(incoming=incoming, actor=actor, priority=priority)
                notes = [row.note, row.doubt, disagreement(stored.version, incoming)]
                saved.message = "\n".join(filter(None, notes))
                saved.outcome = Outcome.NEW if stored.is_new else Outcome.KNOWN
                saved.version = stored.version
            case Link(url):
                receive_link(url=url, actor=actor, priority=priority)
                saved.outcome, saved.url = Outcome.LINK, url
            case refusal:
                raise refusal
    except BadInput as error:
        saved.outcome, saved.message = Outcome.FAILED, storable(str(error))
    saved.save()
