"""What one revision of a report holds. This is the stored format: add fields with defaults only.

Names and wording are copied in beside the history version that they came from, so a later edit of
the library can't change what an editor approved.
"""

from datetime import datetime
from hashlib import sha256
from typing import Literal

from django.urls import reverse

from criteria.specs import SENSITIVE_CRITERIA, Severity
from ethics.citations import citation_mark
from reports.publishing.fields import Fixed, Link, Public
from reports.review.content import Maskable, Part

SEVERITY_ORDER: tuple[Severity, ...] = ("critical", "major", "minor")
# Gore, sexual detail, bodies on show, methods to imitate and sexual taunts do harm when quoted.
GRAPHIC_QUESTIONS = ("1-7-4-a", "1-7-4-b", "1-7-4-c", "1-7-4-e", "1-7-4-f")
WITHHELD = SENSITIVE_CRITERIA + GRAPHIC_QUESTIONS  # how the ids of all these questions begin


class Evidence(Part):
    field: Public[Literal["title", "body"]]
    start: Public[int]
    end: Public[int]
    text: Public[str]


class Citation(Part):
    provision: Fixed[str]
    version: int
    label: Fixed[str]
    code: Fixed[str]
    article: Fixed[str]
    clause: Fixed[str]
    heading: Fixed[str]
    text: Fixed[str]
    verbatim: Public[bool]

    @property
    def mark(self) -> str:
        return citation_mark(self.label, self.text)

    @property
    def path(self) -> str:
        """Of the page that shows this very wording, whatever has its number by then."""
        return f"{reverse('provision', args=[self.provision])}?cited={self.mark}"


class Comparison(Part):
    """A passage of another stored text that shows the fault, such as the story that was copied."""

    version: Public[int]
    title: Public[str]
    outlet: Public[str]
    published: Public[datetime | None]
    url: Link
    text: Public[str]


class Wording(Part):
    """What is written about one fault. It lives in its finding, and so goes with it."""

    explanation: Public[str] = ""  # for citizens: what the article did, and why that misleads here
    charge: Public[str] = ""  # a clause for our headline, such as 광고를 기사처럼 실었다
    remedy: Public[str] = ""  # what should have been done in this article
    rewrite: Public[str] = ""  # a better headline, from the article's own facts
    to_journalist: Public[str] = ""  # a courteous note that its writer could act on
    lesson: Public[str] = ""  # for the classroom,
    discussion: Public[tuple[str, ...]] = ()  # with questions on this article

    @property
    def texts(self) -> list[str]:
        """All that is written."""
        notes = (self.explanation, self.charge, self.remedy, self.rewrite, self.to_journalist)
        return list(filter(None, [*notes, self.lesson, *self.discussion]))


class Finding(Wording):
    criterion: Fixed[str]
    criterion_version: int
    criterion_name: Fixed[str]
    question: Fixed[str]
    question_version: int
    label: Fixed[str]
    severity: Public[Severity]
    weight: Public[float]
    evidence: Public[tuple[Evidence, ...]]
    citations: Public[tuple[Citation, ...]]
    compared_with: Public[Comparison | None] = None
    evidence_shown: Public[bool] = False  # an editor decided that readers see sensitive evidence
    # Stored, since older findings under the same questions were approved with their evidence.
    is_graphic: Public[bool] = False

    @property
    def is_sensitive(self) -> bool:
        return self.criterion in SENSITIVE_CRITERIA or self.is_graphic

    @property
    def may_hide_evidence(self) -> bool:
        return self.is_sensitive or self.question in GRAPHIC_QUESTIONS

    @property
    def shows_sensitive_evidence(self) -> bool:
        return self.may_hide_evidence and not self.hides_evidence

    @property
    def hides_evidence(self) -> bool:
        return self.is_sensitive and not self.evidence_shown

    @property
    def rank(self) -> tuple[int, float, str]:
        """Sorts the most severe first."""
        return SEVERITY_ORDER.index(self.severity), -self.weight, self.question


class Doubt(Finding):
    """Worth an editor's look, and ready to become a finding. Never for readers."""

    objection: str = ""  # why the engine didn't uphold it

    @property
    def finding(self) -> Finding:
        return Finding.model_validate(self.model_dump())


class Hint(Part):
    """A red flag that fired in phase 0."""

    flag: str
    name: str
    question: str
    decisive: bool
    explanation: str
    evidence: tuple[Evidence, ...]


