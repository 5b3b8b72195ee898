"""The words that say what a sentence is about."""

import re

from crcheck.korean.article import Sentence
from reports.stories.wording import find_wording

_NOMINAL = frozenset({"NNG", "NNP", "SL", "SH", "XPN", "XSN"})
_FILLER = re.compile(
    r"속보|단독|종합|영상|포토|사진|오늘|어제|내일|이날|전날|오전|오후|현재|당시|관련|이번|최근"
    r"|지난해|올해|기자|상태|상황|가능성|가운데|관계자|이후|입장|결국|대통령|후보자|.*적"
)


def compounds(sentence: Sentence) -> list[tuple[int, int]]:
    """Where its nouns stand, compounds whole: 물류창고 rather than 물류 and 창고."""
    spans: list[tuple[int, int]] = []
    for m in sentence.morphemes:
        if m.tag in _NOMINAL and m.form != "들":
            start = spans.pop()[0] if spans and spans[-1][1] == m.start else m.start
            spans.append((start, m.end))
    # One that starts inside a word is the tail of a name or of a figure.
    return [(a, b) for a, b in spans if b - a > 1 and not sentence.text[a - 1 : a].isalnum()]


def topics(sentence: Sentence) -> list[str]:
    """Its nouns, but for those of any news and those that we may not use in our own voice."""
    nouns = (sentence.text[start:end] for start, end in compounds(sentence))
    return [noun for noun in nouns if not (_FILLER.fullmatch(noun) or any(find_wording(noun)))]
