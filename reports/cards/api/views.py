from drf_spectacular.utils import extend_schema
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
from reports.cards.unconfirmed import unconfirmed
from reports.publishing.api import KindViewSet
from reports.publishing.serializers import AcceptedSerializer
from reports.review import roles
from reports.review.api import DESK_LIST, Step, actor_with


class DeckViewSet(KindViewSet[Deck]):
    """Published card decks; for contributors and editors, drafts too."""

    serializer_class = output.DeckSerializer

    @extend_schema(request=bodies.DeckRequestSerializer, responses={202: AcceptedSerializer})
    def create(self, request: Request) -> Response:
        """Queue a draft from a public document. The finished job names its `deck`."""
        return self._create(request_deck, bodies.DeckRequestSerializer)

    @extend_schema(request=bodies.EvergreenSerializer, responses={201: output.DeckSerializer})
    @action(detail=False, methods=["post"])
    def evergreen(self, request: Request) -> Response:
        """Write a media-literacy deck, which has no source. The last slide is added."""
        return self._create(editing.write_evergreen, bodies.EvergreenSerializer)

    @extend_schema(request=bodies.DeckEditSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Save a new revision, also one that fails a gate."""
        return self._step(editing.edit_deck, bodies.DeckEditSerializer)

    sign_off = Step(
        signoff.sign_off,
        bodies.DeckSignOffSerializer,
        "An editor's consent to a deck about these names. Changing a slide voids it.",
        roles.DECIDE,
    )

    @extend_schema(responses=output.DeckGatesSerializer)
    @action(detail=True, permission_classes=[IsAuthenticated])
    def gates(self, request: Request, pk: str) -> Response:
        """Why the newest revision can't be approved now."""
        actor_with(request, roles.READ)
        deck = self.get_object()
        found = {
            "failures": failures(deck.content, deck.source),
            "unsigned": [entity.name for entity in signoff.needed(deck.content)],
            "unconfirmed": unconfirmed(deck.content, deck.source),
        }
        return Response(output.DeckGatesSerializer(found).data)

    @extend_schema(responses=output.OfferedQuotationSerializer(many=True))
    @action(detail=True, **DESK_LIST)
    def quotations(self, request: Request, pk: str) -> Response:
        """What its slides may quote."""
        actor_with(request, roles.READ)
        deck = self.get_object()
        offered = editing.quotations_for(deck, deck.content)
        return Response([{"id": id, **quotation.to_json()} for id, quotation in offered.items()])
