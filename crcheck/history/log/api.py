"""The change log in the API. JSON Lines exports have the same keys."""

from datetime import datetime
from typing import Any, cast

from django.contrib.auth.models import User
from django.utils import timezone
from django_filters.rest_framework import DjangoFilterBackend
from rest_framework import serializers as s
from rest_framework import viewsets
from rest_framework.exceptions import NotFound
from rest_framework.pagination import Cursor, CursorPagination
from rest_framework.request import Request

from crcheck.history.log.display import Line
from crcheck.history.log.filters import NEWEST_FIRST, ChangeFilter, Entries, visible_entries
from crcheck.history.models import ChangeEntry


class ChangePages(CursorPagination):
    """By cursor and without a count, so that the last page costs what the first does."""

    ordering = NEWEST_FIRST
    page_size = 50

    def decode_cursor(self, request: Request) -> Cursor | None:
        cursor = super().decode_cursor(request)
        if cursor and cursor.position is not None:
            try:
                timezone.localtime(datetime.fromisoformat(str(cursor.position)))
            except (ValueError, OverflowError) as error:
                raise NotFound(self.invalid_cursor_message) from error
        return cursor


class FieldChangeSerializer(s.Serializer[Any]):
    field = s.CharField(source="name")
    field_label = s.CharField(source="label")
    old = s.CharField()
    new = s.CharField()


class ChangeSerializer(s.Serializer[Any]):
    id = s.IntegerField(source="entry.pk")
    time = s.DateTimeField(source="entry.created_at")
    actor = s.CharField(source="entry.actor_name")
    user = s.IntegerField(source="entry.user_id", allow_null=True, help_text="The account's id.")
    kind = s.CharField(source="entry.kind")
    kind_label = s.CharField(source="source.label")
    action = s.CharField(source="entry.action")
    action_label = s.CharField(source="action")
    object = s.CharField(source="entry.object")
    title = s.CharField()
    url = s.CharField(help_text="The path of the object's page in the desk, if it has one.")
    reason = s.CharField(source="entry.reason")
    changes = FieldChangeSerializer(many=True)

    def to_representation(self, instance: ChangeEntry) -> dict[str, Any]:
        return super().to_representation(Line(instance))


class ChangeViewSet(viewsets.ReadOnlyModelViewSet[ChangeEntry]):
    """Who changed what, when and why, newest first: the entries that the caller's roles allow."""

    queryset = ChangeEntry.objects.none()
    serializer_class = ChangeSerializer
    pagination_class = ChangePages
    filter_backends = [DjangoFilterBackend]
    filterset_class = ChangeFilter

    def get_queryset(self) -> Entries:
        return visible_entries(cast(User, self.request.user))
