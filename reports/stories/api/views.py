from collections.abc import Callable
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from reports.publishing.api import KindViewSet
from reports.publishing.selectors import related
from reports.publishing.serializers import AcceptedSerializer
from reports.review import roles
from reports.review.api import actor_with, validated
from reports.stories import editing
from reports.stories.api import input as bodies
from reports.stories.api import output
from reports.stories.drafting.services import request_story
from reports.stories.models import Story
from reports.stories.public.changes import with_verdicts
from reports.stories.quoting import Sentences


class StoryViewSet(KindViewSet[Story]):
    """Published stories; for contributors and editors, drafts too."""

    serializer_class = output.StorySerializer

    @extend_schema(request=bodies.StoryRequestSerializer, responses={202: AcceptedSerializer})
    def create(self, request: Request) -> Response:
        """Queue the draft of a group's story, or its update with new articles."""
        actor = actor_with(request, roles.EDIT)
        job = request_story(actor=actor, **validated(request, bodies.StoryRequestSerializer))
        return Response({"job": job.pk}, status.HTTP_202_ACCEPTED)

    @extend_schema(request=bodies.StoryEditSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Save a new revision. The server copies all quoted words and verifies the rest."""
        return self._change(editing.edit_story, bodies.StoryEditSerializer)

    @extend_schema(responses=output.StoryPastSerializer)
    @action(detail=True, filter_backends=[])
    def changes(self, request: Request, pk: str) -> Response:
        """The public change log: each new status, verdict and source, and the corrections."""
        page, masks = self.masked_page()
        changes = with_verdicts(page.changes, related(page, masks).get("check", []))
        past = {"changes": changes, "history": page.history}
        return Response(output.StoryPastSerializer(past).data)

    @extend_schema(responses=output.StorySentenceSerializer(many=True))
    @action(
        detail=True, permission_classes=[IsAuthenticated], pagination_class=None, filter_backends=[]
    )
    def sentences(self, request: Request, pk: str) -> Response:
        """Every sentence of the sources, with the name by which an edit quotes it."""
        actor_with(request, roles.READ)
        sentences = Sentences(self.get_object().content).by_name
        return Response([{"name": name, "text": quote.text} for name, quote in sentences.items()])

    @extend_schema(request=bodies.StoryAsideSerializer)
    @action(detail=True, methods=["post"], url_path="set-aside")
    def set_aside(self, request: Request, pk: str) -> Response:
        """Take a source out, with all that rests on it alone."""
        return self._change(editing.set_aside, bodies.StoryAsideSerializer)

    @extend_schema(request=bodies.StoryRestoreSerializer)
    @action(detail=True, methods=["post"], url_path="restore-article")
    def restore_article(self, request: Request, pk: str) -> Response:
        """Let the next update use an article that was set aside."""
        return self._change(editing.restore_article, bodies.StoryRestoreSerializer)

    def _change(self, service: Callable[..., Story], body: type[Serializer[Any]]) -> Response:
        actor = actor_with(self.request, roles.EDIT)
        story = service(story=self.get_object(), actor=actor, **validated(self.request, body))
        return Response(self.get_serializer(story).data)
