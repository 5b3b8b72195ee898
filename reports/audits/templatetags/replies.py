from typing import Any

from django import template

from reports.audits.models import Report
from reports.audits.replies import selectors

register = template.Library()


@register.inclusion_tag("replies/panel.html", takes_context=True)
def reply_panel(context: template.Context, report: Report) -> dict[str, Any]:
    """The desk's summary. It holds links and no form, so it may stand inside another form."""
    return {
        "perms": context.get("perms"),
        "report": report,
        "reply": selectors.Standing(report).reply(report.content),
        **reply_warnings(report),
    }


@register.inclusion_tag("replies/warnings.html")
def reply_warnings(report: Report) -> dict[str, Any]:
    """The panel's warnings alone, for beside a button that publishes."""
    return {"warnings": selectors.publication_warnings(report) if report.is_open else []}
