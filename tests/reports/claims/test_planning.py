"""Packs, the rules planner, the gate and the review. No database."""

import json
from datetime import UTC, datetime

import pytest

from crcheck.errors import BadInput
from reports.articles.models import ArticleVersion
from reports.claims.planning import revising
from reports.claims.planning.claim_parts import read_claim
from reports.claims.planning.command import plan_from_file
from reports.claims.planning.gate import broken_rules
from reports.claims.planning.packs import MAX_CLAIMS, pack_from, read_pack
from reports.claims.planning.planner import make_plan
from reports.claims.planning.questions import make_sub_questions
from reports.claims.planning.review import review_plan
from tests.support import claims

CLAIMS = {
    "fact": "가온시는 2025년 3월 청년 수당 예산을 30% 삭감했다.",
    "trend": "가온시 청년 실업률이 7.2%로 상승했다.",
    "causal": "임대료 인상 때문에 자영업자 폐업이 두 배 늘었다.",
    "policy": "새빛군은 내년 1월부터 전기차 보조금 제도를 폐지한다.",
    "forecast": "2027년 가온시 인구는 50만 명에 이를 전망이다.",
}


def pack(**fields):
    entries = [{"id": kind, "text": text, "type": kind} for kind, text in CLAIMS.items()]
    return read_pack(
        {"topic": {"title": "가온시 현안", "time_window": "2025"}, "claims": entries} | fields
    )


def items(plan):
    return [item for requirement in plan.requirements for item in requirement.data_items]


@pytest.mark.parametrize(
    ("fields", "place"),
    [
        ({"claims": []}, "claims"),
        ({"claims": ["주장"] * (MAX_CLAIMS + 1)}, "claims"),
        ({"claims": [{"id": 1, "text": "가"}, {"id": "1", "text": "나"}]}, "claims[1].id"),
        ({"claims": [{"text": "가", "type": "rumour"}]}, "claims[0].type"),
        ({"claims": [{"text": " \u200b"}]}, "claims[0].text"),
        ({"claims": ["가" * 1001]}, "claims[0].text"),
        ({"topic": {"title": ["가"]}}, "topic.title"),
        ({"topic": {"time_window": {"from": {}}}}, "topic.time_window"),
    ],
)
def test_a_refusal_names_the_place(fields, place):
    with pytest.raises(BadInput) as refusal:
        pack(**fields)
    assert str(refusal.value).startswith(f"{place}: ")


@pytest.mark.parametrize(
    ("window", "period"),
    [
        ("2025년 상반기", "2025년 상반기"),
        ({"to": "2025-06", "from": "2025-01"}, "2025-01 ~ 2025-06"),
        ({"start": 2024, "end": None}, "2024 ~"),
        (None, ""),
    ],
)
def test_the_plan_gives_the_topic_back(window, period):
    topic = {"title": "가온시 현안", "time_window": window, "locale": "ko"}
    plan = make_plan(pack(topic=topic))
    assert plan.to_json()["topic"] == topic
    assert plan.topic.period == period


def test_open_parts_are_read_liberally():
    read = pack(
        claims=[{"id": 7, "text": CLAIMS["fact"], "type": "TREND"}, CLAIMS["policy"]],
        constraints={"no_sns": True, "paid": False, "languages": ["ko", "en"]},
        risk_flags={"HIGH_POLARIZATION": True, "insufficient_time_ref": False},
    )
    assert [(claim.id, claim.type) for claim in read.claims] == [("7", "trend"), ("C2", "policy")]
    assert read.constraints == ("no_sns", "languages: ko, en")
    assert read.risk_flags == ("high_polarization",)
    assert read_pack(read.to_json()) == read


