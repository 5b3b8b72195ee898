from collections import Counter

from django import template
from django.template.loader import render_to_string

from crcheck.engines import engine_named
from criteria.models import Severity
from reports.audits import labels
from reports.audits.content import Content
from reports.audits.desk.worksheet import write_span
from reports.audits.public.excerpts import QuotedFinding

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


@register.simple_tag
def finding_badges(content: Content) -> str:
    counts = Counter(finding.severity for finding in content.findings)
    return render_to_string(
        "desk/finding_badges.html", {"counts": dict(counts), "content": content}
    )


@register.filter
def guidance(finding: QuotedFinding, view: labels.View) -> str:
    return finding.written_for(view.key)
