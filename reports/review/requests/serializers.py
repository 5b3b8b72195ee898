from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from crcheck.mail.services import site_url
from reports.review.models.requests import (
    Ground,
    Kind,
    ReaderRequest,
    RequestDetails,
    RequestEvent,
)
from reports.review.requests import letters, selectors
from reports.review.requests.forms import MAX_TEXT
from reports.review.serializers import MomentField


def _answer(help_text: str) -> serializers.CharField:
    return serializers.CharField(required=False, allow_blank=True, help_text=help_text)


class FilingSerializer(serializers.Serializer[None]):
    """Which fields are needed depends on `kind`. A 400 names each that is missing."""

    kind = serializers.ChoiceField(Kind.choices)
    page = _answer("Our page: its address or its id.")
    outlet = _answer("The outlet or source, for an appeal or a removal.")
    url = _answer("The suggested article, or a source. It isn't fetched.")
    passage = _answer("The disputed words.")
    reason = _answer("Why.")
    wording = _answer("What a claimant wants published.")
    learned_on = _answer("YYYY-MM-DD: when a claimant learned of the page or of the outcome.")
    name = _answer("Needed except for a suggestion or an error.")
    email = _answer("This or `phone` is needed except for a suggestion or an error.")
    phone = _answer("A telephone number.")
    address = _answer("A claimant's postal address. The law asks for it; a claim is taken without.")
    received_at = MomentField(
        required=False,
        help_text="Editors only: when it came by post or phone. Deadlines run from it.",
    )


class RequestTextSerializer(serializers.Serializer[None]):
    text = serializers.CharField(max_length=MAX_TEXT)


class RequestRefusalSerializer(RequestTextSerializer):
    ground = serializers.ChoiceField(
        Ground.choices, required=False, help_text="Needed for a correction, reply or follow-up."
    )


class ReaderStatementSerializer(RequestTextSerializer):
    claimant = serializers.CharField(max_length=100, help_text="The name that readers see.")
    page = serializers.CharField(
        required=False,
        max_length=2000,
        help_text="For a request with a `path`: the address or id of the document to carry it.",
    )


class ErasureSerializer(serializers.Serializer[None]):
    contact_only = serializers.BooleanField(default=False)


class RequestProgressSerializer(serializers.ModelSerializer[RequestEvent]):
    text = serializers.CharField()

    class Meta:
        model = RequestEvent
        fields = ["step", "created_at", "text"]


class RequestLogSerializer(RequestProgressSerializer):
    class Meta:
        model = RequestEvent
        fields = [*RequestProgressSerializer.Meta.fields, "actor_name"]


class RequestDetailsSerializer(serializers.ModelSerializer[RequestDetails]):
    class Meta:
        model = RequestDetails
        fields = [*RequestDetails.CONTACT, *RequestDetails.TEXT, "learned_on"]


class ReaderRequestSerializer(serializers.ModelSerializer[ReaderRequest]):
    """Nothing here is personal data."""

    is_overdue = serializers.BooleanField()
    mediate_by = serializers.DateField(
        allow_null=True, help_text="The last day for a refused claimant to apply for mediation."
    )

    class Meta:
        model = ReaderRequest
        fields = [
            "id",
            "kind",
            "state",
            "document",
            "path",
            "ground",
            "mediate_by",
            "received_at",
            "decide_by",
            "publish_by",
            "hidden_until",
            "due_at",
            "is_overdue",
            "closed_at",
            "erased_at",
        ]


class RequestReceiptSerializer(ReaderRequestSerializer):
    """For the requester."""

    key = serializers.CharField(source="details.key")
    status_url = serializers.SerializerMethodField()
    progress = serializers.SerializerMethodField()

    class Meta:
        model = ReaderRequest
        fields = [*ReaderRequestSerializer.Meta.fields, "key", "status_url", "progress"]

    def get_status_url(self, item: ReaderRequest) -> str:
        return site_url(item.details.get_status_url())

    @extend_schema_field(RequestProgressSerializer(many=True))
    def get_progress(self, item: ReaderRequest) -> Any:
        return RequestProgressSerializer(selectors.progress_of(item), many=True).data


class RequestFileSerializer(ReaderRequestSerializer):
    """For editors."""

    details = RequestDetailsSerializer()
    log = serializers.SerializerMethodField()
    undelivered_mail = serializers.SerializerMethodField(
        help_text="How many letters about it failed at their last attempt."
    )

    class Meta:
        model = ReaderRequest
        fields = [*ReaderRequestSerializer.Meta.fields, "details", "log", "undelivered_mail"]

    def get_undelivered_mail(self, item: ReaderRequest) -> int:
        return len(letters.undelivered(item))

    @extend_schema_field(RequestLogSerializer(many=True))
    def get_log(self, item: ReaderRequest) -> Any:
        return RequestLogSerializer(selectors.log_of(item), many=True).data
