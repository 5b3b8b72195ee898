"""Who may rule, what a ruling rests on, and what is refused on the way in."""

import pytest
from django.utils import timezone

from crcheck.errors import BadInput, Conflict, NotAllowed
from reports.claims import editing, verdicts
from reports.claims.content import Content, Ruling
from reports.claims.editing import Reading
from reports.claims.models import Check
from reports.claims.verification import find_hedge
from reports.publishing import masks
from reports.review import workflow
from tests.support import claims
from tests.support.claims import MACHINE


def do(service, check, actor, **arguments):
    return service(check=check, actor=actor, revision=check.newest.number, **arguments)


def set_masks(*, check, **arguments):
    return masks.set_words(check, **arguments)


def edit(check, actor, content):
    return workflow.edit(
        check, content=content, actor=actor, revision=check.newest.number, reason="수정"
    )


def supplement(check, content):
    return workflow.supplement(check, amend=lambda _check: content, actor=MACHINE, reason="조사")


def test_no_machine_or_contributor_path_sets_a_verdict(editor, contributor):
    check = claims.researched()
    ruling = Ruling(
        claim="C1", verdict="confirmed", note=claims.NOTE, editor="editor", at=timezone.now()
    )
    forged = check.newest.content | {"rulings": [ruling.to_json()]}
    for attempt in (
        lambda: workflow.draft(Check(), content=forged, actor=MACHINE, reason="조사"),
        lambda: workflow.redraft(check, content=forged, actor=MACHINE, reason="조사"),
        lambda: supplement(check, forged),
        lambda: edit(check, contributor, forged),
        lambda: claims.ruled(check, contributor),
    ):
        with pytest.raises(NotAllowed):
            attempt()

    check = claims.ruled(check, editor)
    [stored] = check.newest.content["rulings"]
    for rulings in ([], [stored | {"verdict": "disputed"}], [stored | {"note": "다른 이유"}]):
        changed = check.newest.content | {"rulings": rulings}
        with pytest.raises(NotAllowed):
            supplement(check, changed)
        with pytest.raises(NotAllowed):
            edit(check, contributor, changed)
    with pytest.raises(NotAllowed):
        edit(check, editor, check.newest.content | {"rulings": [stored | {"editor": "남"}]})
    assert Check.objects.get().newest.number == 2
    with pytest.raises(BadInput):
        do(verdicts.clear_verdict, check, editor, claim="C9")
    assert do(verdicts.clear_verdict, check, editor, claim="C1").content.rulings == ()


def test_approval_needs_an_allowed_verdict_on_every_claim(editor):
    check = claims.researched(
        claims.PASSING + " B-", claims=claims.pack("요금이 올랐다.", "노선이 줄었다.")
    )
    for verdict, note in [
        *((verdict, claims.NOTE) for verdict in ("confirmed", "false", "supported", "참")),
        *(("mostly_true", note) for note in (" ", "맞는 것 같다.", "시는 “내렸다”고 했다.")),
    ]:
        with pytest.raises(BadInput):
            do(verdicts.set_verdict, check, editor, claim="C1", verdict=verdict, note=note)
    half = do(verdicts.set_verdict, check, editor, claim="C1", verdict="mostly_true", note="근거")
    assert {(e.claim, e.stance_by) for e in half.content.excerpts} == {
        ("C1", "editor"),
        ("C2", "machine"),
    }
    with pytest.raises(BadInput, match="노선이 줄었다"):
        workflow.approve(half, actor=editor, revision=2)
    with pytest.raises(Conflict):
        claims.ruled(check, editor, "mostly_true")
    whole = claims.ruled(half, editor, "mostly_true", "근거")
    assert whole.newest.number == 3  # the same ruling again is no revision
    unconfirmed = whole.newest.content | {"excerpts": check.newest.content["excerpts"]}
    with pytest.raises(BadInput, match="S1"):
        whole.rules.verify_complete(whole, Content.model_validate(unconfirmed))
    assert workflow.approve(whole, actor=editor, revision=3).is_public


def test_a_ruling_falls_with_its_own_evidence_only(editor, contributor):
    check = claims.published_check(editor, claims=claims.pack("요금이 올랐다.", "노선이 줄었다."))
    more = [search.to_json() for search in claims.searches(6, ("C1", "C2"))]
    check = supplement(check, check.newest.content | {"searches": more})
    check = do(set_masks, check, contributor, words=["김가상"])
    assert len(check.content.rulings) == 2

    check = do(editing.set_stances, check, contributor, readings=[Reading("S5", "C2", "neutral")])
    assert [ruling.claim for ruling in check.content.rulings] == ["C1"]
    content = check.content.to_json()
    content["sources"][4]["tier"] = "A"
    check = supplement(check, content)
    assert (len(check.content.rulings), len(check.live_content.rulings)) == (0, 2)

    check = claims.ruled(check, editor, "partly_true")
    approval = {"actor": editor, "revision": check.newest.number}
    with pytest.raises(BadInput):
        workflow.approve(check, reason="https://fake.example/1 참고", **approval)
    workflow.approve(check, reason="판정을 ‘확인됨’에서 ‘일부 사실’로 고쳤습니다.", **approval)


