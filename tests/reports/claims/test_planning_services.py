"""Opening and replanning a check, and Claude's rewording."""

import json

import pytest

from crcheck.claude.client import Unusable
from crcheck.errors import BadInput, Conflict, NotAllowed
from crcheck.jobs.models import Job
from crcheck.jobs.services import run_now
from reports.articles.models import ArticleVersion
from reports.claims.models import Check
from reports.claims.planning import refining
from reports.claims.planning.command import plan_from_file
from reports.claims.planning.planner import make_plan
from reports.claims.planning.questions import make_sub_questions
from reports.claims.planning.services import REFINE, edit_plan, open_check, replan
from reports.claims.statements.selectors import statements_of
from reports.claims.statements.services import open_check_from
from tests.support import claims
from tests.support.claude_standin import REFUSAL, Answer
from tests.support.research import stored

TEXT = "가온시는 2025년 3월 청년 수당 예산을 30% 삭감했다."
PACK = claims.pack(TEXT)
WORDING = "가온시가 2025년 3월 청년 수당 예산을 30% 줄였는지 알 수 있는 예산서"


def reply(description=WORDING, item="R1-1", keyword="추경"):
    question = {"number": 1, "text": "예산은 어떻게 바뀌었는가?", "keywords": ["가온시", keyword]}
    return {"items": [{"id": item, "description": description}], "questions": [question]}


def test_a_check_opens_with_its_plan_and_an_editor_changes_it(contributor, curator):
    with pytest.raises(NotAllowed):
        open_check(pack=PACK, actor=curator)
    with pytest.raises(BadInput):
        open_check(pack=PACK, actor=contributor, events=["C9"])
    check = open_check(pack=PACK, actor=contributor)
    assert (check.content.plan, check.content.events) == (make_plan(PACK), ())
    assert contributor.username in check.newest.reason
    assert not Job.objects.filter(kind=REFINE).exists()

    step = {"check": check, "actor": contributor}
    for bad in ({"items": {"R9-1": None}}, {"items": {"R1-1": {"x": ""}}}, {"keywords": {0: []}}):
        with pytest.raises(BadInput):
            edit_plan(**step, revision=1, **bad)
    changes = {"items": {"R1-1": {"description": "추경 예산서"}}, "keywords": {0: ["추경"]}}
    edit_plan(**step, revision=1, stop_conditions=["예산서를 찾았을 것"], **changes)
    with pytest.raises(Conflict):
        edit_plan(**step, revision=1, decision_target="줄였는가?")

    content = replan(**step, revision=2, pack=claims.pack(TEXT, claims.CLAIM)).content
    assert content.plan.requirements[0].data_items[0].description == "추경 예산서"
    assert content.plan.stop_conditions == ("예산서를 찾았을 것",)
    assert content.sub_questions[0].keywords == ("추경",)
    assert content.plan.requirements[1].linked_claim_ids == ("C2",)


def test_replanning_drops_only_what_no_longer_applies(editor):
    pack = claims.pack(*[claims.CLAIM] * 4)
    check = claims.ruled(claims.researched(claims=pack), editor)
    same, retyped, reworded, _removed = pack.claims
    retyped = retyped.model_copy(update={"type": "causal"})
    reworded = reworded.model_copy(update={"text": TEXT})
    pack = pack.model_copy(update={"claims": (same, retyped, reworded)})

    content = replan(check=check, actor=editor, revision=check.newest.number, pack=pack).content
    assert [ruling.claim for ruling in content.rulings] == ["C1"]
    assert {excerpt.claim for excerpt in content.excerpts} == {"C1", "C2", "C3"}
    assert {excerpt.claim for excerpt in content.excerpts if excerpt.stance} == {"C1", "C2"}
    assert {search.claims for search in content.searches} == {("C1", "C2")}


@pytest.mark.parametrize(
    "invented",
    [
        reply("가온시가 줄인 예산 45억 원의 내역"),
        reply("가온시 예산을 절반으로 줄인 내역"),
        reply("2024년 예산서"),
        reply("지난해 예산서"),
        reply("gaon.example/budget 에 올라온 예산서와 그 부속 서류"),
        reply("시장의 “예산을 깎겠다” 발언"),
        reply("삭감 주장이 거짓임을 보여 주는 예산서"),
        reply("가온시는 예산을 삭감했다."),
        reply(item="R2-1"),
        reply(keyword="2023"),
    ],
)
def test_a_reply_that_adds_anything_is_refused(invented):
    with pytest.raises(Unusable):
        refining.read_reply(
            PACK, make_plan(PACK), make_sub_questions(PACK), refining.PlanReply(**invented)
        )


def test_claude_rewords_a_plan_or_a_notice_says_why_not(claude, settings, editor, tmp_path):
    settings.CRCHECK_ENGINE = "claude"
    check = open_check(pack=PACK, actor=editor)
    payload = Job.objects.get(kind=REFINE).payload

    def refined():
        assert run_now(kind=REFINE, payload=payload, title="계획").status == "done"
        return Check.objects.get(pk=check.pk).content

    claude.always(REFUSAL)
    content = refined()
    assert content.plan == make_plan(PACK)
    assert content.notices[0].startswith(refining.FALLBACK)
    path = tmp_path / "pack.json"
    path.write_text(json.dumps(PACK.to_json()))
    assert plan_from_file(path).risks[-1] == content.notices[0]

    claude.always(Answer(reply()))
    content = refined()
    assert content.plan.requirements[0].data_items[0].description == WORDING
    assert (content.sub_questions[0].keywords, content.notices) == (("가온시", "추경"), ())
    assert plan_from_file(path) == content.plan

    edited = edit_plan(check=check, actor=editor, revision=3, keywords={0: ["예산서"]})
    assert refined() == edited.content


def test_a_cause_that_is_stated_as_fact_opens_as_a_causal_claim(editor):
    stored("요금 인상 때문에 승객이 12% 줄었다.", url="https://own.example/1")
    version = ArticleVersion.objects.get()
    [cause] = [each for each in statements_of(version) if "때문" in each.text]
    check = open_check_from(version=version, numbers=[cause.number], actor=editor)
    assert (cause.type, check.content.pack.claims[0].type) == ("FACT", "causal")
    assert check.title == "“요금 인상 때문에 승객이 12% 줄었다”, 사실일까?"
