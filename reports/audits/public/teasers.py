"""A report as a list shows it: masked, and without reading the article's body."""

from reports.audits.masking import Masker
from reports.audits.models import Report
from reports.review.redaction import labelled


class Teaser:
    def __init__(self, report: Report) -> None:
        content = report.live_content
        masker = Masker(content, report.article)
        self.report = report
        self.headline = masker.headline
        self.outlet = labelled(masker.text(report.article.outlet))
        self.faults = [(finding.label, finding.severity) for finding in content.findings]
        # The composed words only: masking an editor's own would take the body.
        composed = content.model_copy(update={"assessment": "", "notices": ()})
        self.summary = composed.summary
