from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from crcheck.alerts.services import open_alerts
from crcheck.errors import BadInput, NotAllowed
from reports.cards.models import Deck
from reports.cards.models.schedule import Slot
from reports.cards.schedule import tasks
from reports.cards.schedule.slots import cancel_slot, save_slot
from reports.review import assignments, workflow
from tests.support import cards
from tests.support.newsroom import browser_as, publish

HOUR, MINUTE, SECOND = timedelta(hours=1), timedelta(minutes=1), timedelta(seconds=1)

pytestmark = pytest.mark.usefixtures("clock", "starter")


def plan(deck, editor, after=HOUR):
    return save_slot(Slot(at=timezone.now() + after, deck=deck), actor=editor, reason="편성")


def is_public(deck):
    return Deck.objects.published().filter(pk=deck.pk).exists()


def stand_in(slot):
    tasks.fill_slots()
    return Slot.objects.get(pk=slot.pk).stand_in


def on_top(client):
    current = client.get(reverse("decks")).context["current"]
    return current and Deck.objects.get(pk=current.id)


def test_an_approved_deck_is_nowhere_until_its_slot(editor, client, clock):
    deck = cards.drafted()
    plan(deck, editor)
    publish(deck, editor)
    lists = [reverse("decks"), "/api/v1/decks/", deck.source.get_absolute_url()]
    own = [deck.get_absolute_url(), f"/api/v1/decks/{deck.pk}/"]

    clock.shift(HOUR - SECOND)
    assert [client.get(url).status_code for url in own] == [404, 404]
    assert not any(cards.TITLE in client.get(url).text for url in lists)
    assert "2026-03-05T10:00:00+09:00" in client.get(reverse("decks")).text

    clock.shift(SECOND)
    assert [client.get(url).status_code for url in own] == [200, 200]
    assert all(cards.TITLE in client.get(url).text for url in lists)
    assert on_top(client) == deck


def test_a_deck_without_a_slot_or_approved_late_goes_live_at_once(editor, clock):
    late = cards.evergreen()
    plan(late, editor)
    clock.shift(2 * HOUR)
    assert not is_public(late)
    assert publish(late, editor).published_at == timezone.now()
    assert is_public(publish(cards.evergreen(), editor))


def test_an_approved_deck_follows_its_slot(editor, clock):
    deck = cards.evergreen()
    slot = plan(deck, editor)
    publish(deck, editor)
    slot.at += HOUR
    save_slot(slot, actor=editor, reason="미룸")
    clock.shift(HOUR)
    assert not is_public(deck)
    cancel_slot(slot, actor=editor, reason="취소")
    assert is_public(deck)


def test_moving_a_slot_does_not_take_back_what_readers_have_seen(editor, clock):
    deck = cards.evergreen()
    slot = plan(deck, editor)
    publish(deck, editor)
    clock.shift(HOUR)
    slot.at += HOUR
    save_slot(slot, actor=editor, reason="미룸")
    assert is_public(deck)


def test_a_deck_withdrawn_before_its_slot_leaves_no_notice(editor, client, clock):
    deck = cards.evergreen()
    plan(deck, editor)
    workflow.withdraw(publish(deck, editor), actor=editor, revision=1, reason="취소")
    clock.shift(2 * HOUR)
    assert client.get(deck.get_absolute_url()).status_code == 404


def test_no_slot_is_announced_for_a_deck_that_was_withdrawn_or_rejected(editor, client):
    withdrawn, rejected = cards.evergreen(), cards.evergreen()
    decks = (withdrawn, rejected, cards.evergreen(), None)
    times = [plan(deck, editor, after=n * HOUR).at for n, deck in enumerate(decks, 1)]
    workflow.withdraw(publish(withdrawn, editor), actor=editor, revision=1, reason="취소")
    workflow.reject(rejected, actor=editor, revision=1, reason="취소")
    assert client.get("/cards/").context["upcoming"] == times[2:]


