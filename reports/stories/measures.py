"""The tolls and sums that a story follows, and how a sentence states one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from crcheck.korean.numbers import Amount, find_amounts

_MOVED = (
    r"(?:(?:당초|기존|전날) )?\d\S{0,12} ?[명원](?:에서|이? (?:더 )?(?:늘어난?|증가한|줄어든?)) "
)
_TOTAL = rf"[은는이가도]? (?:{_MOVED}|현재까지 |지금까지 |모두 |총 |약 |최소 )*$"
# The old figure or the step, in 2명에서 5명으로 and 3명 늘어.
_ON_THE_WAY = re.compile(r"에서 (?:\S+ )?\d|이? (?:더 |추가|늘|증가|줄)")
_DENIED = r"(?![가-힣]{0,2}지[는도]? (?:못|않)|[가-힣]? (?:뻔|수도|위기))"
# 사망 2명 부상 5명, as against 2명 사망 5명 부상.
_TABULATED = re.compile(
    r"(?<!명 )(?<![가-힣])(?:(?:사망|[부중경]상|실종|심정지|대피) \d\S* ?명[ ·,]*)+"
)
_ROSE = re.compile(r"으로 (?:늘|증가|불어)|이 (?:됐|되었)")
_FELL = re.compile(r"으로 (?:줄|감소|정정)")
_ACCOUNTED_FOR = re.compile(r"[이을은]? (?:\S+ )?(?:발견|구조|수습)(?:됐|했|돼|$)")
_LOOSE_BEFORE = re.compile(r"(?:약|최소|최대|적어도|최소한) $")
_LOOSE_AFTER = re.compile(r" ?(?:가량|이상|안팎|남짓|정도|가까이|상당)|(?=[이을]? 넘)")


@dataclass(frozen=True)
class Measure:
    unit: str
    noun: str  # 사망자는 3명, 3명의 사망자
    verb: str  # 3명이 숨졌다
    drift: Literal[-1, 0, 1] = 1  # the way in which it moves as more becomes known

    def is_given_by(self, text: str, amount: Amount) -> bool:
        if amount.unit != self.unit or _ON_THE_WAY.match(text, amount.end):
            return False
        if any(run.start() < amount.start < run.end() for run in _TABULATED.finditer(text)):
            return bool(re.search(rf"(?:{self.verb}) $", text[: amount.start]))
        before = rf"(?:{self.noun})(?: 수| 규모)?(?:{_TOTAL}|[을를] $)"
        after = rf"(?:[이은도의]|가량이?|\s?상당의)? ?(?:{self.verb}|{self.noun}){_DENIED}"
        return bool(re.search(before, text[: amount.start]) or re.match(after, text[amount.end :]))


DEATHS = "사망자 수"
MEASURES = {
    DEATHS: Measure("명", "사망자|희생자|숨진 사람", "숨[지졌진져]|사망|목숨을 잃"),
    "부상자 수": Measure("명", "부상자|다친 사람", "다[치쳤친쳐]|부상"),
    "중상자 수": Measure("명", "중상자", "중상|크게 다[치쳤친쳐]"),
    "경상자 수": Measure("명", "경상자", r"경상|(?:연기 ?흡입\S* (?:등 )?)?가벼운 부상"),
    "실종자 수": Measure("명", "실종자", "실종", drift=-1),
    "심정지 환자 수": Measure("명", "심정지 환자", "심정지", drift=-1),
    "대피 인원": Measure("명", "대피 인원", "(?:긴급 )?대피"),
    "이재민 수": Measure("명", "이재민", "집을 잃"),
    "참가 인원": Measure("명", "참[가석]자", "참[가석][했한해]|모였", drift=0),
    "과징금": Measure("원", "과징금", "과징금", drift=0),
    "재산 피해액": Measure("원", "재산 ?피해액?", "재산상 피해"),
}


@dataclass(frozen=True)
class Stated:
    about: str
    amount: Amount
    value: str  # as written, with any 약 or 이상
    moved: int  # 1 for 5명으로 늘었다, -1 for 줄었다: the sentence says that it is the new total


def stated(text: str) -> Iterator[Stated]:
    for amount in find_amounts(text):
        fitting = [
            about for about, measure in MEASURES.items() if measure.is_given_by(text, amount)
        ]
        # 실종자 2명 숨진 채 발견 is the total of neither.
        if len(fitting) == 1 and not (
            fitting == ["실종자 수"] and _ACCOUNTED_FOR.match(text, amount.end)
        ):
            moved = bool(_ROSE.match(text, amount.end)) - bool(_FELL.match(text, amount.end))
            yield Stated(fitting[0], amount, written(text, amount), moved)


def figures_in(*texts: str) -> set[tuple[str, object]]:
    return {(each.about, each.amount.value) for text in texts for each in stated(text)}


def written(text: str, amount: Amount) -> str:
    before = _LOOSE_BEFORE.search(text, 0, amount.start)
    after = _LOOSE_AFTER.match(text, amount.end)
    end = amount.end if not after else after.end() if after[0] else text.index("넘", amount.end) + 2
    return text[before.start() if before else amount.start : end]


def amount_of(value: str) -> Amount:
    return find_amounts(value)[0]


def agree(one: str, other: str) -> bool:
    """Whether two written figures could be the same one, rounded or estimated."""
    a, b = amount_of(one), amount_of(other)
    if is_loose(one) or is_loose(other):
        return max(a.value, b.value) < 2 * min(a.value, b.value)
    if max(a.value, b.value) < 100:  # 10명 is no rounded 12명
        return a.value == b.value
    return a.stands_for(b) or b.stands_for(a)


def is_same(one: str, other: str) -> bool:
    """Stricter: whether neither could be news after the other. 30여 명 is 35명, and not 58명."""
    a, b = amount_of(one), amount_of(other)
    if a.unit != "명" or "여" in one + other:
        return a.value == b.value or a.stands_for(b) or b.stands_for(a)
    is_estimate = is_loose(one) or is_loose(other)
    return abs(a.value - b.value) <= (min(a.value, b.value) / 10 if is_estimate else 0)


def is_loose(value: str) -> bool:
    amount = amount_of(value)
    return "여" in value or amount.end - amount.start < len(value)
