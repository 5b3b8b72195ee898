"""A report as JSON, for the API and the command line. A field is private until it's listed here."""

from typing import Any

from rest_framework import serializers as s

from crcheck.jobs.models import Job
from reports.audits.content import SEVERITY_ORDER
from reports.audits.models import Report
from reports.audits.models.complaints import Addressee, Result
from reports.audits.public.page import ReportPage
from reports.audits.replies.public import State
from reports.publishing.serializers import (
    CreditSerializer,
    EvidenceSerializer,
    PageSerializer,
    words,
)


class CitationSerializer(s.Serializer[Any]):
    provision = s.CharField()
    label = s.CharField()  # type: ignore[assignment]
    code = s.CharField()
    article = s.CharField()
    clause = s.CharField()
    heading = s.CharField()
    text = s.CharField()
    verbatim = s.BooleanField(help_text="False: `text` is our gist, not the published wording.")
    path = s.CharField(help_text="Our page of this wording, which says where the rule is now.")


class ComparisonSerializer(s.Serializer[Any]):
    title = s.CharField()
    outlet = s.CharField()
    published = s.DateTimeField(allow_null=True)
    url = s.CharField()
    text = s.CharField()


class FindingSerializer(s.Serializer[Any]):
    criterion = s.CharField()
    criterion_name = s.CharField()
    question = s.CharField()
    label = s.CharField()  # type: ignore[assignment]
    severity = s.ChoiceField(SEVERITY_ORDER)
    explanation = s.CharField()
    charge = s.CharField(help_text="The fault in one clause, for our headline.")
    remedy = s.CharField(help_text="What should have been done in this article.")
    rewrite = s.CharField(help_text="A better headline, where the fault is in the headline.")
    to_journalist = s.CharField()
    lesson = s.CharField()
    discussion = words(help_text="Questions on this article, for a class.")
    evidence = EvidenceSerializer(
        many=True, help_text="Readers don't get the passages that would reprint the article."
    )
    evidence_left_out = s.IntegerField(
        source="unquoted", default=0, help_text="How many such passages; 0 for the desk."
    )
    hides_evidence = s.BooleanField(help_text="Readers get all of the evidence masked.")
    citations = CitationSerializer(many=True)
    compared_with = ComparisonSerializer(allow_null=True)


class DoubtSerializer(FindingSerializer):
    objection = s.CharField(help_text="Why the engine didn't uphold it.")


class DismissedSerializer(s.Serializer[Any]):
    finding = FindingSerializer()
    reason = s.CharField()


class ShelvedSerializer(s.Serializer[Any]):
    name = s.CharField(help_text="Send the text under this key to use it again.")
    text = s.CharField()


class HintSerializer(s.Serializer[Any]):
    flag = s.CharField()
    name = s.CharField()
    question = s.CharField()
    decisive = s.BooleanField()
    explanation = s.CharField()
    evidence = EvidenceSerializer(many=True)


class DroppedSerializer(s.Serializer[Any]):
    question = s.CharField()
    reason = s.CharField()
    evidence = EvidenceSerializer(many=True)


class PublicAnswerSerializer(s.Serializer[Any]):
    text = s.CharField()
    received_at = s.DateTimeField()
    channel = s.CharField()


class PublicReplySerializer(s.Serializer[Any]):
    state = s.ChoiceField(State.choices)
    sentence = s.CharField()
    asked_at = s.DateTimeField(allow_null=True)
    deadline = s.DateTimeField(allow_null=True)
    answers = PublicAnswerSerializer(many=True)
    not_put = s.ListField(child=s.CharField(), help_text="Findings that the outlet wasn't shown.")


class PublicOutcomeSerializer(s.Serializer[Any]):
    result = s.CharField(help_text=f"One of: {', '.join(Result.values)}.")
    body = s.CharField(allow_null=True, help_text=f"One of: {', '.join(Addressee.values)}.")
    label = s.CharField()  # type: ignore[assignment]
    date = s.DateField()
    case_number = s.CharField()
    url = s.CharField()
    note = s.CharField()


class ArticleSerializer(CreditSerializer):
    external_id = s.CharField()
    body = s.CharField(required=False, help_text="Desk only.")


class ReportSerializer(PageSerializer):
    as_of = s.DateTimeField(help_text="When the article's text was taken.")
    reply = PublicReplySerializer()
    outcomes = PublicOutcomeSerializer(many=True, help_text="Approved ones, oldest first.")
    engine = s.CharField(source="content.engine")
    headline = s.CharField(source="own_headline", help_text="Ours, not the article's.")
    verdict = s.CharField(help_text="One sentence.")
    praise = s.CharField(source="content.praise", help_text="What the article does well.")
    summary = s.CharField(source="content.summary")
    assessment = s.CharField(source="content.assessment")
    notices = words(source="content.notices")
    article = ArticleSerializer()
    findings = FindingSerializer(source="content.findings", many=True)
    unassessed = s.SerializerMethodField()
    article_version = s.IntegerField(required=False, help_text="For /api/v1/statements/.")
    doubts = DoubtSerializer(many=True, required=False, help_text="Desk only. Likeliest first.")
    priority = s.FloatField(required=False, help_text="Desk only. Higher: read it sooner.")
    model = s.CharField(required=False, help_text="Desk only. The learned model's version.")
    hints = HintSerializer(many=True, required=False)
    dropped = DroppedSerializer(many=True, required=False)
    dismissed = DismissedSerializer(many=True, required=False)
    shelved = ShelvedSerializer(
        many=True, required=False, help_text="Desk only. What changes of findings took out."
    )
    usage = s.DictField(required=False)

    def get_unassessed(self, page: ReportPage) -> list[str]:
        return sorted(page.content.unassessed)

    def private(self, document: Report) -> dict[str, Any]:
        content = document.content
        return super().private(document) | {
            "article": document.article,
            "article_version": document.article_id,
            "doubts": content.doubts,
            "priority": content.priority,
            "model": content.model,
            "hints": content.hints,
            "dropped": content.dropped,
            "dismissed": content.dismissed,
            "shelved": content.shelved,
            "usage": document.last_run.usage,
        }


class JobSerializer(s.ModelSerializer[Job]):
    report = s.IntegerField(source="result.report", allow_null=True)
    story = s.IntegerField(source="result.story", allow_null=True)
    deck = s.IntegerField(source="result.deck", allow_null=True)

    class Meta:
        model = Job
        fields = ["id", "status", "stage", "report", "story", "deck", "error"]
