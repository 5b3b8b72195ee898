"""Decks through the API."""

import json

from django.db import connection
from django.test.utils import CaptureQueriesContext

from crcheck.history.changes import change
from reports.cards.drafting import layout
from reports.cards.models.watchlist import WatchedName
from reports.publishing import store
from reports.review import workflow
from tests.support import cards
from tests.support.jobs import run_due_jobs
from tests.support.newsroom import api_as, publish

DECKS = "/api/v1/decks/"


def test_a_deck_is_drafted_edited_signed_off_and_published(published, editor, contributor):
    writer, chief = api_as(contributor), api_as(editor)
    accepted = writer.post(DECKS, {"source": published.pk, "engine": "rules"})
    assert accepted.status_code == 202
    run_due_jobs()
    job = writer.get(f"/api/v1/jobs/{accepted.json()['job']}/").json()
    deck = f"{DECKS}{job['deck']}/"
    assert api_as().get(deck).status_code == 404
    with change(actor=cards.MACHINE, reason="시험"):
        WatchedName.objects.create(name="가상일보")

    quotation = writer.get(deck + "quotations/").json()[0]
    tip = {"heading": "근거", "text": "액수는 5000만 원입니다.", "quotation": quotation["id"]}
    read = writer.get(deck).json()["slides"]
    kept = [{"id": s["id"], "heading": s["heading"], "text": s["own_text"]} for s in read]
    slides = [kept[0], tip, *kept[1:]]
    saved = writer.patch(deck, {"revision": 1, "slides": slides}).json()
    assert saved["slides"][1]["quotation"]["text"] == quotation["text"]
    gates = writer.get(deck + "gates/").json()
    assert [(f["gate"], f["slide"]) for f in gates["failures"]] == [
        ("facts", 1),
        ("sign_off", None),
    ]
    assert chief.post(deck + "approve/", {"revision": 2}).status_code == 400

    tip["text"] = "근거를 살폈습니다."
    assert writer.patch(deck, {"revision": 1, "slides": slides}).status_code == 409
    writer.patch(deck, {"revision": 2, "slides": slides})
    consent = {"revision": 3, "names": gates["unsigned"], "reason": "공적 비평"}
    assert writer.post(deck + "sign-off/", consent).status_code == 403
    assert chief.post(deck + "sign-off/", consent).status_code == 200
    assert chief.post(deck + "approve/", {"revision": 4}).status_code == 200
    assert api_as().get(deck).json()["slides"][1]["text"] == "근거를 살폈습니다."


def test_readers_get_the_approved_slides_and_nothing_of_the_desks(starter, editor):
    deck = publish(cards.drafted(failures=("실패한 까닭",), notices=("데스크 알림",)), editor)
    url, chief = f"{DECKS}{deck.pk}/", api_as(editor)
    slides = [{"heading": "미승인 제목"}, {"heading": "본문"}, {"heading": "출처"}]
    assert chief.patch(url, {"revision": 1, "slides": slides}).json()["images"] == []
    cards.evergreen()

    listed = api_as().get(DECKS)

    [shown] = listed.json()["results"]
    assert (shown["title"], shown["revision"]) == (cards.TITLE, 1)
    assert not {"content", "desk"} & shown.keys()
    for private in (
        "미승인",
        "돋보기",
        "실패한 까닭",
        "데스크 알림",
        "facts",
        "entities",
        "snapshot",
    ):
        assert private not in listed.text
    counts = [c.get(DECKS, {"q": "미승인"}).json()["count"] for c in (api_as(), chief)]
    assert counts == [0, 1]
    assert [api_as().get(url + part).status_code for part in ("gates/", "quotations/")] == [401] * 2
    workflow.hide(deck, actor=editor, reason="분쟁")
    assert api_as().get(url).status_code == 404


def test_readers_get_masked_words(editor):
    cover, tip, last = cards.evergreen().content.slides
    deck = publish(cards.evergreen(slides=(cover, tip, last)), editor)
    phone = layout.body("연락처", "010-2345-6789로 연락하세요.", "전화").to_json()
    # As if the rule had been added after the approval: today's gates refuse it.
    stored = deck.live.content | {"slides": [cover.to_json(), phone, last.to_json()]}
    with connection.cursor() as cursor:
        update = "UPDATE review_revision SET content = %s WHERE id = %s"
        cursor.execute(update, [json.dumps(stored), deck.live_id])
    store.refresh([deck.pk])  # as the upgrade that brings such a rule does

    text = api_as().get(f"{DECKS}{deck.pk}/").text
    assert "연락하세요" in text
    assert "2345" not in text


def test_bad_requests_name_their_cause(draft, editor, curator):
    chief, deck = api_as(editor), f"{DECKS}{cards.evergreen().pk}/"
    assert chief.post(DECKS, {"source": draft.pk}).status_code == 409
    assert api_as(curator).post(DECKS, {"source": draft.pk}).status_code == 403
    for source in (0, "x", None, 10**30):
        assert "source" in chief.post(DECKS, {"source": source}).json()
    assert (
        chief.post(DECKS, {"source": publish(draft, editor).pk, "engine": "x"}).status_code == 400
    )
    for body, cause in (
        ({"facts": []}, "facts"),
        ({"slides": [{"heading": "제목", "role": "cover"}]}, "role"),
        ({"slides": [{"heading": "제목", "quotation": {"text": "지어낸 말"}}]}, "quotation"),
        ({"slides": ["제목"]}, "slides"),
    ):
        response = chief.patch(deck, {"revision": 1} | body)
        assert (response.status_code, cause in response.text) == (400, True)


def test_evergreen_decks_are_written_and_listed_in_constant_queries(editor):
    chief, counts = api_as(editor), []
    for _turn in range(2):
        slides = [{"heading": "공유하기 전에"}, {"heading": "날짜", "text": "날짜를 보세요."}]
        made = chief.post(DECKS + "evergreen/", {"slides": slides}).json()
        chief.post(f"{DECKS}{made['id']}/approve/", {"revision": made["revision"]})
        with CaptureQueriesContext(connection) as queries:
            found = [c.get(DECKS, {"type": "evergreen"}).json()["count"] for c in (api_as(), chief)]
        counts.append(len(queries))
    assert (found, counts[0]) == ([2, 2], counts[1])