def test_sentences_get_a_type_and_a_time():
    built = pack_from(CLAIMS.values(), title="가온시 현안")
    assert [claim.type for claim in built.claims] == list(CLAIMS)
    assert "2025년 3월" in built.topic.period
    assert not built.risk_flags

    assert pack_from([CLAIMS["policy"]], title="").risk_flags == ("insufficient_time_ref",)
    article = ArticleVersion(title="보조금 폐지", published=datetime(2025, 3, 3, 16, tzinfo=UTC))
    dated = pack_from([CLAIMS["policy"]], title="", article=article)
    assert dated.topic.period == "내년 1월부터(2025년 3월 4일 보도 기준)"
    assert not dated.risk_flags


def test_the_default_title_marks_the_claim_and_follows_it():
    headline = "버스 요금 폭탄에 승객 떠났다"
    first = pack_from([headline], title="", article=ArticleVersion(title=headline))
    assert first.topic.title == f"“{headline}”, 사실일까?"
    changed = {"claims": pack_from(["승객이 줄었다.", headline], title="").claims}
    for title, after in [("", "“승객이 줄었다” 등 주장 2건, 사실일까?"), ("버스", "버스")]:
        old = pack_from([headline], title=title)
        content = revising.with_pack(claims.content("", claims=old), old.model_copy(update=changed))
        assert content.pack.topic.title == after
    stored = pack_from([headline], title=f"검증 대상 주장: “{headline}”")
    content = revising.with_pack(claims.content("", claims=stored), stored)
    assert content.pack.topic.title == first.topic.title


def test_the_default_title_reads_on_its_own():
    def title(text):
        return pack_from([text], title="").topic.title

    assert (
        title('시장은 "요금을 올렸다"고 말했다.') == "“시장은 ‘요금을 올렸다’고 말했다”, 사실일까?"
    )
    assert title("“요금이 올랐나?”") == "“요금이 올랐나”, 사실일까?"
    assert title(CLAIMS["forecast"]).endswith("”, 근거 있나?")
    long = title(f"가온시는 {'여러 차례 회의를 열고도 ' * 8}버스 요금을 올리지 않았다.")
    assert long.startswith("“가온시는 여러 차례")
    assert long.endswith(" … 요금을 올리지 않았다”, 사실일까?")
    assert len(long) < 80
    plan = make_plan(pack_from(CLAIMS.values(), title=""))
    assert "근거 있나" not in plan.objective.decision_target + plan.objective.deliverable


def test_a_reading_keeps_the_start_the_terms_and_the_direction():
    reading = read_claim("가온시는 내년 1월부터 65세 이상 요금을 5년 동안 30% 내린다.")
    assert (reading.dates, reading.figures) == (("내년 1월부터",), ("30%",))
    assert reading.gist == "가온시 65세 이상 요금 5년 인하"
    assert read_claim("평균 수명은 83세다.").figures == ("83세",)
    assert read_claim("버스 승객이 줄지 않았다.").gist == "버스 승객"
    assert read_claim("법원이 판결을 내렸다.").gist == "법원 판결"


@pytest.mark.parametrize(
    "text",
    [
        "임대료 인상 때문에 자영업자 폐업이 늘었다.",
        "임대료 인상이 자영업자 폐업 증가를 초래했다.",
        "자영업자 폐업이 늘어난 것은 임대료 인상 때문이다.",
    ],
)
def test_a_cause_is_told_from_its_effect(text):
    assert (read_claim(text).cause, read_claim(text).effect) == (
        "임대료 인상",
        "자영업자 폐업 증가",
    )


def test_a_type_fixes_the_evidence_and_items_name_the_specifics():
    plan = make_plan(pack())
    assert [(*r.linked_claim_ids, r.evidence_type) for r in plan.requirements] == [
        ("fact", "fact"),
        *[("trend", "stats"), ("trend", "fact")],
        *[("causal", "mechanism"), ("causal", "fact")],
        *[("policy", "fact"), ("policy", "mechanism")],
        *[("forecast", "stats"), ("forecast", "mechanism")],
    ]
    record, figure, _remark = plan.requirements[0].data_items
    assert record.description.startswith("2025년 3월 ‘가온시 청년 수당 예산 삭감’")
    assert (record.target_entity, "30%" in figure.description) == ("가온시", True)
    assert len({item.item_id for item in items(plan)}) == len(items(plan))
    assert not broken_rules(pack(), plan)
    asking = pack(claims=["요금이 올랐나? 정말인가?"])
    assert not broken_rules(asking, make_plan(asking))


