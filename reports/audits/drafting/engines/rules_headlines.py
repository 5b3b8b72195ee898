"""A better headline, made only of the article's own words. None is better than a bad one."""

import re
from collections.abc import Iterator, Sequence

from crcheck.korean.article import ParsedArticle
from crcheck.korean.morphemes import analyse
from crcheck.korean.quotations import find_quotations
from criteria.screening import Hit
from reports.audits.content import WITHHELD
from reports.audits.drafting.engines.base import Case
from reports.audits.drafting.engines.rules_learned import learned_hits

MIN_WORDS, MAX_LENGTH = 3, 45

_BREAK = re.compile(r"\s*(?:…+|⋯+|\.{2,}|·{3})\s*")
_SPEECH = re.compile(r"[“\"][^“”\"]+[”\"]")
_REACTING = r"(?:(?:네티즌|누리꾼|팬|시청자|국민|모두|전국|세계|학부모|연예계)들? ?)?"
_ASIDE = re.compile(
    r"\(\d+[^()]*\)|(?<!\S)(?:지난 |이날 |최근 )?(?:\d+월 )?\d+일(?:\(\S+\))? (?!만|동안|간)"
)
# A lead that hedges, quotes, points back or holds a caption doesn't survive cutting.
_NO_HEADLINE = re.compile(
    r"[“”\"\[\]=?]|것으로|[다라][고는며]|논란|화제|눈길|관심|사연|갑론을박"
    r"|제공|사진|기자|[A-Z] ?씨|^[이그] "
)
# It answers the quotation, or asks what the quotation was about.
_LEANING = re.compile(r"^\S*(?:하자|더니|는데|지만|보니) |\?|발언|한마디|이 말")
_POINTER = re.compile(r"‘이(?:것|거|곳|병| \w+)’")


def rewrite(case: Case, hits: Sequence[Hit], facts: dict[str, str]) -> str:
    """For hits on the headline: the first candidate that raises no decisive flag itself."""
    article = case.article
    on_headline = any(span.field == "title" for hit in hits for span in hit.spans)
    if not on_headline or not article.story:
        return ""
    candidates = (" ".join(text.split()) for text in _candidates(article, hits, facts))
    better = next((text for text in candidates if _is_sound(case, text)), "")
    return "" if better and _is_delicate(case) else better


def _is_delicate(case: Case) -> bool:
    """A lead may hold what a report must not repeat."""
    hits = (*case.screening.hits, *learned_hits(case))
    return any(hit.flag.question.startswith(WITHHELD) for hit in hits)


def _candidates(
    article: ParsedArticle, hits: Sequence[Hit], facts: dict[str, str]
) -> Iterator[str]:
    title = article.title
    for wrong, right in (("figure", "body_figure"), ("name", "body_name")):
        if wrong in facts and right in facts:
            title = _corrected(title, facts[wrong].strip("‘’"), facts[right].strip("‘’"), article)
    for bait in find_quotations(facts.get("bait", "")):
        title = _without_bait(title, bait.words)
    yield title
    if any(hit.flag.pattern == "withheld_subject" for hit in hits):
        if _POINTER.fullmatch(facts.get("words", "")):
            yield _from_lead(article, must_reveal=True)
        return
    yield _without_speech(title, article)
    yield _from_lead(article, must_reveal=False)


def _corrected(title: str, wrong: str, right: str, article: ParsedArticle) -> str:
    """Only where the body has the right words beside the same neighbour, and never in a quote."""
    match = re.search(rf"(?<![\w.,]){re.escape(wrong)}(?=[ ,…]|$)", title)
    if not match or any(q.start < match.start() < q.end for q in find_quotations(title)):
        return title
    before, after = title[: match.start()], title[match.end() :]
    neighbours = re.findall(r"\w{2,}", before)[-1:] + re.findall(r"\w{2,}", after)[:1]
    around = re.findall(rf".{{0,20}}{re.escape(right)}.{{0,20}}", article.body)
    if any(word[:2] in passage for word in neighbours for passage in around):
        return before + right + after
    return title


def _without_bait(title: str, bait: str) -> str:
    """Only bait that stands apart, at either end, comes off without breaking the grammar."""
    word = rf"[\[‘'“\"]?{re.escape(bait)}[!?]*[\]’'”\"]?[!?]*"
    opening = rf"^{word}(?:(?<=[!?\]’'”\"])|(?=[,….]))[,….\s]*"
    closing = rf"(?:{_BREAK.pattern}|, |(?<=[”\"]) ){_REACTING}{word}$"
    return re.sub(f"{opening}|{closing}", "", title)


def _without_speech(title: str, article: ParsedArticle) -> str:
    """The half of a headline that reports, when the other half is nothing but a quotation."""
    speech = _SPEECH.pattern
    rest = re.sub(f"^{speech}{_BREAK.pattern}|{_BREAK.pattern}{speech}$", "", title)
    if not rest or _SPEECH.search(rest) or _LEANING.search(rest):
        return ""
    opening = " ".join(sentence.text for sentence in article.story[:6])
    return rest if sum(noun in opening for noun in _nouns(rest)) >= 2 else ""


def _from_lead(article: ParsedArticle, *, must_reveal: bool) -> str:
    lead = next((s.text for s in article.story[:3] if s.text.endswith("다.")), "")
    lead = _ASIDE.sub("", lead).removesuffix(".").strip()
    nouns, titled = _nouns(lead), _nouns(article.title)
    if _NO_HEADLINE.search(lead) or len(nouns & titled) < (1 if must_reveal else 2):
        return ""
    if must_reveal and not any(article.body.count(noun) >= 4 for noun in nouns - titled):
        return ""
    parts = analyse(lead)
    if len(parts) < 4 or parts[-2].tag != "EP":
        return ""  # not something that happened
    end = len(lead)
    if parts[-3].form == "하" and parts[-3].tag == "XSV" and parts[-4].tag == "NNG":
        end = parts[-4].end  # 발표했다 → 발표
        if len(parts) > 5 and parts[-5].tag == "JKO":
            lead = lead[: parts[-5].start] + lead[parts[-5].end :]
            end -= parts[-5].end - parts[-5].start
    lead = lead[:end]
    first = next((at for at, part in enumerate(parts) if part.is_grammar), 0)
    subjects = [part for part in parts if part.tag in ("JKS", "JX")]
    if first and subjects == [parts[first]] and parts[first - 1].tag == "NNP":
        return f"{lead[: parts[first].start]},{lead[parts[first].end :]}"
    return lead


def _nouns(text: str) -> set[str]:
    return {part.form for part in analyse(text) if part.is_noun and len(part.form) > 1}


def _is_sound(case: Case, text: str) -> bool:
    article = case.article
    if text == article.title or len(text.split()) < MIN_WORDS or len(text) > MAX_LENGTH:
        return False
    if analyse(text)[-1].tag in ("EC", "ETM", "JKB", "JKS", "JKO", "JX") and text[-1] != "다":
        return False  # it breaks off
    return not case.would_fault(text)
