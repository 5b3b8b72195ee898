"""Claude's draft. It points at sentences by number, and what it writes is checked against them.

People, omissions and figures aren't asked of it: those are looked up, not judged.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from importlib.resources import files
from itertools import combinations
from typing import Literal

from pydantic import BaseModel

from crcheck.claude.client import Reading, Unusable, ask
from crcheck.claude.prompts import Prompt, frame, unescape
from crcheck.engines import CLAUDE
from crcheck.korean.numbers import find_amounts
from crcheck.korean.statements import StatementType
from crcheck.korean.text import one_line
from reports.stories.content import (
    Account,
    Content,
    Disagreement,
    Emphasis,
    Line,
    Moment,
    Stage,
    State,
    Statement,
)
from reports.stories.drafting.grounding import is_grounded
from reports.stories.drafting.parties import named_in
from reports.stories.drafting.passages import Allowance, Coverage, Passage, Report, ids, squeeze
from reports.stories.drafting.rules import MAX_MOMENTS, MAX_SUMMARY, define_terms
from reports.stories.drafting.state import grounds_for, shows_stage
from reports.stories.entries import Past, without_outdated
from reports.stories.measures import agree, amount_of, figures_in, written
from reports.stories.verification import MAX_TITLE, is_sound

PURPOSE = "draft_story"
VERSION = "story.v2"  # A file in prompts/. Calls record the name: new wording gets a new file.
MAX_ARTICLES = 12  # with the next, a ceiling on one draft's price
MAX_CHARACTERS = 2000  # of each article
MAX_LINES = 6
MAX_STATEMENTS = 15
_MAX_TOKENS = 6000


class Written(BaseModel):
    text: str
    refs: list[str]


class Dated(Written):
    day: str


class Chosen(BaseModel):
    ref: str
    type: StatementType
    speaker: str


class Version(BaseModel):
    value: str
    ref: str


class Difference(BaseModel):
    about: str
    versions: list[Version]


class StoryReply(BaseModel):
    title: str
    summary: list[Written]
    explainer: list[Written]
    timeline: list[Dated]
    statements: list[Chosen]
    stressed: list[Written]
    disagreements: list[Difference]
    stage: Stage | Literal["none"]
    stage_refs: list[str]
    asks_cause: bool


def draft_by_claude(coverage: Coverage, by_rules: Content, *, job_id: int | None) -> Content:
    """The rules' draft with what Claude does better, or ClaudeError."""
    shown = _shown(coverage)
    lines = []
    for report, passages in shown.items():
        lines.append(f"{report.source.id} / {report.source.outlet} / {report.day}")
        for passage in passages:
            days = "".join(f" {{{day}}}" for day in sorted(passage.days))
            lines.append(f"[{passage.ref}] {passage.text}{days}")
    prompt = Prompt(
        purpose=PURPOSE,
        version=VERSION,
        system=(files(__package__) / "prompts" / f"{VERSION}.md").read_text(encoding="utf-8"),
        user=frame("articles", lines),
        reply_type=StoryReply,
        max_tokens=_MAX_TOKENS,
    )
    return ask(prompt, read=partial(_read, coverage, shown, by_rules), job_id=job_id)


def _shown(coverage: Coverage) -> dict[Report, list[Passage]]:
    """Each outlet's newest article before any outlet's second."""
    turns = {r: n for reports in coverage.outlets.values() for n, r in enumerate(reversed(reports))}
    chosen = sorted(turns, key=lambda report: (turns[report], -report.day.toordinal()))
    return {
        report: [p for p in report.passages if p.sentence.span.end <= MAX_CHARACTERS]
        for report in coverage.reports
        if report in chosen[:MAX_ARTICLES]
    }


def _read(
    coverage: Coverage, shown: dict[Report, list[Passage]], by_rules: Content, reply: StoryReply
) -> Reading[Content]:
    reader = _Reader(coverage, shown, by_rules)
    parts = {
        "engine": CLAUDE.name,
        "title": reader.title(reply.title),
        "state": reader.state(reply),
        "summary": reader.lines(reply.summary),
        "explainer": (*reader.lines(reply.explainer), *define_terms(coverage)),
        "disagreements": tuple(reader.disagreements(reply.disagreements)),
        "timeline": reader.timeline(reply.timeline),
        "statements": tuple(reader.statements(reply.statements)),
        "emphases": reader.emphases(reply.stressed),
    }
    notices = []
    if len(shown) < (readable := sum(map(len, coverage.outlets.values()))):
        notices.append(f"Claude는 기사 {readable}건 가운데 {len(shown)}건을 읽었습니다.")
    if reader.refused:
        notices.append(f"Claude의 초안에서 검증을 통과하지 못한 {reader.refused}곳을 뺐습니다.")
    content = by_rules.model_copy(update={**parts, "notices": tuple(notices)})
    content = without_outdated(content, Past())
    if not content.summary:
        raise Unusable("No line of the summary is grounded.")
    content = content.model_copy(update={"summary": content.summary[:MAX_SUMMARY]})
    return Reading(content, partial=bool(reader.refused))


