"""What one revision of a deck holds. This is the stored format: add fields with defaults only."""

from datetime import date, datetime, timedelta
from hashlib import sha256
from typing import Literal

from django.conf import settings
from django.db import models
from django.utils.translation import pgettext_lazy

from reports.publishing.fields import Fixed, Link, Public, Quoted
from reports.review.content import Maskable, Part

# What a slide can hold and still be read on a phone.
MAX_HEADING, MAX_TEXT, MAX_QUOTATION, MAX_ALT = 60, 220, 80, 1500
MAX_SLIDES = 10
BY_HAND = "editor"  # the engine of a deck that no machine drafted


class DeckType(models.TextChoices):
    AUDIT = "audit", pgettext_lazy("deck type", "Article audit")
    CLAIM_CHECK = "claim_check", pgettext_lazy("deck type", "Fact check")
    STORY = "story", pgettext_lazy("deck type", "Story")
    MONITOR = "monitor", pgettext_lazy("deck type", "Monitor report")
    EVERGREEN = "evergreen", pgettext_lazy("deck type", "Media literacy")


class Credit(Part):
    """A text that the deck rests on, as the last slide lists it."""

    id: Fixed[str]  # "S1"
    domain: Public[str]
    outlet: Public[str]
    headline: Public[str]
    byline: Public[str]
    published: Public[date | None]
    url: Link
    version: int | None = None  # where its words are kept: an article version,
    snapshot: int | None = None  # or a claim check's snapshot


class Quotation(Part):
    """Evidence, copied by the server from what the source document shows its readers."""

    credit: Fixed[str]
    text: Quoted
    speaker: Public[str] = ""  # whose words they are, if not the writer's. Drawn with them


class Item(Part):
    """One figure, side, entry, bar or step of a visual."""

    label: Public[str] = ""  # what is counted, who says so, or when
    value: Public[str]
    note: Public[str] = ""  # in small type, such as its sources
    share: Public[float | None] = None  # a bar's length, from 0 to 1
    is_marked: Public[bool] = False  # a timeline's main event, or the current step

    @property
    def line(self) -> str:
        return _labelled(self.label, self.value) + (f" ({self.note})" if self.note else "")


class Visual(Part):
    """A picture as data, from which the image, the page and the alt text are all made.

    The server sets it from the source. A rewrite stands against the slide's quotation.
    """

    kind: Public[Literal["figure", "comparison", "rewrite", "timeline", "chart", "steps"]]
    items: Public[tuple[Item, ...]]

    @property
    def lines(self) -> list[str]:
        if self.kind == "steps":
            return [" → ".join(f"[{i.value}]" if i.is_marked else i.value for i in self.items)]
        return [item.line for item in self.items]


class Locked(Part):
    """Words that the server sets from the source, and that no person or model can change.

    claim, verdict  what was checked, and the ruling on it
    stage           how far a legal case has come
    caveat          an answer, a limit, the presumption of innocence
    example         what we found in the words that the slide quotes
    note            small print, such as an as-of date or a provision
    omission        what the source has and the deck hasn't
    """

    kind: Public[Literal["claim", "verdict", "stage", "caveat", "example", "note", "omission"]]
    text: Public[str]
    label: Public[str] = ""  # before the text: 판정, 근거

    @property
    def line(self) -> str:
        return _labelled(self.label, self.text)

    @property
    def is_essential(self) -> bool:
        """Whether a deck without it would mislead."""
        return self.kind in ("verdict", "stage", "caveat")


def _labelled(label: str, text: str) -> str:
    return f"{label}: {text}" if label else text


