"""The offline draft. It can't paraphrase, so it quotes, and readers get each quotation's source."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import islice, zip_longest
from math import sqrt

from crcheck.engines import RULES
from crcheck.korean.statements import StatementType
from reports.stories import glossary
from reports.stories.content import Content, Line, Moment, Party, Statement
from reports.stories.denials import is_denial
from reports.stories.drafting.emphasis import find_omissions, keywords
from reports.stories.drafting.figures import find_figures
from reports.stories.drafting.parties import find_people_and_bodies, named_in
from reports.stories.drafting.passages import (
    Allowance,
    Coverage,
    Passage,
    ids,
    outlet_count,
    quoted,
)
from reports.stories.drafting.state import find_state, tells_of, tells_of_harm
from reports.stories.drafting.voices import find_voices
from reports.stories.outdated import Standing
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
MAX_SUMMARY = 3
_SHORT = 80  # characters: two lines on a phone, and what a card can quote
_REPEATS = 0.5  # of its nouns, and a sentence says what another one did
_ON_TOPIC = 2  # nouns that it shares with the best lead

_WHOLE = re.compile(r"[\w‘'][^\n\[\]]{19,199}다\.")
# It leans on the sentence before, which readers won't see.
_LEANS = re.compile(
    r"^(?:그러[나자]|그러면서|그런데|그리고|그래서|하지만|다만|반면|또한?|이어|아울러|특히|한편"
    r"|대신|실제로?|이[에는를]|이로써|이와|이처럼|이런|이러한|이들|이후|그[는가의]?|그녀|해당|같은"
    r"|이 (?:중|같은|때문|경우))[은는]?[ ,]"
    r"|이같이 |(?:^| )이 (?:불|화재|사고)로 |(?:취지|뜻|의미|이유|것|셈|때문|요청|의혹)이?다\.$"
    r"|^(?:네,|이로 인해)|(?:태세|관심)(?:이|입니)다\.$"
    r"|[가-힣’”]\d+일 "  # a caption, run together with the subheadings above it
)
_INTRODUCED = re.compile(r"^[가-힣] (?!대통령)")  # 조 특보 is somebody whom readers haven't met
_HEARSAY = re.compile(r"(?:알려|전해)졌(?:습니)?다\.$")
_SPEECH = re.compile(r"[“”\"＂]")
_NOT_ON_THAT_DAY = re.compile(r"당초|예정|일 (?:\S+ ){0,2}(?:발생한|종료된|열린) .*(?:이후|뒤)")


def draft_by_rules(coverage: Coverage) -> Content:
    allowance, words = Allowance(coverage), keywords(coverage)[:3]
    content = Content(
        engine=RULES.name,
        title=f"{' · '.join(words)} 관련 보도" if words else UNTITLED,
        state=find_state(coverage),
        sources=tuple(report.source for report in coverage.reports),
        figures=tuple(find_figures(coverage, allowance)),
        voices=tuple(filter(None, map(find_voices, coverage.reports))),
        parties=tuple(find_people_and_bodies(coverage)),
        emphases=tuple(find_omissions(coverage)),
        explainer=tuple(define_terms(coverage)),
    )
    writer = _Writer(coverage, allowance, Standing(content))
    if content.state.accuses:
        writer.reserve_denial()
    prose = {
        "summary": tuple(writer.summary()),
        "timeline": tuple(writer.timeline(content.parties)),
        "statements": tuple(writer.statements()),
    }
    return content.model_copy(update=prose)


def define_terms(coverage: Coverage) -> list[Line]:
    """Those that the reports use most widely."""
    terms = []
    for spellings, text in glossary.terms().items():
        sources = [s for spelling in spellings.split("|") for s in coverage.mentioning(spelling)]
        if 2 * outlet_count(sources) >= max(len(coverage.outlets), 1):
            terms.append(Line(text=text, sources=ids(sources)))
    return sorted(terms, key=lambda line: -len(line.sources))[:MAX_TERMS]


class _Writer:
    """The parts that quote, within one allowance."""

    def __init__(self, coverage: Coverage, allowance: Allowance, standing: Standing) -> None:
        self.coverage, self.allowance, self.standing = coverage, allowance, standing
        self.reports = {report.source.id: report for report in coverage.reports}
        whole = [p for p in coverage.ranked if _stands_alone(p) and self._is_current(p)]
        topic = {noun for passage in whole[:3] for noun in passage.nouns}
        self.whole = [p for p in whole if len(p.nouns & topic) >= _ON_TOPIC or p.place <= 3]
        # Set in a line of ours, even a quotation must be plain and free of guilt and blame.
        self.plain = [
            passage
            for passage in self.whole
            if passage.type != "INTERPRETATION"
            and not self.reports[passage.source.id].is_opinion
            and not any(find_wording(passage.text))
            and self._is_sound(_told(passage))
        ]
        self.headlined = Counter(
            noun
            for reports in coverage.outlets.values()
            for place in (0, 1)
            for noun in {n for r in reports for p in r.opening(place) for n in p.nouns}
        )
        self.denial: list[Passage] = []

    def reserve_denial(self) -> None:
        """Before anything else uses up the allowance. It is seldom a typical sentence."""
        denials = (
            passage
            for passage in self.coverage.ranked
            if passage.place and is_denial(passage.text) and not _LEANS.search(passage.text)
            if passage.may_stand_as("FACT") and self._is_sound(_told(passage))
        )
        self.denial = list(islice((p for p in denials if self.allowance.take(p, needed=True)), 1))

    def summary(self) -> list[Line]:
        """What happened, then what is newest or another outlet adds, and last any denial."""
        leads = sorted(self._leads(), key=self._typicality, reverse=True)
        told = list(islice(self._pick(leads), 1))
        if not told:
            return list(islice(self._headlines(), 1))
        newest = sorted(leads, key=lambda p: self.reports[p.source.id].day, reverse=True)
        others = [p for p in newest if p.source != told[0].source and not _is_hearsay(p)]
        stage = self.standing.state.stage
        if stage and not tells_of(stage, told[0]):  # It has moved on since the main event.
            told += islice(self._pick(p for p in others if tells_of(stage, p)), 1)
        room = MAX_SUMMARY - len(told) - len(self.denial)
        told += islice(self._pick(others, after=[*told, *self.denial]), room)
        return [_told(passage) for passage in dict.fromkeys([*told, *self.denial])]

    def _leads(self) -> Iterable[Passage]:
        """Each article's first sentence that tells its news by itself."""
        leads: dict[str, Passage] = {}
        for passage in sorted(self.plain, key=lambda passage: passage.place):
            if passage.place <= 3 and not self.standing.outdates(_told(passage)):
                leads.setdefault(passage.source.id, passage)
        return [p for p in leads.values() if not _INTRODUCED.search(p.text)] or leads.values()

    def _typicality(self, lead: Passage) -> float:
        """How near it is to what the outlets put first. Short ones and the busiest day's gain."""
        shared = sum(self.headlined[noun] for noun in lead.nouns)
        nearness = shared / sqrt(len(lead.nouns) + 2)
        day = self.reports[lead.source.id].day
        share = sum(r.day == day for r in self.coverage.reports) / len(self.reports)
        form = 0.7 if _SPEECH.search(lead.text) else 1.25 if len(lead.text) <= _SHORT else 1
        return nearness * (1 + share / 2) * form * (2 if tells_of_harm(lead) else 1)

    def _headlines(self) -> Iterator[Line]:
        """For articles without a lead that can stand alone."""
        for passage in (p for report in self.coverage.reports for p in report.opening(0)):
            line = Line(text=f"{quoted(passage.text)} (제목)", sources=(passage.source.id,))
            is_sound_now = is_sound(line.text, [passage.text]) and not self.standing.outdates(line)
            if passage.may_stand_as("FACT") and is_sound_now:
                yield line

    def timeline(self, parties: Sequence[Party]) -> Iterator[Moment]:
        """One sentence a day: a fact, from as early in its article as may be."""
        by_day: dict[date, list[Passage]] = {}
        for passage in self.plain:
            is_done = len(passage.days) == 1 and not _NOT_ON_THAT_DAY.search(passage.text)
            if is_done and min(passage.days) <= self.reports[passage.source.id].day:
                by_day.setdefault(min(passage.days), []).append(passage)
        chosen: list[tuple[date, Passage]] = []
        for day, passages in by_day.items():
            best = sorted(passages, key=lambda p: (p.type != "FACT", p.place > 3))
            if len(chosen) < MAX_MOMENTS:
                chosen += [(day, passage) for passage in islice(self._pick(best), 1)]
        for day, passage in sorted(chosen, key=lambda pair: pair[0]):
            yield Moment(day=day, line=_told(passage), parties=named_in(passage.text, parties))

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

    def _is_current(self, passage: Passage) -> bool:
        return not any(self.standing.lapses(passage.quote.line))

    def _is_sound(self, line: Line) -> bool:
        return is_sound(line.text, [self.reports[name].version.body for name in line.sources])


def _told(passage: Passage) -> Line:
    """Readers get the outlet and its date beside it, from the source."""
    return Line(text=quoted(passage.text), sources=(passage.source.id,))


def _is_hearsay(passage: Passage) -> bool:
    return passage.type == "CLAIM" or bool(_HEARSAY.search(passage.text))


def _stands_alone(passage: Passage) -> bool:
    text = passage.text
    return bool(_WHOLE.fullmatch(text)) and not (_LEANS.search(text) or passage.is_private)


def _same_speaker(one: str, other: str) -> bool:
    """김 시장 and 김도윤 가온시장."""
    if not (one and other):
        return one == other
    short, long = sorted((one.split(), other.split()), key=lambda words: len("".join(words)))
    return any(word.startswith(short[0]) for word in long) and long[-1][-1] == short[-1][-1]
