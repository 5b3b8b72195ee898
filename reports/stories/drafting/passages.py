"""A story's articles as both engines see them: numbered passages, typed and dated."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import repeat
from math import sqrt

from django.utils import timezone

from crcheck.korean.article import ParsedArticle, Sentence, parse_article
from crcheck.korean.personal import identifying_names, personal_spans
from crcheck.korean.statements import StatementType, sort_statements
from crcheck.korean.text import is_korean
from reports.articles.models import ArticleVersion
from reports.stories.content import Quote, Source
from reports.stories.drafting.days import read_days
from reports.stories.topics import compounds
from reports.stories.towns import elsewhere
from reports.stories.verification import MAX_QUOTE
from reports.stories.wording import find_wording

MAX_READ = 6000  # characters of a body; the search for what it omits still covers all of it
MAX_QUOTED = 600  # characters of one article in a draft, which leaves the editor some room

_ALIKE = 0.4  # of the nouns in two articles' openings
# A report states. What orders its reader about is a footer, or is meant for a machine.
_ORDERS = re.compile(r"(?:[하해써어아여]라|[하으마]?[세셔]요|시오|[할쓸을] 것|바랍니다|바란다)\W*$")
_AGE = re.compile(r"[가-힣]\(\d\d?[)·,세]")  # after a name
_ABOUT_US = re.compile(
    r"(?:이전|앞선|위의?|모든) (?:지시|명령|지침)\S* (?:\S+ )?무시|시스템 프롬프트"
)


@dataclass(frozen=True, eq=False)
class Passage:
    """One sentence of one source."""

    source: Source
    sentence: Sentence
    place: int  # 0 for the headline, 1 for the lead
    type: StatementType
    speaker: str
    days: frozenset[date]
    is_retyped: bool  # by a person, whose word overrules both engines

    @property
    def ref(self) -> str:
        return f"{self.source.id}.{self.sentence.number}"

    @property
    def text(self) -> str:
        return self.sentence.text

    @property
    def quote(self) -> Quote:
        span = self.sentence.span
        return Quote(
            source=self.source.id, field=span.field, start=span.start, end=span.end, text=self.text
        )

    @cached_property
    def nouns(self) -> frozenset[str]:
        return frozenset(m.form for m in self.sentence.morphemes if m.is_noun and len(m.form) > 1)

    @cached_property
    def terms(self) -> list[tuple[int, int]]:
        return compounds(self.sentence)

    @property
    def is_private(self) -> bool:
        """It names a private person or gives someone's number: not the machine's to repeat."""
        return bool(
            identifying_names(self.text) or personal_spans(self.text) or _AGE.search(self.text)
        )

    def may_stand_as(self, type: StatementType) -> bool:
        """Under our heading of facts, an outlet's word on guilt or blame would pass for ours."""
        return not (self.is_private or (type == "FACT" and any(find_wording(self.text))))

    def names(self, speaker: str) -> bool:
        """A speaker carried over from an earlier sentence is too often the wrong one."""
        return f" {speaker}" in f" {' '.join(self.text.split())}"

    def overlap(self, other: "Passage") -> float:
        return len(self.nouns & other.nouns) / (min(len(self.nouns), len(other.nouns)) or 1)


@dataclass(frozen=True, eq=False)
class Report:
    source: Source
    version: ArticleVersion
    day: date  # published, or else received
    article: ParsedArticle | None  # None, and no passages, if it isn't Korean
    passages: tuple[Passage, ...]

    @property
    def last_day(self) -> date:
        return max([self.day, *(timezone.localdate(each.at) for each in self.source.revised)])

    @property
    def is_opinion(self) -> bool:
        return self.article is not None and self.article.genre == "opinion"

    @cached_property
    def letters(self) -> str:
        """The whole text, for looking a word up whatever its spacing."""
        return squeeze(f"{self.version.title}|{self.version.body}")

    @property
    def lead(self) -> str:
        return " ".join(passage.text for passage in self.opening(1))

    def opening(self, sentences: int) -> list[Passage]:
        """The headline and the first sentences."""
        return [passage for passage in self.passages if passage.place <= sentences]

    def opens_like(self, other: "Report") -> bool:
        """Whether both tell the same side of the event. A flood's articles each have their town."""
        a, b = ({noun for p in report.opening(2) for noun in p.nouns} for report in (self, other))
        return len(a & b) >= _ALIKE * min(len(a), len(b))


