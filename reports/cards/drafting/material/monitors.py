"""A monitor in outline: its sample, its counts, each fault, the outlets' answers and its limits."""

from collections import defaultdict
from collections.abc import Iterator

from django.utils.timezone import localdate

from reports.audits.labels import HELPLINE
from reports.audits.models import Report
from reports.audits.replies.public import State
from reports.cards.content import (
    MAX_SLIDES,
    MAX_TEXT,
    Credit,
    DeckType,
    Locked,
    Quotation,
    Slide,
    Visual,
)
from reports.cards.drafting.material import visuals
from reports.cards.drafting.material.base import (
    Material,
    Point,
    credit,
    day,
    disputes,
    is_harmless,
    quoted,
    sentences,
)
from reports.monitors.content import FAULT
from reports.monitors.counting.freezing import basis_of
from reports.monitors.counting.values import Counts, Fault
from reports.monitors.drafting.outline import RECURRING
from reports.monitors.figures import share
from reports.monitors.models import Monitor
from reports.monitors.public.examples import Criticised, Example
from reports.monitors.public.page import MonitorPage
from reports.publishing.redaction import labelled
from reports.review.models import Document

EXAMPLE = "아래 사례"  # before what we found in the words that the slide quotes
# An outlet stands under the first of these that holds for any of its reports.
_STANDINGS = {
    State.ANSWERED: "답변을 보내온 곳",
    State.RECEIVED: "답변이 와서 검토 중인 곳",
    State.NOT_SHOWN: "답변이 왔으나 싣지 않은 곳",
    State.WAITING: "답변을 기다리는 곳",
    State.NO_ANSWER: "기한까지 답변이 없던 곳",
    State.CANCELLED: "반론 요청을 취소한 곳",
    State.NOT_ASKED: "반론을 요청하지 않은 곳",
}


def lapsed_in(document: Document) -> set[int]:
    """The articles that give a published monitor's page its notice. Other kinds have none."""
    monitor = document.specific()
    if not isinstance(monitor, Monitor) or monitor.live is None:
        return set()
    return set(basis_of(monitor, monitor.live_content).lapsed)


def still_stands(slide: Slide, page: MonitorPage) -> bool:
    """Whether the page still shows the slide's example, with the finding that the slide names."""
    if slide.quotation is None:
        return True
    labels = {
        f"{EXAMPLE}: {example.finding.label}"
        for section in page.sections
        for example in section.examples
        if any(passage.text == slide.quotation.text for passage in example.passages)
    }
    named = {line for line in slide.full_text.splitlines() if line.startswith(EXAMPLE)}
    return bool(labels) and named <= labels


def outline(monitor: Monitor, page: MonitorPage) -> Material:
    counts, faults = page.counts, _faults(page)
    caveats = [*_replies(page), _limits(counts), *disputes(page.reader_notices)]
    if page.needs_helpline:
        caveats.append(Point("도움이 필요하다면", (str(HELPLINE),), "글자만 크게", caveat=True))
    overview = [_counts(counts), *_chart(counts)]
    room = MAX_SLIDES - 2 - len(overview) - len(caveats)
    credits: dict[int, Credit] = {}
    shown = [_fault(fault, examples, counts, credits) for fault, examples in faults[:room]]
    measures = _measures(counts) if len(shown) < room else []
    told = [fault for fault, _examples in faults[:room]]
    sample = _sample(page)
    as_of = f"수치는 {day(localdate(page.counted_at))} 기준입니다. " if page.counted_at else ""
    return Material(
        type=DeckType.MONITOR,
        revision=page.revision,
        headlines=(labelled(page.title), "이 보도, 모아서 살펴봤습니다"),
        cover=(Locked(kind="caveat", text=sample),),
        points=(*overview, *shown, *measures, *caveats),
        left_out=tuple(f"{fault.name} 사례" for fault in counts.faults if fault not in told),
        notice=f"{as_of}비평 의견을 간추린 카드입니다. "
        "기사 목록과 집계 방법은 모니터 보고서에 있습니다.",
        credits=tuple(credits.values()),
        quotations=tuple(dict.fromkeys(q for point in shown for q in point.quotations)),
        background=(labelled(page.lead),),
    )


