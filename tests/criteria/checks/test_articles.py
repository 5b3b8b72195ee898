"""Whole articles, faulty ones beside their sound twins, against the shipped red flags."""

from pathlib import Path

import pytest
import yaml

from ethics.prose import check_prose
from tests.support import articles
from tests.support.flags import run_flags, starter_flags
from tests.support.newsroom import audit

ARTICLES = yaml.safe_load(Path(__file__).with_name("articles.yaml").read_text(encoding="utf-8"))


def hits_for(title, body):
    return run_flags(title, body, starter_flags("1-1-1", "1-7-3"))[1]


@pytest.mark.parametrize("article", ARTICLES, ids=lambda article: article["id"])
def test_decisive_flags_find_the_faults_and_nothing_else(article):
    hits = hits_for(article["title"], article["body"]).values()
    assert (
        sorted({hit.flag.question for hit in hits if hit.flag.decisive and not hit.doubt})
        == article["faults"]
    )


def test_every_explanation_passes_verification(starter):
    explained = set()
    for article in ARTICLES:
        sources = [article["title"], article["body"]]
        for hit in hits_for(*sources).values():
            check_prose(hit.explanation, sources=sources, provisions=[])
            explained.add(hit.flag.id)
    assert explained >= {flag.id for flag in starter_flags("1-1-1") if flag.decisive}


@pytest.mark.parametrize(
    ("deed", "named"),
    [
        ("공사비를 부풀려 1억 원을 횡령했다", "‘횡령’ 의혹"),
        ("불법 대출을 받았다", "‘불법 대출’ 의혹"),
        ("예산을 빼돌렸다", "‘빼돌렸다’는 의혹"),
        ("예산을 빼돌려 집을 샀다", "비위 의혹"),
    ],
)
def test_a_lone_sources_gravest_word_is_named(deed, named):
    hit = hits_for("", f"한 관계자에 따르면 이사장은 {deed}.")["lone-anonymous-accuser"]
    assert hit.explanation.startswith(f"이 기사는 ‘이사장’에 대해 {named}을 제기합니다.")


def test_a_missing_reply_cites_the_right_of_reply_before_the_duty_of_fairness(starter):
    [finding] = [f for f in audit(articles.NO_REPLY).content.findings if f.question == "1-1-1-b"]
    assert [cited.provision for cited in finding.citations] == [
        "newspaper_ethics_practice_3_3",
        "journalism_ethics_charter_4",
    ]


@pytest.mark.parametrize(
    ("ending", "blamed"),
    [
        ("본지는 가온물산에 질의서를 보내고 답변을 기다리고 있다.", False),
        ("취재진이 회사에 해명을 요청했으나 회신이 오지 않았다.", False),
        ("노조는 회사에 해명을 요청했다.", True),
    ],
)
def test_a_reporter_who_asked_is_not_said_never_to_have_asked(ending, blamed):
    body = f"가온물산이 직원들의 임금을 체불했다는 의혹이 제기됐다. {ending}"
    assert ("missing-reply" in hits_for("가온물산 임금 체불 의혹", body)) == blamed
