"""The right of reply for the desk's scripts. Readers find its public part in the report."""

from functools import partial
from typing import Any

from django_filters.rest_framework import DjangoFilterBackend
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework import status, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from reports.audits.models import Report
from reports.audits.models.replies import Answer, AnswerStatus, Invitation
from reports.audits.replies import selectors, serializers, services
from reports.audits.selectors import all_reports
from reports.review import roles
from reports.review.api import IsEditor, ServiceViewSet, Step, validated

reply_schema = extend_schema(tags=["right of reply"])


def _given(form: type[s.Serializer[Any]], request: Request) -> dict[str, Any]:
    """A service's arguments: the checked input and the caller."""
    return {**validated(request, form), "actor": request.user}


@reply_schema
class InvitationViewSet(ServiceViewSet[Invitation]):
    """Requests to outlets to answer a report's findings."""

    queryset = Invitation.objects.select_related("revision", "job", "envelope").order_by("-pk")
    serializer_class = serializers.ReplyRequestSerializer
    permission_classes = [IsEditor]
    step_permission = roles.DECIDE
    filter_backends = [DjangoFilterBackend]
    filterset_class = serializers.ReportFilter

    @extend_schema(request=serializers.AskOutletSerializer, responses={201: serializer_class})
    def create(self, request: Request) -> Response:
        """Send the findings of the named revision, or without `address` get a link to hand over."""
        return self._create(services.ask_outlet, serializers.AskOutletSerializer)

    @extend_schema(
        request=serializers.AskOutletSerializer, responses=serializers.ReplyLetterSerializer
    )
    @action(detail=False, methods=["post"])
    def preview(self, request: Request) -> Response:
        """The letter that the same input would send. Nothing is sent or saved."""
        letter = services.preview_request(**_given(serializers.AskOutletSerializer, request))
        return Response(serializers.ReplyLetterSerializer(letter).data)

    handed_over = Step(
        services.confirm_handover, None, "Confirm that you gave the outlet the link yourself."
    )
    revoke = Step(
        services.revoke_link,
        serializers.ReplyReasonSerializer,
        "Close the link. An unanswered request then no longer counts as made.",
    )


def _decision(to: AnswerStatus, description: str) -> Step:
    decide = partial(services.decide_answer, status=to)
    return Step(decide, serializers.ReplyReasonSerializer, description)


@reply_schema
class AnswerViewSet(ServiceViewSet[Answer]):
    """Outlets' answers. Their words can't be edited."""

    queryset = Answer.objects.select_related(
        "words", "report__article", "report__latest", "report__live"
    ).order_by("-pk")
    serializer_class = serializers.OutletAnswerSerializer
    permission_classes = [IsEditor]
    step_permission = roles.DECIDE
    filter_backends = [DjangoFilterBackend]
    filterset_class = serializers.AnswerFilter

    @extend_schema(request=serializers.RecordAnswerSerializer, responses={201: serializer_class})
    def create(self, request: Request) -> Response:
        """Record an answer that came by phone or e-mail."""
        return self._create(services.record_answer, serializers.RecordAnswerSerializer)

    approve = _decision(
        AnswerStatus.APPROVED,
        "Show a waiting answer with the report. Only here may `reason` be left out.",
    )
    decline = _decision(
        AnswerStatus.DECLINED, "Don't show a waiting answer. Readers are told that one came."
    )
    void = _decision(
        AnswerStatus.VOID,
        "Set aside what isn't the outlet's answer to this report. Readers hear nothing of it.",
    )
    take_down = _decision(AnswerStatus.TAKEN_DOWN, "Stop showing an approved answer.")
    reopen = _decision(
        AnswerStatus.WAITING,
        "Make a declined, void or taken-down answer wait for a decision again.",
    )


@reply_schema
class StandingViewSet(viewsets.GenericViewSet[Report]):
    queryset = all_reports()
    serializer_class = serializers.ReplyStandingSerializer
    permission_classes = [IsEditor]
    lookup_value_regex = r"[0-9]+"

    def retrieve(self, request: Request, pk: str) -> Response:
        """Where the right of reply stands for a report's newest revision. Read before approving."""
        report = self.get_object()
        reply = selectors.Standing(report).reply(report.content)
        keys = ("state", "sentence", "asked_at", "deadline", "not_put")
        standing = {key: getattr(reply, key) for key in keys}
        standing["warnings"] = selectors.publication_warnings(report)
        return Response(serializers.ReplyStandingSerializer(standing).data)

    @extend_schema(request=serializers.ReplyReasonSerializer, responses={204: None})
    @action(detail=True, methods=["post"], url_path="erase-contacts")
    def erase_contacts(self, request: Request, pk: str) -> Response:
        """Forget the outlet's contact details in all of a report's requests and answers."""
        given = _given(serializers.ReplyReasonSerializer, request)
        services.erase_contacts(report=self.get_object(), **given)
        return Response(status=status.HTTP_204_NO_CONTENT)
