"""The value that stands for a document in public. Each kind adds its own fields to `Page`.

It is stored, so it holds no translated words and nothing that depends on the clock: properties
work those out.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self

from django.urls import reverse
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from crcheck.mail.services import site_url
from reports.articles.addresses import site_of
from reports.articles.models import ArticleVersion
from reports.publishing.fields import Fixed, Link, Public, Signature
from reports.publishing.markup import signed
from reports.publishing.masking import Masks
from reports.publishing.redaction import labelled
from reports.review.content import Part
from reports.review.models import Action, Status
from reports.review.models.requests import Kind as RequestKind

ACTIONS = {
    Action.APPROVE: _("First published"),
    Action.CORRECT: _("Corrected"),
    Action.SUPERSEDE: _("Replaced by a new review of the article"),
    Action.HIDE: _("Hidden during a dispute"),
    Action.UNHIDE: _("Shown again"),
}
_PENDING = {
    RequestKind.CORRECTION: _(
        "A correction to this page has been claimed. We are dealing with it."
    ),
    RequestKind.REPLY: _("A reply to this page has been claimed. We are dealing with it."),
    RequestKind.FOLLOWUP: _("A follow-up to this page has been claimed. We are dealing with it."),
}
_PUBLISHED = {
    RequestKind.REPLY: _("Published reply"),
    RequestKind.FOLLOWUP: _("Published follow-up"),
}


class Step(Part):
    """An entry of the publication history."""

    date: Public[datetime]
    action: Public[Action]
    editor: Signature
    note: Public[str] = ""  # a later approval's; the other reasons are the desk's own
    is_update: Public[bool] = False  # a later approval that corrected nothing

    @property
    def label(self) -> str:
        return str(pgettext("publication", "Updated") if self.is_update else ACTIONS[self.action])

    @property
    def corrects(self) -> bool:
        return bool(self.note) and not self.is_update


class Notice(Part):
    """A pending claim, in our own fixed words, or a statement that an editor approved."""

    kind: Public[RequestKind]
    pending: Public[bool]
    date: Public[datetime]
    claimant: Public[str] = ""
    text: Public[str] = ""

    @property
    def label(self) -> str:
        return str((_PENDING if self.pending else _PUBLISHED)[self.kind])


class Credit(Part):
    """An article, as a page names it."""

    title: Public[str]
    outlet: Public[str]  # as the article gave it
    outlet_name: Public[str]
    byline: Public[str]
    published: Public[datetime | None]
    url: Link

    @classmethod
    def of(cls, article: ArticleVersion, masks: Masks | None) -> Self:
        credit = cls.model_validate(article, from_attributes=True)
        # Where what the article gave is masked, the outlet's name would give it away.
        given = f"{article.outlet}\n{site_of(article.url)}"
        is_masked = masks and masks.text(given) != given
        return credit.model_copy(update={"outlet_name": article.outlet}) if is_masked else credit


@dataclass(frozen=True)
class SharingImage:
    """What a messenger shows for a page's link."""

    url: str
    alt: str
    width: int
    height: int


class Page(Part):
    title: Public[str]

    # The rest is the same for every kind, and filled in by reports.publishing.building.
    id: Public[int] = 0
    kind: Fixed[str] = ""  # the name of its page's route, such as "report"
    status: Public[Status] = Status.AI_DRAFT
    hidden: Public[bool] = False
    revision: Public[int] = 0
    published_revision: Public[int | None] = None
    published_at: Public[datetime | None] = None
    last_approval: Public[Step | None] = None
    history: Public[tuple[Step, ...]] = ()
    reader_notices: Public[tuple[Notice, ...]] = ()
    subjects: Public[tuple[int, ...]] = ()  # the articles that it is about
    source: Public[int | None] = None  # the document that it retells

    @property
    def path(self) -> str:
        return reverse(self.kind, args=[self.id])

    @property
    def url(self) -> str:
        return site_url(self.path)

    @property
    def public_url(self) -> str | None:
        is_due = self.published_at is not None and self.published_at <= timezone.now()
        return self.url if self.status == Status.PUBLISHED and is_due and not self.hidden else None

    @property
    def approval(self) -> Step | None:
        """Of this very revision. A preview has none."""
        return self.last_approval if self.revision == self.published_revision else None

    @property
    def is_by_hand(self) -> bool:
        return False

    @property
    def corrections(self) -> list[Step]:
        return [step for step in self.history if step.corrects]

    @property
    def headline(self) -> str:
        return labelled(self.title)

    @property
    def summary(self) -> list[str]:
        """Paragraphs for a list, a feed and a link's preview."""
        return []

    @property
    def description(self) -> str:
        return Truncator(labelled(" ".join(self.summary))).chars(200)

    @property
    def feed_title(self) -> str:
        return self.headline

    @property
    def feed_summary(self) -> list[str]:
        return self.summary

    @property
    def categories(self) -> list[str]:
        return []

    @property
    def sharing_summary(self) -> str:
        """What stands between headline and address when a reader passes the page on."""
        return self.description

    @property
    def sharing_image(self) -> SharingImage | None:
        return None

    @property
    def structured_data(self) -> dict[str, Any]:
        """In schema.org's words."""
        return {
            "@context": "https://schema.org",
            "@type": "Article",
            "headline": self.headline,
            "url": self.url,
            "inLanguage": "ko",
            "datePublished": self.published_at,
            **signed(),
        }

    @property
    def correction_markup(self) -> list[dict[str, Any]]:
        return [
            thing("CorrectionComment", text=labelled(step.note), datePublished=step.date)
            for step in self.corrections
        ]

    def searchable(self) -> Iterator[str]:
        """The texts by which readers find it."""
        yield from (self.title, *self.summary)

    def tags(self) -> Iterator[tuple[str, object]]:
        """The name and value of each filter that finds it."""
        yield from ()


def thing(kind: str, **properties: Any) -> dict[str, Any]:
    """A schema.org item, without the properties that are empty."""
    return {"@type": kind, **{name: value for name, value in properties.items() if value}}
