"""Words that a headline puts in quotation marks, against what the body reports."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, takewhile
from typing import Any, NamedTuple

from pydantic import Field, model_validator

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.meaning import similarity
from crcheck.korean.morphemes import Morpheme
from crcheck.korean.parties import Party, find_parties
from crcheck.korean.quotations import Quotation
from crcheck.korean.stance import LINKS, is_negative, read_stance
from criteria.checks.base import FlagCheck, Observation, Share, Words, quote
from criteria.checks.cues import mentions
from criteria.checks.headline import (
    SPEECH_MARKS,
    AliasWords,
    Mention,
    between,
    body_letters,
    closest,
    content_words,
    find_meanings,
    has_word,
    if_abridged,
    is_cut_short,
    is_new,
    letters,
    likeness,
    overlap,
)
from criteria.checks.outcomes import OppositeWords, agrees
from criteria.checks.paraphrase import (
    REWORDED,
    ParaphraseWords,
    doubt_of_wording,
    if_reported,
    if_slogan,
)
from criteria.checks.support import measure_support, shipped_model

_SPEAKER_BEFORE = re.compile(r"(?P<speaker>(?:\w+ )?\w+)(?<![에게며고자서는은엔]),? ?$")
# …” 전문의의 경고, or …” 감독 작심 발언
_SPEAKER_AFTER = re.compile(
    r"[ …⋯.]*(?:\w+,? ){0,3}?(?P<speaker>\w+?)"
    r"(?:의 (?:\w+ )?\w+|,? (?:\w+ )?(?:발언|일침|경고|폭로|고백))$"
)
_MAY_DENY = re.compile(
    r"않|(?<!문제가 )(?<!문제)없|못|안 ?[되돼된됩]|안 "
    r"|아니|아닌|아냐|말[아라고자]|어렵|반대|불가(?!피)"
)
_UNLESS = re.compile(r"않고[는선서]|없이는|[않없]으면|않는 한")  # 오르지 않고는 살 수 없다
_PREFIXED = re.compile(r"(?<!\w)(?:[미불비무]|[안못] )$")
_ASKED = re.compile(r"\w{0,4} ?\w{0,2}냐(?:고|는)\w* (?:\w+ )?(?:묻|물[어었으음]|질문|하[는시]|말)")
# 오른다는 말이 돌지만 사실이 아니다, 먹어도 되는 게 아니다, 은퇴 계획을 묻자 “그럴 생각 없다”
_REBUTTED = re.compile(
    r"\w*[다라]는 \w+ (?:\w+ )?\w*(?:지만|는데|던데),? "
    r"(?:\w+ )?(?:불가능|아니|아닙|없|틀[린렸]|낭설)"
    r"|\w*도 [되된]\w+ (?:게|건|것[이은]|뜻[이은]) (?:\w+ )?아[니닙]"
    r"|\w* (?:일|계획|생각|뜻)[은는이도] (?:\w+ ){0,3}없(?!지)"
    r"|[^“\"]{0,15}(?:묻자|(?:질문|물음|설)에는?|대해서?는?) (?:\w+ ){0,2}[“\"](?:전혀 |절대 )?"
    r"(?:아니[다오요]|아닙|사실무근|사실이 아[니닙]|(?:그[럴런] \w+|생각해 ?본 적\w?) (?:\w+ )?없)"
)
_CONCEDED = re.compile(r"\w*(?: \w+){0,2}?(?:(?P<past>[했었았였렸됐])|\w)(?:지만|으나)")
_HEARSAY = re.compile(r"\w*[다라]고들? (?:하|말하|생각하|여기|알고 있)(?:지만|는데)")
_TIMES = frozenset(
    {"올", "끝", "뒤", "후", "시즌", "연말", "연내", "이번", "이제", "다음", "오늘", "내일"}
)
_STARTING = frozenset({"들어가", "돌입", "나서", "강행", "시작", "벌이"})  # 파업에 들어간다
_REPORTED = re.compile(r"[다라]고 |[다라]는 (?:뜻|입장|방침)")
_OTHER_MATTER = "본문의 이 발언은 다른 일을 두고 한 말일 수 있습니다."
_SYNONYM = 0.75
_SECTION_TAG = 5  # letters
_OLD_THRESHOLD = -1.35
_OLD_WEIGHTS = (
    *("pairs_in_body", "letters_in_sentence", "words_in_sentence", "predicates_in_body"),
    *("sentence_length", "missing_number", "min_support"),
)


class SupportParams(ParaphraseWords):
    margin: float = Field(description="학습한 기준보다 이만큼 더 의심스러워야 합니다(음수면 덜)")
    min_share: Share = Field(description="제목에서 이 비율 이상을 차지하는 인용만 봅니다")
    min_words: int = Field(ge=1, description="낱말이 이만큼은 되는 인용만 봅니다(끝맺는 어미 포함)")
    enough_pairs: Share = Field(description="두 글자가 이 비율 이상 본문에 나오면 따지지 않습니다")

    @model_validator(mode="before")
    @classmethod
    def _without_weights(cls, stored: Any) -> Any:
        """A flag that staff edited while the weights were its parameters keeps its strictness."""
        if not (isinstance(stored, dict) and isinstance(stored.get("min_support"), int | float)):
            return stored
        kept = {name: value for name, value in stored.items() if name not in _OLD_WEIGHTS}
        return {"margin": _OLD_THRESHOLD - stored["min_support"], **kept}


class ReversalWords(OppositeWords):
    opposites: Words = Field((), description=OppositeWords.model_fields["opposites"].description)
    min_shared: Share = Field(description="같은 발언으로 보려면 겹쳐야 하는 낱말의 비율")


class _Quoted(NamedTuple):
    headline: Sentence
    quotation: Quotation
    morphemes: list[Morpheme]

    @property
    def words(self) -> list[Morpheme]:
        return content_words(self.morphemes)

    @property
    def is_sentence(self) -> bool:
        last = [m for m in self.morphemes if m.tag[0] != "S"][-1:]
        return any(m.tag in ("EF", "EC") or m.form == "것" for m in last)

    def claims(self) -> Iterator[list[Morpheme]]:
        """Each clause's words, ending with its predicate: 닫 in 문 닫을 생각 없다."""
        for _, group in groupby(self.morphemes, key=lambda m: m.tag in ("SP", "SE", "SF")):
            clause = [m for m in group if m.tag[0] != "S" or m.tag in ("SL", "SH", "SN")]
            words = [w for w in content_words(clause) if w.form not in LINKS and w.tag != "MAG"]
            words = [word for word in words if not is_negative(word)]
            is_last = (
                not self.headline.text[clause[-1].end : self.quotation.end - 1].strip(" .!")
                if clause
                else False
            )
            if words and clause[-1].tag != "IC" and (is_last or clause[-1].form.endswith("다")):
                yield words

    def observe(self, against: Sentence, explanation: str, doubt: str = "") -> Observation:
        words = quote(self.quotation.words)
        return Observation(
            (self.headline.part(self.quotation.start, self.quotation.end), against.span),
            f"제목은 {words} 부분을 따옴표로 묶어 누군가 한 말로 전합니다. {explanation}",
            facts={"quotation": words},
            doubt=doubt,
        )


