"""A story in outline: what happened, where it stands, and where the reports differ."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date
from itertools import pairwise, zip_longest

from crcheck.korean.shingles import letters
from reports.cards.content import MAX_TEXT, DeckType, Item, Locked, Quotation, Visual
from reports.cards.drafting.material import visuals
from reports.cards.drafting.material.base import (
    SEE_ORIGINAL,
    Material,
    Point,
    credit,
    day,
    disputes,
    is_harmless,
    quoted,
)
from reports.publishing.redaction import labelled
from reports.stories import labels
from reports.stories.content import Disagreement, Line, Moment, Quote, State
from reports.stories.denials import is_denial
from reports.stories.models import Story
from reports.stories.public.comparison import compare
from reports.stories.public.credits import credit_of, dated_credit, is_quotation
from reports.stories.public.page import StoryPage
from reports.stories.public.status import unknown_cause
from reports.stories.tallies import Tally

MOST_FIGURES = MOST_HEADLINES = 3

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
    quotes += [q for point in page.disagreements for a in point.accounts for q in a.quotes]
    quotations = [
        q
        for quote in quotes
        for q in quoted(quote.source, quote.text, speaker=speakers.get(quote, ""))
    ]
    quotations += _headlines(page)
    return Material(
        type=DeckType.STORY,
        revision=page.revision,
        headlines=(labelled(content.title), "여러 보도를 모아 읽었습니다"),
        cover=(*_stage(state), Locked(kind="note", text=f"{day(state.as_of)} 기준")),
        points=(*_points(page), *disputes(page.reader_notices)),
        notice="여러 언론사의 보도를 간추린 카드입니다. 이후 상황은 달라졌을 수 있습니다.",
        credits=tuple(
            credit(
                source.id,
                outlet=source.outlet,
                headline="" if source.id in page.overtaken else source.title,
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
            *(labelled(line.text) for line in content.summary),
            *(labelled(party.name) for party in content.parties),
            *(labelled(quote.text) for quote in quotes),
        ),
        stage=state.stage,
        diversity=page.diversity,
    )


def _points(page: StoryPage) -> Iterator[Point]:
    content = page.content
    yield _what_happened(page)
    yield from _latest(page)
    yield from _denial(page)
    if agreed := [_figure(page, tally) for tally in page.tallies if not tally.differs]:
        visual = visuals.figures(agreed[:MOST_FIGURES])
        yield Point("숫자로 보면", (), "크게 쓴 숫자", visual=visual, caveat=True)
    for number, point in enumerate(page.disagreements):
        yield _difference(page, point, is_first=not number)
    yield from _coverage(page)
    if len(content.timeline) > 1:
        yield _timeline(page)
    if explainer := _lines(page.explainer[:1]):
        yield _guarded(Point("쉽게 풀어 보면", explainer, "낱말 풀이 메모지", topic="용어 풀이"))
    yield from _standing(page)


def _what_happened(page: StoryPage) -> Point:
    """Our own sentences if the summary opens with them, or else the outlet's that it quotes."""
    heading, hint = "무슨 일이 있었나요", "장소를 나타내는 단순한 그림"
    summary, headlines = page.content.summary, _headlines(page)
    fallback = Point(heading, (SEE_ORIGINAL,), hint, tuple(headlines[:1]), is_main=True)
    if summary and not is_quotation(summary[0]):
        ours = _lines(line for line in summary if not is_quotation(line))
        return _guarded(Point(heading, ours, hint, is_main=True, fallback=fallback))
    visual = _sentence(page, summary[0]) if summary else None
    return Point(heading, (), hint, visual=visual, is_main=True) if visual else fallback


def _latest(page: StoryPage) -> Iterator[Point]:
    """A line of the summary that was reported on a later day than its first."""

    def reported(line: Line) -> date:
        return max(filter(None, (s.day for s in page.cited(line.sources))), default=date.min)

    lines = [
        line for line in page.content.summary if is_quotation(line) and not is_denial(line.text)
    ]
    newest = max(lines, key=reported, default=None)
    is_news = newest and reported(newest) > reported(page.content.summary[0])
    if newest and is_news and (visual := _sentence(page, newest)):
        yield Point("새로 나온 소식", (), "날짜를 앞세운 말풍선", visual=visual)


def _denial(page: StoryPage) -> Iterator[Point]:
    content = page.content
    lines = [*content.summary, *(_in_marks(each.quote) for each in content.statements)]
    if content.state.accuses and (denials := [line for line in lines if is_denial(line.text)]):
        visual = next(filter(None, (_sentence(page, line) for line in denials)), None)
        words = () if visual else ("부인하거나 반박하는 말도 보도됐습니다.", SEE_ORIGINAL)
        yield Point("반론도 있습니다", words, "마주 보는 말풍선", visual=visual, caveat=True)


def _sentence(page: StoryPage, line: Line) -> Visual | None:
    """Whole, under its credit."""
    if not line.sources or len(line.text) > MAX_TEXT:
        return None
    item = Item(label=dated_credit(page.cited(line.sources)), value=_text(line))
    return Visual(kind="comparison", items=(item,))


