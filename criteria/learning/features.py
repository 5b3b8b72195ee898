"""What the model sees of an article: its words without names, and which red flags fired."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, pairwise
from math import sqrt

from crcheck.korean.article import ParsedArticle, Sentence
from criteria.screening import Hit

NAME, NUMBER = "@", "0"
# How far each part may move a score, beside the body's 1. Chosen by cross-validation.
_HEADLINE, _FLAG = 0.6, 0.2

# Sides and people whose names the analyser reads as everyday words.
_NAMED = re.compile(
    r"""
      국민의\s?힘 | [가-힣]*(?:신당|민주당|정의당|한국당|미래당|국민의당)
    | [여야][당권] | [좌우]파 | (?<![가-힣])(?:보수|진보|극[좌우]|좌익|우익
        |[친비반][명윤한문박청노](?=계|[\s,·]))
    | (?<![가-힣])[가-힣]{1,6}(?:일보|신문|투데이|타임스)
    | (?<![가-힣])
        [김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민나추진원]
        (?:[가-힣]{2})?
        (?=\s?씨|\s(?:전\s)?(?:대통령|총리|장관|의원|(?:원내)?대표|후보|시장|지사|위원장
            |회장|교수|여사))
    """,
    re.VERBOSE,
)
_NOUNS = frozenset({"NNG", "NNP", "SL", "SH"})
_COMMON_LETTERS = frozenset({"SNS", "CCTV", "TV", "AI", "A", "B", "X", "p"})
_PARTICLES = {"은": "는", "이": "가", "을": "를", "과": "와", "으로": "로", "이라고": "라고"}
_STRAIGHT = str.maketrans("“”‘’ㆍ∙•", "\"\"''···")


def article_features(article: ParsedArticle, hits: Iterable[Hit]) -> dict[str, float]:
    """Each part is scaled by its size, so a long article scores no higher than a short one."""
    body = set[str]().union(*(terms(s) for s in (*article.subheadings, *article.story)))
    features = dict.fromkeys(body, 1 / sqrt(len(body))) if body else {"!no body": 1.0}
    if article.headline:
        features |= sentence_features(article.headline, scale=_HEADLINE)
    return features | {f"!{hit.flag.id}{'?' if hit.doubt else ''}": _FLAG for hit in hits}


def sentence_features(sentence: Sentence, *, scale: float = 1) -> dict[str, float]:
    own = terms(sentence)
    return dict.fromkeys(own, scale / sqrt(len(own) or 1))


@lru_cache(maxsize=512)  # an article is read whole, and then a sentence at a time
def terms(sentence: Sentence) -> frozenset[str]:
    """Its morphemes, alone and in pairs. A headline's are marked, and so weigh apart."""
    words = [word for word, _repeats in groupby(_words(sentence))]
    mark = "" if sentence.number else "^"
    return frozenset([mark + term for term in (*words, *map(" ".join, pairwise(words)))])


def _words(sentence: Sentence) -> list[str]:
    """A compound that holds a name is one NAME, so who is written about moves no score."""
    named = {at for match in _NAMED.finditer(sentence.text) for at in range(*match.span())}
    words: list[str] = []
    first, last_end, has_name = 0, -1, False  # of the compound being read
    for form, tag, start, end, is_unknown in sentence.morphemes:
        if not (tag in _NOUNS or is_unknown or start in named):
            words.append(_plain(form, tag))
            last_end = -1
            continue
        if start != last_end:
            first, has_name = len(words), False
        last_end = end
        is_name = tag in ("NNP", "SH") or (tag == "SL" and form not in _COMMON_LETTERS)
        has_name = has_name or is_name or start in named or (is_unknown and tag != "SL")
        if has_name:
            words[first:] = [NAME]
        else:
            words.append(form)
    return words


@lru_cache(maxsize=4096)
def _plain(form: str, tag: str) -> str:
    """A particle's spelling gives away the name before it, and punctuation the outlet."""
    if tag == "SN" or tag[0] == "W":  # W: a date, a link, a serial number
        return NUMBER
    if tag[0] == "J":
        return _PARTICLES.get(form, form)
    return "…" if tag == "SE" else form.translate(_STRAIGHT)
