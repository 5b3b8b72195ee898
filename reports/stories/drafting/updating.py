"""Bringing a story that people have worked on up to its sources. What they typed stays."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from typing import Any

from django.utils import translation

from reports.stories.content import Content, Emphasis, Line, Source, State
from reports.stories.denials import is_denial
from reports.stories.drafting.engines import LITERAL, ONE_OUTLET
from reports.stories.drafting.passages import Coverage, squeeze
from reports.stories.drafting.rules import MAX_SUMMARY
from reports.stories.entries import Entry, Past, entry, without_outdated
from reports.stories.labels import STAGES
from reports.stories.measures import figures_in
from reports.stories.outdated import Standing
from reports.stories.rebasing import Rebasing, bare
from reports.stories.verification import overquoted


def with_new_sources(kept: Content, draft: Content, coverage: Coverage, past: Past) -> Content:
    """`draft` is the rules' story of the kept sources and the new ones."""
    before, known = kept, {source.id: source for source in kept.sources}
    fresh = [s for s in draft.sources if s.id not in known or s.version != known[s.id].version]
    for source in fresh:
        if source.id in known:
            kept = _with_rewritten(kept, source, draft.title, past)
    new = {source.id for source in fresh}
    sources = (*kept.sources, *(source for source in fresh if source.id not in known))

    def offered(part: str, cites: Callable[[Any], Sequence[str]]) -> list[Any]:
        """What a person once took out doesn't come back."""
        items = getattr(draft, part)
        return [i for i in items if new >= set(cites(i)) or entry(part, i) not in past.seen]

    taken = {(figure.about, figure.quote.source) for figure in kept.figures}
    figures = offered("figures", lambda figure: [figure.quote.source])
    is_read = {each.source for each in kept.voices} | (known.keys() - new if kept.voices else set())
    grown = {
        "sources": sources,
        "state": _state(kept, draft, past),
        "figures": (*kept.figures, *(f for f in figures if (f.about, f.quote.source) not in taken)),
        "voices": (*kept.voices, *(each for each in draft.voices if each.source not in is_read)),
        "statements": (
            *kept.statements,
            *(s for s in draft.statements if s.quote.source in new and s not in kept.statements),
        ),
        "emphases": tuple(_emphases(kept, draft, coverage, new)),
    }
    content = without_outdated(_within_limits(kept.model_copy(update=grown), kept), past)
    content = refilled(content, before, draft, past)
    news = [line for line in draft.summary if new >= set(line.sources)]
    denials = [line for line in news if is_denial(line.text)]
    if not any(is_denial(line.text) for line in content.summary):
        content = _with_news(content, denials, past)
    return _with_news(content, [line for line in news if line not in denials], past)


def refilled(content: Content, before: Content, draft: Content, past: Past) -> Content:
    """The draft's entries take the places of those that have gone since `before`."""
    standing, held = Standing(content), {s.id for s in before.sources}

    def is_usable(each: Entry) -> bool:
        is_new = each not in past.seen or not held & {s for n in each.lines for s in n.sources}
        return is_new and not any(map(standing.outdates, each.lines))

    summary = list(content.summary)
    spare = [n for n in draft.summary if n not in summary and is_usable(entry("summary", n))]
    for place, line in enumerate(before.summary[:MAX_SUMMARY]):
        if spare and all(line.text != kept.text for kept in content.summary):
            summary.insert(place, spare.pop(0))
    days = {moment.day for moment in content.timeline}
    gone = {moment.day for moment in before.timeline} - days
    moments = [
        moment
        for moment in draft.timeline
        if moment.day not in days
        and (moment.day in gone or not held & set(moment.line.sources))
        and is_usable(entry("timeline", moment))
    ]
    timeline = sorted([*content.timeline, *moments], key=lambda moment: moment.day or date.max)
    title = entry("title", content.title)
    is_stale = title not in past.typed and any(map(standing.outdates, title.lines))
    return content.model_copy(
        update={
            "title": draft.title if is_stale else content.title,
            "summary": tuple(summary),
            "timeline": tuple(timeline),
            "notices": _notices(content, draft),
        }
    )


