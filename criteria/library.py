"""Reading the library for an audit.

Everything comes from history rows, not from the live tables. A spec and its version are then one
and the same row, whoever saves meanwhile.
"""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict
from types import MappingProxyType
from typing import Any

from django.db import connection

from criteria import advice
from criteria.models import Category, Criterion, ProvisionLink, Question, RedFlag, WordList
from criteria.specs import CriterionSpec, FlagSpec, Library, LinkSpec, ProvisionSpec, QuestionSpec
from ethics.citations import current_provisions
from ethics.models import Provision

_SOURCES = (Category, Criterion, Question, RedFlag, WordList, ProvisionLink, Provision)
_Stamp = frozenset[tuple[Any, ...]]
_cached: tuple[_Stamp, Library] | None = None


def load_library() -> Library:
    """The library as it is now. One query, unless it changed since this process last read it."""
    global _cached
    stamp, cached = library_stamp(), _cached
    if cached and cached[0] == stamp:
        return cached[1]
    while True:
        provisions = current_provisions()
        records = {m: list(m.history.current()) for m in _SOURCES if m is not Provision}
        before, stamp = stamp, library_stamp()
        if stamp == before:  # or else an edit landed between two tables, and we have half of it
            break
    library = _assemble(records, provisions)
    _cached = (stamp, library)
    return library


def library_stamp() -> _Stamp:
    """Differs after any change, because history only grows.

    The highest id wouldn't do: PostgreSQL may commit a lower id later, which the count notices,
    and SQLite reuses the ids of a rolled-back transaction, which the time notices.
    """
    # Plain SQL, because every audit runs it and the ORM takes longer to build it than that.
    tables = (model.history.model._meta.db_table for model in _SOURCES)
    counts = (
        f"SELECT '{t}', (SELECT COUNT(*) FROM {t}), (SELECT MAX(history_date) FROM {t})"
        for t in tables
    )
    with connection.cursor() as cursor:
        cursor.execute(" UNION ALL ".join(counts))
        return frozenset(cursor.fetchall())


def _assemble(records: dict[Any, list[Any]], provisions: dict[int, ProvisionSpec]) -> Library:
    categories = {record.id: record for record in records[Category]}
    criteria = {record.id: record for record in records[Criterion]}

    links = defaultdict(list)
    citable = (link for link in records[ProvisionLink] if link.provision_id in provisions)
    for link in sorted(citable, key=lambda link: (link.rank, provisions[link.provision_id].id)):
        spec = LinkSpec(provisions[link.provision_id], bool(link.question_id), link.genre or None)
        links[link.criterion_id, link.question_id].append(spec)

    lists = {record.key: record.words for record in records[WordList]}
    flags_of = defaultdict(list)
    for flag in sorted(records[RedFlag], key=lambda flag: flag.key):
        if flag.active:
            flags_of[flag.question_id].append(flag.instance)

    def position(question: Any) -> list[Any]:
        criterion = criteria[question.criterion_id]
        path = (categories[criterion.category_id], criterion, question)
        return [natural_order(record.key) for record in path]

    questions: dict[str, QuestionSpec] = {}
    flags: list[FlagSpec] = []
    for record in sorted((q for q in records[Question] if q.active), key=position):
        own, shared = links[record.criterion_id, record.id], links[record.criterion_id, None]
        named = {link.provision.id for link in own}
        merged = (*own, *(link for link in shared if link.provision.id not in named))
        questions[record.key] = _question(record, criteria[record.criterion_id], links=merged)
        flags += (flag.to_spec(question=record.key, lists=lists) for flag in flags_of[record.id])

    digest = _digest([*questions.values(), *flags])
    return Library(digest=digest, questions=MappingProxyType(questions), flags=tuple(flags))


def _question(question: Any, criterion: Any, *, links: tuple[LinkSpec, ...]) -> QuestionSpec:
    return QuestionSpec(
        id=question.key,
        version=question.history_id,
        criterion=CriterionSpec(
            id=criterion.key,
            version=criterion.history_id,
            name=criterion.name,
            definition=criterion.definition,
            severity=criterion.severity,
        ),
        label=question.label,
        text=question.text,
        exclusions=question.exclusions,
        weight=question.weight,
        needs=question.needs,
        reads=question.reads,
        advice={name: getattr(question, name) for name in advice.FIELDS},
        links=links,
    )


def natural_order(key: str) -> list[str | int]:
    """Sorts 1-1-2 before 1-1-10."""
    return [int(part) if part.isdigit() else part for part in re.split(r"(\d+)", key)]


def _digest(specs: Iterable[QuestionSpec | FlagSpec]) -> str:
    """Of the content alone: two installations with the same library agree."""
    content = [
        asdict(spec, dict_factory=lambda pairs: {k: v for k, v in pairs if k != "version"})
        for spec in specs
    ]
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
