from dataclasses import replace

import pytest

from reports.articles.incoming import Incoming
from reports.audits.content import Citation, Content, Evidence, Finding
from reports.audits.evaluation.exactness import Wording
from reports.audits.evaluation.labelled import Fault, Labelled
from reports.audits.evaluation.running import Trial
from reports.audits.evaluation.scoring import CriterionScore, Share, Spread, score
from reports.audits.evaluation.summary import to_markdown

WORDING = Wording("가상 강령", "제1조", "", "정확성", "사실을 확인한다.", verbatim=True)
CITATION = Citation(provision="p", version=1, label="가상 강령 제1조", **vars(WORDING))
EVIDENCE = Evidence(field="body", start=0, end=2, text="본문")


def clear(*criteria):
    return Fault(criteria=criteria, certainty="clear", note="why")


def arguable(*criteria):
    return Fault(criteria=criteria, certainty="arguable")


def trial(faults, found, *, citation=CITATION, evidence=EVIDENCE):
    findings = [
        Finding.model_construct(
            criterion=key,
            question=f"{key}-a",
            severity="major",
            label="지적",
            explanation="설명",
            evidence=(evidence,),
            citations=(citation,),
        )
        for key in found
    ]
    row = Labelled("row", Incoming("제목", "본문이다."), tuple(faults))
    return Trial(row, Content.model_construct(engine="rules", findings=findings), seconds=1)


def scores(*trials):
    return score(trials, wordings={"p": WORDING})


def test_a_finding_under_any_of_a_faults_criteria_catches_it_and_counts_under_the_first():
    result = scores(trial([clear("1-4-2", "1-1-2")], ["1-1-2"]))
    assert (result.recall, result.precision) == (Share(1, 1), Share(1, 1))
    assert result.criteria == {
        "1-1-2": CriterionScore(Share(0, 0), Share(1, 1), 0),
        "1-4-2": CriterionScore(Share(1, 1), Share(0, 0), 0),
    }


def test_an_arguable_fault_is_neither_missed_nor_a_false_alarm_nor_faultless():
    result = scores(trial([arguable("1-7-3")], ["1-7-3"]), trial([arguable("1-7-3")], []))
    assert (result.recall, result.left_alone) == (Share(0, 0), Share(0, 0))
    assert result.precision == Share(1, 1)
    assert result.misses == result.false_alarms == []


def test_misses_and_false_alarms_are_counted_and_listed():
    result = scores(trial([clear("1-1-5")], ["1-7-3"]), trial([], ["1-7-5"]), trial([], []))
    assert (result.recall, result.precision) == (Share(0, 1), Share(0, 2))
    assert result.left_alone == Share(1, 2)
    text = to_markdown(result, engine="rules")
    assert "Faultless articles left alone: 1/2 (50.0%)" in text
    assert "- row 1-1-5 why" in text
    assert "- row 1-7-5-a 지적 “본문”" in text


def test_the_first_quarter_is_by_priority():
    found, missed = trial([clear("1-1-1")], ["1-1-1"]), trial([clear("1-1-1")], [])
    assert scores(trial([], []), missed, trial([], []), found).read_first == Share(1, 2)


def test_an_article_with_several_clear_faults_counts_only_when_all_are_caught():
    two = [clear("1-1-1"), clear("1-7-3")]
    one = [clear("1-1-1"), arguable("1-7-3")]
    result = scores(trial(two, ["1-1-1", "1-7-3"]), trial(two, ["1-1-1"]), trial(one, ["1-1-1"]))
    assert (result.all_caught, result.recall) == (Share(1, 2), Share(4, 5))


@pytest.mark.parametrize(
    "change", [{"provision": "invented"}, {"text": "사실을 확인하라."}, {"article": "제2조"}]
)
def test_a_citation_that_differs_from_the_stored_provision_is_inexact(change):
    wrong = trial([], ["1-1-1"], citation=CITATION.model_copy(update=change))
    assert scores(wrong, trial([], ["1-1-1"])).exact_citations == Share(1, 2)


@pytest.mark.parametrize(
    "change", [{"text": "분문"}, {"field": "title"}, {"end": 99, "text": "본문이다."}]
)
def test_evidence_that_differs_from_the_article_is_inexact(change):
    wrong = trial([], ["1-1-1"], evidence=EVIDENCE.model_copy(update=change))
    assert scores(wrong, trial([], ["1-1-1"])).exact_evidence == Share(1, 2)


def test_fallbacks_and_replays_flatter_neither_detection_nor_cost():
    caught = trial([clear("1-1-1")], ["1-1-1"])
    result = scores(
        replace(caught, cost_usd=0.25),
        replace(caught, replayed=True, seconds=0),
        replace(caught, fell_back=True, cost_usd=0.5),
    )
    assert (result.articles, result.recall, len(result.fallbacks)) == (2, Share(2, 2), 1)
    assert (result.seconds, result.cost_usd) == (Spread(1, 1), Spread(0.25, 0.25))
    assert result.total_cost_usd == 0.75
