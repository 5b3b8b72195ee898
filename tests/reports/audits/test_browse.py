"""Finding reports: search, filters, charts, feed and sitemap."""

import html
from datetime import timedelta
from xml.etree import ElementTree

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from crcheck.history.changes import change
from criteria.models import Criterion, Question
from reports.articles.incoming import Incoming
from reports.articles.models import Outlet
from reports.articles.services import correct_article
from reports.audits.editing import edit_report
from reports.audits.models.listing import Tally
from reports.audits.public.statistics import Share, Tallies
from reports.publishing import sitemaps
from reports.review import assignments, workflow
from reports.review.models.search import DeskEntry, PublicEntry
from tests.support import articles
from tests.support.newsroom import api_as, audit, browser_as, publish

REFUGEES = {**articles.SOUND, "title": "가람군, 난민을 돕는 김하늘 씨 표창", "outlet": "누리신문"}
FOREIGN = {"title": "Ferry timetable changes", "body": "It leaves at nine.", "outlet": "가상일보"}


def found(user=None, **query):
    response = api_as(user).get("/api/v1/reports/", query)
    assert response.status_code == 200, response.data
    assert response.data["count"] == len(response.data["results"])
    return [report["id"] for report in response.data["results"]]


def outlet_of(report):
    return report.article.article.outlet_id


def locations(response):
    tags = ElementTree.fromstring(response.content).iterfind(".//{*}loc")
    return [tag.text.removeprefix("http://testserver") for tag in tags]


def test_search_ignores_particles_and_takes_any_query_as_text(client, published, editor):
    report = publish(audit(REFUGEES), editor)
    for user in (None, editor):
        for query in ("난민", "난민을", "난민들이 표창을", '"난민"*', "누리신문"):
            assert found(user, q=query) == [report.pk], query
        assert found(user, q="횡령을") == [published.pk]
        assert found(user, q="가람군의") == found(user, q=" ") == [report.pk, published.pk]
        for query in (
            "난민 횡령",
            "난민 OR 횡령",
            "%",
            "_",
            "'",
            "\\",
            "{",
            "terms:난민",
            "!난 | &x",
        ):
            assert found(user, q=query) == [], query
        assert found(user, q=f"_outlet_{outlet_of(report)}") == []
    assert report.get_absolute_url() in client.get("/reports/", {"q": "난민이"}).text
    assert "No report matches" in client.get("/reports/", {"q": "없는말"}).text


@pytest.mark.usefixtures("starter")
def test_readers_can_neither_find_nor_confirm_a_masked_name(client, editor):
    report = publish(audit(REFUGEES), editor)
    assert report.content.masked == ("김하늘",)
    assert [found(q=query) for query in ("김하늘", "김", "난민 하늘", "●●●")] == [[]] * 4
    assert found(q="난민") == found(editor, q="김하늘") == [report.pk]
    for url in ("/", "/reports/", "/reports/feed/", f"/outlets/{outlet_of(report)}/"):
        page = client.get(url).text
        assert report.get_absolute_url() in page
        assert "김하늘" not in page


def test_the_desk_searches_the_newest_revision(published, editor):
    report = published
    for revision, word in enumerate(["사과", "포도"], 1):
        report = edit_report(
            report=report,
            actor=editor,
            revision=revision,
            reason="총평",
            assessment=f"{word}입니다.",
        )
    assert [found(editor, q="사과"), found(editor, q="포도"), found(q="포도")] == [
        [],
        [report.pk],
        [],
    ]
    workflow.reject(report, actor=editor, revision=3, reason="취소")
    assert [found(editor, q="포도"), found(editor, q="횡령")] == [[], [report.pk]]


def test_filters_combine_and_agree_between_page_and_api(client, published, editor):
    other = publish(audit(REFUGEES), editor)
    finding, today = published.content.findings[0], timezone.localdate()
    cases = [
        ({"outlet": outlet_of(other)}, [other]),
        ({"criterion": finding.criterion, "q": "가람군"}, [published]),
        ({"criterion": finding.criterion, "outlet": outlet_of(other)}, []),
        ({"provision": finding.citations[0].provision}, [published]),
        ({"since": today, "until": today}, [other, published]),
        ({"since": today + timedelta(1)}, []),
        ({"until": today - timedelta(1), "q": "가람군"}, []),
    ]
    for query, expected in cases:
        assert found(**query) == found(editor, **query) == [report.pk for report in expected]
        listed = client.get("/reports/", query).context["page"]
        assert [page.id for page in listed] == [report.pk for report in expected]
    for query in ({}, {"q": "가람군"}):
        second = api_as().get("/api/v1/reports/", {"page_size": 1, "page": 2, **query}).data
        assert (second["count"], [r["id"] for r in second["results"]]) == (2, [published.pk])
    assert not client.get("/reports/", {"outdated": "yes"}).context["page"]


