"""What people do to groups: the services, the desk and the API."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from crcheck.errors import BadInput, Conflict, NotAllowed
from crcheck.history.log.display import Line
from crcheck.history.models import ChangeEntry
from reports.review import workflow
from reports.stories.grouping import services
from reports.stories.grouping.selectors import neighbours, stories_of
from reports.stories.models import Group
from tests.support import stories
from tests.support.groups import BOTH, CLINIC, FIRE, INQUIRY, group_of, grouping, placed
from tests.support.newsroom import api_as, browser_as

pytestmark = pytest.mark.django_db

API = "/api/v1/story-groups/"
LIST = "/admin/stories/group/"


@pytest.fixture
def by(editor):
    return {"actor": editor, "reason": "다른 사건"}


@pytest.fixture
def fires():
    return [placed(FIRE), placed(FIRE), placed(FIRE)]


def logged(group):
    entries = ChangeEntry.objects.filter(object=f"stories.group:{group.pk}").order_by("pk")
    return [(entry.action, entry.actor_name, entry.reason) for entry in entries]


def test_the_machine_never_rejoins_what_was_split(fires, by):
    old = group_of(fires[0])
    new = services.split_group(group=old, articles=fires[2:], **by)
    [_groups, articles] = Line(ChangeEntry.objects.latest("pk")).changes
    assert articles.new == f"#{fires[2]} {FIRE}"
    later = placed(FIRE)
    assert [group_of(article) for article in fires] == [old, old, new]
    assert group_of(later) in (old, new)
    assert logged(old) == logged(new) == [("split_group", "editor", "다른 사건")]


def test_a_moved_article_stays_and_both_groups_are_counted_again(fires, by):
    clinic = placed(CLINIC)
    services.move_articles(
        group=group_of(fires[0]), articles=fires[:1], into=group_of(clinic), **by
    )
    assert [group_of(article).article_count for article in (clinic, fires[1])] == [2, 2]
    placed(FIRE)
    assert group_of(fires[0]) == group_of(clinic) != group_of(fires[1])


def test_a_title_outlasts_new_articles_and_merges(by):
    fire, inquiry, clinic = placed(FIRE), placed(INQUIRY), placed(CLINIC)
    services.rename_group(group=group_of(inquiry), title=" 창고\n화재 ", **by)
    placed(BOTH)
    assert group_of(fire).title == "창고 화재"
    assert services.merge_groups(group=group_of(fire), into=group_of(clinic), **by).title == (
        "창고 화재"
    )
    assert set(Group.objects.values_list("merged_into", flat=True)) == {None, group_of(clinic).pk}


def test_a_merge_keeps_the_group_with_the_open_story_and_refuses_two(by, editor):
    fire, clinic = group_of(placed(FIRE)), group_of(placed(CLINIC))
    kept, other = stories.drafted(of=fire), stories.drafted(of=clinic)
    with pytest.raises(Conflict, match="Both groups have an open story"):
        services.merge_groups(group=fire, into=clinic, **by)
    workflow.reject(other, actor=editor, revision=other.newest.number, reason="중복")
    assert services.merge_groups(group=fire, into=clinic, **by) == fire
    assert list(stories_of(fire)) == [other, kept]
    assert fire.members.count() == 2


def test_the_groups_offered_for_a_merge_are_of_those_days_and_the_most_alike_first(fires, by):
    alike = services.split_group(group=group_of(fires[0]), articles=fires[:1], **by)
    clinic, _last_year = placed(CLINIC, 1), placed(FIRE, -300)
    assert neighbours(group_of(fires[1])) == [alike, group_of(clinic)]


def test_refusals_name_their_cause_and_change_nothing(fires, by, curator):
    group, clinic = group_of(fires[0]), placed(CLINIC)
    before = grouping(), Group.objects.count()
    for error, cause, given in [
        (BadInput, "at least one", {"articles": []}),
        (BadInput, "must stay", {"articles": fires}),
        (Conflict, f"moved: {clinic}", {"articles": [fires[0], clinic]}),
        (BadInput, "reason", {"reason": " "}),
        (BadInput, "200 characters", {"title": "가" * 201}),
        (NotAllowed, "Only contributors", {"actor": curator}),
    ]:
        with pytest.raises(error, match=cause):
            services.split_group(**{"group": group, "articles": fires[:1], **by, **given})
    with pytest.raises(BadInput, match="other than this"):
        services.merge_groups(group=group, into=group, **by)
    assert (grouping(), Group.objects.count()) == before
    assert logged(group) == []


def test_the_desk_splits_renames_and_merges(fires, contributor):
    desk, old = browser_as(contributor), group_of(fires[0])

    def post(group, action, **fields):
        return desk.post(group.get_desk_url(), {"action": action, "reason": "정리", **fields})

    response = post(old, "move", articles=fires[1:])
    new = group_of(fires[1])
    assert (response.url, new.article_count) == (new.get_desk_url(), 2)
    post(new, "move", articles=fires[1:2], into=old.pk)
    assert grouping() == [fires[:2], fires[2:]]
    post(old, "rename", title="<b>화재</b>", seen=FIRE)
    post(new, "merge", number=f"#{old.pk}")
    assert grouping() == [fires]
    page = desk.get(new.get_desk_url(), follow=True)
    assert page.context["group"] == old
    assert "&lt;b&gt;화재" in page.text
    assert "<b>화재" not in page.text + desk.get(LIST).text


def test_a_stale_form_is_refused_and_keeps_what_was_typed(fires, by, editor):
    desk, group = browser_as(editor), group_of(fires[0])
    services.rename_group(group=group, title="동료의 제목", **by)
    typed = {"action": "rename", "title": "나의 제목", "seen": FIRE, "reason": "나의 사유"}
    renamed = desk.post(group.get_desk_url(), typed)
    services.merge_groups(group=group, into=group_of(placed(CLINIC)), **by)
    merged = desk.post(group.get_desk_url(), typed)
    for response, cause in ((renamed, "renamed it"), (merged, "has been merged")):
        assert response.status_code == 409
        assert all(words in response.text for words in (cause, "나의 제목", "나의 사유"))


@pytest.mark.parametrize("number", ["0", "가", "9" * 30])
def test_an_unknown_group_is_named_and_the_ticks_stay(fires, editor, number):
    typed = {"action": "move", "articles": fires[:1], "number": number, "reason": "정리"}
    response = browser_as(editor).post(group_of(fires[0]).get_desk_url(), typed)
    assert (response.status_code, response.text.count(" checked>")) == (400, 1)
    assert "No group has this number." in response.text


def test_the_desk_offers_a_draft_until_there_is_a_story(fires, editor):
    desk, group, lone = browser_as(editor), group_of(fires[0]), group_of(placed(CLINIC))
    draft = reverse("admin:stories_story_draft", args=[group.pk])
    assert draft in desk.get(group.get_desk_url()).text
    story = stories.drafted(of=group)
    page = desk.get(group.get_desk_url()).text
    assert (draft in page, story.get_desk_url() in page) == (False, True)

    def listed(query):
        return list(desk.get(LIST, query).context["cl"].result_list)

    assert listed({}) == [group, lone]
    assert listed({"only": "untold"}) == listed({"only": "narrow"}) == [lone]
    assert listed({"only": "diverse"}) == listed({"q": "화재"}) == [group]


def test_pages_take_the_same_queries_for_more_groups_and_articles(editor):
    desk, group = browser_as(editor), group_of(placed(FIRE))
    placed(INQUIRY)

    def queries():
        with CaptureQueriesContext(connection) as made:
            for url in (LIST, group.get_desk_url(), API, f"{API}{group.pk}/"):
                assert desk.get(url).status_code == 200
        return len(made)

    queries()
    before = queries()
    placed(FIRE), placed(FIRE), placed(CLINIC)
    assert queries() == before


def test_the_api_is_for_those_who_work_on_drafts(fires, curator):
    group = group_of(fires[0])
    for client, status in ((api_as(), 401), (api_as(curator), 403)):
        assert {client.get(url).status_code for url in (API, f"{API}{group.pk}/")} == {status}
        assert client.post(f"{API}{group.pk}/rename/", {}).status_code == status
    assert browser_as(curator).get(group.get_desk_url()).status_code == 403


def test_the_api_splits_moves_renames_and_merges(fires, editor):
    api, old = api_as(editor), group_of(fires[0]).pk

    def post(group, action, **fields):
        return api.post(f"{API}{group}/{action}/", {"reason": "정리", **fields})

    split = post(old, "split", articles=fires[:1], title="다른 화재")
    new = split.data["id"]
    assert (split.status_code, split.data["title"]) == (201, "다른 화재")
    moved = post(old, "move", articles=fires[1:2], into=new).data
    assert [article["id"] for article in moved["articles"]] == fires[:2]
    assert post(old, "rename", title="화재").data["title"] == "화재"
    for into in (0, "가", True, [], 10**30):
        assert post(new, "merge", into=into).status_code == 400
    assert post(new, "merge", into=old).data["article_count"] == 3
    assert post(new, "merge", into=old).status_code == 409
    assert api.get(f"{API}{new}/").data["merged_into"] == old
    assert [group["id"] for group in api.get(API).data["results"]] == [old]
