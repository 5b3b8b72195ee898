"""Two disputes hide a page until both end."""

from importlib import import_module

import pytest
from django.apps import apps

from crcheck.errors import Conflict
from reports.review import workflow
from reports.review.models import Dispute, Document
from reports.review.requests import remedies, services
from tests.support import cards
from tests.support.newsroom import api_as, browser_as, publish, user_with


def is_public(document):
    return Document.objects.published().filter(pk=document.pk).exists()


def history(report):
    return [e["action"] for e in api_as().get(f"/api/v1/reports/{report.pk}/").json()["history"]]


def test_the_api_ends_one_dispute_at_a_time_and_logs_every_reason(published, editor):
    kim, lee = api_as(editor), api_as(user_with("editor", "lee"))
    url = f"/api/v1/reports/{published.pk}/"
    for client, reason in (
        (kim, "명예훼손"),
        (kim, "명예훼손"),
        (lee, "명예훼손"),
        (kim, "초상권"),
    ):
        desk = client.post(f"{url}hide/", {"reason": reason}).json()["desk"]
    assert [d["reason"] for d in desk["disputes"]] == ["명예훼손", "명예훼손", "초상권"]
    assert kim.post(f"{url}unhide/", {"reason": "합의"}).status_code == 409

    for dispute in desk["disputes"][:2]:
        body = {"reason": "합의", "dispute": dispute["id"]}
        assert [kim.post(f"{url}unhide/", body).status_code for _ in range(2)] == [200, 409]
        assert not is_public(published)
    assert kim.post(f"{url}unhide/", {"reason": "취하"}).json()["desk"]["disputes"] == []
    assert history(published) == ["approve", "hide", "unhide"]
    assert [(e["action"], e["reason"]) for e in kim.get(f"{url}log/").json()[2:]] == [
        ("hide", "명예훼손"),
        ("dispute", "명예훼손"),
        ("dispute", "초상권"),
        ("end_dispute", "합의"),
        ("end_dispute", "합의"),
        ("unhide", "취하"),
    ]


def test_a_request_ends_only_its_own_dispute(file, published, editor):
    mine, other, desk = file("error", published), file("legal", published), browser_as(editor)
    for item in (mine, other):
        remedies.hide_page(item, actor=editor)
    services.accept(other, actor=editor, text="조치했습니다")  # closed, and still relied on
    ended = desk.post(mine.get_desk_url(), {"do": "unhide"}, follow=True)
    assert "Another one still keeps the page hidden" in ended.text
    mine.refresh_from_db()
    assert (mine.hidden_until, mine.events.last().step) == (None, "end_dispute")
    assert desk.post(mine.get_desk_url(), {"do": "unhide"}).status_code == 409
    assert not is_public(published)

    shown = desk.post(other.get_desk_url(), {"do": "unhide"}, follow=True)
    assert "Readers can see the page again." in shown.text
    assert history(published) == ["approve", "hide", "unhide"]


def test_a_request_cannot_end_a_hiding_by_hand(file, published, editor):
    item = file("legal", published)
    remedies.hide_page(item, actor=editor)
    workflow.hide(published, actor=editor, reason="소송")
    remedies.unhide_page(item, actor=editor)
    with pytest.raises(Conflict, match="another dispute"):
        remedies.unhide_page(item, actor=editor)
    assert not is_public(published)


def test_a_refused_request_ends_with_the_last_dispute_and_not_by_itself(file, published, editor):
    mine, refused = file("legal", published), file("error", published)
    remedies.hide_page(refused, actor=editor)
    services.refuse(refused, actor=editor, text="오류가 아닙니다")
    assert not is_public(published)
    remedies.hide_page(mine, actor=editor)
    remedies.unhide_page(mine, actor=editor)
    assert (is_public(published), refused.events.last().step) == (True, "unhide")


def test_a_decks_own_dispute_can_end_while_its_source_is_hidden(starter, editor):
    deck = publish(cards.drafted(), editor)
    report = workflow.hide(deck.source.specific(), actor=editor, reason="분쟁")
    workflow.hide(deck, actor=editor, reason="이의")
    assert not workflow.unhide(deck, actor=editor, reason="취하").is_public
    workflow.unhide(report, actor=editor, reason="끝남")
    assert is_public(deck)


def test_the_upgrade_works_out_why_pages_are_hidden(file, starter, editor):
    deck = publish(cards.drafted(), editor)
    report = deck.source.specific()
    own, asked = (publish(cards.drafted(report), editor) for _ in range(2))
    workflow.hide(own, actor=editor, reason="이의")
    remedies.hide_page(file("legal", asked), actor=editor)
    workflow.hide(report, actor=editor, reason="분쟁")
    remedies.hide_page(file("error", report), actor=editor)

    def causes():
        return set(Dispute.objects.values_list("document", "request", "with_source"))

    expected = causes()
    Dispute.objects.all().delete()
    import_module("reports.review.migrations.0004_disputes").gather_disputes(apps, None)
    assert (causes(), len(expected)) == (expected, 7)


def test_an_editor_ends_two_disputes_in_turn(live_server, page, published, editor):
    session = browser_as(editor).cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
    page.goto(live_server.url + published.get_desk_url())
    panel = page.locator("#colleagues")

    def send(summary, reason, button, dispute=None):
        form = panel.locator("details", has_text=summary)
        form.locator("summary").click()
        if dispute:
            form.get_by_label(dispute).check()
        form.get_by_label("Reason, for the log").fill(reason)
        with page.expect_navigation():
            form.get_by_role("button", name=button).click()
        return panel.locator("ul.disputes .as-typed").all_inner_texts()

    send("Hide during a dispute", "명예훼손", "Hide it now")
    assert send("Add another dispute", "초상권", "Keep it hidden") == ["명예훼손", "초상권"]
    assert send("End a dispute", "합의", "End this dispute", "명예훼손") == ["초상권"]
    assert not is_public(published)
    assert send("End the hiding", "취하", "Show it to readers again") == []
    assert is_public(published)
