"""A headline about one person, body or place over a story about another."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.parties import find_parties
from criteria.checks.base import FlagCheck, Observation, Words, quote
from criteria.checks.cues import mentions
from criteria.checks.headline import LEAD, AliasWords, body_letters, is_asserted, letters


class NameWords(AliasWords):
    countries: Words = Field(description="한 나라를 가리키는 말을 한 줄에 띄어 적습니다(美 미국)")
    regions: Words = Field(description="한 지역을 가리키는 말을 한 줄에 띄어 적습니다")
    surnames: Words = Field(description="사람 이름을 가려내는 데 쓰는 성씨")
    body_endings: Words = Field(min_length=1, description="회사나 기관 이름의 끝말(전자, 은행)")


class _Name(NamedTuple):
    text: str
    start: int
    kind: str  # only names of one kind can be mistaken for each other


@lru_cache(maxsize=4)
def _place_kinds(countries: Words, regions: Words) -> dict[str, str]:
    lists = {"country": countries, "region": regions}
    return {word: kind for kind, lines in lists.items() for line in lines for word in line.split()}


def _names(sentence: Sentence, words: NameWords) -> Iterator[_Name]:
    places = _place_kinds(words.countries, words.regions)
    proper = [m for m in sentence.morphemes if m.tag in ("NNP", "SH", "SL")]
    for word in proper:
        text = sentence.text[word.start : word.end]
        if text in places:
            yield _Name(text, word.start, places[text])
        elif word.tag == "NNP" and len(text) == 3 and text[0] in words.surnames:
            yield _Name(text, word.start, "person")
    endings = "|".join(map(re.escape, words.body_endings))
    for match in re.finditer(rf"(?<!\w)\w{{2,8}}?({endings})(?=[은는이가]?(?!\w))", sentence.text):
        if any(word.start == match.start() for word in proper):
            yield _Name(match[0], match.start(), match[1])


def _is_mentioned(name: _Name, text: str, words: NameWords) -> bool:
    if mentions(letters(text), words.spellings(name.text)):
        return True
    if name.kind == "person":  # as 김 의원 or by the given name
        surname, given = re.escape(name.text[0]), re.escape(name.text[1:])
        return bool(re.search(rf"(?<![가-힣]){surname}[ 씨모]|{given}", text))
    if name.kind in words.body_endings:  # without its ending, or in full
        in_full = r"\w{0,4}".join(map(re.escape, name.text))
        return name.text.removesuffix(name.kind) in text or bool(re.search(in_full, text))
    return False


def _leading_names(lead: Sentence, words: NameWords) -> Iterator[_Name]:
    """Places, and the people and bodies that act in the sentence."""
    actors = [p for p in find_parties(lead) if p.role in ("topic", "subject")]
    for name in _names(lead, words):
        if name.kind in ("country", "region") or any(p.start <= name.start < p.end for p in actors):
            yield name


def _different_name(article: ParsedArticle, words: NameWords) -> Observation | None:
    headline = article.headline
    if headline is None or article.genre == "opinion":
        return None
    for name in _names(headline, words):
        if headline.quotation_at(name.start) or not is_asserted(headline, name.start):
            continue
        if letters(name.text) in body_letters(article) or _is_mentioned(name, article.body, words):
            continue
        for lead in article.story[:LEAD]:
            for other in _leading_names(lead, words):
                if other.kind == name.kind and not _is_mentioned(other, headline.text, words):
                    return Observation(
                        (headline.span, lead.span),
                        f"제목에 나온 이름은 {quote(name.text)}이지만, 본문 첫머리에 나오는 이름은 "
                        f"{quote(other.text)}입니다. 제목의 이름은 본문에 한 번도 나오지 않아, "
                        "제목만 본 독자는 누구의 일인지, 어디의 일인지 잘못 알 수 있습니다.",
                        facts={"name": quote(name.text), "body_name": quote(other.text)},
                    )
    return None


DIFFERENT_NAME = FlagCheck(
    "different_name",
    "본문과 다른 제목의 이름",
    "제목의 사람·회사·나라·지역이 본문에 없고, 본문 첫머리에 같은 종류의 다른 이름이 나오는 기사를 "
    "찾습니다. 줄임말과 한자 약칭은 같은 이름으로 봅니다.",
    NameWords,
    _different_name,
)
