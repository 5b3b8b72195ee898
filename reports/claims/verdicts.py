"""An editor's verdicts. A ruling stands only as long as the evidence that the editor saw."""

from typing import TYPE_CHECKING, cast

from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.translation import gettext as _

from crcheck.errors import BadInput, NotAllowed
from crcheck.history.changes import Actor, System, actor_name
from crcheck.korean.text import normalise
from reports.claims.content import Content, Ruling, Verdict
from reports.claims.planning.formats import POLARIZED
from reports.claims.weighing.evidence import claim_of, pieces_of
from reports.claims.weighing.weigh import weigh
from reports.review import roles, workflow

if TYPE_CHECKING:
    from reports.claims.models import Check


def set_verdict(
    check: "Check", *, actor: User, revision: int, claim: str, verdict: str, note: str
) -> "Check":
    """Rule on one claim. The note is public, and ruling confirms the stances as they stand."""
    roles.require(actor, roles.DECIDE)
    content = workflow.as_seen(check, revision).content
    if why_not := weigh(content, claim).why_not(verdict):
        raise BadInput(why_not)
    return _rule(check, content, actor, revision, claim, cast(Verdict, verdict), note)


def lift_verdict(check: "Check", *, actor: User, revision: int, claim: str, note: str) -> "Check":
    """Take back a published verdict and give no other. Readers get the note and the cross-check."""
    roles.require(actor, roles.DECIDE)
    current = workflow.as_seen(check, revision)
    if not was_published(current, claim):
        raise BadInput(_("Readers have seen no verdict on this claim. Clear it instead."))
    return _rule(check, current.content, actor, revision, claim, None, note)


def was_published(check: "Check", claim_id: str) -> bool:
    """Whether the approved revision rules on this claim, in these words."""
    claim = claim_of(check.content, claim_id)
    return check.live_id is not None and any(
        old.text == claim.text for old in check.live_content.pack.claims
    )


def _rule(
    check: "Check",
    content: Content,
    actor: User,
    revision: int,
    claim: str,
    verdict: Verdict | None,
    note: str,
) -> "Check":
    ruling = Ruling(
        claim=claim,
        verdict=verdict,
        note=normalise(note),
        editor=actor_name(actor),
        at=timezone.now(),
    )
    said = (claim, ruling.verdict, ruling.note)
    ruling = next((r for r in content.rulings if (r.claim, r.verdict, r.note) == said), ruling)
    rulings = {r.claim: r for r in content.rulings} | {claim: ruling}
    excerpts = tuple(
        e.model_copy(update={"stance_by": "editor"}) if e.claim == claim and e.stance else e
        for e in content.excerpts
    )
    content = content.model_copy(update={"rulings": tuple(rulings.values()), "excerpts": excerpts})
    reason = f"{claim} 판정" if verdict else f"{claim} 판정 철회"
    return workflow.edit(
        check, content=content.to_json(), actor=actor, revision=revision, reason=reason
    )


def clear_verdict(
    check: "Check", *, actor: User, revision: int, claim: str, reason: str = ""
) -> "Check":
    """Leave the claim without a ruling. It needs another before the check can be approved."""
    roles.require(actor, roles.DECIDE)
    content = workflow.as_seen(check, revision).content
    claim_of(content, claim)
    rulings = tuple(ruling for ruling in content.rulings if ruling.claim != claim)
    return workflow.edit(
        check,
        content=content.model_copy(update={"rulings": rulings}).to_json(),
        actor=actor,
        revision=revision,
        reason=normalise(reason) or f"{claim} 판정 취소",
    )


def drop_stale_rulings(old: Content, new: Content) -> Content:
    """`new` without those of `old`'s rulings whose claim or evidence it changes.

    Every save does this; call it yourself only to know beforehand.
    """
    kept = (r for r in new.rulings if r not in old.rulings or _stands(r, old, new))
    return new.model_copy(update={"rulings": tuple(kept)})


def admit_rulings(old: Content | None, new: Content, actor: Actor) -> Content:
    """The guard on every revision: only an editor, in their own name, adds or changes a ruling."""
    before = old.rulings if old else ()
    added = [ruling for ruling in new.rulings if ruling not in before]
    lifted = old and any(r not in new.rulings and _stands(r, old, new) for r in before)
    if added or lifted:
        if isinstance(actor, System):
            raise NotAllowed(_("The machine can't set or change a verdict."))
        roles.require(actor, roles.DECIDE)
        if any(ruling.editor != actor_name(actor) for ruling in added):
            raise NotAllowed(_("An editor rules only in their own name."))
    return drop_stale_rulings(old, new) if old else new


def _stands(ruling: Ruling, old: Content, new: Content) -> bool:
    return _basis(old, ruling.claim) == _basis(new, ruling.claim) and (
        ruling.verdict is None or ruling.verdict in weigh(new, ruling.claim).allowed
    )


def _basis(content: Content, claim_id: str) -> tuple[object, ...]:
    """All that a ruling rests on. A search that found nothing new leaves it standing."""
    return (
        [claim for claim in content.pack.claims if claim.id == claim_id],
        {
            piece.source.id: (piece.source, piece.excerpt.model_dump(exclude={"stance_by"}))
            for piece in pieces_of(content, claim_id)
        },
        content.effort,
        claim_id in content.events,
        POLARIZED in content.pack.risk_flags,
    )
