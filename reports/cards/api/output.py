"""What the API gives: the readers' keys for everyone, and more for the desk.

A field is private until it's listed here.
"""

from typing import Any

from rest_framework import serializers as s

from reports.cards.content import DeckType
from reports.cards.models import Deck
from reports.cards.public.page import DeckPage
from reports.publishing.serializers import (
    PageSerializer,
    words,
)


class DeckQuotationSerializer(s.Serializer[Any]):
    credit = s.CharField()
    text = s.CharField()


class OfferedQuotationSerializer(DeckQuotationSerializer):
    id = s.CharField()


class SlideSerializer(s.Serializer[Any]):
    role = s.CharField(help_text="cover, body or sources")
    heading = s.CharField()
    text = s.CharField()
    quotation = DeckQuotationSerializer(allow_null=True)
    alt = s.CharField()


class DeckCreditSerializer(s.Serializer[Any]):
    id = s.CharField()
    domain = s.CharField()
    outlet = s.CharField()
    headline = s.CharField()
    byline = s.CharField()
    published = s.DateField(allow_null=True)
    url = s.CharField()


class GateFailureSerializer(s.Serializer[Any]):
    gate = s.CharField()
    slide = s.IntegerField(allow_null=True, help_text="Counted from 0; null for the whole deck.")
    message = s.CharField()
    fixable = s.BooleanField(help_text="Whether rewriting the slides can help.")


class DeckGatesSerializer(s.Serializer[Any]):
    failures = GateFailureSerializer(many=True, help_text="Any of these bars approval.")
    unsigned = s.ListField(child=s.CharField(), help_text="Names that need a sign-off.")


class DeckSerializer(PageSerializer):
    """Readers get the approved revision, the desk the newest. Once public, its slides are masked
    for the desk too, since scripts pass them on.
    """

    expires_at = s.DateTimeField(allow_null=True)
    dated = s.BooleanField()
    type = s.ChoiceField(DeckType.choices, source="content.type")
    engine = s.CharField(source="content.engine")
    source = s.IntegerField(  # type: ignore[assignment]
        allow_null=True, help_text="The report's, check's or story's id."
    )
    title = s.CharField(source="headline")
    slides = SlideSerializer(source="content.slides", many=True)
    images = words(help_text="A PNG for each slide, if they are public and can be drawn.")
    credits = DeckCreditSerializer(source="content.credits", many=True)
    qr_url = s.CharField(source="content.qr_url")
    content = s.DictField(required=False, help_text="Desk only. The revision as it is stored.")

    def desk_page(self, document: Deck) -> Any:
        if document.is_waiting or not hasattr(document, "publication"):
            return super().desk_page(document)
        return DeckPage.model_validate_json(document.publication.page)

    def private(self, document: Deck) -> dict[str, Any]:
        return super().private(document) | {"content": document.newest.content}
