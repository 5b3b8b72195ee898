import json

import pytest
from django.urls import reverse

from crcheck.alerts.services import Condition, report
from crcheck.jobs.models import Job
from crcheck.mail.models import Letter
from tests.support.jobs import run_due_jobs
from tests.support.newsroom import browser_as

STUCK = Condition("1", "멈춤: <!channel> 제목", "/admin/")


@pytest.fixture
def mailed(db, settings):
    settings.CRCHECK_EMAIL_URL = "smtp://127.0.0.1"
    settings.CRCHECK_ALERT_EMAILS = ["desk@example.org"]
    return Letter.objects.count


def test_a_lasting_condition_is_told_once_and_again_only_after_it_has_ended(mailed):
    for conditions, letters in [([STUCK], 1), ([STUCK], 1), ([], 1), ([STUCK], 2)]:
        report(topic="test", conditions=conditions)
        assert mailed() == letters


def test_one_topic_does_not_end_anothers_alerts(mailed):
    report(topic="test", conditions=[STUCK])
    report(topic="tes", conditions=[])
    report(topic="test", conditions=[STUCK])
    assert mailed() == 1


def test_the_desk_shows_an_alert_while_it_lasts(editor):
    def home():
        return browser_as(editor).get(reverse("admin:index")).text

    report(topic="test", conditions=[STUCK])
    assert "멈춤: &lt;!channel&gt; 제목" in home()
    report(topic="test", conditions=[])
    assert "멈춤" not in home()


def test_the_webhook_gets_a_headline_as_text(db, web, settings):
    settings.CRCHECK_ALERT_WEBHOOK = web.serve("/hook")
    report(topic="test", conditions=[STUCK])
    run_due_jobs()
    [request] = web.requests
    posted = json.loads(request.body)
    assert (posted["key"], posted["message"]) == ("test:1", STUCK.message)
    assert "<!channel>" not in posted["text"]


def posted_for(message, web, settings):
    settings.CRCHECK_ALERT_WEBHOOK = web.serve("/hook", status=204)
    report(topic="test", conditions=[Condition("1", message, "/admin/")])
    [job] = run_due_jobs()
    assert job.status == Job.Status.DONE
    [request] = web.requests
    assert request.headers["User-Agent"].startswith("CR-Check")
    return json.loads(request.body)


def test_discord_gets_content_that_pings_nobody_and_disguises_no_link(db, web, settings):
    message = "피드 @everyone <@&12> [공지](https://example.org)"
    posted = posted_for(message, web, settings)
    assert posted.keys() >= {"key", "message", "url", "raised_at", "text"}
    assert posted["message"] == message
    assert posted["allowed_mentions"] == {"parse": []}
    assert "@everyone" not in posted["content"] + posted["text"]
    assert posted["content"].replace("\N{ZERO WIDTH SPACE}", "").splitlines() == [
        r"피드 @everyone \<@&12\> \[공지\](https://example.org)",
        posted["url"],
    ]


@pytest.mark.parametrize("letter", ["가", "*", "🔥"])
def test_a_long_message_is_cut_to_discords_limit_and_keeps_its_link(db, web, settings, letter):
    posted = posted_for(letter * 3000, web, settings)
    assert len(posted["content"].encode("utf-16-le")) // 2 <= 2000
    assert posted["content"].endswith(f"{letter}…\n{posted['url']}")
    assert posted["message"] == letter * 3000


def test_a_failing_webhook_is_tried_again_and_its_secret_is_not_kept(db, web, settings):
    settings.CRCHECK_ALERT_WEBHOOK = web.serve("/secret", status=500)
    report(topic="test", conditions=[STUCK])
    [job] = run_due_jobs()
    assert (job.status, job.error) == (Job.Status.QUEUED, "The webhook answered with HTTP 500.")
    assert "secret" not in json.dumps(job.payload)
