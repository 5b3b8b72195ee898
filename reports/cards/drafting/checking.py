"""A second, cheap call that reads each slide that Claude wrote against its part of the source."""

from collections.abc import Sequence
from functools import partial
from importlib.resources import files
from typing import Literal

from pydantic import BaseModel

from crcheck.claude.client import Reading, Unusable, ask
from crcheck.claude.errors import ClaudeError
from crcheck.claude.prompts import Prompt, frame, unescape
from crcheck.korean.text import one_line
from reports.cards.content import Check, Slide
from reports.cards.drafting.material import Material

VERSION = "check.v1"  # A file beside this one. Calls record the name: new wording, new file.
_TOKENS_PER_SLIDE = 150
_MOST_REASON = 200


class SlideReading(BaseModel):
    number: int
    reason: str  # before the outcome, so that the model compares first
    outcome: Literal["supported", "contradicted", "unsupported"]


class SlideReadings(BaseModel):
    slides: list[SlideReading]


def check(slides: Sequence[Slide], material: Material, *, job_id: int | None) -> tuple[Check, ...]:
    """One for each slide, or none without an answer: the desk then marks them all."""
    points = {point.id: point for point in material.points}
    whole = [material.headlines[0], *(text for p in material.points for text in p.lines)]
    settled = [part.line for part in material.cover]
    settled += [text for point in material.points if point.caveat for text in point.passages]
    frames = [frame("settled", settled)]
    for number, slide in enumerate(slides, 1):
        source = whole
        if point := points.get(slide.id):
            source = [*point.passages, *(f"{q.speaker} “{q.text}”" for q in point.quotations)]
        frames += [
            frame(f"source_{number}", source),
            frame(f"slide_{number}", [slide.heading, slide.text]),
        ]
    prompt = Prompt(
        purpose="check_deck",
        version=VERSION,
        system=(files(__package__) / f"{VERSION}.md").read_text(encoding="utf-8"),
        user="\n".join(frames),
        reply_type=SlideReadings,
        max_tokens=200 + _TOKENS_PER_SLIDE * len(slides),
    )
    try:
        return ask(prompt, read=partial(_read, slides), job_id=job_id)
    except ClaudeError:
        return ()


def _read(slides: Sequence[Slide], reply: SlideReadings) -> Reading[tuple[Check, ...]]:
    readings = sorted(reply.slides, key=lambda reading: reading.number)
    if [reading.number for reading in readings] != [*range(1, len(slides) + 1)]:
        raise Unusable("Every slide needs exactly one reading.")
    checks = (
        Check(
            digest=slide.digest,
            outcome=reading.outcome,
            reason=one_line(unescape(reading.reason))[:_MOST_REASON],
        )
        for slide, reading in zip(slides, readings, strict=True)
    )
    return Reading(tuple(checks))
