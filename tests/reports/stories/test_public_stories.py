import re
from datetime import date

import pytest
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from reports.audits.editing import edit_report
from reports.review import workflow
from reports.review.models.search import PublicEntry
from reports.stories.content import Emphasis, Moment, State
from reports.stories.editing import set_aside
from tests.support import claims, stories
from tests.support.drafting import draft_story
from tests.support.newsroom import audit, browser_as, publish
from tests.support.replays import replayed
from tests.support.stories import line

INNOCENT = "presumed innocent"


def state(**fields):
    return State(as_of=date(2026, 3, 5), **fields)


def edit(story, editor, **fields):
    content = story.content.model_copy(update=fields).to_json()
    number = story.newest.number
    return workflow.edit(story, content=content, actor=editor, revision=number, reason="내부 메모")


def correct(story, editor, note="새 보도를 반영했습니다."):
    return workflow.approve(story, actor=editor, revision=story.newest.number, reason=note)


def page_of(client, document):
    return client.get(document.get_absolute_url()).text


def showing(client, story, words):
    urls = [story.get_absolute_url(), "/", "/stories/", "/stories/feed/", "/sitemap.xml"]
    return {url for url in urls if words in client.get(url).text}


def found(client, words):
    return [page.id for page in client.get("/stories/", {"q": words}).context["page"]]


def section(page, id):
    return re.search(rf'id="{id}".*?</(?:section|ol)>', page, re.DOTALL)[0]


def log(story, kind):
    changes = Client().get(story.get_absolute_url()).context["changes"]
    with translation.override("en"):
        return [(c.text, c.grounds) for c in changes if c.kind == kind]


@pytest.fixture
@replayed
def story(editor):
    return publish(stories.drafted(), editor)


def test_a_story_is_on_every_surface_only_while_it_is_published(client, editor):
    story = stories.drafted()
    url = story.get_absolute_url()

    def standing():
        places = showing(client, story, f"{url}</loc>") | showing(client, story, stories.TITLE)
        return client.get(url).status_code, len(places), found(client, "물류창고")

    assert standing() == (404, 0, [])
    story = publish(story, editor)
    assert standing() == (200, 5, [story.pk])
    story = workflow.hide(story, actor=editor, reason="분쟁")
    assert client.get(url).status_code == 451
    assert (showing(client, story, stories.TITLE), found(client, "물류창고")) == (set(), [])
    story = workflow.unhide(story, actor=editor, reason="해소")
    assert found(client, "물류창고") == [story.pk]
    workflow.withdraw(story, actor=editor, revision=1, reason="철회")
    assert client.get(url).status_code == 410
    assert (showing(client, story, stories.TITLE), found(client, "물류창고")) == (set(), [])


def test_an_unapproved_update_shows_only_in_the_preview(client, story, editor):
    story = edit(story, editor, title="미승인 제목", state=state(stage="indictment"))
    assert (showing(client, story, "미승인"), found(client, "미승인")) == (set(), [])
    assert len(log(story, "status")) == 1
    preview = browser_as(editor).get(story.get_desk_url("preview")).text
    assert "미승인 제목" in preview
    assert "not approved for publication" in preview


def test_the_page_keeps_statement_types_and_versions_apart(client, story):
    page = page_of(client, story)
    for statement in story.content.statements:
        holding = [
            other.type
            for other in story.content.statements
            if statement.quote.text in section(page, f"type-{other.type.lower()}")
        ]
        assert holding == [statement.type]
    differences = section(page, "differences")
    assert re.search("7명.*가온일보.*9명.*누리경제", differences, re.DOTALL)
    assert re.search(r"누리경제</dt>.*?배송 차질.*?Not mentioned.*?스프링클러", page, re.DOTALL)
    assert "Source diversity: 0.75" in page
    assert "narrow range" not in page
    assert "5시간 만에 꺼졌다" not in page  # in an article, but not quoted


@pytest.mark.parametrize(
    ("stage", "marked", "places"),
    [
        (None, [], 0),
        ("allegation", [], 0),
        ("indictment", ["Indictment"], 4),
        ("final", ["Final judgment"], 0),
    ],
)
def test_innocence_is_presumed_until_a_judgment_is_final(client, editor, stage, marked, places):
    story = publish(stories.drafted(state=state(stage=stage)), editor)
    assert re.findall(r'aria-current="step">([^<]+)', page_of(client, story)) == marked
    assert len(showing(client, story, INNOCENT)) == places