def test_made_up_sources_excerpts_and_sentences_are_refused(db):
    check = claims.researched("A+ B+")
    sentence = {"claim": "C1", "text": "요금이 올랐다.", "sources": ["S1"]}

    def verify(part, change):
        content = check.content.to_json() | {"sentences": [dict(sentence)]}
        content[part][0] |= change
        check.rules.verify(check, Content.model_validate(content))

    for part, change in [
        ("sources", {"url": "https://made-up.example/1"}),
        ("sources", {"published": "2026-03-03"}),
        ("sources", {"snapshot": 0}),
        ("excerpts", {"text": claims.words(1).replace("1,500", "1,600")}),
        ("excerpts", {"start": -3, "end": 999, "text": "이다."}),
        ("excerpts", {"source": "S9"}),
        ("excerpts", {"claim": "C9"}),
        ("sentences", {"sources": []}),
        ("sentences", {"sources": ["S9"]}),
        ("sentences", {"text": "아마도 요금이 올랐다."}),
        ("sentences", {"text": "“자료 2호”에 나온다."}),
        ("sentences", {"text": "https://source1.example/fare2에 나온다."}),
        ("sentences", {"text": "자세한 내용은made-up.co.kr에 나온다."}),
    ]:
        with pytest.raises(BadInput):
            verify(part, change)
    verify("sentences", {"text": "“자료 1호”(https://source1.example/fare)에 나온다."})


def test_hedges():
    for text in (
        "오른 것 같습니다",
        "오른 듯하다",
        "오를지도 모른다",
        "오른 것으로 보인다",
        "아마 올랐다",
        "오른 것\n같음",
        "오른 것으로 보이며 노선도 줄었다",
    ):
        assert find_hedge(text), text
    for text in ("아마존이 올렸다", "두 값은 같다", "보고서에서 보듯 하락했다", "표정이 반듯하다"):
        assert not find_hedge(text), text


def test_editing_steps(contributor, curator):
    check = first = claims.researched("A? B+")
    about = {"source": "S1", "claim": "C1"}
    for service, arguments in [
        (editing.set_excerpt, about | {"words": "요금은 1,600원이다."}),
        (editing.set_excerpt, about | {"words": " "}),
        (editing.set_stances, {"readings": [Reading("S1", "C1", "maybe")]}),
        (editing.set_stances, {"readings": [Reading("S1", "C2", "supports")]}),
        (editing.edit_source, {"source": "S1", "tier": "D"}),
        (editing.set_aside, {"source": "S1", "reason": " "}),
        (set_masks, {"words": ["없는 이름"]}),
        (editing.set_effort, {"effort": "deep"}),
        (editing.set_events, {"claims": ["C9"]}),
    ]:
        with pytest.raises(BadInput):
            do(service, check, contributor, **arguments)
    with pytest.raises(NotAllowed):
        do(editing.set_effort, check, curator, effort="narrow")

    for service, arguments in [
        (editing.set_excerpt, about | {"words": "요금은\r\n1,500원", "stance": "refutes"}),
        (editing.edit_source, {"source": "S2", "tier": "C", "origins": ["S1", " "]}),
        (editing.set_aside, {"source": "S2", "reason": "전재"}),
        (editing.restore_source, {"source": "S2"}),
        (editing.set_sentences, {"claim": "C1", "sentences": [("가.", ["S1"]), ("나.", ["S2"])]}),
        (editing.remove_excerpt, {"source": "S2", "claim": "C1"}),
        (editing.set_effort, {"effort": "narrow"}),
        (editing.set_events, {"claims": ["C1"]}),
    ]:
        before, check = check, do(service, check, contributor, **arguments)
        assert check.as_text(check.newest.content) != check.as_text(before.newest.content)
    content = check.content
    assert [(e.text, e.stance) for e in content.excerpts] == [("요금은 1,500원", "refutes")]
    assert (content.sources[1].tier, content.sources[1].origins) == ("C", ("S1",))
    assert [sentence.text for sentence in content.sentences] == ["가."]
    with pytest.raises(Conflict):
        do(editing.set_effort, first, contributor, effort="broad")


def test_a_note_quotes_only_sources_that_readers_see(editor):
    check = claims.researched("A+ B+ B?", changes={"S2": {"set_aside": "오보"}})
    for cited in ("“자료 2호”", "“자료 3호”", "“버스 요금 자료 2”", "https://source2.example/fare"):
        with pytest.raises(BadInput, match="readers won't see"):
            claims.ruled(check, editor, "unverified", f"{cited} 참고.")
    check = claims.ruled(check, editor, "unverified", "“자료 1호” 참고.")
    assert do(editing.set_aside, check, editor, source="S1", reason="오보").content.rulings == ()
