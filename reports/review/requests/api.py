"""Anybody files a request and follows it by its key. Everything else is for editors."""

from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django_filters import rest_framework as filters
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import exceptions, status, viewsets
from rest_framework.decorators import action
from rest_framework.permissions import AllowAny, BasePermission
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from crcheck import throttles
from reports.review import roles
from reports.review.api import IsEditor, validated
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


class RequestViewSet(viewsets.ReadOnlyModelViewSet[ReaderRequest]):
    """Readers' requests, the nearest deadline first."""

    queryset = selectors.all_requests()
    lookup_value_regex = r"[0-9]+"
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
        form = RequestForm(QUESTIONNAIRES[given["kind"]], given)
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

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def take(self, request: Request, pk: str) -> Response:
        """Take the request into review."""
        return self._step(services.take)

    @extend_schema(request=RequestTextSerializer)
    @action(detail=True, methods=["post"])
    def note(self, request: Request, pk: str) -> Response:
        """Add a note that only editors see."""
        return self._step(services.note, RequestTextSerializer)

    @extend_schema(request=RequestTextSerializer)
    @action(detail=True, methods=["post"])
    def answer(self, request: Request, pk: str) -> Response:
        """Write to the requester without deciding."""
        return self._step(services.answer, RequestTextSerializer)

    @extend_schema(request=RequestTextSerializer)
    @action(detail=True, methods=["post"])
    def accept(self, request: Request, pk: str) -> Response:
        """Accept. An error or a claim stays open until something is published."""
        return self._step(services.accept, RequestTextSerializer)

    @extend_schema(request=RequestRefusalSerializer)
    @action(detail=True, methods=["post"])
    def refuse(self, request: Request, pk: str) -> Response:
        """Refuse, and tell the requester why."""
        return self._step(services.refuse, RequestRefusalSerializer)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def complete(self, request: Request, pk: str) -> Response:
        """Close an accepted request once the page has been corrected or withdrawn."""
        return self._step(services.complete)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def hide(self, request: Request, pk: str) -> Response:
        """Hide the disputed page at once."""
        return self._step(remedies.hide_page)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def unhide(self, request: Request, pk: str) -> Response:
        """End this request's hiding. The page comes back when no other dispute stands."""
        return self._step(remedies.unhide_page)

    @extend_schema(request=ReaderStatementSerializer)
    @action(detail=True, methods=["post"])
    def publish(self, request: Request, pk: str) -> Response:
        """Publish an accepted reply or follow-up on the page, in exactly these words."""
        return self._step(remedies.publish_statement, ReaderStatementSerializer)

    @extend_schema(request=RequestTextSerializer)
    @action(detail=True, methods=["post"])
    def unpublish(self, request: Request, pk: str) -> Response:
        """Take the statement down. `text` tells the claimant why."""
        return self._step(remedies.unpublish_statement, RequestTextSerializer)

    @extend_schema(request=ErasureSerializer)
    @action(detail=True, methods=["post"])
    def erase(self, request: Request, pk: str) -> Response:
        """Erase the contact details and, unless `contact_only`, all that was typed."""
        return self._step(erasure.erase, ErasureSerializer)

    def _step(
        self, service: Callable[..., None], body: type[Serializer[None]] | None = None
    ) -> Response:
        item = self.get_object()
        service(item, actor=self.request.user, **(validated(self.request, body) if body else {}))
        return Response(self.get_serializer(self.get_queryset().get(pk=item.pk)).data)


def _own(request: Request) -> ReaderRequest:
    if item := selectors.find_by_key(request.query_params.get("key", "")):
        return item
    raise exceptions.NotFound
