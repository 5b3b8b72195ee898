"""An event is one group whatever other news comes with it, from a file and in the database."""

import io
import json
import re
from collections import Counter

import pytest
from django.core.management import call_command

from benchmarks.corpus import read_rows
from benchmarks.grouping import read_incidents, score
from reports.stories.grouping.placing import place_articles
from reports.stories.grouping.topics import topic_of
from tests.support import stories
from tests.support.groups import grouping

# All fictional. A headline is followed by its body, indented.
FICTIONAL = {
    "hearing": """
남궁솔 해양장관 후보자 청문회, 위장전입 공방
    국회가 2일 남궁솔 해양장관 후보자 인사청문회를 열었다.
    야당은 위장전입 의혹을 따졌다.
고개 숙인 남궁솔 "위장전입 송구"
    남궁솔 해양장관 후보자가 청문회에서 자녀 학교 때문에 주소를 옮겼다며 사과했다.
야당 "남궁솔 사퇴하라"… 자료 제출 놓고 고성
    남궁솔 후보자 인사청문회가 자료 제출 문제로 한때 멈췄다.
    야당은 위장전입 기록을 요구했다.
남궁솔, 선박회사 주식 "모두 팔겠다"
    남궁솔 해양장관 후보자는 인사청문회에서 배우자의 선박회사 주식을 처분하겠다고 말했다.
여당도 쓴소리… 남궁솔 청문보고서 불투명
    남궁솔 후보자의 위장전입과 주식 보유를 두고 청문회에서 여당 의원들도 해명을 요구했다.
자정 넘긴 남궁솔 청문회
    남궁솔 해양장관 후보자 청문회가 14시간 만에 끝났다.
    선박회사 주식과 위장전입이 쟁점이었다.
""",
    "other hearing": """
제갈윤 산림청장 후보자 청문회, 논문 표절 추궁
    국회는 2일 제갈윤 산림청장 후보자 인사청문회에서 박사 논문 표절 의혹을 추궁했다.
제갈윤 "표절 아닌 인용 실수"
    제갈윤 산림청장 후보자가 청문회에서 논문의 출처를 빠뜨렸다고 해명했다.
제자 논문 베꼈나… 진땀 뺀 제갈윤
    제갈윤 후보자가 제자의 논문을 표절했다는 주장이 인사청문회에서 나왔다.
""",
    "fire": """
가람군 물류창고 화재, 5시간 만에 진화
    2일 가람군의 냉동 물류창고에서 불이 나 소방당국이 5시간 만에 껐다.
    직원 40명이 대피했다.
냉동창고 덮친 불길… 가람군 직원 40명 대피
    가람군 물류창고에서 화재가 나 직원들이 대피했다.
    지게차 충전기에서 불이 시작된 것으로 보인다.
가람군 창고 화재, 지게차 충전기서 발화 추정
    경찰은 가람군 냉동 물류창고 화재가 지게차 충전기에서 시작된 것으로 보고 있다.
""",
    "other fire": """
누리시 요양병원 화재, 환자 12명 연기 흡입
    2일 누리시의 요양병원 조리실에서 불이 나 소방당국이 30분 만에 껐다.
    환자 12명이 연기를 마셨다.
새벽 요양병원 조리실서 불… 환자 업고 대피
    누리시 요양병원에서 화재가 나 간호사들이 환자를 업고 대피했다.
누리시 요양병원, 화재 때 스프링클러 먹통
    불이 난 누리시 요양병원 조리실의 스프링클러가 작동하지 않았다고 소방당국이 밝혔다.
""",
    "snow": """
밤새 폭설, 고갯길 곳곳 통제
    대설 특보가 내려진 산간에 30cm가 쌓여 고갯길 네 곳이 막혔다.
눈폭탄에 비닐하우스 폭삭
    폭설로 딸기 농가의 비닐하우스가 무너졌다.
    적설량은 올겨울 가장 많았다.
대설에 여객기 무더기 결항
    폭설로 활주로 제설이 늦어져 승객들의 발이 묶였다.
""",
}


def fictional(*events):
    return [
        {"id": f"{event} {n}", "title": title, "body": body, "date": "2026-03-02", "event": event}
        for event in events
        for n, (title, body) in enumerate(re.findall(r"(.+)\n((?: .+\n)+)", FICTIONAL[event]))
    ]


@pytest.fixture(params=["from a file", "as they arrive"])
def events_in(request, db, tmp_path):
    """Groups rows, and gives each group as its articles' true events."""

    def from_a_file(rows):
        path, output = tmp_path / "articles.jsonl", io.StringIO()
        path.write_text("\n".join(json.dumps(row) for row in rows))
        call_command("stories", "group", str(path), "--json", stdout=output, stderr=io.StringIO())
        groups = [json.loads(line)["external_ids"] for line in output.getvalue().splitlines()]
        return groups, {row["id"]: row["event"] for row in rows}

    def as_they_arrive(rows):
        events = {}
        for number, row in enumerate(rows, start=1):
            events[stories.stored(row).article_id] = row["event"]
            if number % 5 == 0 or number == len(rows):
                place_articles()
        return grouping(), events

    def group(rows):
        groups, events = (from_a_file if request.param == "from a file" else as_they_arrive)(rows)
        assert sum(map(len, groups)) == len(events)
        return [[events[article] for article in articles] for articles in groups]

    return group


def b_cubed(groups):
    events = {(g, n): event for g, group in enumerate(groups) for n, event in enumerate(group)}
    return score([[(g, n) for n in range(len(group))] for g, group in enumerate(groups)], events)


@pytest.mark.parametrize(
    "events",
    [["hearing"], ["snow"], ["hearing", "other hearing"], ["fire", "other fire"], list(FICTIONAL)],
    ids=", ".join,
)
def test_each_event_is_one_group_alone_beside_its_like_and_among_other_news(events_in, events):
    groups = events_in(fictional(*events))
    assert sorted(groups) == sorted([row["event"] for row in fictional(e)] for e in events)


def test_a_figure_of_speech_is_not_a_spell_of_weather():
    spell = topic_of("출근길 한파", "강추위에 계량기가 얼었다.")
    figure = topic_of("청년 고용 한파", "기업들이 신입 채용을 줄였다.")
    assert spell["한파"] > 0.5 > figure["한파"]
    assert "강추위" not in spell


@pytest.mark.parametrize("place", [0, 1, 2])
def test_a_large_real_event_is_one_group_alone(events_in, shared_data, place):
    rows = read_rows(shared_data / "articles" / "events.jsonl")
    event = Counter(row["event"] for row in rows).most_common()[place][0]
    sizes = [len(group) for group in events_in([row for row in rows if row["event"] == event])]
    assert max(sizes) >= 0.8 * sum(sizes)


def test_real_events_are_grouped(events_in, shared_data):
    assert b_cubed(events_in(read_rows(shared_data / "articles" / "events.jsonl"))) >= 0.90


def test_real_incidents_of_one_kind_stay_apart(events_in, shared_data):
    groups = events_in(read_incidents(shared_data / "articles"))
    assert all(len(set(group)) == 1 for group in groups)
    assert b_cubed(groups) >= 0.90
