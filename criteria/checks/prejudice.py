"""Words that demean a person or a group, and claims about a whole group."""

import re
from collections.abc import Iterator
from itertools import pairwise

from pydantic import Field

from crcheck.korean.article import ParsedArticle
from crcheck.korean.particles import attach
from crcheck.korean.phrases import Match, find_phrases
from criteria.checks.base import FlagCheck, Observation, Params, Words, quote, whole
from criteria.checks.cues import Cue
from criteria.checks.word_use import (
    Vocabulary,
    contains,
    find_uses,
    first_of,
    is_own_voice,
    observed,
    readable,
    report,
    word_check,
)

# The group must be what the claim is about, and not merely describe something else.
_AS_SUBJECT = re.compile(
    r"(?: ?(?:사람|출신|노동자|근로자|주민|운전자|환자|밀집 ?지역|거주지|동네|거리"
    r"|엄마|부모|며느리|여성|남성|청년|아이|자녀|학생|손님|관광객|직원))?들?"
    r"(?:[이가은는도란] |이란 |으?로 | ?때문| ?특유|[,’'])"
)

_PARTICULAR = re.compile(r"\d ?[%명건]|[A-Z] ?[씨군양]|\d0대|(?<![가-힣])(?:한|이|그|해당|일부) ")
_AS_TOPIC = re.compile(r"들?(?:은|이란) ")
_SUFFERED = re.compile(r"[되됐된돼]|[^.,]{0,6}?(?:받|당[하한했]|겪|시달|노출|느[끼낀꼈])")
_OF_PEOPLE = re.compile(r" (?:편|사람|존재|것|게|민족|기질|성향|경향|성격|습성|법|탓|데다)")
_REST_OF_WORD = re.compile(r"[^가-힣]")
_AS_VICTIM = re.compile(
    r"들?(?:[을를만]|에게| ?(?:상대|노[린려]|대상|혐오|차별|비하|피해"
    r"|시설|단체|협회|고용|전용|행세|사칭))"
    r"|(?: \S+)? (?:\S+에게?|성?폭행한|살해한|추행한|학대한|때린|속[인여]"
    r"|울린|등친|숨[져진]|사망|피살)"
)
_NO_WRONGDOER = re.compile(
    r"(?:찔린|당한|맞은|숨진|치인|다친|피해|잡은|구한|막은|신고한) (?:\d0대 )?$"
)
_RING = re.compile(r"\d명|일당|조직")  # may have formed around where its members come from
_CAUGHT = re.compile(r"구속|체포|검거|입건|징역|실형|붙잡[혀힌]|덜미|송치|기소")
_OF_MANY = re.compile(r"\d ?%|증가|감소|급증|통계|대책|예방|편견|낙인")
_ENDS_PHRASE = re.compile(
    r"(?: ?(?:\d0대|[A-Z]씨|남성|여성|男|女|환자|일당|\d+명|노동자|근로자|유학생|관광객))*"
    r"(?: ?[,…]|\.\.|이 |가 |$| (?:구속|체포|검거|입건|징역|실형|붙잡|덜미|송치|기소))"
)
_AFFLICTED = re.compile(r"[을를]? ?(?:앓|환자|있는)| \S*[원자]")


class Stereotype(Vocabulary):
    groups: Words = Field(min_length=1, description="같은 문장에 있어야 하는, 집단을 가리키는 말")
    traits: Words = Field((), description="집단을 주어로 삼아 쓰면 편견일 수 있는 글자")
    sweeps: Words = Field((), description="위의 글자와 함께 쓰면 집단 전체로 넓히는 글자")
    peoples: Words = Field((), description="어떤 지명 뒤에 와도 그곳 사람들을 가리키는 말")


class IdentityWords(Params):
    identities: Words = Field(
        min_length=1, description="국적, 출신, 장애, 성적 지향을 가리키는 글자"
    )
    wrongs: Words = Field(min_length=1, description="제목에서 범죄나 잘못을 알리는 글자")
    bearings: Words = Field(description="본문에 있으면 그 정체성이 사건과 관련 있다고 보는 글자")


class Quarrel(Params):
    divides: Words = Field(min_length=1, description="제목에서 집단 사이의 대립을 가리키는 글자")
    stirs: Words = Field(min_length=1, description="제목에서 다툼이 벌어졌다고 알리는 글자")
    forums: Words = Field(min_length=1, description="익명 게시글을 가리키는 글자")
    grounds: Words = Field(description="본문에 있으면 게시글 밖의 근거가 있다고 보는 글자")


