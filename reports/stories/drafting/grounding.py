"""The check on a model's line: it says nothing that the sentences it points at don't give it."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from crcheck.korean.article import Sentence, Span
from crcheck.korean.numbers import find_amounts
from crcheck.korean.parties import find_parties
from crcheck.korean.personal import identifying_names, personal_spans
from crcheck.korean.shingles import letters
from crcheck.korean.text import is_korean
from reports.stories.drafting.passages import Passage, Report, squeeze
from reports.stories.verification import is_sound

COPIED = 25  # letters in a row, and it is the outlet's sentence rather than ours

_LINK = re.compile(r"://|www\.|\w\.(?:com|net|org|kr|io|ly|me)\b|[<>]", re.IGNORECASE)
_DATE = re.compile(r"(?<!\d)(?:(\d{4})년 ?)?(?:(\d\d?)월 ?)?(\d\d?)일")
_SPELLED = re.compile(
    r"(?<![가-힣])(?:(?:[두세네열]|다섯|여섯|일곱|여덟|아홉|스무) ?(?:명|건|곳|배|차례)"
    r"|수[십백천만억조][만억]?|절반|과반|[일이삼사오육칠팔구]?[십백천][만억조]? (?:명|원|건))"
)


def is_grounded(text: str, passages: Sequence[Passage], reports: Sequence[Report]) -> bool:
    """Figures must stand in `passages`, and names in `reports`, which those come from."""
    outlets = [report.source.outlet for report in reports]
    own = text
    for outlet in outlets:
        own = own.replace(outlet, "매체")
    return (
        bool(passages)
        and is_korean(own)
        and is_sound(text, quotable=())
        and not (_LINK.search(own) or personal_spans(own) or identifying_names(own))
        and _has_their_figures(own, passages, [report.day for report in reports])
        and all(any(squeeze(name) in r.letters for r in reports) for name in _names(own))
        and not _is_copied(own, reports)
    )


def _has_their_figures(text: str, passages: Sequence[Passage], published: list[date]) -> bool:
    days = [*published, *(day for passage in passages for day in passage.days)]
    given = " | ".join(passage.text for passage in passages)
    for match in reversed(list(_DATE.finditer(text))):
        year, month, day = (int(part or 0) for part in match.groups())
        # 지난 2일 may be written 3월 2일.
        if month and any((year or d.year, month, day) == (d.year, d.month, d.day) for d in days):
            text = text[: match.start()] + text[match.end() :]
        elif squeeze(match[0]) not in squeeze(given):
            return False
    return set(_figures(text)) <= set(_figures(given)) and all(
        squeeze(words) in squeeze(given) for words in _SPELLED.findall(text)
    )


def _figures(text: str) -> Iterator[object]:
    for amount in find_amounts(text):
        yield amount.value, amount.unit
    yield from re.findall(r"(?<=[A-Za-z.])\d+", text)  # part of a name, which no amount is


def _names(text: str) -> Iterator[str]:
    sentence = Sentence(1, Span("body", 0, len(text)), text)
    yield from (m.form for m in sentence.morphemes if m.tag in ("NNP", "SL", "SH"))
    # A made-up name may be taken for common nouns: 새빛건설, 한가람 대표.
    for party in find_parties(sentence):
        *before, last = party.name.split() or [""]
        if party.is_actor and len(last) > 3:
            yield last.removesuffix("들")
        if party.is_person and before and len(before[-1]) == 3:
            yield before[-1]


def _is_copied(text: str, reports: Sequence[Report]) -> bool:
    ours = letters(text).casefold()
    runs = [ours[at : at + COPIED] for at in range(len(ours) - COPIED + 1)]
    headlines = [letters(report.source.title).casefold() for report in reports]
    theirs = "|".join(letters(report.letters) for report in reports)
    return ours in headlines or any(run in theirs for run in runs)
