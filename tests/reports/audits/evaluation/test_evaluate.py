import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from crcheck.claude.models import Call
from crcheck.jobs.models import Job
from reports.articles.models import Article, Outlet
from reports.audits.models import Report
from tests.support import articles
from tests.support.claude_standin import REFUSAL

pytestmark = pytest.mark.usefixtures("starter")
paid = pytest.mark.django_db(transaction=True)

BAIT = {**articles.BAIT, "faults": [{"criteria": ["1-7-3"], "certainty": "clear"}]}
SOUND = {**articles.SOUND, "outlet": "가상일보", "faults": []}


@pytest.fixture
def evaluate(tmp_path):
    def run(*rows, engine="rules"):
        lines = [row if isinstance(row, str) else json.dumps(row) for row in rows]
        (tmp_path / "rows.jsonl").write_text("\n".join(lines))
        run.out, run.err = StringIO(), StringIO()
        arguments = [str(tmp_path / "rows.jsonl"), "--json", "--engine", engine]
        call_command("evaluate", *arguments, stdout=run.out, stderr=run.err)
        return json.loads(run.out.getvalue())

    return run


def test_an_evaluation_scores_real_audits_and_saves_nothing(evaluate):
    result = evaluate(BAIT, "", SOUND)
    assert result["recall"] == result["left_alone"] == {"count": 1, "total": 1}
    for exact in (result["exact_citations"], result["exact_evidence"]):
        assert exact["count"] == exact["total"] > 0
    assert not any(model.objects.exists() for model in (Report, Article, Outlet, Job, Call))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("{", "Malformed JSON"),
        ("[]", "must be a JSON object"),
        (articles.SOUND, "“faults” must be a list"),
        ({**SOUND, "faults": [{"criteria": [], "certainty": "clear"}]}, "“faults” must be"),
        ({**SOUND, "faults": [{"criteria": ["9-9"], "certainty": "clear"}]}, "no criterion 9-9"),
    ],
)
def test_a_bad_row_stops_the_evaluation_and_is_named(evaluate, row, cause):
    with pytest.raises(CommandError, match=f"rows.jsonl:2: .*{cause}"):
        evaluate(SOUND, row)


def test_an_empty_or_missing_file_is_refused(evaluate, tmp_path):
    with pytest.raises(CommandError, match="no articles"):
        evaluate()
    with pytest.raises(CommandError, match="Can't read the file"):
        call_command("evaluate", str(tmp_path / "absent.jsonl"))


def test_a_crashed_check_is_not_scored_as_leaving_an_article_alone(evaluate, monkeypatch, caplog):
    caplog.set_level("CRITICAL", "criteria.screening")
    monkeypatch.setattr("criteria.screening._run_check", lambda *arguments: 1 / 0)
    with pytest.raises(CommandError, match="failed on 1 of 1"):
        evaluate(SOUND)
    assert json.loads(evaluate.out.getvalue())["left_alone"]["total"] == 0


def test_claude_without_a_key_is_refused_and_not_scored_as_the_rules(evaluate, settings):
    settings.ANTHROPIC_API_KEY = ""
    with pytest.raises(CommandError, match="ANTHROPIC_API_KEY"):
        evaluate(SOUND, engine="claude")


@paid
def test_claudes_cost_is_announced_and_booked_and_a_replay_is_not_priced(evaluate, claude):
    claude.auditor.confirm("1-1-1-a", 1)
    result = evaluate(SOUND, engine="claude")
    assert "may cost about $0.05" in evaluate.err.getvalue()
    assert [alarm["question"] for alarm in result["false_alarms"]] == ["1-1-1-a"]
    booked = [float(call.cost_usd) for call in Call.objects.all()]
    assert len(booked) == len(claude.requests) > 1
    assert result["total_cost_usd"] == pytest.approx(sum(booked))

    again = evaluate(SOUND, engine="claude")
    assert (again["replayed"], again["cost_usd"], again["seconds"]) == (1, None, None)


@paid
def test_a_fallback_is_counted_and_never_scored_as_claudes(evaluate, claude):
    claude.always(REFUSAL)
    with pytest.raises(CommandError, match="failed on 1 of 1"):
        evaluate(BAIT, engine="claude")
    result = json.loads(evaluate.out.getvalue())
    assert (result["articles"], result["recall"]["total"], len(result["fallbacks"])) == (0, 0, 1)
    assert result["total_cost_usd"] > 0


@paid
def test_a_doubt_counts_towards_its_own_recall_and_is_no_false_alarm(evaluate, claude):
    claude.auditor.doubt("1-1-1-a", 1)
    faulty = SOUND | {"faults": [{"criteria": ["1-1-1"], "certainty": "clear"}]}
    result = evaluate(SOUND, faulty, engine="claude")
    shares = ("recall", "recall_with_doubts", "left_alone", "left_without_doubts")
    assert [result[name]["count"] for name in shares] == [0, 1, 1, 0]
    assert (result["doubts_per_article"], result["false_alarms"]) == (1, [])