class Slide(Part):
    role: Public[Literal["cover", "body", "sources"]]  # first, in between, last
    heading: Public[str]
    text: Public[str] = ""
    quotation: Public[Quotation | None] = None
    alt: Public[str]
    visual_hint: str  # a note to a designer; readers don't see it
    # The rest is the server's. It follows the id through every edit.
    id: Fixed[str] = ""  # empty on a slide that a person added
    visual: Public[Visual | None] = None
    locked: Public[tuple[Locked, ...]] = ()
    is_fixed: Public[bool] = False  # its heading, text and quotation are the server's too
    is_main: Public[bool] = False  # it tells the main event

    @property
    def is_required(self) -> bool:
        """Whether no edit may remove it."""
        return self.is_fixed or self.is_main or any(part.is_essential for part in self.locked)

    @property
    def keeps_quotation(self) -> bool:
        """Whether the server's words speak of its quotation, and would be false of another."""
        is_rewrite = self.visual is not None and self.visual.kind == "rewrite"
        return self.is_fixed or is_rewrite or any(part.kind == "example" for part in self.locked)

    @property
    def set_lines(self) -> list[str]:
        """What the server set, in words."""
        return [*(self.visual.lines if self.visual else ()), *(part.line for part in self.locked)]

    @property
    def full_text(self) -> str:
        """All that stands under the heading, but for the quotation."""
        return "\n".join(filter(None, [self.text, *self.set_lines]))

    @property
    def full_alt(self) -> str:
        """An alt text that a person wrote can't leave out what the server set."""
        return " ".join([self.alt, *(line for line in self.set_lines if line not in self.alt)])

    @property
    def parts(self) -> list[str | Quotation | Visual | Locked]:
        """What stands under the heading, from the top, in an image, a page and an alt text."""
        is_judged = any(part.kind == "verdict" for part in self.locked)
        leads = is_judged or (self.visual is not None and self.visual.kind == "rewrite")
        parts: list[str | Quotation | Visual | Locked | None] = [
            self.quotation if leads else None,
            *self._locked("claim", "verdict"),
            self.visual,
            *self._locked("stage"),
            self.text,
            *self._locked("caveat", "example"),
            None if leads else self.quotation,
            *self._locked("note", "omission"),
        ]
        return [part for part in parts if part]

    @property
    def digest(self) -> str:
        """Of its free words, and the point that they retell."""
        return sha256(f"{self.id}\n{self.heading}\n{self.text}".encode()).hexdigest()[:16]

    def _locked(self, *kinds: str) -> list[Locked]:
        return [part for kind in kinds for part in self.locked if part.kind == kind]


class Topic(Part):
    """Something that the source tells. The last slide names those that have no slide."""

    slide: str  # the id of the slide that would tell it
    name: str


class Check(Part):
    """Claude's separate reading of a slide against the source. It lapses if the words change."""

    digest: str  # the slide's
    outcome: Literal["supported", "contradicted", "unsupported"]
    reason: str


class Fact(Part):
    """A number, date or name that the source holds. A deck may use these and no others."""

    kind: Literal["number", "date", "name"]
    text: str
    about: tuple[str, ...] = ()  # the words that a number or date stands with in the source


class Entity(Part):
    name: str
    role: Literal["SUBJECT", "CONTEXT"]
    decided_by: Literal["rule", "claude", "watch_list", "default"]
    private: bool = False  # a person who holds no public role
    watched: bool = False


class SignOff(Part):
    """An editor's explicit consent to a deck about this entity."""

    entity: str
    editor: str
    at: datetime


class Content(Maskable):
    engine: Fixed[str]
    type: Public[DeckType]
    slides: Public[tuple[Slide, ...]]
    source_revision: int | None = None  # the number of the source's approved revision
    caveats: str = ""  # a digest of the source's, which change without a new revision
    credits: Public[tuple[Credit, ...]] = ()
    facts: tuple[Fact, ...] = ()
    topics: tuple[Topic, ...] = ()  # none in decks from before slides had locked parts
    checks: tuple[Check, ...] = ()
    entities: tuple[Entity, ...] = ()
    sign_offs: tuple[SignOff, ...] = ()
    starter: str = ""  # the id of the shipped deck that this one began as
    qr_url: Link = ""
    lifetime_hours: Public[int | None] = None  # None: the newsroom's default
    degraded: bool = False  # the machine gave up; it can't be published until a person mends it
    failures: tuple[str, ...] = ()  # why each attempt failed, for the desk
    notices: tuple[str, ...] = ()  # for the desk

    @property
    def is_by_hand(self) -> bool:
        return self.engine == BY_HAND

    @property
    def title(self) -> str:
        return self.slides[0].heading

    def expires_at(self, published_at: datetime | None) -> datetime | None:
        """When readers start to see it marked as dated."""
        if self.type == DeckType.EVERGREEN or published_at is None:
            return None
        return published_at + timedelta(
            hours=self.lifetime_hours or settings.CRCHECK_CARD_LIFETIME_HOURS
        )
