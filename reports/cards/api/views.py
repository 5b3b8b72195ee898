from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from reports.cards import editing
from reports.cards.api import input as bodies
from reports.cards.api import output
from reports.cards.drafting.services import request_deck
from reports.cards.entities import signoff
from reports.cards.gates.approval import failures
from reports.cards.models import Deck
from reports.publishing.api import KindViewSet
from reports.publishing.serializers import AcceptedSerializer
from reports.review import roles
from reports.review.api import actor_with, validated


class DeckViewSet(KindViewSet[Deck]):
    """Published card decks; for contributors and editors, drafts too."""

    serializer_class = output.DeckSerializer

    @extend_schema(request=bodies.DeckRequestSerializer, responses={202: AcceptedSerializer})
    def create(self, request: Request) -> Response:
        """Queue a draft from a public document. The finished job names its `deck`."""
        actor = actor_with(request, roles.EDIT)
        job = request_deck(actor=actor, **validated(request, bodies.DeckRequestSerializer))
        return Response({"job": job.pk}, status.HTTP_202_ACCEPTED)

    @extend_schema(request=bodies.EvergreenSerializer, responses={201: output.DeckSerializer})
    @action(detail=False, methods=["post"])
    def evergreen(self, request: Request) -> Response:
        """Write a media-literacy deck, which has no source. The last slide is added."""
        actor = actor_with(request, roles.EDIT)
        deck = editing.write_evergreen(
            actor=actor, **validated(request, bodies.EvergreenSerializer)
        )
        return Response(self.get_serializer(deck).data, status.HTTP_201_CREATED)

    @extend_schema(request=bodies.DeckEditSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Save a new revision, also one that fails a gate."""
        actor = actor_with(request, roles.EDIT)
        deck = self.get_object()
        changes = validated(request, bodies.DeckEditSerializer)
        return Response(
            self.get_serializer(editing.edit_deck(deck=deck, actor=actor, **changes)).data
        )

    @extend_schema(request=bodies.DeckSignOffSerializer)
    @action(detail=True, methods=["post"], url_path="sign-off")
    def sign_off(self, request: Request, pk: str) -> Response:
        """An editor's consent to a deck about these names. Changing a slide voids it."""
        return self._step(signoff.sign_off, roles.DECIDE, bodies.DeckSignOffSerializer)

    @extend_schema(responses=output.DeckGatesSerializer)
    @action(detail=True, permission_classes=[IsAuthenticated])
    def gates(self, request: Request, pk: str) -> Response:
        """Why the newest revision can't be approved now."""
        actor_with(request, roles.READ)
        deck = self.get_object()
        found = {
            "failures": failures(deck.content, deck.source),
            "unsigned": [entity.name for entity in signoff.needed(deck.content)],
        }
        return Response(output.DeckGatesSerializer(found).data)

    @extend_schema(responses=output.OfferedQuotationSerializer(many=True))
    @action(
        detail=True, permission_classes=[IsAuthenticated], pagination_class=None, filter_backends=[]
    )
    def quotations(self, request: Request, pk: str) -> Response:
        """What its slides may quote."""
        actor_with(request, roles.READ)
        deck = self.get_object()
        offered = editing.quotations_for(deck, deck.content)
        return Response([{"id": id, **quotation.to_json()} for id, quotation in offered.items()])
