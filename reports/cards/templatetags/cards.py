from typing import Any

from django import template
from django.db.models import QuerySet

from reports.cards.drafting.material import outdated
from reports.cards.entities import reminder
from reports.cards.models import Deck
from reports.cards.rendering import wording
from reports.review.models import Document

register = template.Library()

register.filter("credit_origin", wording.origin)
register.filter(wording.in_marks)
register.filter(wording.unnested)
register.filter(wording.is_side_by_side)
register.simple_tag(wording.attribution, name="attribution")
register.simple_tag(outdated)


@register.simple_tag
def decks_of(source: Document) -> QuerySet[Deck]:
    """The newest few. A running story gathers many."""
    return Deck.objects.filter(source=source).order_by("-pk")[:10]


@register.simple_tag
def watch_list_review() -> dict[str, Any]:
    last = reminder.last_review()
    return {"last": last, "is_due": reminder.is_due(last)}
