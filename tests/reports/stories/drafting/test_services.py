import pytest

from crcheck.errors import BadInput, Conflict, NotAllowed
from reports.review import workflow
from reports.stories import editing
from reports.stories.drafting import services
from reports.stories.drafting.services import has_new_articles, request_story
from reports.stories.models import Group, Story
from tests.support import stories
from tests.support.drafting import draft_story
from tests.support.jobs import run_due_jobs
from tests.support.newsroom import publish
from tests.support.stories import GAON, LATER, NURI, SAEBOM

pytestmark = pytest.mark.django_db


def redo(story):
    return draft_story(group=story.group, engine="rules")


def retitle(story, actor):
    content = story.content.model_copy(update={"title": "사람이 고친 제목"}).to_json()
    number = story.newest.number
    return workflow.edit(story, content=content, actor=actor, revision=number, reason="수정")


def outlets(story):
    return {source.id: source.outlet for source in story.content.sources}


def test_a_request_ends_as_one_unpublished_draft_that_an_editor_can_approve(contributor, editor):
    group = stories.group()
    job = request_story(group=group, actor=contributor)
    assert request_story(group=group, actor=stories.MACHINE) == job
    run_due_jobs()
    job.refresh_from_db()
    story = Story.objects.get()
    assert (job.result, story.status) == ({"story": story.pk}, "AI_DRAFT")
    assert story.content.sources[0].domain == "gaon-ilbo.example"
    assert redo(story).newest.number == 1
    assert publish(story, editor).is_public


def test_a_request_is_refused_with_its_cause(contributor, curator):
    group = stories.group([GAON])
    with pytest.raises(NotAllowed):
        request_story(group=group, actor=curator)
    with pytest.raises(BadInput, match="rules"):
        request_story(group=group, actor=contributor, engine="other")
    with pytest.raises(Conflict, match="Claude"):
        request_story(group=group, actor=contributor, engine="claude")
    with pytest.raises(BadInput):
        request_story(group=Group.objects.create(), actor=contributor)


def test_an_untouched_draft_is_redrafted_and_no_id_is_reused():
    story = draft_story(group=stories.group([NURI, SAEBOM]), engine="rules")
    assert not has_new_articles(story)
    stories.group([SAEBOM])  # moved to another group
    story = redo(story)
    for fields in (GAON, LATER):
        stories.join(story.group, fields)
    assert has_new_articles(story)
    story = redo(story)
    assert outlets(story) == {"S1": "누리경제", "S3": "가온일보", "S4": "들녘일보"}
    assert (story.status, story.content.state.stage) == ("AI_DRAFT", "indictment")


def test_after_a_persons_work_new_sources_are_added_and_wait_for_approval(editor):
    story = publish(retitle(stories.drafted(), editor), editor)
    before = story.content
    stories.join(story.group, LATER | {"body": LATER["body"] + " 끝." * 50})
    stories.stored(GAON | {"body": GAON["body"] + " 나중에 덧붙인 문장이다."})
    story = redo(story)
    after = story.content
    assert (after.title, after.sources[:4]) == (before.title, before.sources)
    assert set(before.summary[:2]) | set(before.statements) <= {*after.summary, *after.statements}
    assert outlets(story)["S5"] == "들녘일보"
    assert (after.timeline[-1].day.day, after.timeline[-1].line.sources) == (5, ("S5",))
    assert "법적 단계" in story.newest.reason
    assert story.live_content == before
    assert story.is_waiting
    assert redo(story).newest == story.newest


@pytest.mark.parametrize(("word", "omitted"), [("스프링클러", ()), ("소화 설비", ("스프링클러",))])
def test_an_outlets_new_article_fills_its_omission_or_the_log_warns(editor, word, omitted):
    story = retitle(stories.drafted(), editor)
    body = LATER["body"].replace("스프링클러", word)
    stories.join(
        story.group, LATER | {"outlet": "누리경제", "url": f"{NURI['url']}-2", "body": body}
    )
    story = redo(story)
    assert story.content.emphases[1].omitted == omitted
    assert ("누리경제의 ‘언급하지 않은 내용’" in story.newest.reason) == bool(omitted)


def test_an_article_that_was_set_aside_stays_out(editor):
    story = editing.set_aside(
        story=stories.drafted(), actor=editor, revision=1, source="S4", reason="다른 사안"
    )
    assert not has_new_articles(story)
    stories.join(story.group, LATER)
    assert list(outlets(redo(story))) == ["S1", "S2", "S3", "S5"]


def test_an_edit_made_while_the_machine_writes_is_kept(editor, monkeypatch):
    story = stories.drafted()
    stories.join(story.group, LATER)
    write = services.write_draft

    def slowly(*args, **kwargs):
        monkeypatch.undo()
        retitle(story, editor)
        return write(*args, **kwargs)

    monkeypatch.setattr(services, "write_draft", slowly)
    request_story(group=story.group, actor=editor)
    assert run_due_jobs()[-1].status == "done"
    story = Story.objects.get()
    assert (story.title, len(story.content.sources)) == ("사람이 고친 제목", 5)


def test_a_rejected_story_stays_and_a_new_one_is_drafted(editor):
    story = workflow.reject(stories.drafted(), actor=editor, revision=1, reason="다시")
    assert redo(story).pk != story.pk


def test_a_groups_title_is_used_only_if_a_person_chose_it():
    group = stories.group([GAON], title=GAON["title"])
    assert draft_story(group=group, engine="rules").title != GAON["title"]
    Group.objects.update(title="새터동 창고 화재", renamed=True)
    assert draft_story(group=group, engine="rules").title == "새터동 창고 화재"


def test_a_group_beyond_the_limit_is_cut_and_the_draft_says_so(monkeypatch):
    monkeypatch.setattr(services, "MAX_SOURCES", 2)
    story = draft_story(group=stories.group(), engine="rules")
    assert len(story.content.sources) == 2
    assert "4건 가운데" in story.content.notices[-1]
    assert not has_new_articles(story)
