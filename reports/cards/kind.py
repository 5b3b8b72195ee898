from datetime import datetime
from typing import Any

from crcheck.history.changes import Actor
from reports.cards import verification
from reports.cards.content import Content
from reports.cards.gates import admission, approval
from reports.cards.models import Deck
from reports.cards.public import views
from reports.cards.transcript import transcript
from reports.publishing.kinds import Kind, register


@register
class Decks(Kind[Deck, Content]):
    model, format = Deck, Content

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

    def verify_note(self, document: Deck, note: str) -> None:
        approval.verify_note(
            note, newest=document.content, live=document.live_content, source=document.source
        )

    def planned_for(self, document: Deck) -> datetime | None:
        return document.slot.at if hasattr(document, "slot") else None

    def preview(self, request: Any, deck: Deck) -> Any:
        return views.preview(request, deck)


def _stored(deck: Deck) -> Content | None:
    return deck.content if deck.latest_id else None
