"""What the API accepts."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers as s

from crcheck.api import Strict
from crcheck.korean.article import Span
from reports.audits.editing import MAX_PROSE, MAX_REASON, FindingEdit
from reports.review.content import MAX_MASK
from reports.review.serializers import StepSerializer


class SubmissionSerializer(s.Serializer[Any]):
    """For the schema only: Incoming checks an article, whichever way it arrives."""

    id = s.CharField(required=False)
    title = s.CharField(required=False)
    body = s.CharField(required=False)
    outlet = s.CharField(required=False)
    date = s.CharField(required=False)
    byline = s.CharField(required=False)
    url = s.URLField(required=False)


class SpanSerializer(s.Serializer[Any]):
    field = s.ChoiceField(["title", "body"])
    start = s.IntegerField(min_value=0)
    end = s.IntegerField(min_value=1)
    text = s.CharField(
        required=False, trim_whitespace=False, help_text="If given, it must be that passage."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        passage = getattr(self.context["article"], attrs["field"])[attrs["start"] : attrs["end"]]
        if attrs.get("text", passage) != passage:
            raise s.ValidationError(
                _("The evidence at %(start)d–%(end)d isn't a passage of the article.") % attrs
            )
        return attrs


class ProvisionChoiceSerializer(s.Serializer[Any]):
    provision = s.CharField()


class FindingEditSerializer(s.Serializer[Any]):
    question = s.CharField()
    explanation = s.CharField(max_length=MAX_PROSE)
    evidence = SpanSerializer(many=True)
    citations = ProvisionChoiceSerializer(many=True)
    evidence_shown = s.BooleanField(
        required=False, help_text="Show readers the evidence of a sensitive finding."
    )

    def validate(self, attrs: dict[str, Any]) -> FindingEdit:
        return FindingEdit(
            question=attrs["question"],
            explanation=attrs["explanation"],
            spans=[Span(e["field"], e["start"], e["end"]) for e in attrs["evidence"]],
            provisions=[citation["provision"] for citation in attrs["citations"]],
            evidence_shown=attrs.get("evidence_shown"),
        )


class DismissalSerializer(s.Serializer[Any]):
    question = s.CharField()
    reason = s.CharField(max_length=MAX_REASON, help_text="Readers never see it.")


class EditSerializer(Strict, StepSerializer):
    findings = FindingEditSerializer(many=True, required=False, help_text="The whole new list.")
    dismissed = DismissalSerializer(many=True, required=False, help_text="Findings to take out.")
    assessment = s.CharField(required=False, allow_blank=True, max_length=MAX_PROSE)
    masked = s.ListField(
        child=s.CharField(max_length=MAX_MASK),
        required=False,
        help_text="The whole new list of the article's words that readers must not see.",
    )

    def validate_dismissed(self, value: list[dict[str, str]]) -> dict[str, str]:
        return {item["question"]: item["reason"] for item in value}
