"""What a check's screen and a source's page show."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import pairwise
from typing import Any, TypeVar

from django.conf import settings
from django.contrib.auth.models import User
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from crcheck.errors import BadInput
from crcheck.jobs.models import Status
from reports.claims.content import Content, Source
from reports.claims.desk import evidence_forms as evidence
from reports.claims.desk import plan_forms as planning
from reports.claims.desk.base import StepForm
from reports.claims.limits import limits_of
from reports.claims.models import Check
from reports.claims.planning.review import review_plan
from reports.claims.public.message import as_message
from reports.claims.research.services import can_search, current_job
from reports.claims.verdicts import was_published
from reports.claims.weighing.evidence import Piece, exclusion, pieces_of
from reports.claims.weighing.ranking import tier_reason
from reports.claims.weighing.sources import snapshots_of
from reports.claims.weighing.weigh import Weighing, weigh
from reports.claims.writeup import write_up
from reports.publishing import building
from reports.review import roles

F = TypeVar("F", bound=StepForm)


class Forms:
    """Makes a page's forms. The one that was refused comes back as it was typed."""

    def __init__(self, content: Content, refused: object) -> None:
        self.content = content
        self.waiting = refused if isinstance(refused, StepForm) else None

    def __call__(self, kind: type[F], subject: str = "") -> F:
        refused = self.waiting
        if isinstance(refused, kind) and refused.subject == subject:
            form = refused.laid_over(self.content)
            if refused.changes().keys() <= form.fields.keys():
                self.waiting = None
            return form
        return kind(self.content, subject)

    def unplaced(self) -> list[str]:
        """What was typed into a form that the page no longer has."""
        changes = self.waiting.changes() if self.waiting else {}
        return [text for text in changes.values() if isinstance(text, str) and text]


@dataclass(frozen=True)
class Voice:
    """Sources that count once together, or one by itself."""

    tier: str
    rows: list[dict[str, Any]]
    outweighed: bool = False


def check_page(check: Check, user: User, refused: object) -> dict[str, Any]:
    content, job = check.content, current_job(check)
    form, review = Forms(content, refused), review_plan(content)
    can_edit = check.is_open and user.has_perm(roles.EDIT)
    can_rule = check.is_open and user.has_perm(roles.DECIDE)
    stances = form(evidence.StancesForm) if can_edit else None
    snapshots = snapshots_of(content.sources)
    reasons = {s.id: tier_reason(s, snapshots[s.snapshot]) for s in content.sources}
    claims = []
    for claim in content.pack.claims:
        weighing = weigh(content, claim.id)
        claims.append(
            {
                "written": write_up(content, claim, desk=True),
                "weighing": weighing,
                "voices": list(_voices(content, weighing, stances, reasons)),
                "score": asdict(weighing.parts).items(),
                "sentences": can_edit and form(evidence.SentencesForm, claim.id),
                "verdict": can_rule and form(evidence.VerdictForm, claim.id),
                "lift": can_rule and _lifting(check, claim.id, form),
            }
        )
    kinds = (
        *(planning.ClaimsForm, planning.EffortForm, planning.PlanForm),
        *(evidence.ResearchForm, evidence.AddSourceForm),
    )
    forms = {kind.name: form(kind) for kind in kinds if can_edit}
    running = job is not None and job.status != Status.FAILED
    searchable = not review.broken and can_search(check)
    step, advice = _next_step(check, bool(review.broken), running, searchable, can_rule)
    excerpted = {excerpt.source for excerpt in content.excerpts}
    return {
        "content": content,
        "review": review,
        "limits": limits_of(content),
        "claims": claims,
        "forms": forms,
        "stances": stances,
        "unplaced": form.unplaced(),
        "job": job,
        "running": running,
        "searchable": searchable,
        "provider": settings.CRCHECK_RESEARCH_PROVIDER,
        "spare": [source for source in content.sources if source.id not in excerpted],
        "message": as_message(building.preview(check)[0]),
        "lacks": _lacks(check),
        "steps": _steps(),
        "step": step,
        "advice": advice,
    }


