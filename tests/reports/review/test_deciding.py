"""The shared review screen, and what a correction's note may say."""

import pytest
from django.contrib import admin

from crcheck.errors import BadInput
from reports.publishing.desk import KindAdmin
from reports.review.models import Action
from tests.support import cards, claims, stories
from tests.support.newsroom import api_as, browser_as, publish

STATUTES = [
    "언론중재법에 따른 정정 청구를 받아 고쳤습니다.",
    "언론중재법 제15조에 따라 고쳤습니다.",
    "「언론중재법」 제17조의2 제1항과 민법 제764조에 따라 고쳤습니다.",
    "「언론중재 및 피해구제 등에 관한 법률」 제14조 및 제15조에 따라 고쳤습니다.",
]
INVENTED = ["“언론중재법을 어겼다”는 말을 뺐습니다.", "「이것은 명백한 불법」이라는 말을 뺐습니다."]


def test_a_note_may_name_a_statute_but_not_invent_a_quotation(published, editor):
    others = [
        claims.ruled(claims.researched(), editor),
        stories.drafted(),
        cards.drafted(published),
    ]
    for document in [published, *(publish(other, editor) for other in others)]:
        for note in STATUTES:
            document.rules.verify_note(document, note)
        for note in INVENTED:
            with pytest.raises(BadInput, match=r"[Qq]uotation|따옴표"):
                document.rules.verify_note(document, note)


@pytest.mark.parametrize(
    "note", ["언론중재법과 재난보도준칙 제3조에 따라", "언론중재법에 따라, 또 제99조에 따라"]
)
def test_a_statute_doesnt_let_an_uncited_provision_in(published, note):
    with pytest.raises(BadInput, match=r"재난보도준칙|제99조"):
        published.rules.verify_note(published, note)


def test_a_kind_without_a_screen_of_its_own_can_be_decided(editor, monkeypatch):
    story, client = stories.drafted(), browser_as(editor)
    for hook in ("screen", "edits"):
        model_admin = admin.site.get_model_admin(type(story))
        monkeypatch.setattr(type(model_admin), hook, getattr(KindAdmin, hook))
    page = client.get(story.get_desk_url()).text
    for part in ("재산 피해는 12억 원", 'value="approve"', 'id="colleagues"', 'id="log"'):
        assert part in page
    client.post(story.get_desk_url("save"), {"revision": 1, "action": "approve"})
    story.refresh_from_db()
    assert story.is_public


def test_no_desk_route_gets_round_the_gists(draft, editor):
    for route in ("change", "save", "decide"):
        data = {"revision": 1, "action": "approve"}
        assert browser_as(editor).post(draft.get_desk_url(route), data).status_code == 400


def test_the_api_logs_a_corrections_remark(published, editor):
    api, url = api_as(editor), f"/api/v1/reports/{published.pk}/"
    api.patch(url, {"revision": 1, "reason": "총평", "assessment": "새 총평입니다."})
    api.post(f"{url}approve/", {"revision": 2, "reason": STATUTES[0], "remark": "법무 검토"})
    assert published.events.get(action=Action.REMARK).reason == "법무 검토"
    assert "법무 검토" not in api_as().get(url).text


def test_the_browser_is_told_to_drop_its_copy_only_once_that_is_stored(draft, editor, client):
    def told(browser, url, **data):
        cookie = browser.post(url, {"kept": "k1", **data}).cookies.get("saved")
        return cookie and cookie.value

    desk, comment = browser_as(editor), draft.get_desk_url("comment")
    assert not told(client, comment, text="의견")  # signed out
    assert not told(desk, comment, text="")
    assert not told(desk, "/admin/cards/deck/make/", source=draft.pk)  # redirects with an error
    assert told(desk, comment, text="의견") == "k1"