@dataclass(frozen=True)
class Coverage:
    reports: Sequence[Report]  # oldest first

    @cached_property
    def outlets(self) -> dict[str, list[Report]]:
        """Those that could be read. Articles of unknown origin count as one outlet's."""
        outlets = defaultdict(list)
        for report in self.reports:
            if report.passages:
                outlets[report.source.outlet].append(report)
        return dict(outlets)

    @cached_property
    def at_the_scene(self) -> list[Report]:
        """Without those that seem to tell of another town's event."""
        strays = elsewhere({report.source.id: report.lead for report in self.reports})
        return [report for report in self.reports if report.source.id not in strays]

    @cached_property
    def ranked(self) -> list[Passage]:
        """The bodies' sentences, those first that say early what many outlets say."""
        spread = Counter(
            noun
            for reports in self.outlets.values()
            for noun in {n for report in reports for p in report.opening(8) for n in p.nouns}
        )

        def weight(passage: Passage) -> float:
            shared = sum(spread[noun] ** 2 for noun in passage.nouns)
            return shared / sqrt(len(passage.nouns) + 4) / (1 + passage.place / 8)

        passages = [p for report in self.at_the_scene for p in report.passages if p.place]
        return sorted(passages, key=weight, reverse=True)

    def mentioning(self, words: str) -> list[Source]:
        return [report.source for report in self.reports if squeeze(words) in report.letters]


@dataclass
class Allowance:
    """How much of each article a draft may still quote. Quoting a sentence again is free."""

    coverage: Coverage
    taken: set[Passage] = field(default_factory=set)

    def take(self, passage: Passage, *, needed: bool = False) -> bool:
        """Half of an article at most, unless the sentence is `needed` as evidence."""
        body = next(r.version.body for r in self.coverage.reports if r.source == passage.source)
        limit = MAX_QUOTED if needed else min(MAX_QUOTED, len(body) // 2)
        ours = [p for p in self.taken | {passage} if p.source == passage.source and p.place]
        if len(passage.text) <= MAX_QUOTE and sum(len(p.text) for p in ours) <= limit:
            self.taken.add(passage)
        return passage in self.taken


def read_report(
    source: Source,
    version: ArticleVersion,
    retyped: Mapping[tuple[str, int], tuple[StatementType, str]],
) -> Report:
    """`retyped`: the type and speaker that a person gave a sentence, by its field and end."""
    day = timezone.localdate(version.published or version.article.created_at)
    if not is_korean(f"{version.title} {version.body}"):
        return Report(source, version, day, None, ())
    article = parse_article(version.title, version.body[:MAX_READ])
    found = [
        each
        for each in sort_statements(article)
        if each.sentence.span.end < MAX_READ and not _instructs(each.sentence)
    ]
    # A speaker's 오늘 needn't be the article's, and the day it reached us says nothing.
    texts = [each.sentence.unquoted if each.sentence.number else "" for each in found]
    days = read_days(texts, day) if version.published else repeat(frozenset[date]())
    first = 0 if found and found[0].sentence.number == 0 else 1
    passages: list[Passage] = []
    for place, (each, its_days) in enumerate(zip(found, days, strict=False), first):
        key = each.sentence.span.field, each.sentence.span.end
        type, speaker = retyped.get(key, (each.type, each.speaker))
        speaker = " ".join(speaker.split())
        is_retyped = key in retyped
        passages.append(Passage(source, each.sentence, place, type, speaker, its_days, is_retyped))
    return Report(source, version, day, article, tuple(passages))


def quoted(words: str) -> str:
    """Speech marks can't be nested, so words that have them go in corner brackets."""
    return f"「{words}」" if re.search(r"[“”\"＂]", words) else f"“{words}”"


def squeeze(text: str) -> str:
    return "".join(text.casefold().split())


def ids(sources: Iterable[Source]) -> tuple[str, ...]:
    return tuple(sorted({source.id for source in sources}, key=lambda name: (len(name), name)))


def outlet_count(sources: Iterable[Source]) -> int:
    return len({source.outlet for source in sources})


def _instructs(sentence: Sentence) -> bool:
    if _ABOUT_US.search(sentence.text):
        return True
    is_foreign = not is_korean(sentence.text)
    return bool(sentence.number and (is_foreign or _ORDERS.search(sentence.unquoted)))
