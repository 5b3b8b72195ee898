"""The RSS feed of the newest reports."""

from datetime import datetime

from django.contrib.syndication.views import Feed
from django.urls import reverse_lazy
from django.utils.html import linebreaks
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from reports.audits.masking import Masker
from reports.audits.models import Report
from reports.audits.selectors import published_reports
from reports.review.pages import NOT_XML
from reports.review.redaction import labelled

LENGTH = 30


class ReportFeed(Feed):  # type: ignore[type-arg]
    title = "CR-Check"
    link = reverse_lazy("reports")
    description = gettext_lazy(
        "Reports on news articles, drafted by a machine and approved by an editor."
    )
    language = "ko"

    def items(self) -> list[Report]:
        return list(published_reports().defer(None)[:LENGTH])

    def item_title(self, report: Report) -> str:
        """Plain text. Marked as a report, or a feed reader would pass the headline off as ours."""
        headline = Masker(report.live_content, report.article).headline
        return NOT_XML.sub("", _("Report on: %(headline)s") % {"headline": headline})

    def item_description(self, report: Report) -> str:
        """HTML, as feed readers take it."""
        assert report.approval is not None
        masker = Masker(report.live_content, report.article)
        paragraphs = [
            labelled(masker.text(report.article.outlet)),
            labelled(masker.content.summary),
            _("Drafted by a machine and approved by %(editor)s.")
            % {"editor": report.approval.actor_name},
        ]
        return linebreaks(NOT_XML.sub("", "\n\n".join(filter(None, paragraphs))), autoescape=True)

    def item_categories(self, report: Report) -> list[str]:
        return list(dict.fromkeys(f.criterion_name for f in report.live_content.findings))

    def item_pubdate(self, report: Report) -> datetime | None:
        return report.published_at

    def item_updateddate(self, report: Report) -> datetime | None:
        return report.approval.created_at if report.approval else None
