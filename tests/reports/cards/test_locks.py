"""Verdicts, stages and caveats are the server's: no edit changes, moves or removes them."""

from dataclasses import replace

import lxml.html
import pytest

from crcheck.errors import BadInput
from reports.audits.models.replies import AnswerStatus
from reports.audits.replies.services import decide_answer, record_answer
from reports.cards.drafting import layout
from reports.cards.editing import SlideEdit, edit_deck, quotations_for
from reports.cards.gates.approval import failures
from reports.cards.unconfirmed import unconfirmed
from reports.review import workflow
from tests.support import cards, claims
from tests.support.drafting import draft_deck
from tests.support.newsroom import api_as, browser_as, publish
from tests.support.replays import replayed

CLAIMS = ("가온시는 버스 노선을 없앴다.", "가온시는 정류장을 새로 지었다.")


@pytest.fixture
@replayed
def check(editor):
    """Its first claim is confirmed, and its second unverified."""
    check = claims.ruled(claims.researched(claims=claims.pack(*CLAIMS)), editor)
    ruling = {"claim": "C2", "verdict": "unverified", "note": "자료를 더 찾아야 합니다."}
    return publish(
        claims.set_verdict(check=check, actor=editor, revision=check.newest.number, **ruling),
        editor,
    )


def by_rules(source):
    return draft_deck(source=source, engine="rules")


def edits(deck):
    return [SlideEdit.of(slide, deck.content) for slide in deck.content.slides]


def edit(deck, editor, slides):
    return edit_deck(deck, actor=editor, revision=deck.newest.number, slides=slides)


def rulings(slides):
    return [[part.text for part in s.locked[:2]] for s in slides if s.is_fixed]


def test_a_verdict_stays_with_its_claim(check, editor):
    deck = by_rules(check)
    cover, first, grounds, second, *rest = edits(deck)
    for swapped in (
        [replace(first, heading=second.heading), grounds, replace(second, heading=first.heading)],
        [replace(first, id=second.id), grounds, replace(second, id=first.id)],
        [replace(first, text="판정: 미확인"), grounds, second],
        [replace(first, quotation=grounds.quotation), grounds, second],
        [first, grounds, first, second],
        [first, grounds],
    ):
        with pytest.raises(BadInput):
            edit(deck, editor, [cover, *swapped, *rest])

    moved = edit(deck, editor, [cover, second, grounds, first, *rest]).content
    assert rulings(moved.slides) == [[CLAIMS[1], "미확인"], [CLAIMS[0], "확인됨"]]


def test_the_workflow_itself_refuses_other_locked_parts(check, editor):
    deck = by_rules(check)
    for at in (0, 1, 2):
        content = deck.content.to_json()
        content["slides"][at]["locked"] = content["slides"][3]["locked"]
        with pytest.raises(BadInput, match="set from the source"):
            workflow.edit(deck, content=content, actor=editor, revision=1, reason="수정")


def test_free_text_may_repeat_only_its_own_slides_verdict(check, editor):
    deck = by_rules(check)
    for at, words, is_refused in [
        (2, {"heading": "판정: 미확인"}, True),
        (4, {"heading": "확 인 됨"}, True),
        (4, {"text": "이 주장은 사실로 드러났습니다."}, True),
        (4, {"alt": "대체로 사실입니다."}, True),
        (0, {"text": "모두 사실입니다."}, True),
        (2, {"text": "이 주장은 사실입니다."}, False),
        (4, {"heading": "미확인으로 남은 까닭"}, False),
        (0, {"heading": "사실일까요?"}, False),
    ]:
        slides = list(deck.content.slides)
        slides[at] = slides[at].model_copy(update=words)
        found = failures(deck.content.model_copy(update={"slides": tuple(slides)}), check)
        assert ("verdict" in {failure.gate for failure in found}) == is_refused, words


def test_the_outlets_answer_and_the_limits_can_not_be_deleted_or_retold(published, editor):
    answer = record_answer(report=published, actor=editor, channel="phone", text="확인했습니다.")
    decide_answer(answer=answer, actor=editor, status=AnswerStatus.APPROVED)
    deck = by_rules(published)
    *findings, reply, limits, last = edits(deck)
    for kept in ([reply], [limits]):
        with pytest.raises(BadInput, match="can't be removed"):
            edit(deck, editor, [*findings, *kept, last])

    for text in ("언론사는 답변하지 않았습니다.", "모든 문항을 점검했습니다."):
        deck = edit(deck, editor, [*findings, SlideEdit("덧붙임", text), reply, limits, last])
        with pytest.raises(BadInput, match="set from the source"):
            publish(deck, editor)


