from collections.abc import Callable
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from crcheck.jobs.models import Job
from reports.claims import editing, verdicts
from reports.claims.api import input as bodies
from reports.claims.api import output
from reports.claims.models import Check, Snapshot
from reports.claims.planning.review import review_plan
from reports.claims.planning.services import edit_plan, open_check, replan
from reports.claims.public.message import as_message
from reports.claims.research.services import add_source, request_research
from reports.publishing.api import KindViewSet
from reports.publishing.serializers import AcceptedSerializer
from reports.review import roles
from reports.review.api import actor_with, validated


class CheckViewSet(KindViewSet[Check]):
    """Published claim checks; for contributors and editors, drafts too."""

    serializer_class = output.CheckSerializer

    @extend_schema(request=bodies.OpenCheckSerializer, responses={201: output.CheckSerializer})
    def create(self, request: Request) -> Response:
        """Open a check with its research plan. Nothing is collected yet."""
        actor = actor_with(request, roles.EDIT)
        check = open_check(actor=actor, **validated(request, bodies.OpenCheckSerializer))
        return Response(self.get_serializer(check).data, status.HTTP_201_CREATED)

    @extend_schema(responses=output.MessageSerializer)
    @action(detail=True)
    def message(self, request: Request, pk: str) -> Response:
        """Short masked text for a messenger. An unapproved revision says that it is a draft."""
        return Response({"text": as_message(self.masked_page()[0])})

    @extend_schema(responses=output.PlanReviewSerializer)
    @action(detail=True, permission_classes=[IsAuthenticated])
    def plan(self, request: Request, pk: str) -> Response:
        """The plan's gate, coverage and budgets. The plan itself is the check's `content.plan`."""
        actor_with(request, roles.READ)
        return Response(output.PlanReviewSerializer(review_plan(self.get_object().content)).data)

    @extend_schema(request=bodies.PlanEditSerializer)
    @plan.mapping.post
    def change_plan(self, request: Request, pk: str) -> Response:
        """Change the parts of the plan that are given."""
        return self._change(edit_plan, bodies.PlanEditSerializer)

    @extend_schema(request=None, responses={202: AcceptedSerializer})
    @action(detail=True, methods=["post"])
    def research(self, request: Request, pk: str) -> Response:
        """Queue searches with what is left of the plan's budgets."""
        actor = actor_with(request, roles.EDIT)
        job = request_research(check=self.get_object(), actor=actor)
        return Response({"job": job.pk}, status.HTTP_202_ACCEPTED)

    @extend_schema(responses=output.SnapshotSerializer(many=True))
    @action(
        detail=True, permission_classes=[IsAuthenticated], pagination_class=None, filter_backends=[]
    )
    def sources(self, request: Request, pk: str) -> Response:
        """Each source's whole text, from which excerpts are copied."""
        actor_with(request, roles.READ)
        sources = self.get_object().content.sources
        snapshots = Snapshot.objects.in_bulk([source.snapshot for source in sources])
        return Response([{"id": s.id, "text": snapshots[s.snapshot].text} for s in sources])

    @extend_schema(
        request=bodies.NewSourceSerializer,
        responses={200: output.CheckSerializer, 202: AcceptedSerializer},
    )
    @sources.mapping.post
    def enter_source(self, request: Request, pk: str) -> Response:
        """Add a source with its `text`, or queue the fetch of its `url`."""
        actor, body = actor_with(request, roles.EDIT), bodies.NewSourceSerializer
        added = add_source(check=self.get_object(), actor=actor, **validated(request, body))
        if isinstance(added, Job):
            return Response({"job": added.pk}, status.HTTP_202_ACCEPTED)
        return Response(self.get_serializer(added).data)

    @extend_schema(request=bodies.ReplanSerializer)
    @action(detail=True, methods=["post"])
    def replan(self, request: Request, pk: str) -> Response:
        """Plan again for a changed pack."""
        return self._change(replan, bodies.ReplanSerializer)

    @extend_schema(request=bodies.SourceEditSerializer)
    @action(detail=True, methods=["post"], url_path="edit-source")
    def edit_source(self, request: Request, pk: str) -> Response:
        """Change a source's tier, kind, owner or origins."""
        return self._change(editing.edit_source, bodies.SourceEditSerializer)

    @extend_schema(request=bodies.SettingAsideSerializer)
    @action(detail=True, methods=["post"], url_path="set-aside")
    def set_aside(self, request: Request, pk: str) -> Response:
        """Stop counting and showing a source."""
        return self._change(editing.set_aside, bodies.SettingAsideSerializer)

    @extend_schema(request=bodies.SourceStepSerializer)
    @action(detail=True, methods=["post"], url_path="restore-source")
    def restore_source(self, request: Request, pk: str) -> Response:
        """Use a source that was set aside."""
        return self._change(editing.restore_source, bodies.SourceStepSerializer)

    @extend_schema(request=bodies.ExcerptEditSerializer)
    @action(detail=True, methods=["post"])
    def excerpt(self, request: Request, pk: str) -> Response:
        """Add or replace a source's excerpt on a claim."""
        return self._change(editing.set_excerpt, bodies.ExcerptEditSerializer)

    @extend_schema(request=bodies.ExcerptStepSerializer)
    @action(detail=True, methods=["post"], url_path="remove-excerpt")
    def remove_excerpt(self, request: Request, pk: str) -> Response:
        """Remove an excerpt, and the sentences that rest on it."""
        return self._change(editing.remove_excerpt, bodies.ExcerptStepSerializer)

    @extend_schema(request=bodies.StancesSerializer)
    @action(detail=True, methods=["post"])
    def stances(self, request: Request, pk: str) -> Response:
        """Mark what excerpts say about their claims."""
        return self._change(editing.set_stances, bodies.StancesSerializer)

    @extend_schema(request=bodies.SentencesSerializer)
    @action(detail=True, methods=["post"])
    def sentences(self, request: Request, pk: str) -> Response:
        """Replace the sentences of a claim's write-up."""
        return self._change(editing.set_sentences, bodies.SentencesSerializer)

    @extend_schema(request=bodies.EffortEditSerializer)
    @action(detail=True, methods=["post"])
    def effort(self, request: Request, pk: str) -> Response:
        """Change the minimum effort."""
        return self._change(editing.set_effort, bodies.EffortEditSerializer)

    @extend_schema(request=bodies.EventsSerializer)
    @action(detail=True, methods=["post"])
    def events(self, request: Request, pk: str) -> Response:
        """Name the claims that only ask whether something happened."""
        return self._change(editing.set_events, bodies.EventsSerializer)

    @extend_schema(request=bodies.RulingSerializer)
    @action(detail=True, methods=["post"])
    def verdict(self, request: Request, pk: str) -> Response:
        """Rule on one claim. Only an editor may, and it isn't public until approved."""
        return self._change(verdicts.set_verdict, bodies.RulingSerializer, roles.DECIDE)

    @extend_schema(request=bodies.ClaimStepSerializer)
    @action(detail=True, methods=["post"], url_path="clear-verdict")
    def clear_verdict(self, request: Request, pk: str) -> Response:
        """Take a verdict back."""
        return self._change(verdicts.clear_verdict, bodies.ClaimStepSerializer, roles.DECIDE)

    def _change(
        self, service: Callable[..., Check], body: type[Serializer[Any]], role: str = roles.EDIT
    ) -> Response:
        actor = actor_with(self.request, role)
        check = service(check=self.get_object(), actor=actor, **validated(self.request, body))
        return Response(self.get_serializer(check).data)