def _quotations(article: ParsedArticle) -> Iterator[_Quoted]:
    headline = article.headline
    if headline is None or not article.story or article.genre == "opinion":
        return
    for quotation in headline.quotations:
        quoted = _Quoted(headline, quotation, between(headline, quotation.start, quotation.end))
        # Single marks report speech only where a whole sentence follows a speaker's title.
        is_speech = quotation.words.endswith("다") and _is_person(_speaker(quoted))
        if is_speech or headline.text[quotation.start] in SPEECH_MARKS:
            yield quoted


def _unsupported_quotation(article: ParsedArticle, params: SupportParams) -> Observation | None:
    for quoted in _quotations(article):
        said, words = quoted.quotation.words, quoted.words
        share = (len(said) + 2) / len(quoted.headline.text)
        if share < params.min_share or len(words) + quoted.is_sentence < params.min_words:
            continue
        if letters(said) in body_letters(article):
            continue
        support = measure_support(article, said, words, params)
        if support.pairs_in_body >= params.enough_pairs or support.words_in_sentence == len(words):
            continue
        if shipped_model().shortfall(support) > params.margin:
            doubt = if_abridged(article) if share > 0.5 else REWORDED
            if speaker := _speaker(quoted):
                doubt = doubt or doubt_of_wording(article, speaker, words, params)
            elif len(letters(article.title)) - len(letters(said)) > _SECTION_TAG:
                doubt = doubt or REWORDED  # nobody is said to have said it
            elif quoted.is_sentence:
                doubt = doubt or if_slogan(said, quoted.morphemes)
            doubt = doubt or if_reported(article, said)
            return quoted.observe(
                closest(article.story, said),
                "그러나 본문에서는 이 말이나 이와 가까운 표현을 찾기 어렵습니다. 독자는 따옴표 "
                "안의 말을 실제 발언으로 받아들이므로, 본문에서 확인할 수 있어야 합니다.",
                doubt=doubt,
            )
    return None


