"""The workflow's API actions, for any viewset of documents.

Its serializer shows where a document stands with `desk = DeskSerializer(required=False)`, given
the document only when `context["sees_drafts"]`.
"""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.models import User
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, status, viewsets
from rest_framework.decorators import action
from rest_framework.permissions import BasePermission, IsAuthenticated, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from reports.review import assignments, queue, roles, workflow
from reports.review.models import D, Document, DocumentQuerySet
from reports.review.serializers import (
    ApprovalSerializer,
    AssignmentSerializer,
    ColleagueSerializer,
    CommentSerializer,
    DeskSerializer,
    HidingSerializer,
    LogEntrySerializer,
    QueuedSerializer,
    SendBackSerializer,
    StepSerializer,
    UnhidingSerializer,
)

__all__ = [
    "DeskSerializer",
    "DocumentViewSet",
    "IsEditor",
    "StepSerializer",
    "actor_with",
    "validated",
]

_DESK_LIST: dict[str, Any] = {
    "permission_classes": [IsAuthenticated],
    "pagination_class": None,
    "filter_backends": [],
}


def actor_with(request: Request, permission: str) -> User:
    """The caller, checked before any lookup so that a refusal reveals nothing."""
    assert isinstance(request.user, User)
    roles.require(request.user, permission)
    return request.user


class IsEditor(BasePermission):
    """For reading too, where the answer holds contact details or a private link."""

    def has_permission(self, request: Request, view: APIView) -> bool:
        return request.user.has_perm(roles.DECIDE)


def validated(request: Request, body: type[Serializer[Any]]) -> dict[str, Any]:
    """The request's checked data, or else a 400."""
    serializer = body(data=request.data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


def _for_desk(documents: DocumentQuerySet[D]) -> DocumentQuerySet[D]:
    return documents.select_related("assignee", "sent_back").prefetch_related("events")


class DocumentViewSet(viewsets.ReadOnlyModelViewSet[D]):
    permission_classes = [IsAuthenticatedOrReadOnly]
    lookup_value_regex = r"[0-9]+"

    @property
    def sees_drafts(self) -> bool:
        return self.request.user.has_perm(roles.READ)

    def get_queryset(self) -> DocumentQuerySet[D]:
        documents = super().get_queryset()
        assert isinstance(documents, DocumentQuerySet)
        if self.sees_drafts:
            return _for_desk(documents).order_by("-pk")
        return documents.published().order_by("-published_at", "-pk")

    def get_serializer_context(self) -> dict[str, Any]:
        return {**super().get_serializer_context(), "sees_drafts": self.sees_drafts}

    @extend_schema(request=ApprovalSerializer)
    @action(detail=True, methods=["post"])
    def approve(self, request: Request, pk: str) -> Response:
        """Publish the named revision. For a correction, `reason` is the public note.

        Where two editors must approve, the first approval leaves `desk.waiting` true.
        """
        return self._step(workflow.approve, roles.DECIDE, ApprovalSerializer)

    @extend_schema(request=StepSerializer)
    @action(detail=True, methods=["post"])
    def reject(self, request: Request, pk: str) -> Response:
        """Turn down a draft, or discard a correction."""
        return self._step(workflow.reject, roles.DECIDE, StepSerializer)

    @extend_schema(request=StepSerializer)
    @action(detail=True, methods=["post"])
    def withdraw(self, request: Request, pk: str) -> Response:
        """Take a published document down for good."""
        return self._step(workflow.withdraw, roles.DECIDE, StepSerializer)

    @extend_schema(request=HidingSerializer)
    @action(detail=True, methods=["post"])
    def hide(self, request: Request, pk: str) -> Response:
        """Take a published document down while a dispute runs."""
        return self._step(workflow.hide, roles.DECIDE, HidingSerializer)

    @extend_schema(request=UnhidingSerializer)
    @action(detail=True, methods=["post"])
    def unhide(self, request: Request, pk: str) -> Response:
        """End a dispute. The document is shown again when no other stands."""
        return self._step(workflow.unhide, roles.DECIDE, UnhidingSerializer)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def take(self, request: Request, pk: str) -> Response:
        """Assign it to yourself; 409 if someone else has it."""
        return self._step(assignments.take, roles.EDIT, Serializer)

    @extend_schema(request=AssignmentSerializer)
    @action(detail=True, methods=["post"])
    def assign(self, request: Request, pk: str) -> Response:
        """Give it to a colleague, or release it."""
        return self._step(assignments.assign, roles.EDIT, AssignmentSerializer)

    @extend_schema(request=SendBackSerializer)
    @action(detail=True, methods=["post"], url_path="send-back")
    def send_back(self, request: Request, pk: str) -> Response:
        """Ask a colleague for changes. It stays undecided."""
        return self._step(assignments.send_back, roles.DECIDE, SendBackSerializer)

    @extend_schema(responses=CommentSerializer(many=True))
    @action(detail=True, **_DESK_LIST)
    def comments(self, request: Request, pk: str) -> Response:
        """The internal comments, oldest first."""
        actor_with(request, roles.READ)
        comments = self.get_object().comments.select_related("revision")
        return Response(CommentSerializer(comments, many=True).data)

    @extend_schema(request=CommentSerializer, responses={201: CommentSerializer})
    @comments.mapping.post
    def add_comment(self, request: Request, pk: str) -> Response:
        """Add an internal comment. It can't be changed or deleted."""
        actor = actor_with(request, roles.EDIT)
        document = self.get_object()
        text = validated(request, CommentSerializer)["reason"]
        comment = assignments.comment(document, actor=actor, text=text)
        return Response(CommentSerializer(comment).data, status.HTTP_201_CREATED)

    @extend_schema(responses=LogEntrySerializer(many=True))
    @action(detail=True, **_DESK_LIST)
    def log(self, request: Request, pk: str) -> Response:
        """Every step that was taken, oldest first."""
        actor_with(request, roles.READ)
        events = self.get_object().events.select_related("revision", "assignee")
        return Response(LogEntrySerializer(events, many=True).data)

    def _step(
        self, service: Callable[..., D], permission: str, body: type[Serializer[Any]]
    ) -> Response:
        actor = actor_with(self.request, permission)
        document = service(self.get_object(), actor=actor, **validated(self.request, body))
        return Response(self.get_serializer(document).data)


class QueueViewSet(mixins.ListModelMixin, viewsets.GenericViewSet[Document]):
    """What waits for you, of every kind: yours first, then by urgency and age."""

    queryset = Document.objects.none()
    serializer_class = QueuedSerializer

    def get_queryset(self) -> DocumentQuerySet[Document]:
        return _for_desk(queue.waiting_for(actor_with(self.request, roles.READ)))


class ColleagueViewSet(mixins.ListModelMixin, viewsets.GenericViewSet[User]):
    """The people to whom a document can be assigned."""

    queryset = User.objects.none()
    serializer_class = ColleagueSerializer

    def get_queryset(self) -> QuerySet[User]:
        actor_with(self.request, roles.READ)
        return roles.people_who(roles.EDIT)
