import pytest

from reports.stories.measures import stated


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("사망 2명 부상 5명", {"사망자 수": "2명", "부상자 수": "5명"}),
        ("중상 2명·경상 5명이다.", {"중상자 수": "2명", "경상자 수": "5명"}),
        (
            "2명 사망 5명 부상 1명 실종",
            {"사망자 수": "2명", "부상자 수": "5명", "실종자 수": "1명"},
        ),
        ("약 30명이 대피했다.", {"대피 인원": "약 30명"}),
        ("3명이 대피하지 못했다.", {}),
        ("실종자 2명 숨진 채 발견", {}),
        ("실종자 2명을 구조했다.", {}),
        ("희생자는 6명으로 늘었다.", {"사망자 수": "6명"}),
        ("3명이 숨지지 않았다.", {}),
    ],
)
def test_a_figure_belongs_to_its_own_label(text, figures):
    assert {each.about: each.value for each in stated(text)} == figures