def _sample(page: MonitorPage) -> str:
    outlets = len(page.counts.named_outlets)
    whose = f" 언론사 {outlets:,}곳이 낸" if outlets else "에 나온"
    return f"{page.period}{whose} 관련 기사 {page.counts.total.articles:,}건을 모았습니다."


def _counts(counts: Counts) -> Point:
    """A caveat, so that nobody can part a count from its denominator."""
    total = counts.total
    bars = _bars(
        ("편집자가 읽은 기사", total.read, total.articles),
        ("그중 지적한 기사", total.faulted, total.read),
    )
    lines = () if total.read else ("편집자가 읽은 기사는 없습니다.",)
    hint = "분모와 분자를 같은 크기로"
    return Point("얼마나 읽고, 얼마나 지적했나", lines, hint, caveat=True, visual=bars)


def _chart(counts: Counts) -> list[Point]:
    faults, read = counts.faults[: visuals.MOST_BARS], counts.total.read
    if len(faults) < 2:
        return []
    notes = [
        Locked(kind="note", text="읽은 기사 기준입니다. 한 기사에 여러 문제가 있을 수 있습니다.")
    ]
    if len(faults) < len(counts.faults):
        text = f"지적한 문제 {len(counts.faults)}가지 중 많은 {len(faults)}가지입니다."
        notes.append(Locked(kind="omission", text=text))
    bars = _bars(*((fault.name, len(fault.articles), read) for fault in faults))
    heading = "어떤 문제를 지적했나"
    return [Point(heading, (), "가로 막대", visual=bars, locked=tuple(notes), topic="문제별 건수")]


def _measures(counts: Counts) -> list[Point]:
    m = counts.measures
    bars = _bars(
        ("제목에 큰따옴표를 쓴 기사", m.quoted_headlines, m.articles),
        ("본문 절반 넘게 인용한 기사", m.mostly_quoted, m.with_body),
        ("익명 취재원이 나오는 기사", m.with_unnamed, m.with_body),
    )
    text = "프로그램이 센 수치여서 오차가 있을 수 있고, 지적 건수가 아닙니다."
    note = (Locked(kind="note", text=text),)
    point = Point("따옴표와 취재원(기계 집계)", (), "가로 막대", visual=bars, locked=note)
    return [point] if bars else []


def _bars(*counts: tuple[str, int, int]) -> Visual | None:
    bars = [(label, share(part, whole), part, whole) for label, part, whole in counts if whole]
    return visuals.chart(bars) if bars else None


def _faults(page: MonitorPage) -> list[tuple[Fault, tuple[Example, ...]]]:
    """Those that the piece has a section on, in its order, but the recurring ones first."""
    examples = {section.key: section.examples for section in page.sections}
    faults = {f"{FAULT}{fault.criterion}": fault for fault in page.counts.faults}
    found = [(faults[key], each) for key, each in examples.items() if key in faults]
    return sorted(found, key=lambda pair: len(pair[0].articles) < RECURRING)


def _fault(
    fault: Fault, examples: tuple[Example, ...], counts: Counts, credits: dict[int, Credit]
) -> Point:
    """Adds its example to `credits`."""
    count = f"읽은 기사 {share(len(fault.articles), counts.total.read)}에서 지적했습니다."
    locked = [Locked(kind="note", text=count)]
    quotations: tuple[Quotation, ...] = ()
    if examples:
        example = next((each for each in examples if _quotations(each, "")), examples[0])
        if example.report not in credits:
            credits[example.report] = _credit(f"S{len(credits) + 1}", example)
        quotations = _quotations(example, credits[example.report].id)
        if quotations:
            locked.append(Locked(kind="example", label=EXAMPLE, text=example.finding.label))
        else:
            whose = f"{labelled(example.outlet)} 기사 등 " if example.outlet else ""
            locked.append(Locked(kind="note", text=f"{whose}사례는 모니터 보고서에 있습니다."))
    meaning = sentences(fault.why_it_matters or fault.definition)[:1]
    hint = "인용한 대목에 형광펜 표시" if quotations else "신문 지면 위의 돋보기"
    topic = f"{fault.name} 사례"
    return Point(fault.name, meaning, hint, quotations, locked=tuple(locked), topic=topic)


