"""How well a plan fits its claims, and how the collection followed it. For the desk only."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import get_args

from django.utils.translation import gettext as _

from reports.claims.content import Content
from reports.claims.labels import RANKS
from reports.claims.planning.claim_parts import read_claim
from reports.claims.planning.formats import EVIDENCE, Claim, EvidenceType, Pack, Plan, Rank
from reports.claims.planning.gate import BrokenRule, broken_rules
from reports.claims.planning.items import sources_needed
from reports.claims.weighing.evidence import groups_of, pieces_of

MAX_ITEMS = 4  # of one requirement; the rules never write more


@dataclass(frozen=True)
class Coverage:
    """One claim: what the plan asks for, and the independent sources that take a side so far."""

    claim: Claim
    requirements: tuple[str, ...]
    items: int
    missing: tuple[EvidenceType, ...]  # its type calls for these, and no item asks for them
    sources: dict[Rank, int]
    needed: int

    @property
    def covered(self) -> bool:
        return not self.missing

    @property
    def independent(self) -> int:
        return sum(self.sources.values())


@dataclass(frozen=True)
class BudgetUse:
    stage: str  # as in `Search.stage`
    label: str
    queries: int
    query_budget: int
    sources: int
    source_budget: int
    failed: int  # searches that failed use no budget


@dataclass(frozen=True)
class PlanReview:
    broken: tuple[BrokenRule, ...]
    coverage: tuple[Coverage, ...] = ()
    over_specified: tuple[str, ...] = ()
    under_specified: tuple[str, ...] = ()
    tier_problems: tuple[str, ...] = ()
    budgets: tuple[BudgetUse, ...] = ()

    @property
    def refuses_constraint(self) -> bool:
        return any(broken.rule == "constraint" for broken in self.broken)

    @property
    def covered(self) -> int:
        return sum(row.covered for row in self.coverage)


def review_plan(content: Content) -> PlanReview:
    pack, plan = content.pack, content.plan
    broken = tuple(broken_rules(pack, plan))
    if plan is None:
        return PlanReview(broken)
    coverage = tuple(_coverage(content, plan, claim) for claim in pack.claims)
    budgets = tuple(_budgets(content, plan))
    collected = coverage if content.searches or content.sources else ()
    return PlanReview(
        broken=broken,
        coverage=coverage,
        over_specified=tuple(_too_much(plan, sum(use.query_budget for use in budgets))),
        under_specified=tuple(_too_little(pack, plan, coverage)),
        tier_problems=tuple(_tier_problems(plan, collected)),
        budgets=budgets,
    )


def _coverage(content: Content, plan: Plan, claim: Claim) -> Coverage:
    linked = [r for r in plan.requirements if claim.id in r.linked_claim_ids]
    asked = {requirement.evidence_type for requirement in linked if requirement.data_items}
    ranks = [
        RANKS[group.tier] for group in groups_of(pieces_of(content, claim.id), content.sources)
    ]
    return Coverage(
        claim=claim,
        requirements=tuple(requirement.req_id for requirement in linked),
        items=sum(len(requirement.data_items) for requirement in linked),
        missing=tuple(evidence for evidence in EVIDENCE[claim.type] if evidence not in asked),
        sources={rank: ranks.count(rank) for rank in get_args(Rank)},
        needed=sources_needed(content.pack),
    )


def _budgets(content: Content, plan: Plan) -> Iterator[BudgetUse]:
    policy = plan.retrieval_policy
    for name, label, stage in (
        ("seed", _("Broad search"), policy.breadth_first_seed),
        ("followup", _("Follow-up on the pivotal points"), policy.pivotal_targeted_followup),
    ):
        searches = [search for search in content.searches if search.stage == name]
        failed = sum(bool(search.error) for search in searches)
        yield BudgetUse(
            stage=name,
            label=label,
            queries=len(searches) - failed,
            query_budget=stage.budget.queries,
            sources=sum(search.added for search in searches),
            source_budget=stage.budget.sources,
            failed=failed,
        )


def _too_much(plan: Plan, searches: int) -> Iterator[str]:
    if len(plan.requirements) > searches:
        yield _(
            "The plan has %(count)d requirements and only %(searches)d searches. "
            "Split the claims into separate checks."
        ) % {"count": len(plan.requirements), "searches": searches}
    seen: dict[tuple[str, str], str] = {}
    for requirement in plan.requirements:
        if len(requirement.data_items) > MAX_ITEMS:
            yield _("Requirement %(id)s has more than %(limit)d items.") % {
                "id": requirement.req_id,
                "limit": MAX_ITEMS,
            }
        for item in requirement.data_items:
            first = seen.setdefault((item.description, item.time_range), item.item_id)
            if first != item.item_id:
                yield _("Item %(id)s repeats item %(first)s.") % {
                    "id": item.item_id,
                    "first": first,
                }


def _too_little(pack: Pack, plan: Plan, coverage: tuple[Coverage, ...]) -> Iterator[str]:
    for row in coverage:
        named = {"id": row.claim.id}
        if row.missing:
            yield _("Claim %(id)s lacks a kind of evidence that its type calls for.") % named
        items = [i for r in plan.requirements if r.req_id in row.requirements for i in r.data_items]
        wording = " ".join(item.description for item in items)
        reading = read_claim(row.claim.text)
        if figures := [figure for figure in reading.figures if figure not in wording]:
            yield _("No item of claim %(id)s asks about %(figures)s.") % {
                **named,
                "figures": ", ".join(figures),
            }
        if not (reading.dates or pack.topic.period):
            yield _("Claim %(id)s has no date, and the pack has no time window.") % named
        for item in items:
            if not (item.target_entity and item.time_range):
                yield _("Item %(id)s names no subject or no period.") % {"id": item.item_id}


def _tier_problems(plan: Plan, collected: tuple[Coverage, ...]) -> Iterator[str]:
    for item in (item for requirement in plan.requirements for item in requirement.data_items):
        if all(source.tier != "T1" for source in item.preferred_sources):
            yield _("Item %(id)s doesn't ask for a T1 source.") % {"id": item.item_id}
    for row in collected:
        named = {"id": row.claim.id, "count": row.independent, "needed": row.needed}
        if row.independent and row.independent == row.sources["T3"]:
            yield _("Claim %(id)s rests on T3 sources alone.") % named
        elif not row.sources["T1"]:
            yield _("Claim %(id)s has no T1 source yet.") % named
        if row.independent < row.needed:
            yield _("Claim %(id)s has %(count)d of %(needed)d independent sources.") % named
