"""The offline engine: the source's own approved sentences, laid out a point to a slide."""

from dataclasses import replace

from reports.cards.content import MAX_HEADING, MAX_SLIDES, MAX_TEXT, Slide
from reports.cards.drafting import layout
from reports.cards.drafting.material import Material, Point
from reports.cards.drafting.material.base import SEE_ORIGINAL


def chosen(material: Material) -> list[Point]:
    """The main event, the caveats, and the first of the other points for which there is room."""
    ranked = sorted(material.points, key=lambda point: (not point.is_main, not point.caveat))
    return [point for point in material.points if point in ranked[: MAX_SLIDES - 2]]


def write(material: Material) -> tuple[Slide, ...]:
    return layout.framed(material, headline(material), map(layout.slide_of, chosen(material)))


def headline(material: Material) -> str:
    return next(text for text in material.headlines if len(text) <= MAX_HEADING)


def fitting(material: Material) -> Material:
    """Without the prose whose very first line is too long for a slide."""
    points = [
        _silenced(p) if len("".join(p.lines[:1])) > MAX_TEXT and not p.caveat else p
        for p in material.points
    ]
    return replace(material, points=tuple(filter(None, points)))


def without(material: Material, slides: set[int]) -> Material:
    """The material less what these slides of `write` said: rules can't reword, only say less."""
    failed = [point for at, point in enumerate(chosen(material), 1) if at in slides]
    points = [_shortened(p) if p in failed and not p.caveat else p for p in material.points]
    headlines = material.headlines
    if 0 in slides:
        headlines = headlines[headlines.index(headline(material)) + 1 :] or headlines[-1:]
    return replace(material, headlines=headlines, points=tuple(filter(None, points)))


def _shortened(point: Point) -> Point | None:
    return replace(point, lines=point.lines[:1]) if point.lines[1:] else _silenced(point)


def _silenced(point: Point) -> Point | None:
    """What is left of a point without its prose."""
    if point.fallback:
        return replace(point.fallback, id=point.id, is_main=point.is_main)
    if point.visual and point.lines:
        return replace(point, lines=())
    if point.is_main:
        return point if point.visual else replace(point, lines=(SEE_ORIGINAL,))
    return None
