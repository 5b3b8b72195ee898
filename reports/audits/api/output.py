"""A report as JSON, for the API and the command line. A field is private until it's listed here."""

from typing import Any

from django.db.models import prefetch_related_objects
from rest_framework import serializers as s

from crcheck.jobs.models import Job
from crcheck.mail.services import site_url
from reports.articles.models import ArticleVersion
from reports.audits.content import SEVERITY_ORDER
from reports.audits.masking import Masker
from reports.audits.models import Report
from reports.audits.public.excerpts import quotable
from reports.audits.public.presentation import Source
from reports.audits.replies import selectors as replies
from reports.review.api import DeskSerializer
from reports.review.models import Status
from reports.review.pages import public_history
from reports.review.requests import selectors as requests


class EvidenceSerializer(s.Serializer[Any]):
    field = s.ChoiceField(["title", "body"])
    start = s.IntegerField()
    end = s.IntegerField()
    text = s.CharField(help_text="For readers, ● stands for each masked character.")


class CitationSerializer(s.Serializer[Any]):
    provision = s.CharField()
    label = s.CharField()  # type: ignore[assignment]
    code = s.CharField()
    article = s.CharField()
    clause = s.CharField()
    heading = s.CharField()
    text = s.CharField()
    verbatim = s.BooleanField(help_text="False: `text` is our gist, not the published wording.")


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
    evidence = EvidenceSerializer(
        many=True, help_text="Readers don't get the passages that would reprint the article."
    )
    evidence_left_out = s.IntegerField(
        source="unquoted", default=0, help_text="How many such passages; 0 for the desk."
    )
    hides_evidence = s.BooleanField(help_text="Readers get all of the evidence masked.")
    citations = CitationSerializer(many=True)
    compared_with = ComparisonSerializer(allow_null=True)


class DismissedSerializer(s.Serializer[Any]):
    finding = FindingSerializer()
    reason = s.CharField()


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


class CorrectionSerializer(s.Serializer[Any]):
    date = s.DateTimeField()
    note = s.CharField()


class HistoryEntrySerializer(CorrectionSerializer):
    action = s.CharField(help_text="approve, correct, hide or unhide")
    editor = s.CharField()


class PublicAnswerSerializer(s.Serializer[Any]):
    text = s.CharField()
    received_at = s.DateTimeField()
    channel = s.CharField()


class PublicReplySerializer(s.Serializer[Any]):
    state = s.ChoiceField(replies.State.choices)
    sentence = s.CharField()
    asked_at = s.DateTimeField(allow_null=True)
    deadline = s.DateTimeField(allow_null=True)
    answers = PublicAnswerSerializer(many=True)
    not_put = s.ListField(child=s.CharField(), help_text="Findings that the outlet wasn't shown.")


class ReaderNoticeSerializer(s.Serializer[Any]):
    kind = s.CharField()
    pending = s.BooleanField(help_text="A claim that isn't settled yet. It has no text.")
    label = s.CharField()  # type: ignore[assignment]
    date = s.DateTimeField()
    claimant = s.CharField()
    text = s.CharField()


class ArticleSerializer(s.ModelSerializer[ArticleVersion]):
    class Meta:
        model = ArticleVersion
        fields = ["external_id", "title", "body", "outlet", "published", "byline", "url"]

    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        if not self.context.get("sees_drafts", True):
            del fields["body"]
        return fields


class ReportListSerializer(s.ListSerializer[Any]):
    def to_representation(self, data: Any) -> list[Any]:
        reports = list(data)
        prefetch_related_objects(reports, "events", *replies.PREFETCH, *requests.PREFETCH)
        return super().to_representation(reports)


class ReportSerializer(s.Serializer[Any]):
    """Readers get the approved revision, masked. The desk gets the newest, with private fields."""

    id = s.IntegerField()
    url = s.CharField(allow_null=True, help_text="The public page, while there is one.")
    status = s.ChoiceField(Status.choices)
    revision = s.IntegerField()
    published_revision = s.IntegerField(allow_null=True)
    published_at = s.DateTimeField(allow_null=True)
    as_of = s.DateTimeField(help_text="When the article's text was taken.")
    approved_by = s.CharField(allow_null=True)
    corrections = CorrectionSerializer(many=True)
    history = HistoryEntrySerializer(many=True)
    reader_notices = ReaderNoticeSerializer(many=True)
    reply = PublicReplySerializer()
    engine = s.CharField(source="content.engine")
    summary = s.CharField(source="content.summary")
    assessment = s.CharField(source="content.assessment")
    notices = s.ListField(source="content.notices", child=s.CharField())
    article = ArticleSerializer()
    findings = FindingSerializer(source="content.findings", many=True)
    unassessed = s.ListField(child=s.CharField())
    article_version = s.IntegerField(required=False, help_text="For /api/v1/statements/.")
    hints = HintSerializer(many=True, required=False)
    dropped = DroppedSerializer(many=True, required=False)
    dismissed = DismissedSerializer(many=True, required=False)
    masked = s.ListField(child=s.CharField(), required=False)
    usage = s.DictField(required=False)
    desk = DeskSerializer(required=False)

    class Meta:
        list_serializer_class = ReportListSerializer

    def to_representation(self, instance: Report) -> dict[str, Any]:
        shown = _for_desk(instance) if self.context["sees_drafts"] else _for_readers(instance)
        return super().to_representation(
            {
                "id": instance.pk,
                "url": site_url(instance.get_absolute_url()) if instance.is_public else None,
                "status": instance.status,
                "published_revision": instance.live.number if instance.live else None,
                "published_at": instance.published_at,
                "as_of": instance.article.created_at,
                "approved_by": instance.approval.actor_name if instance.approval else None,
                "corrections": [entry for entry in shown["history"] if entry.note],
                "reader_notices": requests.public_notices(instance),
                "unassessed": sorted(shown["content"].unassessed),
                **shown,
            }
        )


def _for_readers(report: Report) -> dict[str, Any]:
    assert report.live is not None
    masker = Masker(report.live_content, report.article)
    return {
        "revision": report.live.number,
        "content": quotable(masker.content, masker),
        "reply": replies.public_reply(report, masker.content),
        "article": Source.masked(report.article, masker),
        "history": public_history(report, masker.text),
    }


def _for_desk(report: Report) -> dict[str, Any]:
    content = report.content
    return {
        "revision": report.newest.number,
        "content": content,
        "reply": replies.public_reply(report, content),
        "article": report.article,
        "history": public_history(report, str) if report.published_at else [],
        "article_version": report.article_id,
        "hints": content.hints,
        "dropped": content.dropped,
        "dismissed": content.dismissed,
        "masked": content.masked,
        "usage": report.last_run.usage,
        "desk": report,
    }


class JobSerializer(s.ModelSerializer[Job]):
    report = s.IntegerField(source="result.report", allow_null=True)
    story = s.IntegerField(source="result.story", allow_null=True)
    deck = s.IntegerField(source="result.deck", allow_null=True)

    class Meta:
        model = Job
        fields = ["id", "status", "stage", "report", "story", "deck", "error"]


class AcceptedSerializer(s.Serializer[Any]):
    job = s.IntegerField()
