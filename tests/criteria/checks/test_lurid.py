"""What the story is about decides between a finding and a doubt. Every text is fictional."""

import pytest

from ethics.prose import check_prose
from tests.support.flags import run_flags, starter_flags

KILLED = "경찰은 3일 이웃을 살해한 혐의로 A씨를 구속했다."
BEATEN = "A씨는 머리를 때리고 발로 밟았으며, 팔을 꺾고 바닥에 던졌다."
SUMMED_UP = "A씨는 머리를 때리고 발로 걷어찬 혐의를 받는다."
FORCED = "B씨는 제자의 옷을 벗겼다. 이어 자신의 몸을 만지게 했다."
SWORN = "한 학생은 “존나 어렵다는 말을 자주 쓴다”고 했다."
NICKNAME = "꼴통 형사가 고향으로 돌아왔다."
POSED = "가람이 화보에서 섹시한 옷을 입었다. 그는 몸매 관리법도 소개했다."


@pytest.mark.parametrize(
    ("flag", "title", "body", "sure"),
    [
        ("blow-by-blow", "세 살 딸 학대한 30대", BEATEN, True),
        ("blow-by-blow", "동료 폭행한 30대", BEATEN, False),
        ("blow-by-blow", "세 살 딸 학대한 30대", SUMMED_UP, False),
        ("touch-by-touch", "중학생 추행한 강사", FORCED, True),
        ("touch-by-touch", "수강생 추행한 강사", FORCED, False),
        ("crime-as-spectacle", "이웃 살해한 그놈, 유영철 뺨쳤다", KILLED, True),
        ("crime-as-spectacle", "이웃 살해범, 유영철보다 높은 점수", KILLED, False),
        ("crime-as-spectacle", "이웃 살해한 희대의 냉혈한", KILLED, True),
        ("crime-as-spectacle", "유족 “그놈은 짐승”…이웃 살해범 구속", KILLED, False),
        ("swearing", "시험 끝난 교실", SWORN, True),
        ("swearing", "교실을 채운 신조어", SWORN, False),
        ("swearing", "가람서 인사", NICKNAME, True),
        ("swearing", "‘귀향’ 첫 방송", NICKNAME, False),
        ("body-on-show", "가람의 여름 화보", POSED, True),
        ("body-on-show", "가람 “날마다 운동한다”", POSED, False),
    ],
)
def test_the_setting_decides_how_sure_a_check_is(starter, flag, title, body, sure):
    hit = run_flags(title, body, starter_flags("1-7-4"))[1][flag]
    assert (not hit.doubt) == sure
    check_prose(hit.explanation, sources=[title, body], provisions=[])


def test_news_of_a_notorious_criminal_is_no_ranking():
    hits = run_flags("조두순, 외출 제한 어겨 구속", KILLED, starter_flags("1-7-4"))[1]
    assert "crime-as-spectacle" not in hits
