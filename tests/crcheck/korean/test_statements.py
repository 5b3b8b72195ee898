"""Sorting sentences. Every person, body and event here is made up."""

import pytest

from crcheck.korean.article import parse_article
from crcheck.korean.statements import sort_statements

ATTRIBUTED = "ATTRIBUTED_STATEMENT"


def sort(body, title=""):
    return [(found.type, found.speaker) for found in sort_statements(parse_article(title, body))]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("가온시의회는 지난 3일 본회의에서 조례안을 의결했다.", "FACT"),
        ("누리운수는 시내버스 노선 9개를 운행한다.", "FACT"),
        ("버스 요금은 내년에도 더 오를 것으로 보인다.", "CLAIM"),
        ("승객이 줄어든 것은 요금이 너무 올랐기 때문이다.", "CLAIM"),
        ("대표는 지난달 회삿돈 3억 원을 빼돌린 것으로 알려졌다.", "CLAIM"),
        ("결국 시민에게 부담을 떠넘긴 셈이다.", "INTERPRETATION"),
        ("이제라도 잘못된 정책을 바로잡아야 한다.", "INTERPRETATION"),
        ("The council raised the fare on Monday.", "CLAIM"),
    ],
)
def test_the_writers_own_sentences(sentence, expected):
    assert sort(sentence) == [(expected, "")]


def test_a_quoted_opinion_or_forecast_is_attributed_and_its_speaker_carries_over():
    body = (
        "김도윤 가온시장은 “요금은 더 오를 것으로 보인다”고 말했다. "
        "이어 “정부가 나서야 한다”고 덧붙였다. "
        "박하람 교수는 승객이 더 줄어들 것으로 내다봤다."
    )
    speakers = ["노조", "김도윤 가온시장", "김도윤 가온시장", "박하람 교수"]
    assert sort(body, title="노조 “요금 인상은 부당”") == [(ATTRIBUTED, name) for name in speakers]


def test_a_quotation_with_no_speaker_is_given_none():
    assert sort("“이대로는 버틸 수 없다.”") == [(ATTRIBUTED, "")]


def test_captions_bylines_and_footers_are_no_statements():
    body = "가온시청 전경\n시는 3일 조례를 공포했다.\n홍가람 기자\n저작권자 ⓒ 가람일보"
    assert sort(body) == [("FACT", "")]
    assert sort("") == []


def test_a_headline_names_its_speaker_before_the_quotation():
    assert sort("", title="요금 인상 진통…김도윤 “적자 탓…불가피”") == [(ATTRIBUTED, "김도윤")]
    assert sort("", title="멈춰 선 버스…“출근 포기했다”") == [(ATTRIBUTED, "")]


def test_a_sound_bite_is_its_speakers():
    body = "[이나래/가온시 주민 : 버스가 안 와요. 한 시간을 기다렸어요.]"
    assert sort(body) == [(ATTRIBUTED, "이나래")]
