"""The offline engine's judgement: how grave an instance is, and which hits are one fault."""

import re
from collections.abc import Mapping, Sequence

from crcheck.korean.article import ParsedArticle, Span
from criteria.screening import Hit
from criteria.specs import QuestionSpec, Severity
from reports.audits.content import SEVERITY_ORDER

# Questions that describe one fault when they point at the same words; the best fit comes first.
_SAME_FAULT = (
    ("1-7-3-d", "1-7-4-d"),
    ("1-7-5-a", "1-7-3-d", "1-5-3-b", "1-7-4-d"),
    ("1-5-6-d", "1-7-5-e", "1-7-5-d"),
    ("1-5-6-b", "1-5-6-a", "1-7-2-a"),
    ("1-5-5-g", "1-5-5-a"),
    ("1-4-2-c", "1-4-2-b", "1-4-2-a", "1-1-2-a"),
    ("1-1-1-a", "1-2-1-b", "1-2-1-a"),
    ("1-1-2-e", "1-2-2-a"),
    ("1-1-2-c", "1-1-2-b"),
    ("1-1-4-c", "1-1-4-b"),
    ("1-3-4-a", "1-8-1-b"),
    ("1-1-1-b", "1-3-1-d"),
)
# The whole article is the fault, whichever sentence shows it.
_WHOLE = ("1-4-2", "1-1-2-a", "1-1-1-b", "1-3-1-d")

# Milder than their criterion's worst: always, and unless they stand in the headline.
_MILDER = {"1-1-2-a", "1-1-5-b", "1-1-5-e", "1-3-4-c", "1-5-5-e", "1-7-2-a", "1-8-1-b"}
_MILDER |= {"1-7-5-b", "1-7-5-c"}
_MILDER_IN_BODY = {"1-5-3-b", "1-5-5-f", "1-7-4-d", "1-7-5-b"}
_TEASERS = {"bait_headline", "withheld_subject"}
_SUFFERING = re.compile("사망|숨[진져졌]|살해|살인|참사|성폭|성추행|학대|시신|유족")
_MONEY_OR_HEALTH = re.compile(
    "대출|투자자|수익률|분양|청약|코인|가상자산|보험료|시술|수술|치료|효능|건강기능"
)


def severity(question: QuestionSpec, hits: Sequence[Hit], article: ParsedArticle) -> Severity:
    """Steps from the criterion's severity, so that a curator's choice still counts."""
    place = SEVERITY_ORDER.index(question.criterion.severity) + _steps_down(question, hits, article)
    return SEVERITY_ORDER[max(0, min(place, len(SEVERITY_ORDER) - 1))]


def _steps_down(question: QuestionSpec, hits: Sequence[Hit], article: ParsedArticle) -> int:
    checks = {hit.flag.pattern for hit in hits}
    if "reversed_quotation" in checks:
        return -1
    if checks <= _TEASERS:
        return 0 if _SUFFERING.search(article.title) else 1
    if question.id in ("1-4-2-a", "1-4-2-b"):
        at_stake = _MONEY_OR_HEALTH.findall(f"{article.title} {article.body}")
        return 0 if len(at_stake) > 1 else 1
    in_headline = any(span.field == "title" for hit in hits for span in hit.spans)
    return (question.id in _MILDER) + (question.id in _MILDER_IN_BODY and not in_headline)


def absorbed(spans: Mapping[str, Sequence[Span]]) -> dict[str, str]:
    """Of the questions that fired, those that another says better, each with that other."""
    into: dict[str, str] = {}
    for group in _SAME_FAULT:
        fired = [key for key in group if key in spans]
        for at, key in enumerate(fired):
            better = (other for other in fired[:at] if other not in into)
            if same := next((other for other in better if _is_one(key, other, spans)), None):
                into.setdefault(key, same)
    return {key: into.get(kept, kept) for key, kept in into.items()}


def _is_one(key: str, other: str, spans: Mapping[str, Sequence[Span]]) -> bool:
    if key.startswith(_WHOLE) and other.startswith(_WHOLE):
        return True
    return any(
        a.field == b.field and a.start < b.end and b.start < a.end
        for a in spans[key]
        for b in spans[other]
    )