def _speaker(quoted: _Quoted) -> str:
    """The headline's words for whoever speaks, if it gives them."""
    text, quotation = quoted.headline.text, quoted.quotation
    before = _SPEAKER_BEFORE.search(text[: quotation.start])
    match = before or _SPEAKER_AFTER.match(text, quotation.end)
    return match["speaker"] if match else ""


def _is_person(speaker: str) -> bool:
    return Party(speaker, 0, 0, "topic", is_actor=True).is_person


def _is_a_source(article: ParsedArticle, quoted: _Quoted, speaker: str) -> bool:
    """The words before a quotation may be its subject matter instead: 탈모 “관리가 답이다”."""
    actors = [p.name for s in article.story for p in find_parties(s) if p.is_actor]
    if not quoted.quotation.start or _is_person(speaker):
        return True
    names = [word for word in speaker.split() if len(word) > 2]
    if any(re.search(rf"{name}(?: ?씨)?[이가은는] ", article.story[0].text) for name in names[-1:]):
        return True
    return any(actor.endswith(speaker[-2:]) or mentions(actor, tuple(names)) for actor in actors)


def _unsaid_quotation(article: ParsedArticle, aliases: ParaphraseWords) -> Observation | None:
    """An invented remark borrows the story's nouns; what it says about them is new."""
    for quoted in _quotations(article):
        speech = [s for s in article.story if s.quotations] or article.story
        if not (speaker := _speaker(quoted)):
            continue
        # A noun of one letter is as often a piece of a word that the analyser has miscut.
        words = [w for w in quoted.words if w.tag[0] == "V" or len(w.form) > 1]
        words = [w for w in words if w.form not in LINKS and w.tag not in ("MAG", "NP", "SL")]
        words = [w for w in words if not is_negative(w) and w.form not in ("가", "오")]
        new = [w for w in words if is_new(article, w, aliases)]
        ends_anew = bool(new) and new[-1] == words[-1]
        is_plain = len(new) >= 2 and 2 * len(new) >= len(words) + (not ends_anew) * 2
        # A string of nouns is how an editor sums a remark up, in words of their own.
        is_plain &= quoted.is_sentence or any(m.tag in ("JX", "JKS") for m in quoted.morphemes)
        if not (is_plain or (quoted.is_sentence and 3 * len(new) >= len(words) > 1)):
            continue
        is_plain = (
            is_plain
            and _is_a_source(article, quoted, speaker)
            and not is_cut_short(quoted.headline)
        )
        doubt = if_abridged(article) or doubt_of_wording(article, speaker, quoted.words, aliases)
        doubt = doubt or if_reported(article, quoted.quotation.words)
        return quoted.observe(
            closest(speech, quoted.quotation.words),
            "그러나 본문에 실린 발언에는 이 말도, 이와 뜻이 같은 말도 없습니다. 제목만 본 독자는 "
            "본문에 없는 말을 그 사람의 실제 발언으로 기억하게 됩니다.",
            doubt=doubt if is_plain else REWORDED,
        )
    return None


