"""When overlap is a fault, and when only a doubt. The articles are fictional."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from crcheck.korean.article import parse_article
from criteria.archive import ArchivedArticle, Background
from criteria.screening import screen
from tests.support.flags import starter_flags

BODY = (
    "가람시장 골목의 점포 절반이 문을 닫았다. 셔터에는 임대 안내문만 붙어 있었다. "
    "남은 상인들은 해가 지기 전에 좌판을 걷는다. 길 건너에 대형 매장이 들어선 뒤의 일이다."
)
ANNOUNCED = f"가람시는 빈 점포를 조사했다고 3일 밝혔다. {BODY}"
REPORTED = f"{ANNOUNCED} 취재 결과 임대료는 그대로였다."


def at(day, hour=0):
    return datetime(2026, 3, day, hour, tzinfo=ZoneInfo("Asia/Seoul"))


WIRE = ArchivedArticle("문 닫는 가람시장", BODY, "연합뉴스", at(3, 9), version=1)
OURS = ArchivedArticle("골목에 남은 상인들", BODY, "가상일보", at(3, 11), "한도윤", version=2)


def doubts(ours, *others):
    """Of each decisive hit; empty for one that is proved."""
    flags = [flag for flag in starter_flags("1-1-2", "1-2-3", "1-8-2") if flag.decisive]
    screening = screen(parse_article(ours.title, ours.body), flags, Background(ours, others))
    assert not screening.failed
    return [hit.doubt for hit in screening.hits]


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({}, {}),
        ({"published": at(4)}, {"published": at(3)}),
        ({"byline": "", "body": f"[가상일보 한도윤 기자] {BODY}"}, {}),
        ({"body": REPORTED}, {"body": REPORTED}),
        ({"body": REPORTED}, {"body": REPORTED, "outlet": "먼저신문"}),
        ({}, {"outlet": "가상일보"}),
    ],
    ids=["timed", "next-day", "signed", "wire-reporting", "paper-reporting", "resent"],
)
def test_a_proved_copy_has_no_doubt(ours, theirs):
    assert doubts(replace(OURS, **ours), replace(WIRE, **theirs)) == [""]


@pytest.mark.parametrize(
    ("ours", "theirs", "reason"),
    [
        ({"published": at(3)}, {}, "어느 쪽이 먼저"),
        ({"published": at(3, 9)}, {}, "어느 쪽이 먼저"),
        ({"body": ANNOUNCED}, {"body": ANNOUNCED}, "발표문"),
        ({}, {"outlet": "먼저신문"}, "둘 다 통신 기사"),
        ({"byline": ""}, {}, "기자 이름 줄"),
        ({"byline": "", "body": f"시장 골목. /오누리 기자\n{BODY}"}, {}, "기자 이름 줄"),
        ({"body": f"{BODY} (후략)"}, {}, "생략"),
        ({"published": at(3)}, {"outlet": "가상일보", "published": at(3)}, "두 번 송고"),
        ({"published": None}, {"outlet": "가상일보", "published": None}, "두 번 송고"),
        (
            {"url": "https://portal.example/1"},
            {"outlet": "가상일보", "url": "https://news.example/1"},
            "포털",
        ),
    ],
)
def test_missing_proof_makes_a_doubt_that_names_it(ours, theirs, reason):
    [doubt] = doubts(replace(OURS, **ours), replace(WIRE, **theirs))
    assert reason in doubt


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({"published": at(2)}, {}),
        ({"published": None}, {}),
        ({"published": at(3)}, {"outlet": "먼저신문"}),
        ({"byline": "한도윤 기자·연합"}, {}),
    ],
    ids=["earlier", "undated", "paper-same-day", "short-credit"],
)
def test_without_a_likely_source_or_with_a_credit_nothing_is_said(ours, theirs):
    assert doubts(replace(OURS, **ours), replace(WIRE, **theirs)) == []


def test_a_proved_source_is_preferred_to_a_closer_doubtful_one():
    assert doubts(OURS, replace(WIRE, outlet="뉴시스", published=at(3)), WIRE) == [""]


@pytest.mark.parametrize(
    "change", [{"byline": "온라인뉴스팀"}, {"body": f"한 매체는 시장이 비었다고 보도했다. {BODY}"}]
)
def test_a_name_may_stand_in_the_part_that_was_cut(change):
    whole = replace(OURS, **change)
    assert doubts(whole) == [""]
    [doubt] = doubts(replace(whole, body=f"{whole.body} (하략)"))
    assert "생략" in doubt
