"""Edits that keep every fact and still say something false."""

from reports.cards.editing import SlideEdit, edit_deck
from reports.cards.gates.approval import failures
from reports.review import workflow
from tests.support import claims, stories
from tests.support.drafting import draft_deck, draft_story
from tests.support.newsroom import browser_as, publish


def gates(source, editor, at, slide):
    deck = draft_deck(source=source, engine="rules")
    assert failures(deck.content, source) == []
    slides = [SlideEdit.of(each, deck.content) for each in deck.content.slides]
    slides[at] = slide
    deck = edit_deck(deck=deck, actor=editor, revision=deck.newest.number, slides=slides)
    return {failure.gate for failure in failures(deck.content, source)}


def test_our_own_prose_can_not_be_put_into_somebodys_mouth(editor):
    story = publish(stories.drafted(), editor)
    ours = "수사는 혐의가 있는지 알아보는 단계"
    assert ours in story.content.explainer[0].text
    for words, expected in [(ours, {"quotation"}), ("합동 감식", set())]:
        slide = SlideEdit("소방서장의 말", f"소방서장은 “{words}”이라는 말을 꺼냈습니다.")
        assert gates(story, editor, 1, slide) == expected


def test_a_verdict_can_be_neither_reversed_nor_left_off_the_cover(starter, editor):
    check = publish(claims.ruled(claims.researched("A- A- A- B- B-"), editor, "false"), editor)
    assert gates(check, editor, 1, SlideEdit("판정: 사실", "주장을 살폈습니다.")) == {"verdict"}
    assert gates(check, editor, 0, SlideEdit("이 주장, 사실일까요?")) == {"cover"}


def test_a_story_deck_keeps_the_presumption_of_innocence(editor):
    story = publish(stories.drafted(), editor)
    assert gates(story, editor, 0, SlideEdit("한눈에 보기")) == {"cover"}
    guilty = SlideEdit("소식", "한빛물류는 뒷돈 12억 원을 챙겼습니다.")
    assert "wording" in gates(story, editor, 1, guilty)


def test_a_denial_reaches_the_story_and_its_deck_and_is_missed_when_cut(editor):
    denial = "한빛물류 대표는 혐의를 부인했다."
    rows = [{**stories.GAON, "body": f"{stories.GAON['body']}\n\n{denial}"}, *stories.ARTICLES[1:]]
    story = publish(draft_story(group=stories.group(rows), engine="rules"), editor)
    assert any(denial[:-1] in line.text for line in story.content.summary)
    slides = draft_deck(source=story, engine="rules").content.slides
    assert denial in [slide.quotation.text for slide in slides if slide.quotation]

    desk = browser_as(editor)
    assert "A denial is reported" not in desk.get(story.get_desk_url()).text
    cut = story.content.model_copy(update={"summary": story.content.summary[:1], "statements": ()})
    workflow.edit(story, content=cut.to_json(), actor=editor, revision=1, reason="줄임")
    page = desk.get(story.get_desk_url()).text
    assert "A denial is reported in S1" in page
    assert "withdraws its card news" not in page
