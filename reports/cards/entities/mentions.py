"""The names in a deck, and how to find each of them in a text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from crcheck.korean.morphemes import analyse
from reports.cards.models.watchlist import WatchedName
from reports.cards.spelling import plain, spaced, squeezed

_SURNAME = (
    "[김이박최정강조윤장임한오서신권황안송류유전홍고문양손배백허남심노하곽성차주우구민진나지엄채원천방공현함"
    "변염여추도소석선설마길연위표명기반왕금옥육인맹제탁국어은편용]"
)
_PERSONAL_NAME = re.compile(rf"{_SURNAME}[가-힣]{{2}}")
_WORD_END = (
    r"(?=(?:[은는이가의을를과와도만에측로]|에게|에서|으로|부터|까지|처럼|보다|께서|이?[라며고다]|입니다|였)"
    r"{0,3}(?![가-힣]))"
)
_OFFICE = (
    "대통령|총리|장관|차관|의원|대표|위원|후보자?|지사|군수|교육감|대변인|수석|비서관|총재|교수|판사|검사|특검"
    "|감독|선수|배우|가수|작가|시인|평론가|방송인|목사|여사|[시사회원청총실의관]장"
)
_PRIVATE_ROLE = (
    "주민|학생|[초중고대]등?학?생|학부모|환자|피해자|유족|유가족|제보자|신고자|목격자|직원|사원|회사원|직장인"
    "|주부|점주|업주|상인|노동자|운전자|승객|세입자|입주민|교사|간호사|경비원|아들|딸|남편|아내|어머니|아버지"
)
_ASIDE = r"(?: ?\([^()]{1,15}\))?"  # an age, or 가명
_HONORIFIC = rf"{_ASIDE} ?(?:씨|[양군](?<=[ )].)){_WORD_END}"
_AGE = r" ?\((?:[남여][·, ]+)?\d\d?(?:세|살)?[)·,]"
_ADDRESSED = re.compile(
    rf"(?<![가-힣]){_SURNAME}(?!모)[가-힣]{{2}}"
    rf"(?={_HONORIFIC}"
    rf"|(?<![은는이가을를의와과에도로고한인된부당회단시군구]) (?:{_OFFICE}){_WORD_END})"
)
# How the news leaves a private person unnamed: A씨, 김모(34)씨, 박 씨.
_UNNAMED = re.compile(
    rf"(?<![가-힣a-z\d])(?P<who>[a-zᄀ-ᄒ]|{_SURNAME}(?: ?모|[○o]{{2}})?){_ASIDE} ?"
    rf"(?P<honorific>씨|(?<=[a-z모)])[양군]|(?<=모 )[양군]){_WORD_END}"
)


@dataclass(frozen=True)
class Name:
    text: str
    pattern: re.Pattern[str]  # every way of writing it, for `plain` text
    private: bool
    watched: bool


def names_in(
    text: str, *, known: Iterable[str], watch_list: Sequence[WatchedName], background: str
) -> list[Name]:
    """Watched names, then known and other proper names, then unnamed people; each of them once.

    `background` is the sources' text. It tells a person's office, or that they have none.
    """
    found = [*known, *_proper_nouns(text)]
    text, background = plain(text), plain(f"{text}\n{background}")
    listed = [(entry.name, entry.spellings, True) for entry in watch_list]
    taken = {squeezed(spelling) for entry in watch_list for spelling in entry.spellings}
    unlisted = {squeezed(name): name for name in found if squeezed(name) not in taken}
    others = [(name, [name], False) for name in sorted(unlisted.values(), key=len, reverse=True)]
    names, rest = [], text
    for name, spellings, watched in listed + others:
        full = "|".join(_pattern(spelling) for spelling in spellings if squeezed(spelling))
        is_initial = any(_UNNAMED.fullmatch(plain(name) + ending) for ending in ("", "씨"))
        if not full or (is_initial and not watched):
            continue
        pattern = re.compile("|".join([full, *_short_forms(name, background)]))
        if not pattern.search(text):
            continue
        # A name that may need a sign-off counts inside a longer one too.
        private = _is_private(name, background)
        if watched or private or pattern.search(rest):
            names.append(Name(name, pattern, private, watched))
            rest = pattern.sub(" ", rest)
    return names + _unnamed(rest)


def _proper_nouns(text: str) -> Iterator[str]:
    for line in text.splitlines():
        yield from (m.form for m in analyse(line) if m.tag == "NNP" and len(m.form) > 1)
        # The analyser takes an unusual name for common words.
        yield from _ADDRESSED.findall(line)


def _pattern(spelling: str) -> str:
    letters = squeezed(spelling)
    if letters.isascii():
        return rf"(?<![a-z]){spaced(spelling)}(?![a-z])"
    if re.fullmatch("[가-힣]{1,2}", letters):  # or 이수 would be found in 이수역
        return rf"(?<![가-힣]){spaced(spelling)}(?:{_WORD_END}|(?=씨|{_OFFICE}))"
    return rf"(?<![가-힣]){spaced(spelling)}|{re.escape(letters)}"


def _short_forms(name: str, background: str) -> list[str]:
    """김 시장 for 김도윤 가온시장, and 김씨 for 김가람 씨."""
    if not _PERSONAL_NAME.fullmatch(name):
        return []
    titles = {*_offices(name, background), *re.findall(rf"{name}{_ASIDE} ?(씨)", background)}
    return [rf"(?<![가-힣]){name[0]} ?(?:전 )?{title}" for title in sorted(titles)]


def _offices(name: str, background: str) -> list[str]:
    where = r"(?:전 )?(?:[가-힣]{2,8}(?<![은는이가을를와과씨]) )?[가-힣]{0,8}?"
    return re.findall(rf"{name}{_ASIDE} {where}({_OFFICE}){_WORD_END}", background)


def _is_private(name: str, background: str) -> bool:
    """Written as the news writes a private person, and nowhere with an office."""
    if not re.fullmatch(rf"{_SURNAME}[가-힣]{{1,3}}", name) or _offices(name, background):
        return False
    if re.search(rf"(?:{_OFFICE}) {name}", background):
        return False
    cues = [rf"(?<![가-힣]){name}(?:{_HONORIFIC}|{_AGE})"]
    if _PERSONAL_NAME.fullmatch(name) and name[-1] not in "시군구동읍면도역":
        cues.append(rf"(?:{_PRIVATE_ROLE}) {name}{_WORD_END}")
    return bool(re.search("|".join(cues), background))


def _unnamed(text: str) -> list[Name]:
    names: dict[tuple[str, str], Name] = {}
    for match in _UNNAMED.finditer(text):
        initial, honorific = match["who"][0], match["honorific"]
        pattern = rf"(?<![가-힣a-z\d]){initial}(?: ?모|[○o]{{2}})?{_ASIDE} ?{honorific}"
        name = Name(f"{match['who'].upper()}{honorific}", re.compile(pattern), True, False)
        names.setdefault((initial, honorific), name)
    return list(names.values())
