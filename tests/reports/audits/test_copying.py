"""Faults shown against another text in the archive. The articles are fictional."""

import pytest

from crcheck.errors import BadInput
from crcheck.history.changes import System
from reports.audits.public.markdown import for_command_line
from reports.audits.samples import sample_articles
from reports.review import workflow
from tests.support.jobs import run_due_jobs
from tests.support.newsroom import api_as, audit, publish, questions
from tests.support.samples import revised

pytestmark = pytest.mark.usefixtures("starter")

SAMPLE = sample_articles()[-1]
# Its own reporting and the byline are the proof without which copying is only a doubt.
BODY = SAMPLE.body + "\n취재 결과 예산은 이미 확보됐다."
STORY = {"title": SAMPLE.title, "body": BODY, "date": "2026-03-13 10:00"}
LATER = {
    **STORY,
    "title": "퇴근 뒤에도 책 빌린다",
    "outlet": "가상일보",
    "byline": "한도윤",
    "date": "2026-03-13 11:00",
}
EDITED = {**STORY, "outlet": "가상일보", "url": "https://news.example/1"}


def test_wire_copy_is_shown_against_the_wire_story(client, editor):
    audit({**STORY, "outlet": "연합뉴스", "url": "https://wire.example/1"})
    report = publish(audit({**LATER, "body": BODY + "\n(사진=연합뉴스)"}), editor)
    [finding] = report.content.findings
    assert (finding.question, finding.citations[0].provision[-4:]) == ("1-1-2-c", "_8_1")
    assert finding.compared_with.text in BODY
    assert "https://wire.example/1" in client.get(report.get_absolute_url()).text
    assert "The earlier text: 연합뉴스" in for_command_line(report)


@pytest.mark.parametrize(
    ("first", "second", "found"),
    [
        ({"outlet": "먼저신문"}, {}, {"1-1-2-b"}),
        ({"outlet": "연합뉴스"}, {"byline": "연합뉴스"}, set()),
        ({"outlet": "먼저신문"}, {"body": "먼저신문이 보도한 내용이다.\n" + BODY}, set()),
        ({"outlet": "연합뉴스"}, {"outlet": "연합뉴스TV"}, set()),
        ({"outlet": "연합뉴스"}, {"date": "2026-03-13 09:00"}, set()),
        ({"outlet": "먼저신문", "date": "2026-03-13"}, {}, set()),
        ({"outlet": "먼저신문"}, {"outlet": "뉴시스"}, set()),
        ({"outlet": "가상일보"}, {}, {"1-8-2-b"}),
        ({"outlet": "가상일보"}, {"title": "퇴근 뒤에도 책 빌린다(종합)"}, set()),
    ],
    ids=["other", "byline", "named", "affiliate", "first", "untimed", "wire", "resent", "update"],
)
def test_only_a_later_uncredited_copy_is_a_fault(first, second, found):
    audit({**STORY, **first})
    assert questions(audit({**LATER, **second})) == found


def test_auditing_again_sees_an_original_that_arrived_later(editor):
    report = audit(LATER)
    audit({**STORY, "outlet": "연합뉴스"})
    api_as(editor).post(f"/api/v1/reports/{report.pk}/rerun/")
    run_due_jobs()
    report.refresh_from_db()
    assert questions(report) == {"1-1-2-c"}


@pytest.mark.parametrize(
    ("body", "found"),
    [
        (BODY.replace("412건", "142건"), {"1-1-3-c"}),
        (BODY.replace("412건", "142건") + "\n건의 수를 잘못 적어 바로잡습니다.", set()),
        (BODY.replace("늘린다", "늘인다"), set()),
        (BODY + "\n분관은 월요일에 쉰다.", set()),
    ],
    ids=["figure", "announced", "spelling", "addition"],
)
def test_only_an_unannounced_change_of_substance_is_a_silent_edit(body, found):
    audit(EDITED)
    assert questions(audit({**EDITED, "body": body})) == found


def test_the_earlier_text_is_verified_like_any_quotation():
    audit(EDITED)
    report = audit({**EDITED, "body": BODY.replace("412건", "142건")})
    content = report.content.to_json()
    assert "412건" in content["findings"][0]["compared_with"]["text"]
    report.rules.verify(
        report, report.content.model_copy(update={"masked": ["412건"]})
    )  # only the earlier text has it
    content["findings"][0]["compared_with"]["text"] = "없던 문장"
    with pytest.raises(BadInput, match="for comparison"):
        workflow.redraft(report, content=content, actor=System("test"), reason="시험")


@pytest.mark.parametrize(
    ("change", "found"),
    [
        ({"byline": "온라인뉴스팀"}, {"1-2-3-a"}),
        ({"byline": "가상일보 디지털뉴스부 기자"}, {"1-2-3-a"}),
        ({"byline": "홍길동 디지털뉴스부"}, set()),
        ({"byline": "편집국", "title": "[알림] 도서관 운영 시간"}, set()),
        (
            {"body": "한 매체는 13일 도서관이 밤까지 문을 연다고 보도했다.\n" + SAMPLE.body},
            {"1-1-2-b"},
        ),
        ({"body": "한 매체가 보도한 내용을 본지가 시에 다시 물었다.\n" + SAMPLE.body}, set()),
    ],
    ids=["desk", "outlet-and-desk", "named", "notice", "retold", "checked"],
)
def test_a_story_says_who_wrote_it_and_whose_it_is(change, found):
    assert questions(audit({**STORY, "outlet": "가상일보", **change})) == found


def test_a_name_masked_on_the_earlier_article_leaves_the_comparison(client, editor):
    wire = audit({**STORY, "outlet": "연합뉴스", "url": "https://wire.example/1"})
    report = publish(audit(LATER), editor)
    assert SAMPLE.title in client.get(report.get_absolute_url()).text
    word = SAMPLE.title.split()[0]
    revised(wire, editor, masked=[word])
    assert word not in client.get(report.get_absolute_url()).text
