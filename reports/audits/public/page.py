"""A report as readers get it."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from crcheck.mail.services import site_url
from crcheck.newsroom import identity
from crcheck.pagecache.keeping import keep
from criteria.models import Category, Criterion
from reports.articles.models import ArticleVersion
from reports.audits import headlines
from reports.audits.complaints.public import PublicOutcome, caveat
from reports.audits.complaints.selectors import approved, outcomes_of
from reports.audits.content import Content
from reports.audits.labels import VIEWS
from reports.audits.models import Report
from reports.audits.public.excerpts import QuotedFinding, in_full, quoted
from reports.audits.public.preview import SIZE, Preview
from reports.audits.replies.public import Reply
from reports.audits.replies.selectors import Standing
from reports.publishing.drawing import fonts
from reports.publishing.fields import Identifier, Public, for_readers
from reports.publishing.markup import signed
from reports.publishing.masking import Masks
from reports.publishing.masks import masks_for
from reports.publishing.page import Credit, Page, SharingImage, thing
from reports.publishing.redaction import headline_of, is_blanked, labelled

SUICIDE_CRITERION = "1-5-5"


class Audited(Credit):
    external_id: Identifier


class QuotedContent(Content):
    findings: Public[tuple[QuotedFinding, ...]] = ()


class ReportPage(Page):
    own_headline: Public[str]
    verdict: Public[str]
    teaser: Public[str]  # what follows our headline in lists, feeds and a link's preview
    outlet: Public[str]  # as our headline names it
    article: Public[Audited]
    has_link: Public[bool]  # though masking may have taken it out
    outlet_id: Public[int | None]  # None too when the outlet's page would print a masked word
    outlet_names: Public[tuple[str, ...]]  # for the search: former ones too
    as_of: Public[datetime]  # when we took the article's text
    content: Public[QuotedContent]
    reply: Public[Reply | None]
    outcomes: Public[tuple[PublicOutcome, ...]] = ()  # the approved ones, oldest first

    @property
    def headline(self) -> str:
        return labelled(self.own_headline)

    @property
    def audited_headline(self) -> str:
        return headline_of(self.title)

    @property
    def is_title_harmless(self) -> bool:
        """Whether a list or a link's preview may repeat the article's headline."""
        findings = self.content.findings
        is_faulted = any(e.field == "title" for finding in findings for e in finding.evidence)
        is_sensitive = any(finding.is_sensitive for finding in findings)
        return bool(self.title) and not (is_faulted or is_sensitive or is_blanked(self.title))

    @property
    def summary(self) -> list[str]:
        return [self.teaser]

    @property
    def feed_summary(self) -> list[str]:
        examined = f"{_('The article that we audited')}: {self.title}"
        return [self.teaser, examined if self.is_title_harmless else "", self.content.coverage]

    @property
    def sharing_summary(self) -> str:
        return labelled(self.teaser)

    @property
    def preview(self) -> Preview | None:
        """None on a machine without a Korean font."""
        if not (found := fonts.available()):
            return None
        return Preview(self.outlet, self.own_headline, self.teaser, identity.current(), found)

    @property
    def sharing_image(self) -> SharingImage | None:
        if not (self.public_url and self.approval and (preview := self.preview)):
            return None
        # Messengers keep a link's image by its address, so a changed image needs a new one.
        path = f"{reverse('report-image', args=[self.id])}?v={preview.version}"
        return SharingImage(site_url(path), self.headline, *SIZE)

    @property
    def unassessed_subjects(self) -> str:
        """A sentence on what the audit left open, by the checklist's parts."""
        parts = Counter("-".join(key.split("-")[:2]) for key in self.content.unassessed)
        if not parts:
            return ""
        names = keep("categories", lambda: dict(Category.objects.values_list("key", "name")))
        most = sorted(parts, key=lambda key: (-parts[key], key))[:3]
        subjects = ", ".join(names.get(key, key) for key in most) + (" 등" * (len(parts) > 3))
        return (
            f"{subjects}에 관한 일부 항목은 이번에 판단하지 못했습니다. "
            "판단하지 못했다는 것이 문제가 없다는 뜻은 아닙니다."
        )

    @property
    def outcomes_caveat(self) -> str:
        return caveat(self.outcomes)

    @property
    def categories(self) -> list[str]:
        return [finding.criterion_name for finding in self.content.findings]

    @property
    def needs_helpline(self) -> bool:
        """We fault reports of a suicide that name no helpline, so ours names one."""
        return any(finding.criterion == SUICIDE_CRITERION for finding in self.content.findings)

    @property
    def structured_data(self) -> dict[str, Any]:
        """A schema.org CriticReview. It has no rating, as readers get no score."""
        assert self.approval is not None
        article, image = self.article, self.sharing_image
        return {
            "@context": "https://schema.org",
            "@type": "CriticReview",
            "name": self.headline,
            "url": self.url,
            "inLanguage": "ko",
            "reviewBody": labelled(" ".join(filter(None, [self.verdict, self.content.assessment]))),
            "datePublished": self.history[0].date,
            "dateModified": self.approval.date,
            **signed(),
            **({"image": image.url} if image else {}),
            "editor": thing("Person", name=self.approval.editor),
            "correction": self.correction_markup,
            "itemReviewed": thing(
                "NewsArticle",
                headline=self.audited_headline,
                url=article.url,
                datePublished=article.published,
                author=article.byline and thing("Person", name=labelled(article.byline)),
                publisher=self.outlet and thing("Organization", name=labelled(self.outlet)),
            ),
        }

    def searchable(self) -> Iterator[str]:
        yield from (*searchable(self.article, self.content), *self.outlet_names)

    def tags(self) -> Iterator[tuple[str, object]]:
        yield from tags(self.content)
        if self.outlet_id:
            yield "outlet", self.outlet_id


