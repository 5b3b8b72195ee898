"""Counts and amounts that several outlets give for the same thing, alike or not.

A false disagreement accuses an outlet, so a figure is compared only when nothing suggests that it
counts something else.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations

from crcheck.korean.numbers import Amount, find_amounts
from reports.stories.content import Account, Disagreement
from reports.stories.drafting.passages import Allowance, Coverage, Passage, Report

OPENING = 6  # sentences; later figures tend to be background
_QUOTES = 3  # for one account
_TOTAL = r"[은는이가]? (?:현재까지 |모두 |총 |약 )*$"


def _measure(unit: str, noun: str, verb: str) -> tuple[str, re.Pattern[str], re.Pattern[str]]:
    """사망자는 3명; or 3명이 숨졌다 and 3명의 사망자."""
    after = rf"(?:[이은도의]|가량이?|\s?상당의)? ?(?:{verb}|{noun})"
    return unit, re.compile(rf"(?:{noun})(?: 수| 규모)?(?:{_TOTAL}|[을를] $)"), re.compile(after)


_MEASURES = {
    "사망자 수": _measure("명", "사망자", "숨[지졌진져]|사망|목숨을 잃"),
    "부상자 수": _measure("명", "부상자", "다[치쳤친쳐]|부상"),
    "중상자 수": _measure("명", "중상자", "중상|크게 다[치쳤친쳐]"),
    "경상자 수": _measure("명", "경상자", "경상|(?:연기 ?흡입\\S* (?:등 )?)?가벼운 부상"),
    "실종자 수": _measure("명", "실종자", "실종"),
    "심정지 환자 수": _measure("명", "심정지 환자", "심정지"),
    "대피 인원": _measure("명", "대피 인원", "(?:긴급 )?대피"),
    "이재민 수": _measure("명", "이재민", "집을 잃"),
    "참가 인원": _measure("명", "참[가석]자", "참[가석][했한해]|모였"),
    "과징금": _measure("원", "과징금", "과징금"),
    "재산 피해액": _measure("원", "재산 ?피해액?", "재산상 피해"),
}
# Another time, a supposition, or a part of the whole.
_NOT_THE_TOTAL = re.compile(
    r"\d{4}년|지난해|작년|지난 ?달|\d월|년 전|앞서|당초|평균|매년|누적|경우|예상|전망|추가로|각각"
    r"|이 ?(?:중|가운데)|명 (?:중|가운데)|나머지"
)
_LOOSE_BEFORE = re.compile(r"(?:약|최소|최대|적어도|최소한) $")
_LOOSE_AFTER = re.compile(r" ?(?:가량|이상|안팎|남짓|정도|가까이|상당)|[이을]? 넘")
_RANGE = re.compile(r"[~∼-]$")
_COUNTED = re.compile(r"([가-힣]{2,}(?<![은는이가을를로고서며해에도지만나등져쳐돼중재두])) $")


@dataclass(frozen=True)
class Figure:
    passage: Passage
    amount: Amount

    @property
    def written(self) -> str:
        text, amount = self.passage.text, self.amount
        before = _LOOSE_BEFORE.search(text, 0, amount.start)
        return text[before.start() if before else amount.start : amount.end]

    @property
    def counted(self) -> str:
        """노동자 in 노동자 7명, if it is said."""
        match = _COUNTED.search(self.passage.text, 0, self.amount.start)
        return match[1] if match else ""

    @property
    def is_loose(self) -> bool:
        text, amount = self.passage.text, self.amount
        marked = _LOOSE_BEFORE.search(text, 0, amount.start) or _LOOSE_AFTER.match(text, amount.end)
        return bool(marked) or "여" in text[amount.start : amount.end]

    def agrees_with(self, other: "Figure") -> bool:
        a, b = self.amount, other.amount
        if self.is_loose or other.is_loose:
            return max(a.value, b.value) < 2 * min(a.value, b.value)
        if max(a.value, b.value) < 100:  # 10명 is no rounded 12명
            return a.value == b.value
        return a.stands_for(b) or b.stands_for(a)


@dataclass(frozen=True)
class Comparison:
    about: str
    figures: tuple[Figure, ...]  # each outlet's latest

    @property
    def differs(self) -> bool:
        return not all(a.agrees_with(b) for a, b in combinations(self.figures, 2))


def compare_figures(coverage: Coverage) -> list[Comparison]:
    """What at least two outlets put a figure on."""
    comparisons = []
    for about in _MEASURES:
        latest = {
            report.source.outlet: (report, figure)
            for report in coverage.reports
            if (figure := _only_figure(report, about))
        }
        alike = defaultdict(list)  # 소방관 2명 may be a part of another article's 7명
        for report, figure in latest.values():
            alike[figure.counted].append((report, figure))
        most = max(alike.values(), key=len, default=[])
        if len(most) > 1 and all(a.opens_like(b) for (a, _), (b, _) in combinations(most, 2)):
            comparisons.append(Comparison(about, tuple(figure for _report, figure in most)))
    return comparisons


def find_disagreements(
    comparisons: Sequence[Comparison], allowance: Allowance
) -> list[Disagreement]:
    found = []
    for comparison in comparisons:
        by_value: dict[Decimal, list[Figure]] = defaultdict(list)
        for figure in comparison.figures if comparison.differs else ():
            same = by_value[figure.amount.value]
            if len(same) < _QUOTES and allowance.take(figure.passage, needed=True):
                same.append(figure)
        shown = [figures for figures in by_value.values() if figures]
        if Comparison(comparison.about, tuple(figures[0] for figures in shown)).differs:
            accounts = (
                Account(value=figures[0].written, quotes=tuple(f.passage.quote for f in figures))
                for figures in shown
            )
            found.append(Disagreement(about=comparison.about, accounts=tuple(accounts)))
    return found


def _only_figure(report: Report, about: str) -> Figure | None:
    """An article that gives two is counting parts, places or times."""
    figures = [f for passage in report.passages for f in _figures(passage, about)]
    if len({figure.amount.value for figure in figures}) != 1:
        return None
    usable = [
        figure
        for figure in figures
        if figure.passage.place <= OPENING
        and not _NOT_THE_TOTAL.search(figure.passage.text)
        and not _RANGE.search(figure.passage.text, 0, figure.amount.start)
    ]
    return min(usable, key=lambda figure: not figure.passage.place, default=None)


def _figures(passage: Passage, about: str) -> Iterator[Figure]:
    unit, before, after = _MEASURES[about]
    for amount in find_amounts(passage.text):
        if amount.unit == unit and (
            before.search(passage.text, 0, amount.start) or after.match(passage.text, amount.end)
        ):
            yield Figure(passage, amount)
