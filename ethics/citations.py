"""Provisions as a report cites them: read from history rows, so that a version pins the words."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from django.apps import apps
from django.db import connection


@dataclass(frozen=True)
class ProvisionSpec:
    id: str
    version: int
    code: str  # 신문윤리실천요강
    article: str  # 제3조
    clause: str  # 4항, or empty
    heading: str
    label: str  # the four above as one line
    text: str
    verbatim: bool  # False: `text` is our gist, not the published wording


def citation_mark(label: str, text: str) -> str:
    """Names a past wording in a link. Unlike a version, only those who were shown it have it."""
    return sha256(f"{label}\n{text}".encode()).hexdigest()[:12]


def pinned_provision(version: int) -> ProvisionSpec | None:
    """A provision as it was at that version, whatever was amended or renamed since."""
    record = _versions().filter(history_id=version).exclude(history_type="-").first()
    return _spec(record) if record else None


def current_provision(key: str) -> ProvisionSpec | None:
    """None when the provision is unknown or retired."""
    record = _versions().current().filter(key=key, retired=False).first()
    return _spec(record) if record else None


def current_provisions() -> dict[int, ProvisionSpec]:
    """Every provision that may be cited, by primary key."""
    return {record.id: _spec(record) for record in _versions().current().filter(retired=False)}


def code_names() -> list[str]:
    # Plain SQL, because every checked sentence asks and the ORM takes ten times as long.
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT name FROM {apps.get_model('ethics', 'Code')._meta.db_table}")
        return [name for (name,) in cursor.fetchall()]


def _versions() -> Any:
    # Looked up late, so that pure code can import ProvisionSpec without setting Django up.
    return apps.get_model("ethics", "Provision").history


def _spec(record: Any) -> ProvisionSpec:
    return ProvisionSpec(
        id=record.key,
        version=record.history_id,
        code=record.code_name,
        article=record.article,
        clause=record.clause,
        heading=record.heading,
        label=record.instance.label,
        text=record.wording or record.gist,
        verbatim=bool(record.wording),
    )
