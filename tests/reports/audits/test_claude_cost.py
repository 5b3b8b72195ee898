"""What an article costs, from the requests that the stand-in receives. See docs/figures.md."""

from decimal import Decimal

import pytest

from criteria.library import load_library
from tests.ethics.codes import load
from tests.support import articles
from tests.support.newsroom import audit

pytestmark = pytest.mark.django_db(transaction=True)

FILLER = "군은 {}번째 회의에서 체육회에 준 보조금의 집행 내역과 증빙 서류를 살펴봤다고 밝혔다."


@pytest.fixture(params=["gists", "wording"])
def library(request, starter):
    if request.param == "wording":
        path = request.getfixturevalue("shared_data") / "ethics/press-codes.md"
        load(path.read_bytes(), path.name)
    return load_library()


def test_sonnet_rules_on_ten_suspicions_in_2000_characters_within_the_ceiling(claude, library):
    suspected = [q.id for q in library.questions.values() if q.needs == "text"][::8][:10]
    for question in suspected:
        claude.auditor.drop(question, 10)
    for question in suspected[:2]:
        claude.auditor.confirm(question, 10, explanation="근거가 없습니다. " * 20)
    body = "\n".join([articles.SOUND["body"], *map(FILLER.format, range(50))])[:2000]
    body = body.rpartition("\n")[0]  # Cut inside a sentence, it would count as an excerpt.
    report = audit({**articles.SOUND, "body": body}, "claude")
    assert [request.model.split("-")[1] for request in claude.requests] == [
        "haiku",
        "sonnet",
        "haiku",
    ]
    assert len(report.content.findings) == 2
    assert report.last_run.usage["cost_usd"] <= Decimal("0.05")