def things_to_check(kept: Content, grown: Content, draft: Content, coverage: Coverage) -> str:
    """For the log and the desk: what arrived, and what of it only a person can act on."""
    old = {source.id: source.version for source in kept.sources}
    fresh = [r for r in coverage.reports if old.get(r.source.id) != r.source.version]
    added = sum(report.source.id not in old for report in fresh)
    notes = [f"새 기사 {added}건 추가"] if added else []
    notes += [f"수치가 바뀐 기사 {r.source.id} 반영" for r in fresh if r.source.id in old]
    with translation.override("ko"):
        if grown.state.stage != kept.state.stage and grown.state.stage:
            notes.append(f"법적 단계를 ‘{STAGES[grown.state.stage]}’ 단계로 바꿈")
        elif draft.state.rank > grown.state.rank:
            notes.append(f"보도된 법적 단계({STAGES[str(draft.state.stage)]}) 확인 필요")
    followed = {figure.about for figure in grown.figures}
    for report in fresh:
        read = {f.about for f in grown.figures if f.quote.source == report.source.id}
        given = {about for about, _value in figures_in(report.version.title, report.version.body)}
        notes += [f"{report.source.id}의 {a} 확인 필요" for a in sorted(given & followed - read)]
    for each in grown.emphases:
        is_old = any(each.omitted == other.omitted for other in kept.emphases)
        if each.omitted and is_old and any(r.source.outlet == each.outlet for r in fresh):
            notes.append(f"{each.outlet}의 ‘언급하지 않은 내용’ 확인 필요")
    return ", ".join(notes)


def _with_rewritten(kept: Content, source: Source, drafted_title: str, past: Past) -> Content:
    sources = [source if each.id == source.id else each for each in kept.sources]
    lines = [kept.state.cause, *(line for each in past.typed for line in each.lines)]
    typed = {line.text for line in lines if line}
    rebasing, title = Rebasing(kept, sources, source.id, typed), kept.title
    if not rebasing.bears_out(title, rebasing.versions):
        title = bare(Line(text=title)).text if title in typed else drafted_title
    return rebasing.result().model_copy(update={"title": title})


def _within_limits(grown: Content, kept: Content) -> Content:
    """Nothing is added from an article that the desk has quoted to the limit."""
    full = overquoted(grown)
    return grown.model_copy(
        update={
            part: tuple(
                each
                for each in getattr(grown, part)
                if each.quote.source not in full or each in getattr(kept, part)
            )
            for part in ("figures", "statements")
        }
    )


def _state(kept: Content, draft: Content, past: Past) -> State:
    """The stage follows the reports until a person sets it, and never goes back by itself."""
    state, found = kept.state, draft.state
    changes: dict[str, Any] = {"as_of": max(state.as_of, found.as_of)}
    if not past.holds_state(kept) and found.rank > state.rank:
        changes |= {"stage": found.stage, "grounds": found.grounds}
    return state.model_copy(update=changes)


def _emphases(
    kept: Content, draft: Content, coverage: Coverage, new: set[str]
) -> Iterator[Emphasis]:
    for each in kept.emphases:
        reports = [r for r in coverage.outlets.get(each.outlet, []) if r.source.id in new]
        letters = "|".join(report.letters for report in reports)
        omitted = tuple(text for text in each.omitted if squeeze(text) not in letters)
        sources = tuple(dict.fromkeys([*each.sources, *(r.source.id for r in reports)]))
        yield each.model_copy(update={"sources": sources, "omitted": omitted})
    outlets = {each.outlet for each in kept.emphases}
    yield from (e for e in draft.emphases if e.outlet not in outlets and new >= set(e.sources))


def _with_news(content: Content, news: Sequence[Line], past: Past) -> Content:
    """A full summary makes room only by one of the machine's own later lines."""
    summary, standing = list(content.summary), Standing(content)
    if not news or any(line in summary for line in news) or standing.outdates(news[0]):
        return content
    spare = [
        line
        for line in summary[1:]
        if entry("summary", line) not in past.typed and not is_denial(line.text)
    ]
    if len(summary) >= MAX_SUMMARY and spare:
        summary.remove(spare[-1])
    elif len(summary) >= MAX_SUMMARY:
        return content
    return content.model_copy(update={"summary": (*summary, news[0])})


def _notices(content: Content, draft: Content) -> tuple[str, ...]:
    derived = {
        ONE_OUTLET: ONE_OUTLET in draft.notices,
        LITERAL: any(each.omitted for each in content.emphases)
        and LITERAL in (*content.notices, *draft.notices),
    }
    others = (notice for notice in content.notices if notice not in derived)
    return (*others, *(notice for notice, holds in derived.items() if holds))