class _Reader:
    """Keeps what the sources bear out, and counts the rest."""

    def __init__(
        self, coverage: Coverage, shown: dict[Report, list[Passage]], by_rules: Content
    ) -> None:
        self.by_rules, self.reports = by_rules, list(shown)
        self.passages = {p.ref: p for passages in shown.values() for p in passages}
        self.disputed = [figure.quote for figure in by_rules.figures]
        taken = {p for r in coverage.reports for p in r.passages if p.quote in self.disputed}
        self.allowance = Allowance(coverage, taken)
        self.refused = 0

    def title(self, text: str) -> str:
        title = _clean(text)
        grounded = is_grounded(title, list(self.passages.values()), self.reports)
        # A toll in the title would be the first thing to go out of date.
        fits = grounded and len(title) <= MAX_TITLE and not figures_in(title)
        return title if self._keeps(fits) else self.by_rules.title

    def state(self, reply: StoryReply) -> State:
        """The rules' stage stands unless the sentences that Claude points at show another."""
        state = self.by_rules.state
        changes: dict[str, object] = {"asks_cause": state.asks_cause or reply.asks_cause}
        if reply.stage != "none" and reply.stage != state.stage:
            passages = self._cited(reply.stage_refs)
            if self._keeps(shows_stage(reply.stage, passages)):
                changes |= {"stage": reply.stage, "grounds": grounds_for(reply.stage, passages)}
        return state.model_copy(update=changes)

    def lines(self, given: Iterable[Written]) -> tuple[Line, ...]:
        return tuple(dict.fromkeys(filter(None, map(self._line, given))))[:MAX_LINES]

    def timeline(self, entries: Iterable[Dated]) -> tuple[Moment, ...]:
        moments = []
        for entry in entries:
            days = {str(day): day for passage in self._cited(entry.refs) for day in passage.days}
            if self._keeps(not entry.day or entry.day in days) and (line := self._line(entry)):
                parties = named_in(line.text, self.by_rules.parties)
                moments.append(Moment(day=days.get(entry.day), line=line, parties=parties))
        return tuple(sorted(moments[:MAX_MOMENTS], key=lambda m: (m.day is None, str(m.day))))

    def statements(self, choices: Sequence[Chosen]) -> Iterator[Statement]:
        for choice in list({choice.ref: choice for choice in choices}.values())[:MAX_STATEMENTS]:
            passage = self.passages.get(choice.ref)
            if not self._keeps(passage is not None) or passage is None:
                continue
            type, speaker = choice.type, _clean(choice.speaker)
            if passage.is_retyped:
                type, speaker = passage.type, passage.speaker
            elif type != "ATTRIBUTED_STATEMENT" or not passage.names(speaker):
                speaker = ""
            if passage.may_stand_as(type) and self.allowance.take(passage):
                yield Statement(type=type, quote=passage.quote, speaker=speaker)

    def emphases(self, points: Iterable[Written]) -> tuple[Emphasis, ...]:
        stressed: dict[str, list[str]] = {}
        for point in points:
            outlets = {passage.source.outlet for passage in self._cited(point.refs)}
            if self._keeps(len(outlets) == 1) and (line := self._line(point)):
                stressed.setdefault(outlets.pop(), []).append(line.text)
        omitted = {each.outlet: each.omitted for each in self.by_rules.emphases}
        return tuple(
            Emphasis(
                outlet=outlet,
                sources=ids(s for s in self.by_rules.sources if s.outlet == outlet),
                stressed=tuple(stressed.get(outlet, ())[:2]),
                omitted=omitted.get(outlet, ()),
            )
            for outlet in stressed | omitted
        )

    def disagreements(self, differences: Iterable[Difference]) -> Iterator[Disagreement]:
        for difference in differences:
            about = _clean(difference.about)
            passages = self._cited([version.ref for version in difference.versions])
            values = [_clean(version.value) for version in difference.versions]
            if sum(passage.quote in self.disputed for passage in passages) > 1:
                continue  # the rules have it
            if self._keeps(
                _differ(values, passages)
                and is_grounded(about, passages, self._reports_of(passages))
                and all(self.allowance.take(passage, needed=True) for passage in passages)
            ):
                quotes = list(zip(values, (passage.quote for passage in passages), strict=True))
                accounts = (
                    Account(value=value, quotes=tuple(q for v, q in quotes if v == value))
                    for value in dict.fromkeys(values)
                )
                yield Disagreement(about=about, accounts=tuple(accounts))

    def _line(self, given: Written) -> Line | None:
        text, passages = _clean(given.text), self._cited(given.refs)
        if not self._keeps(is_grounded(text, passages, self._reports_of(passages))):
            return None
        return Line(text=text, sources=ids(passage.source for passage in passages))

    def _cited(self, refs: Sequence[str]) -> list[Passage]:
        """None of them, if one is made up."""
        return [self.passages[ref] for ref in refs] if self.passages.keys() >= set(refs) else []

    def _reports_of(self, passages: Sequence[Passage]) -> list[Report]:
        return [r for r in self.reports if any(r.source == p.source for p in passages)]

    def _keeps(self, sound: bool) -> bool:
        self.refused += not sound
        return sound


def _differ(values: Sequence[str], passages: Sequence[Passage]) -> bool:
    """Each value is its sentence's own, and two outlets' values can't be the same one."""
    if not passages:
        return False
    versions = list(zip(values, passages, strict=True))
    return all(is_sound(value, ()) and value in p.text for value, p in versions) and any(
        a[1].source.outlet != b[1].source.outlet and not _agree(*a, *b)
        for a, b in combinations(versions, 2)
    )


def _agree(value: str, passage: Passage, other_value: str, other: Passage) -> bool:
    ours, theirs = _figures(value, passage), _figures(other_value, other)
    if not (ours and theirs):
        return squeeze(value) in squeeze(other_value) or squeeze(other_value) in squeeze(value)
    return all(
        amount_of(a).unit != amount_of(b).unit or agree(a, b)
        for a, b in zip(ours, theirs, strict=False)
    )


def _figures(value: str, passage: Passage) -> list[str]:
    start = passage.text.index(value)
    amounts = find_amounts(passage.text)
    return [
        written(passage.text, a) for a in amounts if a.start < start + len(value) and start < a.end
    ]


def _clean(text: str) -> str:
    return one_line(unescape(text))