def _is_about(use: Cue, groups: Words) -> bool:
    """Whether a group is the sentence's subject, or the noun that the claim describes."""
    return any(
        _AS_SUBJECT.match(use.sentence.text, group.end)
        if group.start < use.match.start
        else group.start == use.match.end + 1
        for group in find_phrases(use.sentence, groups)
    )


def _traits(article: ParsedArticle, params: Stereotype) -> Iterator[Cue]:
    """What the writer, or the headline, says of a group with no figure and no particular case."""
    for sentence in readable(article):
        text = sentence.text
        if not contains(text, params.groups + params.peoples) or not (
            trait := first_of(text, params.traits)
        ):
            continue
        if contains(text, params.mentions) or _PARTICULAR.search(text):
            continue
        start = text.index(trait)
        word = trait + _REST_OF_WORD.split(text[start + len(trait) :])[0]
        use = Cue(sentence, Match(start, start + len(word), word, trait))
        about = _is_about(use, params.groups) or _is_about_locals(use, params)
        if about and _is_predicate(use) and (not sentence.number or is_own_voice(use)):
            yield use


def _is_predicate(use: Cue) -> bool:
    """Said of the group: not of their lodgings (더러운 숙소), nor done to them (위협받는)."""
    if _SUFFERED.match(use.sentence.text, use.match.start + len(use.match.phrase)):
        return False
    describes = any(m.tag == "ETM" and m.end == use.match.end for m in use.sentence.morphemes)
    return not describes or bool(_OF_PEOPLE.match(use.following))


def _is_about_locals(use: Cue, params: Stereotype) -> bool:
    """가람 사람들은 원래…: no list holds every place, so the sweeping word must be there."""
    return contains(use.sentence.text, params.sweeps) and any(
        place.is_noun
        and people.form in params.peoples
        and people.end < use.match.start
        and _AS_TOPIC.match(use.sentence.text, people.end)
        for place, people in pairwise(use.sentence.morphemes)
    )


def _stereotype_check(name: str, title: str, description: str, harm: str) -> FlagCheck[Stereotype]:
    def observe(article: ParsedArticle, params: Stereotype) -> Observation | None:
        if not contains(f"{article.title}\n{article.body}", params.groups + params.peoples):
            return None
        uses = find_uses(article, params.words, params.mentions)
        uses = [u for u in uses if is_own_voice(u) and _is_about(u, params.groups)]
        traits = list(_traits(article, params))
        uses += [u for u in traits if is_own_voice(u) and contains(u.sentence.text, params.sweeps)]
        if uses:
            return report(uses, harm)
        return report(traits, harm, "집단 전체가 아니라 일부를 두고 한 말일 수 있습니다.")

    return FlagCheck(name, title, description, Stereotype, observe)


def _insult(article: ParsedArticle, params: Vocabulary) -> Observation | None:
    uses = find_uses(article, params.words, params.mentions)
    return report(
        # In marks, an insult is nearly always someone else's.
        (u for u in uses if is_own_voice(u) and not u.sentence.quotation_at(u.match.start)),
        "글쓴이가 {words} 같은 말로 사람을 깎아내렸습니다. 한 일에 대한 비판이 아니라 외모나 지능, "
        "인격에 대한 모욕입니다.",
    )


def _needless_identity(article: ParsedArticle, words: IdentityWords) -> Observation | None:
    title = article.title
    identity = first_of(title, words.identities)
    if not (article.headline and identity and contains(title, words.wrongs)):
        return None
    before, _, after = title.partition(identity)
    if _AS_VICTIM.match(after) or _NO_WRONGDOER.search(before) or _OF_MANY.search(title):
        return None
    # 이웃 때린 40대 중국인, or 중국인 A씨, 이웃 폭행: the wrongdoer ends a phrase.
    ends_phrase = _ENDS_PHRASE.match(after)
    if not (ends_phrase or "국적" in identity or _AFFLICTED.match(after)):
        return None
    doubt = ""
    if contains(article.body, words.bearings) or _RING.search(after) or not article.story:
        doubt = "그 정체성이 사건과 관련이 있을 수도 있습니다."
    elif not (ends_phrase and _CAUGHT.search(after)):
        doubt = "제목의 이 말이 잘못을 저지른 쪽을 가리키는지 확인해 주십시오."
    return observed(
        [article.headline],
        f"사건을 전하면서 {attach(quote(identity), '를')} 제목에 내세웠습니다. "
        "한 사람의 일을 그 집단의 문제처럼 읽히게 해 편견을 키웁니다.",
        doubt,
    )


