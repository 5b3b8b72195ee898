"""The thorough audit, from the desk and the API. The articles are fictional."""

from decimal import Decimal

import pytest
from django.urls import reverse

from crcheck.claude.cap import today
from crcheck.errors import Refusal
from crcheck.jobs.models import Job
from reports.audits.drafting.thorough import price_thorough_audit, request_thorough_audit
from reports.audits.models import Report
from tests.support import articles
from tests.support.claude_standin import Answer, Failure
from tests.support.jobs import run_due_jobs
from tests.support.newsroom import api_as, audit, browser_as, publish, questions

pytestmark = pytest.mark.django_db(transaction=True)

HAIKU, SONNET = "claude-haiku-5-5", "claude-sonnet-5-5"


@pytest.fixture
def report(starter, claude, settings):
    """An ordinary audit that missed what the strong model will find."""
    settings.CRCHECK_ENGINE = "claude"
    report = audit(articles.SOUND, "claude")
    claude.auditor.confirm("1-1-1-a", 2)
    return report


def page_of(report, name="thorough"):
    return reverse(f"admin:audits_report_{name}", args=[report.pk])


def api_of(report):
    return f"/api/v1/reports/{report.pk}/thorough/"


def thorough(report, editor):
    job = request_thorough_audit(article=report.article, actor=editor, max_cost_usd=Decimal(9))
    run_due_jobs()
    job.refresh_from_db()
    if job.error:
        raise Refusal(job.error)
    return Report.objects.get(pk=job.result["report"])


def test_the_desk_shows_the_price_first_and_sonnet_then_finds_what_haiku_missed(
    report, editor, claude
):
    browser = browser_as(editor)
    assert page_of(report) in browser.get(page_of(report, "change")).text
    page = browser.get(page_of(report))
    price = page.context["price"]
    assert f"at most ${price}" in page.text
    assert len(claude.requests) == Job.objects.count() == 1

    progress = browser.post(page_of(report), {"max_cost_usd": price}).url
    run_due_jobs()
    second = browser.get(progress, follow=True).context["report"]
    assert (questions(report), questions(second)) == (set(), {"1-1-1-a"})
    first, scan, explain, _write = claude.requests
    assert (scan.model, explain.model) == (SONNET, SONNET)
    assert scan.system.startswith(first.system)
    assert scan.user == first.user
    assert 0.02 < second.last_run.usage["cost_usd"] < price
    assert api_as(editor).get(f"/api/v1/reports/{second.pk}/").json()["engine"] == "claude"


def test_the_api_queues_it_only_at_the_confirmed_price(report, editor):
    api = api_as(editor)
    price = api.get(api_of(report)).json()
    too_low = {"max_cost_usd": price["max_cost_usd"] - 0.01}
    for body, status in [({}, 400), ({"max_cost_usd": "NaN"}, 400), (too_low, 409)]:
        assert api.post(api_of(report), body).status_code == status
    for body in ({}, {"max_cost_usd": "NaN"}, too_low):
        assert browser_as(editor).post(page_of(report), body).url == page_of(report)
    assert Job.objects.count() == 1
    first, double_click = (api.post(api_of(report), price) for _ in range(2))
    assert (first.status_code, first.json()) == (202, double_click.json())


def test_it_is_for_editors_and_the_claude_engine_alone(report, editor, contributor, settings):
    for user, engine, status in [(contributor, "claude", 403), (editor, "rules", 409)]:
        settings.CRCHECK_ENGINE = engine
        browser, api = browser_as(user), api_as(user)
        assert page_of(report) not in browser.get(page_of(report, "change")).text
        assert browser.get(page_of(report)).status_code in (302, 403)
        browser.post(page_of(report), {"max_cost_usd": 9})
        assert api.get(api_of(report)).status_code == status
        assert api.post(api_of(report), {"max_cost_usd": 9}).status_code == status
    assert api_as().get(api_of(report)).status_code == 401
    assert Job.objects.count() == 1


def test_it_overwrites_nothing_and_is_paid_for_once(report, editor, claude):
    publish(report, editor)
    second = publish(thorough(report, editor), editor)
    assert thorough(report, editor) == second != report
    assert audit(articles.SOUND, "claude") == report
    assert (report.revisions.count(), second.revisions.count()) == (1, 2)
    assert len(claude.requests) == 4


def test_what_only_haiku_suspected_is_ruled_on_too(report, editor, claude):
    claude.auditor.confirm("1-1-1-b", 1)
    other = audit({**articles.SOUND, "title": "가람군 소식"}, "claude")
    claude.script(Answer({"yes": [], "cannot_tell": ["1-1-1-b", "1-3-2-a"]}))
    content = thorough(other, editor).content
    assert {"1-1-1-a", "1-1-1-b"} <= {finding.question for finding in content.findings}
    assert "1-3-2-a" in content.unassessed


def test_a_failed_repeat_does_not_replace_its_paid_findings(report, editor, claude):
    claude.auditor.confirm("1-1-1-b", 2, lines=[9999])
    thorough(report, editor)
    claude.always(Failure(401))
    with pytest.raises(Refusal, match="earlier draft stays"):
        thorough(report, editor)


def test_the_price_holds_when_every_reply_runs_to_its_limit(report, editor, claude):
    price = price_thorough_audit(article=report.article, actor=editor)
    endless = Answer("가" * 100_000)
    claude.script(endless, Answer())
    claude.always(endless)
    assert thorough(report, editor).content.engine == "rules"
    assert [request.model for request in claude.requests] == [HAIKU, *[SONNET] * 4]
    assert price / 3 < today().spent <= price