def _uses(
    article: ParsedArticle, quoted: _Quoted, claim: list[Morpheme], words: ReversalWords
) -> Iterator[tuple[Sentence, Morpheme, bool | None]]:
    """Where the body has the predicate, a synonym or an opposite, and whether it agrees."""
    headline, (*matter, predicate) = quoted.headline, claim
    stance = read_stance(headline, predicate.start, predicate.end)
    listed = find_meanings(headline, words.opposites)
    listed = [ours for ours in listed if _covers(ours, predicate)]
    matter = [
        m for m in matter if not any(_covers(ours, m) for ours in listed)
    ]  # the 문 of 문 닫다
    for sentence in article.story:
        others = find_meanings(sentence, words.opposites) if listed else []
        for m in content_words(sentence.morphemes):
            pairs = [(o, t) for o in listed for t in others if _covers(t, m)]
            rebutted = _REBUTTED.match(sentence.text, m.end)
            conceded = None if rebutted else _CONCEDED.match(sentence.text, m.end)
            is_disowned = (conceded and conceded["past"]) or _HEARSAY.match(sentence.text, m.end)
            if is_disowned and sentence.quotation_at(m.start):
                continue  # 예전에는 반대했지만, 위험하다고들 하지만
            if pair := next(((o, t) for o, t in pairs if o.meaning == t.meaning), None):
                if pair[0].side != pair[1].side:
                    agreed = agrees(*pair)
                    is_firm = agreed is False and not (conceded or rebutted)
                    if agreed or (is_firm and _is_said_of(sentence, m, matter, words)):
                        yield sentence, m, agreed
                    continue
            elif m.form != predicate.form and not (
                m.tag in ("VV", "VA") and similarity(m, predicate) > _SYNONYM
            ):
                continue
            theirs = pair[1].stance if pair else read_stance(sentence, m.start, m.end)
            theirs = "denied" if rebutted else theirs
            if theirs == stance or theirs == "open":
                yield sentence, m, True if stance in (theirs, "denied") else None
            elif theirs == "denied":
                yield sentence, m, bool(_UNLESS.search(sentence.text, 0, m.start))
            elif _MAY_DENY.search(sentence.text, m.end):  # in words that we can't follow
                yield sentence, m, True
            elif _concludes(sentence, m):
                yield sentence, m, False


def _covers(mention: Mention, word: Morpheme) -> bool:
    return mention.match.start <= word.start < mention.match.end


def _is_said_of(
    sentence: Sentence, word: Morpheme, matter: list[Morpheme], aliases: AliasWords
) -> bool:
    """Whether the nouns that lead up to the word are the claim's, or there are none."""
    quotation = sentence.quotation_at(word.start)
    start = max(quotation.start if quotation else 0, sentence.text.rfind("지만", 0, word.start))
    nouns = [m for m in between(sentence, start, word.start) if m.is_noun and m.form not in LINKS]
    nouns = [m for m in nouns if m.form not in _TIMES]
    before = replace(sentence, text=sentence.text[start : word.start])
    return not (nouns and matter) or likeness(before, matter[-1], aliases) >= _SYNONYM


def _is_spoken(sentence: Sentence, word: Morpheme) -> bool:
    """In a quotation or in indirect speech."""
    quotation = sentence.quotation_at(word.start)
    if quotation and sentence.text[quotation.start] in SPEECH_MARKS:
        return True
    return bool(
        _REPORTED.search(sentence.text, word.end) or _REBUTTED.match(sentence.text, word.end)
    )


def _concludes(sentence: Sentence, word: Morpheme) -> bool:
    """Whether the word is its clause's predicate, unlike 돌려보내 in 돌려보내는 현실."""
    rest = sentence.morphemes[sentence.morphemes.index(word) + 1 :]
    following = [*takewhile(lambda m: m.tag not in ("EF", "EC", "SSC"), rest)]
    ending = "".join(m.form for m in rest[len(following) :][:1] if m.tag == "EC")
    is_verb = word.tag[0] == "V" or any(m.tag in ("XSV", "XSA", "VCP", "SSC") for m in rest[:1])
    is_last = not ending or ending.endswith(("다", "다고", "라고", "어야", "어도"))
    forms = {m.form for m in content_words(following)}
    return (is_verb or bool(forms & _STARTING)) and is_last and forms <= LINKS | _STARTING