class Dropped(Part):
    """A suspicion that phase 2 set aside."""

    question: str
    label: str
    reason: str
    evidence: tuple[Evidence, ...]


class Dismissed(Part):
    """A finding that an editor took out, kept so that it can be restored. Never for readers."""

    finding: Finding
    reason: str


class Composed(Part):
    """Our headline and verdict as they followed from the findings when the revision was saved."""

    headline: str
    verdict: str


class Shelved(Part):
    """A text about the whole report that a change of findings took out. Never for readers."""

    name: str  # of its box
    text: str
    by_editor: bool
    written_for: dict[str, str]  # the findings' questions, each with a digest of its wording

    @property
    def key(self) -> str:
        return sha256(f"{self.name} {self.text}".encode()).hexdigest()[:12]


class Content(Maskable):
    engine: Fixed[str]
    model: str = ""  # the learned model's version
    chance: float = 0  # by that model, that the article has a clear fault
    findings: Public[tuple[Finding, ...]] = ()
    # These three speak of the findings as a whole, so a change of findings shelves them.
    headline: Public[str] = ""  # ours. Empty: composed from the findings, as is the verdict
    verdict: Public[str] = ""  # one sentence
    assessment: Public[str] = ""  # empty: the summary is composed from the findings
    notices: Public[tuple[str, ...]] = ()  # what limited this audit, in words for readers
    question_count: Public[int]
    unassessed: Fixed[dict[str, str]] = {}  # question id to its label
    praise: Public[str] = ""  # what the article does well
    doubts: tuple[Doubt, ...] = ()  # likeliest first
    hints: tuple[Hint, ...] = ()
    dropped: tuple[Dropped, ...] = ()
    dismissed: tuple[Dismissed, ...] = ()
    composed: Composed | None = None  # None: saved before reports had a headline of their own
    by_editor: tuple[str, ...] = ()  # the boxes of the whole report whose text is a person's
    shelved: tuple[Shelved, ...] = ()

    @property
    def cites_gists(self) -> bool:
        return any(not c.verbatim for finding in self.findings for c in finding.citations)

    @property
    def priority(self) -> float:
        """Higher: read it sooner. A doubt counts for less than the least of findings."""
        ranks = [3 - SEVERITY_ORDER.index(finding.severity) for finding in self.findings]
        doubts = sum(3 - SEVERITY_ORDER.index(doubt.severity) for doubt in self.doubts)
        raised = min(sum(ranks) / 20 + doubts / 50, 1)
        return round(max(ranks, default=0) + min(raised + (1 - raised) * self.chance, 0.99), 2)

    @property
    def assessed_count(self) -> int:
        return self.question_count - len(self.unassessed)

    @property
    def known_findings(self) -> dict[str, Finding]:
        """Standing and dismissed ones, by question."""
        return {f.question: f for f in (*self.findings, *(d.finding for d in self.dismissed))}

    @property
    def on_offer(self) -> dict[str, Finding]:
        """The known findings and the doubts: all that an edit needn't write from nothing."""
        return {doubt.question: doubt.finding for doubt in self.doubts} | self.known_findings

    @property
    def unassessed_in_order(self) -> list[tuple[str, str]]:
        # PostgreSQL doesn't keep the order of JSON keys.
        return sorted(self.unassessed.items())

    @property
    def summary(self) -> str:
        """The overall assessment, which never leaves out what wasn't looked at."""
        return " ".join(filter(None, [self.overview, self.coverage, *self.notices]))

    @property
    def overview(self) -> str:
        return self.assessment or self.composed_overview

    @property
    def composed_overview(self) -> str:
        if self.findings:
            labels = ", ".join(finding.label for finding in self.findings)
            return f"이 기사에서 {len(self.findings)}건을 지적했습니다({labels})."
        if self.assessed_count:
            return f"점검한 {self.assessed_count}개 문항에서는 지적할 사항을 찾지 못했습니다."
        return "이 기사는 점검하지 못했습니다."

    @property
    def coverage(self) -> str:
        if not self.unassessed:
            return ""
        if not self.assessed_count:
            return f"{self.question_count}개 문항 모두 판단을 보류했습니다."
        return (
            f"전체 {self.question_count}개 문항 가운데 {len(self.unassessed)}개는 판단을"
            " 보류했습니다. 보류는 문제가 없다는 뜻이 아닙니다."
        )
