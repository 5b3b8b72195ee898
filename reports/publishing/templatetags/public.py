"""Pieces of the public site's pages."""

import json
from typing import Any

from django import template
from django.core.serializers.json import DjangoJSONEncoder
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from crcheck.pagecache.keeping import keep
from reports.publishing import selectors
from reports.publishing.kinds import KINDS, kind_named
from reports.publishing.page import Page
from reports.publishing.redaction import MASKED_RUN, labelled

register = template.Library()
register.filter(labelled)

_SCRIPT_SAFE = {ord(character): f"\\u{ord(character):04X}" for character in "<>&"}


@register.simple_tag
def json_ld(data: dict[str, Any]) -> SafeString:
    """Structured data in which no text can close the element."""
    text = json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False).translate(_SCRIPT_SAFE)
    return format_html('<script type="application/ld+json">{}</script>', mark_safe(text))


@register.filter
def redacted(text: str) -> SafeString:
    """Masked text, escaped, with a label for each masked stretch."""
    label = format_html('<span class="redacted" lang="{}">{}</span>', get_language(), _("masked"))
    return format_html_join(label, "{}", ((part,) for part in MASKED_RUN.split(text)))


@register.simple_tag(takes_context=True)
def section_link(context: template.Context, route: str, label: str) -> SafeString:
    """A link of the main menu, marked on the pages below it."""
    url, request = reverse(route), context.get("request")
    if request and request.path.startswith(url):
        return format_html('<a href="{}" aria-current="true">{}</a>', url, label)
    return format_html('<a href="{}">{}</a>', url, label)


@register.simple_tag
def teaser(page: Page) -> str:
    templates = kind_named(page.kind).templates("teaser")
    return keep(
        f"teaser {page.model_dump_json()}", lambda: render_to_string(templates, {"page": page})
    )


@register.inclusion_tag("publishing/latest.html")
def latest(name: str, heading: str, link: str) -> dict[str, Any]:
    kind = kind_named(name)
    return {"kind": kind, "pages": selectors.latest(kind, 3), "heading": heading, "link": link}


@register.inclusion_tag("publishing/related.html", takes_context=True)
def related_pages(context: template.Context, *placed: str) -> dict[str, Any]:
    """A section for each kind, but for those that the page has `placed` elsewhere."""
    kinds = [kind for kind in KINDS.values() if kind.name not in {*placed, "deck"}]
    return {"groups": [(kind, context["related"].get(kind.name, [])[:20]) for kind in kinds]}
