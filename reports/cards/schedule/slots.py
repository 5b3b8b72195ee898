"""Planning slots, and what readers see of them."""

from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.history.changes import change
from crcheck.history.models import lock_row
from reports.cards.content import DeckType
from reports.cards.models import Deck
from reports.cards.models.schedule import Slot
from reports.review import roles, workflow
from reports.review.models.documents import UNDECIDED, Status

ANNOUNCED = 3


def plannable_decks() -> QuerySet[Deck]:
    """Those that readers haven't seen, and still may."""
    waiting = Q(status=Status.PUBLISHED, published_at__gt=timezone.now())
    return Deck.objects.filter(Q(status__in=UNDECIDED) | waiting)


def evergreen_decks() -> QuerySet[Deck]:
    return Deck.objects.published().filter(type=DeckType.EVERGREEN)


def current_slots() -> QuerySet[Slot]:
    """Those to come, and those that began less than a deck's lifetime ago."""
    lifetime = timedelta(hours=settings.CRCHECK_CARD_LIFETIME_HOURS)
    return Slot.objects.filter(at__gt=timezone.now() - lifetime)


def deck_in_slot(public: QuerySet[Deck]) -> Deck | None:
    """Of the newest slot that has begun and has something to show."""
    begun = current_slots().filter(at__lte=timezone.now()).values_list("stand_in", "deck")
    wanted = [pk for pair in begun for pk in pair if pk]
    found = public.in_bulk(wanted)
    return next((found[pk] for pk in wanted if pk in found), None)


def upcoming_times() -> list[datetime]:
    """Only the times: their decks aren't public yet. None whose deck has been stopped."""
    stopped = Q(deck__status__in=[Status.REJECTED, Status.WITHDRAWN])
    stopped |= Q(deck__hidden_at__isnull=False)
    filled = ~stopped | Q(stand_in__in=evergreen_decks())
    upcoming = Slot.objects.filter(filled, at__gt=timezone.now()).order_by("at")
    return list(upcoming.values_list("at", flat=True)[:ANNOUNCED])


def check_slot(slot: Slot) -> None:
    """Only what changes is checked, so that a slot that has begun can still be amended."""
    stored = Slot.objects.filter(pk=slot.pk).first() or Slot()
    if slot.at and slot.at != stored.at and slot.at <= timezone.now():
        raise ValidationError(_("That time has passed."))
    if slot.deck_id not in {None, stored.deck_id} and not plannable_decks().filter(pk=slot.deck_id):
        raise ValidationError(_("This deck is public already, or was turned down."))
    if slot.stand_in_id not in {None, stored.stand_in_id} and not evergreen_decks().filter(
        pk=slot.stand_in_id
    ):
        raise ValidationError(_("Choose a published media-literacy deck."))


def save_slot(slot: Slot, *, actor: User, reason: str) -> Slot:
    roles.require(actor, roles.DECIDE)
    with change(actor=actor, reason=reason):
        stored = lock_row(Slot, pk=slot.pk) or Slot()
        try:
            slot.full_clean()
            check_slot(slot)
        except ValidationError as error:
            raise BadInput(" ".join(error.messages)) from error
        slot.save()
        if (slot.at, slot.deck_id) != (stored.at, stored.deck_id):
            _follow({stored.deck_id, slot.deck_id}, actor, reason)
    return slot


def cancel_slot(slot: Slot, *, actor: User, reason: str) -> None:
    roles.require(actor, roles.DECIDE)
    with change(actor=actor, reason=reason):
        if stored := lock_row(Slot, pk=slot.pk):
            stored.delete()
            _follow({stored.deck_id}, actor, reason)


def _follow(decks: set[int | None], actor: User, reason: str) -> None:
    for deck in Deck.objects.filter(pk__in=filter(None, decks)).order_by("pk"):
        workflow.reschedule(deck, actor=actor, reason=reason)