def test_risk_flags_change_the_plan():
    plain, polarized = make_plan(pack()), make_plan(pack(risk_flags=["high_polarization"]))
    for usual, raised in zip(items(plain), items(polarized), strict=True):
        assert set(usual.min_quality_bar.must_have) < set(raised.min_quality_bar.must_have)
    assert "2곳" in plain.stop_conditions[1]
    assert "3곳" in polarized.stop_conditions[1]

    undated = make_plan(pack(risk_flags=["insufficient_time_ref"]))
    assert len(undated.requirements) == len(plain.requirements)
    assert all("타임라인" in r.data_items[0].description for r in undated.requirements[:5])
    assert "어느 시점" in undated.open_questions[0]


@pytest.mark.parametrize("count", [1, 2, 7, 8, MAX_CLAIMS])
@pytest.mark.parametrize("flags", [[], ["insufficient_time_ref"]])
def test_three_to_seven_sub_questions_cover_every_claim(count, flags):
    given = pack(claims=[CLAIMS["fact"]] * count, risk_flags=flags)
    questions = make_sub_questions(given)
    assert 3 <= len(questions) <= 7
    assert {key for q in questions[len(flags) :] for key in q.claims} == {
        c.id for c in given.claims
    }
    assert all("가온시" in q.keywords and q.out_of_scope for q in questions)


def test_the_gate_names_each_broken_rule_and_the_review_what_is_thin():
    content = claims.content(claims=pack(), plan=make_plan(pack()))
    content = revising.with_wording(content, "올랐는가? 왜인가?", [])
    emptied = {"preferred_sources": [], "must_have": [], "acceptance_criteria": []}
    changes = {"R1-1": emptied, "R1-2": None, "R3-1": None}
    content = revising.with_items(content, changes, {"R2": items(content.plan)[3].description})
    plan = content.plan.model_copy(update={"requirements": content.plan.requirements[:-2]})
    review = review_plan(content.model_copy(update={"plan": plan}))

    assert [rule.rule for rule in review.broken] == [
        *("decision_target", "claim_linked", "item_sources", "item_bar", "item_criteria"),
        *("requirement_items", "stop_conditions"),
    ]
    assert all(rule.next_step for rule in review.broken)
    assert [row.missing for row in review.coverage if not row.covered] == [
        ("fact",),
        ("stats", "mechanism"),
    ]
    assert "30%" in review.under_specified[0]
    assert "R2-3" in review.over_specified[0]
    assert "R1-1" in review.tier_problems[0]
    assert [rule.rule for rule in broken_rules(pack(), None)] == ["plan"]


def test_the_review_counts_independent_sources_and_budgets():
    content = claims.content(plan=make_plan(claims.pack()))
    review = review_plan(content)
    assert review.coverage[0].independent >= review.coverage[0].needed
    assert not review.tier_problems
    assert [(b.queries, b.query_budget, b.sources, b.source_budget) for b in review.budgets] == [
        (5, 8, 5, 12),
        (0, 6, 0, 8),
    ]
    reprints = tuple(source.model_copy(update={"owner": "한 곳"}) for source in content.sources)
    review = review_plan(content.model_copy(update={"sources": reprints}))
    assert (review.coverage[0].independent, len(review.tier_problems)) == (1, 1)


def test_a_pack_file_may_be_cp949_and_a_bad_one_is_named(tmp_path):
    path = tmp_path / "pack.json"
    path.write_bytes(json.dumps(pack().to_json(), ensure_ascii=False).encode("cp949"))
    assert plan_from_file(path) == make_plan(pack())
    path.write_text("{")
    for bad in (path, tmp_path / "absent.json"):
        with pytest.raises(BadInput, match=bad.name):
            plan_from_file(bad)
