"""A check as short plain text, for a messenger."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from crcheck.newsroom import identity
from reports.claims.public.page import CheckPage
from reports.claims.weighing.evidence import SIDES
from reports.claims.writeup import ClaimWriteUp, Evidence
from reports.publishing.redaction import labelled
from reports.publishing.views import attachment

MESSAGE_SOURCES = 5


def download(request: HttpRequest, page: CheckPage) -> HttpResponse:
    return HttpResponse(
        as_message(page), content_type="text/plain; charset=utf-8", headers=attachment(page, "txt")
    )


def as_message(page: CheckPage) -> str:
    """The link and the correction come first, since a messenger cuts a long text short."""
    if page.approval is None:
        head = [_("[Draft, not approved] %s") % page.title]
    else:
        head = [page.title, f"{identity.current().name} {page.url}"]
        for step in page.corrections[-1:]:
            corrected = timezone.localdate(step.date).isoformat()
            head.append(_("Corrected on %(date)s") % {"date": corrected})
    if page.as_of:
        head.append(_("As of %(day)s") % {"day": page.as_of.isoformat()})
    head.append(_("Research effort: %(effort)s") % {"effort": page.effort_label})
    blocks = [head, *(list(_message(claim)) for claim in page.claims), list(page.limits)]
    return labelled("\n\n".join("\n".join(block) for block in blocks if block))


def _message(claim: ClaimWriteUp) -> Iterator[str]:
    yield f"■ {claim.text}"
    if claim.ruling:
        verdict = _("Verdict: %(verdict)s") % {"verdict": claim.verdict_label}
        yield claim.verdict_label if claim.is_lifted else verdict
        yield claim.ruling.note
    if claim.verdict:
        yield f"{claim.rated_side}: {claim.strength}"
    if claim.caveat:
        yield claim.caveat
    if weighed := list(filter(None, [claim.cross_check, claim.conclusion])):
        yield ": ".join(map(str, weighed))
    listed = _listed(claim)
    for item in listed:
        flag = item.kind_label if item.kind == "preprint" else ""
        about = [_("Tier %s") % item.tier, flag, item.publisher or item.byline, str(item.published)]
        yield f"- [{item.id}] {' · '.join(filter(None, about))} · {item.stance_label}"
        yield f"  {item.url or item.title}"
    if folded := [item for item in claim.evidence if item not in listed]:
        yield _("and %(count)d more, of which %(refuting)d refute the claim") % {
            "count": len(folded),
            "refuting": sum(item.stance == "refutes" for item in folded),
        }
    for rule in claim.unverified:
        yield f"※ {rule.text}"
    yield str(claim.counts)


def _listed(claim: ClaimWriteUp) -> list[Evidence]:
    """The best few that take a side, without reprints. A conflict shows both of its sides."""
    voices = [voice.lead for voice in claim.voices]
    items = [item for item in voices if item.stance in SIDES] or voices
    sides = SIDES if claim.outcome == "withheld" else ()
    best_of_each = [next(item for item in items if item.stance == side) for side in sides]
    chosen = list(dict.fromkeys([*best_of_each, *items]))[:MESSAGE_SOURCES]
    return [item for item in items if item in chosen]
