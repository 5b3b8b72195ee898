"""Slides from words: what fits, and the alt text that says what a slide shows."""

from collections.abc import Iterable, Sequence

from django.utils.text import Truncator

from reports.cards.content import MAX_HEADING, MAX_TEXT, Credit, Quotation, Slide
from reports.cards.drafting.material import Material, Point
from reports.cards.drafting.material.base import SEE_ORIGINAL

SOURCES_HEADING = "출처"
_MOST_NAMED = 360  # characters of outlets' names in the last slide's alt text
_COVER_HINT = "단색 바탕에 큰 제목. 인물 사진과 언론사 로고는 쓰지 않습니다."


def cover(heading: str, text: str) -> Slide:
    alt = _alt("표지", heading, text)
    return Slide(role="cover", heading=heading, text=text, alt=alt, visual_hint=_COVER_HINT)


def body(heading: str, text: str, hint: str, quotation: Quotation | None = None) -> Slide:
    alt = _alt(heading, text, f"인용문\n{quotation.text}" if quotation else "")
    return Slide(
        role="body", heading=heading, text=text, quotation=quotation, alt=alt, visual_hint=hint
    )


def sources(notice: str, credits: Sequence[Credit]) -> Slide:
    names = dict.fromkeys(filter(None, (credit.outlet or credit.domain for credit in credits)))
    listed, room = ", ".join(names), _MOST_NAMED
    if len(listed) > room:  # Cut between names: half of one is another name, or another address.
        listed = f"{listed[:room].rpartition(', ')[0]} 등"
    return Slide(
        role="sources",
        heading=SOURCES_HEADING,
        text=notice,
        alt=_alt("출처 목록", listed, notice),
        visual_hint="그림 없는 단색 바탕",
    )


def slide_of(point: Point) -> Slide:
    heading = Truncator(point.heading).chars(MAX_HEADING)
    lines = [*(point.visual.lines if point.visual else ()), *point.lines]
    lines += [part.line for part in point.locked]
    return body(heading, fitted(lines), point.hint, next(iter(point.quotations), None))


def framed(material: Material, heading: str, slides: Iterable[Slide]) -> tuple[Slide, ...]:
    """Between the cover, with the source's caveat, and the sources."""
    lead = fitted([material.lead] if material.lead else [part.line for part in material.cover])
    return cover(heading, lead), *slides, sources(material.notice, material.credits)


def fitted(lines: Sequence[str]) -> str:
    """The first lines that fit whole: half a sentence, or a later one alone, could mislead."""
    for count in range(len(lines), 0, -1):
        if len(text := "\n".join(lines[:count])) <= MAX_TEXT:
            return text
    return SEE_ORIGINAL


def _alt(*parts: str) -> str:
    lines = [line for part in parts for line in part.splitlines() if line]
    return " ".join(line if line.endswith((".", "?", "!")) else f"{line}." for line in lines)
