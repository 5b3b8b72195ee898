"""Evidence as readers get it: masked, with a few words around it, and never the whole article."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal

from django.utils.translation import ngettext

from crcheck.korean.personal import MASK
from reports.audits.content import Comparison, Evidence, Finding
from reports.audits.findings import Text
from reports.publishing.fields import Fixed, Public
from reports.publishing.masking import Masks
from reports.publishing.redaction import is_blanked
from reports.review.content import Part

REACH = 40  # characters on each side, at most
SHARE = 1 / 3  # of the body; context gets what the evidence leaves of this
# Of the body too: how much evidence may quote, and how much if a finding would otherwise have none.
EVIDENCE_SHARE, FIRST_PASSAGE_SHARE = 2 / 3, 9 / 10
ONE_SENTENCE = 80  # characters; a body this short is quoted whole or not at all
MAX_COMPARISON = 500  # characters of the other text, which mustn't be reprinted either


class Excerpt(Part):
    field: Public[Literal["title", "body"]]
    before: Public[str] = ""
    text: Public[str]
    after: Public[str] = ""


class QuotedFinding(Finding):
    excerpts: Public[tuple[Excerpt, ...]]
    unquoted: Public[int] = 0  # passages left out so as not to reprint the article
    guidance: Fixed[dict[str, str]] = {}  # the criterion's line for each view's readers

    def written_for(self, view: str) -> str:
        """What a view adds. The criterion's general line serves only a finding that has no more."""
        own = {"journalist": self.to_journalist, "classroom": self.lesson}.get(view, "")
        is_general = not self.remedy and view != "classroom"  # that line is among `questions`
        return own or (self.guidance.get(view, "") if is_general else "")

    @property
    def questions(self) -> tuple[str, ...]:
        """For a class: those on this article, or else the criterion's general one."""
        general = "" if self.remedy or self.lesson else self.guidance.get("classroom", "")
        return self.discussion or tuple(filter(None, [general]))

    @property
    def shown(self) -> list[Excerpt]:
        return [piece for piece in self.excerpts if not is_blanked(piece.text)]

    @property
    def withheld(self) -> str:
        """What stands in for the evidence that isn't shown."""
        blanked = len(self.excerpts) - len(self.shown)
        harmful = ngettext(
            "We withhold %(count)d passage, since quoting it would do the harm again.",
            "We withhold %(count)d passages, since quoting them would do the harm again.",
            blanked,
        )
        excess = ngettext(
            "We leave out %(count)d passage, so as not to reprint the article.",
            "We leave out %(count)d passages, so as not to reprint the article.",
            self.unquoted,
        )
        counted = [(harmful, blanked), (excess, self.unquoted)]
        return " ".join(text % {"count": count} for text, count in counted if count)


def in_full(finding: Finding) -> QuotedFinding:
    """For the desk: the evidence as it stands in the article, and nothing around it."""
    excerpts = tuple(Excerpt(field=piece.field, text=piece.text) for piece in finding.evidence)
    return QuotedFinding(**dict(finding), excerpts=excerpts)


def recut(finding: Finding, article: Text, masks: Masks) -> Finding:
    """With its evidence cut from the masked article."""
    evidence = tuple(
        e.model_copy(update={"text": masks.whole(getattr(article, e.field))[e.start : e.end]})
        for e in finding.evidence
    )
    other = None if finding.hides_evidence else finding.compared_with
    return finding.model_copy(update={"evidence": evidence, "compared_with": other})


def quoted(findings: Sequence[Finding], article: Text, masks: Masks) -> list[QuotedFinding]:
    findings = [recut(finding, article, masks) for finding in findings]
    left_out, reach = (
        _left_out(findings, len(article.body)),
        _reach(findings, len(article.body), masks),
    )
    made = []
    for finding in findings:
        evidence = tuple(piece for piece in finding.evidence if piece not in left_out)
        changes = {
            "evidence": evidence,
            "excerpts": _excerpts(evidence, article, masks, reach),
            "unquoted": len(finding.evidence) - len(evidence),
            "compared_with": finding.compared_with and _shortened(finding.compared_with, masks),
        }
        made.append(QuotedFinding.model_validate(dict(finding) | changes))
    return made


def _left_out(findings: Sequence[Finding], size: int) -> set[Evidence]:
    """The passages that would reprint the article. They go whole: a cut could misquote."""
    limits = (size if size <= ONE_SENTENCE else size * FIRST_PASSAGE_SHARE), size * EVIDENCE_SHARE
    in_body = [
        [piece for piece in finding.evidence if piece.field == "body"]
        for finding in findings
        if not finding.hides_evidence
    ]
    quoted: set[int] = set()
    left_out: set[Evidence] = set()
    # Every finding gets its first passage before any gets a second.
    for turn, pieces in enumerate(zip_longest(*in_body)):
        for piece in filter(None, pieces):
            together = quoted.union(range(piece.start, piece.end))
            if together == quoted or len(together) <= limits[turn > 0]:
                quoted = together
            else:
                left_out.add(piece)
    return left_out


def _shortened(other: Comparison, masks: Masks) -> Comparison:
    """Cut between words, since half of a number would be another number."""
    if len(other.text) <= MAX_COMPARISON:
        return other
    text = masks.whole(other.text)[:MAX_COMPARISON].rpartition(" ")[0]
    return other.model_copy(update={"text": f"{text} …"})


def _reach(findings: Sequence[Finding], size: int, masks: Masks) -> int:
    """How many characters each side of each piece of evidence may have."""
    if masks.passages:
        return 0  # the neighbouring sentences tend to tell the same thing
    spans = {(e.start, e.end) for f in findings for e in f.evidence if e.field == "body"}
    quoted = len({at for start, end in spans for at in range(start, end)})
    spare = max(0, int(size * SHARE) - quoted)
    return min(REACH, spare // (2 * len(spans))) if spans else 0


def _excerpts(
    evidence: Sequence[Evidence], article: Text, masks: Masks, reach: int
) -> list[Excerpt]:
    """A side that would run into the finding's next piece gets no context, which would repeat."""
    in_body = [piece for piece in evidence if piece.field == "body"]
    return [
        _excerpt(
            piece,
            masks.whole(getattr(article, piece.field)),
            back=0 if any(0 <= piece.start - e.end < 2 * reach for e in in_body) else reach,
            ahead=0 if any(0 <= e.start - piece.end < 2 * reach for e in in_body) else reach,
        )
        for piece in evidence
    ]


def _excerpt(piece: Evidence, source: str, *, back: int, ahead: int) -> Excerpt:
    """Whole words from the evidence's own paragraph; for a headline, all of it."""
    before = source[: piece.start].rpartition("\n")[2]
    after = source[piece.end :].partition("\n")[0]
    if piece.field == "body":
        if len(before) > back:
            before = "… " + before[len(before) - back :].partition(" ")[2]
        if len(after) > ahead:
            after = after[:ahead].rpartition(" ")[0] + " …"
    # One masked stretch gets one label, also when the evidence's edge cuts it.
    before = before.rstrip(MASK) if piece.text.startswith(MASK) else before
    after = after.lstrip(MASK) if piece.text.endswith(MASK) else after
    return Excerpt(field=piece.field, before=before, text=piece.text, after=after)
