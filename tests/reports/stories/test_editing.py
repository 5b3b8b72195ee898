from datetime import date, timedelta

import pytest
from django.utils import timezone

from crcheck.errors import BadInput, Conflict, NotAllowed
from reports.stories import editing
from reports.stories.content import Emphasis
from tests.support import stories
from tests.support.stories import line

GROUNDS = {"text": "검찰이 재판에 넘겼다고 보도됐습니다.", "sources": ["S1"]}


def edit(story, actor, **parts):
    return editing.edit_story(story=story, actor=actor, revision=story.newest.number, parts=parts)


def aside(story, actor, source):
    step = {"story": story, "actor": actor, "revision": story.newest.number}
    return editing.set_aside(**step, source=source, reason="다른 사건")


def test_a_quotation_is_chosen_by_its_sentence_and_never_typed(contributor):
    story = stories.drafted()
    kept = story.content.statements[0].to_json()
    story = edit(story, contributor, statements=[kept, {"type": "FACT", "quote": "S2-2"}])
    assert [s.quote.text for s in story.content.statements] == [
        "화재 당시 스프링클러는 작동하지 않았다.",
        "소방당국은 재산 피해를 12억 원으로 추산했다.",
    ]
    # Words that do stand in the source, but cut short so that they say something else.
    clipped = stories.quote("S1", "화재 당시 스프링클러는 작동").to_json()
    for quote in (clipped, "S2-99", "소방당국은", 3):
        with pytest.raises(BadInput):
            edit(story, contributor, statements=[{"type": "FACT", "quote": quote}])


def test_a_changed_state_needs_new_grounds_and_only_an_editor_closes(contributor, editor):
    story = stories.drafted()
    tomorrow = timezone.localdate() + timedelta(days=1)
    for state in (
        {"stage": "indictment"},
        {"cause": {"text": "누전으로 확인됐습니다."}},
        {"progress": "closed"},
        {"grounds": None},
        {"as_of": tomorrow},
    ):
        with pytest.raises(BadInput):
            edit(story, editor, state=state)
    closing = {"progress": "closed", "stage": "indictment", "grounds": GROUNDS}
    with pytest.raises(NotAllowed):
        edit(story, contributor, state=closing)
    story = edit(story, editor, state=closing)
    assert (story.content.state.progress, story.content.state.stage) == ("closed", "indictment")
    with pytest.raises(NotAllowed):
        edit(story, contributor, state={"progress": "developing"})


def test_a_source_set_aside_takes_along_what_rests_on_it_alone(editor):
    story = stories.drafted(
        summary=[line("하나입니다.", "S2"), line("둘입니다.", "S1 S2"), line("셋입니다.")],
        emphases=[
            Emphasis(
                outlet="하늘신문",
                sources=["S4"],
                stressed=[],
                omitted=["“대체 창고”", "배송", "스프링클러"],
            )
        ],
    )
    article = story.content.sources[1].article
    story = aside(story, editor, "S2")
    content = story.content
    filled, *kept = content.summary
    assert kept == [line("둘입니다.", "S1"), line("셋입니다.")]
    assert "새터동" in filled.text
    assert (content.disagreements, content.set_aside) == ((), (article,))
    assert content.emphases[0].omitted == ("스프링클러",)
    assert "S2" not in str(content.to_json())

    story = editing.restore_article(story=story, actor=editor, revision=2, article=article)
    assert story.content.set_aside == ()
    story = aside(aside(story, editor, "S1"), editor, "S3")
    assert story.content.state.stage is None
    with pytest.raises(BadInput):
        aside(story, editor, "S4")


def test_an_edit_is_tidied_and_bad_or_stale_ones_are_refused(editor, curator):
    story = stories.drafted()
    for parts in ({"sources": []}, {"title": " "}, {"masked": ["없는이름"]}, {"summary": [{}]}):
        with pytest.raises(BadInput):
            edit(story, editor, **parts)
    with pytest.raises(NotAllowed):
        edit(story, curator, title="새 제목")
    assert edit(story, editor, title=f" {stories.TITLE}\n").newest.number == 1

    moments = [{"day": day, "line": GROUNDS} for day in (None, "2026-03-04", "2026-03-02")]
    edited = edit(story, editor, timeline=moments, masked=["박도윤", "박도윤"])
    assert [m.day for m in edited.content.timeline] == [date(2026, 3, 2), date(2026, 3, 4), None]
    assert edited.content.masked == ("박도윤",)
    with pytest.raises(Conflict):
        edit(story, editor, title="새 제목")
