"""Pointers become words here, and only here: copied from the stored article and provision."""

from collections.abc import Iterable
from typing import Protocol

from crcheck.korean.article import Span, parse_article
from criteria.specs import QuestionSpec
from ethics.citations import ProvisionSpec
from reports.audits.content import GRAPHIC_QUESTIONS, Citation, Evidence, Finding


class Text(Protocol):
    """An article, stored or parsed."""

    @property
    def title(self) -> str: ...
    @property
    def body(self) -> str: ...


def quote(article: Text, spans: Iterable[Span]) -> tuple[Evidence, ...]:
    """The spans' words in reading order, without those that another span contains."""
    evidence: list[Evidence] = []
    for span in sorted(spans, key=lambda s: (s.field != "title", s.start, -s.end)):
        if evidence and evidence[-1].field == span.field and span.end <= evidence[-1].end:
            continue
        text = getattr(article, span.field)[span.start : span.end]
        evidence.append(Evidence(field=span.field, start=span.start, end=span.end, text=text))
    return tuple(evidence)


def sentences_of(article: Text, evidence: Evidence) -> list[str]:
    """The sentences that a piece of evidence touches. The headline counts as one."""
    return [
        sentence.text
        for sentence in parse_article(article.title, article.body).sentences
        if sentence.span.field == evidence.field
        and sentence.span.start < evidence.end
        and evidence.start < sentence.span.end
    ]


def cite(provision: ProvisionSpec) -> Citation:
    return Citation(
        provision=provision.id,
        version=provision.version,
        label=provision.label,
        code=provision.code,
        article=provision.article,
        clause=provision.clause,
        heading=provision.heading,
        text=provision.text,
        verbatim=provision.verbatim,
    )


def make_finding(
    question: QuestionSpec,
    *,
    explanation: str,
    evidence: Iterable[Evidence],
    citations: Iterable[Citation],
) -> Finding:
    return Finding(
        criterion=question.criterion.id,
        criterion_version=question.criterion.version,
        criterion_name=question.criterion.name,
        question=question.id,
        question_version=question.version,
        label=question.label,
        severity=question.criterion.severity,
        weight=question.weight,
        explanation=explanation,
        evidence=tuple(evidence),
        citations=tuple(citations),
        is_graphic=question.id in GRAPHIC_QUESTIONS,
    )


def in_order(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(findings, key=lambda finding: finding.rank))
