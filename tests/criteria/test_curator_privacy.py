"""A curator works on the library without reading a stored article or a draft."""

import pytest
from django.urls import reverse

from criteria.models import RedFlag
from reports.audits.models.reports import Reference
from tests.criteria.test_red_flags import try_flag
from tests.support import articles
from tests.support.library import admin_url
from tests.support.newsroom import audit, browser_as, publish, user_with
from tests.support.replays import replayed

SECRETS = ["비밀제목", "비밀일보", "박비밀"]
ARTICLE = articles.SEVERAL | {
    "title": f"{articles.SEVERAL['title']} 비밀제목",
    "outlet": "비밀일보",
    "body": f"{articles.SEVERAL['body']}\n박비밀 씨가 떠났다는 소문이 돌았다.",
}
ANY_NAME = {"kind": "regex", "pattern": "박.. 씨", "explanation": "‘{match}’ 같은 이름입니다."}


def secrets_in(response):
    return [secret for secret in SECRETS if secret in response.text]


@pytest.fixture
@replayed
def report(starter):
    return audit(ARTICLE)


@pytest.mark.parametrize("is_published", [False, True])
def test_a_trial_only_counts_stored_articles(report, curator, editor, is_published):
    if is_published:
        publish(report, editor)
    page = try_flag(browser_as(curator), **ANY_NAME, trial_body="박가상 씨가 왔다.")
    assert secrets_in(page) == []
    assert "Found in 1 of the 1 read." in page.text
    assert "<mark>박가상 씨</mark>" in page.text


def test_a_curator_who_also_reads_drafts_sees_the_hits(report, curator):
    curator.groups.add(user_with("contributor").groups.get())
    assert secrets_in(try_flag(browser_as(curator), **ANY_NAME)) == SECRETS


def test_pasted_text_is_never_compared_with_stored_articles(report, curator):
    flag = RedFlag.objects.get(pattern="resent_story")
    form = {"kind": "check", "check": flag.pattern}
    for name, value in flag.params.items():
        form[f"params-{flag.pattern}-{name}"] = "\n".join(value) if name == "updates" else value
    page = try_flag(
        browser_as(curator), **form, trial_title="다른 글", trial_body=articles.SEVERAL["body"]
    )
    assert "The flag found nothing in it." in page.text
    assert secrets_in(page) == []


def test_the_pages_of_what_a_draft_cites_do_not_name_the_draft(report, curator):
    browser, cited = browser_as(curator), Reference.objects.first()
    question, provision = cited.question, cited.provision
    for row in (question, question.criterion, provision, provision.code):
        for page in ("change", "history", "delete"):
            response = browser.get(admin_url(row, page))
            assert (response.status_code, secrets_in(response)) == (200, []), (row, page)


def test_lists_cannot_be_searched_or_filtered_by_a_drafts_words(report, curator):
    browser = browser_as(curator)
    lookup = {"references__revision__content__icontains": "비밀"}
    assert browser.get(reverse("admin:criteria_question_changelist"), lookup).status_code == 400
    assert browser.get("/api/v1/changes/", {"q": "비밀제목"}).json()["results"] == []
    assert browser.get("/api/v1/reports/", {"q": "비밀제목"}).json()["results"] == []
