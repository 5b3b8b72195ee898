"""A check's content after a change to its plan or pack. Nothing here saves."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from django.utils.translation import gettext as _
from pydantic import ValidationError

from crcheck.errors import BadInput
from reports.claims.content import Content
from reports.claims.planning.formats import (
    Budget,
    DataItem,
    Pack,
    Plan,
    PreferredSource,
    Requirement,
)
from reports.claims.planning.gate import plan_faults
from reports.claims.planning.items import numbered, own_item
from reports.claims.planning.packs import read_lines, read_text
from reports.claims.planning.planner import make_plan
from reports.claims.planning.questions import make_sub_questions
from reports.claims.planning.titles import default_title, has_default_title

T = TypeVar("T")

_TEXTS = ("description", "target_entity", "time_range", "failure_mode")
_BAR = ("must_have", "disallow")
_UNREAD = {"stance": None, "stance_by": "", "direct": False}


def with_wording(
    content: Content, decision_target: str | None, stop_conditions: Sequence[str] | None
) -> Content:
    plan = _plan(content)
    if decision_target is not None:
        question = {"decision_target": read_text(decision_target, "decision_target")}
        plan = plan.model_copy(update={"objective": plan.objective.model_copy(update=question)})
    if stop_conditions is not None:
        conditions = _lines(stop_conditions, "stop_conditions")
        plan = plan.model_copy(update={"stop_conditions": conditions})
    return content.model_copy(update={"plan": plan})


def with_items(
    content: Content, changes: Mapping[str, Mapping[str, Any] | None], added: Mapping[str, str]
) -> Content:
    plan, claims = _plan(content), {claim.id: claim for claim in content.pack.claims}
    _require_known(changes, {item.item_id for r in plan.requirements for item in r.data_items})
    _require_known(added, {requirement.req_id for requirement in plan.requirements})
    requirements = []
    for requirement in plan.requirements:
        items = [
            _changed(item, fields)
            for item in requirement.data_items
            if (fields := changes.get(item.item_id, {})) is not None
        ]
        if description := read_text(added.get(requirement.req_id), requirement.req_id):
            claim = claims[requirement.linked_claim_ids[0]]
            items.append(own_item(content.pack, claim, requirement.evidence_type, description))
        requirements.append(_holding(requirement, items))
    plan = plan.model_copy(update={"requirements": tuple(requirements)})
    return content.model_copy(update={"plan": plan})


def with_keywords(content: Content, keywords: Mapping[int, Sequence[str]]) -> Content:
    questions = list(content.sub_questions)
    _require_known(keywords, set(range(len(questions))))
    for at, given in keywords.items():
        if not (words := _lines(given, "keywords")):
            raise BadInput(_("Sub-question %(number)d needs a keyword.") % {"number": at + 1})
        questions[at] = questions[at].model_copy(update={"keywords": words})
    return content.model_copy(update={"sub_questions": tuple(questions)})


def with_pack(content: Content, pack: Pack) -> Content:
    """A stance answers a claim's words; a verdict answers its type as well."""
    # A default title follows the claims.
    if pack.topic.title == content.pack.topic.title and has_default_title(content.pack):
        topic = pack.topic.model_copy(update={"title": default_title(pack.claims)})
        pack = pack.model_copy(update={"topic": topic})
    before = {claim.id: claim for claim in content.pack.claims}
    staying = {claim.id for claim in pack.claims} & before.keys()
    same_words = {c.id for c in pack.claims if c.id in before and c.text == before[c.id].text}
    same = {claim.id for claim in pack.claims if claim == before.get(claim.id)}
    # Paired by position with what the rules wrote, since Claude may have reworded them.
    worded = dict(zip(make_sub_questions(content.pack), content.sub_questions, strict=False))
    plan = _replanned(content, pack)
    if len(same_words) < len(pack.claims):
        plan = _with_fresh_budget(plan, content)
    else:
        plan = plan.model_copy(update={"retrieval_policy": _plan(content).retrieval_policy})
    return content.model_copy(
        update={
            "pack": pack,
            "plan": plan,
            "sub_questions": tuple(worded.get(q, q) for q in make_sub_questions(pack)),
            "events": tuple(key for key in content.events if key in same),
            # A search stays in the log, but isn't effort spent on words that it never looked for.
            "searches": tuple(
                s.model_copy(update={"claims": tuple(k for k in s.claims if k in same_words)})
                for s in content.searches
            ),
            "excerpts": tuple(
                excerpt if excerpt.claim in same_words else excerpt.model_copy(update=_UNREAD)
                for excerpt in content.excerpts
                if excerpt.claim in staying
            ),
            "sentences": tuple(s for s in content.sentences if s.claim in same_words),
            "rulings": tuple(ruling for ruling in content.rulings if ruling.claim in same),
        }
    )