@pytest.mark.django_db
def test_a_bad_filter_is_refused_with_its_cause(client):
    for query, message in [
        ({"outlet": "9" * 30}, "no report on this outlet"),
        ({"outlet": "가상일보"}, "no report on this outlet"),
        ({"criterion": "9-9-9"}, "no such criterion"),
        ({"since": "2026-02-30"}, "such as 2026-03-02"),
        ({"since": "0001-01-01"}, "such as 2026-03-02"),
        ({"since": "2026-03-02", "until": "2026-03-01"}, "comes before the first"),
        ({"q": "가" * 201}, "at most 200"),
    ]:
        for url in ("/reports/", "/api/v1/reports/"):
            response = client.get(url, query)
            assert (response.status_code, message in response.text) == (400, True), (url, query)


def test_filters_tell_readers_nothing_about_drafts(client, published, editor):
    draft = assignments.take(audit(REFUGEES), actor=editor)
    assert found(editor, status=draft.status) == found(editor, assignee="editor") == [draft.pk]
    assert found(editor, outlet=outlet_of(draft)) == [draft.pk]
    assert found(status=draft.status) == found(assignee="editor") == [published.pk]
    known, unknown = (
        client.get("/api/v1/reports/", {"outlet": pk}).json() for pk in (outlet_of(draft), 999)
    )
    assert known == unknown
    assert client.get(f"/outlets/{outlet_of(draft)}/").status_code == 404
    assert "누리신문" not in client.get("/outlets/").text + client.get("/reports/").text


def test_hiding_or_withdrawing_takes_a_report_off_every_surface(client, published, editor):
    criterion, outlet = published.content.findings[0].criterion, f"/outlets/{outlet_of(published)}/"
    urls = ["/", "/reports/", "/reports/?q=횡령", "/api/v1/reports/?q=횡령", "/reports/feed/"]
    page = published.get_absolute_url()
    urls += [outlet, f"/criteria/{criterion}/", page, f"{page}markdown/", f"{page}json/"]
    urls += ["/api/v1/reports/", f"/api/v1{page}"]
    verdict = client.get(f"{page}json/").json()["verdict"]

    def traces():
        mapped = locations(client.get("/sitemap.xml"))
        return {
            *(verdict in html.unescape(client.get(url).text) for url in urls),
            *(url in mapped for url in (page, outlet)),
            "가상일보" in client.get("/outlets/").text,
            Tally.objects.exclude(reports=0).exists(),
            PublicEntry.objects.filter(terms__has=["발칵"]).exists(),
        }

    assert traces() == {True}
    workflow.hide(published, actor=editor, reason="분쟁")
    assert traces() == {False}
    workflow.unhide(published, actor=editor, reason="종결")
    assert traces() == {True}
    workflow.withdraw(published, actor=editor, revision=1, reason="오보")
    assert traces() == {False}
    for url in ("/", "/reports/feed/", "/sitemap.xml", f"/criteria/{criterion}/"):
        assert "no-cache" in client.get(url)["Cache-Control"]


def test_a_denominator_leaves_out_what_was_not_assessed(client, published, editor):
    sound = publish(audit({**articles.SOUND, "outlet": "가상일보"}), editor)
    publish(audit(FOREIGN), editor)
    key = published.content.findings[0].criterion
    partial = int(any(question.startswith(key) for question in sound.content.unassessed))
    tallies = Tallies(criterion=key)
    assert tallies.overall == Share(found=1, partial=partial, assessed=2, total=3)
    assert [share for _month, share in tallies.by_month()] == [tallies.overall]
    assert Tallies(outlet=outlet_of(published)).overall == Share(1, 1, 2, 3)
    for url in (f"/criteria/{key}/", f"/outlets/{outlet_of(published)}/"):
        page = client.get(url).text
        assert 'value="1" max="2"' in page
        assert "<b>1</b> of 2" in page
        assert "a random sample" in page

    # A correction moves the counts; a criterion added since the audit was never asked.
    with change(actor=editor, reason="새 기준"):
        new = Criterion.objects.create(
            key="1-9-9", category=Criterion.objects.get(key=key).category
        )
        Question.objects.create(key="1-9-9-a", criterion=new, label="새 문항", text="그런가?")
    report = edit_report(report=published, actor=editor, revision=1, reason="취소", findings=[])
    assert Tallies(criterion=key).overall.found == 1
    workflow.approve(report, actor=editor, revision=2, reason="지적을 거둡니다.")
    assert (Tallies(criterion=key).overall.found, found(criterion=key)) == (0, [])
    assert Tallies(criterion=new.key).overall == Share(0, 0, 0, 3)


def test_a_draft_that_was_audited_again_counts_under_the_later_checklist(draft, editor):
    retired = Criterion.objects.get(key="1-5-5")
    with change(actor=editor, reason="문항 정리"):
        for question in retired.questions.all():
            question.active = False
            question.save()
    again = audit(articles.SEVERAL)
    assert (again.pk, again.newest.number) == (draft.pk, 2)
    publish(again, editor)
    assert Tallies(criterion=retired.key).overall == Share(0, 0, 0, 1)


