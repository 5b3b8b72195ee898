"""A kind's API. Readers are answered from its stored pages, and the desk from its documents."""

from typing import Any

from django.http import Http404
from django_filters.rest_framework import DjangoFilterBackend
from django_filters.utils import translate_validation
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request
from rest_framework.response import Response

from reports.publishing import building, masks, selectors, views
from reports.publishing.kinds import AnyKind
from reports.publishing.masking import Masks
from reports.publishing.serializers import MasksSerializer, PageSerializer
from reports.review.api import DocumentViewSet
from reports.review.models import D


class Pagination(PageNumberPagination):
    page_size_query_param = "page_size"
    max_page_size = 100


class KindViewSet(DocumentViewSet[D]):
    """What is published; for contributors and editors, drafts too."""

    kind: AnyKind
    serializer_class: Any = PageSerializer
    pagination_class = Pagination
    filter_backends = [DjangoFilterBackend]

    @classmethod
    def of(cls, kind: AnyKind) -> type[Any]:
        queryset = kind.model.objects.select_related("latest", "live", "approval")
        attributes = {"kind": kind, "queryset": queryset, "filterset_class": kind.filters}
        return type(cls.__name__, (cls,), attributes)

    def filter_queryset(self, queryset: Any) -> Any:
        if self.action != "list":
            return queryset
        if self.sees_drafts:
            return super().filter_queryset(queryset)
        filterset = self.kind.filters(self.request.query_params, queryset, for_readers=True)
        if not filterset.is_valid():
            raise translate_validation(filterset.errors)
        return selectors.Pages(filterset.public_ids())

    def paginate_queryset(self, queryset: Any) -> Any:
        rows = super().paginate_queryset(queryset)
        if rows and self.sees_drafts:
            building.prefetch(rows)
        return rows

    def retrieve(self, request: Request, *args: Any, **kwargs: Any) -> Any:
        if self.sees_drafts:
            return super().retrieve(request, *args, **kwargs)
        moved = views.successor(request, self.kind, self.kwargs["pk"])
        return moved or Response(self.get_serializer(self.masked_page()[0]).data)

    @extend_schema(request=MasksSerializer)
    @action(detail=True, methods=["post"], url_path="masks", url_name="masks")
    def set_masks(self, request: Request, pk: str) -> Response:
        """Replace its marked words. A new one is masked at once; lifting one needs approval."""
        return self._step(masks.set_words, MasksSerializer)

    def masked_page(self) -> tuple[Any, Masks]:
        """The public page; for the desk, the newest revision as readers would get it."""
        if self.sees_drafts:
            return building.preview(self.get_object())
        if found := selectors.find(self.kind, self.kwargs["pk"]):
            return found
        raise Http404(f"No {self.kind.model._meta.object_name} matches the given query.")
