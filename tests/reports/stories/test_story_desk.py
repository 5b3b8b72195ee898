from django.urls import reverse

from reports.stories import editing
from reports.stories.content import Content
from reports.stories.desk.worksheet import Worksheet
from reports.stories.models import Story
from tests.support import stories
from tests.support.jobs import run_due_jobs
from tests.support.newsroom import browser_as
from tests.support.stories import line


def save(client, story, typed=None, *, revision=None, **more):
    """Post the worksheet as it was drawn. `typed` maps (part, place, box) to what is typed."""
    seen = story.revisions.get(number=revision) if revision else story.newest
    sheet = Worksheet(Content.model_validate(seen.content))
    data = {f.html_name: f.value() for row in sheet.all_rows() for f in row if f.value()}
    for (part, place, box), value in (typed or {}).items():
        data[sheet.rows[part][place][box].html_name] = value
    hidden = {"form": "worksheet", "revision": seen.number}
    response = client.post(story.get_desk_url("save"), data | hidden | more)
    story.refresh_from_db()
    return response


def test_a_group_becomes_a_draft_and_new_articles_offer_an_update(contributor, curator):
    client, group = browser_as(contributor), stories.group()
    url = reverse("admin:stories_story_draft", args=[group.pk])
    assert (client.get(url).status_code, browser_as(curator).post(url).status_code) == (405, 403)
    progress = client.post(url).url
    assert 'id="progress"' in client.get(progress).text
    run_due_jobs()
    screen = Story.objects.get().get_desk_url()
    assert client.get(progress).url == screen
    assert url not in client.get(screen).text
    stories.join(group, stories.LATER)
    assert url in client.get(screen).text
    save(client, Story.objects.get(), {("title", 0, "title"): "창고 화재"})
    client.post(url)
    run_due_jobs()
    assert "기소" in client.get(screen).context["supplement"]
    assert screen in client.get(reverse("admin:stories_story_changelist"), {"q": "화재"}).text


def test_one_save_changes_every_part_and_an_untouched_sheet_none(editor):
    client, story = browser_as(editor), stories.drafted()
    assert (save(client, story).status_code, story.newest.number) == (302, 1)
    typed = {
        ("title", 0, "title"): "가온시 창고 화재",
        ("state", 0, "stage"): "allegation",
        ("state", 0, "grounds"): "아직 의혹 단계입니다.",
        ("summary", 0, "text"): "첫 줄입니다.\r\n둘째 줄입니다.",
        ("summary", 1, "text"): "",
        ("summary", 1, "remove"): "on",
        ("explainer", -1, "text"): "덧붙인 설명입니다.",
        ("explainer", -1, "sources"): "s2 S3",
        ("statements", 1, "type"): "FACT",
        ("timeline", 0, "day"): "",
        ("parties", -1, "name"): "가온물류노조",
        ("parties", -1, "sources"): "S4",
        ("emphases", 1, "omitted"): "",
        ("disagreements", 0, "quotes1"): "S1-1, S3-1",
    }
    assert save(client, story, typed, quote=["S4-4"], mask="박도윤").status_code == 302
    content = story.content
    assert (story.newest.number, content.title) == (3, "가온시 창고 화재")  # edits, then the mask
    assert content.state.grounds == line("아직 의혹 단계입니다.", "S1 S3")
    assert [s.text[:2] for s in content.summary] == ["첫 ", "둘째", "가온"]
    assert content.explainer[-1] == line("덧붙인 설명입니다.", "S2 S3")
    retyped, added = content.statements[1], content.statements[-1]
    assert (retyped.type, retyped.speaker) == ("FACT", "")
    assert (added.type, added.speaker) == ("ATTRIBUTED_STATEMENT", "가온물류노조")
    assert (content.timeline[-1].day, content.parties[-1].name) == (None, "가온물류노조")
    assert (content.emphases[1].omitted, content.masked) == ((), ("박도윤",))
    seven, nine = content.disagreements[0].accounts
    assert ([q.source for q in seven.quotes], nine.quotes[0].text) == (
        ["S1", "S3"],
        "노동자 9명이 다쳤다.",
    )


def test_a_refused_or_stale_save_keeps_what_was_typed_with_its_own_entry(editor, contributor):
    client, story = browser_as(contributor), stories.drafted()
    typed = {("summary", 0, "text"): "지워질 줄에 쓴 글", ("summary", 2, "text"): "남을 줄에 쓴 글"}
    refused = save(client, story, typed | {("summary", 2, "sources"): "S9"})
    assert (refused.status_code, "남을 줄에 쓴 글" in refused.text) == (400, True)

    parts = {"summary": story.newest.content["summary"][1:]}
    editing.edit_story(story=story, actor=editor, revision=1, parts=parts)
    stale = save(client, story, typed, revision=1, quote=["S4-4"])
    sheet = stale.context["sheet"]
    assert (stale.status_code, story.newest.number) == (409, 2)
    assert [row["text"].value() for row in sheet.rows["summary"]] == [
        "재산 피해는 12억 원으로 보도됐습니다.",
        "남을 줄에 쓴 글",
        None,
    ]
    assert "지워질 줄에 쓴 글" in stale.text
    assert 'value="S4-4" checked' in stale.text


def test_the_screen_marks_faults_unsourced_lines_and_low_diversity(editor):
    blame = "<b>한빛물류</b>의 만행입니다."
    one_outlet = [
        s.model_copy(update={"domain": "a.example"}) for s in stories.content(store=True).sources
    ]
    story = stories.drafted(summary=[line("불이 났습니다."), line(blame, "S1")], sources=one_outlet)
    client = browser_as(editor)
    page = client.get(story.get_desk_url())
    summary = next(s for s in page.context["sections"] if s["part"] == "summary")
    assert [[f.words for f in faults] for _row, faults in summary["rows"]] == [
        [],
        ["만행입니다"],
        [],
    ]
    assert (page.context["is_narrow"], page.text.count("data-unsourced")) == (True, 1)
    assert "<b>" not in page.text
    assert 'href="#S1-4"' in page.text, "the grounds link to the sentence about the inquiry"

    approval = {"action": "approve", "revision": 1}
    assert client.post(story.get_desk_url("decide"), approval).status_code == 400
    save(client, story, {("summary", 1, "remove"): "on"})
    assert "불이 났습니다." in client.get(story.get_desk_url("preview")).text
    client.post(story.get_desk_url("decide"), approval | {"revision": 2})
    assert Story.objects.published().count() == 1


def test_a_source_is_set_aside_with_a_reason_and_can_be_let_back(contributor, curator):
    client, story = browser_as(contributor), stories.drafted()
    aside = {"form": "aside", "aside-source": "S2"}
    assert save(client, story, **aside).status_code == 400
    assert save(browser_as(curator), story, **aside).status_code == 403
    save(client, story, **aside, **{"aside-reason": "다른 사건"})
    [article] = story.content.set_aside
    assert stories.NURI["title"] in client.get(story.get_desk_url()).text
    save(client, story, form="restore", article=article)
    assert story.content.set_aside == ()
