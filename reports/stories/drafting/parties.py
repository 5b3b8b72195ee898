"""The people and bodies that the reports name. Private persons are left out."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Literal

from crcheck.korean.parties import Party as Mention
from crcheck.korean.parties import find_parties
from reports.stories.content import Party
from reports.stories.drafting.passages import Coverage, Passage, ids, outlet_count

MAX_PARTIES = 10
OPENING = 12  # sentences

Kind = Literal["person", "body"]

_NAME = re.compile(
    r"[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진나용천추]"
    r"[가-힣][가-힣](?<![시군구도당동청부])"
)
_OFFICE = re.compile(
    r"(?:의원|대표|[장차]관|총리|대통령|후보자?|지사|군수|교육감|대변인|수석|비서관|위원|장|교수|감독)$"
)
_BODY = re.compile(
    r"(?:[부청처당원서실단회검법시군]|국민의힘|청와대|노조|당국|경찰|검찰|은행|공사|그룹|전자|건설|물류"
    r"|화학|제약|항공|증권|대학교?|연대|센터)$"
)
_SHORT = ("경찰", "검찰", "국회")
_OFFICIAL = re.compile(
    r"..(?:경찰서|소방서|지검|지법|고법|위원회)$"
    r"|(?:법무|외교|국방|통일|교육|환경|국토|산업|노동|복지|행안|안전|교통|재정|기재)부$"
)
_ANYONE = re.compile(
    r"정부|[여야]당|당국|[법병의직당]원|지도부|재판부|회사|업체|그들?|그녀|이들|.*위원|대변인실"
)


def find_people_and_bodies(coverage: Coverage) -> list[Party]:
    """Those that two outlets name, where there are two; the most widely named first."""
    forms: dict[tuple[str, Kind], Counter[str]] = defaultdict(Counter)
    for report in coverage.reports:
        for passage in report.opening(OPENING):
            for mention in find_parties(passage.sentence, unquoted=True) if passage.place else ():
                if known := _identify(mention, passage):
                    key, kind, name = known
                    forms[key, kind][name] += 1
    found = []
    for (key, kind), names in forms.items():
        sources = coverage.mentioning(key)
        is_short_form = any(key != other and key in other for other, _kind in forms)
        if outlet_count(sources) >= min(2, len(coverage.outlets)) and not is_short_form:
            found.append(Party(name=names.most_common(1)[0][0], kind=kind, sources=ids(sources)))
    return sorted(found, key=lambda party: -len(party.sources))[:MAX_PARTIES]


def named_in(text: str, parties: Iterable[Party]) -> tuple[str, ...]:
    return tuple(party.name for party in parties if party.name.split()[0] in text)


def holds_office(name: str) -> bool:
    return bool(_OFFICE.search(name))


def is_public_body(word: str) -> bool:
    is_body = _OFFICIAL.search(word) or (_BODY.search(word) and (len(word) > 2 or word in _SHORT))
    return bool(is_body) and not _ANYONE.fullmatch(word)


def _identify(mention: Mention, passage: Passage) -> tuple[str, Kind, str] | None:
    """What it is known by across articles, its kind, and the name to show."""
    words = mention.name.split()
    if not words:
        return None
    if mention.is_person:
        proper = [m.form for m in passage.sentence.morphemes if m.tag == "NNP"]
        names = [
            at
            for at, word in enumerate(words[:-1])
            if _NAME.fullmatch(word) and any(form in word for form in proper)
        ]
        if names and _OFFICE.search(words[-1]):
            return words[names[0]], "person", " ".join(words[names[0] :])
        return None
    last = words[-1]
    acts = mention.is_actor and _BODY.search(last) and (len(last) > 2 or last in _SHORT)
    is_body = acts or _OFFICIAL.search(last) or (mention.is_actor and last == passage.speaker)
    return (last, "body", last) if is_body and not _ANYONE.fullmatch(last) else None
