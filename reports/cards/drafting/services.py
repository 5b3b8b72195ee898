"""Asking for a deck, and saving one."""

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from crcheck.engines import engine_named
from crcheck.errors import Conflict
from crcheck.history.changes import Actor, System
from crcheck.jobs.models import Job, Priority
from crcheck.jobs.services import enqueue
from reports.cards.content import Content
from reports.cards.drafting.material import require_source
from reports.cards.models import Deck
from reports.review import roles, workflow
from reports.review.models import Document, Status

DRAFT_DECK = "draft_deck"
WORKER = System("worker")


class SourceCorrected(Conflict):
    """The source got a new public revision while the deck was being written."""


@transaction.atomic
def request_deck(*, source: Document, actor: Actor, engine: str | None = None) -> Job:
    """The job's result is {"deck": pk}. While one waits or runs, asking again returns it."""
    user = actor if isinstance(actor, User) else None
    if user:
        roles.require(user, roles.EDIT)
    source, engine = _locked(source), engine_named(engine or settings.CRCHECK_ENGINE).name
    return enqueue(
        kind=DRAFT_DECK,
        payload={"source": source.pk, "engine": engine},
        title=_("Card news: %s") % source,
        actor=user,
        priority=Priority.HIGH if user else Priority.NORMAL,
        key=str(source.pk),
    )


@transaction.atomic
def save_deck(*, source: Document, content: Content) -> Deck:
    """In place of the source's untouched draft, if it has one."""
    source = _locked(source)
    if source.live is None or source.live.number != content.source_revision:
        raise SourceCorrected(
            _("The source was corrected while the cards were written. Ask again.")
        )
    untouched = Deck.objects.select_for_update().filter(source=source, status=Status.AI_DRAFT)
    json, reason = content.to_json(), "카드뉴스 초안 작성"
    if deck := untouched.order_by("pk").last():
        return workflow.redraft(deck, content=json, actor=WORKER, reason=reason)
    deck = Deck(type=content.type, source=source)
    return workflow.draft(deck, content=json, actor=WORKER, reason=reason)


def _locked(source: Document) -> Document:
    """As it is stored now. The lock keeps out a withdrawal, and a second click."""
    source = Document.objects.select_for_update().get(pk=source.pk)
    require_source(source)
    return source