def _quotations(example: Example, id: str) -> tuple[Quotation, ...]:
    passages = [] if example.finding.hides_evidence else example.passages
    return quoted(id, *(passage.text for passage in passages))


def _credit(id: str, example: Example) -> Credit:
    return credit(
        id,
        outlet=example.outlet,
        headline=example.headline,
        byline=example.article.byline,
        published=example.article.published,
        url=example.article.url,
        # Never shown: the gates hold the slides against this text.
        version=Report.objects.values_list("article", flat=True).get(pk=example.report),
    )


def _replies(page: MonitorPage) -> Iterator[Point]:
    if not page.criticised:
        return
    answers = [
        f"[{_name(each)}] {labelled(answer.text)}"
        for each in page.criticised
        for answer in each.answers
    ]
    # All of them whole, or none: we are the last who may choose among the outlets' words.
    do_fit = len("\n".join(answers)) <= MAX_TEXT and all(
        is_harmless(answer.text) for each in page.criticised for answer in each.answers
    )
    notes = []
    if answers and not do_fit:
        notes.append("답변 전문은 모니터 보고서에 있습니다.")
    if any(example.is_disputed for section in page.sections for example in section.examples):
        notes.append("정정·반론 청구가 들어온 사례가 있습니다.")
    yield Point(
        "언론사의 입장", _standings(page.criticised, notes), "마주 보는 말풍선", caveat=True
    )
    if answers and do_fit:
        yield Point("언론사가 보내온 답변", tuple(answers), "같은 크기의 말풍선", caveat=True)


def _standings(criticised: tuple[Criticised, ...], notes: list[str]) -> tuple[str, ...]:
    """Every outlet by name, or else every one by number, so that none is singled out."""
    outlets = defaultdict(list)
    for each in criticised:
        states = {reply.state for reply in each.replies} or {State.NOT_ASKED}
        outlets[next(state for state in _STANDINGS if state in states)].append(each)
    if list(outlets) == [State.NOT_ASKED]:
        return ("지적한 기사를 낸 언론사에 반론을 요청하지 않았습니다.", *notes)
    if any(0 < len(each.replies) < len(each.reports) for each in criticised):
        notes = ["일부 기사만 물은 곳도 있습니다.", *notes]
    groups = [(label, outlets[state]) for state, label in _STANDINGS.items() if state in outlets]
    named = (*(f"{label}: {', '.join(map(_name, each))}" for label, each in groups), *notes)
    if len("\n".join(named)) <= MAX_TEXT:
        return named
    return (*(f"{label}: {len(each)}곳" for label, each in groups), *notes)


def _name(criticised: Criticised) -> str:
    return labelled(criticised.outlet) or "언론사 미상"


def _limits(counts: Counts) -> Point:
    total = counts.total
    lines = ["이 기간에 나온 관련 보도의 전부는 아닐 수 있습니다."]
    if total.read < total.articles:
        lines.append("읽지 않은 기사에 문제가 없다는 뜻은 아닙니다.")
    if 0 < total.read < total.articles:
        lines.append("읽을 기사를 무작위로 뽑지 않아, 지적 비율을 전체의 비율로 볼 수 없습니다.")
    lines.append("편집자가 승인한 지적만 셌고, 언론사에 점수나 순위를 매기지 않습니다.")
    return Point("이 조사의 한계", tuple(lines), "빈칸이 남은 점검표", caveat=True)