def test_what_is_unknown_or_unsourced_says_so_wherever_it_appears(client, editor):
    undated = Moment(day=None, line=line("창고는 예전에 증축됐습니다.", "S1"))
    timeline = [undated, *reversed(stories.content().timeline)]
    summary = [line("창고는 비어 있었습니다.")]
    story = publish(stories.drafted(summary=summary, timeline=timeline), editor)
    for words in ("창고는 비어", "Needs checking", "Under investigation"):
        assert len(showing(client, story, words)) == 4
    told = section(page_of(client, story), "timeline")
    assert re.search("03-02.*03-03.*03-04.*Date not reported", told, re.DOTALL)


def test_sources_from_one_outlet_are_flagged(client, editor):
    sources = stories.content(store=True).sources
    same = [source.model_copy(update={"domain": sources[0].domain}) for source in sources[:3]]
    story = publish(stories.drafted(sources=[*same, sources[3]]), editor)
    assert "narrow range of sources" in page_of(client, story)


def test_text_stays_text(client, editor):
    story = publish(stories.drafted(title="</script><b>화재</b>"), editor)
    assert showing(client, story, "<b>") == set()
    assert client.get("/stories/", {"q": "가" * 201}).status_code == 400


def test_a_masked_word_is_nowhere_and_finds_nothing(client, story, editor):
    words = ("박도윤", "한빛물류", "스프링클러", "누리경제", "가온경찰서")
    check = claims.published_check(
        editor, article=stories.stored(stories.GAON), claims=claims.pack("한빛물류 창고가 탔다.")
    )
    assert all(word in page_of(client, story) and found(client, word) for word in words)
    story = correct(edit(story, editor, masked=words), editor, "박도윤 씨의 이름을 가렸습니다.")
    assert check.get_absolute_url() in page_of(client, story)
    for word in words:
        assert showing(client, story, word) <= {"/"}  # the check's own teaser
        assert found(client, word) == []


def test_what_a_report_masks_leaves_the_story_and_its_index(client, story, editor, starter):
    report = audit(stories.GAON)
    assert found(client, "박도윤") == [story.pk]
    report = edit_report(report=report, actor=editor, revision=1, reason="가림", masked=["박도윤"])
    assert (showing(client, story, "박도윤"), found(client, "박도윤")) == (set(), [])
    publish(report, editor)
    assert (showing(client, story, "박도윤"), found(client, "박도윤")) == (set(), [])
    PublicEntry.objects.all().delete()
    call_command("reindex", verbosity=0)
    assert (found(client, "물류창고"), found(client, "박도윤")) == ([story.pk], [])


def test_only_published_pages_link_to_each_other(client, editor, starter):
    story, report = stories.drafted(), publish(audit(stories.GAON), editor)
    check = claims.published_check(editor, article=report.article)
    drafts = audit(stories.NURI), claims.researched(article=report.article)
    assert not any(story.get_absolute_url() in page_of(client, d) for d in (report, check))
    page = page_of(client, publish(story, editor))
    for other in (report, check):
        assert other.get_absolute_url() in page
        assert story.get_absolute_url() in page_of(client, other)
    assert not any(draft.get_absolute_url() in page for draft in drafts)


def test_the_log_gives_each_status_and_its_grounds_as_they_were_published(client, story, editor):
    for text in ("검찰이 김가명 씨를 기소했습니다.", "검찰이 관계자를 기소했습니다."):
        indicted = state(stage="indictment", grounds=line(text, "S1"))
        story = correct(edit(story, editor, state=indicted), editor)
    story = correct(edit(story, editor, state=state(progress="closed")), editor, "끝났습니다.")
    assert log(story, "status") == [
        ("Closed", "끝났습니다."),
        ("Developing · Indictment", "검찰이 [masked] 씨를 기소했습니다."),
        (
            "Developing · Investigation · Cause: Under investigation",
            stories.content().state.grounds.text,
        ),
    ]
    assert log(story, "grounds") == [("Developing · Indictment", "검찰이 관계자를 기소했습니다.")]
    assert showing(client, story, "김가명") == showing(client, story, "내부 메모") == set()


def test_the_log_keeps_the_masks_of_earlier_revisions(client, editor):
    first = state(stage="allegation", grounds=line("박도윤 씨가 의혹을 제기했습니다.", "S1"))
    story = publish(stories.drafted(state=first, masked=["박도윤"]), editor)
    story = edit(story, editor, state=state(stage="appeal"), masked=(), parties=(), statements=())
    story = correct(story, editor)
    assert showing(client, story, "의혹을 제기")
    assert not showing(client, story, "박도윤")


