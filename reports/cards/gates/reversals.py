"""A sentence that keeps the source's facts and turns them round: a rise into a fall, a denial
into an admission, the injured into the dead.

Each predicate is held against the source's clauses that share most of its figures and nouns.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from crcheck.korean.article import Sentence, Span
from crcheck.korean.figures import find_figures
from crcheck.korean.morphemes import Morpheme
from crcheck.korean.stance import read_stance

_OPPOSITES = {
    "amount": (
        "오르 올리 올라가 늘 늘리 늘어나 높이 높아지 치솟 상승 인상 증가 급등 급증 폭등 확대",
        "내리 내려가 줄 줄이 줄어들 낮추 낮아지 떨어지 하락 인하 감소 급락 급감 폭락 삭감 축소",
    ),
    "charge": ("인정 시인 자백 실토", "부인 반박 일축 사실무근 결백"),
    "harm": ("숨지 죽 사망 사망자", "다치 부상 부상자 중상 경상"),
    "side": ("찬성", "반대"),
    "vote": ("가결", "부결"),
    "suit": ("승소", "패소"),
    "balance": ("흑자", "적자"),
}
_POLES = {
    word: (axis, pole)
    for axis, poles in _OPPOSITES.items()
    for pole, words in enumerate(poles)
    for word in words.split()
}
_ONLY_AS_VERBS = {"인정", "시인", "부인", "줄", "죽", "늘", "높이"}  # also a poet, a wife, a line
# 판정을 내렸다 and 글을 올렸다 move no amount.
_NO_AMOUNTS = {
    "판정",
    "결정",
    "판결",
    "결론",
    "명령",
    "처분",
    "지시",
    "비",
    "눈",
    "글",
    "영상",
    "사진",
}
_EMPTY_VERBS = {"하", "되", "보", "대하", "위하", "따르", "통하", "같", "않", "없", "있", "아니"}
_WITHIN_A_CLAUSE = {"지", "게", "어야", "다고", "ᆫ다고", "는다고", "라고"}
_UNSAID = re.compile(r"\S*[는은을]지|\S+ \S+[은는이가도] 없")  # 작동했는지, 숨진 사람은 없다
_FIGURE = 3  # counts as so many shared nouns


@dataclass(frozen=True)
class _Assertion:
    words: str  # its clause
    axis: str  # a key of _OPPOSITES, or else the predicate itself
    pole: int
    is_denied: bool
    argument: str  # the noun before it
    nouns: frozenset[str]
    figures: frozenset[object]

    def opposes(self, other: "_Assertion") -> bool:
        if self.pole == other.pole:
            return self.is_denied != other.is_denied
        return not (self.is_denied or other.is_denied)

    def closeness(self, other: "_Assertion") -> int:
        return len(self.nouns & other.nouns) + _FIGURE * len(self.figures & other.figures)


def find_reversal(sentence: str, source: Sequence[str]) -> tuple[str, str] | None:
    """A clause of the sentence, and the source's clause that says the opposite."""
    for ours in _assertions(sentence):
        theirs = [each for text in source for each in _assertions(text) if each.axis == ours.axis]
        opposed = [each for each in theirs if ours.opposes(each)]
        if ours.axis not in _OPPOSITES:
            opposed = [each for each in opposed if ours.argument == each.argument != ""]
        if not opposed:
            continue
        closest = max(opposed, key=ours.closeness)
        if agreeing := [ours.closeness(each) for each in theirs if not ours.opposes(each)]:
            # One event has both dead and injured, so only a figure tells which is meant.
            needed = max(max(agreeing) + 1, _FIGURE if ours.axis == "harm" else 2)
        else:
            needed = 0 if ours.axis in ("charge", "harm") else 1
        if ours.closeness(closest) >= needed:
            return ours.words, closest.words
    return None


@lru_cache(maxsize=2048)  # every save reads the same source again
def _assertions(text: str) -> tuple[_Assertion, ...]:
    sentence = Sentence(1, Span("body", 0, len(text)), text)
    morphemes = sentence.morphemes
    figures = [figure for figure in find_figures(text, morphemes) if not figure.is_date]
    found = []
    for clause in _clauses(morphemes):
        start, end = clause[0].start, clause[-1].end
        nouns = frozenset(m.form for m in clause if m.is_noun and m.form not in _POLES)
        counted = frozenset((f.value, f.unit) for f in figures if start <= f.start < end)
        for at, word in enumerate(clause):
            argument = next((m.form for m in reversed(clause[:at]) if m.is_noun), "")
            if not (place := _place(word, clause[at + 1 : at + 2], argument)):
                continue
            stance = read_stance(sentence, word.start, word.end)
            is_unsaid = stance == "affirmed" and _UNSAID.match(text[word.start : end])
            if stance != "open" and not is_unsaid:
                is_denied, words = stance == "denied", text[start:end].strip(" ,.")
                found.append(_Assertion(words, *place, is_denied, argument, nouns, counted))
    return tuple(found)


def _place(word: Morpheme, following: Sequence[Morpheme], argument: str) -> tuple[str, int] | None:
    """Its axis and pole, if the word asserts anything."""
    is_verb = word.tag in ("VV", "VA") or any(m.tag in ("XSV", "XSA") for m in following)
    if word.form in _POLES and (is_verb or (word.is_noun and word.form not in _ONLY_AS_VERBS)):
        is_idiom = word.form in ("내리", "올리") and argument in _NO_AMOUNTS
        if not is_idiom:
            return _POLES[word.form]
    return (word.form, 0) if is_verb and word.form not in _EMPTY_VERBS else None


def _clauses(morphemes: Sequence[Morpheme]) -> Iterator[Sequence[Morpheme]]:
    start = 0
    for end, morpheme in enumerate(morphemes, 1):
        is_joint = morpheme.tag == "EC" and morpheme.form not in _WITHIN_A_CLAUSE
        if is_joint or morpheme.form in (",", "…") or end == len(morphemes):
            yield morphemes[start:end]
            start = end
