"""What one revision of a check holds. This is the stored format: add fields with defaults only."""

from datetime import date, datetime
from typing import Literal

from reports.claims.planning.formats import Pack, Plan
from reports.publishing.fields import Fixed, Public, Signature
from reports.review.content import Maskable, Part

Effort = Literal["narrow", "standard", "broad"]
Tier = Literal["S", "A", "B", "C"]
Provider = Literal["archive", "searxng", "claude", "editor"]
Stance = Literal["supports", "refutes", "neutral"]
Side = Literal["supports", "refutes"]
Outcome = Literal["confirmed", "likely", "insufficient", "withheld"]
Outweigher = Literal["ruling", "S", ""]
SourceKind = Literal[
    "study", "preprint", "standard", "statute", "ruling", "record", "statistics", "announcement",
    "news", "other",
]  # fmt: skip
Verdict = Literal[
    "confirmed", "mostly_true", "partly_true", "disputed", "unverified", "false", "outdated",
    "forecast", "supported", "insufficient", "prediction",
]  # fmt: skip


class SubQuestion(Part):
    text: str
    claims: tuple[str, ...]
    keywords: tuple[str, ...]
    out_of_scope: str


class Search(Part):
    claims: tuple[str, ...]
    query: str
    stage: Literal["seed", "followup"]
    purpose: Literal["broad", "pivotal", "opposite", "latest"]
    provider: Provider
    at: datetime
    found: int
    added: int
    error: str = ""  # a search that failed is logged, and doesn't count as effort


class Source(Part):
    """A text that was retrieved or entered. Its snapshot holds the words."""

    id: str  # "S1"
    snapshot: int
    url: str
    title: str
    publisher: str
    byline: str = ""
    published: date | None
    retrieved: datetime
    provider: Provider
    tier: Tier
    kind: SourceKind
    owner: str  # sources that share an owner count once,
    origins: tuple[str, ...] = ()  # and so do those that share a wire story or press release
    set_aside: str = ""  # an editor's reason for not using it
    reposted: bool = False  # somebody else's text, passed on
    regraded: bool = False  # somebody at the desk set its tier
    barred_by: str = ""  # a constraint of the pack that it breaks; every save writes it anew


class Excerpt(Part):
    """What one source says about one claim, copied from its snapshot. One for each pair."""

    source: str
    claim: str
    start: int
    end: int
    text: str
    stance: Stance | None = None  # None: nobody has read it yet
    stance_by: Literal["machine", "editor", ""] = ""
    direct: bool = False  # it speaks of the claim itself, not of something near it


class Sentence(Part):
    """A sentence of the write-up, with the sources that it rests on."""

    claim: str
    text: str
    sources: tuple[str, ...]


class Ruling(Part):
    """An editor's verdict on one claim, or their lifting of one that was published."""

    claim: str
    verdict: Public[Verdict | None]  # None: lifted, so that the cross-check stands alone
    note: Public[str]
    editor: Signature
    at: Public[datetime]


class OpenPoint(Part):
    """A rule that the evidence broke."""

    code: Fixed[str]
    have: Public[int]
    need: Public[int]


class Standing(Part):
    """How a usable source was counted."""

    source: str
    counted_with: Fixed[str]  # the source that speaks for its owner or origin, if that is another
    outweighed_by: Public[Outweigher]
    contradicted: Public[bool]


class Tally(Part):
    """One claim's cross-check when the revision was saved. It has no score or percentage."""

    claim: str
    outcome: Outcome
    leading: Side | None
    leaders: tuple[str, ...]  # one source for each independent voice on that side
    strength: str  # a key of `labels.STRENGTHS`
    broken: tuple[OpenPoint, ...]
    searches: int
    independent: int
    top_tier: int
    standings: tuple[Standing, ...]  # the weightiest first


class Content(Maskable):
    engine: str
    pack: Pack
    effort: Effort = "standard"
    plan: Plan | None = None
    events: tuple[str, ...] = ()  # ids of the claims that only ask whether something happened
    sub_questions: tuple[SubQuestion, ...] = ()
    searches: tuple[Search, ...] = ()
    sources: tuple[Source, ...] = ()
    excerpts: tuple[Excerpt, ...] = ()
    sentences: tuple[Sentence, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    notices: tuple[str, ...] = ()  # what happened in research; readers get `limits_of`
    held_to: tuple[str, ...] = ()  # the constraints that were enforced when it was saved
    tallies: tuple[Tally, ...] = ()  # every save writes them anew
