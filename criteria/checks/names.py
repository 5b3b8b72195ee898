"""The people, bodies and places that a sentence names, whether or not the analyser knows them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pydantic import Field

from crcheck.korean.article import Sentence
from crcheck.korean.morphemes import Morpheme
from criteria.checks.base import Words
from criteria.checks.cues import mentions
from criteria.checks.headline import AliasWords, between, letters

PERSON, PROPER = "person", "proper"

_ENDING_TAGS = frozenset({"NNG", "NNP", "NNB", "SL", "SH", "XPN"})  # the 대 of 가온대 may be any
_WORD = re.compile(r"[一-龥]|(?<![가-힣A-Za-z0-9.])[가-힣A-Za-z][가-힣A-Za-z0-9]*")
_PARTICLE = re.compile(r"(?<=\w\w)(?:에서|에게|으로|[은는이가을를의에서와과로])$")
_PERSONAL = re.compile(r"(?P<name>[가-힣]{3})(?: ?씨|\(\d\d?[,·)세])")


class NameWords(AliasWords):
    countries: Words = Field(description="한 나라를 가리키는 말을 한 줄에 띄어 적습니다(美 미국)")
    regions: Words = Field(description="한 지역을 가리키는 말을 한 줄에 띄어 적습니다")
    surnames: Words = Field(description="사람 이름을 가려내는 데 쓰는 성씨")
    body_endings: Words = Field(
        min_length=1, description="회사·기관·지역 이름의 끝말. 같은 종류끼리 한 줄에 띄어 적습니다"
    )
    titles: Words = Field((), description="사람 이름 뒤에 붙는 직함(후보, 감독)")
    classes: Words = Field(
        (), description="서로 바꿔 쓸 수 없는 한 종류의 말을 한 줄에 띄어 적습니다"
    )
    generic: Words = Field((), description="끝말 앞에 와도 이름이 되지 않는 말(대형, 시중)")


class Name(NamedTuple):
    text: str
    start: int
    kinds: frozenset[str]  # only names of one kind can be mistaken for each other
    stem: str  # without its ending

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def is_in(self, text: str, words: NameWords) -> bool:
        """In any form: as an alias, as 김 의원, without its ending, or spelt out."""
        if mentions(letters(text), (*words.spellings(self.text), *words.spellings(self.stem))):
            return True
        if PERSON in self.kinds:
            by_surname = (
                rf"(?<![가-힣]){self.text[0]}(?: ?[씨모]| (?:전 )?\w{{0,3}}({_any(words.titles)}))"
            )
            as_a_word = rf"(?<!\w){self.text[:2]}[은는이가을를의에]?(?!\w)"  # 기한내 is no name
            if re.search(f"{by_surname}|{as_a_word}", text) or self.text[1:] in text:
                return True
        if PROPER in self.kinds and self.text[: max(2, len(self.text) - 2)] in text:
            return True
        return bool(re.search(r"(?<!\w)" + r" ?\w{0,4}".join(map(re.escape, self.text)), text))


def find_names(sentence: Sentence, words: NameWords) -> Iterator[Name]:
    for match in _WORD.finditer(sentence.text):
        start, parts = match.start(), between(sentence, *match.span())
        end = next((m.start for m in parts if m.is_grammar or m.tag == "VCP"), match.end())
        personal = _PERSONAL.match(sentence.text, start)
        if personal and personal["name"][0] in words.surnames:
            yield Name(personal["name"], start, frozenset({PERSON}), personal["name"])
            continue
        # The analyser takes an unknown name's particle for part of it, and the reverse.
        readings = dict.fromkeys((_PARTICLE.sub("", match[0]), sentence.text[start:end], match[0]))
        names = [_read(sentence, start, text, words) for text in readings if text]
        if name := max(filter(None, names), key=lambda n: n.kinds != {PROPER}, default=None):
            yield name


def _read(sentence: Sentence, start: int, text: str, words: NameWords) -> Name | None:
    text = text.removesuffix("시대")
    places, endings = _kinds(words.countries, words.regions, words.classes, words.body_endings)
    end = start + len(text)
    parts = between(sentence, start, end)
    if text in places:
        return Name(text, start, frozenset({places[text]}), text)
    if not parts or len(text) < 2 or text.startswith(words.generic):
        return None
    is_proper = parts[0].tag in ("NNP", "SL") or parts[0].is_unknown
    if len(parts) == 1 and not is_proper and len(text) != 3:
        return None  # a word of the dictionary
    kinds, stem = set(), text
    if len(text) == 3 and text[0] in words.surnames:
        titled = is_titled(sentence, end, words)
        is_whole = parts[0].end >= end
        is_subject = len(parts) > 1 and not sentence.number and sentence.text[end : end + 1] == ","
        if (is_proper and is_whole) or ((titled or is_subject) and _could_be_named(parts, words)):
            kinds.add(PERSON)
    ending = next((text[at:] for at in range(2, len(text)) if text[at:] in endings), "")
    if re.search("[서들에로]도$", text):
        ending = ""  # a particle
    cut = end - len(ending)
    is_apart = any(
        m.start == cut and m.tag in _ENDING_TAGS for m in parts
    )  # unlike the 시 of 뉴욕증시
    if ending and (is_apart or (is_proper and (len(ending) > 1 or parts[0].end >= cut))):
        kinds.add(endings[ending])
        stem = text.removesuffix(ending)
    if not kinds and is_proper and parts[0].end >= end:
        kinds.add(PROPER)
    return Name(text, start, frozenset(kinds), stem) if kinds else None


def is_titled(sentence: Sentence, end: int, words: NameWords) -> bool:
    """Whether the name that ends here is followed by a title, 씨 or an age."""
    title = rf" (?:전 )?\w{{0,4}}?(?:{_any(words.titles)})| ?씨|\(\d\d[),·세]"
    return bool(re.match(title, sentence.text[end:]))


def _could_be_named(parts: list[Morpheme], words: NameWords) -> bool:
    """Before a title, unlike 지난해, 이끄는 or 조합장."""
    last = parts[-1]
    is_inflected = last.tag[0] == "E" or (last.tag[0] == "J" and len(parts) == 2)
    return not is_inflected and last.tag != "MAG" and not last.form.endswith(words.titles)


def _any(words: Words) -> str:
    return "|".join(map(re.escape, words)) or "(?!)"


@lru_cache(maxsize=4)
def _kinds(
    countries: Words, regions: Words, classes: Words, endings: Words
) -> tuple[dict[str, str], dict[str, str]]:
    lists = {"country": countries, "region": regions}
    places = {w: kind for kind, lines in lists.items() for line in lines for w in line.split()}
    places |= {word: line for line in classes for word in line.split()}
    return places, {ending: line for line in endings for ending in line.split()}
