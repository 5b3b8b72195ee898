"""What a plan needs before anything is collected."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from reports.claims.planning.constraints import how_to_mend, refusals
from reports.claims.planning.formats import DataItem, Pack, Plan

_ONE_QUESTION = re.compile(r"[^?？\n]*\w[^?？\n]*[?？]")


@dataclass(frozen=True)
class BrokenRule:
    rule: str  # a code that stays the same in every language
    message: str
    next_step: str

    def __str__(self) -> str:
        return f"{self.message} {self.next_step}"


def broken_rules(pack: Pack, plan: Plan | None) -> list[BrokenRule]:
    """Empty when collection may start."""
    if plan is None:
        return [BrokenRule("plan", _("There is no research plan."), _("Make the plan again."))]
    refused = [BrokenRule("constraint", text, how_to_mend()) for text in refusals(pack.constraints)]
    return [*refused, *plan_faults(pack, plan)]


def plan_faults(pack: Pack, plan: Plan) -> Iterator[BrokenRule]:
    if not _ONE_QUESTION.fullmatch(plan.objective.decision_target.strip()):
        yield BrokenRule(
            "decision_target",
            _("The plan doesn't have exactly one question to decide."),
            _("Write one question, ending in a question mark."),
        )
    linked = {key for requirement in plan.requirements for key in requirement.linked_claim_ids}
    for claim in pack.claims:
        if claim.id not in linked:
            yield BrokenRule(
                "claim_linked",
                _("No requirement covers claim %(id)s.") % {"id": claim.id},
                _("Make the plan again."),
            )
    for requirement in plan.requirements:
        if not requirement.data_items:
            yield BrokenRule(
                "requirement_items",
                _("Requirement %(id)s has nothing to collect.") % {"id": requirement.req_id},
                _("Add an event, a figure, a document or a remark to look for."),
            )
        for item in requirement.data_items:
            yield from _check_item(item)
    if not any(plan.stop_conditions):
        yield BrokenRule(
            "stop_conditions",
            _("The plan doesn't say when to stop."),
            _("Write at least one stop condition."),
        )


def _check_item(item: DataItem) -> Iterator[BrokenRule]:
    named = {"id": item.item_id}
    if not item.preferred_sources:
        yield BrokenRule(
            "item_sources",
            _("Item %(id)s has no preferred source.") % named,
            _("Name the kind of source to look in first."),
        )
    if not (any(item.min_quality_bar.must_have) and any(item.min_quality_bar.disallow)):
        yield BrokenRule(
            "item_bar",
            _("Item %(id)s has no complete quality bar.") % named,
            _("Write what a source must have, and what is disallowed."),
        )
    if not any(item.acceptance_criteria):
        yield BrokenRule(
            "item_criteria",
            _("Item %(id)s has no acceptance criteria.") % named,
            _("Write what would count as having found it."),
        )
