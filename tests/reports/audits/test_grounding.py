import pytest

from crcheck.errors import BadInput
from reports.audits.grounding import check_facts, ungrounded

SOURCES = ["가온시 박도윤 시장은 3월 5일 예산 3,000만원을 썼다. 찬성은 45%, 반대는 42.5%였다."]


@pytest.mark.parametrize(
    "text",
    [
        "박 시장이 3천만 원을 썼다는 주장을 한쪽 말만 듣고 전했습니다.",
        "격차 2.5%포인트는 오차범위 안입니다.",
        "두 사람 가운데 한 명의 말만 실었고, 세 가지를 확인하지 않았습니다.",
        "SNS 게시물을 제3자에게 확인하지 않아 2차 피해가 생길 수 있습니다.",
        "자살예방 상담전화 109를 안내했어야 합니다.",
        "가온시민은 담당 기자와 이러한 기자회견을 어떻게 볼까요?",
    ],
)
def test_a_critics_ordinary_prose_passes(text):
    assert check_facts(text, SOURCES) is None


@pytest.mark.parametrize(
    ("text", "invented"),
    [
        ("예산 4,000만원을 썼습니다.", "4,000만원"),
        ("격차는 7%포인트입니다.", "7%포인트"),
        ("예산이 두 배로 늘었습니다.", "두 배"),
        ("예산은 지난 예산의 두 배다.", "두 배"),
        ("예산이 열 배나 늘었습니다.", "열 배"),
        ("세 명이 다쳤습니다.", "세 명"),
        ("이 일로 두 명이 숨졌습니다.", "두 명"),
        ("두 시간 만에 끝났습니다.", "두 시간"),
        ("24시간 만에 끝났습니다.", "24시간"),
        ("3월 6일의 일입니다.", "3월 6일"),
        ("김철수 교수에게 물었어야 합니다.", "김철수"),
        ("이하늘 씨의 말입니다.", "하늘"),
        ("가온군의 일입니다.", "가온군"),
        ("누리일보가 먼저 썼습니다.", "누리일보"),
        ("OECD 통계와 다릅니다.", "OECD"),
    ],
)
def test_an_invented_figure_or_name_is_refused_by_name(text, invented):
    with pytest.raises(BadInput, match=invented):
        check_facts(text, SOURCES)


def test_a_small_count_is_the_critics_own_but_a_fact_in_a_headline():
    assert list(ungrounded("주민 두 명 반발", SOURCES)) == []
    assert list(ungrounded("주민 두 명 반발", SOURCES, is_news=True)) == ["두 명"]
