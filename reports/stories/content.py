"""What one revision of a story holds. This is the stored format: add fields with defaults only."""

from datetime import date, datetime
from typing import Literal, get_args

from django.utils import timezone

from crcheck.korean.statements import StatementType
from reports.publishing.fields import Fixed, Link, Public, Quoted
from reports.review.content import Maskable, Part

Progress = Literal["developing", "closed"]
Stage = Literal[
    "allegation", "investigation", "indictment", "first_trial", "appeal", "supreme_court", "final"
]


class Revised(Part):
    """When we saw that an outlet had changed a figure in its article, which kept its date."""

    about: Fixed[str]
    at: Public[datetime]


class Source(Part):
    """One version of an article that the story rests on."""

    id: Fixed[str]  # "S1", kept from revision to revision
    article: Public[int]
    version: Public[int]
    outlet_id: Public[int | None]
    outlet: Public[str]
    domain: Public[str]  # the originating outlet's registered domain, if it is known
    title: Public[str]
    byline: Public[str]
    url: Link
    published: Public[datetime | None]
    revised: Public[tuple[Revised, ...]] = ()

    @property
    def day(self) -> date | None:
        return timezone.localdate(self.published) if self.published else None


class Line(Part):
    """A sentence of ours, or a quotation. Without a source, readers see it marked 확인 필요."""

    text: Public[str]
    sources: Fixed[tuple[str, ...]] = ()


class Quote(Part):
    """A source's own words, copied by the server."""

    source: Fixed[str]
    field: Public[Literal["title", "body"]]
    start: Public[int]
    end: Public[int]
    text: Quoted

    @property
    def line(self) -> Line:
        return Line(text=self.text, sources=(self.source,))


class Figure(Part):
    """One source's figure for a toll or a sum. `tallies` works out which of them still stand."""

    about: Fixed[str]  # a key of `measures.MEASURES`
    value: Quoted
    quote: Public[Quote]


class Voices(Part):
    """Whose words one source carries, as it calls them."""

    source: Fixed[str]
    named: Public[tuple[str, ...]] = ()
    unnamed: Public[tuple[str, ...]] = ()  # 여권 관계자


class Statement(Part):
    type: Public[StatementType]
    quote: Public[Quote]
    speaker: Public[str] = ""


class Moment(Part):
    """An entry of the timeline."""

    day: Public[date | None]  # None: the reports don't say when
    line: Public[Line]
    parties: Public[tuple[str, ...]] = ()


class Party(Part):
    name: Public[str]
    kind: Public[Literal["person", "body"]]
    sources: Fixed[tuple[str, ...]]


class Emphasis(Part):
    """What one outlet stressed, and what the others carried and it didn't."""

    outlet: Public[str]
    sources: Fixed[tuple[str, ...]]
    stressed: Public[tuple[str, ...]]
    omitted: Public[tuple[str, ...]]


class Account(Part):
    """One version of a point on which reports differ."""

    value: Public[str]
    quotes: Public[tuple[Quote, ...]]


class Disagreement(Part):
    about: Public[str]
    accounts: Public[tuple[Account, ...]]


class State(Part):
    """Where the matter stands."""

    as_of: Public[date]
    progress: Public[Progress] = "developing"  # only an editor closes a story
    stage: Public[Stage | None] = None  # None: not a legal matter
    asks_cause: Public[bool] = False  # an accident or the like, whose cause readers will ask about
    cause: Public[Line | None] = None  # None reads 조사 중
    grounds: Public[Line | None] = None  # why this is the state; it goes into the public change log

    @property
    def rank(self) -> int:
        """How far the case has come; 0 if it is none."""
        return (None, *get_args(Stage)).index(self.stage)

    @property
    def accuses(self) -> bool:
        """Whether the reports may hold a charge, so that a denial is owed its place."""
        return self.stage is not None or self.asks_cause


class Content(Maskable):
    engine: Fixed[str]
    title: Public[str]
    state: Public[State]
    sources: Public[tuple[Source, ...]]
    summary: Public[tuple[Line, ...]] = ()
    explainer: Public[tuple[Line, ...]] = ()
    statements: Public[tuple[Statement, ...]] = ()
    timeline: Public[tuple[Moment, ...]] = ()
    parties: Public[tuple[Party, ...]] = ()
    emphases: Public[tuple[Emphasis, ...]] = ()
    disagreements: Public[tuple[Disagreement, ...]] = ()  # on other points than `figures`
    figures: Public[tuple[Figure, ...]] = ()
    voices: Public[tuple[Voices, ...]] = ()
    notices: Public[tuple[str, ...]] = ()  # what limited the draft, in words for readers
    set_aside: tuple[int, ...] = ()  # articles that an editor took out; the machine leaves them out
    # Whether it takes back anything of the published revision. Format 1 didn't record that.
    corrects: bool | None = None

    @property
    def newest_day(self) -> date | None:
        times = [source.published for source in self.sources]
        times += [each.at for source in self.sources for each in source.revised]
        return max(map(timezone.localdate, filter(None, times)), default=None)

    @property
    def quotes(self) -> list[Quote]:
        accounts = [account for point in self.disagreements for account in point.accounts]
        quotes = [each.quote for each in self.statements] + [each.quote for each in self.figures]
        return quotes + [quote for account in accounts for quote in account.quotes]
