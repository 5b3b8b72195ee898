"""The people and organisations that a sentence mentions, and the part that each plays in it."""

import re
from dataclasses import dataclass
from typing import Literal

from crcheck.korean.article import Sentence
from crcheck.korean.morphemes import Morpheme
from crcheck.korean.names import garbled_name_before

Role = Literal["topic", "subject", "owner", "cited", "addressee", "object", "place"]

_NOMINAL = frozenset(
    {"NNG", "NNP", "NNB", "NP", "NR", "SL", "SH", "SN", "XSN", "XPN", "MM", "IC", "XR"}
)
_MARKING = frozenset({"JX", "JKB", "JKS", "JKG", "JKO"})
_LIKEWISE = ("역시",)  # it stands in for a particle
_MAX_WORDS = 6
_MASKS = "○◯〇●△▲□■◇◆×"  # ○○건설
_WHEN = re.compile(
    r"^.*(?<!\S)(?:[\d.]+(?:일|월|년|시|분)|이날|전날|어제|오늘|최근|당시|지난[해달]?|올해|오전|오후"
    r"|한편|반면|이후|뒤|후|때|중|가운데|관련|결과|등|것) "
)
_PERSON = (
    "씨|의원|대표|장관|차관|총리|대통령|후보자?|지사|군수|교육감|대변인|수석|비서관|보좌관|행정관|이사|임원"
    "|[시사회원청교총국과부팀실서소관점단의처]장|이사장|위원장|조합장|센터장|상무|전무|간부|직원|사원|위원"
    "|교수|교사|강사|감독|코치|선수|배우|가수|유튜버|작가|목사|의사|간호사|변호사|판사|경찰관|공무원"
    "|업주|점주|주민|학생|학부모|환자|노동자|피해자|유족|상인|소비자|전문가|연구원|활동가|청원인|요원"
    "|관계자|소식통|측근|제보자|당국자|당직자|내부자|고발자|인사|지인|동료|아들|배우자|부인"
    "|[관학의행]장|[대연중소]대장|지[회부점]장|사령관|부총리|주지|이장|사업주|건물주|교주|방송인|개그맨|매니저|연출가|사업가|(?<=[가-힣])[검판형]사|[대중소]령|투수|학예사|큐레이터|[가-힣]대사"
    "|교감|스님|신부|장로|약사|[세노법]무사|회계사|요리사|셰프|박사|지휘자|단원|간사|총무|취재원|실무자|책임자"
)
_ORGANISATION = (
    "측|회사|업체|기업|그룹|본사|건설|전자|화학|제약|식품|산업|물산|중공업|물류|유통|테크"
    "|바이오|은행|증권|보험|캐피탈|항공|운수|교통|택배|마트|백화점|호텔|식당|공장|푸드|에너지|개발|제철"
    "|병원|의원|요양원|어린이집|유치원|학원|학교|대학|재단|법인|협회|조합|노조|단체|연대|연합|모임|위원회"
    "|대책위|의회|센터|공단|구단|교회|복지관|연구소|기관|당국|정부|여당|야당|국민의힘|대통령실|청와대"
    "|경찰서?|검찰|법원|재판부|[시구군도육]청|경영진|지도부"
    "|공사|금고|[농수축신]협|여객|고속|해운|상사|상조|철강|금속|정밀|기계|모터스|솔루션|네트웍스|홀딩스"
    "|엔터테인먼트|리조트|클럽|치과|약국|제과|치킨|커피|농장|사무소|체육회|협의회|(?:교수|학생|상인|학부모|동문)회|엔터|[동식]물원|감사원|대표회의|소방서|보건소|방송|통신|생명"
    "|작업장|구치소|교도소|(?:박물|미술|도서)관|연맹|조직위|선대위|[비반]대위|본부|[가-힣]{2}(?:인단|권단|구단)"
    "|(?:시공|시행|운영|기획|소속|보험|여행|건설|제조|제약)사"
)
_ACTOR = re.compile(rf"(?:{_PERSON}|{_ORGANISATION})(?:들|진)?$|^(?:그|그녀|이들|그들)$")
_BODY = re.compile(rf"(?:{_ORGANISATION})$|^[가-힣]{{2,3}}[초고]$")
_SOMEONE = re.compile(r"[가-힣][자원사인수관생람민족객성가]$|[가-힣]{2}장$|글쓴이$")
_THING = re.compile(
    r"(?:[현공시농매광영]장|[주입과성]장|[조수검감행공인회참역]사|[지자민재예]원|[원확승요]인|[투적흑숫이]자"
    r"|[폐점횟액건]수|[평대단허참추증]가|[기보]관|가능성|필요성|[발위]생)$"
)
_HEAD_COUNT = re.compile(r" \d+여? ?명$")
# One syllable that turns a name into a body: 가온시, A사, 새빛당.
_BODY_SUFFIXES = frozenset("사시군구도청부처원당대고")
_POINTERS = frozenset({"이", "그", "한", "모", "전", "현", "해당", "같은", "측", "씨", "관계자"})


