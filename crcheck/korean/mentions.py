"""The numbers, dates and names that a text mentions."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from crcheck.korean.figures import Figure, find_figures
from crcheck.korean.morphemes import Morpheme, analyse
from crcheck.korean.text import normalise

_SENTENCE_END = re.compile(r"(?<=\D[.?!])\s+|\n")
_FOREIGN = re.compile(r"[A-Za-z][A-Za-z\d]*|[一-鿿]+")
# The analyser reads many bodies' names as common nouns: 누리일보, 새빛물류.
_BODY = re.compile(
    r"(?!지역|지방|공영|종합|가짜|해당|인터넷)[가-힣]{2,}"
    r"(?:일보|신문|방송|뉴스|타임스|그룹|건설|전자|물류|운수|은행|증권|병원|재단|경찰서|소방서|지검|지법)"
)
DERIVED = re.compile(r"(?<=..)(?:측|씨|들|[민장인])$")  # 가온시민 names no more than 가온시
_DIRECTIONS = {"에서": "에서", "부터": "에서", "으로": "로", "로": "로", "까지": "로"}


@dataclass(frozen=True)
class Mention:
    text: str
    figure: Figure | None = None  # None: a name
    about: frozenset[str] = frozenset()


def figure_kind(figure: Figure) -> object:
    """Figures of one kind could be mistaken for each other."""
    if isinstance(figure.value, tuple):
        return [part is None for part in figure.value[1:]]
    return figure.unit or figure.value


def find_mentions(text: str) -> Iterator[Mention]:
    # A sentence at a time, so that it is read alike wherever it stands.
    for sentence in _SENTENCE_END.split(folded(text)):
        yield from _read(sentence.strip(" ."))


def folded(text: str) -> str:
    return unicodedata.normalize("NFKC", normalise(text))


@lru_cache(maxsize=2048)  # every save of a deck reads the same sentences and facts again
def _read(sentence: str) -> tuple[Mention, ...]:
    morphemes = analyse(sentence)
    figures = find_figures(sentence, morphemes)
    rest = [m for m in morphemes if not any(f.start <= m.start < f.end for f in figures)]
    return (
        *(Mention(sentence[f.start : f.end], f, _about(f, figures, rest)) for f in figures),
        *(Mention(name) for name in _names(sentence, figures, rest)),
    )


def _names(sentence: str, figures: list[Figure], morphemes: list[Morpheme]) -> Iterator[str]:
    for match in _FOREIGN.finditer(sentence):
        if not any(figure.start <= match.start() < figure.end for figure in figures):
            yield match[0]
    for compound in _compounds(morphemes):
        words = sentence[compound[0].start : compound[-1].end]
        if any(m.tag == "NNP" or m.is_unknown for m in compound) or _BODY.fullmatch(words):
            yield words


def _compounds(morphemes: Sequence[Morpheme]) -> list[list[Morpheme]]:
    """Nouns written as one word, so that 가온군 isn't taken for 가온시."""
    compounds: list[list[Morpheme]] = []
    for morpheme in morphemes:
        if morpheme.tag in ("NNG", "NNP", "XPN") or morpheme.form in ("시", "군", "구"):
            if compounds and compounds[-1][-1].end == morpheme.start:
                compounds[-1].append(morpheme)
            else:
                compounds.append([morpheme])
    return compounds


def _about(figure: Figure, figures: list[Figure], morphemes: list[Morpheme]) -> frozenset[str]:
    """The nouns and verbs of its clause, and a label that a colon puts before every clause."""
    cuts = [m.start for m in morphemes if m.tag in ("EC", "JC") or m.form in (",", "/")]
    # 갑 45% 을 42%: each has the words that lead up to it.
    cuts += [
        a.end
        for a, b in pairwise(figures)
        if figure_kind(a) == figure_kind(b) and not any(a.end <= cut <= b.start for cut in cuts)
    ]
    start = max((cut for cut in cuts if cut <= figure.start), default=0)
    end = min((cut for cut in cuts if cut >= figure.end), default=float("inf"))
    colon = next((m.start for m in morphemes if m.form == ":"), 0)
    words = {
        m.form
        for m in morphemes
        if (start <= m.start < end or m.start < colon) and (m.is_noun or m.tag in ("VV", "VA"))
    }
    words |= {_DIRECTIONS.get(m.form, "") for m in morphemes if m.start == figure.end}
    return frozenset(words - {"", "하", "되", "있"})
