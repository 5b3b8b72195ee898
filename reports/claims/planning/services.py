"""Opening a check, and changing its plan."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from crcheck.engines import site_engine
from crcheck.errors import BadInput
from crcheck.history.changes import System
from crcheck.jobs.services import enqueue
from reports.articles.models import ArticleVersion
from reports.claims.content import Content, Effort
from reports.claims.models import Check
from reports.claims.planning import revising
from reports.claims.planning.formats import Pack
from reports.claims.planning.packs import read_pack
from reports.claims.planning.planner import make_plan
from reports.claims.planning.questions import make_sub_questions
from reports.claims.weighing.weigh import EVENT_TYPES
from reports.review import roles, workflow

REFINE = "refine_plan"
PLANNER = System("planner")


def open_check(
    *,
    pack: Pack,
    actor: User,
    article: ArticleVersion | None = None,
    effort: Effort = "standard",
    events: Sequence[str] = (),
) -> Check:
    """A draft with its plan. `events` are the claims that only ask whether something happened."""
    roles.require(actor, roles.EDIT)
    pack = read_pack(pack.to_json())
    if effort not in get_args(Effort):
        choices = {"efforts": ", ".join(get_args(Effort))}
        raise BadInput(_("Unknown effort. Choose one of: %(efforts)s.") % choices)
    if not set(events) <= {claim.id for claim in pack.claims if claim.type in EVENT_TYPES}:
        raise BadInput(_("Only a fact or a policy in this pack can be marked as an event."))
    content = Content(
        engine=settings.CRCHECK_ENGINE,
        pack=pack,
        effort=effort,
        plan=make_plan(pack),
        events=tuple(dict.fromkeys(events)),
        sub_questions=make_sub_questions(pack),
    )
    reason = f"조사 계획 작성(요청: {actor.get_username()})"
    with transaction.atomic():
        check = Check(article=article)
        workflow.draft(check, content=content.to_json(), actor=PLANNER, reason=reason)
        _ask_for_refinement(check, actor)
    return check


def edit_plan(
    check: Check,
    *,
    actor: User,
    revision: int,
    decision_target: str | None = None,
    items: Mapping[str, Mapping[str, Any] | None] | None = None,
    new_items: Mapping[str, str] | None = None,
    stop_conditions: Sequence[str] | None = None,
    keywords: Mapping[int, Sequence[str]] | None = None,
    reason: str = "",
) -> Check:
    """Change the parts that are given. A plan that breaks the gate is saved, and blocks collection.

    `items` maps an item's id to its changed fields, or to None to remove it; `new_items` a
    requirement's id to a description; `keywords` a sub-question's position, from 0, to its words.
    """
    content = _seen(check, actor, revision)
    content = revising.with_wording(content, decision_target, stop_conditions)
    content = revising.with_items(content, items or {}, new_items or {})
    content = revising.with_keywords(content, keywords or {})
    return _save(check, content, actor, revision, reason.strip() or "조사 계획 수정")


def replan(check: Check, *, actor: User, revision: int, pack: Pack, reason: str = "") -> Check:
    """Plan for a changed pack. What was decided about a claim as it stood before is dropped."""
    before = _seen(check, actor, revision)
    content = revising.with_pack(before, read_pack(pack.to_json()))
    with transaction.atomic():
        check = _save(check, content, actor, revision, reason.strip() or "조사 계획 재작성")
        if content != before:
            _ask_for_refinement(check, actor)
    return check


def _seen(check: Check, actor: User, revision: int) -> Content:
    roles.require(actor, roles.EDIT)
    return workflow.as_seen(check, revision).content


def _save(check: Check, content: Content, actor: User, revision: int, reason: str) -> Check:
    return workflow.edit(
        check, content=content.to_json(), actor=actor, revision=revision, reason=reason
    )


def _ask_for_refinement(check: Check, actor: User) -> None:
    if site_engine().calls_claude:
        enqueue(kind=REFINE, payload={"check": check.pk}, title=check.title, actor=actor)
