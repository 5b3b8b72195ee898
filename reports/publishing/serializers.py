"""The keys that every kind's JSON has."""

from collections.abc import Iterator
from typing import Any

from rest_framework import serializers as s

from reports.publishing import building
from reports.publishing.page import Page
from reports.review.content import MAX_MASK
from reports.review.models import Document, Status
from reports.review.serializers import DeskSerializer, StepSerializer


def words(**options: Any) -> s.ListField:
    return s.ListField(child=s.CharField(), **options)


def optional(**options: Any) -> s.CharField:
    return s.CharField(required=False, allow_blank=True, **options)


class EvidenceSerializer(s.Serializer[Any]):
    field = s.ChoiceField(["title", "body"])
    start = s.IntegerField()
    end = s.IntegerField()
    text = s.CharField(help_text="For readers, ● stands for each masked character.")


class CreditSerializer(s.Serializer[Any]):
    title = s.CharField()
    outlet = s.CharField(help_text="As the article gave it.")
    outlet_name = s.CharField(help_text="As we call it: 세계일보 for www.segye.com.")
    byline = s.CharField()
    published = s.DateTimeField(allow_null=True)
    url = s.CharField()


class CorrectionSerializer(s.Serializer[Any]):
    date = s.DateTimeField()
    note = s.CharField()


class HistoryEntrySerializer(CorrectionSerializer):
    action = s.CharField(help_text="approve, correct, supersede, hide or unhide")
    is_update = s.BooleanField(help_text="A `correct` that only brought news.")
    editor = s.CharField()


class ReaderNoticeSerializer(s.Serializer[Any]):
    kind = s.CharField()
    pending = s.BooleanField(help_text="A claim that isn't settled yet. It has no text.")
    label = s.CharField()  # type: ignore[assignment]
    date = s.DateTimeField()
    claimant = s.CharField()
    text = s.CharField()


class PageSerializer(s.Serializer[Any]):
    """Readers get the approved revision, masked. The desk gets the newest, with private fields."""

    id = s.IntegerField()
    url = s.CharField(
        source="public_url", allow_null=True, help_text="The public page, while there is one."
    )
    status = s.ChoiceField(Status.choices)
    revision = s.IntegerField()
    published_revision = s.IntegerField(allow_null=True)
    published_at = s.DateTimeField(allow_null=True)
    approved_by = s.CharField(source="last_approval.editor", allow_null=True)
    title = s.CharField()
    corrections = CorrectionSerializer(many=True)
    history = HistoryEntrySerializer(many=True)
    reader_notices = ReaderNoticeSerializer(many=True)
    # A field that isn't required is the desk's, and gets its value from `private`.
    masked = words(required=False, help_text="Desk only. The words that this revision marks.")
    superseded_by = s.IntegerField(required=False, allow_null=True, help_text="Desk only.")
    desk = DeskSerializer(required=False)

    def desk_page(self, document: Any) -> Page:
        page: Page = building.desk_page(document)
        return page

    def private(self, document: Any) -> dict[str, Any]:
        return {
            "masked": document.newest.content.get("masked", ()),
            "superseded_by": document.superseded_by_id,
            "desk": document,
        }

    def to_representation(self, instance: Page | Document) -> dict[str, Any]:
        if isinstance(instance, Page):
            return super().to_representation(instance)
        return super().to_representation(self.desk_page(instance)) | {
            name: None if value is None else self.fields[name].to_representation(value)
            for name, value in self.private(instance).items()
        }

    @property
    def _readable_fields(self) -> Iterator[Any]:  # type: ignore[override]
        return (field for field in self.fields.values() if field.required or field.read_only)


class MasksSerializer(StepSerializer):
    words = s.ListField(
        child=s.CharField(max_length=MAX_MASK, allow_blank=True), help_text="The whole new list."
    )


class AcceptedSerializer(s.Serializer[Any]):
    job = s.IntegerField()
