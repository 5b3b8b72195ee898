"""The dashboard and /metrics."""

from datetime import timedelta

import pytest
import time_machine
from django.db.models import QuerySet
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from crcheck.history.changes import System, change
from crcheck.jobs.models import Job
from crcheck.jobs.services import enqueue
from reports.articles.models.feeds import Feed, FeedState
from reports.audits.drafting.engines import THOROUGH
from reports.audits.models import Report
from reports.operations.figures import Spread
from reports.operations.watch import look_round
from reports.review import workflow
from tests.support import articles
from tests.support.newsroom import audit, browser_as, publish

TOKEN = "a-token-for-prometheus"
DASHBOARD = "admin:operations_watch_changelist"

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _token(settings):
    settings.CRCHECK_METRICS_TOKEN = TOKEN


def scrape(authorization=f"Bearer {TOKEN}"):
    return Client().get("/metrics", headers={"Authorization": authorization})


def samples():
    """By name and label values, such as "queue_jobs due"."""
    return {
        " ".join([sample.name.removeprefix("crcheck_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(scrape().text)
        for sample in family.samples
    }


def test_metrics_need_their_own_token_or_an_editors(editor, contributor, settings):
    assert scrape().status_code == scrape(f"Token {editor.auth_token}").status_code == 200
    refused = ["", "Bearer", "Bearer wrong", f"Basic {TOKEN}", f"Token {contributor.auth_token}"]
    assert {scrape(header).status_code for header in refused} == {401}

    editor.is_active = False
    editor.save()
    settings.CRCHECK_METRICS_TOKEN = ""
    assert {scrape(h).status_code for h in ("Bearer ", f"Token {editor.auth_token}")} == {401}


def test_only_those_who_decide_see_the_dashboard(editor, contributor):
    assert browser_as(contributor).get(reverse(DASHBOARD)).status_code == 403
    assert "No data" in browser_as(editor).get(reverse(DASHBOARD)).text


def test_what_was_not_measured_is_absent_and_not_zero():
    names = {name.split()[0] for name in samples()}
    assert "queue_jobs" in names
    assert not names & {"claude_cache_hit_ratio", "review_seconds", "doctor_findings"}


def test_the_queue_counts_what_is_due_and_how_long_the_first_has_waited():
    with time_machine.travel(timezone.now(), tick=False) as clock:
        jobs = [enqueue(kind="audit", payload={}, title="기사", actor=None) for _ in range(4)]
        Job.objects.filter(pk=jobs[0].pk).update(due_at=timezone.now() + timedelta(hours=1))
        Job.objects.filter(pk=jobs[1].pk).update(status="failed", finished_at=timezone.now())
        clock.shift(90)
        now = samples()
        assert (now["queue_jobs due"], now["queue_jobs delayed"]) == (2, 1)
        assert (now["queue_oldest_seconds"], now["jobs_ended audit failed"]) == (90, 1)
        clock.shift(timedelta(days=1))
        assert "jobs_ended audit failed" not in samples()


def test_decisions_give_the_time_to_review_and_the_share_of_findings_accepted(starter, editor):
    with time_machine.travel(timezone.now(), tick=False) as clock:
        kept, rejected = audit(articles.SEVERAL), audit({**articles.SEVERAL, "title": "다른 제목"})
        assert samples()["documents_waiting"] == 2
        clock.shift(600)
        publish(kept, editor)
        clock.shift(3000)
        workflow.reject(rejected, actor=editor, revision=1, reason="다룰 기사가 아님")
        now, page = samples(), browser_as(editor).get(reverse(DASHBOARD)).text
    accepted = len(kept.content.findings)
    raised = accepted + len(rejected.content.findings)
    assert (now["review_seconds report median"], now["review_seconds report p95"]) == (600, 3600)
    assert now["findings_accepted_ratio rules"] == accepted / raised < 1
    assert "10 min" in page
    assert f"({accepted}/{raised})" in page


def test_a_claude_audit_shows_its_phases_its_cost_and_the_cache(starter, claude):
    audit(articles.SEVERAL, engine="claude")
    first = samples()
    audit({**articles.SEVERAL, "title": "다른 제목"}, engine="claude")
    second = samples()
    assert first["phase_seconds claude diagnose median"] > 0
    assert 0 < first["claude_spent_dollars"] < second["claude_spent_dollars"]
    assert first["claude_cache_hit_ratio"] < second["claude_cache_hit_ratio"] < 1


def test_only_watched_feeds_count():
    with change(actor=System("test"), reason="등록"):
        feeds = [
            Feed.objects.create(name="피드", url=f"https://news.example/{n}", enabled=n < 2)
            for n in range(3)
        ]
    FeedState.objects.update_or_create(feed=feeds[0], defaults={"health": "failing"})
    assert {name: n for name, n in samples().items() if name.startswith("feeds") and n} == {
        "feeds failing": 1,
        "feeds unknown": 1,
    }


def test_the_dashboard_says_when_the_watch_has_stopped(editor):
    look_round()
    browser = browser_as(editor)
    assert "watch has stopped" not in browser.get(reverse(DASHBOARD)).text
    with time_machine.travel(timezone.now() + timedelta(minutes=6)):
        assert "watch has stopped" in browser.get(reverse(DASHBOARD)).text


def test_a_spread_is_of_values_that_occurred():
    assert Spread.of(range(100, 0, -1)) == Spread(100, 50, 95)
    assert Spread.of([7]) == Spread(1, 7, 7)


def test_the_dashboard_names_a_thorough_audits_phases(draft, editor):
    QuerySet(Report).update(requested_engine=THOROUGH)
    page = browser_as(editor).get(reverse("admin:operations_watch_changelist"))
    assert "Thorough audit · Screening" in page.text
