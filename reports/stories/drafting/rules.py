"""The offline draft. It can't paraphrase, so it fills in patterns and quotes with attribution."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cache
from importlib.resources import files
from itertools import chain, islice, zip_longest

import yaml
from django.utils import timezone

from crcheck.engines import RULES
from crcheck.korean.particles import attach
from crcheck.korean.statements import StatementType
from reports.stories.content import Content, Line, Moment, Party, State, Statement
from reports.stories.denials import is_denial
from reports.stories.drafting.emphasis import find_emphases, keywords
from reports.stories.drafting.figures import Comparison, compare_figures, find_disagreements
from reports.stories.drafting.parties import find_people_and_bodies, named_in
from reports.stories.drafting.passages import (
    Allowance,
    Coverage,
    Passage,
    ids,
    outlet_count,
    quoted,
)
from reports.stories.drafting.state import find_state
from reports.stories.verification import is_sound
from reports.stories.wording import find_wording

UNTITLED = "제목을 정하지 않은 사안"
STATEMENTS: dict[StatementType, int] = {
    "FACT": 4,
    "ATTRIBUTED_STATEMENT": 5,
    "INTERPRETATION": 3,
    "CLAIM": 3,
}
MAX_MOMENTS = 10
MAX_TERMS = 4
_PER_DAY = 2
_REPEATS = 0.5  # of its nouns, and a sentence says what another one did
_ON_TOPIC = 2  # nouns that it shares with the best lead

_WHOLE = re.compile(r"[\w‘'][^\n\[\]]{19,199}다\.")
# It leans on the sentence before, which readers won't see.
_LEANS = re.compile(
    r"^(?:그러[나자]|그러면서|그런데|그리고|그래서|하지만|다만|반면|또한?|이어|아울러|특히|한편"
    r"|대신|실제로?|이[에는를]|이로써|이와|이처럼|이런|이러한|이들|이후|그[는가의]?|그녀|해당|같은"
    r"|이 (?:중|같은|때문|경우))[은는]?[ ,]"
    r"|이같이 |(?:^| )이 (?:불|화재|사고)로 |(?:취지|뜻|의미|이유|것|셈|때문)이?다\.$"
)


def draft_by_rules(coverage: Coverage) -> Content:
    allowance = Allowance(coverage)
    state, parties = find_state(coverage), find_people_and_bodies(coverage)
    comparisons = compare_figures(coverage)
    disagreements = find_disagreements(comparisons, allowance)
    writer = _Writer(coverage, allowance)
    if state.stage:
        writer.reserve_denial()
    summary = [*writer.news(), *_figures(comparisons), *filter(None, [state.grounds])]
    explainer = [*writer.background(), *explain(coverage, state)]
    words = keywords(coverage)[:3]
    return Content(
        engine=RULES.name,
        title=f"{' · '.join(words)} 관련 보도" if words else UNTITLED,
        state=state,
        sources=tuple(report.source for report in coverage.reports),
        summary=tuple(summary),
        explainer=tuple(explainer),
        timeline=tuple(writer.timeline(parties)),
        statements=tuple(writer.statements()),
        parties=tuple(parties),
        emphases=tuple(find_emphases(coverage)),
        disagreements=tuple(disagreements),
    )


def explain(coverage: Coverage, state: State) -> list[Line]:
    """The legal stage, and the terms that the reports use most widely."""
    glossary = _glossary()
    terms = []
    for spellings, text in glossary["terms"].items():
        sources = [s for spelling in spellings.split("|") for s in coverage.mentioning(spelling)]
        if 2 * outlet_count(sources) >= max(len(coverage.outlets), 1):
            terms.append(Line(text=text, sources=ids(sources)))
    terms = sorted(terms, key=lambda line: -len(line.sources))[:MAX_TERMS]
    if state.stage and state.grounds:
        return [Line(text=glossary["stages"][state.stage], sources=state.grounds.sources), *terms]
    return terms


@cache
def _glossary() -> dict[str, dict[str, str]]:
    text = (files(__package__) / "glossary.yaml").read_text(encoding="utf-8")
    return dict(yaml.safe_load(text))


def _figures(comparisons: Sequence[Comparison]) -> Iterator[Line]:
    for comparison in comparisons:
        about, figures = attach(comparison.about, "는"), comparison.figures
        values = list({figure.amount.value: figure.written for figure in figures}.values())
        listed = attach(", ".join(values), "로")
        text = f"{about} {listed} 보도됐습니다."
        if comparison.differs:
            text = f"{about} {listed} 보도마다 다릅니다. 집계한 시점이나 기준의 차이일 수 있습니다."
        yield Line(text=text, sources=ids(figure.passage.source for figure in figures))


class _Writer:
    """The parts that quote, within one allowance."""

    def __init__(self, coverage: Coverage, allowance: Allowance) -> None:
        self.coverage, self.allowance = coverage, allowance
        self.reports = {report.source.id: report for report in coverage.reports}
        whole = [p for p in coverage.ranked if _stands_alone(p)]
        topic = {noun for passage in whole[:3] for noun in passage.nouns}
        self.whole = [p for p in whole if len(p.nouns & topic) >= _ON_TOPIC or p.place <= 3]
        # Set in a line of ours, even a quotation must be plain and free of guilt and blame.
        self.plain = [
            passage
            for passage in self.whole
            if passage.type != "INTERPRETATION"
            and not self.reports[passage.source.id].is_opinion
            and not any(find_wording(passage.text))
            and self._is_sound(self._told(passage))
        ]
        self.told: list[Passage] = []
        self.denial: list[Passage] = []

    def reserve_denial(self) -> None:
        """Before anything else uses up the allowance. It is seldom a typical sentence."""
        denials = (
            passage
            for passage in self.coverage.ranked
            if passage.place and is_denial(passage.text) and not _LEANS.search(passage.text)
            if passage.may_stand_as("FACT") and self._is_sound(self._told(passage))
        )
        self.denial = list(islice((p for p in denials if self.allowance.take(p, needed=True)), 1))

    def news(self) -> Iterator[Line]:
        """The most typical lead, and then what is newest or another outlet adds."""
        leads = [passage for passage in self.plain if passage.place <= 3]
        self.told += islice(self._pick(leads), 1)
        others = [
            p
            for p in leads
            if p.type == "FACT" and all(p.source != told.source for told in self.told)
        ]
        newest = sorted(others, key=lambda p: self.reports[p.source.id].day, reverse=True)
        self.told += islice(self._pick(newest, after=self.told), 1)
        lines = map(self._told, self.told) if self.told else islice(self._headlines(), 1)
        return chain(lines, (self._told(p) for p in self.denial if p not in self.told))

    def _headlines(self) -> Iterator[Line]:
        """For articles without a lead that can stand alone."""
        for passage in (p for report in self.coverage.reports for p in report.opening(0)):
            outlet, words = (
                attach(passage.source.outlet, "는"),
                attach(quoted(passage.text), "라는"),
            )
            text = f"{outlet} {_dated(passage)}{words} 제목으로 보도했습니다."
            if passage.may_stand_as("FACT") and is_sound(text, [passage.text]):
                yield Line(text=text, sources=(passage.source.id,))

    def background(self) -> Iterator[Line]:
        earlier = (p for p in self.plain if p.text.startswith("앞서 ") and p.type == "FACT")
        for passage in islice(self._pick(earlier, after=self.told), 1):
            line = self._told(passage)
            yield line.model_copy(update={"text": f"배경으로 {line.text}"})

    def timeline(self, parties: list[Party]) -> Iterator[Moment]:
        by_day: dict[date, list[Passage]] = {}
        for passage in self.plain:
            if len(passage.days) == 1 and min(passage.days) <= self.reports[passage.source.id].day:
                by_day.setdefault(min(passage.days), []).append(passage)
        chosen: list[tuple[date, Passage]] = []
        for day, passages in by_day.items():
            facts_first = sorted(passages, key=lambda passage: passage.type != "FACT")
            room = min(_PER_DAY, MAX_MOMENTS - len(chosen))
            chosen += [(day, passage) for passage in islice(self._pick(facts_first), room)]
        for day, passage in sorted(chosen, key=lambda pair: pair[0]):
            yield Moment(
                day=day, line=self._credited(passage), parties=named_in(passage.text, parties)
            )

    def statements(self) -> list[Statement]:
        """The types take turns, so that the facts don't use up what may be quoted."""
        turns = zip_longest(*(islice(self._typed(t), count) for t, count in STATEMENTS.items()))
        chosen = [passage for turn in turns for passage in turn if passage]
        chosen += [passage for passage in self.denial if passage not in chosen]
        return [
            Statement(type=type, quote=passage.quote, speaker=passage.speaker)
            for type in STATEMENTS
            for passage in chosen
            if passage.type == type
        ]

    def _typed(self, type: StatementType) -> Iterator[Passage]:
        passages = [
            passage for passage in self.whole if passage.type == type and passage.may_stand_as(type)
        ]
        if type != "ATTRIBUTED_STATEMENT":
            return self._pick(passages)
        heard: list[Passage] = []  # each speaker once, so that all sides are
        for passage in passages:
            is_named = passage.is_retyped or (passage.speaker and passage.names(passage.speaker))
            if is_named and not any(_same_speaker(passage.speaker, p.speaker) for p in heard):
                heard.append(passage)
        return self._pick(heard)

    def _pick(
        self, passages: Iterable[Passage], after: Sequence[Passage] = ()
    ) -> Iterator[Passage]:
        """Those that say something new and may still be quoted."""
        said = list(after)
        for passage in passages:
            if all(passage.overlap(p) < _REPEATS for p in said) and self.allowance.take(passage):
                said.append(passage)
                yield passage

    def _told(self, passage: Passage) -> Line:
        outlet, words = attach(passage.source.outlet, "는"), quoted(passage.text.removesuffix("."))
        text = f"{outlet} {_dated(passage)}{words}라고 보도했습니다."
        return Line(text=text, sources=(passage.source.id,))

    def _credited(self, passage: Passage) -> Line:
        text = f"{quoted(passage.text)} ({passage.source.outlet} {_dated(passage)}보도)"
        return Line(text=text, sources=(passage.source.id,))

    def _is_sound(self, line: Line) -> bool:
        return is_sound(line.text, [self.reports[name].version.body for name in line.sources])


def _dated(passage: Passage) -> str:
    """The article's date, which a quotation's 오늘 and 전날 count from."""
    day = passage.source.published and timezone.localdate(passage.source.published)
    return f"{day.month}월 {day.day}일 " if day else ""


def _stands_alone(passage: Passage) -> bool:
    text = passage.text
    return bool(_WHOLE.fullmatch(text)) and not (_LEANS.search(text) or passage.is_private)


def _same_speaker(one: str, other: str) -> bool:
    """김 시장 and 김도윤 가온시장."""
    if not (one and other):
        return one == other
    short, long = sorted((one.split(), other.split()), key=lambda words: len("".join(words)))
    return any(word.startswith(short[0]) for word in long) and long[-1][-1] == short[-1][-1]
