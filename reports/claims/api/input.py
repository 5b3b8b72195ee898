"""What the API accepts. These check shapes; the services check the rest."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers as s

from crcheck.api import Strict
from reports.claims import labels
from reports.claims.editing import Reading
from reports.claims.planning.formats import Pack
from reports.claims.planning.packs import pack_from, read_pack
from reports.publishing.serializers import optional
from reports.publishing.serializers import words as words_of
from reports.review.assignments import LONGEST_NOTE
from reports.review.serializers import StepSerializer


def _stance(**options: Any) -> s.ChoiceField:
    return s.ChoiceField(list(labels.STANCES), allow_null=True, **options)


class CheckEditSerializer(Strict, StepSerializer):
    pass


class OpenCheckSerializer(Strict):
    pack = s.JSONField(required=False, help_text="`{topic, claims, …}`; or else give `texts`.")
    texts = words_of(required=False, help_text="One claim each.")
    title = optional(help_text="With `texts`.")
    effort = s.ChoiceField(list(labels.EFFORTS), required=False)
    events = words_of(required=False, help_text="Claims that only ask whether something happened.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        attrs = super().validate(attrs)
        if ("pack" in attrs) == ("texts" in attrs) or {"pack", "title"} <= attrs.keys():
            raise s.ValidationError(_("Give either a pack, or texts and a title."))
        if "pack" in attrs:
            return attrs | {"pack": read_pack(attrs["pack"])}
        pack = pack_from(attrs.pop("texts"), title=attrs.pop("title", ""))
        return attrs | {"pack": pack}


class PlanEditSerializer(CheckEditSerializer):
    decision_target = optional()
    items = s.DictField(
        child=s.DictField(allow_null=True),
        required=False,
        help_text="An item's id to its changed fields, or to null to remove it.",
    )
    new_items = s.DictField(
        child=s.CharField(), required=False, help_text="A requirement's id to a description."
    )
    stop_conditions = words_of(required=False)
    keywords = s.DictField(
        child=words_of(),
        required=False,
        help_text="A sub-question's position, from 0, to its words.",
    )

    def validate_keywords(self, value: dict[str, list[str]]) -> dict[int, list[str]]:
        return {s.IntegerField().run_validation(at): words for at, words in value.items()}


class ReplanSerializer(CheckEditSerializer):
    pack = s.JSONField()

    def validate_pack(self, value: object) -> Pack:
        return read_pack(value)


class NewSourceSerializer(Strict):
    revision = s.IntegerField(help_text="The revision that you read.")
    url = s.CharField(default="", allow_blank=True)
    title = optional()
    publisher = optional()
    byline = optional()
    published = s.DateField(required=False, allow_null=True)
    text = optional(help_text="The source's words. Without them, `url` is fetched.")
    claim = optional()
    excerpt = optional(help_text="Words of the source. By default, those that best match.")
    stance = _stance(required=False)
    direct = s.BooleanField(required=False, help_text="The excerpt speaks of the claim itself.")
    kind = s.ChoiceField(
        list(labels.KINDS), required=False, help_text="By default, the domain table's."
    )


class SourceStepSerializer(CheckEditSerializer):
    source = s.CharField()  # type: ignore[assignment]


class SettingAsideSerializer(SourceStepSerializer):
    reason = s.CharField(max_length=LONGEST_NOTE)


class SourceEditSerializer(SourceStepSerializer):
    tier = s.ChoiceField(list(labels.TIERS), required=False)
    kind = s.ChoiceField(list(labels.KINDS), required=False)
    owner = optional()
    origins = words_of(required=False)
    reposted = s.BooleanField(required=False, allow_null=True)


class ExcerptStepSerializer(SourceStepSerializer):
    claim = s.CharField()


class ExcerptEditSerializer(ExcerptStepSerializer):
    words = s.CharField(help_text="They must stand in the source's snapshot.")
    stance = _stance(required=False)
    direct = s.BooleanField(required=False, allow_null=True)


class ReadingSerializer(s.Serializer[Any]):
    source = s.CharField()  # type: ignore[assignment]
    claim = s.CharField()
    stance = _stance()
    direct = s.BooleanField(required=False, allow_null=True)

    def validate(self, attrs: dict[str, Any]) -> Reading:
        return Reading(**attrs)


class StancesSerializer(CheckEditSerializer):
    readings = ReadingSerializer(many=True)


class ClaimStepSerializer(CheckEditSerializer):
    claim = s.CharField()


class NewSentenceSerializer(s.Serializer[Any]):
    text = s.CharField()
    sources = words_of()

    def validate(self, attrs: dict[str, Any]) -> tuple[str, list[str]]:
        return attrs["text"], attrs["sources"]


class SentencesSerializer(ClaimStepSerializer):
    sentences = NewSentenceSerializer(many=True, help_text="The claim's whole new list.")


class EffortEditSerializer(CheckEditSerializer):
    effort = s.ChoiceField(list(labels.EFFORTS))


class EventsSerializer(CheckEditSerializer):
    claims = words_of(help_text="All that only ask whether something happened.")


class LiftingSerializer(Strict):
    revision = s.IntegerField(help_text="The revision that you read.")
    claim = s.CharField()
    note = s.CharField(help_text="Why. Readers see it.")


class RulingSerializer(Strict):
    revision = s.IntegerField(help_text="The revision that you read.")
    claim = s.CharField()
    verdict = s.ChoiceField(list(labels.VERDICTS))
    note = s.CharField(help_text="Readers see it.")
