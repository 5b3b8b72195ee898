"""Editing a report: on its review screen, through the API and by the service."""

import lxml.html
from django.urls import reverse

from crcheck.jobs.models import Job
from reports.audits.editing import edit_report
from reports.audits.models import Report
from reports.audits.wording import OF_FINDING
from reports.review.models import Revision
from tests.support.articles import SEVERAL
from tests.support.jobs import run_due_jobs
from tests.support.newsroom import api_as, browser_as

DESK = "/admin/audits/report/"
SOURCE, BAIT, PRIVACY = "1-1-1-a", "1-7-3-a", "1-5-2-a"
OTHER_PROVISION = "kja_ethics_1"
DISMISS = {f"{BAIT}-dismiss": "on", f"{BAIT}-why": "맥락상 무난함"}
GISTS = {"acknowledge_gists": "on"}


class Screen:
    """The review screen in a browser without JavaScript. A value of None unticks a box."""

    def __init__(self, user, report):
        self.client, self.url = browser_as(user), report.get_desk_url()
        self.show(self.client.get(self.url))

    def show(self, response):
        self.data = {}
        for form in lxml.html.fromstring(response.text).xpath("//form[@id='review']"):
            for name, value in form.form_values():
                self.data.setdefault(name, []).append(value.lstrip("\n").replace("\n", "\r\n"))
        return response

    def send(self, **typed):
        data = {name: value for name, value in {**self.data, **typed}.items() if value is not None}
        return self.show(self.client.post(self.url, data, follow=True))

    def press(self, action, **typed):
        return self.send(action=action, **typed)


def fresh(report):
    return Report.objects.get(pk=report.pk)


def as_released(report):
    """With its newest revision stored as the first release would have stored it."""
    later = {*OF_FINDING, "is_graphic"} - {"explanation"}
    later |= {"headline", "verdict", "praise", "doubts", "composed", "by_editor", "shelved"}
    old = {key: value for key, value in report.newest.content.items() if key not in later}
    old["findings"] = [{k: v for k, v in f.items() if k not in later} for f in old["findings"]]
    Revision._base_manager.filter(pk=report.latest_id)._update(
        [(Revision._meta.get_field("content"), None, old)]
    )
    return fresh(report)


def finding(report, question):
    return fresh(report).content.known_findings[question]


def with_new_byline(report, editor, byline="사회부"):
    """Corrected at the desk, which queues the audit."""
    url = reverse("admin:articles_article_change", args=[report.article.article_id])
    fields = {**SEVERAL, "byline": byline, "version": report.article_id, "reason": "바이라인"}
    assert browser_as(editor).post(url, fields).status_code == 302
    [job] = run_due_jobs()
    return Report.objects.get(pk=Job.objects.get(pk=job.pk).result["report"])


def edit(report, editor, **changes):
    revision = report.newest.number
    return edit_report(report=report, actor=editor, revision=revision, reason="검토", **changes)


def patch(report, user, **changes):
    body = {"revision": fresh(report).newest.number, "reason": "검토", **changes}
    return api_as(user).patch(f"/api/v1/reports/{report.pk}/", body)


def old_keys(report, **changes):
    """The findings as a program sends them that knows no newer key. The first is changed."""
    keys = ("question", "explanation", "evidence", "citations")
    first, *rest = ({k: f[k] for k in keys} for f in fresh(report).content.to_json()["findings"])
    return [first | changes, *rest]