def _stoked_quarrel(article: ParsedArticle, params: Quarrel) -> Observation | None:
    headline = article.headline
    if not (headline and contains(headline.text, params.divides)):
        return None
    if not contains(headline.text, params.stirs) or contains(article.body, params.grounds):
        return None
    posts = [s for s in article.story if contains(s.unquoted, params.forums)]
    if not posts:
        return None
    return Observation(
        whole([headline, *posts[:2]]),
        "온라인의 익명 게시글을 근거로 집단 사이의 대립을 제목에 내세웠습니다. 그런 의견이 얼마나 "
        "되는지는 기사에 없습니다. 일부의 말을 한 집단의 생각처럼 전하면 편견과 갈등을 키웁니다.",
    )


SLUR = word_check(
    "slur",
    "집단을 낮잡는 멸칭",
    "멸칭을 글쓴이의 말로 쓰거나 제목에 올렸는지 봅니다. 그 말을 문제 삼는 기사는 제외합니다.",
    "{words} 같은 멸칭을 비판 없이 썼습니다. 한 집단을 통째로 낮잡는 말이어서, 언론이 쓰면 써도 "
    "되는 말로 굳어집니다.",
)
DISABILITY_IDIOM = word_check(
    "disability_idiom",
    "장애를 빗댄 말",
    "장애를 낮추거나 빗댄 말을 썼는지 봅니다. 그 말을 문제 삼는 기사와 작품 이름은 제외합니다.",
    "{words} 같은 표현을 썼습니다. 장애를 낮추거나 모자라고 잘못된 것에 빗대는 말이어서, 장애인과 "
    "가족에게 상처를 주고 편견을 굳힐 수 있습니다.",
)
SEXIST_IDIOM = word_check(
    "sexist_idiom",
    "성차별적인 말",
    "한쪽 성을 낮추는 말을 썼는지 봅니다. 그 말을 문제 삼는 기사는 제외합니다.",
    "{words} 같은 표현을 썼습니다. 성별로 사람을 낮추거나 성 역할의 고정관념을 굳히는 말입니다.",
)
GROUP_TRAIT = _stereotype_check(
    "group_trait",
    "집단의 성품을 단정하는 말",
    "글쓴이가 어떤 집단의 사람은 본래 어떠하다고 썼는지 봅니다.",
    "한 집단을 두고 {words} 같은 말을 썼습니다. 저마다 다른 사람들을 출신이나 성별만으로 단정해 "
    "편견을 굳히는 서술입니다.",
)
GROUP_AS_THREAT = _stereotype_check(
    "group_as_threat",
    "집단을 위협으로 그리는 말",
    "글쓴이가 어떤 집단을 범죄나 질병의 근원으로 그렸는지 봅니다. 반박은 제외합니다.",
    "한 집단을 {words} 같은 말과 엮어 위험의 근원처럼 그렸습니다. 일부의 일을 집단 전체의 탓으로 "
    "돌리면 그 집단에 속한 모든 사람에게 낙인이 찍힙니다.",
)
INSULT = FlagCheck(
    "insult",
    "인격을 겨냥한 말",
    "글쓴이가 자기 말로 사람을 모욕했는지 봅니다. 인용한 말은 제외합니다.",
    Vocabulary,
    _insult,
)
NEEDLESS_IDENTITY = FlagCheck(
    "needless_identity",
    "사건 제목에 앞세운 정체성",
    "사건 기사의 제목이 잘못한 사람을 국적이나 장애, 성적 지향으로 부르는지 봅니다.",
    IdentityWords,
    _needless_identity,
)
STOKED_QUARREL = FlagCheck(
    "stoked_quarrel",
    "게시글로 키운 집단 갈등",
    "익명 게시글만을 근거로 성별, 세대, 지역 사이의 대립을 제목에 내세웠는지 봅니다.",
    Quarrel,
    _stoked_quarrel,
)
