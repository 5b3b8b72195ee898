"""Headlines worded to be clicked: bait, labels, a withheld subject, one side's insult."""

import re

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.particles import attach
from crcheck.korean.phrases import Match, find_phrases
from criteria.checks.base import FlagCheck, Observation, Params, Words, quote, whole
from criteria.checks.headline import (
    SPEECH_MARKS,
    between,
    body_letters,
    clauses,
    is_asserted,
    is_cut_short,
    letters,
)

_NEXT_WORD = re.compile(r" ?\w")
_POINTER = re.compile(
    r"(?<!\w)(?:[이그](?:것|거|게|곳|병|때|놈|분|(?:런)? (?P<noun>[가-힣]+))|여기|한 가지)"
)
# Whatever the words before them, these promise something and stop.
_TEASER = re.compile(
    r"(?:\w+길래|무슨 사연|딱 (?:하나|한 가지)(?: 있었다)?|(?:뜻밖|의외)의 \w+|따로 있었?다)"
    r"(?=\W*$)"
    r"|딱 [한두세] ?마디(?![^“\"‘']*[“\"‘'])"
)
_MAY_TELL = re.compile(r"(?:니|^이유|까닭|^사연|뭐길래|^일)$|^의외")  # explainers end so too
_PARTICLE = re.compile(r"(?:[이가은는을를의에도만]|에서|으?로|부터|이었다|였다)?")
_EXPLAINED = re.compile(r"저것|[이은] |만.*[…⋯] ?[“\"]")  # 이것이 민심이다 says what it is
_NOTHING_MORE = re.compile(r"[이가은는]?\W*(?:[\[(][^\[\]()]*[\])])?")
_INITIAL = re.compile(r"[A-Z] ?씨")
_NOBODY_NAMED = "당사자가 익명이어서, 제목이 특정인을 모욕한다고 보기 어려울 수 있습니다."
_OF_ONESELF = re.compile(r"(?<!\w)(?:나는|난|내가|저는|제가|나를|날|저를) ")


class BaitWords(Params):
    bait: Words = Field(min_length=1, description="제목에 쓰면 그 자체로 미끼인 말")
    also_literal: Words = Field(description="본뜻으로도 쓰여, 감탄사처럼 따로 섰을 때만 미끼인 말")
    audiences: Words = Field(description="바로 앞에 오면 위의 말이 사람들의 반응을 뜻하게 되는 말")


class LabelWords(Params):
    labels: Words = Field(min_length=1, description="대상을 깎아내리는 평가의 말")


class WithholdingWords(Params):
    things: Words = Field(description="지시어 뒤에 오면 대상을 가리게 되는 말(이 음식, 이 습관)")
    cliffhangers: Words = Field(description="제목 끝에 오면 답을 감추게 되는 말")
    blanks: Words = Field(
        (), description="꾸미는 말 뒤에서 제목을 끝맺으면 내용을 감추게 되는 말(…가 건넨 한마디)"
    )


class InsultWords(Params):
    insults: Words = Field(min_length=1, description="사람을 모욕하는 말")
    objections: Words = Field(description="그 발언이 문제가 됐음을 밝히는 말")


def _bait_headline(article: ParsedArticle, words: BaitWords) -> Observation | None:
    headline = article.headline
    if headline is None:
        return None
    found = [
        match
        for match in find_phrases(headline, words.bait + words.also_literal)
        if (match.phrase in words.bait or _is_exclaimed(headline, match, words))
        and not _is_someones_word(article, headline, match)
    ]
    if not found:
        return None
    listed = ", ".join(dict.fromkeys(quote(match.text) for match in found))
    return Observation(
        (headline.span,),
        f"제목에 {listed} 같은 자극적인 표현을 썼습니다. 무슨 일이 있었는지 알리기보다 감정을 "
        "앞세워 클릭을 이끄는 말이어서, 독자가 사안을 실제보다 크게 받아들일 수 있습니다.",
        facts={"bait": listed},
    )


