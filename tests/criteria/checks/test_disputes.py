"""Lone sources and missing replies, decided from who says what. Every text is fictional."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from ethics.prose import check_prose
from tests.support.flags import run_flags, starter_flags

STORIES = yaml.safe_load(Path(__file__).with_name("disputes.yaml").read_text(encoding="utf-8"))
LONE, REPLY = "lone-anonymous-accuser", "missing-reply"
TITLE = "노조 “바른물류, 임금 체불”"
CHARGE = "노조는 바른물류가 석 달째 임금을 체불했다고 주장했다."


def hits_for(title, body):
    return run_flags(title, body, starter_flags("1-1-1"))[1]


@pytest.mark.parametrize(
    ("title", "body", "fault"),
    [
        pytest.param(story["title"], f"{story['opening']}\n{ending}", fault, id=f"{n}-{m}")
        for n, story in enumerate(STORIES)
        for m, (fault, ending) in enumerate(story["endings"])
    ],
)
def test_the_ending_decides_the_fault(title, body, fault):
    hits = hits_for(title, body)
    found = {flag for flag in (LONE, REPLY) if flag in hits and not hits[flag].doubt}
    assert ("lone" if LONE in found else "reply" if found else "") == fault


def test_every_explanation_passes_verification(starter):
    for story in STORIES:
        for _, ending in story["endings"]:
            sources = [story["title"], f"{story['opening']}\n{ending}"]
            for hit in hits_for(*sources).values():
                check_prose(hit.explanation, sources=sources, provisions=[])


@pytest.mark.parametrize(
    ("ending", "reason"),
    [
        ("한가람 대표는 “경기가 어렵다”고 말했다.", "‘한가람 대표’의 말이"),
        ("바른물류는 이날 오후 임원 회의를 열었다.", "당사자의 행동"),
        ("(후략)", "생략"),
    ],
)
def test_what_may_be_a_reply_makes_a_doubt(ending, reason):
    assert not hits_for(TITLE, CHARGE)[REPLY].doubt
    assert reason in hits_for(TITLE, f"{CHARGE}\n{ending}")[REPLY].doubt


def test_a_charge_against_someone_unnamed_is_a_doubt():
    body = "한 식당 주인이 종업원의 임금을 체불했다는 의혹이 나왔다. 한 지인은 “석 달 치”라고 했다."
    assert "익명" in hits_for("식당 임금 체불 의혹", body)[LONE].doubt


def test_an_explanation_names_both_sides():
    explanation = hits_for(TITLE, CHARGE)[REPLY].explanation
    assert explanation.startswith("이 기사는 ‘노조’가 ‘바른물류’에 대해 제기한 의혹을 전하면서")


@pytest.mark.parametrize("accuser", ["조합원 김다솜씨", "해고자 김다솜(41) 씨", "조합원 김다솜"])
def test_a_private_accuser_is_named_by_role_only(accuser):
    body = f"{accuser}도 “바른물류가 임금을 체불했다”고 주장했다."
    explanation = hits_for(TITLE, body)[REPLY].explanation
    assert "김다솜" not in explanation
    assert f"‘{accuser.split()[0]}’" in explanation


def test_a_flag_stored_without_the_newer_lists_still_finds_the_fault():
    [flag] = [flag for flag in starter_flags("1-1-1") if flag.id == REPLY]
    newer = ("failings", "complainants", "onlookers")
    params = {name: value for name, value in flag.params.items() if name not in newer}
    assert not run_flags(TITLE, CHARGE, [replace(flag, params=params)])[1][REPLY].doubt


@pytest.mark.parametrize(
    ("lead", "doubted"),
    [("가온경찰서는 창고 화재를 조사하고 있다고 밝혔다.", True), ("창고에서 불이 났다.", False)],
)
def test_hearsay_after_an_authoritys_announcement_is_a_doubt(lead, doubted):
    body = (
        f"{lead} 불은 배전반에서 시작된 것으로 알려졌다. 다친 사람은 없는 것으로 전해졌다. "
        "창고는 비어 있던 것으로 알려졌다."
    )
    hits = run_flags("창고 화재", body, starter_flags("1-2-2"))[1]
    assert bool(hits["story-of-hearsay"].doubt) == doubted


def test_the_accused_speaking_in_the_headline_makes_a_doubt():
    assert "제목에" in hits_for(f"{TITLE}… 바른물류 “모두 지급”", CHARGE)[REPLY].doubt
    assert not hits_for(f"{TITLE}… 직원들 “생계 막막”", CHARGE)[REPLY].doubt


def test_an_office_is_not_accused_by_its_own_head():
    body = (
        "가람군이 도서관을 지을 업체로 누리건설을 뽑았다고 3일 밝혔다.\n"
        "박도윤 군수는 “제때 짓겠다”고 말했다."
    )
    assert "같은 기관" in hits_for("가람군 도서관 공사, 뒷돈 있었나", body)[REPLY].doubt


def test_the_accused_under_a_pronoun_is_no_informant():
    body = (
        "박도윤 바른물류 대표가 주주들에게 폭언을 했다는 논란이 일었다.\n"
        "박도윤 CEO는 2일 주주총회에 나왔다.\n"
        "배당 얘기가 나오자 그는 “한심한 소리”라고 말했다."
    )
    assert "대명사" in hits_for("박도윤 대표 폭언 논란", body)[LONE].doubt


@pytest.mark.parametrize(
    ("said", "named"), [("대표가 회삿돈을 횡령했다", "‘횡령’"), ("알 사람은 다 안다", "비위")]
)
def test_a_lone_source_is_credited_only_with_their_own_charge(said, named):
    body = (
        "박도윤 바른물류 대표가 회사 땅을 헐값에 넘겼다는 의혹이 불거졌다.\n"
        f"익명을 요구한 한 관계자는 “{said}”고 말했다.\n"
        "박 대표는 협력업체에서 뇌물도 받은 것으로 알려졌다."
    )
    explanation = hits_for("박도윤 바른물류 대표 비리 의혹", body)[LONE].explanation
    assert f"{named} 의혹을 제기합니다" in explanation
    assert "한 명의 말뿐" in explanation
