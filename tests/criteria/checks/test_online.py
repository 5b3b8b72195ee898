"""All articles here are fictional."""

from tests.support.verdicts import verdicts

COMMENTS = '누리꾼들은 "너무하다", "다시는 안 본다" 등의 반응을 보였다.'


def found(title, body):
    return verdicts(title, body, "1-8-1", "1-8-2-a").keys()


def test_a_few_comments_are_not_public_opinion():
    body = f"배우 김가온이 시상식에 운동화를 신고 나왔다. {COMMENTS}"
    assert "1-8-1-b" in found("김가온 운동화에 여론 들끓어", body)
    assert not found("김가온, 운동화 신고 시상식에", body)
    assert not found("김가온 운동화 논란", body.replace("누리꾼들", "일부 누리꾼"))


def test_a_search_term_in_every_clause_is_stuffing():
    stuffed = (
        "김가온 결혼 소식이 화제다. 김가온 결혼 상대와 김가온 결혼 날짜에 관심이 쏠린다. "
        '팬들은 "김가온 결혼, 축하한다", "김가온 결혼, 놀랍다", "김가온 결혼, 대박"이라고 했다.'
    )
    assert "1-8-2-a" in found("김가온 결혼 발표", stuffed)
    natural = " ".join(f"청년 수당은 {month}월에도 나온다." for month in range(1, 9))
    assert not found("청년 수당 지급", natural)
