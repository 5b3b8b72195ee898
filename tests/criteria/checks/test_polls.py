"""All articles here are fictional."""

import pytest

from tests.support.verdicts import doubts, verdicts

DETAILS = (
    " 이번 조사는 본지가 누리리서치에 의뢰해 지난 3~4일 유권자 1000명에게 무선 100% 전화면접으로 "
    "했다. 응답률은 12%, 표본오차는 95% 신뢰수준에 ±3.1%포인트다."
)
CLOSE = "여론조사에서 김가온 후보는 42%, 이나래 후보는 39.9%의 지지를 얻었다."


def found(body, title="시장 선거"):
    """Findings, without the doubts."""
    unsure = doubts(title, body, "1-1-5")
    return {q: text for q, text in verdicts(title, body, "1-1-5").items() if q not in unsure}


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("김가온, 이나래 제치고 선두", CLOSE),
        ("김가온 42%로 1위", CLOSE),
        ("시장 선거", f"김가온 후보가 이나래 후보를 앞서는 것으로 나타났다. {CLOSE}"),
        ("시장 선거", f"{CLOSE} 김 후보가 2.1%p 차로 앞섰다."),
        ("시장 선거", "김가온 후보가 42%로 이나래 후보(39.9%)보다 우세했다."),
        ("시장 선거", "김가온 후보가 42%로 1위를 차지했다. 이나래 후보는 39.9%로 뒤를 이었다."),
        ("시장 선거", "김가온은 전주보다 3%p 오른 42%로 이나래(39.9%)를 추월했다."),
        ("시장 선거", "김가온 42%, 이나래 39.9%, 박다온 7%로 김 후보가 선두였다."),
    ],
)
def test_a_lead_within_twice_the_margin_is_found(title, body):
    assert "격차 2.1%p는 오차범위(±3.1%p) 안" in found(body + DETAILS, title)["1-1-5-c"]


@pytest.mark.parametrize(
    ("title", "body", "figures"),
    [
        ("시장 선거", "김가온 후보는 이나래 후보를 42% 대 40%로 눌렀다.", "42%와 40%"),
        ("시장 선거", "김가온, 이나래 후보가 각각 42%, 40%로 1, 2위를 차지했다.", "42%와 40%"),
        ("이전 반대 우세", "응답자의 44%가 찬성, 47%가 반대했고 9%는 모른다고 했다.", "47%와 44%"),
        ("청사 이전", "반대가 47%로 찬성(44%)보다 많았다.", "47%와 44%"),
        ("김가온 우세", "김가온 후보는 42퍼센트, 이나래 후보는 40퍼센트였다.", "42%와 40%"),
        ("여당 후보 ‘선두’", CLOSE, "42%와 39.9%"),
        ("이나래, 김가온에 밀려", CLOSE, "39.9%"),
        ("시장 선거", f"{CLOSE} 김 후보가 승기를 잡았다.", "42%와 39.9%"),
        ("김가온 1위", "지지 후보 없음이 45%였고 김가온 28%, 이나래 25%였다.", "28%와 25%"),
        (
            "교육감은 박다온 선두",
            "시장은 김가온 55%, 이나래 30%였다. 교육감 조사에서는 박다온 33%, 최라온 31%였다.",
            "33%와 31%",
        ),
        (
            "김가온 앞서",
            "김가온 후보는 지난달(38%)보다 4%p 오른 42%였다. 이나래 후보는 40%였다.",
            "42%와 40%",
        ),
    ],
)
def test_the_explanation_names_the_shares_of_those_who_are_ranked(title, body, figures):
    assert figures in found(body + DETAILS, title)["1-1-5-c"]


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("김가온 선두", "김가온 32%, 이나래 17% 이번 조사에서 김가온 후보는 32%를 얻었다."),
        ("김가온 선두", "김가온 50%, 이나래 21%, 박다온 19%였다."),
        ("김가온·이나래 접전", f"{CLOSE} 수치는 김 후보가 2.1%p 높지만 우열을 가릴 수 없다."),
        ("누가 앞서나?", CLOSE),
        ("김가온·이나래 접전", f"{CLOSE} 두 후보는 선거 승리를 다짐하며 유세에 나섰다."),
        ("김가온·이나래 접전", f"{CLOSE} 김 후보는 경선에서 승리한 뒤 공약을 발표했다."),
        ("김가온·이나래 접전", f"{CLOSE} 어느 후보도 우위를 점하지 못했다."),
        ("김가온·이나래 접전", f"{CLOSE} 40대에서는 김 후보가, 60대에서는 이 후보가 앞섰다."),
        ("시장 선거", "김가온 후보는 서부권에서 31%로 가장 높았고 남부권 27%, 동부권 24%였다."),
        ("시장 긍정 평가 우세", "긍정은 60%(매우 잘함 31%, 잘하는 편 29%), 부정은 35%였다."),
    ],
)
def test_figures_that_are_no_close_race_make_no_finding(title, body):
    assert found(body + DETAILS, title) == {}


