"""The names of private people in an article: victims, minors, residents, witnesses.

The news gives public people a title and private ones 씨, 양, 군 or an age. Entertainers and
well-known suspects get 씨 too, so every mention of a name is read before it is called private.
"""

import re
from collections.abc import Iterator

from crcheck.korean.morphemes import analyse


def _any(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


_SURNAME = (
    "(?:남궁|황보|제갈|선우|독고|[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽"
    "성차주우구민진나지엄채원천방공현함변염여추도소석선설마길연위표명기반라왕금옥육인맹제탁국어은편용봉피])"
)
_NAME = rf"(?<![가-힣])(?P<name>{_SURNAME}[가-힣]{{2}})"
_PARTICLE = r"(?:은|는|이|가|의|을|를|과|와|도|에게|한테|께서)?(?![가-힣])"
_AGE = r" ?\((?:[남여][·, ]+)?(?:만 ?|당시 ?)?\d{1,3}(?:세|살)?(?:[·,][^()]{1,20})?\)"
_KIN = (
    "아들 딸 아내 남편 부인 아버지 어머니 아빠 엄마 부친 모친 형 누나 언니 오빠 동생 손자 손녀 조카"
)
_PRIVATE = _any(
    """피해자 희생자 사망자 실종자 생존자 부상자 유족 유가족 이재민 주민 목격자 제보자 신고자 시민
    학생 학부모 초등생 중학생 고교생 어린이 환자 보호자 승객 직장인 회사원 주부 상인 농민 어민
    자영업자 관광객 이용객 손님 세입자 입주민 노동자 근로자 봉사자 기증자 수험생 준비생"""
)
_PUBLIC = _any(
    """배우 가수 방송인 개그맨 개그우먼 코미디언 탤런트 모델 래퍼 아이돌 멤버 연예인 아나운서 앵커
    유튜버 인플루언서 작가 소설가 시인 화가 평론가 작곡가 셰프 감독 선수 코치 메달리스트 국가대표
    대통령 총리 장관 차관 의원 후보 시장 군수 구청장 지사 교육감 대변인 위원 보좌관 비서관 행정관
    수석 실장 국장 과장 팀장 부장 청장 서장 총장 원장 소장 센터장 위원장 의장 단장 관장 교장 처장
    대표 회장 사장 이사 이사장 전무 상무 총재 대주주 창업주 창업자 사업가 브로커 실세 법사 여사
    교수 박사 연구원 변호사 검사 판사 재판관 노무사 세무사 전문의 목사 신부 스님 활동가
    강사 기자 특파원 논설위원 PD 열사 의사 장군 사령관"""
)

# After a name, 군 may be the county, as in 군 보건소장.
_PLACE = rf"(?! (?:[가-힣]*{_PUBLIC}|관계자|당국))"
_SSI = "(?<![날글솜불말꽃])씨(?![가-힣](?<![은는이가의을를과와도에께한로부만처측네입였]))"
_BY_AGE_OR_RANK = _any("할머니 할아버지 어르신 학생 어린이 훈련병 이병 일병 상병 병장")
_ROLE = rf"(?:{_PRIVATE}|(?<![가-힣]){_any(_KIN)})"
_SURE = [
    re.compile(pattern)
    for pattern in (
        rf"{_NAME}(?:{_AGE})? ?{_SSI}",
        # With an age too, a name of two or four syllables can be told from a word.
        rf"(?<![가-힣])(?P<name>{_SURNAME}[가-힣]{{1,3}}?)(?:{_AGE} ?[씨양군]| ?[씨양군]{_AGE})",
        rf"{_ROLE} {_NAME} ?[양군]{_PLACE}{_PARTICLE}",
        # A broadcast's caption: [김가람/주민 : "…"]
        rf"\[{_NAME}(?:{_AGE})? ?/[^/:\[\]\n]{{0,24}}{_ROLE} ?[:\]]",
    )
]
# Shapes that everyday words have too, so the analyser must take them for names.
_LIKELY = [
    re.compile(pattern)
    for pattern in (
        rf"{_NAME} ?[양군]{_PLACE}{_PARTICLE}",
        rf"{_NAME}(?:{_AGE})? {_BY_AGE_OR_RANK}",
        rf"{_PRIVATE}인? {_NAME}(?:{_AGE}|(?=[가-힣]){_PARTICLE})",
        rf"{_NAME}(?:{_AGE})? ?[/(] ?[^/:()\[\]\n]{{0,20}}{_PRIVATE} ?[:)\]]",
        rf"\[{_NAME} ?/ ?[가-힣 ]{{2,16}}[시군구읍면동리] ?[:\]]",
    )
]
_NO_NAME = re.compile(
    rf".모|...모|.*[씨들]|.(?:아무개?|모모|부모|동생)|{_any(_KIN)}|{_PRIVATE}|아저|아가|마음"
)

_PSEUDONYM = re.compile(r" ?[씨양군]? ?[(/][^()\n]{0,12}가명")
_TITLE_BEFORE = re.compile(rf"{_PUBLIC}(?:인|였던|이던| 출신)?[’'\"”]? (?:고 |故 ?)?$")
_TITLE_AFTER = re.compile(
    rf"(?:{_AGE})? (?!씨|[양군] |할머니|할아버지|학생|어린이)"
    rf"(?:[^\s.,]*[^\s.,은는이가을를에] ){{0,2}}[가-힣A-Z]*{_PUBLIC}{_PARTICLE}"
)
_PRIVATE_BEFORE = re.compile(
    rf"(?:{_PRIVATE}인?|숨진|잃은|다친|실종된|사는|만난|당한|피해를 (?:입은|본|겪은)|\d0대) $"
)
_OFFENDER_AFTER = re.compile(r"[^.\n]*가해자[가는의를와]")  # the case is then someone else's
_KIN_BEFORE = re.compile(rf"(?<![가-힣]){_any(_KIN)} $")
# Suspects are named in full only when they are public figures.
_CASE = re.compile(
    r"혐의|기소|구속|피의자|피고인|징역|특검|압수수색|소환|의혹|게이트|국정 ?농단|공천"
)
_NEAR = 40  # characters


def private_names(title: str, body: str) -> list[str]:
    """In the order in which they first appear."""
    text = f"{title}\n{body}"
    names = {name for name in _candidates(text) if not _NO_NAME.fullmatch(name)}
    return sorted((name for name in names if _is_private(name, title, text)), key=text.index)


def _candidates(text: str) -> Iterator[str]:
    for shape in _SURE:
        yield from (match["name"] for match in shape.finditer(text))
    for shape in _LIKELY:
        yield from (match["name"] for match in shape.finditer(text) if _is_name(match))


def _is_name(match: re.Match[str]) -> bool:
    """Whether it is a proper noun, and neither a place nor a part of a longer name."""
    name, start = match["name"], match.start("name")
    first, *_rest = analyse(match.string[start : match.end() + _NEAR].partition("\n")[0])
    # Where a given name is an everyday word too, only the surname is a proper noun.
    return first.tag == "NNP" and first.form in (name, name[0]) and name[-1] not in "시군구읍면도"


def _is_private(name: str, title: str, text: str) -> bool:
    mentions = [match.span() for match in re.finditer(f"(?<![가-힣]){name}", text)]
    before = [text[max(0, start - _NEAR) : start] for start, _end in mentions]
    after = [text[end : end + _NEAR] for _start, end in mentions]
    if any(map(_PSEUDONYM.match, after)):
        return False
    if any(map(_TITLE_BEFORE.search, before)) or any(map(_TITLE_AFTER.match, after)):
        return False
    if any(map(_PRIVATE_BEFORE.search, before)) or re.search(rf"{name}(?:{_AGE})? ?[양군]", text):
        return True
    if any(map(_OFFENDER_AFTER.match, after)):
        return True
    # A headline uses a bare name only if readers know it.
    if re.search(rf"{name}(?! ?(?:씨|할머니|할아버지|학생|어린이|\())", title):
        return False
    return any(map(_KIN_BEFORE.search, before)) or not any(map(_CASE.search, [*before, *after]))