def test_reports_follow_their_article_to_the_corrected_outlet(client, published, editor):
    incoming = Incoming.from_fields({**articles.SEVERAL, "outlet": "누리신문", "url": ""})
    correct_article(version=published.article, incoming=incoming, actor=editor, reason="오기")
    assert found(outlet=Outlet.objects.get(name="누리신문").pk) == [published.pk]
    assert "가상일보" not in client.get("/outlets/").text


def test_a_rebuild_restores_the_same_index_and_counts(published, editor):
    edit_report(report=published, actor=editor, revision=1, reason="총평", assessment="새 총평.")
    workflow.hide(publish(audit(REFUGEES), editor), actor=editor, reason="분쟁")

    def state():
        tallies = Tally.objects.exclude(reports=0)
        entries = [set(model.objects.values_list()) for model in (PublicEntry, DeskEntry)]
        return {row[1:] for row in tallies.values_list()}, entries

    before = state()
    PublicEntry.objects.update(terms="낡음")
    Tally.objects.update(reports=7)
    assert found(q="낡음") == [published.pk]
    call_command("reindex")
    assert state() == before
    assert [found(q="낡음"), found(q="횡령")] == [[], [published.pk]]


@pytest.mark.usefixtures("starter")
def test_markup_stays_text_in_the_feed_and_the_lists(client, editor):
    fields = {
        **articles.BAIT,
        "title": "충격 <script>경악</script>",
        "outlet": "<svg>가상 ]]>\uffff",
    }
    report = publish(audit(fields), editor)
    [item] = ElementTree.fromstring(client.get("/reports/feed/").content).iter("item")
    assert item.findtext("title").startswith("<svg>가상 ]]>, ")
    assert "&lt;svg&gt;가상" in item.findtext("description")
    for url in ("/reports/?q=<svg>가상", "/outlets/", f"/outlets/{outlet_of(report)}/"):
        page = client.get(url).text
        assert "&lt;svg&gt;가상" in page
        assert "<svg>가상" not in page


def test_a_long_sitemap_becomes_an_index_of_the_same_pages(client, published, monkeypatch):
    pages = locations(client.get("/sitemap.xml"))
    kinds = {page.split("/")[1]: page for page in pages}
    assert {"", "reports", "outlets", "criteria", "codes", "provisions"} <= kinds.keys()
    assert {client.get(page).status_code for page in kinds.values()} == {200}

    monkeypatch.setattr(sitemaps, "FILE_LENGTH", 100)
    index = client.get("/sitemap.xml")
    assert "<sitemapindex" in index.text
    files = [locations(client.get(url)) for url in locations(index)]
    assert max(map(len, files)) == 100
    assert [page for file in files for page in file] == pages


def test_a_provision_lists_the_criteria_that_rest_on_it(client, draft):
    finding = draft.content.findings[0]
    page = client.get(f"/provisions/{finding.citations[0].provision}/").text
    assert f"/criteria/{finding.criterion}/" in page


def test_more_reports_take_no_more_queries(client, published, editor):
    urls = ["/", "/reports/", "/reports/?q=가람", "/reports/feed/", "/sitemap.xml", "/outlets/"]
    urls += [f"/outlets/{outlet_of(published)}/", "/criteria/1-7-3/", "/api/v1/reports/?q=가람"]
    urls += [published.get_absolute_url(), f"/api/v1/reports/{published.pk}/"]
    desk = ["/admin/", "/admin/audits/report/", "/admin/audits/report/?q=가람", "/api/v1/queue/"]
    desk += ["/api/v1/reports/", audit({**articles.SEVERAL, "title": "가람 초안"}).get_desk_url()]
    requests = [(client, url) for url in urls] + [(browser_as(editor), url) for url in desk]

    def queries():
        counts = []
        for visitor, url in requests:
            with CaptureQueriesContext(connection) as captured:
                assert visitor.get(url).status_code == 200
            counts.append((url, sum("SELECT" in query["sql"] for query in captured)))
        return counts

    queries()  # the rate limiter's first sight of a caller
    before = queries()
    for fields in (REFUGEES, {**articles.BAIT, "outlet": "가상일보"}):
        publish(audit(fields), editor)
        audit({**fields, "title": "가람 초안", "url": ""})
    assert queries() == before


def test_the_desk_says_when_it_cuts_a_search_short_and_a_filter_reaches_the_rest(
    draft, editor, monkeypatch
):
    monkeypatch.setattr("reports.audits.desk.admin.MOST_FOUND", 1)
    newer = audit({**articles.SEVERAL, "title": "가람 초안"})

    def search(query):
        page = browser_as(editor).get(f"/admin/audits/report/?{query}")
        return list(page.context["cl"].result_list), "most recent matches" in page.text

    assert search("q=가람") == ([newer], True)
    assert search("q=가람&waiting=me") == ([draft, newer], False)
