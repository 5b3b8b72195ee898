from datetime import date

import pytest

from reports.stories.drafting.days import read_days


def days(*sentences, published=date(2026, 1, 3)):
    return [sorted(map(str, found)) for found in read_days(sentences, published)]


@pytest.mark.parametrize(
    ("sentence", "day"),
    [
        ("2일 불이 났다.", "2026-01-02"),
        ("지난 28일 불이 났다.", "2025-12-28"),
        ("오는 2일 회의가 열린다.", "2026-02-02"),
        ("지난달 5일 불이 났다.", "2025-12-05"),
        ("12월 30일 불이 났다.", "2025-12-30"),
        ("지난해 3월 1일 문을 열었다.", "2025-03-01"),
        ("2019년 7월 25일 문을 열었다.", "2019-07-25"),
        ("어제 불이 났다.", "2026-01-02"),
        ("오늘(3일) 감식을 했다.", "2026-01-03"),
        ("3일 경찰에 따르면 전날 불이 났다.", "2026-01-02"),
    ],
)
def test_a_day_is_counted_from_the_articles_date(sentence, day):
    assert days(sentence) == [[day]]


@pytest.mark.parametrize(
    "sentence",
    [
        "불은 3일 만에 꺼졌다.",
        "2일 동안 문을 닫았다.",
        "3일째 수색 중이다.",
        "주 5일 근무를 한다.",
        "2~3일 걸린다.",
        "90일 안에 답해야 한다.",
        "2월 30일 열렸다.",
        "2019년 문을 열었고 같은 해 3월 2일 불이 났다.",
        "같은 달 2일 불이 났다.",
        "오늘날 흔한 일이다.",
    ],
)
def test_spans_of_time_and_uncertain_days_are_no_dates(sentence):
    assert days(sentence) == [[]]


def test_that_day_is_the_one_named_before_while_there_is_only_one():
    assert days("지난 1일 불이 났다.", "이날 2명이 다쳤다.")[1] == ["2026-01-01"]
    assert days("전날(2일) 떠났다.", "이날 돌아왔다.")[1] == ["2026-01-03"]
    assert days("1일 불이 났다.", "2일 꺼졌다.", "이날 2명이 다쳤다.")[2] == []


@pytest.mark.parametrize(
    "sentences",
    [
        ["창고는 2024년 7월 문을 열었다.", "점검은 9월 24일 받았다."],
        ["창고는 2024년 문을 열었다.", "규모는 작았다.", "지난 12월 30일 증축했다."],
        ["창고는 2024년 1월 1일 문을 열었다.", "2일에는 개소식을 했다."],
        ["2024년 7월에도 불이 났다.", "이날 2명이 다쳤다."],
        ["2년 전에도 불이 났고 9월 24일 점검을 받았다."],
        ["24년 9월 24일 점검을 받았다."],
        ["9월 24일 점검을 받았다."],
    ],
)
def test_a_day_in_a_recalled_year_isnt_moved_to_another(sentences):
    assert days(*sentences)[-1] == []


def test_a_recalled_year_leaves_the_days_that_say_their_own():
    told = ["2024년 9월 24일 문을 열었다.", "지난 2일 불이 났다.", "3일 감식을 했다."]
    assert days(*told) == [["2024-09-24"], ["2026-01-02"], ["2026-01-03"]]
