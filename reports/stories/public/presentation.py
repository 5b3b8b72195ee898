"""A story laid out for its page. All text in a `Page` is masked."""

from dataclasses import dataclass
from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from crcheck.mail.services import site_url
from reports.audits.public.teasers import Teaser as ReportTeaser
from reports.claims.models.statements import StatementType
from reports.claims.public.teasers import Teaser as CheckTeaser
from reports.review.models import Event, Revision
from reports.review.pages import HistoryEntry, public_history
from reports.review.redaction import labelled
from reports.review.requests.selectors import Notice, public_notices
from reports.stories import labels
from reports.stories.content import Content, Moment, Source, Statement
from reports.stories.diversity import ENOUGH, diversity_of
from reports.stories.leanings.selectors import Placing, placings
from reports.stories.models import Story
from reports.stories.public import related
from reports.stories.public.changes import Change, changes_of, publications
from reports.stories.public.masking import masked, masks_of, masks_over
from reports.stories.public.status import plain, presumes_innocence, status_of

MEANINGS = {
    StatementType.FACT: _("Reported as having happened. We haven't verified it ourselves."),
    StatementType.ATTRIBUTED_STATEMENT: _("Somebody said this. That doesn't make it true."),
    StatementType.CLAIM: _("Asserted, and open to checking."),
    StatementType.INTERPRETATION: _("The outlet's own reading or opinion."),
}


@dataclass(frozen=True)
class Shelf:
    """The statements of one type."""

    type: StatementType
    meaning: str
    statements: list[Statement]


@dataclass(frozen=True)
class Page:
    content: Content
    diversity: float
    leanings: list[Placing]
    reports: list[ReportTeaser]
    checks: list[CheckTeaser]
    changes: list[Change]
    approval: Event | None
    history: list[HistoryEntry]
    notices: list[Notice]
    url: str

    @property
    def headline(self) -> str:
        return labelled(self.content.title)

    @property
    def description(self) -> str:
        """The status comes first, so that a cut never leaves an accusation without its stage."""
        lines = [f"[{status_of(self.content.state)}]", *map(plain, self.content.summary)]
        return Truncator(" ".join(lines)).chars(200)

    @property
    def progress(self) -> str:
        return str(labels.PROGRESS[self.content.state.progress])

    @property
    def stages(self) -> list[tuple[str, bool]]:
        """The scale, with the present stage marked. Empty unless this is a legal matter."""
        stage = self.content.state.stage
        return [(str(label), key == stage) for key, label in labels.STAGES.items() if stage]

    @property
    def presumed_innocent(self) -> bool:
        return presumes_innocence(self.content.state)

    @property
    def sources(self) -> dict[str, Source]:
        return {source.id: source for source in self.content.sources}

    @property
    def is_narrow(self) -> bool:
        return self.diversity < ENOUGH

    @property
    def timeline(self) -> list[Moment]:
        """By day, and the undated last."""
        return sorted(self.content.timeline, key=lambda moment: (not moment.day, moment.day or 0))

    @property
    def shelves(self) -> list[Shelf]:
        return [
            Shelf(type, str(meaning), statements)
            for type, meaning in MEANINGS.items()
            if (statements := [s for s in self.content.statements if s.type == type])
        ]

    @property
    def corrections(self) -> list[HistoryEntry]:
        return [entry for entry in self.history if entry.note]

    @property
    def structured_data(self) -> dict[str, Any]:
        """In schema.org's words."""
        assert self.approval is not None
        return {
            "@context": "https://schema.org",
            "@type": "BackgroundNewsArticle",
            "url": self.url,
            "inLanguage": "ko",
            "headline": self.headline,
            "description": self.description,
            "datePublished": self.history[0].date,
            "dateModified": self.approval.created_at,
            "author": {"@type": "Organization", "name": "CR-Check", "url": site_url("/")},
            "editor": {"@type": "Person", "name": self.approval.actor_name},
            "isBasedOn": [source.url for source in self.content.sources if source.url],
        }


def public_page(story: Story, revision: Revision) -> Page:
    """In a number of queries that doesn't grow with the story."""
    original, approved = Content.model_validate(revision.content), publications(story)
    [masks] = masks_of([original])
    past_masks = masks_over([*(content for _event, content in approved), original])
    content = masked(original, masks)
    names = {s.outlet_id: labelled(s.outlet) for s in content.sources if s.outlet_id}
    return Page(
        content=content,
        diversity=diversity_of(original.sources),
        leanings=list(placings(names, masks.text).values()),
        reports=related.report_teasers(original, masks),
        checks=related.check_teasers(original, masks),
        changes=changes_of(approved, past_masks),
        approval=story.approval if revision == story.live else None,
        history=public_history(story, past_masks.text),
        notices=public_notices(story),
        url=site_url(story.get_absolute_url()),
    )
