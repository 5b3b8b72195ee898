"""Which search comes next. Pure: the plan and the log so far decide it."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from reports.claims.content import Content, Search
from reports.claims.planning.claim_parts import read_claim
from reports.claims.planning.formats import Budget, Claim, Plan, Stage
from reports.claims.planning.titles import subject_of
from reports.claims.weighing.weigh import MINIMUMS, weigh

StageName = Literal["seed", "followup"]
Purpose = Literal["broad", "pivotal", "opposite", "latest"]

MAX_WORDS = 8
SUBJECT_WORDS = 4
STEERING_WORDS = 2
MAX_SOURCES_PER_SEARCH = 4

_ALWAYS: dict[Purpose, str] = {"opposite": "반박", "latest": "최신"}
# Words that lead to primary records, for when the plan's own queries are used up.
_ANGLES: dict[StageName, tuple[str, ...]] = {
    "seed": ("", "공식 발표", "통계", "보고서", "경위", "현황", "분석", "전문가"),
    "followup": ("보도자료", "원자료", "해명", "조사 결과", "판결", "연구", "정정", "회의록"),
}


@dataclass(frozen=True)
class Query:
    text: str
    claims: tuple[str, ...]
    purpose: Purpose
    stage: StageName = "seed"
    room: int = 0  # how many sources it may add


def next_query(content: Content, *, provider: str, failed: Sequence[Search] = ()) -> Query | None:
    """None when the research is over. `failed` holds this run's failures.

    They use up this run's budget, so that it ends. A later run gets it back.
    """
    assert content.plan is not None
    done = [search for search in content.searches if not search.error]
    left = _left(content.plan, [*done, *failed])
    asked = {
        search.query for search in [*done, *failed] if search.provider == provider and search.claims
    }

    def fresh(queries: Iterable[Query]) -> list[Query]:
        return list({query.text: query for query in queries if query.text not in asked}.values())

    # Owed until a search for that purpose covers the claim, even if its words were asked before.
    tried = {(search.purpose, search.query) for search in failed}
    due = {(query.purpose, query.text): query for query in _owed(content, done)}
    owed = [query for key, query in due.items() if key not in tried]
    # What the follow-up stage can't hold of them comes out of the first stage.
    seeds = left["seed"].queries - max(0, len(owed) - left["followup"].queries)
    broad = [] if any(s.purpose in _ALWAYS and s.claims for s in done) else fresh(_broad(content))
    if broad and seeds > 0:
        to_come = min(len(broad), seeds) - 1 + left["seed"].queries - seeds
        return _placed(broad[0], "seed", left, to_come)
    stages: tuple[StageName, ...] = ("followup", "seed")
    for stage in stages:
        if owed and left[stage].queries:
            return _placed(owed[0], stage, left, min(len(owed), left[stage].queries) - 1)

    def searches_for(claim: Claim) -> int:
        return sum(claim.id in search.claims for search in done)

    for claim in sorted(content.pack.claims, key=searches_for):
        short = searches_for(claim) < MINIMUMS[content.effort].searches
        if not (short or weigh(_at_best(content, claim), claim.id).wants_more):
            continue
        for stage in stages:
            is_open = left[stage].queries and (left[stage].sources or short)
            if is_open and (queries := fresh(_further(content, claim, stage))):
                return _placed(queries[0], stage, left, 0)
    return None


def _at_best(content: Content, claim: Claim) -> Content:
    """As if the unread excerpts all agreed with the rest.

    If even that falls short, more is needed. Otherwise the budget is kept until they are read.
    """
    reading = {"stance": weigh(content, claim.id).leading or "supports"}
    excerpts = (
        each if each.stance else each.model_copy(update=reading) for each in content.excerpts
    )
    return content.model_copy(update={"excerpts": tuple(excerpts)})


def _left(plan: Plan, searches: list[Search]) -> dict[StageName, Budget]:
    def left(name: StageName, stage: Stage) -> Budget:
        # An owed search that failed keeps one source, or its retry could open no result.
        spent = [
            1 if search.error and search.purpose in _ALWAYS else search.added
            for search in searches
            if search.stage == name
        ]
        budget = stage.budget if stage.enabled else Budget(queries=0, sources=0)
        return Budget(
            queries=max(0, budget.queries - len(spent)), sources=max(0, budget.sources - sum(spent))
        )

    policy = plan.retrieval_policy
    return {
        "seed": left("seed", policy.breadth_first_seed),
        "followup": left("followup", policy.pivotal_targeted_followup),
    }


def _placed(query: Query, stage: StageName, left: dict[StageName, Budget], to_come: int) -> Query:
    """Leaves one source for each search that is sure to follow in this stage."""
    sources = left[stage].sources
    room = min(sources, MAX_SOURCES_PER_SEARCH, max(1, sources - to_come))
    return replace(query, stage=stage, room=room)


def _broad(content: Content) -> Iterator[Query]:
    for question in content.sub_questions:
        yield Query(_text(*(question.keywords or _nouns(question.text))), question.claims, "broad")


def _owed(content: Content, done: list[Search]) -> Iterator[Query]:
    """The opposite view and the latest state: claim by claim, if half the budget covers that."""
    assert content.plan is not None
    claims = content.pack.claims
    budget = sum(stage.queries for stage in _left(content.plan, []).values())
    groups = (
        [[claim] for claim in claims] if len(_ALWAYS) * len(claims) <= budget / 2 else [[*claims]]
    )
    for purpose, word in _ALWAYS.items():
        covered = {claim for search in done if search.purpose == purpose for claim in search.claims}
        for group in groups:
            ids = tuple(claim.id for claim in group)
            title = subject_of(content.pack)
            about = _subject(content, group[0]) if len(group) == 1 else _nouns(title)
            if not covered.issuperset(ids):
                yield Query(_text(*about, word), _sharing(content, about, ids), purpose)


def _further(content: Content, claim: Claim, stage: StageName) -> Iterator[Query]:
    assert content.plan is not None
    subject = _subject(content, claim)
    ids = _sharing(content, subject, [claim.id])
    purpose: Purpose = "pivotal" if stage == "followup" else "broad"
    for requirement in sorted(content.plan.requirements, key=lambda each: each.priority):
        if stage == "followup" and claim.id in requirement.linked_claim_ids:
            for item in requirement.data_items:
                for source in item.preferred_sources[:1]:
                    record = read_claim(source.source_class).words[:2]
                    yield Query(
                        _text(*subject, *read_claim(item.target_entity).words[:2], *record),
                        ids,
                        purpose,
                    )
    for angle in _ANGLES[stage]:
        yield Query(_text(*subject, angle), ids, purpose)


def _sharing(content: Content, subject: Sequence[str], ids: Collection[str]) -> tuple[str, ...]:
    """Claims about one subject would ask the same, so one search counts for them all."""
    claims = content.pack.claims
    return tuple(c.id for c in claims if c.id in ids or _subject(content, c) == subject)


def _subject(content: Content, claim: Claim) -> Sequence[str]:
    """Its sub-questions' keywords, which an editor can change, less those that steer only one."""
    own = (question for question in content.sub_questions if question.claims == (claim.id,))
    uses = Counter(word for question in own for word in question.keywords)
    shared = [word for word, count in uses.items() if count > 1 or word in claim.text]
    # A keyword may be a phrase, and the words that steer the search must still fit after it.
    words = tuple(_text(*shared[:SUBJECT_WORDS]).split()[: MAX_WORDS - STEERING_WORDS])
    return words if len(shared) > 1 else _nouns(claim.text)


def _nouns(text: str) -> Sequence[str]:
    return (read_claim(text).words or tuple(text.split()))[:SUBJECT_WORDS]


def _text(*parts: str) -> str:
    return " ".join(list(dict.fromkeys(" ".join(parts).split()))[:MAX_WORDS])
