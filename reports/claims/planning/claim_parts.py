"""What a claim's own words offer a plan: its type, subject, dates and figures."""

import re
from dataclasses import dataclass
from functools import lru_cache

from crcheck.korean.article import Sentence, Span
from crcheck.korean.morphemes import analyse
from crcheck.korean.numbers import find_amounts
from crcheck.korean.particles import attach
from crcheck.korean.parties import find_parties
from crcheck.korean.text import is_korean
from reports.claims.planning.formats import ClaimType

_YEAR = r"(?<![\d,.])(?:19|20)\d\d"
_WITHIN_YEAR = r"(?:\d{1,2}월(?: ?\d{1,2}일)?|[1-4]분기|[상하]반기)"
_DATE = re.compile(
    rf"(?:(?:{_YEAR} ?[~∼-] ?)?{_YEAR}(?:년[도대]?|학년도)(?: ?{_WITHIN_YEAR})?"
    rf"|{_YEAR}[-./] ?\d{{1,2}}[-./] ?\d{{1,2}}(?!\d)"
    r"|(?<![가-힣\d])(?:"
    rf"(?:지난해|재작년|작년|올해|금년|내년)(?: ?{_WITHIN_YEAR})?"
    r"|(?:지난 ?달|이번 ?달|이달|다음 ?달)(?: \d{1,2}일)?"
    r"|(?:최근|지난|향후|앞으로) \d{1,3}(?:년|개월)(?:간)?"
    rf"|(?:지난 |오는 )?{_WITHIN_YEAR}|(?:지난|오는) \d{{1,2}}일|어제|지난주))(?:부터|까지)?"
)
_FULL_YEAR = re.compile(_YEAR)
_MULTIPLE = re.compile(r"(?<![가-힣])(?:[두세네열] ?배(?![경우달송])|절반)")
# An age or a length of time says whom or how long, unless it is an average.
_TERM = re.compile(
    r"(?<![\d,.])\d{1,3} ?(?:세(?!대)|살|년|개월)(?: ?(?:이상|이하|미만)|부터|까지)?"
)
_AVERAGE = re.compile(r"평균|수명|중위")
_CHANGES = {
    "늘": "증가", "늘어나": "증가", "줄": "감소", "줄어들": "감소", "늘리": "확대", "줄이": "축소",
    "높아지": "상승", "낮아지": "하락", "높이": "상향", "낮추": "하향",
}  # fmt: skip
# These are changes only of a price or a rate: not in 결정을 내리다.
_PRICE_CHANGES = {"오르": "상승", "떨어지": "하락", "올리": "인상", "내리": "인하"}
_PRICE = re.compile(
    r"(?:요금|가격|값|임금|금리|물가|세금|료|[율률]|\d[만천억]? ?원|%)[이가은는을를도]?으?로? $"
)
_NOT_AFTER = re.compile(r"\S* (?:않|못|아니|[것게]\S* 아니|[적일]\S* 없)")
_NOT_BEFORE = re.compile(r"(?<!\S)[안못] $")
_BECAUSE = (
    r"때문|탓[에으이]|덕분|[로에] (?:인해|인한|말미암)"
    r"|(?:영향|여파|효과)으?로|원인(?:으로|이 [돼되])"
)
_CAUSE = re.compile(_BECAUSE)
_CAUSER = re.compile(r"[이가] (?=.*[을를] (?:초래|야기|유발|불러|낳았))")
_CAUSE_LAST = re.compile(r"(?:때문|탓|덕분)(?:이다|이었다|입니다)\W*$")
_TOPIC_MARKS = (("은", "JX"), ("는", "JX"))
# The first that matches wins: a forecast of a rise is a forecast.
_TYPES: dict[ClaimType, re.Pattern[str]] = {
    "forecast": re.compile(
        r"(?:전망|예상|예측|관측)(?:[된됐되한했하]|이다|입니다|이 나|\W*$)|것으로 (?:보인|내다)"
        r"|[할될질를을날들갈올낼칠룰] (?:것이다|것입니다|것이라|듯)"
    ),
    "causal": re.compile(rf"{_BECAUSE}|원인[은이]|초래|야기[하했한]|유발|기인[하했한]|불러왔|낳았"),
    "trend": re.compile(
        r"(?:증가|감소|상승|하락|급증|급감|급등|급락|폭등|폭락)(?:[하했한해세]|\W*$)"
        r"|늘[었어고]|줄[었어고]|올랐|떨어[졌지]|[높낮많]아[졌지]|추세|역대 최|사상 최"
    ),
    "policy": re.compile(
        r"정책|법안|[개제]정안|조례|시행령|제도|규제|의무화|(?:도입|시행|폐지)[하한해키]"
    ),
}
_NOMINAL = frozenset({"NNG", "NNP", "SL", "SH", "SN", "XPN", "XR"})
_BOUND = frozenset({"XSN", "NNB"})  # 실업률, 가온시: only as the end of a word
# Words that any claim might use, and that would only blur a search.
_EMPTY = frozenset(
    """가운데 가능 가능성 가량 결과 경우 관계자 관련 관측 기준 내년 당시 대비 대상 대폭 덕분
    동안 때문 반면 사상 사실 상황 수준 야기 역대 여파 연속 영향 예상 예정 예측 오늘 원인
    유발 이날 이번 이상 이전 이하 이후 전날 전년 전망 정도 주장 지적 초래 최근 해당 향후
    현재""".split()  # noqa: SIM905
)
_GIST_WORDS = 7


