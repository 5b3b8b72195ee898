"""A worksheet with its words filled in, for the review screen's templates."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from crcheck.errors import BadInput
from crcheck.korean.article import parse_article
from criteria.library import load_library
from criteria.specs import Library, QuestionSpec
from ethics.citations import current_provision
from reports.audits.content import Citation, Content, Evidence, Finding
from reports.audits.desk.highlights import paragraphs
from reports.audits.desk.worksheet import Card, Worksheet, span_of, write_span
from reports.audits.editing import edited
from reports.audits.findings import Text, cite, make_finding, quote
from reports.audits.verification import verify


@dataclass(frozen=True)
class ShownCard:
    card: Card
    finding: Finding | None  # as saved, or blank when new; None when its question was retired
    question: QuestionSpec | None
    # Each with whether it is ticked. What was saved stays on offer when unticked.
    evidence: list[tuple[Evidence, bool]]
    citations: list[tuple[Citation, bool]]
    is_new: bool
    accepted: bool


def copied_in(content: Content) -> set[str]:
    """Names for the text that the server supplies and the editor doesn't type.

    The screen posts back the names of what it showed, under `seen`.
    """
    names = {f"question:{finding.question_version}" for finding in content.findings}
    names |= {f"provision:{c.version}" for f in content.findings for c in f.citations}
    return names if content.assessment else names | {f"verdict:{content.overview}"}


def display(sheet: Worksheet, article: Text, accepted: Collection[str]) -> dict[str, Any]:
    library, base = load_library(), sheet.base
    standing = [card for card in sheet.cards.values() if card.stands]
    sentences = parse_article(article.title, article.body).sentences
    outcome, problem = _outcome(sheet, article)
    return {
        "sheet": sheet,
        "has_edits": bool(sheet.changes()),
        "outcome": outcome,
        "problem": problem,
        "cards": [
            _shown(card, base, article, library, question in accepted)
            for question, card in sheet.cards.items()
        ],
        "masks": [(w, w in sheet.masked) for w in dict.fromkeys([*base.masked, *sheet.masked])],
        "headline": paragraphs(article.title, "title", standing, sheet.masked),
        "body": paragraphs(article.body, "body", standing, sheet.masked),
        "sentences": " ".join(write_span(sentence.span) for sentence in sentences),
        "hints": [(n, h) for n, h in enumerate(base.hints) if h.question not in sheet.cards],
        "dropped": [(n, d) for n, d in enumerate(base.dropped) if d.question not in sheet.cards],
        "unassessed": [
            (key, label, library.questions.get(key))
            for key, label in base.unassessed_in_order
            if key not in sheet.cards
        ],
        "checklist": library.questions.values(),
    }


def _outcome(sheet: Worksheet, article: Text) -> tuple[Content | None, str]:
    """What a save would store, and what stands in its way."""
    content = None
    try:
        content = edited(sheet.base, article, **sheet.edits())
        if content != sheet.base:
            verify(content, article)
    except BadInput as error:
        return content, str(error)
    return content, ""


def _shown(card: Card, base: Content, article: Text, library: Library, accepted: bool) -> ShownCard:
    question = library.questions.get(card.question)
    finding = saved = base.known_findings.get(card.question)
    if question and not saved:
        finding = make_finding(question, explanation="", evidence=(), citations=())

    pieces = {*(saved.evidence if saved else ()), *(quote(article, [s])[0] for s in card.spans)}
    citations = {citation.provision: citation for citation in saved.citations} if saved else {}
    for key in card.provisions:
        if key not in citations and (provision := current_provision(key)):
            citations[key] = cite(provision)
    return ShownCard(
        card=card,
        finding=finding,
        question=question,
        evidence=[
            (piece, span_of(piece) in card.spans)
            for piece in sorted(pieces, key=lambda e: (e.field != "title", e.start, e.end))
        ],
        citations=[(citation, key in card.provisions) for key, citation in citations.items()],
        is_new=saved is None,
        accepted=accepted and card.stands,
    )
