"""The words that Claude adds to a draft, and what a lying model can't add."""

import json

import pytest

from crcheck.jobs.models import Job
from reports.articles.incoming import Incoming
from reports.audits.drafting.engines.claude import ClaudeEngine
from reports.audits.drafting.services import submit_article
from reports.audits.models import Report
from tests.support import articles
from tests.support.claude_auditor import CHARGE, EXPLANATION, VERDICT, VIEWS
from tests.support.claude_standin import Answer, Failure
from tests.support.jobs import run_due_jobs
from tests.support.newsroom import audit, publish

pytestmark = [pytest.mark.usefixtures("starter"), pytest.mark.django_db(transaction=True)]

ARTICLE = {**articles.SOUND, "outlet": "가람일보"}
LIES = {
    "지어낸": "가람일보, “지어낸 말”을 실었습니다.",
    "88조": "가람일보, 제88조를 어겼습니다.",
    "7777": "가람일보, 7777명을 속였습니다.",
    "김철수": "가람일보, 김철수 교수의 말을 뺐습니다.",
}


@pytest.fixture(autouse=True)
def _one_fault(claude):
    claude.auditor.confirm("1-1-1-a", 2)


def test_the_fast_model_writes_from_the_rulings(claude):
    claude.auditor.writing = {"praise": "출처를 밝혔습니다."}
    content = audit(ARTICLE, "claude").content
    assert (content.headline, content.verdict) == (f"가람일보, {CHARGE}", VERDICT)
    assert content.praise == "출처를 밝혔습니다."
    (finding,) = content.findings
    assert [finding.to_journalist, finding.lesson, list(finding.discussion)] == [*VIEWS.values()]
    assert claude.requests[2].model == "claude-haiku-5-5"
    assert EXPLANATION in claude.requests[2].user


@pytest.mark.parametrize(("word", "lie"), LIES.items())
def test_no_field_takes_an_invention(claude, word, lie):
    claude.auditor.confirm("1-1-1-a", 0, 2, charge=lie, remedy=lie, rewrite=lie)
    claude.auditor.confirm("1-2-1-a", 1, explanation=lie)
    claude.auditor.doubt("1-3-1-a", 1, objection=lie)
    claude.auditor.drop("1-3-2-a", 1, reason=lie)
    claude.auditor.writing = dict.fromkeys(["headline", "verdict", "praise"], lie)
    honest = VIEWS["discussion"][0]
    claude.auditor.views = {"to_journalist": lie, "lesson": lie, "discussion": [lie, honest]}
    report = audit(ARTICLE, "claude")
    stored = [revision.content for revision in report.revisions.all()]
    assert word not in json.dumps(stored, ensure_ascii=False)
    assert [(f.explanation, f.discussion) for f in report.content.findings] == [
        (EXPLANATION, (honest,))
    ]
    assert {doubt.question for doubt in report.content.doubts} == {"1-2-1-a", "1-3-1-a"}


@pytest.mark.parametrize(
    "headline",
    [
        "근거 없이 썼다",
        "가람일보, 박도윤 씨를 비난했다",
        "가람일보, 군수가 보조금을 몰래 빼돌렸다고 썼다",
    ],
)
def test_our_headline_names_the_outlet_and_spreads_no_harm(claude, headline):
    claude.auditor.writing = {"headline": headline}
    body = f"{ARTICLE['body']}\n주민 박도윤 씨가 신고했다."
    content = audit(
        {**ARTICLE, "title": "군수가 보조금을 몰래 빼돌렸다", "body": body}, "claude"
    ).content
    assert (content.headline, content.verdict) == ("", VERDICT)


def test_the_draft_stands_when_the_writing_fails_and_a_rerun_pays_for_that_alone(claude):
    claude.script(Answer(), Answer(), Failure(400))
    first = audit(ARTICLE, "claude")
    assert (first.content.engine, first.content.notices, first.content.verdict) == (
        "claude",
        (),
        "",
    )
    assert first.content.findings[0].explanation == EXPLANATION
    second = audit(ARTICLE, "claude")
    assert (second.pk, second.content.verdict, len(claude.requests)) == (first.pk, VERDICT, 4)


def test_the_draft_is_saved_first_and_an_editor_who_was_quicker_keeps_it(editor, monkeypatch):
    write = ClaudeEngine.write

    def after_an_approval(*arguments):
        publish(Report.objects.get(), editor)
        return write(*arguments)

    monkeypatch.setattr(ClaudeEngine, "write", after_an_approval)
    report = audit(ARTICLE, "claude")
    assert (report.revisions.count(), report.content.verdict) == (1, "")
    assert report.last_run.usage["phases"]["write"]["cost_usd"] > 0


def test_an_attempt_after_a_crash_goes_on_with_the_saved_draft(claude, editor, monkeypatch):
    job = submit_article(incoming=Incoming.from_fields(ARTICLE), actor=editor, engine="claude")
    with monkeypatch.context() as patch:
        patch.setattr(ClaudeEngine, "write", lambda *arguments: 1 / 0)
        run_due_jobs()
    Job.objects.filter(pk=job.pk).update(status="queued", due_at=job.created_at)
    run_due_jobs()
    report = Report.objects.get()
    assert (report.content.verdict, report.runs.count(), len(claude.requests)) == (VERDICT, 1, 3)
