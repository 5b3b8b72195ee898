from collections.abc import Mapping
from typing import Any

from django import template

from reports.claims.models.statements import StatementType
from reports.stories import labels
from reports.stories.content import Quote
from reports.stories.quoting import Sentences

register = template.Library()


@register.filter
def statement_label(code: str) -> str:
    return str(StatementType(code).label)


@register.simple_tag
def unknown_cause() -> str:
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