def source_page(check: Check, source: Source, user: User, refused: object) -> dict[str, Any]:
    content = check.content
    snapshot = snapshots_of([source])[source.snapshot]
    form, text = Forms(content, refused), snapshot.text
    excerpts = [excerpt for excerpt in content.excerpts if excerpt.source == source.id]
    cuts = sorted({0, len(text), *(cut for e in excerpts for cut in (e.start, e.end))})
    kinds = (evidence.ExcerptForm, evidence.ClassifyForm, evidence.AsideForm)
    can_edit = check.is_open and user.has_perm(roles.EDIT)
    return {
        "source": source,
        "excluded": exclusion(source),
        "tier_reason": tier_reason(source, snapshot),
        "runs": [
            (text[start:end], any(e.start <= start < e.end for e in excerpts))
            for start, end in pairwise(cuts)
        ],
        "forms": {kind.name: form(kind, source.id) for kind in kinds if can_edit},
        "unplaced": form.unplaced(),
    }


def _lifting(check: Check, claim_id: str, form: Forms) -> StepForm | None:
    if was_published(check, claim_id):
        return form(evidence.LiftForm, claim_id)
    is_ruled = any(ruling.claim == claim_id for ruling in form.content.rulings)
    return form(evidence.ClearForm, claim_id) if is_ruled else None


def _voices(
    content: Content, weighing: Weighing, form: StepForm | None, reasons: dict[str, str]
) -> Iterator[Voice]:
    def row(piece: Piece) -> dict[str, Any]:
        key = f"{piece.excerpt.claim}-{piece.source.id}"
        return {
            "source": piece.source,
            "excerpt": piece.excerpt,
            "excluded": exclusion(piece.source),
            "tier_reason": reasons[piece.source.id],
            "conflicts": piece.source in weighing.conflict,
            "fields": form and {name: form[f"{name}-{key}"] for name in ("stance", "direct")},
        }

    groups = {piece.source.id: group for group in weighing.groups for piece in group.pieces}
    for piece in pieces_of(content, weighing.claim.id):
        group = groups.get(piece.source.id)
        if group is None:
            yield Voice(piece.source.tier, [row(piece)])
        elif piece == group.pieces[0]:
            yield Voice(group.tier, list(map(row, group.pieces)), bool(group.outweighed_by))


def _steps() -> dict[str, str]:
    return {
        "planning": pgettext("claim desk", "Claims and plan"),
        "collection": pgettext("claim desk", "Collection"),
        "sources": pgettext("claim desk", "Sources"),
        "draft": pgettext("claim desk", "Draft"),
        "verdicts": pgettext("claim desk", "Verdict"),
    }


def _next_step(
    check: Check, blocked: bool, running: bool, searchable: bool, can_rule: bool
) -> tuple[str, str]:
    """Where on the screen the work goes on, and how. Nothing, once it is decided."""
    content = check.content
    counted = {source.id for source in content.sources if not exclusion(source)}
    excerpts = [excerpt for excerpt in content.excerpts if excerpt.source in counted]
    if running:
        return "collection", _("Sources are being collected.")
    if not check.is_waiting:
        return "", ""
    if not (lacks := _lacks(check)):
        return "decision", _("Every claim is decided. After the preview, an editor approves.")
    if len(content.rulings) == len(content.pack.claims):
        return "planning" if blocked else "verdicts", lacks
    if unread := sum(excerpt.stance is None for excerpt in excerpts):
        return "sources", _("Read the excerpts and mark their stances. Unread: %d.") % unread
    if blocked:
        return "planning", _("Mend the plan. Collection can't start until then.")
    if searchable and not content.searches:
        return "collection", _("Look over the claims and the plan, then start collecting.")
    if searchable:
        return "collection", _("The sources aren't enough yet, and there is budget left.")
    if not excerpts:
        return "sources", _("Nothing usable was found. Add the sources that you know of.")
    if not content.rulings and not any(weigh(content, c.id).passed for c in content.pack.claims):
        return "draft", _("The cross-check isn't passed. Add sources, or rule within its limits.")
    if can_rule:
        return "verdicts", _("Read the draft, and rule on each claim.")
    return "draft", _("Look over the draft. An editor sets the verdict.")


def _lacks(check: Check) -> str:
    try:
        check.rules.verify_complete(check, check.content)
    except BadInput as refusal:
        return str(refusal)
    return ""
