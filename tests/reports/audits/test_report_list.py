"""The desk's list of reports: its search, its filters and what it does in bulk."""

import pytest
from django.contrib import admin
from django.db.models import Q

from crcheck.desk import OptionFilter
from crcheck.mail.models import Letter
from reports.audits import triage
from reports.audits.models import Report
from reports.review import assignments
from reports.review.models import Action, Status
from tests.support import articles
from tests.support.colleagues import another_draft, reword
from tests.support.doubts import doubting
from tests.support.editing import fresh
from tests.support.newsroom import api_as, audit, browser_as, publish

LIST = "/admin/audits/report/"


@pytest.fixture
def desk(editor):
    return browser_as(editor)


@pytest.fixture
def empty(starter):
    return audit({**articles.SOUND, "outlet": "가람일보", "date": "2025-05-02T23:50:00+09:00"})


def listed(desk, **filters):
    return list(desk.get(LIST, filters).context["cl"].result_list)


def confirm(desk, action, page, **typed):
    url = f"{LIST}bulk/{action}/"
    return desk.post(url, {"shown": page.context["shown"], **typed}, follow=True)


def test_the_desk_searches_bodies_and_readers_do_not(starter, desk, editor):
    bodies = ["보좌진들이 왔다.", "전직보좌진은 말을 아꼈다.", "보좌관이 진술했다."]
    plural, compound, _other = (
        audit({"title": f"가람군 소식 {n}", "body": f"가람군 의회가 열렸다. {body}"})
        for n, body in enumerate(bodies)
    )
    publish(plural, editor)
    assert listed(desk, q="보좌진") == listed(desk, q="보좌진을") == [compound, plural]
    assert api_as(editor).get("/api/v1/reports/?q=보좌진").json()["count"] == 2
    assert api_as().get("/api/v1/reports/?q=보좌진").json()["count"] == 0


def test_the_list_filters_by_outlet_date_criterion_and_doubt(empty, draft, desk):
    outlet = empty.article.article.outlet
    for typed in (outlet.name, outlet.pk):
        assert listed(desk, outlet=typed, since="", doubt="") == [empty]
    assert listed(desk, since="2025-05-02", until="2025-05-02") == [empty]
    assert empty not in listed(desk, since="2025-05-03") + listed(desk, until="2025-05-01")
    assert ">2025-05-02<" in desk.get(LIST).text

    assert listed(desk, criterion="1-7-3") == [draft]
    doubting(draft, "1-7-3-a")
    assert listed(desk, criterion="1-7-3") == []
    assert listed(desk, doubt="1-7-3") == listed(desk, doubt="any") == [draft]
    assert listed(desk, doubt="none") == [empty]


def test_a_bad_filter_names_its_cause_and_lists_nothing(empty, desk):
    for filters, cause in [
        ({"outlet": "<없는신문>"}, "No outlet is called “&lt;없는신문&gt;”."),
        ({"since": "어제"}, "Enter a date such as"),
        ({"since": "2026-03-02", "until": "2026-03-01"}, "The last day comes before the first."),
        ({"doubt": "9-9-9"}, "There is no such criterion."),
    ]:
        assert cause in desk.get(LIST, filters).text
        assert desk.get(f"{LIST}bulk/close/", filters).context["rows"] == []


def test_waiting_drafts_go_by_priority(draft, empty, desk):
    assert listed(desk) == [empty, draft]
    assert listed(desk, waiting="yes") == listed(desk, status__exact="AI_DRAFT") == [draft, empty]


def test_a_bulk_close_says_what_it_leaves_out(draft, empty, desk, editor, contributor):
    edited, theirs, mine = (another_draft(empty) for _ in range(3))
    reword(edited, contributor)
    assignments.assign(theirs, to=contributor, actor=editor)
    assignments.take(mine, actor=editor)
    page = desk.get(f"{LIST}bulk/close/")
    assert "This covers 2 of the 5 in the list." in page.text
    assert [(str(why), count) for why, count in page.context["left_out"]] == [
        ("With findings", 1),
        ("With somebody's edits or comments", 1),
        ("Assigned to a colleague", 1),
    ]
    assert not Report.objects.filter(status=Status.CLOSED).exists()

    assert "Closed without reading: 2." in confirm(desk, "close", page).text
    assert listed(desk, closed="bulk") == [mine, empty]
    assert listed(desk, closed="read") == []
    assert (empty.events.last().action, empty.events.last().user) == (Action.BULK_CLOSE, editor)

    confirm(desk, "reopen", desk.get(f"{LIST}bulk/reopen/"))
    assert not Report.objects.filter(status=Status.CLOSED).exists()


def test_a_new_draft_on_a_reported_article_is_not_swept_away(empty, desk, editor):
    another_draft(publish(empty, editor))
    assert desk.get(f"{LIST}bulk/close/").context["rows"] == []


def test_a_bulk_close_acts_only_on_what_it_showed_as_it_was(empty, desk, contributor):
    discussed = another_draft(empty)
    page = desk.get(f"{LIST}bulk/close/")
    late = another_draft(empty)
    assignments.comment(discussed, actor=contributor, text="제목이 걸립니다.")
    assert "changed meanwhile: 1." in confirm(desk, "close", page).text
    assert [fresh(r).is_closed for r in (empty, discussed, late)] == [True, False, False]

    assert browser_as(contributor).post(f"{LIST}bulk/close/", {"shown": ""}).status_code == 403
    assert desk.post(f"{LIST}bulk/close/", {"shown": "all"}).status_code == 400
    desk.post(f"{LIST}bulk/close/", {"shown": f"{late.pk}:2"})
    assert not fresh(late).is_closed


def test_bulk_actions_keep_to_ticks_added_filters_and_their_limit(empty, desk, monkeypatch):
    twin = another_draft(empty)

    class Sample(OptionFilter):
        title, parameter_name, options = "sample", "sample", {"1": ("one", Q(pk=twin.pk))}

    def covered(page):
        return [row["pk"] for row in page.context["rows"]]

    listing = admin.site.get_model_admin(Report)
    monkeypatch.setattr(listing, "list_filter", [*listing.list_filter, Sample])
    url = f"{LIST}bulk/close/"
    assert covered(desk.post(f"{url}?sample=1", follow=True)) == [twin.pk]
    assert covered(desk.post(url, {"ticked": empty.pk}, follow=True)) == [empty.pk]
    monkeypatch.setattr(triage, "MOST_AT_ONCE", 1)
    assert (covered(page := desk.get(url)), page.context["remaining"]) == ([twin.pk], 1)


def test_a_bulk_assignment_sends_one_letter(draft, empty, desk, editor, contributor, settings):
    settings.CRCHECK_EMAIL_URL = "smtp://127.0.0.1"
    type(contributor).objects.filter(pk=contributor.pk).update(email="park@example.org")
    confirm(desk, "assign", desk.get(f"{LIST}bulk/assign/"), to=contributor.pk)
    assert fresh(draft).assignee == fresh(empty).assignee == contributor
    assert Letter.objects.get().to == "park@example.org"

    assignments.assign(draft, to=editor, actor=editor)
    page = browser_as(contributor).get(f"{LIST}bulk/assign/")
    assert [row["pk"] for row in page.context["rows"]] == [empty.pk]