def test_the_desk_shows_what_is_set_and_has_no_box_for_it(check, editor):
    deck, desk = by_rules(check), browser_as(editor)
    page = lxml.html.fromstring(desk.get(deck.get_desk_url()).text)
    assert "판정: 확인됨" in page.xpath("string(//*[@id='slide-2']//*[@class='set-parts'])")
    boxes = page.xpath("//*[@id='slide-2']//*[self::input or self::textarea or self::select]/@name")
    assert boxes == ["slide2-alt", "slide2-visual_hint"]

    [form] = [form for form in page.forms if (form.action or "").endswith("/save/")]
    typed = {"slide2-heading": "판정: 사실 아님", "slide2-remove": "on", "slide2-alt": "도장 그림"}
    assert desk.post(form.action, dict(form.form_values()) | typed).status_code == 302
    deck.refresh_from_db()
    assert deck.content.slides[1].heading == "1번 주장"
    assert deck.content.slides[1].full_alt.startswith(f"도장 그림 검증한 주장: {CLAIMS[0]} 판정")


def test_a_program_that_knows_no_ids_reads_the_verdicts_and_sends_them_back(check, editor):
    deck, api = by_rules(check), api_as(editor)
    url = f"/api/v1/decks/{deck.pk}/"
    read = api.get(url).json()["slides"]
    assert (read[1]["own_text"], read[1]["is_required"]) == ("", True)
    assert f"{CLAIMS[0]}\n판정: 확인됨" in read[1]["text"]
    slides = [{key: slide[key] for key in ("heading", "text", "alt")} for slide in read]
    slides[2]["heading"] = "자료를 보면"

    saved = api.patch(url, {"revision": 1, "slides": slides}).json()["slides"]
    assert [(s["text"], s["locked"]) for s in saved] == [(s["text"], s["locked"]) for s in read]

    slides[1]["text"] = slides[1]["text"].replace("확인됨", "사실 아님")
    assert api.patch(url, {"revision": 2, "slides": slides}).status_code == 400
    assert api.patch(url, {"revision": 2, "slides": slides[:1] + slides[2:]}).status_code == 400


def test_the_last_slide_names_what_an_editor_takes_out(published, editor):
    deck = by_rules(published)
    assert deck.content.slides[-1].locked == ()
    cover, main, other, *rest = edits(deck)
    with pytest.raises(BadInput, match="can't be removed"):
        edit(deck, editor, [cover, other, *rest])
    with pytest.raises(BadInput, match="main event"):
        edit(deck, editor, [cover, replace(main, text="", quotation=""), other, *rest])
    deck = publish(edit(deck, editor, [cover, main, *rest]), editor)
    assert f"원문에만 있는 내용: {other.heading}" in deck.content.slides[-1].alt


def test_only_words_that_are_not_the_sources_are_marked_for_the_approver(published, editor):
    deck = by_rules(published)
    assert unconfirmed(deck.content, published) == []
    cover, first, second, *rest = edits(deck)
    added = replace(first, text=f"{first.text} 취재가 허술했습니다.")
    deck = edit(deck, editor, [cover, added, replace(second, text=first.text), *rest])

    gates = api_as(editor).get(f"/api/v1/decks/{deck.pk}/gates/").json()
    marked = [(each["slide"], each["sentences"]) for each in gates["unconfirmed"]]
    assert marked == [(1, ["취재가 허술했습니다."]), (2, first.text.splitlines())]
    page = lxml.html.fromstring(browser_as(editor).get(deck.get_desk_url()).text)
    assert "취재가 허술했습니다." in page.get_element_by_id("unconfirmed").text_content()
    assert page.xpath("//*[@id='slide-2']//mark/text()") == ["취재가 허술했습니다."]


def test_a_released_deck_is_approved_only_with_each_verdict_over_its_claim(check, editor):
    """Its verdicts are headings, as the release wrote them."""
    new = by_rules(check).content
    slides = [
        layout.cover("가온시 버스", "주장 2건을 검증했습니다.\n판정: 확인됨 1건, 미확인 1건"),
        layout.body("판정: 확인됨", f"검증한 주장: {CLAIMS[0]}", "도장"),
        layout.body("판정: 미확인", f"검증한 주장: {CLAIMS[1]}", "도장"),
        layout.sources("안내입니다.", new.credits),
    ]
    deck = cards.drafted(check, slides=slides, facts=new.facts, caveats="0123456789abcdef")
    cover, first, second, last = edits(deck)
    swapped = [replace(first, heading=second.heading), replace(second, heading=first.heading)]
    for bodies in (swapped, [first]):
        deck = edit(deck, editor, [cover, *bodies, last])
        with pytest.raises(BadInput, match="must say"):
            publish(deck, editor)
    assert quotations_for(deck, deck.content)
    assert publish(edit(deck, editor, [cover, second, first, last]), editor).is_public
