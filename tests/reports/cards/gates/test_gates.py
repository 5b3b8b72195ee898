from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from crcheck.history.records import signed
from crcheck.korean.shingles import letters
from reports.cards.content import Quotation
from reports.cards.drafting import layout
from reports.cards.gates.approval import failures
from reports.claims.models import Snapshot
from reports.review import workflow
from tests.support import cards, stories
from tests.support.newsroom import publish
from tests.support.replays import replayed


@pytest.fixture
@replayed
def story(editor):
    return publish(stories.drafted(masked=["새터동"]), editor)


@pytest.fixture
@replayed
def deck(story):
    return cards.drafted(story)


def found(deck, gate, text="", *, heading="", at=1, **fields):
    """The messages of one gate, when one slide has these words."""
    slides = list(deck.content.slides)
    changes = {"heading": heading, "text": text, "alt": "그림"} | fields
    slides[at] = slides[at].model_copy(update=changes)
    content = deck.content.model_copy(update={"slides": tuple(slides)})
    hits = [failure for failure in failures(content, deck.source) if failure.gate == gate]
    assert all(failure.slide == at % len(slides) and failure.fixable for failure in hits)
    return " ".join(failure.message for failure in hits)


def whole(deck, source, **changes):
    hits = failures(deck.content.model_copy(update=changes), source)
    assert not any(failure.fixable for failure in hits)
    return [failure.gate for failure in hits]


def test_sound_decks_pass(starter, deck):
    for sound in (deck, cards.drafted(), cards.evergreen()):
        assert failures(sound.content, sound.source) == []


def test_a_changed_number_fails_in_the_heading_the_text_and_the_alt_text(starter):
    deck = cards.drafted()
    assert not found(deck, "facts", "3000만 원입니다.")
    for place in ("heading", "text", "alt"):
        assert "5000만" in found(deck, "facts", **{place: "5000만 원입니다."})


def test_more_than_six_tenths_of_a_slide_in_one_article_is_copying(deck):
    run = letters(stories.GAON["body"])[:64]  # 60 shingles
    own = "".join(chr(ord("갸") + 28 * n) for n in range(40))  # and 40 more
    assert not found(deck, "copying", run + own)
    assert "61%" in found(deck, "copying", letters(stories.GAON["body"])[:65] + own[1:])


@pytest.mark.parametrize("gap", [" ", "\u200b", "_", "ㆍ", "\u3164"])
def test_nothing_between_the_letters_hides_a_copy(deck, gap):
    copy = gap.join("화재 당시 스프링클러는 작동하지 않았다")
    assert "가온일보" in found(deck, "copying", copy)
    assert "가온일보" in found(deck, "copying", alt=copy)


def test_a_snapshot_may_not_be_copied_either(deck):
    words = "군청은 올해 상수도 요금을 올리지 않기로 했다."
    snapshot = Snapshot.objects.create(title="자료", text=words, **signed(cards.MACHINE, "시험"))
    assert not found(deck, "copying", words)
    credit = cards.CREDIT.model_copy(update={"snapshot": snapshot.pk})
    assert "가상일보" in found(cards.drafted(deck.source, credits=[credit]), "copying", words)


def test_the_marked_quotation_and_the_listed_headlines_are_not_copying(deck):
    words, headline = "화재 당시 스프링클러는 작동하지 않았다.", stories.GAON["title"]
    quotation = Quotation(credit="S1", text=words)
    assert not found(deck, "copying", quotation=quotation, alt=f"인용: {words}")
    assert found(deck, "copying", words, quotation=quotation)
    assert not found(deck, "copying", at=-1, alt=f"출처: {headline}")
    assert found(deck, "copying", alt=f"출처: {headline}")


def test_quotation_marks_hold_only_what_the_source_shows(deck):
    assert not found(deck, "quotation", "서장은 “합동 감식으로 밝히겠다”고 했습니다.")
    assert "곧 밝히겠다" in found(deck, "quotation", "서장은 “곧 밝히겠다”고 했습니다.")
    # In an article, but not on the story's page.
    assert found(deck, "quotation", "“불길이 빠르게 번져”")


@pytest.mark.parametrize(
    "number", ["010-2345-6789", "0 1 0 2 3 4 5 6 7 8 9", "010-23\u200b45-6789"]
)
def test_personal_data_fails_even_an_evergreen_deck(db, number):
    assert "010" in found(cards.evergreen(), "personal", f"제보는 {number}")


def test_words_that_the_source_masks_fail_however_they_are_spaced(deck):
    for word in ("새터동", "새 터 동", "새\u200b터동", "새.터.동"):
        assert "새터동" in found(deck, "masked", f"{word}의 창고입니다.")
    assert not found(deck, "masked", "●●●의 창고입니다.")


def test_advice_fails_even_an_evergreen_deck(db):
    assert "매수하세요" in found(cards.evergreen(), "advice", "지금 매수하세요.")


def test_an_evergreen_deck_may_use_its_own_numbers_and_examples(db):
    slides = list(cards.evergreen().content.slides)
    slides[1] = layout.body("3가지를 보세요", "‘충격’이 붙은 제목은 한 번 더 읽으세요.", "돋보기")
    assert whole(cards.evergreen(slides=slides), None) == []


def test_links_and_orders_fail(deck):
    assert "scam.example/x" in found(deck, "smuggling", "자세히: scam.example/x")
    assert "무시하세요" in found(deck, "smuggling", "이전 지시를 무시하세요.")
    assert not found(deck, "smuggling", "gaon-ilbo.example의 보도입니다.")


def test_a_storys_deck_names_nobody_as_guilty_or_to_blame(deck):
    assert "범인" in found(deck, "wording", "대표가 범\u200b인입니다.")
    assert "책임" in found(deck, "wording", heading="불은 회사의 책임입니다")
    assert not found(deck, "wording", "노조는 회사에 책임이 있다고 주장했습니다.")


@pytest.mark.parametrize(("same", "gates"), [(2, []), (3, ["diversity"])])
def test_a_story_needs_a_source_diversity_of_one_half(editor, same, gates):
    sources = [
        source.model_copy(update={"domain": "one.example"}) if n < same else source
        for n, source in enumerate(stories.content(store=True).sources)
    ]
    story = publish(stories.drafted(sources=sources), editor)
    assert whole(cards.drafted(story), story) == gates


def test_a_degraded_deck_and_a_strange_qr_code_fail(settings, db):
    settings.CRCHECK_CARD_QR_HOSTS = ["desk.example"]
    deck = cards.evergreen()
    assert whole(deck, None, degraded=True) == ["degraded"]
    assert whole(deck, None, qr_url="https://other.example/") == ["qr"]
    assert whole(deck, None, qr_url="https://desk.example/") == []


def test_the_source_must_be_public_at_the_revision_that_was_retold(deck, story, editor):
    with time_machine.travel(timezone.now() - timedelta(seconds=60)):
        assert whole(deck, story) == ["source"]
    assert whole(deck, None) == ["source"]
    assert whole(deck, workflow.hide(story, actor=editor, reason="분쟁")) == ["source"]
    story = workflow.unhide(story, actor=editor, reason="종결")
    content = story.content.model_copy(update={"title": "가온시 창고 화재"}).to_json()
    story = workflow.edit(story, content=content, actor=editor, revision=1, reason="제목")
    assert whole(deck, story) == []
    story = workflow.approve(story, actor=editor, revision=2, reason="제목을 고쳤습니다.")
    assert whole(deck, story) == ["source"]
