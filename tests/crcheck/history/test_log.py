import csv
import io
import json
from datetime import timedelta

import pytest
from django.apps import apps
from django.contrib import admin
from django.db import connection, transaction
from django.db.models import PROTECT, ProtectedError
from django.test import RequestFactory
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from crcheck.history.changes import System, change
from crcheck.history.diff import brief_diff
from crcheck.history.log.display import Line
from crcheck.history.log.sources import SOURCES, reference
from crcheck.history.models import ChangeEntry, TrackedModel
from crcheck.history.records import Record
from crcheck.history.seeding import seeding
from criteria.models import Category
from reports.articles.incoming import Incoming
from reports.articles.models import Outlet
from reports.articles.services import correct_article
from reports.audits.models.replies import AnswerStatus
from reports.audits.replies import services as replies
from reports.review import assignments, workflow
from reports.review.models.requests import Kind
from reports.review.requests import services as requests
from reports.review.requests.filing import file_request
from tests.support import articles
from tests.support.newsroom import api_as, browser_as, publish, user_with

PAGE = "/admin/history/changeentry/"
API = "/api/v1/changes/"


def changes(user, **filters):
    response = api_as(user).get(API, filters)
    assert response.status_code == 200, response.content
    return response.json()["results"]


def download(user, suffix, **filters):
    response = browser_as(user).get(reverse("admin:changelog_export", args=[suffix]), filters)
    return b"".join(response.streaming_content).decode("utf-8-sig")


def add_outlet(name, actor, reason="등록"):
    with change(actor=actor, reason=reason):
        return Outlet.objects.create(name=name)


def test_each_step_on_a_report_is_one_entry_and_only_the_desk_reads_it(draft, editor, curator):
    content = {**draft.newest.content, "assessment": f"{draft.content.verdict} 덧붙인 문장."}
    report = workflow.edit(draft, content=content, actor=editor, revision=1, reason="요약 보완")
    assignments.comment(report, actor=editor, text="내일 공개합시다")
    invitation = replies.ask_outlet(
        report=report, actor=editor, revision=2, deadline=replies.default_deadline()
    )
    answer = replies.submit_answer(invitation=invitation, text="지울 답변", sender="지울 이름")
    replies.decide_answer(answer=answer, actor=editor, status=AnswerStatus.APPROVED)
    publish(report, editor)

    found = changes(editor, object=reference(report))[::-1]
    assert [entry["action"] for entry in found] == [
        *("draft", "edit", "comment", "reply_ask", "reply_receive", "reply_decide", "approve")
    ]
    assert {entry["url"] for entry in found} == {report.get_desk_url()}
    assert (found[1]["actor"], found[1]["reason"]) == ("editor", "요약 보완")
    assert [entry["action"] for entry in changes(editor, by="outsider")] == ["reply_receive"]
    assert "reply_receive" not in {entry["action"] for entry in changes(editor, by="machine")}
    assert "지울" not in download(editor, "jsonl")
    page = browser_as(editor).get(PAGE, {"q": "덧붙인"}).text
    assert "<ins> 덧붙인 문장.</ins>" in page

    assert not changes(curator, object=reference(report))
    assert api_as(curator).get(f"{API}{found[1]['id']}/").status_code == 404
    for seen in (browser_as(curator).get(PAGE).text, download(curator, "csv")):
        assert report.title[:8] not in seen
    assert api_as().get(API).status_code == 401

    mended = Incoming.from_fields({**articles.SEVERAL, "byline": "가상 기자"})
    correct_article(version=report.article, incoming=mended, actor=editor, reason="기자명 누락")
    latest, first = changes(editor, kind="articles.articleversion")
    assert (first["action"], first["changes"], latest["action"]) == ("receive", [], "mend")
    assert [(c["field"], c["new"]) for c in latest["changes"]] == [("byline", "가상 기자")]


def test_only_editors_read_of_requests_and_nothing_typed_is_copied(editor, contributor):
    typed = {"email": "reader@example.com", "reason": "지울 사연"}
    request = file_request(kind=Kind.SUGGESTION, answers=typed)
    requests.refuse(request, actor=editor, text="지울 답변")
    requests.note(request, actor=editor, text="지울 메모")

    noted, refused, filed = changes(editor, object=reference(request))
    assert [(c["old"], c["new"]) for c in refused["changes"]] == [("Received", "Refused")]
    assert (noted["changes"], filed["url"]) == ([], request.get_desk_url())
    assert changes(editor, by="outsider") == [filed]
    assert not changes(contributor, object=reference(request))
    stored = str(list(ChangeEntry.objects.values()))
    assert ("지울" in stored, "reader@" in stored) == (False, False)


def test_filters_narrow_the_log_and_a_bad_one_shows_nothing(editor):
    outlet = add_outlet("가상일보", System("worker"))
    other = add_outlet("모의신문", editor)
    with change(actor=editor, reason="제호 변경"):
        outlet.name = "새가상일보"
        outlet.save()
    today = timezone.localdate()

    def titles(**filters):
        return [entry["title"] for entry in changes(editor, **filters)]

    assert titles(kind="articles", since=today, until=today) == [
        "새가상일보",
        "모의신문",
        "가상일보",
    ]
    assert titles(by="machine", kind="articles.outlet", until="9999-12-31") == ["가상일보"]
    assert titles(by=editor.pk) == titles(by="staff") == ["새가상일보", "모의신문"]
    assert titles(action="change", since="0001-01-01") == titles(q="제호 가상") == ["새가상일보"]
    assert titles(object=reference(other)) == ["모의신문"]
    assert titles(since=today + timedelta(days=1)) == titles(q="%") == []

    browser = browser_as(editor)
    for bad in ({"since": "어제"}, {"kind": "auth.user"}, {"by": "9" * 30}):
        assert api_as(editor).get(API, bad).status_code == 400
        for url in (PAGE, f"{PAGE}changes.csv"):
            response = browser.get(url, bad)
            assert (response.status_code, "모의신문" in response.text) == (400, False)
    for url in (PAGE, API):
        assert browser.get(url, {"cursor": "cD1hYmM="}).status_code == 404  # "p=abc"


