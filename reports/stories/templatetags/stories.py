"""Pieces of a story's page, and the stories' part of pages whose apps can't import this one."""

from typing import Any

from django import template

from reports.articles.models import Outlet
from reports.publishing.fields import for_readers
from reports.publishing.masking import Masks
from reports.stories import labels
from reports.stories.content import Source
from reports.stories.leanings.selectors import Placing, placings
from reports.stories.public.page import StoryPage
from reports.stories.public.status import unknown_cause

register = template.Library()


@register.inclusion_tag("stories/methodology.html")
def how_we_follow() -> dict[str, Any]:
    return {"stages": labels.STAGES.values()}


@register.simple_tag
def leaning_of(outlet: Outlet) -> Placing:
    return for_readers(placings({outlet.pk: outlet.name})[0], Masks())


@register.simple_tag
def presumption() -> str:
    return str(labels.PRESUMPTION)


register.filter(unknown_cause)


@register.filter
def source_of(page: StoryPage, id: str) -> Source:
    return page.sources[id]
