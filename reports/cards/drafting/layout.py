"""Slides from points: what fits, what was left out, and the alt text that says what is shown."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.utils.text import Truncator

from reports.cards.content import (
    MAX_HEADING,
    MAX_TEXT,
    Credit,
    Locked,
    Quotation,
    Slide,
    Topic,
    Visual,
)
from reports.cards.drafting.material import Material, Point
from reports.cards.drafting.material.base import SEE_ORIGINAL

SOURCES_HEADING, NOTICE_HEADING = "출처", "알려 드립니다"
BRIEF = 110  # characters of prose that a reader takes in at a glance
_OPENING = 45
_MOST_NAMED = 360  # characters of outlets' names in the last slide's alt text
_MOST_TOPICS = 3
_COVER_HINT = "단색 바탕에 큰 제목. 인물 사진과 언론사 로고는 쓰지 않습니다."


def cover(heading: str, text: str, locked: Sequence[Locked] = ()) -> Slide:
    return _slide("cover", heading, text, _COVER_HINT, locked=locked)


def body(
    heading: str, text: str, hint: str, quotation: Quotation | None = None, **parts: Any
) -> Slide:
    """`parts` are the server's fields of a `Slide`."""
    return _slide("body", heading, text, hint, quotation=quotation, **parts)


def sources(notice: str, credits: Sequence[Credit], locked: Sequence[Locked] = ()) -> Slide:
    heading = SOURCES_HEADING if credits else NOTICE_HEADING
    return _slide("sources", heading, notice, "그림 없는 단색 바탕", credits, locked=locked)


def slide_of(point: Point) -> Slide:
    """In the source's own words."""
    heading = Truncator(point.heading).chars(MAX_HEADING)
    text = "" if point.caveat else _brief(point)
    return worded(point, heading, text, point.hint, next(iter(point.quotations), None))


def worded(point: Point, heading: str, text: str, hint: str, quotation: Quotation | None) -> Slide:
    """These words, with all that the server sets for the point."""
    locked = list(point.locked)
    if point.caveat:
        shown = _first(point.lines, MAX_TEXT)
        locked += [Locked(kind="caveat", text=line) for line in shown]
        if len(shown) < len(point.lines):
            locked.append(Locked(kind="omission", text=SEE_ORIGINAL))
    return body(
        heading,
        text,
        hint,
        quotation,
        id=point.id,
        visual=point.visual,
        locked=locked,
        is_fixed=point.caveat,
        is_main=point.is_main,
    )


def framed(material: Material, heading: str, slides: Iterable[Slide]) -> tuple[Slide, ...]:
    """Between the cover, with the source's caveat, and the sources."""
    slides = tuple(slides)
    last = sources(material.notice, material.credits, omission(material.topics, slides))
    return cover(heading, material.lead, material.cover), *slides, last


def omission(topics: Sequence[Topic], slides: Sequence[Slide]) -> tuple[Locked, ...]:
    """What the last slide says of the topics that have no slide."""
    shown = {slide.id for slide in slides if slide.id}
    names = list(dict.fromkeys(topic.name for topic in topics if topic.slide not in shown))
    if not names:
        return ()
    more = f" 외 {len(names) - _MOST_TOPICS}가지" if names[_MOST_TOPICS:] else ""
    text = " / ".join(names[:_MOST_TOPICS]) + more
    return (Locked(kind="omission", label="원문에만 있는 내용", text=text),)


def composed_alt(slide: Slide, credits: Sequence[Credit]) -> str:
    opening = {
        "cover": ["표지", slide.heading],
        "body": [slide.heading],
        "sources": [
            NOTICE_HEADING if slide.heading == NOTICE_HEADING else "출처 목록",
            _outlets(credits),
        ],
    }[slide.role]
    parts = [*opening, *map(_in_words, slide.parts)]
    lines = [line for part in parts for line in part.splitlines() if line]
    return " ".join(line if line.endswith((".", "?", "!")) else f"{line}." for line in lines)


def _slide(
    role: Any, heading: str, text: str, hint: str, credits: Sequence[Credit] = (), **parts: Any
) -> Slide:
    slide = Slide(role=role, heading=heading, text=text, alt="", visual_hint=hint, **parts)
    return slide.model_copy(update={"alt": composed_alt(slide, credits)})


def _in_words(part: str | Quotation | Visual | Locked) -> str:
    match part:
        case Quotation():
            return (
                f"인용문({part.speaker})\n{part.text}" if part.speaker else f"인용문\n{part.text}"
            )
        case Visual():
            return "\n".join(part.lines)
        case Locked():
            return part.line
    return part


def _outlets(credits: Sequence[Credit]) -> str:
    listed = ", ".join(dict.fromkeys(filter(None, (c.outlet or c.domain for c in credits))))
    if len(listed) <= _MOST_NAMED:
        return listed
    # Cut between names: half of one is another name, or another address.
    return f"{listed[:_MOST_NAMED].rpartition(', ')[0]} 등"


def _brief(point: Point) -> str:
    """Less beside a picture or a quotation. A short first sentence often only sets the scene."""
    room = BRIEF // 2 if point.visual or point.quotations else BRIEF
    is_opening = not point.visual and len("".join(point.lines[:1])) < _OPENING
    least = _first(point.lines[: 1 + is_opening], MAX_TEXT)
    shown = max(least, _first(point.lines, room), key=len)
    return "\n".join(shown) or (SEE_ORIGINAL if point.lines else "")


def _first(lines: Sequence[str], room: int) -> Sequence[str]:
    """The first lines that fit whole: half a sentence, or a later one alone, could mislead."""
    count = len(lines)
    while len("\n".join(lines[:count])) > room:
        count -= 1
    return lines[:count]
