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
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from django.db import connection

from crcheck.history.changes import STARTER
from criteria import advice
from criteria.learning.model import Model, shipped_model
from criteria.models import (
    Category,
    Criterion,
    Fitting,
    ModelChoice,
    ProvisionLink,
    Question,
    RedFlag,
    WordList,
)
from criteria.specs import (
    CriterionSpec,
    FlagSpec,
    Library,
    LinkSpec,
    ProvisionSpec,
    QuestionSpec,
    RankedLink,
    rank_links,
)
from criteria.wordlists import lines
from ethics.citations import current_provisions
from ethics.models import Provision

_SOURCES = (Category, Criterion, Question, RedFlag, WordList, ProvisionLink, ModelChoice, Provision)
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
        shipped = _shipped_ranks()
        before, stamp = stamp, library_stamp()
        if stamp == before:  # or else an edit landed between two tables, and we have half of it
            break
    library = _assemble(records, provisions, shipped)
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


def _shipped_ranks() -> dict[int, int]:
    """The rank that the starter library gave each of its links, whatever staff made of it since."""
    # An amended code moves a link by deleting it and adding another, which is nobody's ranking.
    imports = set(Provision.history.order_by().values_list("history_batch", flat=True).distinct())
    shipped: dict[int, int] = {}
    latest: dict[int, int] = {}
    moving: dict[tuple[Any, ...], int] = {}
    for record in ProvisionLink.history.order_by("history_id").values_list(named=True):
        link, rank = record.id, record.rank
        seat = (record.criterion_id, record.question_id, rank)
        if record.history_user_id is None and record.history_actor == STARTER.name:
            if latest.get(link) != rank:
                shipped[link] = rank
        elif record.history_type == "-" and record.history_batch in imports and link in shipped:
            moving[seat] = shipped[link]
        elif record.history_type == "+" and record.history_batch in imports and seat in moving:
            shipped[link] = moving.pop(seat)
        latest[link] = rank
    return shipped


def _assemble(
    records: dict[Any, list[Any]], provisions: dict[int, ProvisionSpec], shipped: dict[int, int]
) -> Library:
    categories = {record.id: record for record in records[Category]}
    criteria = {record.id: record for record in records[Criterion]}

    links = defaultdict(list)
    for link in records[ProvisionLink]:
        if provision := provisions.get(link.provision_id):
            curated = link.rank != shipped.get(link.id)
            ranked = RankedLink(provision, link.genre or None, link.rank, curated)
            links[link.criterion_id, link.question_id].append(ranked)

    lists = {record.key: record.words for record in records[WordList]}
    flags_of = defaultdict(list)
    for flag in sorted(records[RedFlag], key=lambda flag: flag.key):
        if flag.active and not flag.instance.is_retired:
            flags_of[flag.question_id].append(flag.instance)

    def position(question: Any) -> list[Any]:
        criterion = criteria[question.criterion_id]
        path = (categories[criterion.category_id], criterion, question)
        return [natural_order(record.key) for record in path]

    questions: dict[str, QuestionSpec] = {}
    flags: list[FlagSpec] = []
    for record in sorted((q for q in records[Question] if q.active), key=position):
        merged = rank_links(links[record.criterion_id, record.id], links[record.criterion_id, None])
        questions[record.key] = _question(record, criteria[record.criterion_id], links=merged)
        flags += (flag.to_spec(question=record.key, lists=lists) for flag in flags_of[record.id])

    word_lists = {key: lines(words) for key, words in lists.items()}
    model = next((load_model(choice.version) for choice in records[ModelChoice]), Model())
    digest = _digest([*questions.values(), *flags], word_lists, model.version)
    return Library(digest, MappingProxyType(questions), tuple(flags), word_lists, model)


@lru_cache(maxsize=2)  # a version is a digest, so what it names never changes
def load_model(version: str) -> Model:
    if version == shipped_model().version:
        return shipped_model()
    return Model.model_validate_json(Fitting.objects.get(version=version).weights)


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


def _digest(specs: Iterable[QuestionSpec | FlagSpec], *rest: object) -> str:
    """Of the content alone: two installations with the same library agree."""
    content = [
        asdict(spec, dict_factory=lambda pairs: {k: v for k, v in pairs if k != "version"})
        for spec in specs
    ]
    return hashlib.sha256(json.dumps([content, rest], sort_keys=True).encode()).hexdigest()
