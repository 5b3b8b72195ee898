"""The reports' part of pages that belong to apps which can't import this one."""

from typing import Any

from django import template
from django.forms import Form

from criteria.models import Criterion
from reports.audits.public.statistics import Tallies
from reports.audits.public.views import latest
from reports.review.search import tag

register = template.Library()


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