def _replanned(content: Content, pack: Pack) -> Plan:
    """The new pack's plan, with today's wording wherever the change made no difference."""
    old, new, current = make_plan(content.pack), make_plan(pack), _plan(content)
    written, edited = _items_by_need(old), _items_by_need(current)
    requirements = []
    for requirement, (need, items) in zip(
        new.requirements, _items_by_need(new).items(), strict=True
    ):
        kept = edited.get(need) if items == written.get(need) else None
        requirements.append(_holding(requirement, kept or items))
    merged = new.model_copy(
        update={
            "objective": _merge(old.objective, new.objective, current.objective),
            "requirements": tuple(requirements),
            "stop_conditions": _merge(
                old.stop_conditions, new.stop_conditions, current.stop_conditions
            ),
        }
    )
    # Planning again for the same pack is the way out of a plan that the gate refuses.
    return new if pack == content.pack and any(plan_faults(pack, merged)) else merged


def _with_fresh_budget(plan: Plan, content: Content) -> Plan:
    """A new plan's budgets on top of what was spent, so that new words can be searched for."""
    policy, stages = plan.retrieval_policy, {}
    for name, field in (("seed", "breadth_first_seed"), ("followup", "pivotal_targeted_followup")):
        stage = getattr(policy, field)
        spent = [s.added for s in content.searches if s.stage == name and not s.error]
        budget = Budget(
            queries=stage.budget.queries + len(spent), sources=stage.budget.sources + sum(spent)
        )
        stages[field] = stage.model_copy(update={"budget": budget})
    return plan.model_copy(update={"retrieval_policy": policy.model_copy(update=stages)})


def _merge(old: T, new: T, current: T) -> T:
    return current if old == new else new


def _items_by_need(plan: Plan) -> dict[tuple[str, ...], tuple[DataItem, ...]]:
    return {
        (*requirement.linked_claim_ids, requirement.evidence_type): numbered(
            requirement.data_items, ""
        )
        for requirement in plan.requirements
    }


def _holding(requirement: Requirement, items: Sequence[DataItem]) -> Requirement:
    return requirement.model_copy(update={"data_items": numbered(items, requirement.req_id)})


def _changed(item: DataItem, fields: Mapping[str, Any]) -> DataItem:
    _require_known(fields, {*_TEXTS, *_BAR, "acceptance_criteria", "preferred_sources"})
    update: dict[str, Any] = {}
    for name, value in fields.items():
        read = read_text if name in _TEXTS else _sources if name == "preferred_sources" else _lines
        update[name] = read(value, f"{item.item_id}.{name}")
    if update.get("description") == "":
        raise BadInput(_("Item %(id)s needs a description.") % {"id": item.item_id})
    bar = {name: update.pop(name) for name in _BAR if name in update}
    update["min_quality_bar"] = item.min_quality_bar.model_copy(update=bar)
    return item.model_copy(update=update)


def _sources(given: Any, place: str) -> tuple[PreferredSource, ...]:
    try:
        sources = [PreferredSource.model_validate(source) for source in given]
    except (TypeError, ValidationError) as error:
        problem = _("Each preferred source needs a tier (T1, T2 or T3) and a kind of source.")
        raise BadInput(f"{place}: {problem}") from error
    return tuple(
        PreferredSource(tier=source.tier, source_class=name)
        for source in sources
        if (name := read_text(source.source_class, place))
    )


def _lines(given: object, place: str) -> tuple[str, ...]:
    """A list, or a text area's lines."""
    if isinstance(given, str):
        given = given.splitlines()
    return read_lines(given if isinstance(given, list | tuple) else [given], place)


def _require_known(given: Mapping[Any, object], known: set[Any]) -> None:
    for key in given:
        if key not in known:
            raise BadInput(_("The plan has no “%(part)s” to change.") % {"part": key})


def _plan(content: Content) -> Plan:
    return content.plan or make_plan(content.pack)
