"""What the API accepts. These check shapes; the services check the rest."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers as s

from crcheck.api import Strict
from crcheck.engines import ENGINES
from reports.cards.editing import SlideEdit
from reports.publishing.serializers import optional
from reports.review.models import Document
from reports.review.serializers import StepSerializer


class DeckRequestSerializer(Strict):
    source = s.PrimaryKeyRelatedField(  # type: ignore[assignment]
        queryset=Document.objects.all(),
        pk_field=s.IntegerField(),
        help_text="The id of a public report, check, story or monitor.",
    )
    engine = s.ChoiceField(list(ENGINES), required=False, help_text="By default, the site's.")


class SlideEditSerializer(s.Serializer[Any]):
    id = optional(help_text="The slide's own. Empty: a new slide. Left out: known by its words.")
    heading = s.CharField()
    text = optional()
    quotation = optional(help_text="An id from `quotations/`. The server copies the words.")
    alt = optional(help_text="Left out, it is composed from the slide's words.")
    visual_hint = optional()

    def to_internal_value(self, data: Any) -> SlideEdit:
        if isinstance(data, Mapping) and (unknown := sorted(data.keys() - self.fields.keys())):
            keys = {"keys": ", ".join(unknown), "known": ", ".join(self.fields)}
            message = _("These can't be edited: %(keys)s. Send only %(known)s.") % keys
            raise s.ValidationError({"non_field_errors": [message]})
        return SlideEdit(**super().to_internal_value(data))


class DeckEditSerializer(Strict, StepSerializer):
    slides = SlideEditSerializer(
        many=True, required=False, help_text="Replaces them all, from the cover to the sources."
    )
    qr_url = optional(help_text="Empty for no QR code.")
    lifetime_hours = s.IntegerField(
        required=False, allow_null=True, help_text="Null for the newsroom's default."
    )


class EvergreenSerializer(Strict):
    slides = SlideEditSerializer(many=True, help_text="The cover and the tips.")


class DeckSignOffSerializer(Strict, StepSerializer):
    names = s.ListField(child=s.CharField())