def test_pages_cost_the_same_however_full_and_exports_hold_them_all(editor):
    browser = browser_as(editor)
    add_outlet("=1+1 <b>가상</b>", editor, reason="@첫 등록")
    with CaptureQueriesContext(connection) as few:
        page = browser.get(reverse("admin:changelog")).text
    queries = len(few)
    assert "=1+1 &lt;b&gt;가상" in page
    for number in range(55):
        add_outlet(f"가상 {number}", editor)
    with CaptureQueriesContext(connection) as many:
        older = browser.get(PAGE, {"kind": "articles"}).context["older"]
    assert len(many) == queries
    assert len(browser.get(older).context["lines"]) == 6

    header, *rows = csv.reader(io.StringIO(download(editor, "csv", kind="articles"), newline=""))
    first = dict(zip(header, rows[-1], strict=True))
    assert (len(rows), first["Object"], first["Reason"]) == (56, "'=1+1 <b>가상</b>", "'@첫 등록")
    assert (first["Kind"], first["Action"]) == ("Outlet", "Added")
    lines = download(editor, "jsonl", kind="articles").splitlines()
    assert [json.loads(line) for line in lines[:50]] == changes(editor, kind="articles")


def test_nobody_edits_or_deletes_an_entry_even_by_deleting_its_object_or_author(editor):
    root = user_with("admin")
    browser = browser_as(root)
    outlet = add_outlet("가상일보", editor)
    entry = ChangeEntry.objects.get(object=reference(outlet))
    stored = list(ChangeEntry.objects.order_by("pk").values())

    for tail in ("add/", f"{entry.pk}/change/", f"{entry.pk}/delete/"):
        assert browser.post(PAGE + tail, {"post": "yes"}).status_code == 404
    assert browser.post(PAGE, {"action": "delete_selected"}).status_code == 405
    for method in ("post", "put", "patch", "delete"):
        assert getattr(api_as(root), method)(f"{API}{entry.pk}/").status_code == 405
    entries = ChangeEntry.objects.all()
    for write in (entry.save, entry.delete, entries.delete, lambda: entries.update(reason="")):
        with pytest.raises(TypeError):
            write()
    assert browser.post(f"/admin/auth/user/{editor.pk}/delete/", {"post": "y"}).status_code == 403
    with pytest.raises(ProtectedError):
        editor.delete()
    relations = [field for field in ChangeEntry._meta.fields if field.is_relation]
    assert {field.remote_field.on_delete for field in relations} == {PROTECT}

    browser.post(f"/admin/articles/outlet/{outlet.pk}/delete/", {"change_reason": "폐간"})
    *kept, deletion = ChangeEntry.objects.order_by("pk").values()
    assert (kept, deletion["action"], deletion["title"]) == (stored, "delete", "가상일보")
    assert "폐간" in browser.get(Line(entry).url, follow=True).text


def test_a_change_that_is_rolled_back_leaves_no_entry(db):
    with transaction.atomic():
        add_outlet("가상일보", System("worker"))
        transaction.set_rollback(True)
    assert not ChangeEntry.objects.exists()


def test_the_starter_logs_its_additions_as_a_count_and_its_changes_in_full(db):
    for name in ("처음", "고침", "고침"):
        with seeding() as seeder:
            seeder.put(Category, {"key": "1"}, name="그대로")
            seeder.put(Category, {"key": "2"}, name=name)
    added, changed = map(Line, ChangeEntry.objects.order_by("pk"))
    assert added.title == "Category: 2 in all"
    assert added.url == "/admin/criteria/category/"
    assert [(field.old, field.new) for field in changed.changes] == [("처음", "고침")]


def test_whatever_staff_can_write_is_in_a_source(db):
    request = RequestFactory().get("/")
    request.user = user_with("admin")
    written = {model for model in apps.get_models() if issubclass(model, TrackedModel | Record)}
    for model, page in admin.site._registry.items():
        checks = (page.has_add_permission, page.has_change_permission, page.has_delete_permission)
        if any(check(request) for check in checks) or page.get_actions(request):
            written.add(model)
    # A subclass, such as a report, is told by its parent's source.
    roots = {[model, *model._meta.get_parent_list()][-1] for model in written - {ChangeEntry}}
    assert {model._meta.label_lower for model in roots} - SOURCES.keys() == set()


def test_a_brief_diff_keeps_only_the_text_near_a_change():
    far = "먼 문장입니다. " * 50
    shown = brief_diff(f"{far}여기 <옛> 말. {far}", f"{far}여기 <새> 말. {far}")
    assert "여기 <del>&lt;옛&gt;</del><ins>&lt;새&gt;</ins> 말." in shown
    assert (shown.count("…"), len(shown) < 200) == (2, True)


def test_no_two_actions_in_the_filter_read_alike(admin_client):
    form = admin_client.get(PAGE, headers={"accept-language": "ko"}).context["form"]
    labels = [option.data["label"] for option in form["action"]]
    assert len(labels) == len(set(labels)) > 20
