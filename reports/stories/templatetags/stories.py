"""Pieces of a story's page and screen, and of pages whose apps can't import this one."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from reports.articles.models import Outlet
from reports.claims.models.statements import StatementType
from reports.publishing.fields import for_readers
from reports.publishing.masking import Masks
from reports.publishing.templatetags.public import redacted
from reports.stories import glossary, labels
from reports.stories.content import Quote, Source
from reports.stories.leanings.selectors import Placing, placings
from reports.stories.public.angles import spelling
from reports.stories.public.credits import credit_of, dated_credit
from reports.stories.public.page import StoryPage
from reports.stories.public.status import unknown_cause
from reports.stories.quoting import Sentences

register = template.Library()


@register.inclusion_tag("stories/methodology.html")
def how_we_follow() -> dict[str, Any]:
    return {"stages": labels.STAGES.values()}


@register.simple_tag
def leaning_of(outlet: Outlet) -> Placing:
    return for_readers(placings({outlet.pk: outlet.name})[0], Masks())


@register.inclusion_tag("stories/credit.html", takes_context=True)
def credit(context: template.Context, ids: Sequence[str], dated: bool = True) -> dict[str, Any]:
    sources = context["page"].cited(ids)
    return {"sources": sources, "label": dated_credit(sources) if dated else credit_of(sources)}


@register.filter
def quoted_from(page: StoryPage, quotes: Sequence[Quote]) -> str:
    return dated_credit(page.cited(quote.source for quote in quotes))


@register.filter
def marking(title: str, word: str) -> SafeString:
    """A masked headline, with the word that it shares marked."""
    if not (word and (match := spelling(word).search(title))):
        return redacted(title)
    before, after = title[: match.start()], title[match.end() :]
    return format_html("{}<mark>{}</mark>{}", redacted(before), match[0], redacted(after))


register.filter(glossary.is_definition)
register.filter(unknown_cause)


@register.filter
def source_of(page: StoryPage, id: str) -> Source:
    return page.sources[id]


@register.filter
def statement_label(code: str) -> str:
    return str(StatementType(code).label)


@register.simple_tag(name="unknown_cause")
def unknown_cause_label() -> str:
    return str(labels.UNKNOWN_CAUSE)


@register.inclusion_tag("stories/desk/cites.html", takes_context=True)
def cites(context: template.Context, text: object, sources: list[str]) -> dict[str, Any]:
    """A link for each source, to its sentence that is most like the text."""
    sentences: Sentences = context["sheet"].sentences
    links = [(source, sentences.nearest(source, str(text))) for source in sources]
    return {"links": links, "unsourced": labels.UNSOURCED}


@register.inclusion_tag("stories/desk/cites.html", takes_context=True)
def cites_quote(context: template.Context, quote: Mapping[str, Any]) -> dict[str, Any]:
    name = context["sheet"].sentences.name_of(Quote.model_validate(quote))
    return {"links": [(name, name)]}
