"""Words that a sentence gives to somebody other than the one who said them."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from crcheck.korean.article import parse_article
from crcheck.korean.quotations import find_quotations
from crcheck.korean.speech import read_statements
from reports.cards.spelling import squeezed

_SAME_WORDS = 8  # letters in a row, by which reported speech is known without its marks
_SAID = re.compile(r"(?:이?라)?(?:고|며|면서|는)")
_THE_PRESS = re.compile(r"기사|보도|제목|언론|매체|자료")
_NO_NAME = {"측", "씨", "이", "그", "한", "해당"}


def find_wrong_speaker(
    sentence: str, *, originals: Sequence[str], spoken: Sequence[str], outlets: Sequence[str]
) -> tuple[str, str] | None:
    """The speaker that the sentence names, and the words that no original gives to them.

    `spoken` are the words that the source shows in quotation marks.
    """
    if not (reported := list(_reported(sentence, spoken))):
        return None
    named = next((s.speaker for s in read_statements(parse_article("", sentence))), None)
    if named is None or _THE_PRESS.search(named.name) or named.name in outlets:
        return None
    for words in reported:
        speakers = [who for text in originals if words in text for who in _speakers(words, text)]
        if speakers and not any(_is_among(named.name, who) for who in speakers):
            return named.name, words
    return None


def _reported(sentence: str, spoken: Sequence[str]) -> Iterator[str]:
    yield from (q.words for q in find_quotations(sentence) if _SAID.match(sentence, q.end))
    ours = squeezed(sentence)
    for words in spoken:
        if SequenceMatcher(None, ours, squeezed(words)).find_longest_match().size >= _SAME_WORDS:
            yield words


def _speakers(words: str, original: str) -> Iterator[str]:
    """Each time the words occur: who says them, or where that is unclear, the text around them."""
    title, _break, body = original.partition("\n")
    if words in title:
        yield title.replace(words, " ")
    before = ""
    for statement in read_statements(parse_article("", body)):
        text = statement.sentence.text
        if words in text:
            parties = filter(None, [statement.speaker, statement.mention])
            yield " ".join(party.name for party in parties) or f"{before} {text}"
        before = text


def _is_among(name: str, speaker: str) -> bool:
    """박 서장 and 소방서장 are both 박도윤 가온소방서장."""
    return all(word.removesuffix("측") in speaker for word in name.split() if word not in _NO_NAME)
