"""Damage is done in plain SQL, as a bad restore or a slip at the database's prompt would."""

import io
import json

import pytest
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django.urls import reverse

from crcheck.alerts.services import open_alerts
from criteria.models import RedFlag
from ethics.models import Provision
from ethics.parsing.names import FETCHED_CODES
from reports.operations.doctor.configuration import gists
from reports.operations.doctor.examination import examine
from tests.support.archive import fill_archive
from tests.support.jobs import run_due_jobs
from tests.support.library import edit
from tests.support.newsroom import browser_as
from tests.support.servers import free_port

pytestmark = pytest.mark.django_db


def sql(statement, *values):
    with connection.cursor() as cursor:
        cursor.execute(statement, values)


def errors():
    return {(found.check, found.subject) for found in examine() if found.level == "error"}


def rewrite(version, words="고쳐 쓴 글"):
    sql("UPDATE articles_articleversion SET body = %s WHERE id = %s", words, version)


def test_a_sound_newsroom_has_no_error_and_each_kind_of_damage_is_named(starter, editor):
    archive = fill_archive(editor)
    assert errors() == set()

    report, check, story, deck, *_ = (kind["published"] for kind in archive.documents.values())
    withdrawn, hidden = (archive.documents["report"][state] for state in ("withdrawn", "hidden"))
    document = "UPDATE review_document SET {} WHERE id = {}".format
    [approval] = withdrawn.events.filter(action="approve")
    revived = f"status = 'PUBLISHED', live_id = latest_id, approval_id = {approval.pk}"
    shifted = "UPDATE articles_articleversion SET body = ' ' || body"
    emptied = f"UPDATE review_revision SET content = '{{}}' WHERE id = {deck.live_id}"
    for statement, name, culprit in [
        (document("live_id = latest_id", report.pk), "approval", report),
        (document(f"approval_id = {check.approval_id}", story.pk), "approval", story),
        (document("hidden_at = NULL", hidden.pk), "approval", hidden),
        (document(revived, withdrawn.pk), "approval", withdrawn),
        (document("hidden_at = published_at", story.pk), "deck", deck),
        (document("hidden_at = published_at", check.pk), "index", check),
        (f"DELETE FROM review_publicentry WHERE document_id = {report.pk}", "index", report),
        (shifted, "quotation", report),
        (shifted, "quotation", story),
        ("UPDATE claims_snapshot SET text = '바뀐 글'", "quotation", check),
        (emptied, "quotation", deck),
    ]:
        with transaction.atomic():
            sql(statement)
            assert (name, f"{culprit._meta.model_name} {culprit.pk}") in errors(), statement
            transaction.set_rollback(True)


def test_the_command_fails_on_an_error_but_not_on_a_warning(published):
    def doctor():
        call_command("doctor", "--json", stdout=out, stderr=io.StringIO())

    out = io.StringIO()
    doctor()
    assert {json.loads(line)["level"] for line in out.getvalue().splitlines()} == {"warning"}
    rewrite(published.article_id)
    with pytest.raises(CommandError, match="Errors: 1"):
        doctor()
    assert json.loads(out.getvalue().splitlines()[-1])["path"] == published.get_desk_url()


def test_a_run_from_the_dashboard_alerts_until_the_damage_is_mended(published, editor):
    def run():
        browser.post(reverse("admin:operations_watch_doctor"))
        run_due_jobs()
        return browser.get(reverse("admin:operations_watch_changelist")).text

    browser, body = browser_as(editor), published.article.body
    rewrite(published.article_id)
    assert published.get_desk_url() in run()
    assert [alert.key for alert in open_alerts()] == ["doctor:quotation"]
    rewrite(published.article_id, body)
    assert "Errors: 0." in run()
    assert not open_alerts()


@pytest.mark.parametrize(
    ("values", "subject"),
    [
        ({"CRCHECK_REDIS_URL": "redis://127.0.0.1:{port}"}, "REDIS_URL"),
        ({"CRCHECK_ALERT_EMAILS": ["desk@example.org"]}, "CRCHECK_EMAIL_URL"),
        ({"CRCHECK_SITE_URL": "http://elsewhere.example"}, "CRCHECK_SITE_URL"),
        ({"CRCHECK_HTTPS": True}, "CRCHECK_SITE_URL"),
        ({"CRCHECK_JOB_TIMEOUT_SECONDS": 200}, "CRCHECK_CLAUDE_DEADLINE"),
    ],
)
def test_a_setting_that_will_not_work_is_named(settings, values, subject):
    assert subject not in {found.subject for found in examine()}
    for name, value in values.items():
        setattr(settings, name, value.format(port=free_port()) if isinstance(value, str) else value)
    assert subject in {found.subject for found in examine()}


def test_fetching_is_advised_only_for_the_codes_that_it_brings(starter):
    [finding] = gists()
    assert "crcheck ethics fetch" in finding.message
    for provision in Provision.objects.filter(code__key__in=FETCHED_CODES):
        edit(provision, wording="가상의 원문")
    [finding] = gists()
    assert "crcheck ethics import" in finding.message
    assert "인터넷신문 기사심의규정, 인터넷신문윤리강령" in finding.message


def test_an_explanation_that_audits_drop_is_named(starter):
    flag = RedFlag.objects.filter(kind="phrase").first()
    edit(flag, explanation="신문윤리강령 제3조에 어긋납니다.")
    named = [found.subject for found in examine() if found.check == "explanations"]
    assert named == [f"redflag {flag.key}"]
