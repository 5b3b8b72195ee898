"""An article version's statements, for contributors and editors."""

from typing import Any

from django.contrib.auth.models import User
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers as s
from rest_framework import status, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from reports.articles.models import ArticleVersion
from reports.claims.models.statements import StatementType
from reports.claims.statements import services
from reports.claims.statements.selectors import current_sorting, statements_of
from reports.review import roles
from reports.review.api import accepted, actor_with, validated


class RetypingSerializer(s.Serializer[Any]):
    actor_name = s.CharField()
    reason = s.CharField()
    created_at = s.DateTimeField()


class StatementSerializer(s.Serializer[Any]):
    number = s.IntegerField(help_text="The headline is 0.")
    field = s.CharField()
    start = s.IntegerField()
    end = s.IntegerField()
    text = s.CharField()
    type = s.ChoiceField(StatementType.choices)
    speaker = s.CharField()
    revision = s.IntegerField()
    retyping = RetypingSerializer(allow_null=True)


class StatementsSerializer(s.Serializer[Any]):
    id = s.IntegerField(help_text="Of the article version.")
    engine = s.CharField()
    notice = s.CharField()
    job = s.IntegerField(allow_null=True, help_text="Claude's sorting, until it is done.")
    statements = StatementSerializer(many=True)
    checks = s.ListField(child=s.IntegerField())


class RetypeSerializer(s.Serializer[Any]):
    number = s.IntegerField()
    type = s.ChoiceField(StatementType.choices)
    speaker = s.CharField(required=False, allow_blank=True)
    revision = s.IntegerField(source="seen", required=False, help_text="409 if it is stale.")
    reason = s.CharField()


class ChosenStatementsSerializer(s.Serializer[Any]):
    numbers = s.ListField(child=s.IntegerField())
    title = s.CharField(required=False, allow_blank=True)


@extend_schema(tags=["statements"])
class StatementsViewSet(viewsets.GenericViewSet[ArticleVersion]):
    queryset = ArticleVersion.objects.all()
    serializer_class = StatementsSerializer
    lookup_value_regex = r"[0-9]+"

    def retrieve(self, request: Request, pk: str) -> Response:
        """The sentences of an article version, each with its type."""
        actor, version = self._subject(roles.READ)
        job = services.pending_sorting(version=version, actor=actor)
        sorting = current_sorting(version)
        found = {
            "id": version.pk,
            "engine": sorting.engine,
            "notice": sorting.notice,
            "job": job and job.pk,
            "statements": statements_of(version),
            "checks": version.checks.order_by("pk").values_list("pk", flat=True),
        }
        return Response(StatementsSerializer(found).data)

    @extend_schema(request=RetypeSerializer, responses=StatementSerializer)
    @action(detail=True, methods=["post"])
    def retype(self, request: Request, pk: str) -> Response:
        """Overrule the engine on one sentence."""
        actor, version = self._subject(roles.EDIT)
        given = validated(request, RetypeSerializer)
        statement = services.retype(version=version, actor=actor, **given)
        return Response(StatementSerializer(statement).data)

    @extend_schema(
        request=ChosenStatementsSerializer,
        responses={201: inline_serializer("OpenedCheck", {"check": s.IntegerField()})},
    )
    @action(detail=True, methods=["post"], url_path="open-check")
    def open_check(self, request: Request, pk: str) -> Response:
        """Open one check, with a claim for each chosen sentence."""
        actor, version = self._subject(roles.EDIT)
        given = validated(request, ChosenStatementsSerializer)
        check = services.open_check_from(version=version, actor=actor, **given)
        return Response({"check": check.pk}, status.HTTP_201_CREATED)

    @extend_schema(
        request=None, responses={202: inline_serializer("SortingJob", {"job": s.IntegerField()})}
    )
    @action(detail=True, methods=["post"])
    def sort(self, request: Request, pk: str) -> Response:
        """Have Claude sort the sentences again; 409 under the rules engine."""
        actor, version = self._subject(roles.EDIT)
        return accepted(services.request_sorting(version=version, actor=actor))

    def _subject(self, permission: str) -> tuple[User, ArticleVersion]:
        return actor_with(self.request, permission), self.get_object()
