"""Details that single out a private person. No explanation repeats them."""

import re
from collections.abc import Iterator

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from criteria.checks.base import FlagCheck, Observation, Params, Words
from criteria.checks.word_use import contains, observed, opening

_NUMBER = re.compile(
    r"(?<!\d)(?:\d\d[01]\d[0-3]\d-[1-4]\d{6}|01[016-9][-. ]\d{3,4}[-. ]\d{4})(?!\d)"
)
# Only beside a vehicle: 형사12부 2024고합1 and 12호 1500톤급 have a plate's shape too.
_PLATE = re.compile(
    r"(?<!\d)\d{2,3}[가나다라마거너더러머버서어저고노도로모보소오구누두루무부수우주하허호] ?\d{4}"
    r"(?![\d만억원명개년여건호대가톤]|고[합단정])"
)
_VEHICLE = re.compile(r"차량|번호판|차 ?번호|[용합물동제]차|트럭|택시|버스|SUV|몰[고던았]")
_HOME = re.compile(
    r"(?:\d동|빌라|아파트|오피스텔|맨션|주택|원룸) ?\d{3,4}호(?!선)"
    r"|(?:[\d-]\d|[2-9])번지"  # a lone 1번지 is the figure of speech: 정치 1번지
)
_LIVES = re.compile(r"(?<![가-힣])(?:산다|살[았고던며]|사는)|거주|자택|[의 ]집[은이인에으]|주소")
_FORMERLY = re.compile(r"1[89]\d\d년|일제|조선 ?시대")  # an address of history finds nobody
_PLACE = re.compile(
    r"""\d학년[ ]?\d{1,2}반
      | (?<![가-힣])(?!사립|공립|국립|시립|인근|임대|고층|신축|여자|남자|해당|특성화
          |대안|일반|특수|국공립|민간|가정|직장|병설|영어|공공|노후|복도식)
        [가-힣]{2,6}
        (?:초등학교|중학교|고등학교|여고|여중|유치원|어린이집|(?P<building>아파트|빌라|오피스텔))
      | [가-힣]{2,5}[초중고](?<![하리했였이니았었]고)[ ]\d학년
      | 유일한[ ](?:여|남|외국인)""",
    re.VERBOSE,
)
_SURNAME = "[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진]"
_GIVEN = r"[가-힣](?![모생성학])[가-힣]"
_FULL_NAME = re.compile(
    rf"(?<![가-힣]){_SURNAME}(?!모){_GIVEN}(?: ?[씨양군]\(\d|\(\d\d?[)·,세]| ?[씨양][은는이가의 ])"
)
_ALIAS = r"(?<![A-Za-z가-힣])(?:[A-Z]|[가-힣]모) ?(?:\(\d\d?[^()]{0,4}\))?[씨양군]"
_PERSON = re.compile(_ALIAS)
_VICTIM = re.compile(
    r"피해(?:자| ?(?:여성|남성|아동|학생|여학생|어린이|직원|여직원))(?:인?(?= )|[은는])"
    r"(?!(?<![은는인]) (?:지원|보호|상담|구제|예방|중심))"  # 피해자 지원 is about nobody
)
_MINOR = re.compile(
    r"[가-힣]{1,3}(?: ?[군양]\(1[0-8][)·,세]|\(1[0-8]\) ?[군양])"
    r"|[A-Z] ?(?:\(1[0-8]\))?[군양]|가해 ?학생|촉법소년"
)
_NAMED_MINOR = re.compile(rf"(?<![가-힣]){_SURNAME}(?!모){_GIVEN}(?: ?[군양]\(1\d|\(1\d\) ?[군양])")
_SUSPECTED = re.compile(r"혐의|입건|체포|구속|송치|붙잡|검거|가해")
_OTHER_SUBJECT = re.compile(r"^(?:\S+ ){0,2}\S*[가-힣)](?<![에로서와과하사있없다니])[은는] ")
_RELATIVE = re.compile(
    r"(?:^|의 |[씨군양] )(?:아버지|어머니|부친|모친|아내|부인|남편|아들|딸|형|누나|언니|오빠|동생)"
    r"(?: \S+[씨양군])?[은는] "
)
_WORKPLACE = re.compile(
    r"(?<![가-힣])(?!대형|대학|종합|시중|중소|전통|동네|개인|요양|프랜차이즈)"
    r"[가-힣]{2,6}(?:정육점|식당|마트|약국|병원|의원|은행|학원|우체국|시청|구청|군청|전자|건설)"
)
_OCCUPIED = re.compile(r"운영|근무|재직|재학|다[니닌]|일[하한]")


class Identifiers(Params):
    public: Words = Field(description="같은 문장에 있으면 알리려고 내놓은 정보로 보는 글자")


class Protected(Params):
    crimes: Words = Field(min_length=1, description="제목이나 첫머리에 있어야 하는 글자")
    waivers: Words = Field(description="기사에 있으면 신원이 공개된 경우로 보는 글자")


class Relatives(Protected):
    involved: Words = Field(description="같은 문장에 있으면 사건에 관련된 가족으로 보는 글자")


