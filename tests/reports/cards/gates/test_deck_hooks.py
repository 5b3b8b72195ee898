import pytest

from crcheck.errors import BadInput, NotAllowed
from reports.cards.content import MAX_ALT, MAX_HEADING, MAX_TEXT, DeckType, Fact, Quotation
from reports.cards.models import Deck
from reports.publishing.masks import masks_for
from reports.review import workflow
from reports.review.search import Search
from tests.support import cards, stories
from tests.support.newsroom import publish


def edit(deck, actor, **changes):
    content = deck.content.model_copy(update=changes).to_json()
    revision = deck.newest.number
    return workflow.edit(deck, content=content, actor=actor, revision=revision, reason="수정")


def reword(deck, actor, **changes):
    cover, body, *rest = deck.content.slides
    return edit(deck, actor, slides=(cover, body.model_copy(update=changes), *rest))


def test_a_deck_runs_from_its_cover_to_its_sources(editor):
    deck = cards.evergreen()
    cover, body, last = deck.content.slides
    for slides in [(), (cover, last), (body, cover, last), (cover, last, body)]:
        with pytest.raises(BadInput):
            edit(deck, editor, slides=slides)
    with pytest.raises(BadInput, match="10"):
        edit(deck, editor, slides=(cover, *[body] * 9, last))
    assert len(edit(deck, editor, slides=(cover, *[body] * 8, last)).content.slides) == 10


def test_a_slides_words_have_limits_and_it_needs_alt_text_and_a_hint(editor):
    deck = cards.evergreen()
    for name, limit in (("heading", MAX_HEADING), ("text", MAX_TEXT), ("alt", MAX_ALT)):
        with pytest.raises(BadInput, match=str(limit + 1)):
            reword(deck, editor, **{name: "가" * (limit + 1)})
        deck = reword(deck, editor, **{name: "가" * limit})
    for name in ("heading", "alt", "visual_hint"):
        with pytest.raises(BadInput):
            reword(deck, editor, **{name: " \u200b"})


def test_a_quotation_is_one_that_the_source_shows(starter, editor):
    deck = cards.drafted()
    altered = Quotation(credit="S1", text=cards.QUOTATION.text.replace("3000", "5000"))
    for target in (deck, cards.evergreen()):
        with pytest.raises(BadInput, match="5000"):
            reword(target, editor, quotation=altered)
    workflow.hide(deck.source, actor=editor, reason="분쟁")
    with pytest.raises(BadInput, match="5000"):
        reword(deck, editor, quotation=altered)
    assert reword(deck, editor, heading="익명").content.slides[1].quotation == cards.QUOTATION


def test_nobody_edits_what_the_gates_measure_against(editor):
    deck = cards.evergreen()
    for change in (
        {"facts": (Fact(kind="number", text="5000만 원"),)},
        {"credits": (cards.CREDIT,)},
        {"source_revision": 2},
        {"type": DeckType.STORY},
    ):
        with pytest.raises(NotAllowed):
            edit(deck, editor, **change)


def test_an_edit_that_fails_a_gate_is_saved_but_not_approved(editor):
    deck = reword(cards.evergreen(), editor, text="지금 매수하세요.")
    with pytest.raises(BadInput, match="매수하세요"):
        publish(deck, editor)
    assert publish(reword(deck, editor, text="본문을 읽으세요."), editor).is_public


def test_only_an_edit_that_passes_the_gates_mends_a_degraded_deck(editor):
    deck = cards.evergreen(degraded=True)
    with pytest.raises(BadInput):
        publish(deck, editor)
    deck = reword(deck, editor, text="지금 매수하세요.")
    assert deck.content.degraded
    deck = edit(deck, editor, degraded=False)
    assert deck.content.degraded
    assert not reword(deck, editor, text="본문을 읽으세요.").content.degraded


def test_a_corrections_note_is_gated_but_may_quote_the_old_words(editor):
    story = publish(stories.drafted(masked=["새터동"]), editor)
    deck = reword(publish(cards.drafted(story), editor), editor, text="보도를 견주었습니다.")
    for note in ("“없던 말”을 뺐습니다.", "새터동을 뺐습니다.", "문의는 010-2345-6789"):
        with pytest.raises(BadInput):
            workflow.approve(deck, actor=editor, revision=2, reason=note)
    note = "2번 카드의 “여러 자료를 견주어”를 고쳤습니다."
    assert workflow.approve(deck, actor=editor, revision=2, reason=note).live.number == 2


def test_a_deck_masks_what_its_source_masks(editor):
    deck = cards.drafted(publish(stories.drafted(masked=["새터동"]), editor))
    assert masks_for(deck).text("새터동 창고") == "●●● 창고"
    assert "2345" not in masks_for(cards.evergreen()).text("010-2345-6789")


def test_the_desk_finds_a_deck_by_any_of_its_words(editor):
    deck = reword(cards.evergreen(), editor, alt="망원경 그림", visual_hint="나침반")
    for word in ("망원경", "나침반", "본문", "습관"):
        assert list(Search(word).narrow(Deck.objects.all())) == [deck]