@dataclass(frozen=True)
class Party:
    name: str  # as written, without its particle
    start: int  # into the sentence's text
    end: int
    role: Role
    is_actor: bool  # a person or an organisation, as against a thing or an idea

    @property
    def is_person(self) -> bool:
        """A 관계자 counts as the organisation that they speak for."""
        return bool(re.search(rf"(?:{_PERSON})들?$", self.name.removesuffix(" 관계자")))

    @property
    def is_someone(self) -> bool:
        """A person, by a post that we know or by a last syllable that makes nouns of people."""
        if self.is_person or self.name.endswith(("관계자", "그", "그녀")):
            return True
        return bool(_SOMEONE.search(self.name)) and not (
            is_body(self.name) or _THING.search(self.name)
        )

    def may_be(self, other: "Party") -> bool:
        """Generous on purpose: 김 시장 may be 김도윤 가온시장, and 가온시 may speak for him."""
        ours, theirs = _words(self.name), _words(other.name)
        if any(a in b or b in a for a in ours for b in theirs):
            return True
        surname = self.name[0] == other.name[0]
        return surname and self.name[-1] == other.name[-1]


def is_body(name: str) -> bool:
    """Whether the name ends as an organisation's does."""
    return bool(_BODY.search(name))


def find_parties(
    sentence: Sentence, *, unquoted: bool = False, places: bool = False
) -> list[Party]:
    """Noun phrases marked by a particle, in order.

    If asked, only those outside quotations, or also those where something happens: 가온병원에서.
    """
    parties = []
    morphemes = sentence.morphemes
    for at, particle in enumerate(morphemes):
        marks = particle.tag in _MARKING or particle.form in _LIKEWISE
        if not marks or (unquoted and sentence.quotation_at(particle.start)):
            continue
        role = _role(particle, sentence.text[particle.end : particle.end + 8])
        if role and (places or role != "place") and (nouns := _nouns_before(morphemes, at)):
            parties.append(_party(sentence, nouns, role))
    return parties


def _role(particle: Morpheme, following: str) -> Role | None:
    if (
        particle.tag == "JX" and particle.form in ("은", "는", "ᆫ", "도")
    ) or particle.form in _LIKEWISE:
        return "topic"
    if particle.tag == "JKB":
        if re.match(r" ?(?:따르|의하)", following):
            return "cited"
        if particle.form in ("에게", "한테", "로부터", "으로부터"):
            return "addressee"
        if re.match(r" ?대[해한]", following):
            return "object"
        return "place" if particle.form in ("에서", "에") else None
    roles: dict[str, Role] = {"JKS": "subject", "JKG": "owner", "JKO": "object"}
    return roles.get(particle.tag)


def _nouns_before(morphemes: tuple[Morpheme, ...], end: int) -> tuple[Morpheme, ...]:
    if end and morphemes[end - 1].form == ")":  # an age or a party after the name
        opening = [at for at in range(max(0, end - 12), end) if morphemes[at].form == "("]
        end = opening[-1] if opening else 0
    elif end > 1 and morphemes[end - 1].form == "에서" and morphemes[end - 2].form == "측":
        end -= 1
    if end > 1 and morphemes[end - 1].form == "과" and morphemes[end].form == "는":
        department = morphemes[end + 1 : end + 2] and morphemes[end + 1].form in ("“", '"')
        if department:  # 주택과는 “…”, which the analyser reads as "with 주택"
            return (*_nouns_before(morphemes, end - 1), morphemes[end - 1])
    if end and morphemes[end - 1].form in ("’", "'"):  # a name in quotation marks
        end -= 1
    start = end
    while start and end - start < 14 and morphemes[start - 1].tag in _NOMINAL:
        start -= 1
    if start and morphemes[start - 1].form == ")" and morphemes[start].form == "씨":
        return (*_nouns_before(morphemes, start), *morphemes[start - 1 : end])  # 김모(45)씨
    return morphemes[start:end]


def _party(sentence: Sentence, nouns: tuple[Morpheme, ...], role: Role) -> Party:
    text, start, end = sentence.text, nouns[0].start, nouns[-1].end
    # An unknown or masked name, cut in the wrong place.
    while start and (text[start - 1].isalnum() or text[start - 1] in _MASKS):
        start -= 1
    start -= len(garbled_name_before(text, start, sentence.morphemes))
    if text.startswith("한 ", start) and text.endswith("의 ", 0, start):  # 가온시의 한 관계자
        start = text.rfind(" ", 0, start - 1) + 1
    if when := _WHEN.match(text[start:end]):
        start += when.end()
    name = " ".join(text[start:end].split(" ")[-_MAX_WORDS:]).lstrip()
    head = nouns[-1]
    is_actor = (
        bool(_ACTOR.search(_HEAD_COUNT.sub("", name)))
        or head.tag in ("NNP", "SL", "SH")
        or (head.form in _BODY_SUFFIXES and head.tag != "NNB")
    )
    return Party(name, end - len(name), end, role, is_actor)


def _words(name: str) -> list[str]:
    words = [word.removesuffix("들") for word in name.split()]
    return [word for word in words if len(word) > 1 and word not in _POINTERS]
