"""Every figure in a sentence, read so that its spellings compare equal: 삼천만 원, 3,000만원."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from crcheck.korean.morphemes import Morpheme
from crcheck.korean.numbers import find_amounts

Day = tuple[int | None, int | None, int | None]  # year, month, day; None where it isn't given

_DATE = re.compile(
    r"(?<![\d.,])(?:(\d{4})(?:[-/]|\. ?)(\d\d?)(?:[-/]|\. ?)(\d\d?)(?!\d)"
    r"|(?=\d)(?:(\d{4})년)?(?: ?(\d\d?)월)?(?: ?([0-3]?\d)일(?! ?(?:간|째|동안|만에)))?)"
)
_WHEN = re.compile(
    r"(?<![가-힣])(?:그제|어제|오늘(?!날)|내일|모레|재작년|작년|지난해|올해|내년|[월화수목금토일]요일"
    r"|(?:지난|이번|다음) ?[주달](?![가-힣]{2})|[상하]반기|오전|오후)"
)
_VAGUE = re.compile(r"(?<![가-힣])(?:절반|과반|[갑곱]절|반값|반토막)")
_PROVISION = re.compile(r"제 ?(\d+) ?조")  # not trillions
_UNITS = (
    "% ?포인트|퍼센트 ?포인트|퍼센트|포인트|프로|% ?[pP]|%|달러|위안|유로|파운드|킬로미터"
    "|킬로그램|미터|그램|리터|개월|개국|시간|주년|주일|분기|분의|가구|세대|가지|사람|군데|차례|마리|문항"
    "|일 ?(?:간|째|동안|만에)|[원엔명건개곳배년월일세살위회번대채톤달해주시분초평층석표점]"
)
_PARTICLE = "[은는이가을를의와과도만에로으씩뿐쯤당째입였인]|까지|부터|보다|가량"
_COPULA = "(?:다|나|죠|예요|라[고는며])(?![가-힣])"  # 이 drops out after a vowel: 두 배다
# After a space only a known unit counts; without one, whatever isn't a particle.
_UNIT = re.compile(
    rf"(?P<over>여)?(?: (?P<apart>{_UNITS})(?={_PARTICLE}|{_COPULA}|[^가-힣]|$)"
    rf"|(?P<joined>{_UNITS}|[A-Za-z]+|°[CF]|도|인|(?!{_PARTICLE})[가-힣]))?"
)
_COUNTER = re.compile(rf"여? ?(?:{_UNITS})")
_NUMBER = re.compile(r"(?:\d++(?:,\d{3}|\.\d+)*+여?(?:[십백천만억조]++(?: (?=\d))?)?)+")
_SIGN = re.compile(r"(?:(?:^|[ (])[-−]|마이너스 ?|영하 ?)$")
_RANGE = re.compile(r" ?[~∼–-] ?")
_SAME = {
    "%포인트": "%p",
    "퍼센트포인트": "%p",
    "%P": "%p",
    "퍼센트": "%",
    "프로": "%",
    "살": "세",
    "사람": "명",
    "달": "개월",
    "해": "년",
    "군데": "곳",
    "가지": "건",
    "번": "회",
    "차례": "회",
    "주일": "주",
    "문항": "개",
    "톤": "t",
    "킬로미터": "km",
    "킬로그램": "kg",
    "미터": "m",
    "그램": "g",
    "일째": "일간",
    "일동안": "일간",
    "일만에": "일간",
    "작년": "지난해",
}
NATIVE = {
    word: value
    for value, words in [
        *enumerate(["한", "두", "세 석", "네 넉", "다섯", "여섯", "일곱", "여덟", "아홉"], 1),
        *zip(range(10, 60, 10), ["열", "스물 스무", "서른", "마흔", "쉰"], strict=True),
        *zip(range(60, 100, 10), ["예순", "일흔", "여든", "아흔"], strict=True),
    ]
    for word in words.split()
}
_DAYS = {"이틀": 2, "사흘": 3, "나흘": 4, "닷새": 5, "엿새": 6, "열흘": 10, "보름": 15}
_IDIOMS = ("한 회", "한 건", "한 일", "두 일")  # 한 번 더, 한 가지, 그가 한 일
_SINO = str.maketrans("일이삼사오육칠팔구", "123456789")


@dataclass(frozen=True)
class Figure:
    start: int
    end: int
    value: Decimal | Day | str  # words, for what has no exact value: 수백, 절반, 지난해
    unit: str = ""
    is_date: bool = False

    def follows_from(self, given: "Figure") -> bool:
        """Whether it says what `given` says. A date may leave parts out, and add none."""
        if isinstance(self.value, tuple) and isinstance(given.value, tuple):
            return all(a in (None, b) for a, b in zip(self.value, given.value, strict=True))
        return (self.value, self.unit) == (given.value, given.unit)


def find_figures(text: str, morphemes: Sequence[Morpheme]) -> list[Figure]:
    """In order. Every digit of the text belongs to one, unless a Latin letter leads it: G7."""
    figures: list[Figure] = []
    for read in (_dates, _amounts):
        found = list(read(text))
        figures += found
        for figure in found:
            text = text[: figure.start] + "\0" * (figure.end - figure.start) + text[figure.end :]
    return sorted([*figures, *_spelled(text, morphemes)], key=lambda figure: figure.start)


def _dates(text: str) -> Iterator[Figure]:
    for match in _DATE.finditer(text):
        if match[0]:
            parts = match.groups()[:3] if match[1] else match.groups()[3:]
            year, month, day = (int(part) if part else None for part in parts)
            yield Figure(*match.span(), (year, month, day), is_date=True)
    for match in _WHEN.finditer(text):
        yield Figure(*match.span(), _same(match[0]), is_date=True)
    for match in _PROVISION.finditer(text):
        yield Figure(*match.span(), Decimal(match[1]), "조")


def _amounts(text: str) -> Iterator[Figure]:
    after: Figure | None = None
    for match in reversed(list(_NUMBER.finditer(text))):
        start, number = match.start(), match[0].rstrip()
        if re.search(r"[A-Za-z]$", text[:start]):
            continue
        value, (unit, end) = _value(number), _unit(text, start + len(number))
        if not unit and after and _RANGE.fullmatch(text, end, after.start):
            unit = after.unit  # 7~9명
        if isinstance(value, Decimal) and (sign := _SIGN.search(text[:start])):
            value, start = -value, start - len(sign[0].lstrip(" ("))
        after = Figure(start, end, value, "여" * ("여" in number) + unit)
        yield after


def _spelled(text: str, morphemes: Sequence[Morpheme]) -> Iterator[Figure]:
    """The analyser tells 사 건 from 사건, and 세 대 from 세대."""
    for match in _VAGUE.finditer(text):
        yield Figure(*match.span(), match[0])
    end = 0
    for at, first in enumerate(morphemes):
        if first.start < end or text[first.start] == "\0":
            continue
        if first.form in _DAYS:
            yield Figure(first.start, first.end, Decimal(_DAYS[first.form]), "일간")
        elif _is_numeral(first):
            last = first
            for following in morphemes[at + 1 :]:
                if not _is_numeral(following) or text[following.start] == "\0":
                    break
                last = following
            start = first.start - text.endswith(("수", "몇"), 0, first.start)  # 수억
            words = text[start : last.end].replace(" ", "")
            unit, end = _unit(text, last.end) if _COUNTER.match(text, last.end) else ("", last.end)
            is_count = bool(unit) or (len(words) > 1 and words[-1] in "십백천만억")
            if is_count and f"{words} {unit}" not in _IDIOMS:
                yield Figure(start, end, _spelled_value(words), unit)


def _is_numeral(morpheme: Morpheme) -> bool:
    if morpheme.tag == "MM":
        return morpheme.form in NATIVE or morpheme.form in ("한두", "두세", "서너")
    return (
        morpheme.tag == "NR" and morpheme.form not in ("하나", "몇") and morpheme.form[-1] != "째"
    )


def _spelled_value(words: str) -> Decimal | str:
    natives = re.findall("|".join(NATIVE), words)
    if "".join(natives) == words:
        return Decimal(sum(NATIVE[word] for word in natives))
    digits = re.sub(r"^(?=[만억조])|(?<!\d)(?=[십백천])", "1", words.translate(_SINO))
    return _value(digits) if _NUMBER.fullmatch(digits) else words


def _value(number: str) -> Decimal | str:
    number = re.sub("[여 ]", "", number)
    amounts = find_amounts(number)
    return amounts[0].value if amounts and amounts[0].end == len(number) else number


def _unit(text: str, at: int) -> tuple[str, int]:
    match = _UNIT.match(text, at)
    assert match is not None
    unit = match["apart"] or match["joined"] or ""
    return (match["over"] or "") + _same(unit), match.end()


def _same(words: str) -> str:
    words = words.replace(" ", "")
    return _SAME.get(words, words)
