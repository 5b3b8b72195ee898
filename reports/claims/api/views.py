from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from reports.claims import editing, verdicts
from reports.claims.api import input as bodies
from reports.claims.api import output
from reports.claims.models import Check
from reports.claims.planning.review import review_plan
from reports.claims.planning.services import edit_plan, open_check, replan
from reports.claims.public.message import as_message
from reports.claims.research.services import add_source, request_research
from reports.claims.weighing.ranking import tier_reason
from reports.claims.weighing.sources import snapshots_of
from reports.publishing.api import KindViewSet
from reports.publishing.serializers import AcceptedSerializer
from reports.review import roles
from reports.review.api import DESK_LIST, Step, actor_with


class CheckViewSet(KindViewSet[Check]):
    """Published claim checks; for contributors and editors, drafts too."""

    serializer_class = output.CheckSerializer

    @extend_schema(request=bodies.OpenCheckSerializer, responses={201: output.CheckSerializer})
    def create(self, request: Request) -> Response:
        """Open a check with its research plan. Nothing is collected yet."""
        return self._create(open_check, bodies.OpenCheckSerializer)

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
        return self._step(edit_plan, bodies.PlanEditSerializer)

    @extend_schema(request=None, responses={202: AcceptedSerializer})
    @action(detail=True, methods=["post"])
    def research(self, request: Request, pk: str) -> Response:
        """Queue searches with what is left of the plan's budgets."""
        return self._step(request_research)

    @extend_schema(responses=output.SnapshotSerializer(many=True))
    @action(detail=True, **DESK_LIST)
    def sources(self, request: Request, pk: str) -> Response:
        """Each source's whole text, from which excerpts are copied."""
        actor_with(request, roles.READ)
        sources = self.get_object().content.sources
        snapshots = snapshots_of(sources)
        pairs = [(source, snapshots[source.snapshot]) for source in sources]
        return Response(
            [
                {"id": s.id, "text": kept.text, "tier_reason": tier_reason(s, kept)}
                for s, kept in pairs
            ]
        )

    @extend_schema(
        request=bodies.NewSourceSerializer,
        responses={200: output.CheckSerializer, 202: AcceptedSerializer},
    )
    @sources.mapping.post
    def enter_source(self, request: Request, pk: str) -> Response:
        """Add a source with its `text`, or queue the fetch of its `url`."""
        return self._step(add_source, bodies.NewSourceSerializer)

    replan = Step(replan, bodies.ReplanSerializer, "Plan again for a changed pack.")
    edit_source = Step(
        editing.edit_source,
        bodies.SourceEditSerializer,
        "Change a source's tier, kind, owner or origins.",
    )
    set_aside = Step(
        editing.set_aside, bodies.SettingAsideSerializer, "Stop counting and showing a source."
    )
    restore_source = Step(
        editing.restore_source, bodies.SourceStepSerializer, "Use a source that was set aside."
    )
    excerpt = Step(
        editing.set_excerpt,
        bodies.ExcerptEditSerializer,
        "Add or replace a source's excerpt on a claim.",
    )
    remove_excerpt = Step(
        editing.remove_excerpt,
        bodies.ExcerptStepSerializer,
        "Remove an excerpt, and the sentences that rest on it.",
    )
    stances = Step(
        editing.set_stances, bodies.StancesSerializer, "Mark what excerpts say about their claims."
    )
    sentences = Step(
        editing.set_sentences,
        bodies.SentencesSerializer,
        "Replace the sentences of a claim's write-up.",
    )
    effort = Step(editing.set_effort, bodies.EffortEditSerializer, "Change the minimum effort.")
    events = Step(
        editing.set_events,
        bodies.EventsSerializer,
        "Name the claims that only ask whether something happened.",
    )
    verdict = Step(
        verdicts.set_verdict,
        bodies.RulingSerializer,
        "Rule on one claim. Only an editor may, and it isn't public until approved.",
        roles.DECIDE,
    )
    clear_verdict = Step(
        verdicts.clear_verdict, bodies.ClaimStepSerializer, "Take a verdict back.", roles.DECIDE
    )
    lift_verdict = Step(
        verdicts.lift_verdict,
        bodies.LiftingSerializer,
        "Take a published verdict back, so that a correction shows the cross-check alone.",
        roles.DECIDE,
    )
