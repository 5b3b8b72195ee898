"""What the desk's viewsets share, and the workflow's actions for any viewset of documents."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from django.contrib.auth.models import User
from django.db.models import Model, QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, status, viewsets
from rest_framework.decorators import action
from rest_framework.permissions import BasePermission, IsAuthenticated, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from crcheck.jobs.models import Job
from reports.review import assignments, queue, roles, workflow
from reports.review.models import D, Document, DocumentQuerySet
from reports.review.serializers import (
    ApprovalSerializer,
    AssignmentSerializer,
    ColleagueSerializer,
    CommentSerializer,
    HidingSerializer,
    LogEntrySerializer,
    QueuedSerializer,
    SendBackSerializer,
    StepSerializer,
    UnhidingSerializer,
)

M = TypeVar("M", bound=Model)
Body = type[Serializer[Any]]

DESK_LIST: dict[str, Any] = {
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


def validated(request: Request, body: Body) -> dict[str, Any]:
    """The request's checked data, or else a 400."""
    serializer = body(data=request.data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


def accepted(job: Job) -> Response:
    return Response({"job": job.pk}, status.HTTP_202_ACCEPTED)


def _for_desk(documents: DocumentQuerySet[D]) -> DocumentQuerySet[D]:
    return documents.select_related("assignee", "sent_back").prefetch_related("events")


class ServiceViewSet(viewsets.ReadOnlyModelViewSet[M]):
    # Rows that only services write. No docstring: the schema would show it for subclasses.
    lookup_value_regex = r"[0-9]+"
    step_permission = roles.EDIT  # unless a step names its own

    def _create(self, service: Callable[..., Any], body: Body) -> Response:
        actor = actor_with(self.request, self.step_permission)
        made = service(actor=actor, **validated(self.request, body))
        return self._respond(made, status.HTTP_201_CREATED)

    def _step(
        self, service: Callable[..., Any], body: Body | None = None, permission: str = ""
    ) -> Response:
        """Answer with what the service returns, or else with the row as it is afterwards."""
        actor, row = actor_with(self.request, permission or self.step_permission), self.get_object()
        result = service(row, actor=actor, **(validated(self.request, body) if body else {}))
        return self._respond(result or self.get_queryset().get(pk=row.pk))

    def _respond(self, result: Any, code: int = status.HTTP_200_OK) -> Response:
        if isinstance(result, Job):
            return accepted(result)
        return Response(self.get_serializer(result).data, code)


@dataclass(frozen=True)
class Step:
    """In a `ServiceViewSet`, `send_back = Step(…)` becomes the action `POST ID/send-back/`."""

    service: Callable[..., Any]
    body: Body | None
    description: str  # for the schema
    permission: str = ""

    def __set_name__(self, owner: type, name: str) -> None:
        def view(viewset: ServiceViewSet[Any], request: Request, pk: str) -> Response:
            return viewset._step(self.service, self.body, self.permission)

        view.__name__, view.__doc__ = name, self.description
        routed = action(detail=True, methods=["post"], url_path=name.replace("_", "-"))(view)
        setattr(owner, name, extend_schema(request=self.body)(routed))


class DocumentViewSet(ServiceViewSet[D]):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @property
    def sees_drafts(self) -> bool:
        return self.request.user.has_perm(roles.READ)

    def get_queryset(self) -> DocumentQuerySet[D]:
        documents = super().get_queryset()
        assert isinstance(documents, DocumentQuerySet)
        return _for_desk(documents).order_by("-pk") if self.sees_drafts else documents.published()

    @extend_schema(request=ApprovalSerializer)
    @action(detail=True, methods=["post"])
    def approve(self, request: Request, pk: str) -> Response:
        """Publish the named revision. For a correction, `reason` is the public note.

        Where two editors must approve, the first approval leaves `desk.waiting` true.
        """
        return self._step(workflow.approve, ApprovalSerializer, roles.DECIDE)

    reject = Step(
        workflow.reject, StepSerializer, "Turn down a draft, or discard a correction.", roles.DECIDE
    )
    withdraw = Step(
        workflow.withdraw, StepSerializer, "Take a published document down for good.", roles.DECIDE
    )
    hide = Step(
        workflow.hide,
        HidingSerializer,
        "Take a published document down while a dispute runs.",
        roles.DECIDE,
    )
    unhide = Step(
        workflow.unhide,
        UnhidingSerializer,
        "End a dispute. The document is shown again when no other stands.",
        roles.DECIDE,
    )
    take = Step(assignments.take, None, "Assign it to yourself; 409 if someone else has it.")
    assign = Step(
        assignments.assign, AssignmentSerializer, "Give it to a colleague, or release it."
    )
    send_back = Step(
        assignments.send_back,
        SendBackSerializer,
        "Ask a colleague for changes. It stays undecided.",
        roles.DECIDE,
    )

    @extend_schema(responses=CommentSerializer(many=True))
    @action(detail=True, **DESK_LIST)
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
    @action(detail=True, **DESK_LIST)
    def log(self, request: Request, pk: str) -> Response:
        """Every step that was taken, oldest first."""
        actor_with(request, roles.READ)
        events = self.get_object().events.select_related("revision", "assignee")
        return Response(LogEntrySerializer(events, many=True).data)


class QueueViewSet(mixins.ListModelMixin, viewsets.GenericViewSet[Document]):
    """What waits for you, of every kind: yours first, then by priority and age."""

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
