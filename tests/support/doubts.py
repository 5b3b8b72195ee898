"""Drafts with doubts, without an engine that doubts."""

from reports.audits.content import Doubt
from reports.audits.drafting.jobs import _save_draft

OBJECTION = "본문에 근거가 있을 수도 있습니다."


def doubting(report, *questions):
    """The machine's next draft of the report's article, in which these findings are only doubts."""
    content = report.read(report.revisions.get(number=1))
    doubts = [Doubt(**dict(content.known_findings[q]), objection=OBJECTION) for q in questions]
    findings = [finding for finding in content.findings if finding.question not in questions]
    content = content.model_copy(update={"findings": tuple(findings), "doubts": tuple(doubts)})
    return _save_draft(report.article, "rules", content)
