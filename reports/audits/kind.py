from collections.abc import Iterator, Sequence
from typing import Any

from django.contrib.auth.models import User
from django.db.models import prefetch_related_objects
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from crcheck.history.changes import Actor
from criteria.models import Criterion, Question
from ethics.models import Provision
from reports.articles.models import ArticleVersion
from reports.audits import headlines, labels, succession, verification
from reports.audits.complaints.selectors import load_outcomes, outcomes_of
from reports.audits.content import SEVERITY_ORDER, Content
from reports.audits.findings import sentences_of
from reports.audits.models import Report
from reports.audits.public import image, markdown, tallies
from reports.audits.public import page as pages
from reports.audits.public.filters import ReportFilter
from reports.audits.public.statistics import alphabetical_outlets, listed_outlets
from reports.audits.replies.selectors import Standing, load_replies
from reports.audits.transcript import transcript
from reports.publishing.kinds import Download, Kind, register
from reports.publishing.masking import Masks
from reports.publishing.sitemaps import Rows
from reports.review.models import Revision
from reports.review.search import tag


@register
class Reports(Kind[Report, Content]):
    model, format, page = Report, Content, pages.ReportPage
    route, label, kicker = "reports", _("Reports"), _("Audit report")
    blurb = _("Reports on news articles, drafted by a machine and approved by an editor.")
    related_heading = _("Our reports on these articles")
    filters = ReportFilter
    downloads = [
        Download("markdown", "markdown/", markdown.download),
        Download("image", "preview.png", image.download, tells_absence=True),
    ]
    api = "reports.audits.api.views.ReportViewSet"
    can_close = True

    def present(
        self, document: Report, revision: Revision, content: Content, masks: Masks | None
    ) -> pages.ReportPage:
        return pages.present(document, content, masks)

    def subjects(self, document: Report, content: Content) -> set[int]:
        return {document.article.article_id}

    def articles(self, document: Report, content: Content) -> set[int]:
        """Those that it quotes for comparison too."""
        compared = [f.compared_with.version for f in content.findings if f.compared_with]
        others = ArticleVersion.objects.filter(pk__in=compared).values_list("article", flat=True)
        return self.subjects(document, content).union(others)

    def hidden_passages(self, document: Report, content: Content) -> Iterator[str]:
        for finding in content.findings:
            for piece in finding.evidence if finding.hides_evidence else ():
                yield piece.text
                if finding.is_graphic:  # without its worst word, the sentence still tells it
                    yield from sentences_of(document.article, piece)

    def other_words(self, document: Report, content: Content) -> Iterator[str]:
        for finding in content.known_findings.values():
            if other := finding.compared_with:
                yield from (other.title, other.outlet, other.text)
        yield from (answer.words.text for answer in Standing(document).answers)
        for outcome in outcomes_of(document):
            yield from (outcome.case_number, outcome.note)

    def prefetch(self, documents: Sequence[Report]) -> None:
        prefetch_related_objects(documents, "article__article__outlet__merged")
        load_replies(documents)
        load_outcomes(documents)

    def listed(self, document: Report, page: pages.ReportPage | None) -> None:
        tallies.relist(document, page)

    def unlist_all(self) -> None:
        tallies.clear()

    def list_context(self, request: HttpRequest) -> dict[str, Any]:
        return {
            "outlets": alphabetical_outlets(),
            "criteria": Criterion.objects.values_list("key", "name"),
            "outdated": bool(request.GET.get("outdated")),
        }

    def page_context(self, request: HttpRequest, page: Any, related: Any) -> dict[str, Any]:
        view = labels.view_named(request.GET.get("view"))
        return {"view": view, "views": labels.VIEWS.values(), "helpline": labels.HELPLINE}

    def sitemaps(self) -> dict[str, Any]:
        return {"outlets": Rows("outlet", listed_outlets().order_by("pk").values_list("pk"))}

    def describe(self, document: Report, content: Content) -> tuple[str, int]:
        severities = [SEVERITY_ORDER.index(finding.severity) for finding in content.findings]
        return document.article.title, 3 - min(severities, default=3)

    def priority(self, document: Report, content: Content) -> float:
        return content.priority

    def transcript(self, content: Content) -> str:
        return transcript(content)

    def admit(self, document: Report, content: Content, actor: Actor) -> Content:
        earlier = document.content if isinstance(actor, User) else None
        return headlines.with_composed(content, document.article, earlier)

    def verify(self, document: Report, content: Content) -> None:
        verification.verify(content, document.article)

    def verify_quotations(self, document: Report, content: Content) -> None:
        verification.verify_quotations(content, document.article)

    def verify_note(self, document: Report, note: str) -> None:
        verification.verify_note(note, document.article, document.live_content, document.content)

    def desk_terms(self, document: Report, content: Content) -> tuple[str, list[str]]:
        article = document.article
        texts = [*pages.searchable(article, content), *pages.outlet_names(article), article.body]
        doubted = [doubt.criterion for doubt in content.doubts]
        doubts = [tag("doubt", key) for key in (*doubted, "any" if doubted else "none")]
        return "\n".join(texts), [*(tag(*pair) for pair in pages.tags(content)), *doubts]

    def saved(self, document: Report, revision: Revision, content: Content) -> None:
        for finding in content.findings:
            question = Question.objects.get(key=finding.question)
            for citation in finding.citations:
                provision = Provision.objects.get(key=citation.provision)
                revision.references.create(
                    question=question, provision=provision, text=citation.text
                )

    def replaces(self, draft: Report) -> list[Report]:
        return succession.replaced_by(draft)

    def overtaken_by(self, draft: Report) -> Report | None:
        return succession.overtaken_by(draft)
