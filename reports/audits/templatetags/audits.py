from collections import Counter
from html import escape
from typing import Any

from django import template
from django.forms import Form
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe

from crcheck.engines import engine_named
from criteria.models import Criterion, Severity
from reports.audits import labels
from reports.audits.complaints import desk as complaints
from reports.audits.complaints.public import PublicOutcome
from reports.audits.complaints.selectors import outcomes_of
from reports.audits.content import Content
from reports.audits.desk.worksheet import write_span
from reports.audits.models import Report
from reports.audits.public.excerpts import QuotedFinding
from reports.audits.public.statistics import Tallies
from reports.audits.public.views import latest
from reports.audits.replies import selectors
from reports.review.search import tag

register = template.Library()
register.filter("span", write_span)


@register.filter
def severity_label(severity: str) -> str:
    return str(Severity(severity).label)


@register.filter
def engine_label(engine: str) -> str:
    return str(engine_named(engine).label)


@register.filter
def calls_claude(engine: str) -> bool:
    return engine_named(engine).calls_claude


@register.filter
def field_label(field: str) -> str:
    return str(labels.FIELDS[field])


@register.filter
def question_items(questions: list[tuple[str, str]]) -> str:
    """There are dozens, and a template's loop is several times slower."""
    return mark_safe("".join(f"<li>{escape(f'{key} {label}')}</li>" for key, label in questions))


@register.simple_tag
def finding_badges(content: Content) -> str:
    counts = Counter(finding.severity for finding in content.findings)
    return render_to_string(
        "desk/finding_badges.html", {"counts": dict(counts), "content": content}
    )


@register.filter
def guidance(finding: QuotedFinding, view: labels.View) -> str:
    return finding.written_for(view.key)


@register.inclusion_tag("browse/criterion_reports.html")
def criterion_reports(criterion: Criterion) -> dict[str, Any]:
    tallies = Tallies(criterion=criterion.key)
    return {
        "criterion": criterion,
        "overall": tallies.overall,
        "months": tallies.by_month(),
        "teasers": latest(tag("criterion", criterion.key)),
    }


@register.simple_tag
def narrowed(form: Form, given: dict[str, Any]) -> list[tuple[Any, Any]]:
    return [(form[name].label, value) for name, value in given.items() if name != "q"]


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


@register.inclusion_tag("complaints/panel.html", takes_context=True)
def complaint_panel(context: template.Context, report: Report) -> dict[str, Any]:
    if not report.published_at:
        return {}
    outcomes = [(outcome, PublicOutcome.of(outcome)) for outcome in outcomes_of(report)]
    return {"perms": context.get("perms"), "outcomes": outcomes, **complaints.summary(report)}


@register.inclusion_tag("complaints/rewordings.html", takes_context=True)
def rewording_alerts(context: template.Context, report: Report) -> dict[str, Any]:
    """Each has a form of its own, so this can't stand inside another."""
    return {"perms": context.get("perms"), "rewordings": complaints.open_rewordings(report)}
