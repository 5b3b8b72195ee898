"""Headlines that plant a suspicion by asking about it."""

import re
from collections.abc import Iterator

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.particles import attach
from crcheck.korean.phrases import Match, find_phrases
from crcheck.korean.stance import read_stance
from criteria.checks.base import FlagCheck, Observation, Params, Words, quote
from criteria.checks.headline import (
    AliasWords,
    between,
    clauses,
    content_words,
    if_abridged,
    is_new,
)

_ASKING_ENDINGS = frozenset({"나", "ᆫ가", "은가", "는가", "던가", "ᆯ까", "을까"})
# These ask for an account or advice, not whether something is so.
_OPEN_QUESTION = re.compile(
    r"(?<![가-힣])(?:왜|어떻|어떤|어떡|어쩌|무엇|무슨|뭐|뭘|누가|누구|얼마"
    r"|언제|어디|몇|내 |나도|나는|당신|우리)"
    r"|[은는면]\W*$|[될할을] 수 (?:있|없)|[하되으다]면 |인가.+인가|일까.+일까"
)
_FUTURE = re.compile(r"(?<![일었았였했됐걸])(?<![었았였했됐렸났줬겼졌]을)까\W*$")
_CLEARS = re.compile(r"(?:없었|없다|없는 것|않았|않은 것|무혐의|무근|정확|적법|정상적)[^,]{0,16}$")
_UNDER_WAY = re.compile(
    r"(?:수사|조사|감사|내사|감찰)[를에가]? ?"
    r"(?:중|의뢰|착수|나[서섰선]|들어[가갔간]|벌이|[하받]고 있)"
    r"|고[발소](?:했|됐|장을)|들여다보고 있"
)
_IS_IT_TRUE = re.compile(r"^\W*(?:과연 |정말 |진짜 )?(?:사실|진짜|정말|우연)")


class SuspicionWords(Params):
    wrongdoing: Words = Field(min_length=1, description="비위나 잘못을 가리키는 말")
    suspicion: Words = Field(description="비위는 아니어도 나쁜 인상을 남기는 말")


class InsinuationWords(SuspicionWords):
    proceedings: Words = Field(description="그 자체로 수사·재판·처분이 있었음을 뜻하는 말")
    authorities: Words = Field(description="수사·감독 기관")
    inquiries: Words = Field(description="기관과 한 문장에 쓰이면 공식 절차를 뜻하는 말")
    documents: Words = Field(description="기자가 자료나 현장을 직접 확인했음을 나타내는 말")
    harmless: Words = Field(description="함께 쓰이면 누구를 탓하는 물음이 아니게 되는 말")
    explainers: Words = Field(description="제도나 사실관계를 풀이하는 제목임을 나타내는 말")


def _questions(headline: Sentence) -> Iterator[tuple[int, int]]:
    for start, end in clauses(headline):
        clause = headline.text[start:end]
        inside = [m for m in between(headline, start, end) if m.tag[0] != "S"]
        ending = inside and inside[-1].tag[0] == "E" and inside[-1].form in _ASKING_ENDINGS
        if clause[-1] in "?？" or ending:
            # Is it true? asks about what came before.
            first = 0 if _IS_IT_TRUE.match(clause) else end - len(clause.lstrip())
            yield first, start + len(clause.rstrip())


def _damaging(headline: Sentence, start: int, end: int, words: SuspicionWords) -> Match | None:
    """Before a comma stands the subject, with what the headline takes as known."""
    asked = max(start, headline.text.rfind(", ", start, end))
    found = find_phrases(headline, words.wrongdoing + words.suspicion)
    return next((match for match in found if asked <= match.start < end), None)


def _negative_question(article: ParsedArticle, words: SuspicionWords) -> Observation | None:
    headline = article.headline
    if headline is None:
        return None
    for start, end in _questions(headline):
        if match := _damaging(headline, start, end, words):
            return Observation(
                (headline.part(start, end),),
                f"제목이 {attach(quote(match.text), '라는')} 부정적인 표현을 물음의 형식으로 "
                "던집니다.",
            )
    return None


