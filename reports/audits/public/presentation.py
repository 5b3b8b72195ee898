"""One revision of a report as readers get it. The page and its downloads show only this."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from crcheck.mail.services import site_url
from criteria.models import Criterion
from reports.articles.models import ArticleVersion
from reports.audits.content import Content, Finding
from reports.audits.labels import VIEWS, View
from reports.audits.masking import Masker
from reports.audits.models import Report
from reports.audits.public.excerpts import Excerpt, context_reach, excerpts, quotable
from reports.audits.replies.selectors import PublicReply, public_reply
from reports.review.models import Event, Revision
from reports.review.pages import HistoryEntry, public_history
from reports.review.redaction import is_blanked, labelled
from reports.review.requests.selectors import Notice, public_notices

SUICIDE_CRITERION = "1-5-5"


@dataclass(frozen=True)
class Source:
    """The credit that the audited article gets."""

    external_id: str
    title: str
    outlet: str
    published: datetime | None
    byline: str
    url: str

    @classmethod
    def masked(cls, article: ArticleVersion, masker: Masker) -> Self:
        return cls(
            external_id=masker.address(article.external_id),
            title=masker.title,
            outlet=masker.text(article.outlet),
            published=article.published,
            byline=masker.text(article.byline),
            url=masker.address(article.url),
        )


@dataclass(frozen=True)
class Section:
    finding: Finding
    excerpts: list[Excerpt]
    guidance: str  # the criterion's line for this view's readers
    unquoted: int = 0  # passages left out so as not to reprint the article

    @property
    def shown(self) -> list[Excerpt]:
        return [piece for piece in self.excerpts if not is_blanked(piece.text)]

    @property
    def withheld(self) -> str:
        """What stands in for the evidence that isn't shown."""
        blanked = len(self.excerpts) - len(self.shown)
        harmful = ngettext(
            "We withhold %(count)d passage, since quoting it would do the harm again.",
            "We withhold %(count)d passages, since quoting them would do the harm again.",
            blanked,
        )
        excess = ngettext(
            "We leave out %(count)d passage, so as not to reprint the article.",
            "We leave out %(count)d passages, so as not to reprint the article.",
            self.unquoted,
        )
        counted = [(harmful, blanked), (excess, self.unquoted)]
        return " ".join(text % {"count": count} for text, count in counted if count)


@dataclass(frozen=True)
class Page:
    view: View
    headline: str
    source: Source | ArticleVersion
    as_of: datetime  # when we took the article's text
    content: Content
    sections: list[Section]
    approval: Event | None
    history: list[HistoryEntry]
    reply: PublicReply | None
    notices: list[Notice]
    url: str

    @property
    def shows_title(self) -> bool:
        return bool(self.source.title) and not is_blanked(self.source.title)

    @property
    def description(self) -> str:
        return Truncator(labelled(self.content.summary)).chars(200)

    @property
    def corrections(self) -> list[HistoryEntry]:
        return [entry for entry in self.history if entry.note]

    @property
    def needs_helpline(self) -> bool:
        """We fault reports of a suicide that name no helpline, so ours names one."""
        return any(finding.criterion == SUICIDE_CRITERION for finding in self.content.findings)

    @property
    def structured_data(self) -> dict[str, Any] | None:
        """A schema.org CriticReview. It has no rating, as readers get no score."""
        if self.approval is None:
            return None
        source, newsroom = self.source, _named("Organization", "CR-Check")
        reviewed = {
            "@type": "NewsArticle",
            "headline": self.headline,
            "url": source.url,
            "datePublished": source.published,
            "author": _named("Person", source.byline),
            "publisher": _named("Organization", source.outlet),
        }
        return {
            "@context": "https://schema.org",
            "@type": "CriticReview",
            "name": f"{_('Audit report')}: {self.headline}",
            "url": self.url,
            "inLanguage": "ko",
            "reviewBody": labelled(self.content.summary),
            "datePublished": self.history[0].date,
            "dateModified": self.approval.created_at,
            "author": newsroom,
            "publisher": newsroom,
            "editor": _named("Person", self.approval.actor_name),
            "correction": [
                {"@type": "CorrectionComment", "text": labelled(e.note), "datePublished": e.date}
                for e in self.corrections
            ],
            "itemReviewed": {key: value for key, value in reviewed.items() if value},
        }


def public_page(report: Report, revision: Revision, view: str = "") -> Page:
    """An unknown view gives the citizens'."""
    chosen = VIEWS.get(view, VIEWS["citizens"])
    masker = Masker(Content.model_validate(revision.content), report.article)
    content = quotable(masker.content, masker)
    return Page(
        view=chosen,
        headline=masker.headline,
        source=Source.masked(report.article, masker),
        as_of=report.article.created_at,
        content=content,
        sections=_sections(content, masker, chosen),
        approval=report.approval if revision == report.live else None,
        history=public_history(report, masker.text),
        reply=public_reply(report, masker.content),
        notices=public_notices(report),
        url=site_url(report.get_absolute_url()),
    )


def unmasked_page(report: Report, revision: Revision) -> Page:
    """For the command line: the evidence as it stands in the article, and nothing around it."""
    content = Content.model_validate(revision.content)
    return Page(
        view=VIEWS["citizens"],
        headline=str(report.article),
        source=report.article,
        as_of=report.article.created_at,
        content=content,
        sections=[
            Section(finding, [Excerpt(e.field, "", e.text, "") for e in finding.evidence], "")
            for finding in content.findings
        ],
        approval=report.approval if revision == report.live else None,
        history=public_history(report, str),
        reply=None,
        notices=[],
        url="",
    )


def _sections(content: Content, masker: Masker, view: View) -> list[Section]:
    findings = content.findings
    pinned = Criterion.history.filter(history_id__in=[f.criterion_version for f in findings])
    lines = dict(pinned.values_list("history_id", view.field))
    reach = context_reach(masker.content, masker)
    return [
        Section(
            finding,
            excerpts(finding, masker, reach),
            lines.pop(finding.criterion_version, ""),  # once for each criterion
            unquoted=len(whole.evidence) - len(finding.evidence),
        )
        for finding, whole in zip(findings, masker.content.findings, strict=True)
    ]


def _named(kind: str, name: str) -> dict[str, str] | None:
    return {"@type": kind, "name": labelled(name)} if name else None
