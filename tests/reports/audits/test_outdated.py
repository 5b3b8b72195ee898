"""What becomes of a report when a provision that it cites changes."""

import pytest

from ethics.models import Provision
from reports.audits.outdated import outdated_citations, update_citations
from tests.support import articles
from tests.support.library import admin_url, edit, submit
from tests.support.newsroom import api_as, audit, browser_as, publish
from tests.support.replays import replayed

HEADLINES = "newspaper_ethics_practice_10_1"


@pytest.fixture
@replayed
def report(starter):
    return audit(articles.BAIT)


@pytest.fixture
def provision(starter):
    return Provision.objects.get(key=HEADLINES)


def affected(editor):
    page = browser_as(editor).get("/admin/audits/report/", {"outdated": "yes"})
    return [report.pk for report in page.context["cl"].result_list]


def test_a_draft_takes_up_imported_wording(report, provision, contributor):
    edit(provision, wording="시험용 조문이다")
    desk = f"/admin/audits/report/{report.pk}/change/"
    assert 'value="update_citations"' in browser_as(contributor).get(desk).text

    url = f"/api/v1/reports/{report.pk}/update-citations/"
    cited = api_as(contributor).post(url, {"revision": 1}).json()["findings"][0]["citations"][0]
    assert (cited["text"], cited["verbatim"]) == ("시험용 조문이다", True)
    assert 'value="update_citations"' not in browser_as(contributor).get(desk).text


def test_an_amendment_leaves_a_published_report_and_lists_it(client, report, provision, editor):
    report = publish(report, editor)
    assert affected(editor) == []
    edit(provision, wording="개정된 조문이다")
    assert affected(editor) == [report.pk]
    update_citations(report=report, actor=editor, revision=1)
    assert "개정된 조문" not in client.get(report.get_absolute_url()).text


def test_a_citation_follows_its_rule_to_a_new_number(report, provision, editor):
    other = Provision.objects.get(key="newspaper_ethics_practice_3_4")
    edit(other, heading=provision.heading, wording="옮겨 간 조문이다")
    edit(provision, heading="전혀 다른 규칙", wording="다른 조문이다")
    updated = update_citations(report=report, actor=editor, revision=1)
    assert updated.content.findings[0].citations[0].provision == other.key


def test_a_number_that_now_holds_another_rule_is_not_taken_up(report, provision, editor):
    edit(provision, heading="전혀 다른 규칙", wording="다른 조문이다")
    assert [pair.current for pair in outdated_citations(report.content)] == [None]
    assert update_citations(report=report, actor=editor, revision=1).newest.number == 1


def test_readers_find_reports_by_provision_and_criterion(client, report, editor):
    publish(report, editor)
    for narrowing, shown in [
        ({"provision": HEADLINES}, True),
        ({"criterion": "1-7-3"}, True),
        ({"criterion": "1-1-1"}, False),
    ]:
        assert (report.get_absolute_url() in client.get("/reports/", narrowing).text) is shown


def test_clauses_under_one_heading_are_followed_by_their_wording(provision, editor):
    other = Provision.objects.get(key="newspaper_ethics_practice_3_4")
    edit(provision, wording="제목은 본문을 벗어나지 않게 단다")
    report = audit(articles.BAIT)
    edit(other, heading=provision.heading, wording="제목은 본문을 벗어나지 않도록 단다")
    edit(provision, wording="사진에는 촬영한 날짜를 적는다")
    assert [pair.current.provision for pair in outdated_citations(report.content)] == [other.key]


def test_retyped_wording_does_not_pass_for_the_imported_files(client, provision, curator):
    edit(provision.edition, digest="a" * 64)
    edit(provision, wording="시험용 조문이다")
    submit(browser_as(curator), admin_url(provision, "change"), {"wording": "손댄 조문이다"})
    assert "where this wording came from" in client.get(f"/provisions/{HEADLINES}/").text
