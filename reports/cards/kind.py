from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db.models import prefetch_related_objects
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from crcheck.errors import BadInput
from crcheck.history.changes import Actor
from reports.cards import verification
from reports.cards.content import Content
from reports.cards.gates import admission, approval
from reports.cards.gates.originals import originals_of
from reports.cards.models import Deck
from reports.cards.public import views
from reports.cards.public.filters import DeckFilter
from reports.cards.public.page import DeckPage, present
from reports.cards.schedule import slots
from reports.cards.transcript import transcript
from reports.publishing.kinds import Download, Kind, register
from reports.publishing.masking import Masks
from reports.publishing.selectors import pages
from reports.review.models import Document, Revision


@register
class Decks(Kind[Deck, Content]):
    model, format, page = Deck, Content, DeckPage
    route, folder = "decks", "cards"
    label = kicker = _("Card news")
    blurb = _("Our reports, fact checks and stories in a few slides, made to be passed on.")
    stylesheet = "css/cards.css"
    page_length = 12
    filters = DeckFilter
    downloads = [
        Download("slide", "<id:number>.png", views.slide, tells_absence=True),
        Download("zip", "slides.zip", views.all_slides, tells_absence=True),
    ]
    api = "reports.cards.api.views.DeckViewSet"

    def present(
        self, document: Deck, revision: Revision, content: Content, masks: Masks | None
    ) -> DeckPage:
        return present(document, content)

    def source(self, document: Deck) -> Document | None:
        return document.source

    def prefetch(self, documents: Sequence[Deck]) -> None:
        prefetch_related_objects(documents, "source", "publication")

    def list_context(self, request: HttpRequest) -> dict[str, Any]:
        if request.GET.get("q") or request.GET.get("page", "1") != "1":
            return {}
        current = slots.deck_in_slot(Deck.objects.published())
        return {"current": current and pages([current.pk])[0], "upcoming": slots.upcoming_times()}

    def describe(self, document: Deck, content: Content) -> tuple[str, int]:
        return content.title if content.slides else "", 3 if content.degraded else 1

    def transcript(self, content: Content) -> str:
        return transcript(content)

    def admit(self, document: Deck, content: Content, actor: Actor) -> Content:
        return admission.admit(_stored(document), content, actor=actor, source=document.source)

    def verify(self, document: Deck, content: Content) -> None:
        verification.verify(content, source=document.source, stored=_stored(document))

    def verify_complete(self, document: Deck, content: Content) -> None:
        approval.require_passed(content, document.source)

    def verify_quotations(self, document: Deck, content: Content) -> None:
        """Held against the full texts, since what the source document shows may have changed."""
        quotations = [slide.quotation for slide in content.slides if slide.quotation]
        credits = [c for c in content.credits if any(c.id == q.credit for q in quotations)]
        originals = {credit.id: text for credit, text in originals_of(credits)}
        for quotation in quotations:
            if quotation.text not in originals.get(quotation.credit, ""):
                message = _("The excerpt isn't the exact wording of source %s.")
                raise BadInput(message % quotation.credit)

    def verify_note(self, document: Deck, note: str) -> None:
        approval.verify_note(
            note, newest=document.content, live=document.live_content, source=document.source
        )

    def planned_for(self, document: Deck) -> datetime | None:
        return document.slot.at if hasattr(document, "slot") else None


def _stored(deck: Deck) -> Content | None:
    return deck.content if deck.latest_id else None
