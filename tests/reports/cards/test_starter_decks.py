from crcheck.korean import terms
from reports.cards.gates.approval import failures
from reports.cards.models import Deck
from reports.cards.starter import load_starter
from reports.review import workflow


def test_the_shipped_decks_arrive_as_drafts_that_pass_the_gates(db, monkeypatch, settings):
    settings.LANGUAGE_CODE = "ko"
    with monkeypatch.context() as patch:
        patch.delattr(terms, "analyse")  # setup mustn't wait for the analyser
        load_starter()
    decks = Deck.objects.all()
    assert [(deck.type, deck.status) for deck in decks] == [("evergreen", "AI_DRAFT")] * 4
    assert [failures(deck.content, None) for deck in decks] == [[]] * 4


def test_loading_again_neither_overwrites_nor_resurrects(editor):
    load_starter()
    edited, rejected = Deck.objects.order_by("pk")[:2]
    content = edited.content.to_json() | {"starter": ""}
    content["slides"][0]["heading"] = "우리가 고친 제목"
    workflow.edit(edited, content=content, actor=editor, revision=1, reason="제목 수정")
    workflow.reject(rejected, actor=editor, revision=1, reason="쓰지 않음")
    before = list(Deck.objects.order_by("pk").values_list("pk", "status", "latest"))
    load_starter()
    assert list(Deck.objects.order_by("pk").values_list("pk", "status", "latest")) == before
