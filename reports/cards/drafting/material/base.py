"""A source document in outline, whatever its kind."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from hashlib import sha256

from django.utils import timezone

from crcheck.errors import BadInput
from crcheck.korean.sentences import split_body
from ethics.prose import without_quotations
from reports.articles.addresses import PORTALS, registered_domain
from reports.cards.content import MAX_QUOTATION, Credit, DeckType, Locked, Quotation, Topic, Visual
from reports.cards.gates.advice import find_advice
from reports.cards.gates.injection import find_link, find_order
from reports.publishing.page import Notice
from reports.publishing.redaction import MASKED_RUN, labelled
from reports.stories.content import Stage

SEE_ORIGINAL = "자세한 내용은 원문에서 읽을 수 있습니다."
DISPUTED = "함께 알아 두세요"


@dataclass(frozen=True)
class Point:
    """What one slide could say: one idea. `visuals` makes those that are pictures."""

    heading: str
    # Prose, in order of need, since only the first two or three are shown. A model may reword it
    # and a person edit it, so keep figures, stages and verdicts in `visual` and `locked`.
    lines: tuple[str, ...]
    hint: str
    quotations: tuple[Quotation, ...] = ()  # the rules show the first, and a model may choose
    # The whole slide is the server's: every deck carries it, its lines are locked as caveats, and
    # nobody edits or removes it. With the main points, at most eight fit a deck.
    caveat: bool = False
    fallback: "Point | None" = None  # what the rules show if a gate refuses its lines
    visual: Visual | None = None
    locked: tuple[Locked, ...] = ()
    is_main: bool = False  # it tells the main event: always shown, and its prose can be edited
    topic: str = ""  # names it on the last slide if it is left out. By default its heading does
    background: tuple[str, ...] = ()  # true of it and not shown. Slides may use these facts
    id: str = ""  # given by `material_of`

    @property
    def passages(self) -> list[str]:
        return [
            self.heading,
            *self.lines,
            *(self.visual.lines if self.visual else ()),
            *(part.line for part in self.locked),
            *self.background,
            *(self.fallback.passages if self.fallback else ()),
        ]


@dataclass(frozen=True, kw_only=True)
class Material:
    type: DeckType
    revision: int
    headlines: tuple[str, ...]  # for the cover, the best first; the last is short
    lead: str = ""  # the cover's prose, which a person may edit
    cover: tuple[Locked, ...] = ()  # what a cover must say, since it is shared without the rest
    points: tuple[Point, ...]  # in the slides' order. Where room runs out, the last ones go
    left_out: tuple[str, ...] = ()  # topics of the source that got no point, for the last slide
    notice: str  # for the sources slide
    credits: tuple[Credit, ...]
    quotations: tuple[Quotation, ...]  # all that a slide may quote
    background: tuple[str, ...] = ()  # prose that readers see and that no point uses
    stage: Stage | None = None  # of a legal case. No slide may say that it has come further
    diversity: float | None = None  # stories only
    topics: tuple[Topic, ...] = ()  # given by `material_of`, from the points and `left_out`

    @property
    def warning(self) -> str:
        """The part of the cover without which it would mislead."""
        return "\n".join(part.line for part in self.cover if part.is_essential)

    @property
    def caveats(self) -> str:
        lines = [line for point in self.points if point.caveat for line in point.lines]
        return sha256("\n".join(lines).encode()).hexdigest()[:16]

    @cached_property
    def text(self) -> str:
        """All its prose, a passage to a line."""
        passages = [*self.headlines, self.lead, *(part.line for part in self.cover)]
        passages += [passage for point in self.points for passage in point.passages]
        passages += [*self.background, *self.left_out, self.notice]
        passages += [words for q in self.quotations for words in (q.text, q.speaker)]
        for credit in self.credits:
            outlet = credit.outlet or credit.domain
            passages += [outlet, credit.headline]
            passages += [f"{day(credit.published)} {outlet} 보도"] if credit.published else []
        return "\n".join(filter(None, dict.fromkeys(passages)))


def day(when: date) -> str:
    return f"{when.year}년 {when.month}월 {when.day}일"


def sentences(text: str) -> tuple[str, ...]:
    text = labelled(text)
    return tuple(text[piece.start : piece.end] for piece in split_body(text))


def is_harmless(text: str) -> bool:
    """Whether it may be locked onto a slide, where nobody could take out a link or a call."""
    return not (find_link(text, domains=()) or find_order(text) or find_advice(text))


def limits(heading: str, lines: Sequence[str]) -> list[Point]:
    lines = tuple(dict.fromkeys(line if is_harmless(line) else SEE_ORIGINAL for line in lines))
    return [Point(heading, lines, "빈칸이 남은 점검표", caveat=True)] if lines else []


def quoted(credit: str, *texts: str, speaker: str = "") -> tuple[Quotation, ...]:
    """Those that fit whole, since a cut could misquote, with no masked gap or stray mark."""
    return tuple(
        Quotation(credit=credit, text=text, speaker=labelled(speaker))
        for text in dict.fromkeys(texts)
        if 0 < len(text) <= MAX_QUOTATION and not MASKED_RUN.search(text) and _is_paired(text)
    )


def _is_paired(text: str) -> bool:
    try:
        without_quotations(text, [text])
    except BadInput:
        return False
    return True


def credit(
    id: str,
    *,
    outlet: str,
    headline: str,
    url: str,
    published: date | None,
    byline: str = "",
    domain: str = "",
    version: int | None = None,
    snapshot: int | None = None,
) -> Credit:
    linked = registered_domain(url)
    return Credit(
        id=id,
        domain=domain or ("" if linked in PORTALS else linked),
        outlet=labelled(outlet),
        headline=labelled(headline),
        byline=labelled(byline),
        published=timezone.localdate(published) if isinstance(published, datetime) else published,
        url=url,
        version=version,
        snapshot=snapshot,
    )


def disputes(notices: Sequence[Notice]) -> list[Point]:
    """A page that carries a reply or a pending claim must not be retold without it."""
    lines = dict.fromkeys(
        notice.label if notice.pending else f"원문 페이지에 {notice.label}이 실려 있습니다."
        for notice in notices
    )
    hint = "꾸밈 없는 바탕에 알림 표시"
    return [Point(DISPUTED, tuple(lines), hint, caveat=True)] if lines else []
