"""Evidence with a few words around it, which must never add up to the article."""

from dataclasses import dataclass
from itertools import zip_longest

from crcheck.korean.personal import MASK
from reports.audits.content import Comparison, Content, Evidence, Finding
from reports.audits.findings import Text

REACH = 40  # characters on each side, at most
SHARE = 1 / 3  # of the body; context gets what the evidence leaves of this
# Of the body too: how much evidence may quote, and how much if a finding would otherwise have none.
EVIDENCE_SHARE, FIRST_PASSAGE_SHARE = 2 / 3, 9 / 10
ONE_SENTENCE = 80  # characters; a body this short is quoted whole or not at all
MAX_COMPARISON = 500  # characters of the other text, which mustn't be reprinted either


class QuotedFinding(Finding):
    """A finding as readers get it. Never stored."""

    unquoted: int  # passages of evidence left out


@dataclass(frozen=True)
class Excerpt:
    field: str
    before: str
    text: str
    after: str


def quotable(content: Content, article: Text) -> Content:
    """Without the passages that would reprint the article. They go whole: a cut could misquote."""
    size = len(article.body)
    limits = (size if size <= ONE_SENTENCE else size * FIRST_PASSAGE_SHARE), size * EVIDENCE_SHARE
    in_body = [
        [piece for piece in finding.evidence if piece.field == "body"]
        for finding in content.findings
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
    findings = tuple(_quoted(finding, left_out) for finding in content.findings)
    return content.model_copy(update={"findings": findings})


def _quoted(finding: Finding, left_out: set[Evidence]) -> QuotedFinding:
    evidence = tuple(piece for piece in finding.evidence if piece not in left_out)
    changes = {
        "evidence": evidence,
        "unquoted": len(finding.evidence) - len(evidence),
        "compared_with": finding.compared_with and _shortened(finding.compared_with),
    }
    return QuotedFinding.model_validate(dict(finding) | changes)


def _shortened(other: Comparison) -> Comparison:
    """Cut between words, since half of a number would be another number."""
    if len(other.text) <= MAX_COMPARISON:
        return other
    return other.model_copy(update={"text": other.text[:MAX_COMPARISON].rpartition(" ")[0] + " …"})


def context_reach(content: Content, article: Text) -> int:
    """How many characters each side of each piece of evidence may have."""
    if any(finding.hides_evidence for finding in content.findings):
        return 0  # the neighbouring sentences tend to tell the same thing
    spans = {(e.start, e.end) for f in content.findings for e in f.evidence if e.field == "body"}
    quoted = len({at for start, end in spans for at in range(start, end)})
    spare = max(0, int(len(article.body) * SHARE) - quoted)
    return min(REACH, spare // (2 * len(spans))) if spans else 0


def excerpts(finding: Finding, article: Text, reach: int) -> list[Excerpt]:
    """A side that would run into the finding's next piece gets no context, which would repeat."""
    in_body = [piece for piece in finding.evidence if piece.field == "body"]
    return [
        _excerpt(
            piece,
            getattr(article, piece.field),
            back=0 if any(0 <= piece.start - e.end < 2 * reach for e in in_body) else reach,
            ahead=0 if any(0 <= e.start - piece.end < 2 * reach for e in in_body) else reach,
        )
        for piece in finding.evidence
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
    return Excerpt(piece.field, before, piece.text, after)