def test_a_margin_worked_out_from_the_sample_makes_only_a_doubt():
    body = f"{CLOSE} 유권자 1000명을 대상으로 물었다."
    assert "응답자 수로 어림" in doubts("김가온 선두", body, "1-1-5")["1-1-5-c"]


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("시장 지지율 반등", "시장 지지율은 지난주보다 1.2%p 오른 44%였다."),
        ("시장 지지율 44%로 ‘뚝’", "시장 지지율은 44%로 전주 대비 1.2%포인트(p) 내렸다."),
        ("가람당 1.2%p↓", "정당 지지도는 가람당 44%(1.2%p↓), 누리당 30%(7%p↓)였다."),
        ("시장 지지율 추락", "시장 지지율은 지난달 45.2%에서 44%로 바뀌었다."),
        ("가람당 지지율 상승", "누리당은 8%p 올랐고, 가람당 지지율은 1.2%p 올랐다."),
    ],
)
def test_a_change_within_the_margin_is_no_headline(title, body):
    assert "차이 1.2%p는 오차범위(±3.1%p) 안" in found(body + DETAILS, title)["1-1-5-c"]


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("시장 지지율 급락", "시장 지지율은 지난주보다 8%p 내린 44%였다."),
        (
            "시장 지지율 하락",
            "시장 지지율은 한 주 새 1%p 내렸다. 시장 지지율은 석 달 새 9%p 내렸다.",
        ),
        ("시장 지지율 44%…오차범위 안 하락", "시장 지지율은 지난주보다 1%p 내린 44%였다."),
        ("시장 지지율 44%", "시장 지지율은 지난주보다 1%p 내린 44%였다."),
        ("집값 하락 속 시장 지지율 44%", "시장 지지율은 지난주보다 1%p 내린 44%였다."),
        ("시장 지지율 하락", "시장 지지율은 지난주보다 5%p 내린 44%였다."),
    ],
)
def test_a_real_or_unheadlined_change_makes_no_finding(title, body):
    assert found(body + DETAILS, title) == {}


def test_a_lead_said_to_be_within_the_margin_needs_no_figures():
    assert "1-1-5-c" in found("김가온 후보가 오차범위 내에서 이나래 후보를 앞섰다.")


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("김가온 선두", "여론조사에서 김가온 후보는 46%, 이나래 후보는 39.7%로 김 후보가 앞섰다."),
        ("김가온·이나래 선두 다툼", f"{CLOSE} 두 후보는 오차범위 안에서 선두권을 이뤘다."),
        ("시장 선거 접전", f"{CLOSE} 오차범위 안이어서 누가 앞선다고 말할 수 없다."),
        ("시장 선거 접전", f"{CLOSE} 오차범위 안이어서 우위를 가리기 어렵다."),
        ("시장 선거", "앞서 나온 조사에서 김가온 후보는 42%, 이나래 후보는 40%였다."),
        ("시장 선거", "김가온 후보는 지난 조사 40%에서 42%로 올라 선두를 지켰다."),
        ("시장 선거", "김가온 후보는 지난 조사(40%)보다 2%p 오른 42%로 선두였다."),
        ("시장 선거", "김가온 후보는 남성에서 45%, 여성에서 43%로 선두였다."),
        ("시장 선거", f'{CLOSE} 김 후보는 "내가 2.1%p 앞섰다"고 말했다.'),
        ("시장 선거", "박다온 후보가 50%로 1위였고, 2위와 3위는 2%p 차였다."),
        ("시장 선거", "박다온이 50%로 선두였고, 김가온(21%)과 이나래(19%)는 2%p 차였다."),
        ("시장 선거", "김가온 후보는 21%, 이나래 후보는 19%로 선두 박 후보를 뒤쫓았다."),
        ("시장은 접전…교육감은 박다온 우세", f"{CLOSE} 교육감은 박다온 50%, 최라온 20%였다."),
    ],
)
def test_real_leads_ties_and_changes_over_time_are_left_alone(title, body):
    assert found(body + DETAILS, title) == {}


def test_a_poll_story_is_told_what_it_left_out():
    explanation = found(CLOSE)["1-1-5-a"]
    assert "조사 기관, 조사 기간, 표본 크기, 조사 방법, 표본오차를" in explanation


@pytest.mark.parametrize(
    ("detail", "item"),
    [
        ("오차범위는 3.1%포인트다.", "표본오차"),
        ("95% 신뢰수준에 ±3.1%p다.", "표본오차"),
        ("조사는 20일 하루 동안 했다.", "조사 기간"),
    ],
)
def test_a_poll_story_is_not_blamed_for_what_it_gave(detail, item):
    assert item not in found(f"{CLOSE} {detail}")["1-1-5-a"]


def test_a_survey_without_its_sample_is_found():
    body = (
        "직장인 10명 중 7명이 이직을 원한다는 설문 결과가 나왔다. 응답자의 72%가 그렇다고 답했다."
    )
    assert "1-1-5-a" in found(body, "직장인 72% 이직 원해")


