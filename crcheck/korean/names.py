"""Telling a person's name by its shape, since the analyser knows few of them."""

import re
from collections.abc import Sequence

from crcheck.korean.morphemes import Morpheme

SURNAME = (
    "(?:남궁|황보|제갈|선우|독고|사공|서문|[가간갈감강견경계고공곽구국궁권금기길김나남노단도동두라류마맹명모목"
    "묵문민박반방배백범변복봉부빈사상서석선설성소손송승시신심안양어엄여연염예오옥온옹왕용우원위유육윤은음이"
    "인임장전정제조좌주지진차채천최추탁태판팽편평표피하한함허현형호홍황])"
)
_NAME = re.compile(rf"(?<!\S){SURNAME}[가-힣]{{2}}(?<![모씨들의])(?=[ (/]|씨|$)")
_BARE_NAME = re.compile(rf"(?<![가-힣]){SURNAME}[가-힣]{{2}}(?=[은는이가의을를과와도에씨]|\W|$)")
# Places and bodies have three syllables too: 가온시, 한빛초, 수사팀.
_NOT_A_PERSON = "시군초당사청팀직과부회단읍면점측"
_WORD_BEFORE = re.compile(rf"(?<!\S){SURNAME}[가-힣]{{2}} $")
_NAME_ENDING = re.compile(r"(?:[솔결봄담빈별람름늘새비루]|(?<![해어아져])온) $")  # as no verb ends
_PREFIXES = "전현부총신구비고"
# These follow an affiliation, never a name.
_NAMELESS = re.compile(r"(?:관계자|소식통|측근|인사|직원|지인|내부자|주민|공무원)$")


def find_name(phrase: str, start: int, morphemes: Sequence[Morpheme]) -> str | None:
    """A full name that a title, a role or 씨 accompanies, in the phrase that begins at `start`."""
    for match in _NAME.finditer(phrase):
        word, rest = match[0], phrase[match.end() :]
        if re.match(r"(?:\([^()]*\))? ?씨", rest) and "모" not in word[1:]:
            return word
        if word == phrase or word[-1] in _NOT_A_PERSON or (rest and _NAMELESS.search(rest)):
            continue
        if _reads_as_a_name(
            [m for m in morphemes if match.start() <= m.start - start < match.end()]
        ):
            return word
    return None


def bare_names(text: str, morphemes: Sequence[Morpheme]) -> set[str]:
    """Words that read as full names, with or without a title. For where a miss is the only cost."""
    return {
        match[0]
        for match in _BARE_NAME.finditer(text)
        if match[0][-1] not in _NOT_A_PERSON
        and _reads_as_a_name([m for m in morphemes if match.start() <= m.start < match.end()])
    }


def garbled_name_before(text: str, at: int, morphemes: Sequence[Morpheme]) -> str:
    """The name and space before a title, if its end was read as grammar: 표다온, 승유나."""
    word = _WORD_BEFORE.search(text, max(0, at - 5), at)
    if word is None:
        return ""
    nouns = [m for m in morphemes if word.start() <= m.start < at and m.tag in ("NNG", "NNP")]
    in_pieces = [m.end - word.start() for m in nouns[:2]] == [1, 2] and word[0][-2] in "나은서도이"
    return word[0] if in_pieces or _NAME_ENDING.search(word[0]) else ""


def _reads_as_a_name(parts: list[Morpheme]) -> bool:
    """Everyday words are in the dictionary whole, or split after two syllables: 정규 직."""
    if not parts or any(m.tag == "NNP" or m.is_unknown for m in parts):
        return True
    first = parts[0]
    return first.end - first.start == 1 and not (first.form in _PREFIXES and parts[-1].tag == "NNG")
