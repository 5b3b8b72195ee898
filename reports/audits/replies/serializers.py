"""What the right of reply's API accepts and returns."""

from typing import Any

from django_filters import rest_framework as filters
from rest_framework import serializers as s

from reports.audits.models.replies import Answer, AnswerStatus, Channel, Delivery, Invitation
from reports.audits.replies import services
from reports.audits.replies.public import State
from reports.audits.replies.selectors import as_public
from reports.audits.selectors import all_reports
from reports.review.serializers import MomentField


def _one_of(values: list[str]) -> s.CharField:
    return s.CharField(help_text=f"One of: {', '.join(values)}.")


def _report_field() -> s.Field[Any, Any, Any, Any]:
    return s.PrimaryKeyRelatedField(queryset=all_reports(), pk_field=s.IntegerField())


class ReportFilter(filters.FilterSet):  # type: ignore[misc]
    report = filters.NumberFilter("report_id", min_value=1, max_value=10**18)


class AnswerFilter(ReportFilter):
    status = filters.ChoiceFilter(choices=AnswerStatus.choices)


class ReplyReasonSerializer(s.Serializer[Any]):
    reason = s.CharField(default="", allow_blank=True, max_length=2000)


class AskOutletSerializer(s.Serializer[Any]):
    report = _report_field()
    revision = s.IntegerField(help_text="The revision that you read.")
    address = s.EmailField(default="", allow_blank=True, max_length=services.MAX_ADDRESS)
    deadline = MomentField(default=services.default_deadline)


class RecordAnswerSerializer(s.Serializer[Any]):
    report = _report_field()
    channel = _one_of([value for value, _label in services.RECORDED_CHANNELS])
    text = s.CharField(max_length=services.MAX_ANSWER)
    sender = s.CharField(default="", allow_blank=True, max_length=services.MAX_SENDER)
    received_at = MomentField(required=False)


class ReplyLetterSerializer(s.Serializer[Any]):
    subject = s.CharField()
    body = s.CharField()


class ReplyRequestSerializer(s.Serializer[Invitation]):
    id = s.IntegerField()
    report = s.IntegerField(source="report_id")
    revision = s.IntegerField(source="revision.number")
    address = s.CharField(source="envelope.address")
    link = s.URLField(source="envelope.link")
    delivery = _one_of(Delivery.values)
    created_at = s.DateTimeField()
    delivered_at = s.DateTimeField(allow_null=True)
    deadline = s.DateTimeField()
    revoked_at = s.DateTimeField(allow_null=True)


class OutletAnswerSerializer(s.Serializer[Answer]):
    id = s.IntegerField()
    report = s.IntegerField(source="report_id")
    request = s.IntegerField(source="invitation_id", allow_null=True)
    status = _one_of(AnswerStatus.values)
    channel = _one_of(Channel.values)
    received_at = s.DateTimeField()
    sender = s.CharField(source="words.sender")
    text = s.CharField(source="words.text")
    public_text = s.SerializerMethodField(help_text="The text as readers get it, masked.")

    def get_public_text(self, answer: Answer) -> str:
        return as_public(answer).text


class ReplyStandingSerializer(s.Serializer[Any]):
    state = _one_of(State.values)
    sentence = s.CharField(help_text="What readers would be told.")
    asked_at = s.DateTimeField(allow_null=True)
    deadline = s.DateTimeField(allow_null=True)
    not_put = s.ListField(child=s.CharField(), help_text="Questions added since the request.")
    warnings = s.ListField(child=s.CharField())
