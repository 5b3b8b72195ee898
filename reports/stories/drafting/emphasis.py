"""What the outlets share, and what nearly all the others carried and one didn't."""

from collections import Counter
from collections.abc import Sequence

from reports.stories.content import Emphasis
from reports.stories.drafting.passages import Coverage, Passage, Report, ids, squeeze
from reports.stories.topics import topics

UNKNOWN_OUTLET = "매체 미상"
MAX_OMITTED = 3
MIN_CARRIERS = 3  # other outlets, and this share of them, must have it before it counts as omitted
CARRIED = 0.75
_SAME_ANGLE = 0.6  # an article that has less of what the others share is about something else
_FULL_BODY = 150  # characters; anything shorter is a bulletin or a failed extraction


def find_omissions(coverage: Coverage) -> list[Emphasis]:
    outlets = {name: r for name, r in coverage.outlets.items() if name != UNKNOWN_OUTLET}
    if len(outlets) < 2:
        return []
    omitted = {
        name: _omitted(own, [reports for other, reports in outlets.items() if other != name])
        for name, own in outlets.items()
    }
    return [
        Emphasis(
            outlet=name, sources=ids(r.source for r in own), stressed=(), omitted=omitted[name]
        )
        for name, own in outlets.items()
        if omitted[name]
    ]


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
            shared = {t for t in topics(passage.sentence) if 2 * spread(t) > len(openings)}
            choices.append((sum(map(spread, shared)), _phrases(passage, shared)))
    return max(choices, default=(0, []), key=lambda choice: choice[0])[1]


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
        for term in dict.fromkeys(
            t for r in reports for p in r.passages for t in topics(p.sentence)
        )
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
    salient = {term for headline in headlines for term in topics(headline.sentence)} - names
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


def _phrases(passage: Passage, terms: set[str]) -> list[str]:
    """Those of its terms, joined where they stand side by side."""
    text = passage.text
    spans: list[tuple[int, int]] = []
    for start, end in passage.terms:
        if text[start:end] in terms:
            joins = spans and text[spans[-1][1] : start] == " " and end - spans[-1][0] <= 20
            spans.append((spans.pop()[0] if joins else start, end))
    return list(dict.fromkeys(text[start:end] for start, end in spans))
