"""What the offline engine writes about one fault, from what its checks found."""

import re
from collections.abc import Sequence

from crcheck.korean.article import ParsedArticle
from crcheck.korean.morphemes import analyse
from crcheck.korean.parties import find_parties
from crcheck.korean.quotations import find_quotations
from criteria.screening import Hit
from criteria.specs import ProvisionSpec, QuestionSpec
from reports.audits.composing import Composer
from reports.audits.content import Wording
from reports.audits.drafting.engines.base import Case
from reports.audits.drafting.engines.rules_headlines import rewrite
from reports.audits.findings import quote

MAX_EXPLANATIONS = 3
MAX_WORDS = 2

_PROMOTION = ("1-4-2-a", "1-4-2-b", "1-4-2-c", "1-1-2-a")
_SENTENCE_END = re.compile(r"(?<=니다\.) ")
_ANY_SELLER = re.compile("특정 상품이나 업체(?=의)|특정 업체(?=의)")


def write(
    case: Case,
    question: QuestionSpec,
    hits: Sequence[Hit],
    provisions: Sequence[ProvisionSpec],
) -> Wording:
    """`hits` are the question's own, and then those of the questions that it absorbed."""
    own = [hit for hit in hits if hit.flag.question == question.id]
    facts = _facts(case.article, question, own)
    evidence = quote(case.article, (span for hit in own for span in hit.spans))
    composer = Composer(question, case.article, evidence, provisions, facts)
    explanation = _explanation(composer, hits if question.id in _PROMOTION else own)
    if question.id in _PROMOTION and "subject" in facts:
        named = _ANY_SELLER.sub(lambda _: facts["subject"], explanation, count=1)
        explanation = _ANY_SELLER.sub("이 업체", named) if composer.passes(named) else explanation
    better = rewrite(case, own, facts)
    return composer.wording().model_copy(
        update={
            "explanation": explanation,
            "rewrite": better if better and composer.passes(better) else "",
        }
    )


def _facts(article: ParsedArticle, question: QuestionSpec, hits: Sequence[Hit]) -> dict[str, str]:
    facts = {slot: words for hit in reversed(hits) for slot, words in hit.facts.items()}
    if quoted := find_quotations(hits[0].explanation)[:MAX_WORDS]:
        facts.setdefault("words", ", ".join(f"‘{quotation.words}’" for quotation in quoted))
    if question.id in _PROMOTION and (seller := _seller(article)):
        facts["subject"] = f"‘{seller}’"
    return facts


def _seller(article: ParsedArticle) -> str:
    """The name that opens the headline, or that both the headline and the lead are about."""
    opening = re.match(r"(?:.*…\s*)?(\w[\w ]{1,14}), ", article.title)
    names = [opening[1]] if opening else []
    names += (
        party.name
        for sentence in article.story[:3]
        for party in find_parties(sentence)
        if party.role in ("topic", "subject") and article.title.startswith(party.name)
    )
    names += (q.words for q in find_quotations(article.title) if q.start == 0 and len(q.words) < 15)
    repeated = (name for name in names if article.body.count(name) > 1)
    return next((name for name in repeated if not _is_everyday(name)), "")


def _is_everyday(name: str) -> bool:
    """A word such as 올해 opens headlines too."""
    parts = analyse(name)
    return len(parts) == 1 and parts[0].tag in ("NNG", "MAG") and not parts[0].is_unknown


def _explanation(composer: Composer, hits: Sequence[Hit]) -> str:
    """What each hit found, and once why it matters. Unusable wording never costs the finding."""
    texts = dict.fromkeys(hit.explanation for hit in hits if hit.explanation)
    usable = [
        _SENTENCE_END.split(text)
        for text in texts
        if (composer.may_quote or not find_quotations(text)) and composer.passes(text)
    ][:MAX_EXPLANATIONS]
    if not usable:
        return composer.explanation()
    first, *others = usable
    sentences = first if len(first) > 1 else [*first, composer.first("harm")]
    sentences += (f"또 {' '.join(other[:-1] or other)}" for other in others)
    return " ".join(filter(None, sentences))
