"""A story in outline: what happened, where it stands, and where the reports differ."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from reports.cards.content import MAX_TEXT, DeckType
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
from reports.stories.content import Content, Disagreement, Emphasis, Line, Moment, State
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
    quotes = [s.quote for s in content.statements if s.type in ("FACT", "ATTRIBUTED_STATEMENT")]
    quotes += [q for point in content.disagreements for a in point.accounts for q in a.quotes]
    points = [_guarded(point) for point in _points(content) if point.lines]
    quotations = [q for quote in quotes for q in quoted(quote.source, quote.text)]
    quotations += [q for source in content.sources for q in quoted(source.id, source.title)]
    return Material(
        type=DeckType.STORY,
        revision=page.revision,
        headlines=(labelled(content.title), "여러 보도를 모아 읽었습니다"),
        lead=" ".join(filter(None, [f"{day(state.as_of)} 기준입니다.", _stage(state)])),
        warning=_stage_caveat(state),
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
        diversity=page.diversity,
    )


def _points(content: Content) -> Iterator[Point]:
    outlets = {source.id: source.outlet or source.domain for source in content.sources}
    yield _summary(content)
    yield from _denial(content)
    yield Point("어떻게 흘러왔나요", tuple(map(_moment, content.timeline)), "세로로 놓인 시간 축")
    yield Point("쉽게 풀어 보면", _lines(content.explainer), "낱말 풀이 메모지")
    differences = tuple(_difference(point, outlets) for point in content.disagreements)
    yield Point("보도가 엇갈립니다", differences, "같은 크기로 나란히 놓은 칸", caveat=True)
    stresses = _stresses([emphasis for emphasis in content.emphases if emphasis.stressed])
    yield Point("언론사마다 강조한 점", stresses, "나란히 놓인 신문. 정당 색은 쓰지 않습니다.")
    standing = (*_standing(content.state), *map(labelled, content.notices))
    yield Point("지금은 어디까지 왔나요", standing, "현재 단계를 표시한 진행 막대", caveat=True)


def _summary(content: Content) -> Point:
    """A summary may be mostly quotation, too much for a slide. A headline then stands in."""
    point = Point("무슨 일이 있었나요", _lines(content.summary), "장소를 나타내는 단순한 그림")
    headlines = [q for source in content.sources for q in quoted(source.id, source.title)]
    lines = ("이 일을 전한 기사의 제목을 그대로 옮깁니다.", SEE_ORIGINAL)
    fallback = replace(point, lines=lines, quotations=tuple(headlines[:1]))
    return replace(point, fallback=fallback) if headlines else point


def _denial(content: Content) -> Iterator[Point]:
    denials = [each.quote for each in content.statements if is_denial(each.quote.text)]
    if content.state.stage and denials:
        quotations = tuple(q for quote in denials for q in quoted(quote.source, quote.text))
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


def _moment(moment: Moment) -> str:
    [text] = _lines([moment.line])
    return f"{moment.day.month}월 {moment.day.day}일: {text}" if moment.day else text


def _difference(point: Disagreement, outlets: dict[str, str]) -> str:
    accounts = [
        f"{account.value}({', '.join(dict.fromkeys(outlets[q.source] for q in account.quotes))})"
        for account in point.accounts
    ]
    return labelled(f"{point.about}: {' / '.join(accounts)}")


def _stresses(emphases: list[Emphasis]) -> tuple[str, ...]:
    """Every outlet gets a point before any gets two, and none is left out in silence."""
    for most in (None, 1):
        lines = [labelled(f"[{e.outlet}] {', '.join(e.stressed[:most])}") for e in emphases]
        if len("\n".join(lines)) <= MAX_TEXT:
            return tuple(lines)
    return ("일부만 실었습니다. 나머지는 원문에 있습니다.", *lines)


def _stage(state: State) -> str:
    if state.stage is None:
        return ""
    stage = labels.STAGES[state.stage]
    if state.progress == "developing":
        return f"{stage} 단계입니다. {_stage_caveat(state)}".strip()
    return f"{stage} 단계까지의 내용입니다. {_stage_caveat(state)}".strip()


def _stage_caveat(state: State) -> str:
    caveat = _STAGE_CAVEATS[state.stage] if state.stage else ""
    return caveat if state.progress == "developing" else caveat.replace("아직 ", "")


def _standing(state: State) -> Iterator[str]:
    yield f"{day(state.as_of)} 기준: {labels.PROGRESS[state.progress]}"
    if state.stage:
        yield _stage(state)
    if state.cause:
        yield f"원인: {_lines([state.cause])[0]}"
    elif state.asks_cause:
        yield f"원인: {unknown_cause(state)}"
    if state.grounds and not state.grounds.text.endswith(" 단계에 있습니다."):  # said just above
        yield from _lines([state.grounds])
