"""How credits and quotations are worded, in an image and on a page alike."""

import re
from itertools import cycle

from crcheck.korean.quotations import find_quotations
from reports.cards.content import Content, Credit, Slide, Visual

_DOUBLE = re.compile('[“”"＂]')
_SHORT = 14  # characters of a value that still stands large in half a slide


def origin(credit: Credit) -> str:
    """When and where a source appeared."""
    return _joined(_date(credit), credit.domain, credit.outlet, credit.byline)


def attribution(content: Content, slide: Slide) -> str:
    """Whose words the slide quotes: the speaker, the outlet, the author and the date."""
    for credit in content.credits:
        if slide.quotation and credit.id == slide.quotation.credit:
            outlet = credit.outlet or credit.domain
            if speaker := slide.quotation.speaker:
                return _joined(f"발언: {speaker}", outlet, _date(credit))
            return _joined(outlet, credit.byline, _date(credit))
    return ""


def in_marks(words: str) -> str:
    """A quotation as it is shown. Only its marks differ from the stored words."""
    found = find_quotations(words)
    if _DOUBLE.match(words) and found and (found[0].start, found[0].end) == (0, len(words)):
        words = found[0].words
    return f"“{_single(words)}”"


def unnested(text: str) -> str:
    """With single marks for the double ones inside “ and ”."""
    depth, start, parts = 0, 0, []
    for mark in re.finditer("[“”]", text):
        if mark[0] == "“":
            depth += 1
            if depth == 1:
                parts.append(text[start : mark.end()])
                start = mark.end()
        elif depth:
            depth -= 1
            if not depth:
                parts.append(_single(text[start : mark.start()]))
                start = mark.start()
    return "".join([*parts, text[start:]])


def _single(words: str) -> str:
    """Straight marks open and close by turns."""
    marks = cycle("‘’")
    return _DOUBLE.sub(lambda mark: {"“": "‘", "”": "’"}.get(mark[0]) or next(marks), words)


def is_side_by_side(visual: Visual) -> bool:
    is_pair = visual.kind == "comparison" and len(visual.items) == 2
    return is_pair and all(len(item.value) <= _SHORT for item in visual.items)


def _date(credit: Credit) -> str:
    return f"{credit.published:%Y.%m.%d}" if credit.published else ""


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))
