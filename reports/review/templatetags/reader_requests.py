from typing import Any

from django import template
from django.template import RequestContext

from reports.review import roles
from reports.review.models import Document
from reports.review.requests import selectors

register = template.Library()


@register.inclusion_tag("requests/desk/panel.html", takes_context=True)
def requests_panel(context: RequestContext, document: Document) -> dict[str, Any]:
    """The requests about a document. A contributor learns that they exist, and no more."""
    return {
        "requests": selectors.all_requests().filter(selectors.about(document))[:20],
        "may_open": context["request"].user.has_perm(roles.DECIDE),
    }
