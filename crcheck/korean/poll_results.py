"""Reading a poll from prose: who got what share of one question, and what moved since last time."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import NamedTuple

from crcheck.korean.article import Sentence
from crcheck.korean.clauses import CLAUSE_END, clause_at
from crcheck.korean.polls import Figure, find_points, find_shares, has_percent

SUBGROUP = re.compile(
    r"(?<![\d제])[1-7]0대(?! ?(?:대선|총선|국회|대통령))|\d\d ?[~∼-] ?\d\d세|[67]\d세 이상"
    r"|(?:지지|중도|보수|진보|청년|고령|노년)층|무당층에서"
    r"|(?:남성|여성|남자|여자)(?:층|에서|[은의(]| \d| 응답자)"
    r"|(?:[가-힣](?<![여야정당대두위치])권|호남|영남|충청|경북|경남|전라|TK|PK)"
    r"(?: 지역)?(?:에서| ?\(| \d)"
)

_MAX_FIGURES = 30  # in one sentence; a pasted table holds hundreds
_LABEL_WORDS = 7
_WHOLE = 101  # answers to one question add up to 100, give or take rounding
_UNDECIDED = re.compile(
    r"(?:없[음다]|모름|모르|무응답|유보|부동층|무당층|기타|그 ?[외밖]|매우|는 ?편|대체로"
    r"|투표율|득표율)[^,]{0,16}$"
)
_LAST_TIME = (
    r"(?:(?:지난|직전|이전|앞선|전) ?(?:번|주|달|월|해|조사)|[주달월] 전|\d월)(?: ?조사)?(?: ?때)?"
)
_EARLIER_BEFORE = re.compile(rf"{_LAST_TIME}(?:의|에는|에)?[ (]*$")
_EARLIER_AFTER = re.compile(r"\)?(?:에서|였던)")
_AS_GAP = re.compile(r" ?(?:차|격차|앞)")
_NAMED_AFTER = re.compile(r"(?:[가는인]|[를을] (?:얻은|기록한|받은)|에 그친) ([^,\d]{1,30})")
_TITLE = re.compile(r"후보|의원|시장|군수|지사|대표|응답|의견|평가")
_GOES_ON = re.compile(r"^(?:이어|그 ?다음|다음으로|그 ?뒤|뒤이어|뒤를|2위)|뒤를 이|뒤따|그쳤")
_RISE = r"↑|▲|상승|올[라랐]|오[른르]|높아|뛰|뛴|늘|증가|반등|급등"
_FALL = r"↓|▼|하락|내[린려렸리]|떨어|낮아|빠[진져졌지]|줄|감소|급락"
_DIRECTION = re.compile(
    rf"(?:\([^()]{{1,4}}\))?(?:[가나]|로|으로|까지|가량)? ?(?:소폭 |더 |다시 |크게 )?"
    rf"(?:(?P<rise>{_RISE})|{_FALL})"
)
_PARTICLE = re.compile(r"(?<=\w\w)(?:에게|보다|[이가은는을를에의도와과])$")
_OF_GAP = re.compile(r"(?:격차|차이)[는가도] [^,]{0,30}$")


class Result(NamedTuple):
    label: str  # the words around the figure that say whose it is
    figure: Figure
    sentence: Sentence

    @property
    def value(self) -> Decimal:
        return self.figure.value


class Race(NamedTuple):
    """The shares of two or more answers to one question, highest first."""

    results: tuple[Result, ...]

    @property
    def sentences(self) -> tuple[Sentence, ...]:
        return tuple(dict.fromkeys(result.sentence for result in self.results))


class Move(NamedTuple):
    points: Decimal
    rose: bool
    clause: str  # says whose share moved, and to what
    sentence: Sentence


def read_races(sentences: Iterable[Sentence]) -> list[Race]:
    runs: list[list[Result]] = []
    for sentence in sentences:
        groups = _questions(sentence) if has_percent(sentence.text) else []
        if len(groups) == 1 and runs and _continues(runs[-1], groups[0]):
            runs[-1] += groups[0]
        else:
            runs += groups
    return [Race(tuple(sorted(run, key=lambda r: -r.value))) for run in runs if len(run) > 1]


def _questions(sentence: Sentence) -> list[list[Result]]:
    groups: list[list[Result]] = []
    for result in _results(sentence):
        last = groups[-1] if groups else []
        restarts = (
            len(last) > 1
            and result.value > last[-1].value
            and CLAUSE_END.search(sentence.text, last[-1].figure.end, result.figure.start)
        )
        if any(_repeats(result, earlier) for earlier in last):
            continue
        if last and not restarts and _fit(last, [result]):
            last.append(result)
        else:
            groups.append([result])
    # 남성에서 45%, 여성에서 43% is one answer among different people.
    return [g for g in groups if len(g) == 1 or not all(SUBGROUP.search(r.label) for r in g)]


def _repeats(result: Result, earlier: Result) -> bool:
    """The same person's share, given again: no rival who happens to tie."""
    name = earlier.label.split()[-1:]
    return result.value == earlier.value and any(
        len(word) > 2 and not _TITLE.search(word) and word in result.label for word in name
    )


