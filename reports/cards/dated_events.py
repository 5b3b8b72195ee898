"""The event that a sentence puts on a date. Korean names it last, after the scene."""

from collections.abc import Sequence
from functools import lru_cache

from crcheck.korean.morphemes import Morpheme, analyse

# These say that something happened, and not what.
_EMPTY = {
    *("하", "되", "있", "나", "일어나", "발생", "벌이", "벌어지", "열리", "이루어지", "이뤄지"),
    *("시작", "착수", "진행", "나서", "날", "날짜", "때", "일", "오전", "오후", "밤", "새벽"),
}
_SAME = {"불": "화재", "숨지": "사망", "다치": "부상"}
# After these the sentence goes on to something else: 2일 화재로 경찰이 수사를 시작했다.
_CLOSING = {"기준", "이후", "뒤", "당시", "관련"}
_CAUSES = {"화재", "불", "사고", "사건", "폭발"}


@lru_cache(maxsize=2048)
def event_of(sentence: str, date: str) -> frozenset[str]:
    """The last word or two of the date's clause that name anything."""
    before, _date, after = sentence.partition(date)
    morphemes = analyse(sentence)
    words = _naming(_clause([m for m in morphemes if m.start >= len(sentence) - len(after)]))
    words = words or _naming([m for m in morphemes if m.end <= len(before)])  # …은 3월 2일입니다
    # A verb needs its noun, and a compound both its halves. Any earlier word is only the scene.
    is_joined = len(words) > 1 and (not words[-1].is_noun or words[-1].start - words[-2].end < 1)
    return frozenset(_SAME.get(m.form, m.form) for m in words[-2 if is_joined else -1 :])


def _clause(morphemes: Sequence[Morpheme]) -> Sequence[Morpheme]:
    for at, morpheme in enumerate(morphemes):
        if morpheme.form in _CLOSING:
            return morphemes[: at + (morpheme.form == "기준")]
        is_cause = (
            at and morphemes[at - 1].form in _CAUSES and morpheme.form in ("로", "으로", "의")
        )
        if is_cause or morpheme.tag in ("EC", "EF") or (morpheme.form == "," and at):
            return morphemes[:at]
    return morphemes


def _naming(morphemes: Sequence[Morpheme]) -> list[Morpheme]:
    return [m for m in morphemes if (m.is_noun or m.tag == "VV") and m.form not in _EMPTY]
