from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from reports.publishing.api import KindViewSet
from reports.publishing.selectors import related
from reports.publishing.serializers import AcceptedSerializer
from reports.review import roles
from reports.review.api import DESK_LIST, Step, actor_with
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
        return self._create(request_story, bodies.StoryRequestSerializer)

    @extend_schema(request=bodies.StoryEditSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Save a new revision. The server copies all quoted words and verifies the rest."""
        return self._step(editing.edit_story, bodies.StoryEditSerializer)

    @extend_schema(responses=output.StoryPastSerializer)
    @action(detail=True, filter_backends=[])
    def changes(self, request: Request, pk: str) -> Response:
        """The public change log: each new status, verdict and source, and the corrections."""
        page, masks = self.masked_page()
        changes = with_verdicts(page.changes, related(page, masks).get("check", []))
        past = {"changes": changes, "history": page.history}
        return Response(output.StoryPastSerializer(past).data)

    @extend_schema(responses=output.StorySentenceSerializer(many=True))
    @action(detail=True, **DESK_LIST)
    def sentences(self, request: Request, pk: str) -> Response:
        """Every sentence of the sources, with the name by which an edit quotes it."""
        actor_with(request, roles.READ)
        sentences = Sentences(self.get_object().content).by_name
        return Response([{"name": name, "text": quote.text} for name, quote in sentences.items()])

    set_aside = Step(
        editing.set_aside,
        bodies.StoryAsideSerializer,
        "Take a source out, with all that rests on it alone.",
    )
    restore_article = Step(
        editing.restore_article,
        bodies.StoryRestoreSerializer,
        "Let the next update use an article that was set aside.",
    )
