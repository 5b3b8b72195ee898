"""What ends up in the saved draft when the Claude engine does well, badly or nothing."""

import json

import pytest

from crcheck.errors import Refusal
from tests.support import articles
from tests.support.claude_auditor import REASON, VERDICT
from tests.support.claude_standin import REFUSAL, Answer, Failure, Stall
from tests.support.newsroom import audit, questions

pytestmark = [pytest.mark.usefixtures("starter"), pytest.mark.django_db(transaction=True)]


def test_a_confirmed_question_is_quoted_by_the_server_and_its_cost_recorded(claude):
    claude.auditor.confirm("1-1-1-a", 2)
    claude.auditor.drop("1-1-1-b", 1)
    report = audit(articles.SOUND, "claude")

    content, usage = report.content, report.last_run.usage
    assert (content.engine, questions(report)) == ("claude", {"1-1-1-a"})
    assert content.findings[0].evidence[0].text == articles.SOUND["body"].split("\n")[1]
    assert [item.question for item in content.dropped] == ["1-1-1-b"]
    assert "1-1-1-b" not in content.unassessed
    assert content.verdict == VERDICT
    paid = [usage["phases"][phase]["cost_usd"] for phase in ("diagnose", "explain", "write")]
    assert min(paid) > 0
    assert usage["cost_usd"] == pytest.approx(sum(paid), abs=1e-5)


def test_phase_2_is_skipped_and_the_second_article_reads_the_checklist_from_cache(claude):
    first, second = (audit({**articles.SOUND, "outlet": name}, "claude") for name in "가나")
    third = audit({**articles.SOUND, "title": "가람군 소식"}, "claude")
    assert len(claude.requests) == 2  # the second outlet's copy is the same request
    assert first.last_run.usage["cache_read_tokens"] == second.last_run.usage["cost_usd"] == 0
    assert third.last_run.usage["cache_read_tokens"] > 0


def test_a_rule_finding_that_the_model_clears_is_a_doubt_with_the_objection(claude):
    claude.auditor.drop("1-7-3-a", 0)
    report = audit(articles.BAIT, "claude")
    assert "1-7-3-a" not in questions(report)
    assert [(d.question, d.objection) for d in report.content.doubts] == [("1-7-3-a", REASON)]
    assert "1-7-3-a" not in report.content.unassessed


def test_a_fault_merged_with_a_sensitive_one_keeps_its_evidence_from_readers(claude):
    claude.auditor.confirm("1-1-1-a", 2, same=["1-5-2-a"])
    claude.auditor.confirm("1-5-2-a", 2)
    ruling = claude.auditor.ruling("1-1-1-a", 1)
    claude.script(Answer(), Answer(json.dumps({"faults": [ruling], "cleared": []})))
    (finding,) = audit(articles.SOUND, "claude").content.findings
    assert (finding.question, finding.hides_evidence) == ("1-1-1-a", True)


def test_the_model_rules_on_a_rule_finding_that_phase_1_missed(claude):
    assert "1-7-3-a" in questions(audit(articles.BAIT, "claude"))
    assert "[1-7-3-a]" in claude.requests[1].user


def test_a_rule_finding_stands_when_the_ruling_on_it_is_unusable(claude):
    claude.auditor.confirm("1-7-3-a", 0, explanation="“지어낸 말”입니다.")
    report = audit(articles.BAIT, "claude")
    assert ("1-7-3-a" in questions(report), report.content.doubts) == (True, ())


def test_doubts_keep_the_judges_order_and_are_not_listed_as_open(claude):
    claude.auditor.doubt("1-1-1-a", 2, same=["1-2-1-a"])
    claude.auditor.confirm("1-2-1-a", 2)
    claude.auditor.doubt("1-3-1-a", 1, severity="critical")
    claude.script(
        Answer(),
        Answer(
            {
                "cleared": [],
                "faults": [
                    claude.auditor.ruling("1-1-1-a", 1),
                    claude.auditor.ruling("1-3-2-a", 0, [1]) | {"ruling": "doubtful"},
                ],
            }
        ),
    )
    content = audit(articles.SOUND, "claude").content
    assert [doubt.question for doubt in content.doubts] == ["1-1-1-a", "1-3-2-a"]
    assert "1-3-1-a" in content.unassessed
    assert {"1-1-1-a", "1-2-1-a", "1-3-2-a"}.isdisjoint(content.unassessed)
    assert not content.findings


