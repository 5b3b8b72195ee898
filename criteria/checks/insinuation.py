"""Headlines that plant a suspicion by asking about it."""

import re
from collections.abc import Iterator

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.particles import attach
from crcheck.korean.phrases import Match, find_phrases
from criteria.checks.base import FlagCheck, Observation, Params, Words, quote
from criteria.checks.records import RecordWords, is_documented, is_official

_BREAK = r"…|⋯|‥|\.{2,}|·{2,}|[!?？\[\]|]"
_CLAUSE = re.compile(rf"(?P<words>(?:(?!{_BREAK}).)+)(?P<mark>[?？])?")
_ASKING_ENDINGS = frozenset({"나", "ᆫ가", "은가", "는가", "던가", "ᆯ까", "을까"})
# These ask for an account or advice, not whether something is so.
_OPEN_QUESTION = re.compile(
    r"(?<![가-힣])(?:왜|어떻|어떤|어떡|어쩌|무엇|무슨|뭐|뭘|누가|누구|얼마"
    r"|언제|어디|몇|내 |나도|나는|당신|우리)"
    r"|[은는면]\W*$|[될할을] 수 (?:있|없)|[하되으다]면 |인가.+인가|일까.+일까"
)
_FUTURE = re.compile(r"(?<![일었았였했됐걸])(?<![었았였했됐렸났줬겼졌]을)까\W*$")
_IS_IT_TRUE = re.compile(r"^\W*(?:과연 |정말 |진짜 )?(?:사실|진짜|정말|우연)")


class SuspicionWords(Params):
    wrongdoing: Words = Field(min_length=1, description="비위나 잘못을 가리키는 말")
    suspicion: Words = Field(description="비위는 아니어도 나쁜 인상을 남기는 말")


class InsinuationWords(SuspicionWords, RecordWords):
    harmless: Words = Field(description="함께 쓰이면 누구를 탓하는 물음이 아니게 되는 말")
    explainers: Words = Field(description="제도나 사실관계를 풀이하는 제목임을 나타내는 말")


def _suspicious_questions(
    headline: Sentence, words: SuspicionWords
) -> Iterator[tuple[int, int, Match]]:
    """Where each question with a damaging word in it starts and ends, and that word."""
    damaging = find_phrases(headline, words.wrongdoing + words.suspicion)
    for clause in _CLAUSE.finditer(headline.text):
        start, end = clause.span()
        inside = [m for m in headline.morphemes if start <= m.start < end and m.tag[0] != "S"]
        ending = inside and inside[-1].tag[0] == "E" and inside[-1].form in _ASKING_ENDINGS
        if not (clause["mark"] or ending):
            continue
        if _IS_IT_TRUE.match(clause["words"]):  # it asks about what came before
            start = 0
        start += len(headline.text[start:end]) - len(headline.text[start:end].lstrip())
        if match := next((m for m in damaging if start <= m.start < end), None):
            yield start, len(headline.text[:end].rstrip()), match


def _negative_question(article: ParsedArticle, words: SuspicionWords) -> Observation | None:
    headline = article.headline
    if headline is None:
        return None
    for start, end, match in _suspicious_questions(headline, words):
        return Observation(
            (headline.part(start, end),),
            f"제목이 {attach(quote(match.text), '라는')} 부정적인 표현을 물음의 형식으로 던집니다.",
        )
    return None


def _insinuating_question(article: ParsedArticle, words: InsinuationWords) -> Observation | None:
    headline = article.headline
    if headline is None or article.genre == "opinion" or find_phrases(headline, words.explainers):
        return None
    harmless = find_phrases(headline, words.harmless)
    for start, end, match in _suspicious_questions(headline, words):
        question = headline.text[start:end]
        if _OPEN_QUESTION.search(question) or _FUTURE.search(question):
            continue
        if any(start <= m.start < end for m in harmless) or _is_quoted(article, headline, end):
            continue
        if is_official(article, words) or is_documented(article, words):
            return None
        return Observation(
            (headline.span,),
            f"제목이 {attach(quote(match.text), '라는')} 표현을 물음의 형식으로 내걸었습니다. "
            "그러나 이를 뒷받침하는 자료나 공식 조사 내용은 기사에 나오지 않습니다. 묻는 형식을 "
            "빌려도 제목만 본 독자에게는 의심이 사실처럼 남습니다.",
        )
    return None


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
