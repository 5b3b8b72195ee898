"""The version of what readers may see, which every process reads from the database.

A write adds a random stamp inside its own transaction, so both show at the same moment. Stamps are
added and summed rather than counted up in one row, for which writers would wait and deadlock.
"""

from collections.abc import Hashable
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from crcheck.pagecache import watched
from crcheck.pagecache.models import Stamp

MOST_STAMPS = 500


class Version(NamedTuple):
    library: Hashable
    everything: Hashable


def version() -> Version | None:
    """None while there are no stamps, as during a restore."""
    now = timezone.now()
    with connection.cursor() as cursor:
        # In SQL, since every request pays for it and the ORM would double the price.
        cursor.execute(
            "SELECT SUM(value) FILTER (WHERE in_library), SUM(value),"
            f" ({watched.NEXT_SCHEDULED}) FROM {Stamp._meta.db_table}",
            [connection.ops.adapt_datetimefield_value(now)],
        )
        library, everything, scheduled = cursor.fetchone()
    if library is None:
        return None
    today = timezone.localdate(now)  # Charts show the last twelve months.
    return Version((int(library), today), (int(everything), today, scheduled))


def stamp_write(sender: type[Model], instance: Model, **kwargs: Any) -> None:
    if not watched.is_draft(instance):
        Stamp.objects.create(in_library=sender._meta.db_table in watched.library_tables())


def stamp_migration(**kwargs: Any) -> None:
    """Migrations and restores write without signals."""
    if Stamp._meta.db_table in connection.introspection.table_names():
        Stamp.objects.create(in_library=True)


def prune() -> None:
    if Stamp.objects.count() > MOST_STAMPS:
        with transaction.atomic():
            Stamp.objects.all().delete()
            Stamp.objects.create(in_library=True)
