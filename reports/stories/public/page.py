"""A story as readers get it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from reports.claims.models.statements import StatementType
from reports.publishing.building import publications
from reports.publishing.fields import Fixed, Public, for_readers
from reports.publishing.markup import signed
from reports.publishing.masking import Masks
from reports.publishing.page import Page
from reports.stories import glossary, labels
from reports.stories.content import Content, Disagreement, Emphasis, Line, Moment, Source, Statement
from reports.stories.diversity import ENOUGH, diversity_of
from reports.stories.leanings.selectors import Placing, placings
from reports.stories.models import Story
from reports.stories.outdated import Standing
from reports.stories.outlets import as_named_today
from reports.stories.public.angles import Angle, find_angles
from reports.stories.public.changes import Change, own_changes
from reports.stories.public.credits import dated_credit, is_quotation, outlets_of
from reports.stories.public.status import plain, status_of
from reports.stories.tallies import Tally, tallies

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


class StoryPage(Page):
    content: Public[Content]
    diversity: Public[float]
    leanings: Public[tuple[Placing, ...]]
    changes: Public[tuple[Change, ...]]
    # These are worked out before masking, which could take a figure's digits.
    tallies: Public[tuple[Tally, ...]]
    angles: Public[tuple[Angle, ...]]
    overtaken: Fixed[tuple[str, ...]]  # the sources whose headlines give an outdated figure

    def cited(self, ids: Iterable[str]) -> list[Source]:
        sources = self.sources
        return [sources[id] for id in ids]

    def plain(self, line: Line) -> str:
        """For a list, a feed or a link's preview."""
        credit = f" ({dated_credit(self.cited(line.sources))})" if is_quotation(line) else ""
        return plain(line) + (credit if line.sources else "")

    @property
    def outlet_count(self) -> int:
        return len(outlets_of(self.content.sources))

    @property
    def disagreements(self) -> list[Disagreement]:
        differing = [tally.disagreement for tally in self.tallies if tally.differs]
        return [*differing, *self.content.disagreements]

    @property
    def emphases(self) -> list[Emphasis]:
        return [each for each in self.content.emphases if each.stressed or each.omitted]

    @property
    def has_leanings(self) -> bool:
        return any(placing.position for placing in self.leanings)

    @property
    def stage_meaning(self) -> str:
        state = self.content.state
        is_live = state.progress == "developing" or state.stage == "final"
        return glossary.meaning(state.stage) if self.stages and state.stage and is_live else ""

    @property
    def explainer(self) -> list[Line]:
        return [line for line in self.content.explainer if line.text != self.stage_meaning]

    @property
    def caveat(self) -> str:
        """What must stand beside an accusation, wherever the story is shown."""
        stage = self.content.state.stage
        if stage in (None, "final"):
            return ""
        return str(labels.UNPROVEN if stage == "allegation" else labels.PRESUMPTION)

    @property
    def standing(self) -> str:
        return status_of(self.content.state)

    @property
    def lead(self) -> str:
        """Its first line alone, since a cut could part a quotation from its credit."""
        return " ".join(map(self.plain, self.content.summary[:1]))

    @property
    def summary(self) -> list[str]:
        """The status comes first, so that a cut never leaves an accusation without its stage."""
        return [f"[{self.standing}]", self.lead]

    @property
    def feed_summary(self) -> list[str]:
        as_of = _("As of %(day)s") % {"day": date_format(self.content.state.as_of)}
        lines = " ".join(map(self.plain, self.content.summary))
        return [f"[{self.standing}] {as_of}", lines, self.caveat]

    @property
    def progress(self) -> str:
        return str(labels.PROGRESS[self.content.state.progress])

    @property
    def stages(self) -> list[tuple[str, bool]]:
        """The scale, with the present stage marked. An allegation alone is no case on its way."""
        stage = self.content.state.stage
        if stage in (None, "allegation"):
            return []
        return [(str(label), key == stage) for key, label in labels.STAGES.items()]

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
            "dateModified": self.approval.date,
            **signed(),
            "editor": {"@type": "Person", "name": self.approval.editor},
            "isBasedOn": [source.url for source in self.content.sources if source.url],
        }

    def searchable(self) -> Iterator[str]:
        return searchable(self.content)

    def tags(self) -> Iterator[tuple[str, object]]:
        return (("outlet", s.outlet_id) for s in self.content.sources if s.outlet_id)


def present(story: Story, content: Content, masks: Masks | None) -> StoryPage:
    spread = diversity_of(content.sources)
    if masks:
        content, spread = as_named_today(content, masks)
    content = _as_it_stands(content)
    standing = Standing(content)
    overtaken = [
        source.id
        for source in content.sources
        if any(standing.lapses(Line(text=source.title, sources=(source.id,))))
    ]
    names = {source.outlet_id: source.outlet for source in content.sources if source.outlet_id}
    return StoryPage(
        title=content.title,
        content=content,
        diversity=spread,
        leanings=tuple(placings(names)) if masks else (),
        changes=tuple(own_changes(publications(story), masks)) if masks else (),
        tallies=tuple(tallies(content.figures, content.sources)),
        angles=tuple(_angles(content, masks)) if masks else (),
        overtaken=tuple(overtaken),
    )


def _angles(content: Content, masks: Masks) -> list[Angle]:
    """From masked headlines, or a part of a masked phrase could head a column."""
    return find_angles([for_readers(source, masks) for source in content.sources], content.title)


def _as_it_stands(content: Content) -> Content:
    """Format 1 stored our sentences on the stage, and an as-of date that updates didn't move."""
    standing, state = Standing(content), content.state

    def holds(line: Line) -> bool:
        stage = glossary.stage_told_by(line.text)
        return stage is None or standing.is_at(stage)

    as_of = max(state.as_of, content.newest_day or state.as_of)
    return content.model_copy(
        update={
            "state": state.model_copy(update={"as_of": as_of}),
            "summary": tuple(filter(holds, content.summary)),
            "explainer": tuple(filter(holds, content.explainer)),
        }
    )


def searchable(content: Content) -> Iterator[str]:
    yield content.title
    yield from (line.text for line in (*content.summary, *content.explainer))
    yield from (moment.line.text for moment in content.timeline)
    yield from (party.name for party in content.parties)
    for source in content.sources:
        yield from (source.outlet, source.title)
