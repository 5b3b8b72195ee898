"""Claude words the cover and the points. Visuals, locked parts and quotations stay the server's."""

from collections.abc import Callable, Sequence
from importlib.resources import files

from pydantic import BaseModel

from crcheck.claude.client import Reading, Unusable, ask
from crcheck.claude.prompts import Prompt, frame, unescape
from crcheck.korean.text import one_line
from ethics.prose import quoted_spans
from reports.cards.content import MAX_HEADING, MAX_TEXT, Fact, Quotation, Slide
from reports.cards.drafting import layout
from reports.cards.drafting.material import Material, Point
from reports.cards.drafting.rules import chosen
from reports.cards.verification import MAX_HINT

VERSION = "deck.v2"  # A file beside this one. Calls record the name: new wording, new file.
_MAX_TOKENS = 4000


class WrittenSlide(BaseModel):
    point: str
    heading: str
    text: str
    quotation: str
    visual_hint: str


class WrittenDeck(BaseModel):
    heading: str
    slides: list[WrittenSlide]


def write(
    material: Material,
    facts: Sequence[Fact],
    *,
    failures: Sequence[str],
    passes: Callable[[tuple[Slide, ...]], bool],
    job_id: int | None,
) -> tuple[Slide, ...]:
    """One attempt, or ClaudeError. `failures` says why the earlier ones were refused."""
    points = {f"P{number}": point for number, point in enumerate(chosen(material), 2)}
    cover = [material.lead, *(part.line for part in material.cover)]
    frames = [
        frame("cover", [f"종류: {material.type.label}", material.headlines[0], *cover]),
        frame("points", [line for id, point in points.items() for line in _lines(id, point)]),
        frame("locked_facts", [f"{fact.kind}: {fact.text}" for fact in facts]),
        frame("failures", list(failures)),
    ]
    prompt = Prompt(
        purpose="draft_deck",
        version=VERSION,
        system=(files(__package__) / f"{VERSION}.md").read_text(encoding="utf-8"),
        user="\n".join(frames),
        reply_type=WrittenDeck,
        max_tokens=_MAX_TOKENS,
    )

    def read(reply: WrittenDeck) -> Reading[tuple[Slide, ...]]:
        slides = layout.framed(material, _words(reply.heading, MAX_HEADING), _body(reply, points))
        # A refused reply serves a retry of its own job; a new request gets a new one.
        return Reading(slides, partial=not passes(slides))

    return ask(prompt, read=read, job_id=job_id)


def is_set(point: Point) -> bool:
    """Whether it has no prose to reword."""
    return point.caveat or not point.lines


def _lines(id: str, point: Point) -> list[str]:
    shown = layout.slide_of(point).set_lines
    if is_set(point):
        return [f"{id} [고정] {point.heading}: {' / '.join(shown)}"]
    quotations = [f"{name} {q.text}" for name, q in _quotations(id, point).items()]
    beside = [f"{id}-함께 실림: {' / '.join(shown)}"] if shown else []
    return [f"{id} {point.heading}: {' '.join(point.lines)}", *beside, *quotations]


def _quotations(id: str, point: Point) -> dict[str, Quotation]:
    return {f"{id}-Q{number}": each for number, each in enumerate(point.quotations, 1)}


def _body(reply: WrittenDeck, points: dict[str, Point]) -> list[Slide]:
    written = {slide.point: slide for slide in reply.slides}
    return [
        layout.slide_of(point) if is_set(point) else _slide(written.get(id), id, point)
        for id, point in points.items()
    ]


def _slide(written: WrittenSlide | None, id: str, point: Point) -> Slide:
    quotations = _quotations(id, point)
    if written is None or written.quotation not in ("", *quotations):
        raise Unusable("Every point needs a slide, which may cite that point's quotations only.")
    quotation, own = quotations.get(written.quotation), layout.slide_of(point)
    if own.keeps_quotation:
        quotation = quotation or own.quotation
    return layout.worded(
        point,
        _words(written.heading, MAX_HEADING),
        _words(written.text, MAX_TEXT),
        _words(written.visual_hint, MAX_HINT),
        quotation,
    )


def _words(text: str, limit: int) -> str:
    words = one_line(unescape(text))
    if not 0 < len(words) <= limit:
        raise Unusable("It doesn't fit a slide.")
    if quoted_spans(words):
        raise Unusable("Only the server quotes.")
    return words
