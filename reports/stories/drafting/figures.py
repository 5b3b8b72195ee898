"""Each article's figure for a toll or a sum.

A false disagreement accuses an outlet, so a figure is taken only when nothing suggests that it
counts something else.
"""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import timedelta

from reports.stories.content import Figure
from reports.stories.drafting.passages import Allowance, Coverage, Passage, Report
from reports.stories.measures import MEASURES, Stated, stated
from reports.stories.towns import towns

OPENING = 6  # sentences; later figures tend to be background

_ANOTHER_EVENT = re.compile(r"\d{4}년|지난해|작년|년 전|평균|매년|경우|예상|전망|각각|때[는도] ")
# An earlier count, or a part of the whole.
_NOT_THE_TOTAL = re.compile(r"앞서|당초|누적|추가로|이 ?(?:중|가운데)|명 (?:중|가운데)|나머지")
_MONTH = re.compile(r"\d월|지난 ?달")
_RECENT = timedelta(days=31)
_RANGE = re.compile(r"[~∼-]$")
_COUNTED = re.compile(
    r"([가-힣]{2,}(?<![은는이가을를로고서며해에도지만나등져쳐돼중재두어한난든])) $"
)
_SOME = re.compile(r"소방|경찰|대원|어린이|아동|학생|외국인|국적|남성|여성|노인")
_WORKERS = re.compile(r"노동자|근로자|작업자|직원|인부")

Found = tuple[Passage, Stated]


def find_figures(coverage: Coverage, allowance: Allowance) -> Iterator[Figure]:
    """Of the measures that two articles on the same side of the event put a figure on."""
    for about in MEASURES:
        found = {r: f for r in coverage.at_the_scene if (f := _only_figure(r, about))}
        sides = ([r for r in found if r.opens_like(anchor)] for anchor in found)
        alike = [found[report] for report in max(sides, key=len, default=[])]
        kinds = Counter(filter(None, map(_counted, alike)))
        main = next((kind for kind, _count in kinds.most_common()), "")
        # 소방관 2명 may be a part of another article's 7명.
        choices = [[main], [""]] if _SOME.search(main) else [[main, ""]]
        same = max(([f for f in alike if _counted(f) in kinds] for kinds in choices), key=len)
        for passage, figure in same if len(same) > 1 else ():
            if allowance.take(passage, needed=True):
                yield Figure(about=about, value=figure.value, quote=passage.quote)


def _only_figure(report: Report, about: str) -> Found | None:
    """One that gives two is counting parts, places or times, unless it says which is the total."""
    found = [(p, each) for p in report.passages for each in stated(p.text) if each.about == about]
    totals = [pair for pair in found if pair[1].moved]
    headline = [each.amount.value for passage, each in found if not passage.place]
    repeated = [pair for pair in found if pair[0].place and [pair[1].amount.value] == headline]
    found = totals or repeated or found
    if len({each.amount.value for _passage, each in found}) != 1:
        return None
    usable = (pair for pair in found if _is_the_total(report, *pair))
    return min(usable, key=lambda pair: not pair[0].place, default=None)


def _is_the_total(report: Report, passage: Passage, figure: Stated) -> bool:
    text = passage.text
    is_recent = passage.days and all(report.day - day <= _RECENT for day in passage.days)
    return (
        (passage.place <= OPENING or bool(figure.moved))
        and not passage.is_private
        and not (passage.place > 1 and towns(text) - towns(report.lead))
        and not _ANOTHER_EVENT.search(text)
        and (bool(figure.moved) or not _NOT_THE_TOTAL.search(text))
        and bool(is_recent or not _MONTH.search(text))
        and not _RANGE.search(text, 0, figure.amount.start)
    )


def _counted(found: Found) -> str:
    """노동자 in 노동자 7명, if it is said."""
    passage, figure = found
    match = _COUNTED.search(passage.text, 0, figure.amount.start)
    if not match or re.fullmatch(MEASURES[figure.about].noun, match[1]):
        return ""
    return "노동자" if _WORKERS.fullmatch(match[1]) else match[1]