def present(report: Report, content: Content, masks: Masks | None) -> ReportPage:
    article = report.article
    if masks:
        findings = _guided(quoted(content.findings, article, masks))
    else:
        findings = list(map(in_full, content.findings))
    reply = Standing(report).reply(content)
    if reply.answers and not masks:  # It tells the desk too what readers get.
        reply = for_readers(reply, masks_for(report, content))
    outcomes = approved(outcomes_of(report))
    if outcomes and not masks:
        own_masks = masks_for(report, content)
        outcomes = tuple(for_readers(outcome, own_masks) for outcome in outcomes)
    audited = Audited.of(article, masks)
    outlet, outlet_id = audited.outlet_name, _outlet_id(article, masks) if masks else None
    verdict = headlines.verdict(content, outlet)
    # A report from before verdicts was approved with its assessment in that place.
    has_verdict = content.composed or content.verdict
    return ReportPage(
        title=article.title,
        own_headline=headlines.headline(content, outlet),
        verdict=verdict,
        teaser=verdict if has_verdict else content.assessment or verdict,
        outlet=outlet,
        article=audited,
        has_link=bool(article.url),
        outlet_id=outlet_id,
        outlet_names=outlet_names(article) if outlet_id else (),
        as_of=article.created_at,
        content=QuotedContent.model_validate(dict(content) | {"findings": findings}),
        reply=reply,
        outcomes=outcomes,
    )


def searchable(article: Credit | ArticleVersion, content: Content) -> Iterator[str]:
    """The article's body and its writer's name aren't among it."""
    yield from (
        article.title,
        article.outlet,
        content.headline,
        content.verdict,
        content.assessment,
    )
    for finding in content.findings:
        yield from (finding.criterion_name, finding.label, finding.explanation, finding.charge)
        yield from (evidence.text for evidence in finding.evidence)
        yield from (finding.criterion, finding.question)
        yield from (f"{cited.code} {cited.article} {cited.clause}" for cited in finding.citations)


def outlet_names(article: ArticleVersion) -> tuple[str, ...]:
    outlet = article.article.outlet
    return tuple(outlet.all_names) if outlet else ()


def tags(content: Content) -> Iterator[tuple[str, object]]:
    for finding in content.findings:
        yield "criterion", finding.criterion
        yield from (("provision", citation.provision) for citation in finding.citations)


def _outlet_id(article: ArticleVersion, masks: Masks) -> int | None:
    if (outlet := article.article.outlet) is None:
        return None
    if not (article.outlet or article.meant_outlet) and article.corrected != article:
        return None  # The outlet was filled in later, and nobody approved this report against it.
    names = f"{article.outlet}\n{outlet.name}\n{outlet.domain}"
    return outlet.pk if masks.text(names) == names else None


def _guided(findings: list[QuotedFinding]) -> list[QuotedFinding]:
    """The first finding under each criterion gets its lines, as they were worded at the audit.

    They stand in where nothing was written on this article for a view's readers.
    """
    pinned = Criterion.history.filter(history_id__in=[f.criterion_version for f in findings])
    lines = {
        row.history_id: {key: getattr(row, view.field) for key, view in VIEWS.items()}
        for row in pinned
    }
    return [f.model_copy(update={"guidance": lines.pop(f.criterion_version, {})}) for f in findings]
