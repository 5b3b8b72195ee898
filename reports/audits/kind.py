from typing import Any

from django.shortcuts import render

from criteria.models import Question
from ethics.models import Provision
from reports.audits import succession, verification, views
from reports.audits.content import SEVERITY_ORDER, Content
from reports.audits.models import Report
from reports.audits.searchable import search_tags, searchable_text
from reports.audits.transcript import transcript
from reports.publishing.kinds import Kind, register
from reports.review.models import Revision


@register
class Reports(Kind[Report, Content]):
    model, format = Report, Content

    def describe(self, document: Report, content: Content) -> tuple[str, int]:
        severities = [SEVERITY_ORDER.index(finding.severity) for finding in content.findings]
        return document.article.title, 3 - min(severities, default=3)

    def transcript(self, content: Content) -> str:
        return transcript(content)

    def verify(self, document: Report, content: Content) -> None:
        verification.verify(content, document.article)
        for word in content.masked:
            if not (document.latest_id and word in document.content.masked):
                verification.verify_mask(word, document.maskable_texts(content))

    def verify_note(self, document: Report, note: str) -> None:
        verification.verify_note(note, document.article, document.live_content, document.content)

    def desk_terms(self, document: Report, content: Content) -> tuple[str, list[str]]:
        article = document.article
        return searchable_text(article.title, article.outlet, content), search_tags(content)

    def saved(self, document: Report, revision: Revision, content: Content) -> None:
        for finding in content.findings:
            question = Question.objects.get(key=finding.question)
            for citation in finding.citations:
                provision = Provision.objects.get(key=citation.provision)
                revision.references.create(
                    question=question, provision=provision, text=citation.text
                )

    def preview(self, request: Any, report: Report) -> Any:
        context = views.page_context(report, report.newest, request.GET.get("view", ""))
        return render(request, "audits/report.html", {**context, "preview": True})

    def replaces(self, draft: Report) -> list[Report]:
        return succession.replaced_by(draft)

    def overtaken_by(self, draft: Report) -> Report | None:
        return succession.overtaken_by(draft)
