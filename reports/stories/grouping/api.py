"""Event groups, for contributors and editors."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers as s
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from crcheck.api import Strict
from reports.articles.models import ArticleVersion
from reports.review import roles
from reports.review.api import ServiceViewSet, Step, actor_with
from reports.review.assignments import LONGEST_NOTE
from reports.stories.grouping import selectors, services
from reports.stories.grouping.origins import domain_of
from reports.stories.models import Group


class GroupedArticleSerializer(s.Serializer[ArticleVersion]):
    id = s.IntegerField(source="article_id")
    version = s.IntegerField(source="pk")
    external_id = s.CharField()
    title = s.CharField()
    outlet = s.CharField()
    domain = s.SerializerMethodField(help_text="The originating outlet's; empty if unknown.")
    published = s.DateTimeField(allow_null=True)
    url = s.CharField()

    def get_domain(self, version: ArticleVersion) -> str:
        return domain_of(version)


class StoryGroupSerializer(s.Serializer[Group]):
    id = s.IntegerField()
    title = s.CharField()
    first_at = s.DateTimeField()
    last_at = s.DateTimeField()
    article_count = s.IntegerField()
    outlet_count = s.IntegerField()
    diversity = s.FloatField()
    lacks_diversity = s.BooleanField()
    edited = s.BooleanField(help_text="A person has changed it.")
    story = s.SerializerMethodField(help_text="The open story.")

    def get_story(self, group: Group) -> int | None:
        story = selectors.open_story(group)
        return story.pk if story else None


class StoryGroupDetailSerializer(StoryGroupSerializer):
    merged_into = s.IntegerField(
        source="merged_into_id", allow_null=True, help_text="Where its articles have gone."
    )
    articles = s.SerializerMethodField()

    @extend_schema_field(GroupedArticleSerializer(many=True))
    def get_articles(self, group: Group) -> Any:
        versions: Any = selectors.versions_of(group)  # The stubs don't know of `many`.
        return GroupedArticleSerializer(versions, many=True).data


class GroupChangeSerializer(Strict):
    reason = s.CharField(max_length=LONGEST_NOTE)


class RenameGroupSerializer(GroupChangeSerializer):
    title = s.CharField()
    seen = s.CharField(required=False, help_text="The old title; 409 if a colleague replaced it.")


class MergeGroupsSerializer(GroupChangeSerializer):
    into = s.PrimaryKeyRelatedField(queryset=Group.objects.all(), pk_field=s.IntegerField())


class SplitGroupSerializer(GroupChangeSerializer):
    articles = s.ListField(child=s.IntegerField())
    title = s.CharField(required=False, allow_blank=True)


class MoveArticlesSerializer(MergeGroupsSerializer):
    articles = s.ListField(child=s.IntegerField())


@extend_schema(tags=["story groups"])
class GroupViewSet(ServiceViewSet[Group]):
    """Articles gathered by event, the group that most deserves a story first."""

    queryset = Group.objects.all()

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        actor_with(request, roles.READ)

    def get_queryset(self) -> QuerySet[Group]:
        if self.action == "list":
            return selectors.candidates().prefetch_related("stories")
        return Group.objects.all()

    def get_serializer_class(self) -> type[StoryGroupSerializer]:
        return StoryGroupSerializer if self.action == "list" else StoryGroupDetailSerializer

    rename = Step(
        services.rename_group,
        RenameGroupSerializer,
        "Give it a title that the machine leaves alone.",
    )
    merge = Step(
        services.merge_groups,
        MergeGroupsSerializer,
        "Answers with the group that remains; 409 if both have an open story.",
    )

    @extend_schema(request=SplitGroupSerializer, responses={201: StoryGroupDetailSerializer})
    @action(detail=True, methods=["post"])
    def split(self, request: Request, pk: str) -> Response:
        """Take articles out into a new group, and answer with that."""
        new = self._step(services.split_group, SplitGroupSerializer)
        return Response(new.data, status.HTTP_201_CREATED)

    move = Step(
        services.move_articles,
        MoveArticlesSerializer,
        "Move articles to another group, and answer with that.",
    )
