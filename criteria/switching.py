"""A curator's decision on several questions or red flags at once."""

from typing import Any

from django.db.models import QuerySet

from crcheck.history.changes import Actor, change


def switch(*, rows: QuerySet[Any], on: bool, actor: Actor, reason: str) -> None:
    """Either way the rows no longer await review."""
    with change(actor=actor, reason=reason):
        for row in rows:
            row.active, row.unreviewed = on, False
            row.save(update_fields=["active", "unreviewed"])