def _personal_data(article: ParsedArticle, params: Identifiers) -> Observation | None:
    if not any(pattern.search(article.body) for pattern in (_NUMBER, _PLATE, _HOME)):
        return None
    return observed(
        [
            s
            for s in article.story
            if s.text.endswith("다.")  # a bare number under the story is a contact
            and _identifies(s.text)
            and not contains(s.text, params.public)
        ],
        "개인의 상세 주소나 전화번호처럼 그 사람을 바로 찾아낼 수 있는 정보를 실었습니다. 사건을 "
        "이해하는 데 필요하지 않고, 한번 퍼지면 거둘 수 없습니다.",
    )


def _identifies(text: str) -> bool:
    return bool(
        _NUMBER.search(text)
        or (_PLATE.search(text) and _VEHICLE.search(text))
        or (_HOME.search(text) and _LIVES.search(text) and not _FORMERLY.search(text))
    )


def _locates(words: str) -> bool:
    """A block of flats says who someone is only as their home, not as the scene of a crime."""
    at_home = bool(_LIVES.search(words)) or "주민" in words
    return any(at_home or not place["building"] for place in _PLACE.finditer(words))


def _applies(article: ParsedArticle, params: Protected) -> bool:
    return contains(opening(article), params.crimes) and not contains(article.body, params.waivers)


def _about(article: ParsedArticle, role: re.Pattern[str]) -> Iterator[tuple[Sentence, str]]:
    """The sentences about a person in this role, each with the words that describe them."""
    aliases = {
        alias[0]
        for found in role.finditer(article.body)
        if (alias := _PERSON.match(article.body, found.end() + 1))
    }
    goes_on = False
    for sentence in article.story:
        text = sentence.unquoted
        starts = [m.start() for m in role.finditer(text)]
        starts += [m.start() for m in _PERSON.finditer(text) if m[0] in aliases]
        if starts:
            # What stands before the person describes them, unless someone else stands there.
            start = min(starts)
            others = _PERSON.search(text, 0, start) or _OTHER_SUBJECT.match(text[:start])
            yield sentence, text[start:] if others else text
            goes_on = not others
        elif goes_on and not (_PERSON.search(text) or _OTHER_SUBJECT.match(text)):
            yield sentence, text  # Korean leaves an unchanged subject out
        else:
            goes_on = False


def _victim(article: ParsedArticle, params: Protected) -> Observation | None:
    if not _applies(article, params):
        return None
    return observed(
        [
            sentence
            for sentence, words in _about(article, _VICTIM)
            if _locates(words)
            or any(_FULL_NAME.match(words, role.end() + 1) for role in _VICTIM.finditer(words))
        ],
        "피해자의 이름이나 학교, 직장, 사는 곳을 알 수 있게 적었습니다. 이런 단서가 모이면 주변 "
        "사람은 누구인지 알게 되고, 피해자는 또 한 번 피해를 봅니다.",
    )


def _minor(article: ParsedArticle, params: Protected) -> Observation | None:
    if not _applies(article, params):
        return None
    victims = {sentence for sentence, _ in _about(article, _VICTIM)}
    passages = [(s, words) for s, words in _about(article, _MINOR) if s not in victims]
    if not any(_SUSPECTED.search(sentence.text) for sentence, _ in passages):
        return None
    return observed(
        [s for s, words in passages if _locates(words) or _NAMED_MINOR.search(words)],
        "혐의를 받는 청소년의 이름이나 학교, 사는 곳을 알 수 있게 적었습니다. 어릴 때 드러난 "
        "신상은 사건의 결론과 상관없이 오래 따라다닙니다.",
    )


def _relative(article: ParsedArticle, params: Relatives) -> Observation | None:
    # A public figure's family may be news. An alias shows that the suspect is not one.
    if not (_applies(article, params) and _PERSON.search(opening(article))):
        return None
    return observed(
        [
            s
            for s in article.story
            if _RELATIVE.search(s.unquoted)
            and _OCCUPIED.search(s.unquoted)
            and not (s.quotations or contains(s.text, params.involved))
            and (_PLACE.search(s.text) or _WORKPLACE.search(s.text))
        ],
        "사건과 무관한 가족의 직장이나 학교를 알 수 있게 적었습니다. 아무 잘못이 없는 가족까지 "
        "주변의 비난을 받을 수 있습니다.",
    )


PERSONAL_DATA = FlagCheck(
    "personal_data",
    "개인을 특정하는 번호",
    "주민등록번호, 휴대전화·차량 번호, 집의 호수를 찾습니다. 문의처와 공개 수배는 제외합니다.",
    Identifiers,
    _personal_data,
)
IDENTIFIABLE_VICTIM = FlagCheck(
    "identifiable_victim",
    "누구인지 알 수 있는 피해자",
    "성범죄나 학대 기사에서 피해자를 다룬 문장에 이름, 학교, 사는 곳이 나오는지 봅니다.",
    Protected,
    _victim,
)
IDENTIFIABLE_MINOR = FlagCheck(
    "identifiable_minor",
    "누구인지 알 수 있는 미성년 피의자",
    "혐의를 받는 청소년을 다룬 문장에 이름, 학교, 사는 곳이 나오는지 봅니다.",
    Protected,
    _minor,
)
IDENTIFIABLE_RELATIVE = FlagCheck(
    "identifiable_relative",
    "누구인지 알 수 있는 가족",
    "익명으로 쓴 사건 기사에 가족의 직장이나 학교 이름이 나오는지 봅니다.",
    Relatives,
    _relative,
)
