"""The sentences that no check could confirm, for the approver to read against the source.

The gates find contradictions. Finding none isn't a confirmation: that takes the source's own
sentence on its own slide, or Claude's separate reading of exactly these words.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from reports.cards.content import Content, Slide
from reports.cards.drafting import layout
from reports.cards.drafting.material import Material, Point, material_of
from reports.cards.drafting.material.base import SEE_ORIGINAL
from reports.cards.gates.approval import source_problem
from reports.cards.gates.reading import sentences_in
from reports.cards.spelling import spelled
from reports.review.models import Document


@dataclass(frozen=True)
class Unconfirmed:
    slide: int  # an index into the slides
    sentences: list[str]
    reason: str  # Claude's, if it read them
    source: list[str]  # what the source says on the slide's point


def unconfirmed(content: Content, source: Document | None) -> list[Unconfirmed]:
    if source is None or source_problem(content, source):
        return []
    material = material_of(source)
    points = {point.id: point for point in material.points}
    checks = {check.digest: check for check in content.checks}
    found = []
    for at, slide in enumerate(content.slides):
        check, point = checks.get(slide.digest), points.get(slide.id)
        written = [] if check and check.outcome == "supported" else [slide.heading, slide.text]
        if slide.alt != layout.composed_alt(slide, content.credits):
            written.append(slide.alt)
        own = {spelled(text) for text in sentences_in(*_own_words(slide, point, material))}
        novel = [text for text in sentences_in(*written) if spelled(text) not in own]
        if novel and not slide.is_fixed:
            reason, lines = check.reason if check else "", list(point.lines) if point else []
            found.append(Unconfirmed(at, list(dict.fromkeys(novel)), reason, lines))
    return found


def _own_words(slide: Slide, point: Point | None, material: Material) -> Iterator[str]:
    """Never a quotation or a checked claim: in our own voice, those would say something else."""
    yield SEE_ORIGINAL
    if slide.role == "cover":
        yield from (*material.headlines, material.lead, *(p.line for p in material.cover))
    elif slide.role == "sources":
        yield from (layout.SOURCES_HEADING, layout.NOTICE_HEADING, material.notice)
    else:
        for each in [point] if point else material.points:
            yield from (each.heading, *each.lines, *(each.fallback.lines if each.fallback else ()))