def _figure(page: StoryPage, tally: Tally) -> Item:
    account = tally.accounts[0]
    note = dated_credit(page.cited(quote.source for quote in account.quotes))
    return Item(label=labelled(tally.about), value=labelled(account.value), note=note)


def _difference(page: StoryPage, point: Disagreement, *, is_first: bool) -> Point:
    sides = [
        (credit_of(page.cited(quote.source for quote in account.quotes)), labelled(account.value))
        for account in point.accounts
    ]
    about = labelled(point.about)
    return visuals.comparison(
        f"{about}, 보도가 엇갈립니다", sides, caveat=is_first, topic=f"엇갈리는 {about}"
    )


def _coverage(page: StoryPage) -> Iterator[Point]:
    """A headline from each of the page's columns. Who was quoted is too incomplete to travel."""
    comparison, whole = compare(page), {q.credit for q in _headlines(page)}
    columns = [[h.source for h in c.headlines if h.source.id in whole] for c in comparison.columns]
    in_turn = (source for turn in zip_longest(*columns) for source in turn if source)
    sides = {labelled(s.outlet): _text(Line(text=s.title)) for s in in_turn}
    if len(sides) > 1:
        point = visuals.comparison("제목은 이렇게 달랐습니다", list(sides.items())[:MOST_HEADLINES])
        note = f"기사 {len(page.content.sources)}건의 제목 가운데 골랐습니다."
        is_part = point.visual and len(point.visual.items) < len(page.content.sources)
        locked = (Locked(kind="omission", text=note),) if is_part else ()
        yield replace(point, topic="제목 비교", locked=locked)


def _headlines(page: StoryPage) -> list[Quotation]:
    """Not those that a portal cut short, or whose figure is out of date."""
    return [
        quotation
        for source in page.content.sources
        if source.id not in page.overtaken and not source.title.endswith("...")
        for quotation in quoted(source.id, source.title)
    ]


def _timeline(page: StoryPage) -> Point:
    """Its main event is the entry that is most like the summary's first line."""
    opening = " ".join([page.content.title, *(line.text for line in page.content.summary[:1])])
    pairs = set(pairwise(letters(opening)))

    def likeness(moment: Moment) -> float:
        own = set(pairwise(letters(moment.line.text)))
        return len(own & pairs) / len(own | pairs)

    def entry(moment: Moment) -> visuals.Entry:
        note = dated_credit(page.cited(moment.line.sources)) or str(labels.UNSOURCED)
        return visuals.Entry(moment.day, _text(moment.line), moment is main, note)

    moments = page.timeline
    main = max(moments, key=likeness)
    # The newest must come last.
    undated_first = sorted(moments, key=lambda moment: moment.day is not None)
    return visuals.timeline("어떻게 흘러왔나요", list(map(entry, undated_first)))


def _guarded(point: Point) -> Point:
    """Reworded, an unsourced line could lose its mark."""
    is_marked = any(f"({labels.UNSOURCED})" in line for line in point.lines)
    return replace(point, caveat=True) if is_marked else point


def _lines(lines: Iterable[Line]) -> tuple[str, ...]:
    return tuple(
        labelled(line.text) + ("" if line.sources else f" ({labels.UNSOURCED})") for line in lines
    )


def _in_marks(quote: Quote) -> Line:
    return Line(text=f"“{quote.text}”", sources=(quote.source,))


def _text(line: Line) -> str:
    """Nobody could take a link or a call out of a visual, so such words stay on the page."""
    text = re.sub("^「(.*)」", r"“\1”", line.text)  # The slide turns inner marks into single ones.
    return labelled(text) if is_harmless(text) else SEE_ORIGINAL


def _stage(state: State) -> tuple[Locked, ...]:
    if state.stage is None:
        return ()
    stage, caveat = f"{labels.STAGES[state.stage]} 단계", _STAGE_CAVEATS[state.stage]
    if state.progress == "closed":
        stage, caveat = f"{stage}까지의 내용", caveat.replace("아직 ", "")
    parts = (Locked(kind="stage", text=stage), Locked(kind="caveat", text=caveat))
    # An allegation alone is no step of a case.
    return tuple(part for part in parts[state.stage == "allegation" :] if part.text)


def _standing(page: StoryPage) -> Iterator[Point]:
    """Unless the cover says it all."""
    state, lines, tracker = page.content.state, [], None
    if page.stages:
        names = [name for name, _is_current in page.stages]
        tracker = visuals.steps(names, next(name for name, current in page.stages if current))
    if state.cause:
        lines.append(f"원인: {_lines([state.cause])[0]}")
    elif state.asks_cause:
        lines.append(f"원인: {unknown_cause(state)}")
    lines += map(labelled, page.content.notices)
    as_of = Locked(kind="note", text=f"{day(state.as_of)} 기준: {labels.PROGRESS[state.progress]}")
    if lines or tracker or state.progress == "closed":
        yield Point(
            "지금은 어디까지 왔나요",
            tuple(lines),
            "현재 단계를 표시한 진행 막대",
            caveat=True,
            visual=tracker,
            locked=(*_stage(state), as_of),
        )