def test_a_poll_told_in_proportions_owes_its_details_too():
    body = "시민 10명 중 7명이 트램에 찬성한다는 여론조사 결과가 나왔다. 반대는 10명 중 2명이었다."
    assert "10명 중 7명 같은 조사 결과" in found(body)["1-1-5-a"]


def test_of_several_margins_the_explanation_says_which_it_took():
    body = f"{CLOSE}{DETAILS} 정당 조사의 표본오차는 ±2.2%p다."
    assert "가장 좁은 오차범위(±2.2%p)" in found(body, "김가온 선두")["1-1-5-c"]


def test_an_outlets_own_poll_owes_more_than_a_citation():
    body = (
        f"{CLOSE} 본지가 누리리서치에 의뢰해 지난 3~4일 유권자 500명에게 물었다. "
        "자세한 내용은 중앙선거여론조사심의위원회 누리집에 있다."
    )
    assert "42%, 39.9% 같은 조사 결과" in found(body)["1-1-5-a"]
    assert "조사 방법, 표본오차를" in found(body)["1-1-5-a"]
    assert found(body.replace("본지가", "가람일보가")) == {}


def test_the_dates_of_other_events_do_not_date_a_cited_poll():
    story = "후보들은 지난 3~4일 토론회를 열었다. 쟁점은 교통이다. "
    assert "조사 기간" in found(story + CLOSE)["1-1-5-b"]


def test_a_cited_election_poll_owes_fewer_details():
    story = "후보들이 토론회를 준비하고 있다. 쟁점은 교통이다. "
    assert found(story + CLOSE).keys() == {"1-1-5-b"}
    cited = "누리리서치가 지난 3~4일 조사했으며 중앙선거여론조사심의위원회 누리집에서 볼 수 있다."
    assert found(f"{story}{CLOSE} {cited}") == {}
    assert found(f"{CLOSE} {cited}") == {}


@pytest.mark.parametrize(
    "body",
    [
        f"{CLOSE} 이번 조사는 본지가…",
        f"{CLOSE} 이번 조사는 본지가",
        f"{CLOSE} (중략) 두 후보는 토론회를 연다.",
        f"미국 대선을 앞둔 {CLOSE}",
        "최근 여론조사에서 지지율이 오르자 후보들이 바빠졌다.",
        "전수 조사 결과 기관 80%가 의무를 지켰다고 답했다. 20%는 지키지 않았다.",
        "후보 경선에는 당원 투표 50%와 여론조사 50%를 반영한다.",
    ],
)
def test_cut_off_stories_foreign_polls_and_passing_mentions_owe_nothing(body):
    assert found(body) == {}


SMALL = "특히 20대(42명)에서는 반대가 61%로 높았다."


def test_a_small_subsample_is_shown_with_its_own_margin():
    assert "42명뿐" in found(SMALL + DETAILS)["1-1-5-d"]
    assert "±15%p" in found(SMALL + DETAILS)["1-1-5-d"]


def test_a_subsample_of_unknown_size_is_a_doubt():
    body = f"{CLOSE} 특히 20대에서는 김 후보가 61%를 얻었다.{DETAILS}"
    assert "사례 수" in doubts("시장 선거", body, "1-1-5")["1-1-5-d"]
    assert doubts("시장 선거", body + " 다만 표본이 작다.", "1-1-5") == {}


@pytest.mark.parametrize(
    "body",
    [
        f"{SMALL} 다만 표본이 작아 해석에 주의해야 한다.",
        SMALL.replace("42명", "420명"),
        "20대(42명)는 찬성 39%, 반대 61%였다.",
        "특히 20대 10명 중 6명(61%)이 반대했다.",
    ],
)
def test_large_qualified_or_merely_listed_subsamples_are_left_alone(body):
    assert found(body + DETAILS) == {}


@pytest.mark.parametrize(
    "body",
    [
        "투표율은 50%에서 55%로 5% 올랐다.",
        "투표율은 지난번(50%)보다 5% 높은 55%였다.",
        "찬성률은 55%, 반대율은 50%였다. 격차는 5%다.",
    ],
)
def test_percent_for_points_is_shown_by_subtraction(body):
    assert "차이는 5%p" in found(body)["1-1-5-e"]


@pytest.mark.parametrize(
    "body",
    [
        "투표율은 50%에서 55%로 5%포인트 올랐다.",
        "투표율은 50%에서 55%로 10% 올랐다.",
        "수익률은 가온전자가 5% 올랐고 누리화학이 3%, 다온제약이 2% 올랐다.",
        "금리가 2%에서 4%로 오르자 거래량은 2% 줄었다.",
        "가동률은 100%에서 95%로 5% 떨어졌다.",
    ],
)
def test_points_true_rates_of_change_and_coincidences_are_left_alone(body):
    assert found(body) == {}


VOTE = "한 사이트가 연 온라인 투표에 3000명이 참여해 82%가 반대했다."


def test_an_open_vote_is_not_the_public():
    assert "1-1-5-g" in found(VOTE, "국민 82% 반대")
    assert found(VOTE, "투표 참여자 82% 반대") == {}
    assert found(f"{VOTE} 대표성은 없는 조사다.", "국민 82% 반대") == {}