def _is_exclaimed(headline: Sentence, match: Match, words: BaitWords) -> bool:
    """충격 is bait in 결별 소식에 충격, but a plain noun in 관세 충격 and 충격 흡수."""
    quotation = headline.quotation_at(match.start)
    if quotation and len(quotation.words.split()) > 3:  # part of a remark, not the writer's cry
        return False
    before = [m for m in headline.morphemes if m.end <= match.start]
    if _NEXT_WORD.match(headline.text, match.end):
        after = next((m for m in headline.morphemes if m.start >= match.end), None)
        return not before and after is not None and after.tag in ("NNP", "SL")  # 충격 A씨…
    if not before or before[-1].form == "들":
        return True
    if not before[-1].is_noun and before[-1].tag not in ("SN", "SW", "NNB", "XSN", "ETM"):
        return True
    return any(m.end == before[-1].end for m in find_phrases(headline, words.audiences))


def _is_someones_word(article: ParsedArticle, headline: Sentence, match: Match) -> bool:
    """Whether the headline quotes it from someone whom the body quotes too."""
    return bool(headline.quotation_at(match.start)) and any(
        match.text[:2] in quotation.words for s in article.story for quotation in s.quotations
    )


def _unfounded_label(article: ParsedArticle, words: LabelWords) -> Observation | None:
    headline = article.headline
    if headline is None or not article.story or article.genre == "opinion":
        return None
    for match in find_phrases(headline, words.labels):
        if letters(match.text)[:2] not in body_letters(article):
            return Observation(
                (headline.span,),
                f"제목이 {attach(quote(match.text), '라는')} 말로 대상을 깎아내립니다. 그러나 "
                "본문에는 이 표현이 나오지 않습니다. 제목에서 덧붙인 평가가 독자에게는 취재로 "
                "확인한 사실처럼 읽힙니다.",
                facts={"label": quote(match.text)},
            )
    return None


def _withheld_subject(article: ParsedArticle, words: WithholdingWords) -> Observation | None:
    headline = article.headline
    if headline is None or article.genre == "opinion":
        return None
    hidden = _pointer(article, headline, words) or _cliffhanger(headline, words)
    if hidden is None:
        return None
    return Observation(
        (headline.span,),
        f"제목이 {attach(quote(hidden), '라는')} 말로 정작 중요한 내용을 가립니다. 독자는 "
        "기사를 눌러 보아야만 그것이 무엇인지 알 수 있습니다.",
        doubt="끝을 흐렸어도 주제는 제목에 드러났을 수 있습니다."
        if _MAY_TELL.search(hidden)
        else _if_told_beside(article, headline, hidden),
    )


def _if_told_beside(article: ParsedArticle, headline: Sentence, hidden: str) -> str:
    """Where another part of the headline gives the lead's news, only a detail is held back."""
    for start, end in clauses(headline):
        nouns = {m.form for m in between(headline, start, end) if m.is_noun and len(m.form) > 1}
        is_news = len(nouns) > 2 and all(n in s.text for s in article.story[:1] for n in nouns)
        if is_news and hidden not in headline.text[start:end]:
            return "기사의 요지는 제목의 다른 부분에 드러났을 수 있습니다."
    return ""


def _pointer(article: ParsedArticle, headline: Sentence, words: WithholdingWords) -> str | None:
    """A demonstrative that points at nothing: 매일 먹는 ‘이것’, 암 막는 이 음식."""
    for match in _POINTER.finditer(headline.text):
        quotation = headline.quotation_at(match.start())
        noun = next((n for n in words.things if (match["noun"] or "").startswith(n)), "")
        if quotation and quotation.words.strip() == match[0]:
            is_title = headline.text.endswith(("영화 ", "드라마 ", "신곡 "), 0, quotation.start)
            is_told = headline.text[match.start() : quotation.end] in article.body
            if not is_title and ((noun and match[0][0] == "이") or not is_told):
                return match[0]
        elif quotation and any(match[0] in q.words for s in article.story for q in s.quotations):
            continue  # someone said it, or it is the title of a work
        elif noun:
            if _PARTICLE.fullmatch(match["noun"].removeprefix(noun)):
                said = match[0].removesuffix(match["noun"]) + noun
                if said[0] == "이" or re.search(r"[는던] $", headline.text[: match.start()]):
                    return said
        elif match[0] == "이것" and not _EXPLAINED.match(headline.text, match.end()):
            return match[0]
    return None


