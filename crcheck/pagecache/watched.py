"""Which writes can change a public page. A page that reads any other table is never kept."""

from functools import cache

from django.apps import apps

Conditions = dict[str, str]  # a kind of write to the SQL that says whether this one counts


def _rows(condition: str) -> Conditions:
    old, new = condition.format(row="OLD"), condition.format(row="NEW")
    return {"INSERT": new, "UPDATE": f"{old} OR {new}", "DELETE": old}


_ALL = _rows("TRUE")

_WHOLE_APPS = {"ethics", "criteria"}
_MODELS = {
    # Drafts don't count: readers see nothing of a document that was never approved.
    "review.document": _rows("{row}.published_at IS NOT NULL"),
    "review.event": _rows(
        "EXISTS (SELECT 1 FROM review_document"
        " WHERE id = {row}.document_id AND published_at IS NOT NULL)"
    ),
    **dict.fromkeys(
        [
            *("publishing.publication", "publishing.basis", "review.publicentry"),
            *("articles.outlet", "audits.tally", "claims.domain", "stories.leaning"),
            "newsroom.newsroom",
        ],
        _ALL,
    ),
}

# When `published()` will next give more, without any write.
NEXT_SCHEDULED = (
    "SELECT MIN(published_at) FROM review_document WHERE status = 'PUBLISHED' AND published_at > %s"
)


def tables() -> dict[str, Conditions]:
    return {
        meta.db_table: conditions
        for meta in (model._meta for model in apps.get_models(include_auto_created=True))
        if (conditions := _ALL if meta.app_label in _WHOLE_APPS else _MODELS.get(meta.label_lower))
    }


@cache
def other_tables() -> set[str]:
    return {m._meta.db_table for m in apps.get_models(include_auto_created=True)} - tables().keys()
