"""Anybody files a request and follows it by its key. Everything else is for editors."""

from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django_filters import rest_framework as filters
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import exceptions, status
from rest_framework.decorators import action
from rest_framework.permissions import AllowAny, BasePermission
from rest_framework.request import Request
from rest_framework.response import Response

from crcheck import throttles
from reports.review import roles
from reports.review.api import IsEditor, ServiceViewSet, Step, validated
from reports.review.models.requests import OPEN, ReaderRequest
from reports.review.requests import erasure, remedies, selectors, services
from reports.review.requests.filing import file_request
from reports.review.requests.forms import RequestForm
from reports.review.requests.kinds import QUESTIONNAIRES
from reports.review.requests.serializers import (
    ErasureSerializer,
    FilingSerializer,
    ReaderRequestSerializer,
    ReaderStatementSerializer,
    RequestFileSerializer,
    RequestReceiptSerializer,
    RequestRefusalSerializer,
    RequestTextSerializer,
)

MIN_IDEMPOTENCY_KEY = 16

_KEY = OpenApiParameter("key", required=True, description="From the receipt.")
_IDEMPOTENCY = OpenApiParameter(
    "Idempotency-Key",
    location=OpenApiParameter.HEADER,
    description="A random secret, such as a UUID. Sent again with the same body, it files nothing.",
)


class RequestFilter(filters.FilterSet):  # type: ignore[misc]
    document = filters.NumberFilter(field_name="document_id", min_value=1, max_value=10**18)
    open = filters.BooleanFilter(method="filter_open")
    overdue = filters.BooleanFilter(method="filter_overdue")

    class Meta:
        model = ReaderRequest
        fields = ["kind", "state"]

    def filter_open(self, rows: QuerySet[Any], name: str, wanted: bool) -> QuerySet[Any]:
        return (rows.filter if wanted else rows.exclude)(state__in=OPEN)

    def filter_overdue(self, rows: QuerySet[Any], name: str, wanted: bool) -> QuerySet[Any]:
        return (rows.filter if wanted else rows.exclude)(due_at__lt=timezone.now())


class RequestViewSet(ServiceViewSet[ReaderRequest]):
    """Readers' requests, the nearest deadline first."""

    queryset = selectors.all_requests()
    step_permission = roles.DECIDE
    filter_backends = [filters.DjangoFilterBackend]
    filterset_class = RequestFilter

    def get_permissions(self) -> list[BasePermission]:
        return [AllowAny() if self.action in {"create", "receipt", "erase_own"} else IsEditor()]

    def get_serializer_class(self) -> type[ReaderRequestSerializer]:
        return ReaderRequestSerializer if self.action == "list" else RequestFileSerializer

    def finalize_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().finalize_response(*args, **kwargs)
        add_never_cache_headers(response)
        return response

    @extend_schema(
        request=FilingSerializer,
        responses={201: RequestReceiptSerializer},
        parameters=[_IDEMPOTENCY],
    )
    def create(self, request: Request) -> Response:
        """File a request. No account is needed."""
        given = validated(request, FilingSerializer)
        form = RequestForm(QUESTIONNAIRES[given["kind"]], given, host=request.get_host())
        if not form.is_valid():
            raise exceptions.ValidationError(dict(form.errors))
        sender = request.headers.get("Idempotency-Key", "")
        # Whoever repeats it gets the receipt, so it mustn't be guessable.
        if 0 < len(sender) < MIN_IDEMPOTENCY_KEY:
            message = _("Use at least %(count)d random characters.") % {
                "count": MIN_IDEMPOTENCY_KEY
            }
            raise exceptions.ValidationError({"Idempotency-Key": [message]})
        # Editors enter the requests that come by post or telephone.
        if not request.user.has_perm(roles.DECIDE):
            if "received_at" in given:
                raise exceptions.PermissionDenied
            if not throttles.allow(request, "form"):
                raise exceptions.Throttled
        item = file_request(
            kind=form.questionnaire.kind,
            answers=form.cleaned_data,
            sender=sender,
            received_at=given.get("received_at"),
        )
        return Response(RequestReceiptSerializer(item).data, status.HTTP_201_CREATED)

    @extend_schema(parameters=[_KEY], responses=RequestReceiptSerializer)
    @action(detail=False)
    def receipt(self, request: Request) -> Response:
        """The state of your own request, and the editors' answers."""
        return Response(RequestReceiptSerializer(_own(request)).data)

    @extend_schema(parameters=[_KEY], request=ErasureSerializer, responses=RequestReceiptSerializer)
    @action(detail=False, methods=["post"], url_path="receipt/erase")
    def erase_own(self, request: Request) -> Response:
        """Erase your details. Erasing everything withdraws a request that is still open."""
        erasure.erase_own(_own(request), **validated(request, ErasureSerializer))
        return self.receipt(request)

    take = Step(services.take, None, "Take the request into review.")
    note = Step(services.note, RequestTextSerializer, "Add a note that only editors see.")
    answer = Step(
        services.answer, RequestTextSerializer, "Write to the requester without deciding."
    )
    accept = Step(
        services.accept,
        RequestTextSerializer,
        "Accept. An error or a claim stays open until something is published.",
    )
    refuse = Step(services.refuse, RequestRefusalSerializer, "Refuse, and tell the requester why.")
    complete = Step(
        services.complete,
        None,
        "Close an accepted request once the page has been corrected or withdrawn.",
    )
    hide = Step(remedies.hide_page, None, "Hide the disputed page at once.")
    unhide = Step(
        remedies.unhide_page,
        None,
        "End this request's hiding. The page comes back when no other dispute stands.",
    )
    publish = Step(
        remedies.publish_statement,
        ReaderStatementSerializer,
        "Publish an accepted reply or follow-up on the page, in exactly these words.",
    )
    unpublish = Step(
        remedies.unpublish_statement,
        RequestTextSerializer,
        "Take the statement down. `text` tells the claimant why.",
    )
    erase = Step(
        erasure.erase,
        ErasureSerializer,
        "Erase the contact details and, unless `contact_only`, all that was typed.",
    )


def _own(request: Request) -> ReaderRequest:
    if item := selectors.find_by_key(request.query_params.get("key", "")):
        return item
    raise exceptions.NotFound
