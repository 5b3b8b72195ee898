"""A check written up. For each claim: conclusion, evidence by tier, what is open, counts.

It is built from the content alone, with the cross-check as it was saved. A conclusion says what the
sources come to; only `ruling`, an editor's, says what holds.
"""

from dataclasses import dataclass
from datetime import date

from django.utils import timezone
from django.utils.translation import gettext as _

from reports.claims import conclusions, labels
from reports.claims.content import (
    Content,
    OpenPoint,
    Outcome,
    Ruling,
    Side,
    SourceKind,
    Stance,
    Standing,
    Tier,
    Verdict,
)
from reports.claims.planning.formats import Claim, ClaimType
from reports.claims.weighing.evidence import SIDES, TIERS, Piece, pieces_of
from reports.claims.weighing.rules import Rule
from reports.claims.weighing.tallying import tally_of
from reports.publishing.fields import Fixed, Link, Public, Quoted
from reports.review.content import Part


class Line(Part):
    """A sentence, and the ids of the sources that it rests on."""

    text: Public[str]
    sources: Fixed[tuple[str, ...]]

    def __str__(self) -> str:
        return f"{self.text} [{', '.join(self.sources)}]"


class Evidence(Part):
    """One source's excerpt."""

    id: Fixed[str]  # the source's
    title: Public[str]
    publisher: Public[str]
    byline: Public[str]
    url: Link
    published: Public[date | None]
    retrieved: Public[date]
    tier: Public[Tier]
    kind: Public[SourceKind]
    text: Quoted
    stance: Public[Stance | None]
    standing: Public[Standing]

    @property
    def stance_label(self) -> str:
        return str(labels.STANCES.get(self.stance or "", labels.UNREAD))

    @property
    def kind_label(self) -> str:
        return str(labels.KINDS[self.kind])

    @property
    def notes(self) -> list[str]:
        standing, other = self.standing, {"id": self.standing.counted_with}
        is_neutral = self.stance == "neutral"
        notes = [
            (self.kind == "preprint", self.kind_label),
            (standing.contradicted, _("Contradicted by another S or A source")),
            (other["id"] and is_neutral, _("Same owner or origin as %(id)s") % other),
            (
                other["id"] and not is_neutral,
                _("Counted once with %(id)s: same owner or origin") % other,
            ),
            (standing.outweighed_by == "ruling", _("Noted, but a court ruling outweighs it")),
            (standing.outweighed_by == "S", _("Noted, but a tier S source outweighs it")),
        ]
        return [note for applies, note in notes if applies]


class Counts(Part):
    searches: Public[int]
    sources: Public[int]
    independent: Public[int]  # those that take a side, each owner or origin once
    top_tier: Public[int]  # of the independent ones

    def __str__(self) -> str:
        return _(
            "Searches %(searches)d · sources %(sources)d · independent %(independent)d"
            " · S or A %(top_tier)d"
        ) % dict(self)


class ClaimWriteUp(Part):
    id: Public[str]
    text: Quoted
    type: Public[ClaimType]
    ruling: Public[Ruling | None]
    outcome: Public[Outcome]
    sentences: Public[tuple[Line, ...]]
    evidence: Public[tuple[Evidence, ...]]  # by tier, and in each the weightiest first
    broken: Public[tuple[OpenPoint, ...]]
    counts: Public[Counts]
    leading: Public[Side | None]
    leaders: Fixed[tuple[str, ...]]
    rating: Fixed[str]  # of the leading side, as a key of `labels.STRENGTHS`

    @property
    def verdict(self) -> Verdict | None:
        return self.ruling.verdict if self.ruling else None

    @property
    def is_lifted(self) -> bool:
        return self.ruling is not None and self.ruling.verdict is None

    @property
    def conclusion(self) -> Line | None:
        """None when a gate fails; `unverified` then says which."""
        text = conclusions.conclusion(self.verdict, self.outcome, self.leading)
        return Line(text=text, sources=self.leaders) if text else None

    @property
    def caveat(self) -> str:
        if self.is_lifted:
            return _("No verdict stands. The cross-check only counts the sources.")
        if self.verdict is None:
            return ""
        divided = {item.stance for item in self.evidence} >= set(SIDES)
        return conclusions.caveat(self.verdict, self.outcome, self.leading, divided=divided)

    @property
    def cross_check(self) -> str:
        """The outcome's name, unless there is a verdict: readers would take it for a second."""
        return "" if self.verdict else self.outcome_label

    @property
    def unverified(self) -> list[Rule]:
        return [Rule(point.code, point.have, point.need) for point in self.broken]

    @property
    def strength(self) -> str:
        if self.rating == "none" and self.verdict in conclusions.ASSERTING:
            return str(labels.VERY_WEAK)
        return str(labels.STRENGTHS[self.rating])

    @property
    def outcome_label(self) -> str:
        return str(labels.OUTCOMES[self.outcome])

    @property
    def verdict_label(self) -> str:
        return labels.verdict_label(self.verdict) if self.ruling else ""

    @property
    def rated_side(self) -> str:
        return str(labels.RATED_SIDES.get(self.leading or "", labels.NO_RATED_SIDE))

    @property
    def voices(self) -> list["Voice"]:
        """Without reprints. One that contradicts its own group is no reprint."""
        stances = {item.id: item.stance for item in self.evidence}
        lead_of = {
            item.id: lead
            for item in self.evidence
            if (lead := item.standing.counted_with) and item.stance == stances[lead]
        }
        return [
            Voice(item, [copy for copy in self.evidence if lead_of.get(copy.id) == item.id])
            for item in self.evidence
            if item.id not in lead_of
        ]


@dataclass(frozen=True)
class Voice:
    """A source, with those that say the same and share its owner or origin."""

    lead: Evidence
    copies: list[Evidence]


def write_up(content: Content, claim: Claim, *, desk: bool = False) -> ClaimWriteUp:
    """Only the desk's has the excerpts that nobody has read."""
    tally = tally_of(content, claim.id)
    pieces = {piece.source.id: piece for piece in pieces_of(content, claim.id)}
    items = [
        _evidence(pieces[standing.source], standing)
        for standing in tally.standings
        if desk or pieces[standing.source].excerpt.stance
    ]
    return ClaimWriteUp(
        id=claim.id,
        text=claim.text,
        type=claim.type,
        ruling=next((ruling for ruling in content.rulings if ruling.claim == claim.id), None),
        outcome=tally.outcome,
        sentences=tuple(
            Line(text=sentence.text, sources=sentence.sources)
            for sentence in content.sentences
            # A sentence falls with any source that it rests on.
            if sentence.claim == claim.id and {item.id for item in items} >= set(sentence.sources)
        ),
        evidence=tuple(sorted(items, key=lambda item: TIERS.index(item.tier))),
        broken=tally.broken,
        counts=Counts(
            searches=tally.searches,
            sources=len(items),
            independent=tally.independent,
            top_tier=tally.top_tier,
        ),
        leading=tally.leading,
        leaders=tally.leaders,
        rating=tally.strength,
    )


def _evidence(piece: Piece, standing: Standing) -> Evidence:
    own = {
        "retrieved": timezone.localdate(piece.source.retrieved),
        "text": piece.excerpt.text,
        "stance": piece.excerpt.stance,
        "standing": standing,
    }
    return Evidence.model_validate(dict(piece.source) | own)