@pytest.mark.parametrize(
    "invention",
    [
        {"grounds": [9999]},
        {"lines": [9999]},
        {"explanation": "군수는 “지어낸 말”이라고 했습니다."},
        {"explanation": "지어낸 규정 제88조 2항에 어긋납니다."},
    ],
)
def test_an_invention_is_neither_shown_nor_read_as_no_problem(claude, invention):
    claude.auditor.confirm("1-1-1-a", 2, **invention)
    content = audit(articles.SOUND, "claude").content
    stored = json.dumps(content.to_json(), ensure_ascii=False)
    assert not any(word in stored for word in ("9999", "지어낸"))
    assert "1-1-1-a" in content.unassessed
    assert "검증을 통과하지 못한" in content.summary


@pytest.mark.parametrize(
    "step", [Failure(429), Failure(529), Stall(), REFUSAL, Answer('{"yes":[', "max_tokens")]
)
def test_without_a_usable_answer_the_draft_is_the_rules_engines_and_says_so(claude, settings, step):
    settings.CRCHECK_CLAUDE_TIMEOUT, settings.CRCHECK_CLAUDE_DEADLINE = 0.3, 1
    claude.always(step)
    report = audit(articles.BAIT, "claude")
    assert report.content.engine == "rules"
    assert "1-7-3-a" in questions(report)
    assert "Claude 엔진이 점검을 마치지 못해" in report.content.summary


def test_a_rerun_replaces_the_fallback_and_does_not_pay_for_phase_1_again(claude):
    claude.auditor.confirm("1-1-1-a", 2)
    claude.script(Answer(), Failure(401))
    fallback = audit(articles.SOUND, "claude")
    assert fallback.content.engine == "rules"

    rerun = audit(articles.SOUND, "claude")
    assert (rerun.pk, rerun.content.engine, rerun.content.notices) == (fallback.pk, "claude", ())
    assert len(claude.requests) == 4


def test_a_key_alone_does_not_choose_the_engine(crcheck, claude):
    crcheck.env |= claude.environ
    [report] = crcheck.json("analyze", "-", input=json.dumps(articles.SOUND))
    assert (report["engine"], claude.requests) == ("rules", [])


def test_what_phase_1_suspected_stays_open_when_phase_2_fails(claude):
    claude.auditor.confirm("1-1-1-a", 2)
    claude.script(Answer(), Failure(401))
    content = audit(articles.SOUND, "claude").content
    assert "1-1-1-a" in content.unassessed
    assert [item.question for item in content.dropped] == ["1-1-1-a"]


def test_a_failed_rerun_does_not_replace_paid_findings(claude):
    claude.auditor.confirm("1-1-1-a", 2)
    claude.auditor.confirm("1-1-1-b", 2, lines=[9999])
    partial = audit(articles.SOUND, "claude")
    claude.always(Failure(401))
    with pytest.raises(Refusal, match="earlier draft stays"):
        audit(articles.SOUND, "claude")
    assert partial.revisions.count() == 2  # the rulings, and then the views


def test_at_the_daily_cap_the_draft_is_the_rules_engines_until_a_rerun(claude, settings):
    settings.CRCHECK_CLAUDE_DAILY_CAP = 0.001
    capped = audit(articles.BAIT, "claude")
    assert (capped.content.engine, claude.requests) == ("rules", [])
    assert "하루 지출 한도" in capped.content.summary

    settings.CRCHECK_CLAUDE_DAILY_CAP = 5
    rerun = audit(articles.BAIT, "claude")
    assert (rerun.pk, rerun.content.engine) == (capped.pk, "claude")
