"""Claude's draft of the argument, against the stand-in."""

from decimal import Decimal

import pytest

from crcheck.errors import Conflict
from crcheck.jobs.models import Status
from reports.monitors.content import Section
from reports.monitors.drafting import claude as drafting
from reports.publishing.masks import set_words
from tests.support.jobs import run_due_jobs
from tests.support.monitors import edit
from tests.support.newsroom import api_as
from tests.support.samples import fresh

pytestmark = pytest.mark.usefixtures("in_korean")

LEAD = "기사 {기사} 가운데 {지적 기사}에서 문제를 찾았습니다."


def reply(lead=LEAD, text="제목이 본문보다 앞서 나갔습니다."):
    sections = [
        {"section": f"fault:{key}", "heading": "되풀이된 문제", "text": text}
        for key in ("1-1-1", "1-7-3")
    ]
    conclusion = {"section": "", "heading": "맺으며", "text": "당사자에게 먼저 물어야 합니다."}
    return lambda request: {"lead": lead, "sections": sections, "conclusion": conclusion}


@pytest.fixture
def argue(triaged, editor, claude, settings):
    settings.CRCHECK_ENGINE = "claude"

    def run(answer):
        claude.replies["Argument"] = answer
        job = drafting.request_argument(triaged, actor=editor, max_cost_usd=drafting.price(triaged))
        run_due_jobs()
        job.refresh_from_db()
        return job

    return run


def test_it_fills_only_what_nobody_wrote_and_sees_nothing_masked(triaged, editor, claude, argue):
    edit(
        triaged,
        editor,
        sections=[Section(key="fault:1-1-1", text="편집자의 글"), Section(key="fault:1-7-3")],
    )
    set_words(fresh(triaged), actor=editor, revision=2, words=["입지선정위원장"])

    assert argue(reply()).status == Status.DONE

    told = api_as(editor).get(f"/api/v1/monitors/{triaged.pk}/").json()
    assert told["lead"] == "기사 9건 가운데 4건에서 문제를 찾았습니다."
    assert [section["text"] for section in told["sections"]] == [
        "편집자의 글",
        "제목이 본문보다 앞서 나갔습니다.",
        "당사자에게 먼저 물어야 합니다.",
    ]
    assert "입지선정위원장" not in claude.requests[0].user
    assert not fresh(triaged).is_published


@pytest.mark.parametrize(
    "text",
    [
        "기사 4건이 그랬습니다.",
        "기자는 “확인했다”고 썼습니다.",
        "신문윤리실천요강 제3조 위반입니다.",
        "{기사:없는일보}이 그랬습니다.",
        "김가람 기자가 썼습니다.",
    ],
)
def test_a_passage_that_counts_quotes_cites_or_names_by_itself_is_left_out(triaged, argue, text):
    argue(reply(text=text))

    texts = list(fresh(triaged).content.texts)
    assert LEAD in texts
    assert text not in texts


def test_an_unusable_lead_fails_the_job_and_changes_nothing(triaged, argue):
    assert argue(reply(lead="기사 9건입니다.")).status == Status.FAILED
    assert fresh(triaged).newest.number == 1


def test_it_needs_the_engine_and_a_confirmed_price(triaged, editor, claude, settings):
    with pytest.raises(Conflict, match="꺼져"):
        drafting.request_argument(triaged, actor=editor, max_cost_usd=Decimal(9))
    settings.CRCHECK_ENGINE = "claude"
    with pytest.raises(Conflict, match="확인하신 금액을 넘어"):
        drafting.request_argument(triaged, actor=editor, max_cost_usd=Decimal(0))
    assert claude.requests == []
