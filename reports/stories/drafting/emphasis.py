"""What each outlet put in its headlines, and what nearly all the others carried and it didn't."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from reports.stories.content import Emphasis
from reports.stories.drafting.passages import Coverage, Passage, Report, ids, quoted, squeeze
from reports.stories.verification import is_sound
from reports.stories.wording import find_wording

UNKNOWN_OUTLET = "매체 미상"
MAX_STRESSED = 2
MAX_OMITTED = 3
MIN_CARRIERS = 3  # other outlets, and this share of them, must have it before it counts as omitted
CARRIED = 0.75
_SAME_ANGLE = 0.6  # an article that has less of what the others share is about something else
_FULL_BODY = 150  # characters; anything shorter is a bulletin or a failed extraction
_DISTINCT = 4  # letters of its own, before a headline is said to stress something
_BREAK = re.compile(r"…+|\.{2,}|·{2,}|\[[^\]]*\]|\(종합[^)]*\)|$")  # in a headline
_FILLER = re.compile(
    r"속보|단독|종합|영상|포토|사진|오늘|어제|내일|이날|전날|오전|오후|현재|당시|관련|이번|최근"
    r"|지난해|올해|기자|상태|상황|가능성|가운데|관계자|이후|입장|결국|대통령|후보자|.*적"
)


def find_emphases(coverage: Coverage) -> list[Emphasis]:
    outlets = {name: r for name, r in coverage.outlets.items() if name != UNKNOWN_OUTLET}
    if len(outlets) < 2:
        return []
    emphases = []
    for name, own in outlets.items():
        others = [reports for other, reports in outlets.items() if other != name]
        emphases.append(
            Emphasis(
                outlet=name,
                sources=ids(report.source for report in own),
                stressed=_stressed(own, others),
                omitted=_omitted(own, others),
            )
        )
    return emphases


def keywords(coverage: Coverage) -> list[str]:
    """What most headlines and leads are about, in the order of the most typical headline."""
    openings = [
        squeeze("|".join(passage.text for report in reports for passage in report.opening(1)))
        for reports in coverage.outlets.values()
    ]

    def spread(term: str) -> int:
        return sum(squeeze(term) in opening for opening in openings)

    choices = []
    for report in coverage.reports:
        for passage in report.passages[:1]:
            shared = {t for t in _terms(passage) if 2 * spread(t) > len(openings)}
            choices.append((sum(map(spread, shared)), _phrases(passage, shared)))
    return max(choices, default=(0, []), key=lambda choice: choice[0])[1]


def _stressed(own: Sequence[Report], others: Sequence[Sequence[Report]]) -> tuple[str, ...]:
    """The parts of its headlines that most other headlines lack.

    They are quoted whole, since keywords would turn 포기 없다 into 포기.
    """
    headlines = [squeeze("|".join(r.version.title for r in reports)) for reports in others]

    def is_rare(term: str) -> bool:
        return 2 * sum(squeeze(term) in headline for headline in headlines) <= len(headlines)

    weights = {}
    for headline in (passage for report in own for passage in report.opening(0)):
        rare = [term for term in _terms(headline) if is_rare(term)]
        start = 0
        for gap in _BREAK.finditer(headline.sentence.unquoted):
            words, start = headline.text[start : gap.start()].strip(), gap.end()
            text = f"{quoted(words)}(제목)"
            is_cut = gap[0] == "..." and start == len(headline.text)  # by a portal's list
            if is_sound(text, [headline.text]) and not (is_cut or headline.is_private):
                weights[text] = sum(len(term) for term in rare if term in words)
    heaviest = sorted(weights, key=weights.__getitem__, reverse=True)[:MAX_STRESSED]
    return tuple(text for text in weights if text in heaviest and weights[text] >= _DISTINCT)


def _omitted(own: Sequence[Report], others: Sequence[Sequence[Report]]) -> tuple[str, ...]:
    needed = max(MIN_CARRIERS, CARRIED * len(others))
    news = [
        report
        for report in own
        if not (report.is_opinion or report.version.warnings)
        and len(report.version.body) >= _FULL_BODY
        and sum(any(map(report.opens_like, reports)) for reports in others) >= needed
    ]
    if not (last := max((r.source.published for r in news if r.source.published), default=None)):
        return ()
    carriers = Counter(
        term
        for reports in others
        for term in dict.fromkeys(t for r in reports for p in r.passages for t in _terms(p))
    )
    shared = [term for term, count in carriers.most_common() if count >= needed]
    letters = "|".join(report.letters for report in own)
    if sum(squeeze(term) in letters for term in shared) < _SAME_ANGLE * len(shared):
        return ()
    # It can't have left out what nobody had reported yet.
    known = "|".join(
        report.letters
        for reports in others
        for report in reports
        if report.source.published and report.source.published < last
    )
    # Only what some headline makes much of. And leaving a name out may be the right thing to do.
    headlines = [p for reports in others for report in reports for p in report.opening(0)]
    names = {m.form for p in headlines for m in p.sentence.morphemes if m.tag == "NNP"}
    salient = {term for headline in headlines for term in _terms(headline)} - names
    # What most leads call the event itself, this outlet calls something else.
    leads = [squeeze("|".join(p.text for r in reports for p in r.opening(1))) for reports in others]
    salient = {t for t in salient if 2 * sum(squeeze(t) in lead for lead in leads) < len(leads)}
    missing = (t for t in shared if t in salient and squeeze(t) in known and _no_trace(t, letters))
    return tuple(missing)[:MAX_OMITTED]


def _no_trace(term: str, letters: str) -> bool:
    """Short words have synonyms, and long ones are cut down: 행정안전부 to 행안부."""
    word = squeeze(term)
    pairs = {word[at : at + 2] for at in range(len(word) - 1)} | {
        word[0] + word[2:3],
        word[0] + word[-1],
    }
    return len(word) >= 4 and not any(pair in letters for pair in pairs)


def _terms(passage: Passage) -> Iterator[str]:
    for start, end in passage.terms:
        term = passage.text[start:end]
        if not (_FILLER.fullmatch(term) or any(find_wording(term))):
            yield term


def _phrases(passage: Passage, terms: set[str]) -> list[str]:
    """Those of its terms, joined where they stand side by side."""
    text = passage.text
    spans: list[tuple[int, int]] = []
    for start, end in passage.terms:
        if text[start:end] in terms:
            joins = spans and text[spans[-1][1] : start] == " " and end - spans[-1][0] <= 20
            spans.append((spans.pop()[0] if joins else start, end))
    return list(dict.fromkeys(text[start:end] for start, end in spans))
