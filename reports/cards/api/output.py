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
    speaker = s.CharField(help_text="Empty for the writer's own words.")


class OfferedQuotationSerializer(DeckQuotationSerializer):
    id = s.CharField()


class VisualItemSerializer(s.Serializer[Any]):
    label = s.CharField()  # type: ignore[assignment]
    value = s.CharField()
    note = s.CharField()
    share = s.FloatField(allow_null=True, help_text="A bar's length, from 0 to 1.")
    is_marked = s.BooleanField(help_text="A timeline's main event, or the current step.")


class VisualSerializer(s.Serializer[Any]):
    kind = s.CharField(help_text="figure, comparison, rewrite, timeline, chart or steps")
    items = VisualItemSerializer(many=True)


class LockedSerializer(s.Serializer[Any]):
    kind = s.CharField(help_text="claim, verdict, stage, caveat, example, note or omission")
    label = s.CharField()  # type: ignore[assignment]
    text = s.CharField()


class SlideSerializer(s.Serializer[Any]):
    id = s.CharField(help_text="Send it back in an edit.")
    role = s.CharField(help_text="cover, body or sources")
    heading = s.CharField()
    text = s.CharField(source="full_text", help_text="`own_text`, then `visual` and `locked`.")
    own_text = s.CharField(source="text", help_text="The part that can be edited.")
    quotation = DeckQuotationSerializer(allow_null=True)
    alt = s.CharField(source="full_alt")
    visual = VisualSerializer(allow_null=True)
    locked = LockedSerializer(many=True)
    is_fixed = s.BooleanField(help_text="Its heading, text and quotation can't be edited.")
    is_required = s.BooleanField(help_text="It can't be removed.")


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


class UnconfirmedSerializer(s.Serializer[Any]):
    slide = s.IntegerField(help_text="Counted from 0.")
    sentences = words()
    reason = s.CharField(help_text="Claude's, if it read the slide.")


class DeckGatesSerializer(s.Serializer[Any]):
    failures = GateFailureSerializer(many=True, help_text="Any of these bars approval.")
    unsigned = s.ListField(child=s.CharField(), help_text="Names that need a sign-off.")
    unconfirmed = UnconfirmedSerializer(many=True, help_text="For the approver to read.")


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