def _reversal(
    article: ParsedArticle, quoted: _Quoted, claim: list[Morpheme], words: ReversalWords
) -> tuple[Sentence, str, str] | None:
    """The body's speech takes the other side on the claim's last word, and never this side."""
    *matter, predicate = claim
    stance = read_stance(quoted.headline, predicate.start, predicate.end)
    is_unread = _MAY_DENY.search(quoted.headline.text, predicate.end, quoted.quotation.end)
    is_unread = is_unread or _PREFIXED.search(quoted.headline.text, 0, predicate.start)
    if stance == "open" or (stance == "affirmed" and is_unread):
        return None
    uses = [
        (sentence, m, agreed, overlap(sentence, matter, words) if matter else 1)
        for sentence, m, agreed in _uses(article, quoted, claim, words)
    ]
    best = max((shared for _, _, agreed, shared in uses if not agreed), default=0)
    if any(agreed and shared >= best / 2 for _, _, agreed, shared in uses):
        return None
    # What the story is about goes without saying in a speaker's own sentence.
    matter = [m for m in matter if m.form not in _TIMES]
    topic = overlap(article.story[0], matter, words) if matter else 1
    for sentence, m, agreed, shared in sorted(uses, key=lambda use: (use[2] is None, -use[3])):
        if agreed or not _is_spoken(sentence, m) or max(shared, topic) < words.min_shared:
            continue
        # An opposite or a synonym has other senses, unless it is said of the very same thing.
        is_same = m.form == predicate.form or any(
            noun.is_noun and has_word(sentence, noun, words) for noun in matter
        )
        doubt = "" if is_same and not any(use[2] for use in uses) else _OTHER_MATTER
        if agreed is False and (quoted.is_sentence or " " in quoted.quotation.words):
            return sentence, "본문에 실린 발언은 뜻이 그 반대입니다", doubt
        if _ASKED.match(sentence.text, m.end) and shared >= words.min_shared:
            return sentence, "본문에서 이 말은 그 사람의 답이 아니라 남이 던진 물음입니다", doubt
    return None


def _reversed_quotation(article: ParsedArticle, words: ReversalWords) -> Observation | None:
    for quoted in _quotations(article):
        said = quoted.quotation.words
        spoken = {letters(q.words) for sentence in article.story for q in sentence.quotations}
        if "?" in said or any(each.endswith(letters(said)) for each in spoken):
            continue
        for claim in quoted.claims():
            if found := _reversal(article, quoted, claim, words):
                harm = "제목만 본 독자는 말한 사람의 뜻을 거꾸로 알게 됩니다."
                return quoted.observe(found[0], f"그러나 {found[1]}. {harm}", found[2])
    return None


UNSUPPORTED_QUOTATION = FlagCheck(
    "unsupported_quotation",
    "본문이 뒷받침하지 않는 제목 인용",
    "제목의 큰따옴표 안 말이 본문과 얼마나 겹치는지 학습한 가중치로 점수를 매깁니다. 간접 인용과 "
    "줄임말도 근거로 칩니다. 작은따옴표, 사설과 칼럼은 제외합니다.",
    SupportParams,
    _unsupported_quotation,
)
UNSAID_QUOTATION = FlagCheck(
    "unsaid_quotation",
    "하지 않은 말을 붙인 제목 인용",
    "제목이 말한 사람을 밝혀 인용했는데, 그 말의 핵심 낱말이 비슷한 말로도 본문에 나오지 않는 "
    "기사를 찾습니다.",
    ParaphraseWords,
    _unsaid_quotation,
)
REVERSED_QUOTATION = FlagCheck(
    "reversed_quotation",
    "본문과 뜻이 반대인 제목 인용",
    "제목의 인용과 본문의 발언이 같은 일을 두고 한쪽만 부정하거나 서로 반대되는 말을 쓰는 기사를 "
    "찾습니다.",
    ReversalWords,
    _reversed_quotation,
)
