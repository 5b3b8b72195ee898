"""A story in outline: what happened, where it stands, and where the reports differ."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from reports.cards.content import DeckType, Locked
from reports.cards.drafting.material import visuals
from reports.cards.drafting.material.base import (
    SEE_ORIGINAL,
    Material,
    Point,
    credit,
    day,
    disputes,
    quoted,
)
from reports.publishing.redaction import labelled
from reports.stories import labels
from reports.stories.content import Content, Disagreement, Line, Moment, State
from reports.stories.denials import is_denial
from reports.stories.models import Story
from reports.stories.public.page import StoryPage
from reports.stories.public.status import unknown_cause

_UNDECIDED = "유무죄는 아직 가려지지 않았습니다."
_NOT_FINAL = "판결은 아직 확정되지 않았습니다."
_STAGE_CAVEATS = {
    "allegation": "의혹이 제기된 것이며, 사실로 확인된 것은 아닙니다.",
    "investigation": _UNDECIDED,
    "indictment": f"기소는 유죄를 뜻하지 않습니다. {_UNDECIDED}",
    "first_trial": _NOT_FINAL,
    "appeal": _NOT_FINAL,
    "supreme_court": _NOT_FINAL,
    "final": "",
}


def outline(story: Story, page: StoryPage) -> Material:
    content = page.content
    state = content.state
    # An outlet's opinion or forecast would read as ours, or as fact, once it stood on a slide.
    stated = [s for s in content.statements if s.type in ("FACT", "ATTRIBUTED_STATEMENT")]
    speakers = {each.quote: each.speaker for each in stated}
    quotes = [each.quote for each in stated]
    quotes += [q for point in content.disagreements for a in point.accounts for q in a.quotes]
    points = [_guarded(point) for point in _points(content) if point.lines or point.visual]
    quotations = [
        q
        for quote in quotes
        for q in quoted(quote.source, quote.text, speaker=speakers.get(quote, ""))
    ]
    quotations += [q for source in content.sources for q in quoted(source.id, source.title)]
    return Material(
        type=DeckType.STORY,
        revision=page.revision,
        headlines=(labelled(content.title), "여러 보도를 모아 읽었습니다"),
        cover=(*_stage(state), Locked(kind="note", text=f"{day(state.as_of)} 기준")),
        points=(*points, *disputes(page.reader_notices)),
        notice="여러 언론사의 보도를 간추린 카드입니다. 이후 상황은 달라졌을 수 있습니다.",
        credits=tuple(
            credit(
                source.id,
                outlet=source.outlet,
                headline=source.title,
                byline=source.byline,
                published=source.published,
                url=source.url,
                domain=source.domain,
                version=source.version,
            )
            for source in content.sources
        ),
        quotations=tuple(dict.fromkeys(quotations)),
        background=(
            *(labelled(party.name) for party in content.parties),
            *(labelled(quote.text) for quote in quotes),
        ),
        stage=state.stage,
        diversity=page.diversity,
    )


def _points(content: Content) -> Iterator[Point]:
    outlets = {source.id: source.outlet or source.domain for source in content.sources}
    yield _summary(content)
    yield from _denial(content)
    if content.timeline:
        main = max(content.timeline, key=lambda moment: len(moment.line.sources))
        yield visuals.timeline(
            "어떻게 흘러왔나요", [_entry(m, m is main) for m in content.timeline]
        )
    for number, point in enumerate(content.disagreements):
        yield _difference(point, outlets, is_first=not number)
    stresses = [(e.outlet, ", ".join(e.stressed)) for e in content.emphases if e.stressed]
    if len(stresses) > 1:
        sides = [(labelled(outlet), labelled(words)) for outlet, words in stresses]
        yield visuals.comparison("언론사마다 강조한 점", sides)
    yield Point("쉽게 풀어 보면", _lines(content.explainer), "낱말 풀이 메모지", topic="용어 풀이")
    yield _standing(content)


def _summary(content: Content) -> Point:
    """A summary may be mostly quotation, too much for a slide. A headline then stands in."""
    hint = "장소를 나타내는 단순한 그림"
    point = Point("무슨 일이 있었나요", _lines(content.summary), hint, is_main=True)
    headlines = [q for source in content.sources for q in quoted(source.id, source.title)]
    lines = ("이 일을 전한 기사의 제목을 그대로 옮깁니다.", SEE_ORIGINAL)
    fallback = replace(point, lines=lines, quotations=tuple(headlines[:1]))
    return replace(point, fallback=fallback) if headlines else point


def _denial(content: Content) -> Iterator[Point]:
    denials = [each for each in content.statements if is_denial(each.quote.text)]
    if content.state.stage and denials:
        quotations = tuple(
            q for s in denials for q in quoted(s.quote.source, s.quote.text, speaker=s.speaker)
        )
        lines = ("부인하거나 반박하는 말도 보도됐습니다.", *([] if quotations else [SEE_ORIGINAL]))
        yield Point("반론도 있습니다", lines, "마주 보는 말풍선", quotations, caveat=True)


def _guarded(point: Point) -> Point:
    """Reworded, an unsourced line could lose its mark."""
    is_marked = any(f"({labels.UNSOURCED})" in line for line in point.lines)
    return replace(point, caveat=True) if is_marked else point


def _lines(lines: Iterable[Line]) -> tuple[str, ...]:
    return tuple(
        labelled(line.text) + ("" if line.sources else f" ({labels.UNSOURCED})") for line in lines
    )


def _entry(moment: Moment, is_main: bool) -> visuals.Entry:
    note = "" if moment.line.sources else str(labels.UNSOURCED)
    return visuals.Entry(moment.day, labelled(moment.line.text), is_main, note)


def _difference(point: Disagreement, outlets: dict[str, str], *, is_first: bool) -> Point:
    sides = [
        (labelled(", ".join(dict.fromkeys(outlets[q.source] for q in a.quotes))), labelled(a.value))
        for a in point.accounts
    ]
    about = labelled(point.about)
    return visuals.comparison(
        f"{about}, 보도가 엇갈립니다", sides, caveat=is_first, topic=f"엇갈리는 {about}"
    )


def _stage(state: State) -> tuple[Locked, ...]:
    if state.stage is None:
        return ()
    stage, caveat = f"{labels.STAGES[state.stage]} 단계", _STAGE_CAVEATS[state.stage]
    if state.progress == "closed":
        stage, caveat = f"{stage}까지의 내용", caveat.replace("아직 ", "")
    parts = (Locked(kind="stage", text=stage), Locked(kind="caveat", text=caveat))
    return tuple(part for part in parts if part.text)


def _standing(content: Content) -> Point:
    state, lines, tracker = content.state, [], None
    if state.stage:
        names = [str(name) for name in labels.STAGES.values()]
        tracker = visuals.steps(names, str(labels.STAGES[state.stage]))
    if state.cause:
        lines.append(f"원인: {_lines([state.cause])[0]}")
    elif state.asks_cause:
        lines.append(f"원인: {unknown_cause(state)}")
    as_of = Locked(kind="note", text=f"{day(state.as_of)} 기준: {labels.PROGRESS[state.progress]}")
    return Point(
        "지금은 어디까지 왔나요",
        (*lines, *map(labelled, content.notices)),
        "현재 단계를 표시한 진행 막대",
        caveat=True,
        visual=tracker,
        locked=(*_stage(state), as_of),
    )
