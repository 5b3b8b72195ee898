"""A check as readers get it."""

from collections.abc import Iterator
from datetime import date, datetime
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _

from reports.claims import labels
from reports.claims.content import Content, Effort, Verdict
from reports.claims.limits import limits_of
from reports.claims.models import Check
from reports.claims.planning.formats import Claim
from reports.claims.public.speakers import speakers
from reports.claims.weighing.evidence import SIDES, TIERS, TOP_TIERS, as_of
from reports.claims.writeup import ClaimWriteUp, Evidence, Voice, write_up
from reports.publishing.building import publications
from reports.publishing.fields import Fixed, Public, Signature
from reports.publishing.markup import signed
from reports.publishing.masking import Masks
from reports.publishing.page import Credit, Page, thing
from reports.publishing.redaction import labelled
from reports.review.content import Part
from reports.review.models import Action, Event, Revision


class PastVerdict(Part):
    """A verdict, from the approval that first published it."""

    date: Public[datetime]
    verdict: Public[Verdict | None]  # None: it was lifted
    editor: Signature
    note: Public[str]  # the correction's
    grounds: Public[str]  # the editor's explanation then, unless it has been taken back
    reworded: Public[bool]  # it was about other words than today's claim

    @property
    def label(self) -> str:
        return labels.verdict_label(self.verdict)


class CheckedClaim(ClaimWriteUp):
    number: Public[int]
    speaker: Public[str]
    history: Public[tuple[PastVerdict, ...]]

    @property
    def tiers(self) -> list[tuple[str, list[Voice]]]:
        return [
            (str(labels.TIERS[tier]), voices)
            for tier in TIERS
            if (voices := [voice for voice in self.voices if voice.lead.tier == tier])
        ]

    @property
    def sides(self) -> list[list[Evidence]]:
        """Where sources disagree: each side's S and A sources, or else its weightiest."""
        sides = [[v.lead for v in self.voices if v.lead.stance == side] for side in SIDES]
        if not all(sides):
            return []
        return [[item for item in side if item.tier in TOP_TIERS] or side[:1] for side in sides]


class CheckPage(Page):
    engine: Fixed[str]
    effort: Public[Effort]
    as_of: Public[date | None]
    article: Public[Credit | None]  # in which the claims were made
    claims: Public[tuple[CheckedClaim, ...]]
    limits: Public[tuple[str, ...]]

    @property
    def summary(self) -> list[str]:
        """The verdict comes first, so that a cut never leaves a false claim standing alone."""
        return [f"[{claim.verdict_label}] {claim.text}" for claim in self.claims]

    @property
    def feed_title(self) -> str:
        """Marked as a check, or a feed reader would pass the claim off as ours."""
        return f"{_('Fact check')}: {self.headline}"

    @property
    def categories(self) -> list[str]:
        return [claim.verdict_label for claim in self.claims]

    @property
    def effort_label(self) -> str:
        return str(labels.EFFORTS[self.effort])

    @property
    def structured_data(self) -> dict[str, Any]:
        """One ClaimReview, as search engines ask, of the first claim that has a verdict.

        No editor gave a verdict on several claims together, so none is made up for them.
        """
        claim = next((claim for claim in self.claims if claim.verdict), None)
        if claim is None:
            return super().structured_data
        with translation.override("ko"):  # a crawler's language isn't the page's
            return {"@context": "https://schema.org"} | self._review(claim)

    def searchable(self) -> Iterator[str]:
        yield self.title
        if self.article:
            yield from (self.article.outlet, self.article.outlet_name)
        for claim in self.claims:
            yield from (claim.text, claim.ruling.note if claim.ruling else "")

    def tags(self) -> Iterator[tuple[str, object]]:
        return (("verdict", claim.verdict) for claim in self.claims if claim.verdict)

    def _review(self, claim: CheckedClaim) -> dict[str, Any]:
        assert self.approval is not None
        assert claim.ruling is not None
        # The outlet isn't the claim's author, as it may only have quoted somebody.
        appearance = (article := self.article) and thing(
            "NewsArticle",
            headline=labelled(article.title),
            url=article.url,
            datePublished=article.published,
            publisher=article.outlet_name
            and thing("Organization", name=labelled(article.outlet_name)),
        )
        return thing(
            "ClaimReview",
            url=self.url if len(self.claims) == 1 else f"{self.url}#claim-{claim.number}",
            inLanguage="ko",
            claimReviewed=labelled(claim.text),
            reviewRating=thing("Rating", alternateName=claim.verdict_label),  # never a number
            reviewBody=labelled(claim.ruling.note),
            datePublished=self.history[0].date,
            dateModified=self.approval.date,
            **signed(),
            editor=thing("Person", name=self.approval.editor),
            correction=self.correction_markup,
            itemReviewed=thing("Claim", text=labelled(claim.text), appearance=appearance),
        )


def present(check: Check, revision: Revision, content: Content, masks: Masks | None) -> CheckPage:
    said_by = speakers(check.article, revision) if check.article else {}
    return CheckPage(
        title=content.pack.topic.title,
        engine=content.engine,
        effort=content.effort,
        as_of=as_of(content),
        article=check.article and Credit.of(check.article, masks),
        claims=tuple(
            CheckedClaim(
                **dict(write_up(content, claim, desk=masks is None)),
                number=number,
                speaker=said_by.get(claim.text, ""),
                history=tuple(_past_verdicts(claim, content, publications(check))),
            )
            for number, claim in enumerate(content.pack.claims, 1)
        ),
        limits=limits_of(content),
    )


def _past_verdicts(
    claim: Claim, today: Content, publications: list[tuple[Event, Content]]
) -> Iterator[PastVerdict]:
    """Earlier wordings and notes stay out: a correction may have removed them for a reason."""
    last, standing = None, {ruling.note for ruling in today.rulings}
    for event, content in publications:
        if (earlier := _as_it_stood(claim, today, content)) is None:
            continue
        ruling = next((r for r in content.rulings if r.claim == earlier.id), None)
        reworded = earlier.text != claim.text
        if ruling and (ruling.verdict, reworded) != last:
            last = ruling.verdict, reworded
            note = event.reason if event.action == Action.CORRECT else ""
            yield PastVerdict(
                date=event.created_at,
                verdict=ruling.verdict,
                editor=event.actor_name,
                note=note,
                grounds=ruling.note if ruling.note in standing else "",
                reworded=reworded,
            )


def _as_it_stood(claim: Claim, today: Content, then: Content) -> Claim | None:
    """By its words first, since a new pack may give one claim's id to another."""
    texts = {other.text for other in today.pack.claims}
    same = [old for old in then.pack.claims if old.text == claim.text]
    reworded = [old for old in then.pack.claims if old.id == claim.id and old.text not in texts]
    return min(same or reworded, key=lambda old: old.id != claim.id, default=None)
