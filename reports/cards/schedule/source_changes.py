"""A deck doesn't outlive the text that it retells."""

from typing import Any

from django.contrib.auth.models import User
from django.dispatch import receiver

from reports.cards.drafting.material import outdated
from reports.cards.models import Deck
from reports.review import disputes, workflow
from reports.review.models import Action, Document, Event, Status
from reports.review.signals import public_changed, reply_changed
from reports.stories.content import Content as StoryContent
from reports.stories.entries import still_holds
from reports.stories.models import Story

REASONS = {
    Action.CORRECT: "원본이 정정되거나 업데이트되어 내림",
    Action.WITHDRAW: "원본이 철회되어 내림",
    Action.SUPERSEDE: "원본이 대체되어 내림",
    Action.HIDE: "원본과 함께 임시 비공개",
    Action.UNHIDE: "원본과 함께 다시 공개",
}
REPLIED = "원본에 실린 반론이 달라져 내림"


@receiver(public_changed)
def follow_source(document: Document, event: Event, **kwargs: Any) -> None:
    if event.action in REASONS:
        decks = Deck.objects.filter(source=document).exclude(
            status__in=[Status.REJECTED, Status.WITHDRAWN]
        )
        # Drafts are locked too, or one could be approved at this very moment.
        for deck in decks.select_for_update().order_by("pk"):
            _follow(deck, document, event)


@receiver(reply_changed)
def follow_reply(document: Document, actor: User, **kwargs: Any) -> None:
    """Its slides would go on saying that nobody has answered, or repeat what was taken down."""
    decks = Deck.objects.filter(source=document).select_for_update().order_by("pk")
    for deck in decks:
        if deck.is_published:
            workflow.withdraw(deck, actor=actor, revision=deck.newest.number, reason=REPLIED)


def _follow(deck: Deck, source: Document, event: Event) -> None:
    assert event.user is not None
    action = Action(event.action)
    signed: dict[str, Any] = {"actor": event.user, "reason": REASONS[action]}
    if not deck.is_published:
        # After a correction the gates hold a draft back, and it can be drafted again.
        if action in {Action.WITHDRAW, Action.SUPERSEDE}:
            workflow.reject(deck, revision=deck.newest.number, **signed)
    elif action == Action.HIDE:
        disputes.begin(deck, with_source=True, **signed)
    elif action == Action.UNHIDE:
        if not outdated(source):  # or a report that the monitor counts is still hidden
            disputes.end(deck, list(deck.disputes.filter(with_source=True)), **signed)
    elif action != Action.CORRECT or not only_grew(source, deck):
        workflow.withdraw(deck, revision=deck.newest.number, **signed)


def only_grew(source: Document, deck: Deck) -> bool:
    """Whether a story merely gained sources, and still says all that the deck was made from."""
    if not isinstance(source, Story):
        return False
    made_from = source.revisions.get(number=deck.live_content.source_revision or 0)
    old, new = StoryContent.model_validate(made_from.content), source.live_content
    return still_holds(old, new)