def _insinuating_question(article: ParsedArticle, words: InsinuationWords) -> Observation | None:
    headline = article.headline
    if headline is None or not article.story or article.genre == "opinion":
        return None
    if find_phrases(headline, words.explainers):
        return None
    for start, end in _questions(headline):
        question = headline.text[start:end]
        if _OPEN_QUESTION.search(question) or _FUTURE.search(question):
            continue
        match = _damaging(headline, start, end, words)
        after = match.start if match else start
        if any(after < m.start < end for m in find_phrases(headline, words.harmless)):
            continue
        if _is_quoted(article, headline, end):
            continue
        if match and not _is_backed(article, match, words):
            return _observation(
                headline,
                f"제목이 {attach(quote(match.text), '라는')} 표현을 물음의 형식으로 내걸었습니다. "
                "그러나 이를 뒷받침하는 자료나 공식 조사 내용은 기사에 나오지 않습니다.",
                doubt=if_abridged(article),
            )
        if not match and (deed := _untold_deed(article, headline, start, end)):
            return _observation(
                headline,
                f"제목이 {attach(quote(deed), '라고')} 묻지만, 본문은 그런 일을 다루지도 않고 "
                "그렇게 볼 근거를 내놓지도 않습니다.",
                doubt="물음이 잘못을 암시하는지, 본문을 빗대어 줄인 말인지 가리지 못했습니다.",
            )
    return None


def _observation(headline: Sentence, fault: str, doubt: str) -> Observation:
    harm = "묻는 형식을 빌려도 제목만 본 독자에게는 의심이 사실처럼 남습니다."
    return Observation((headline.span,), f"{fault} {harm}", doubt=doubt)


def _untold_deed(article: ParsedArticle, headline: Sentence, start: int, end: int) -> str:
    """For words that no list has: it asks whether something was done that the body never tells."""
    start = max(start, headline.text.rfind(", ", start, end) + 1)
    asked = [m for m in between(headline, start, end) if m.tag[0] != "S"]
    new = [m for m in content_words(asked) if is_new(article, m, AliasWords(aliases=()))]
    is_past = any(m.tag == "EP" for m in asked[-2:])
    return headline.text[start:end] if is_past and len(new) >= 2 else ""


def _states(sentence: Sentence, phrases: Words) -> bool:
    found = find_phrases(sentence, phrases)
    return any(read_stance(sentence, m.start, m.end) == "affirmed" for m in found)


def _is_backed(article: ParsedArticle, suspicion: Match, words: InsinuationWords) -> bool:
    """A record or an inquiry backs a suspicion only in a story that tells of some wrong."""
    story = [s for s in article.story if not _CLEARS.search(s.text)]
    if any(_UNDER_WAY.search(s.unquoted) for s in story):
        return True
    wrongs = (*words.wrongdoing, *words.suspicion, *words.proceedings, suspicion.phrase)
    wrongs += ("해명", "반박", "부인", "시인")  # someone has had to answer for it
    return any(_states(s, wrongs) for s in story) and any(
        _states(s, words.proceedings + words.documents)
        or (_states(s, words.inquiries) and find_phrases(s, words.authorities))
        for s in story
    )


def _is_quoted(article: ParsedArticle, headline: Sentence, end: int) -> bool:
    """Whether the question is a speaker's: it is quoted after a name, or the body quotes too."""
    quotation = headline.quotation_at(end - 1)
    if quotation is None:
        return False
    named = re.search(r"\w $", headline.text[: quotation.start])
    return bool(named) or any(sentence.quotations for sentence in article.story)


NEGATIVE_QUESTION = FlagCheck(
    "negative_question",
    "부정적인 물음 제목",
    "제목이 물음표나 묻는 어미로 끝나면서 부정적인 말을 담고 있는지 봅니다.",
    SuspicionWords,
    _negative_question,
)
INSINUATING_QUESTION = FlagCheck(
    "insinuating_question",
    "근거 없이 의심을 심는 물음 제목",
    "제목이 잘못을 저질렀는지 묻는데 본문에는 자료도 공식 절차도 없는 기사를 찾습니다. 이유나 "
    "전망을 묻는 제목, 발언을 옮긴 물음, 사설과 칼럼은 제외합니다.",
    InsinuationWords,
    _insinuating_question,
)
