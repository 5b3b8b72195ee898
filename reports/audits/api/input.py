"""What the API accepts."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers as s

from crcheck.api import Strict
from crcheck.korean.article import Span
from reports.audits.content import SEVERITY_ORDER
from reports.audits.editing import MAX_REASON, FindingEdit
from reports.audits.wording import MAX_DISCUSSION, MAX_LINE, MAX_PROSE, OF_FINDING
from reports.review.content import MAX_MASK
from reports.review.serializers import StepSerializer


def _optional(limit: int, help_text: str = "") -> s.CharField:
    return s.CharField(required=False, allow_blank=True, max_length=limit, help_text=help_text)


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
    severity = s.ChoiceField(SEVERITY_ORDER, required=False)
    charge = _optional(MAX_LINE, "The fault in one clause, for our headline.")
    remedy = _optional(MAX_PROSE)
    rewrite = _optional(MAX_LINE, "A better headline, with no figure or name of its own.")
    to_journalist = _optional(MAX_PROSE)
    lesson = _optional(MAX_PROSE)
    discussion = s.ListField(
        child=s.CharField(max_length=MAX_LINE), required=False, max_length=MAX_DISCUSSION
    )
    evidence = SpanSerializer(many=True)
    citations = ProvisionChoiceSerializer(many=True)
    evidence_shown = s.BooleanField(
        required=False, help_text="Show readers the evidence of a sensitive finding."
    )

    def validate_discussion(self, value: list[str]) -> str:
        return "\n".join(" ".join(question.split()) for question in value)

    def validate(self, attrs: dict[str, Any]) -> FindingEdit:
        return FindingEdit(
            question=attrs["question"],
            explanation=attrs["explanation"],
            spans=[Span(e["field"], e["start"], e["end"]) for e in attrs["evidence"]],
            provisions=[citation["provision"] for citation in attrs["citations"]],
            evidence_shown=attrs.get("evidence_shown"),
            severity=attrs.get("severity"),
            texts={name: attrs[name] for name in OF_FINDING if name in attrs},
        )


class DismissalSerializer(s.Serializer[Any]):
    question = s.CharField()
    reason = s.CharField(max_length=MAX_REASON, help_text="Readers never see it.")


class EditSerializer(Strict, StepSerializer):
    findings = FindingEditSerializer(many=True, required=False, help_text="The whole new list.")
    dismissed = DismissalSerializer(many=True, required=False, help_text="Findings to take out.")
    promoted = s.ListField(
        child=s.CharField(), required=False, help_text="Doubts to make findings, by question."
    )
    headline = _optional(MAX_LINE, "Ours. Empty: composed from the findings.")
    verdict = _optional(MAX_LINE, "Empty: composed from the findings.")
    assessment = _optional(MAX_PROSE, "Empty: composed from the findings.")
    praise = _optional(MAX_PROSE)
    masked = s.ListField(
        child=s.CharField(max_length=MAX_MASK),
        required=False,
        help_text="The whole new list of the article's words that readers must not see.",
    )

    def validate_dismissed(self, value: list[dict[str, str]]) -> dict[str, str]:
        return {item["question"]: item["reason"] for item in value}
