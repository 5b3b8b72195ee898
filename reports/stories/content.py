"""What one revision of a story holds. This is the stored format: add fields with defaults only."""

from datetime import date, datetime
from typing import Literal

from crcheck.korean.statements import StatementType
from reports.review.content import Maskable, Part

Progress = Literal["developing", "closed"]
Stage = Literal[
    "allegation", "investigation", "indictment", "first_trial", "appeal", "supreme_court", "final"
]


class Source(Part):
    """One version of an article that the story rests on."""

    id: str  # "S1", kept from revision to revision
    article: int
    version: int
    outlet_id: int | None
    outlet: str
    domain: str  # the originating outlet's registered domain, if it is known
    title: str
    byline: str
    url: str
    published: datetime | None


class Quote(Part):
    """A source's own words, copied by the server."""

    source: str
    field: Literal["title", "body"]
    start: int
    end: int
    text: str


class Line(Part):
    """A sentence of ours. Without a source, readers see it marked 확인 필요."""

    text: str
    sources: tuple[str, ...] = ()


class Statement(Part):
    type: StatementType
    quote: Quote
    speaker: str = ""


class Moment(Part):
    """An entry of the timeline."""

    day: date | None  # None: the reports don't say when
    line: Line
    parties: tuple[str, ...] = ()


class Party(Part):
    name: str
    kind: Literal["person", "body"]
    sources: tuple[str, ...]


class Emphasis(Part):
    """What one outlet stressed, and what the others carried and it didn't."""

    outlet: str
    sources: tuple[str, ...]
    stressed: tuple[str, ...]
    omitted: tuple[str, ...]


class Account(Part):
    """One version of a point on which reports differ."""

    value: str
    quotes: tuple[Quote, ...]


class Disagreement(Part):
    about: str
    accounts: tuple[Account, ...]


class State(Part):
    """Where the matter stands."""

    as_of: date
    progress: Progress = "developing"  # only an editor closes a story
    stage: Stage | None = None  # None: not a legal matter
    asks_cause: bool = False  # an accident or the like, whose cause readers will ask about
    cause: Line | None = None  # None reads 조사 중
    grounds: Line | None = None  # why this is the state; it goes into the public change log


class Content(Maskable):
    engine: str
    title: str
    state: State
    sources: tuple[Source, ...]
    summary: tuple[Line, ...] = ()
    explainer: tuple[Line, ...] = ()
    statements: tuple[Statement, ...] = ()
    timeline: tuple[Moment, ...] = ()
    parties: tuple[Party, ...] = ()
    emphases: tuple[Emphasis, ...] = ()
    disagreements: tuple[Disagreement, ...] = ()
    notices: tuple[str, ...] = ()  # what limited the draft, in words for readers
    set_aside: tuple[int, ...] = ()  # articles that an editor took out; the machine leaves them out

    @property
    def quotes(self) -> list[Quote]:
        accounts = [account for point in self.disagreements for account in point.accounts]
        return [s.quote for s in self.statements] + [q for a in accounts for q in a.quotes]