def _cliffhanger(headline: Sentence, words: WithholdingWords) -> str | None:
    """Words that promise an answer, with nothing after them."""
    if is_cut_short(headline):
        return None
    for match in find_phrases(headline, words.cliffhangers):
        spelt_so = letters(match.text) == letters(match.phrase)  # here the ending matters
        if spelt_so and _NOTHING_MORE.fullmatch(headline.text, match.end):
            return match.text
    for match in find_phrases(headline, words.blanks):
        before = [m for m in headline.morphemes if m.end <= match.start][-2:]
        # What someone did, unlike 좋은 곳 or the forecast 내릴 것.
        is_done = [m.tag for m in before] == ["VV", "ETM"] and before[1].form not in ("ᆯ", "을")
        is_bare = is_asserted(headline, match.start) and not any(
            headline.text[q.start] in SPEECH_MARKS for q in headline.quotations
        )
        if is_done and is_bare and _NOTHING_MORE.fullmatch(headline.text, match.end):
            return match.text
    teaser = _TEASER.search(headline.text)
    return teaser[0] if teaser else None


def _insult_as_headline(article: ParsedArticle, words: InsultWords) -> Observation | None:
    headline = article.headline
    if headline is None:
        return None
    for match in find_phrases(headline, words.insults):
        quotation = headline.quotation_at(match.start)
        if quotation is None or _OF_ONESELF.search(quotation.words):
            continue
        if any(
            not quotation.start < m.start < quotation.end
            for m in find_phrases(headline, words.objections)
        ):
            return None
        insult = letters(match.text)
        said = [s for s in article.story if any(insult in letters(q.words) for q in s.quotations)]
        if said or headline.text[quotation.start] in SPEECH_MARKS:
            return Observation(
                (headline.span, *whole(said[:1])),
                "한쪽이 상대에게 한 모욕적인 말을 그대로 제목에 내걸었습니다. 그 발언이 문제라는 "
                "점은 제목에 드러나지 않아, 쟁점보다 막말이 먼저 퍼지고 상대는 한 번 더 모욕을 "
                "당합니다.",
                doubt=_NOBODY_NAMED if _INITIAL.search(article.body) else "",
            )
    return None


BAIT_HEADLINE = FlagCheck(
    "bait_headline",
    "제목의 미끼 표현",
    "제목이 놀람을 부추기는 말을 앞세우는지 봅니다. 본뜻으로 쓴 말과 본문에 나오는 발언을 옮긴 "
    "말은 제외합니다.",
    BaitWords,
    _bait_headline,
)
UNFOUNDED_LABEL = FlagCheck(
    "unfounded_label",
    "본문에 없는 제목의 낙인",
    "제목이 본문에는 나오지 않는 말로 대상을 깎아내리는지 봅니다. 사설과 칼럼은 제외합니다.",
    LabelWords,
    _unfounded_label,
)
WITHHELD_SUBJECT = FlagCheck(
    "withheld_subject",
    "핵심을 감춘 제목",
    "제목이 기사의 대상을 지시어로 가리거나 답을 알려 주지 않은 채 끊기는지 봅니다. 실제 발언과 "
    "작품 이름, 사설과 칼럼은 제외합니다.",
    WithholdingWords,
    _withheld_subject,
)
INSULT_AS_HEADLINE = FlagCheck(
    "insult_as_headline",
    "막말을 내건 제목",
    "제목이 남을 모욕하는 말을 따옴표로 옮기는지 봅니다. 그 발언이 문제가 됐음을 밝힌 제목과 "
    "자신을 두고 한 말은 제외합니다.",
    InsultWords,
    _insult_as_headline,
)
