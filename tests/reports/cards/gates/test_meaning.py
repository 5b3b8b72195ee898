"""Edits that keep every fact and still say something false."""

from reports.cards.drafting import layout
from reports.cards.editing import SlideEdit, edit_deck
from reports.cards.gates.approval import failures
from reports.review import workflow
from tests.support import cards, claims, stories
from tests.support.drafting import draft_deck, draft_story
from tests.support.newsroom import browser_as, publish


def gates(source, editor, slide):
    """Those that fail when the slide takes the place of the optional ones in a rules deck."""
    deck = draft_deck(source=source, engine="rules")
    assert failures(deck.content, source) == []
    kept = [each for each in deck.content.slides if each.role != "body" or each.is_required]
    *slides, last = (SlideEdit.of(each, deck.content) for each in kept)
    deck = edit_deck(deck=deck, actor=editor, revision=1, slides=[*slides, slide, last])
    return {failure.gate for failure in failures(deck.content, source)}


def test_our_own_prose_can_not_be_put_into_somebodys_mouth(editor):
    story = publish(stories.drafted(), editor)
    ours = "수사는 혐의가 있는지 알아보는 단계"
    assert ours in story.content.explainer[0].text
    for words, expected in [(ours, {"quotation"}), ("합동 감식", set())]:
        slide = SlideEdit("소방서장의 말", f"소방서장은 “{words}”이라는 말을 꺼냈습니다.")
        assert gates(story, editor, slide) == expected


def test_a_verdict_can_be_neither_reversed_nor_left_off_the_cover(starter, editor):
    check = publish(claims.ruled(claims.researched("A- A- A- B- B-"), editor, "false"), editor)
    assert gates(check, editor, SlideEdit("판정: 사실", "주장을 살폈습니다.")) == {"verdict"}
    _cover, *rest = cards.drafted(check).content.slides
    bare = cards.drafted(check, slides=[layout.cover("이 주장, 사실일까요?", ""), *rest])
    assert "cover" in [failure.gate for failure in failures(bare.content, check)]


def test_a_story_deck_keeps_its_stage_its_direction_and_its_speakers(editor):
    state = stories.content().state.model_copy(update={"stage": "indictment"})
    story = publish(stories.drafted(state=state), editor)
    for text, gate in [
        ("무죄가 확정됐습니다.", "stage"),
        ("한빛물류는 뒷돈 12억 원을 챙겼습니다.", "wording"),
        ("노동자 7명이 숨졌습니다.", "reversal"),
        ("한빛물류는 “합동 감식으로 밝히겠다”고 말했습니다.", "speaker"),
    ]:
        assert gate in gates(story, editor, SlideEdit("소식", text))


def test_a_listed_date_passes_with_its_own_event_and_fails_with_anothers(editor):
    story = publish(stories.drafted(), editor)
    for text, is_true in [
        ("2026년 3월 2일 불이 났습니다.", True),
        ("2026년 3월 3일 가온일보가 창고 화재를 보도했습니다.", True),
        ("3월 4일 불이 났습니다.", False),
    ]:
        assert ("facts" not in gates(story, editor, SlideEdit("소식", text))) == is_true, text


def test_a_denial_reaches_the_story_and_its_deck_and_is_missed_when_cut(editor):
    denial = "한빛물류 대표는 혐의를 부인했다."
    rows = [{**stories.GAON, "body": f"{stories.GAON['body']}\n\n{denial}"}, *stories.ARTICLES[1:]]
    story = publish(draft_story(group=stories.group(rows), engine="rules"), editor)
    assert any(denial[:-1] in line.text for line in story.content.summary)
    slides = draft_deck(source=story, engine="rules").content.slides
    assert any(denial in slide.full_text and slide.is_fixed for slide in slides)

    desk = browser_as(editor)
    assert "A denial is reported" not in desk.get(story.get_desk_url()).text
    cut = story.content.model_copy(update={"summary": story.content.summary[:1], "statements": ()})
    workflow.edit(story, content=cut.to_json(), actor=editor, revision=1, reason="줄임")
    page = desk.get(story.get_desk_url()).text
    assert "A denial is reported in S1" in page
    assert "withdraws its card news" not in page
