"""What an article costs, from the requests that the stand-in receives. See docs/claude.md."""

import random
from decimal import Decimal

import pytest
from django.db.models import Sum

from crcheck.claude.models import Call
from crcheck.korean.article import parse_article
from criteria.library import load_library
from criteria.screening import screen
from reports.audits.drafting.engines.base import Case, Suspicion
from reports.audits.drafting.engines.claude import ClaudeEngine
from reports.audits.drafting.engines.claude_prompts import Docket, explain_prompt
from tests.ethics.codes import load
from tests.support import articles

SONNET = "claude-sonnet-5-5"
# Common faults: an anonymous attack, a misquoting headline, a missing reply and so on.
FAULTS = ["1-1-1-a", "1-7-3-a", "1-3-1-a", "1-7-4-a", "1-1-5-d", "1-3-2-a"]


@pytest.fixture(params=["gists", "wording"])
def library(request, starter):
    if request.param == "wording":
        path = request.getfixturevalue("shared_data") / "ethics/press-codes.md"
        load(path.read_bytes(), path.name)
    return load_library()


def case_of(library, number, length=2000):
    """A fictional article that raises several hints, and differs from number to number."""
    filler = "군은 {}번째 회의에서 체육회에 준 보조금의 집행 내역과 증빙 서류를 살펴봤다고 밝혔다."
    lines = [articles.SEVERAL["body"], *map(filler.format, range(number, number + length // 40))]
    article = parse_article(articles.SEVERAL["title"], "\n".join(lines)[:length])
    assert len(article.body) == length
    return Case(article, library, screen(article, library.flags))


def cost_of(case, findings):
    Call.objects.all().delete()
    engine = ClaudeEngine()
    assert len(engine.explain(case, engine.diagnose(case)).confirmed) == findings
    return Call.objects.aggregate(total=Sum("cost_usd"))["total"]


@pytest.mark.slow
def test_2000_characters_cost_two_cents_cold_and_one_and_a_half_warm(claude, library):
    claude.auditor.assessment = "가" * 79 + "."  # every reply is as long as it may be
    for findings in (0, 1, 2, 3, 6):
        for question in FAULTS[:findings]:
            claude.auditor.confirm(question, 10, 11, 12, reason="가" * 109 + ".")
        claude.advance(600)
        cold = cost_of(case_of(library, 1), findings)
        writer = claude.requests[-1].model
        warm = cost_of(case_of(library, 2), findings)
        assert warm < cold <= Decimal("0.02")
        assert warm <= Decimal("0.015")
        assert claude.requests[-1].model == writer
        assert (writer == SONNET) == (1 <= findings <= 3)

    # Not just for those faults: for most sets of three.
    case = case_of(library, 2)
    allowance = ClaudeEngine().allowance(case)
    spans = tuple(sentence.span for sentence in case.article.sentences[10:13])
    suspicions = [Suspicion(q.id, spans) for q in library.questions.values() if q.needs == "text"]
    draw = random.Random(0)
    dockets = [Docket(case, draw.sample(suspicions, 3), thorough=False) for _ in range(200)]
    prices = [explain_prompt(case, d).price(SONNET, d.reply_tokens) for d in dockets]
    assert sum(price <= allowance for price in prices) >= 0.8 * len(prices)
