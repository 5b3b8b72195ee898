"""What words are about, as their nearness to a few landmark words in the analyser's own vectors."""

from collections.abc import Iterable
from functools import lru_cache
from math import isnan
from statistics import fmean

from crcheck.korean.morphemes import Morpheme, analyser

_LANDMARKS = {
    "VA": "어렵 좋 아름답 크",
    "VV": "느끼 흔들리 만들 열리 밝히 커지",
    "MAG": "결국 너무 아마 함께",
    "NNP": "서울",
    "NNG": "중요 위험 필요 가능 문제 위기 우려 기대 전망 효과 가치 현실 마음 삶 매력 정치 경제 "
    "시장 경쟁 질환 게임 서비스 출시 개최 발표 행사 대표 경찰 대회 기록 오전 왕 작품",
}
LANDMARKS = tuple((form, tag) for tag, forms in _LANDMARKS.items() for form in forms.split())


def nearness(words: Iterable[Morpheme]) -> dict[str, float]:
    """The words' mean similarity to each landmark; nothing if the analyser knows none of them."""
    known = [found for word in words if (found := _similarities(word.form, word.tag))]
    columns = zip(*known, strict=True)
    return {form: fmean(column) for (form, _), column in zip(LANDMARKS, columns, strict=False)}


def similarity(one: Morpheme, other: Morpheme) -> float:
    """Near 0.7 for synonyms, but for opposites too; 0 if the analyser doesn't know either word."""
    try:
        found = analyser().morpheme_similarity((one.form, one.tag), (other.form, other.tag))
    except ValueError:
        return 0
    return 0 if isnan(found) else float(found)


@lru_cache(maxsize=10_000)
def _similarities(form: str, tag: str) -> tuple[float, ...]:
    kiwi = analyser()
    try:
        found = tuple([kiwi.morpheme_similarity((form, tag), landmark) for landmark in LANDMARKS])
    except ValueError:  # not in its dictionary
        return ()
    return () if any(map(isnan, found)) else found