def test_the_log_tells_of_sources_but_repeats_no_removed_headline(client, story, editor):
    story = set_aside(story=story, actor=editor, revision=1, source="S4", reason="내부 메모")
    later = stories.source("S5", stories.LATER, stories.stored(stories.LATER))
    story = correct(edit(story, editor, sources=(*story.content.sources, later)), editor, "교체")
    assert log(story, "sources_added")[0] == ("들녘일보 [S5]", "교체")
    assert log(story, "sources_removed") == [("하늘신문 [S4]", "교체")]
    assert not showing(client, story, stories.HANUL["title"])


def test_the_log_follows_the_approved_verdicts_of_public_checks(story, editor):
    check = claims.published_check(editor, article=stories.stored(stories.GAON))
    check = claims.ruled(check, editor, "mostly_true", "일부 노선은 달랐습니다.")
    assert log(story, "verdict") == [(f"[Confirmed] {claims.CLAIM}", claims.NOTE)]
    check = correct(check, editor)
    newest, first = log(story, "verdict")
    assert first == (f"[Confirmed] {claims.CLAIM}", "As first published.")
    assert newest == (f"[Mostly true] {claims.CLAIM}", "일부 노선은 달랐습니다.")
    workflow.hide(check, actor=editor, reason="분쟁")
    assert log(story, "verdict") == []


def test_queries_dont_grow_with_stories_revisions_or_checks(client, story, editor):
    def counts():
        counted = []
        for url in (story.get_absolute_url(), "/stories/", "/stories/feed/"):
            with CaptureQueriesContext(connection) as queries:
                assert client.get(url).status_code == 200
            counted.append(len(queries))
        return counted

    claims.published_check(editor, article=stories.stored(stories.GAON))
    before = counts()
    claims.published_check(editor, article=stories.stored(stories.NURI))
    correct(edit(story, editor, state=state(stage="appeal")), editor)
    publish(stories.drafted(), editor)
    assert counts() == before


def test_withdrawing_a_report_does_not_publish_an_unapproved_unmasking(client, starter, editor):
    report = audit(stories.GAON)
    report = edit_report(report=report, actor=editor, revision=1, reason="가림", masked=["박도윤"])
    report = publish(report, editor)
    story = publish(stories.drafted(), editor)
    edit_report(report=report, actor=editor, revision=2, reason="풂", masked=[])
    workflow.withdraw(report, actor=editor, revision=2, reason="철회")
    assert "가온소방서장" in (page := client.get(story.get_absolute_url()).text)
    assert "박도윤" not in page


def test_the_page_leads_with_what_happened_and_then_compares_headlines(client, editor, starter):
    shouting = stories.NURI | {
        "title": "충격! 한빛물류 가온 창고 화재에 경악",
        "url": "https://n.example/1",
    }
    report = publish(audit(shouting), editor)
    group = stories.group([stories.GAON, shouting, stories.SAEBOM, stories.HANUL])
    page = page_of(client, publish(draft_story(group=group, engine="rules"), editor))
    assert re.search(
        'id="summary".*id="differences".*id="headlines".*id="timeline"', page, re.DOTALL
    )
    first = re.search(r'class="headlines"><li>(.*?)</li>', page, re.DOTALL)[1]
    assert shouting["title"] in first
    assert report.get_absolute_url() in first
    assert report.content.findings[0].label in first
    assert "새봄방송 외 2곳" in page or "가온일보 외 2곳" in page


def test_a_section_with_nothing_in_it_is_left_out(client, editor):
    silent = [Emphasis(outlet="가온일보", sources=["S1"], stressed=[], omitted=[])]
    empty = dict.fromkeys(["explainer", "timeline", "parties", "disagreements", "statements"], ())
    page = page_of(
        client, publish(stories.drafted(emphases=silent, state=state(), **empty), editor)
    )
    assert re.findall(r'<(?:section|details)[^>]* id="(\w+)"', page) == [
        "summary",
        "headlines",
        "sources",
        "changes",
        "share",
    ]


def test_many_headlines_are_set_out_by_the_words_on_which_they_part(client, editor):
    titles = [
        "스프링클러 멈춰",
        "스프링클러 고장",
        "스프링클러가 먹통",
        "배송 차질",
        "배송차질 우려",
    ]
    titles += ["밤새 진화", "주민 불안", "연기 자욱"]
    articles = [
        stories.article(
            f"가상{n}신문",
            f"n{n}.example",
            "2026-03-03T09:00:00",
            f"창고 화재, {title}",
            "불이 났다.",
        )
        for n, title in enumerate(titles)
    ]
    story = publish(draft_story(group=stories.group(articles), engine="rules"), editor)
    columns = client.get(story.get_absolute_url()).context["comparison"].columns
    assert {c.word: len(c.sources) for c in columns} == {"스프링클러": 3, "배송 차질": 2, "": 0}
    assert sum(len(column.headlines) for column in columns) == 6