@dataclass(frozen=True)
class Reading:
    words: tuple[str, ...]  # its nouns, in order
    gist: str  # like a headline: 가온시 청년 수당 예산 삭감
    entity: str  # whom or what it is about
    actors: tuple[str, ...]
    dates: tuple[str, ...]
    figures: tuple[str, ...]
    cause: str  # with `effect`, empty unless the sentence marks where one ends
    effect: str


def guess_type(text: str) -> ClaimType:
    return next((kind for kind, cue in _TYPES.items() if cue.search(text)), "fact")


def find_dates(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_DATE.findall(text)))


def has_year(date: str) -> bool:
    """Whether a date stands by itself, as 지난해 and 3월 don't."""
    return bool(_FULL_YEAR.search(date))


@lru_cache(maxsize=256)
def read_claim(text: str) -> Reading:
    # Blanked rather than cut out, so that offsets still count characters of `text`.
    undated = _DATE.sub(lambda date: " " * len(date[0]), text)
    amounts = [
        (amount.start, amount.end)
        for amount in find_amounts(undated)
        if amount.unit or not undated[: amount.start][-1:].isalpha()  # not 코로나19
    ]
    amounts += [match.span() for match in _MULTIPLE.finditer(undated)]
    nouns = _nouns(text, skip=[*amounts, *(date.span() for date in _DATE.finditer(text))])
    words = tuple(dict.fromkeys(nouns.values()))
    terms = {} if _AVERAGE.search(text) else {m.start(): m[0] for m in _TERM.finditer(undated)}
    # Not among `words`, which pick excerpts: a source that refutes the claim has other ones.
    told = dict(sorted((nouns | terms | _directions(text)).items()))
    gist = (
        _gist(tuple(dict.fromkeys(told.values())))
        if words and is_korean(text)
        else shorten(text.rstrip("."), 60)
    )

    parties = find_parties(Sentence(1, Span("body", 0, len(text)), text))
    names = [
        (party, _gist(tuple(word for at, word in nouns.items() if party.start <= at < party.end)))
        for party in parties
    ]
    actors = tuple(dict.fromkeys(name for party, name in names if name and party.is_actor))
    subjects = [name for party, name in names if name and party.role in ("topic", "subject")]
    cause = effect = ""
    if cut := _CAUSE.search(text) or _CAUSER.search(text):
        before = tuple(word for at, word in told.items() if at < cut.start())
        after = tuple(word for at, word in told.items() if at >= cut.end())
        if _CAUSE_LAST.search(text):  # 폐업이 는 것은 임금 인상 때문이다
            split = next((m.end for m in analyse(text) if m[:2] in _TOPIC_MARKS), 0)
            before = tuple(word for at, word in told.items() if at >= split)
            after = tuple(word for at, word in told.items() if at < split)
        if before and after:
            cause, effect = _gist(before), _gist(after)
            gist = f"{attach(cause, '과')} {effect}"
    return Reading(
        words=words,
        gist=gist,
        entity=", ".join(actors[:3] or subjects[:1]) or gist,
        actors=actors,
        dates=find_dates(text),
        figures=tuple(
            dict.fromkeys(_figure(text, *span) for span in sorted(amounts) if span[0] not in terms)
        ),
        cause=cause,
        effect=effect,
    )


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def _figure(text: str, start: int, end: int) -> str:
    """With a counter that `find_amounts` doesn't know: 3호선, 12석."""
    counter = next((m for m in analyse(text) if m.start == end and m.tag == "NNB"), None)
    return text[start : counter.end if counter else end]


def _directions(text: str) -> dict[int, str]:
    """Each verb of change as a noun, by where it starts. A negated one is left out."""
    found = {}
    for verb in analyse(text):
        before = text[: verb.start]
        names = _CHANGES | _PRICE_CHANGES if _PRICE.search(before) else _CHANGES
        negated = _NOT_BEFORE.search(before) or _NOT_AFTER.match(text, verb.start)
        if verb.tag.startswith("VV") and verb.form in names and not negated:
            found[verb.start] = names[verb.form]
    return found


def _nouns(text: str, skip: list[tuple[int, int]]) -> dict[int, str]:
    """Each run of nouns as it is written, by where it starts."""
    runs: list[list[int]] = []
    for morpheme in analyse(text):
        if any(start <= morpheme.start < end for start, end in skip):
            continue
        ends_word = morpheme.tag in _BOUND and morpheme.form not in ("들", "등", "간")
        if runs and runs[-1][1] == morpheme.start and (morpheme.tag in _NOMINAL or ends_word):
            runs[-1][1] = morpheme.end
        elif morpheme.tag in _NOMINAL:
            runs.append([morpheme.start, morpheme.end])
    found = {start: text[start:end] for start, end in runs}
    return {at: word for at, word in found.items() if len(word) > 1 and word not in _EMPTY}


def _gist(words: tuple[str, ...]) -> str:
    """Korean names its subject first and what happened last, so a long middle gives way."""
    if len(words) > _GIST_WORDS:
        words = (*words[:3], *words[3 - _GIST_WORDS :])
    return " ".join(words)
