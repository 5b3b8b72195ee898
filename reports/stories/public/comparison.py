"""The outlets side by side: their headlines, whom they quoted, and our findings on them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from reports.audits.public.page import ReportPage
from reports.stories.content import Source, Voices
from reports.stories.public.credits import outlets_of
from reports.stories.public.page import StoryPage

MAX_SHOWN = 6  # headlines before anything is unfolded
MAX_HEARD = 4


@dataclass(frozen=True)
class Headline:
    source: Source
    voices: Voices | None
    report: ReportPage | None

    @property
    def is_faulted(self) -> bool:
        return bool(self.report and self.report.content.findings)


@dataclass(frozen=True)
class Column:
    word: str  # that its headlines share; empty for the others
    sources: tuple[str, ...]
    headlines: list[Headline]


@dataclass(frozen=True)
class Heard:
    name: str  # empty for speakers whom the articles don't name
    sources: tuple[str, ...]
    outlets: int


@dataclass(frozen=True)
class Comparison:
    headlines: list[Headline]  # all, as the story lists them
    columns: list[Column]
    heard: list[Heard]

    @property
    def faulted(self) -> int:
        return sum(headline.is_faulted for headline in self.headlines)


def compare(page: StoryPage, reports: Sequence[ReportPage] = ()) -> Comparison:
    audited = {article: report for report in reversed(reports) for article in report.subjects}
    voices = {each.source: each for each in page.content.voices}
    headlines = [
        Headline(s, voices.get(s.id), audited.get(s.article)) for s in page.content.sources
    ]
    return Comparison(headlines, _columns(page, headlines), _heard(page))


def _columns(page: StoryPage, headlines: Sequence[Headline]) -> list[Column]:
    """Those that we faulted first, then whole and recent ones. One to an outlet, where we can."""
    waiting = sorted(
        (
            headline
            for headline in reversed(headlines)
            if headline.source.title
            and (headline.is_faulted or headline.source.id not in page.overtaken)
        ),
        key=lambda headline: (not headline.is_faulted, headline.source.title.endswith("...")),
    )
    angles = page.angles if len(waiting) > MAX_SHOWN else ()
    shown: list[Headline] = []

    def take(among: Sequence[Headline], count: int) -> list[Headline]:
        start = len(shown)
        for each in among:
            is_repeat = any(other.source.outlet == each.source.outlet for other in shown)
            is_wanted = each.is_faulted or not is_repeat or len(waiting) <= MAX_SHOWN
            if is_wanted and each not in shown and len(shown) - start < count:
                shown.append(each)
        return shown[start:]

    columns = [
        Column(
            angle.word, angle.sources, take([h for h in waiting if h.source.id in angle.sources], 2)
        )
        for angle in angles
    ]
    rest = [h for h in waiting if h not in shown]
    room = max(MAX_SHOWN - len(shown), min(sum(h.is_faulted for h in rest), 2))
    columns.append(Column("", (), take(rest, room)))
    return [column for column in columns if column.headlines]


def _heard(page: StoryPage) -> list[Heard]:
    """Those whom several outlets quote, the most widely first."""
    quoting: dict[str, list[str]] = defaultdict(list)
    for each in page.content.voices:
        for name in (*each.named, *[""] * bool(each.unnamed)):
            quoting[name].append(each.source)
    heard = [
        Heard(name, tuple(ids), len(outlets_of(page.cited(ids)))) for name, ids in quoting.items()
    ]
    heard = sorted((each for each in heard if each.outlets > 1), key=lambda each: -each.outlets)
    named = [each for each in heard if each.name][:MAX_HEARD]
    return named + [each for each in heard if not each.name]