def _results(sentence: Sentence) -> Iterator[Result]:
    text, since = sentence.text, 0
    for figure in find_shares(sentence.unquoted if sentence.number else text)[:_MAX_FIGURES]:
        before, since = text[since : figure.start], figure.end
        if _UNDECIDED.search(before) or _is_earlier(text, figure) or before.endswith("~"):
            continue
        if not _AS_GAP.match(text, figure.end):
            after = _NAMED_AFTER.match(text, figure.end)
            words = before.split()[-_LABEL_WORDS:] + ([after[1]] if after else [])
            since = after.end() if after else since
            yield Result(" ".join(words), figure, sentence)


def _is_earlier(text: str, figure: Figure) -> bool:
    return bool(
        _EARLIER_AFTER.match(text, figure.end)
        or _EARLIER_BEFORE.search(text, max(0, figure.start - 20), figure.start)
    )


def _fit(run: list[Result], more: list[Result]) -> bool:
    return sum(result.value for result in run + more) <= _WHOLE


def _continues(run: list[Result], more: list[Result]) -> bool:
    """36%로 1위였다. 이어 33%…: the runners-up often have a sentence of their own."""
    last, sentence = run[-1].sentence, more[0].sentence
    if sentence.number != last.number + 1 or not _fit(run, more) or SUBGROUP.search(sentence.text):
        return False
    alone = len(run) == 1 == len(list(_results(last)))
    lower = max(r.value for r in more) <= min(r.value for r in run)
    if _GOES_ON.search(sentence.text):
        return lower
    return alone and (len(more) == 1 or lower) and "조사" not in sentence.text


def names_in(text: str) -> set[str]:
    """The words that may say whose share is meant, without their particles."""
    return {_PARTICLE.sub("", word) for word in re.findall(r"[가-힣]{2,}", text)}


def read_moves(sentences: Iterable[Sentence]) -> list[Move]:
    """Changes of a share since an earlier poll, stated in points or as before and after."""
    return [move for s in sentences if has_percent(s.text) for move in _moves(s)]


def _moves(sentence: Sentence) -> Iterator[Move]:
    text = sentence.unquoted if sentence.number else sentence.text
    stated = find_points(text)[:_MAX_FIGURES]
    for figure in stated:
        way = _DIRECTION.match(text, figure.end)
        if way and not _OF_GAP.search(text, max(0, figure.start - 40), figure.start):
            yield Move(figure.value, bool(way["rise"]), clause_at(text, figure.start), sentence)
    shares = [] if stated else find_shares(text)
    if len(shares) == 2:
        earlier = [share for share in shares if _is_earlier(text, share)]
        if len(earlier) == 1:
            change = sum(share.value for share in shares) - 2 * earlier[0].value
            if change:
                yield Move(abs(change), change > 0, text, sentence)