def test_only_an_editor_plans_and_only_what_is_still_to_come(editor, contributor):
    with pytest.raises(NotAllowed):
        plan(None, contributor)
    with pytest.raises(BadInput, match="has passed"):
        plan(None, editor, after=-MINUTE)
    with pytest.raises(BadInput, match="public already"):
        plan(publish(cards.evergreen(), editor), editor)
    slot = Slot(at=timezone.now() + HOUR, stand_in=cards.evergreen())
    with pytest.raises(BadInput, match="published media-literacy"):
        save_slot(slot, actor=editor, reason="편성")


def test_an_editor_plans_a_slot_in_the_desk(editor, contributor):
    deck, url = cards.evergreen(), reverse("admin:cards_slot_add")
    posted = {"at": "2026-03-04T18:00", "deck": deck.pk}
    assert "That time has passed." in browser_as(editor).post(url, posted).text
    posted["at"] = "2026-03-05T18:00"
    assert browser_as(contributor).post(url, posted).status_code == 403
    assert browser_as(editor).post(url, posted).status_code == 302
    assert publish(deck, editor).published_at == timezone.now() + 9 * HOUR


@pytest.fixture
def failed_slot(editor):
    return plan(cards.drafted(degraded=True), editor)


def test_an_evergreen_deck_takes_a_degraded_decks_slot_after_30_minutes(
    failed_slot, editor, client, clock
):
    cards.evergreen()  # not approved
    tips = publish(cards.evergreen(), editor)
    clock.shift(30 * MINUTE - SECOND)
    assert stand_in(failed_slot) is None
    clock.shift(SECOND)
    assert stand_in(failed_slot) == tips
    assert on_top(client) is None
    clock.shift(HOUR)
    assert on_top(client) == tips
    assert not is_public(failed_slot.deck)


def test_whoever_takes_the_deck_has_30_minutes_of_their_own(failed_slot, editor, clock):
    tips = publish(cards.evergreen(), editor)
    clock.shift(20 * MINUTE)
    assignments.take(failed_slot.deck, actor=editor)
    clock.shift(29 * MINUTE)
    assert stand_in(failed_slot) is None
    clock.shift(MINUTE)
    assert stand_in(failed_slot) == tips


def test_a_sound_deck_keeps_its_slot_however_long_it_waits(editor, clock):
    publish(cards.evergreen(), editor)
    slot = plan(cards.drafted(), editor)
    clock.shift(2 * HOUR)
    assert stand_in(slot) is None


def test_stand_ins_take_turns(failed_slot, editor, clock):
    tips = [publish(cards.evergreen(), editor) for _ in range(2)]
    later = plan(cards.drafted(degraded=True), editor, after=2 * HOUR)
    clock.shift(HOUR)
    assert [stand_in(failed_slot), stand_in(later)] == tips


def test_without_an_approved_evergreen_deck_the_desk_is_alerted(failed_slot, editor, clock):
    tips = cards.evergreen()
    clock.shift(30 * MINUTE)
    assert (stand_in(failed_slot), open_alerts().count()) == (None, 1)
    publish(tips, editor)
    assert (stand_in(failed_slot), open_alerts().count()) == (tips, 0)


def test_a_withdrawn_stand_in_is_replaced_and_then_missed(editor, clock):
    tips = [publish(cards.evergreen(), editor) for _ in range(2)]
    slot = plan(cards.drafted(degraded=True), editor)
    clock.shift(30 * MINUTE)
    for deck in tips:
        assert stand_in(slot) == deck
        workflow.withdraw(deck, actor=editor, revision=1, reason="오류")
    assert (stand_in(slot), open_alerts().count()) == (None, 1)


def test_a_decks_public_history_begins_with_its_slot(editor, client, clock):
    plan(deck := cards.evergreen(), editor)
    workflow.hide(publish(deck, editor), actor=editor, reason="확인")
    workflow.unhide(deck, actor=editor, reason="확인함")
    clock.shift(HOUR)
    shown = client.get(f"/api/v1/decks/{deck.pk}/").json()
    assert [entry["date"] for entry in shown["history"]] == [shown["published_at"]]


def test_deleting_a_slot_warns_that_its_approved_deck_goes_public(editor):
    slot = plan(deck := cards.drafted(), editor)
    page = reverse("admin:cards_slot_delete", args=[slot.pk])
    assert "goes public at once" not in browser_as(editor).get(page).text
    publish(deck, editor)
    assert "goes public at once" in browser_as(editor).get(page).text
