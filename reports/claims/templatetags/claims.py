"""The checks' part of pages that belong to apps which can't import this one."""

from typing import Any

from django import template

from reports.claims import labels
from reports.claims.weighing.weigh import CAUSAL_VERDICTS, VERDICTS

register = template.Library()


@register.inclusion_tag("claims/methodology.html")
def how_we_check() -> dict[str, Any]:
    return {
        "tiers": labels.TIERS,
        "verdicts": {verdict: labels.VERDICTS[verdict] for verdict in VERDICTS},
        "causal": [labels.VERDICTS[verdict] for verdict in CAUSAL_VERDICTS],
        "strengths": labels.STRENGTHS.values(),
    }
