"""Sentences that keep the source's numbers and names, and say something else."""

import pytest

from reports.cards.gates.reversals import find_reversal
from reports.cards.gates.speakers import find_wrong_speaker
from reports.cards.gates.stages import contradicts_stage
from tests.support import stories

SOURCE = [
    "버스 요금은 20% 올랐고, 승객은 5% 줄었다.",
    "노동자 7명이 다쳤다.",
    "한빛물류 대표는 혐의를 부인했다.",
    "화재 당시 스프링클러는 작동하지 않았다.",
    "회장은 돈을 받은 적이 없다고 말했다.",
]


@pytest.mark.parametrize(
    "text",
    [
        "버스 요금이 20% 내렸습니다.",
        "버스 요금 20% 인하",
        "버스 요금은 오르지 않았습니다.",
        "승객은 5% 늘었습니다.",
        "노동자 7명이 숨졌습니다.",
        "대표는 혐의를 인정했습니다.",
        "회사는 잘못을 시인했습니다.",
        "대표는 혐의를 부인하지 않았습니다.",
        "스프링클러는 작동했습니다.",
        "회장은 돈을 받았다고 말했습니다.",
    ],
)
def test_a_reversal_is_found(text):
    assert find_reversal(text, SOURCE)


@pytest.mark.parametrize(
    "text",
    [
        "요금은 20% 인상됐고 승객은 5% 감소했습니다.",
        "부상자는 7명입니다.",
        "숨진 사람은 없습니다.",
        "대표는 혐의를 인정하지 않았습니다.",
        "스프링클러가 작동했는지가 쟁점입니다.",
        "시는 버스 요금 결정을 내렸습니다.",
        "대표의 부인도 현장에 있었습니다.",
    ],
)
def test_the_same_meaning_in_other_words_is_no_reversal(text):
    assert find_reversal(text, SOURCE) is None


@pytest.mark.parametrize(
    ("text", "is_refused"),
    [
        ("무죄가 확정됐습니다.", True),
        ("대표 무 죄 확정", True),
        ("대표는 무죄입니다.", True),
        ("법원은 징역형을 선고했습니다.", True),
        ("대법원이 상고를 기각했습니다.", True),
        ("검찰은 무혐의 처분했습니다.", True),
        ("대표는 구속됐습니다.", True),
        ("아직 수사 단계입니다.", True),
        ("대표는 기소되지 않았습니다.", True),
        ("대표는 재판에 넘겨졌습니다.", False),
        ("기소 단계입니다.", False),
        ("유죄 판결이 확정될 때까지 무죄로 추정됩니다.", False),
        ("유무죄는 법원이 판단합니다.", False),
        ("판결이 확정된 것은 아닙니다.", False),
    ],
)
def test_at_the_indictment_nothing_is_decided(text, is_refused):
    assert contradicts_stage(text, "indictment", ["대표를 불구속 기소했다."]) == is_refused


def test_a_judgment_keeps_its_outcome():
    source = ["대법원에서 무죄가 확정됐다."]
    assert not contradicts_stage("무죄 판결이 확정됐습니다.", "final", source)
    assert contradicts_stage("유죄 판결이 확정됐습니다.", "final", source)


@pytest.mark.parametrize(
    ("text", "speaker"),
    [
        ("한빛물류는 “합동 감식으로 밝히겠다”고 말했습니다.", "한빛물류"),
        ("노조는 화재 원인은 합동 감식으로 밝히겠다고 말했습니다.", "노조"),
        ("박도윤 서장은 “대체 창고를 마련하겠다”고 밝혔습니다.", "박도윤 서장"),
        ("박 서장은 “합동 감식으로 밝히겠다”고 말했습니다.", None),
        ("소방서장은 화재 원인은 합동 감식으로 밝히겠다고 말했습니다.", None),
        ("한빛물류 측은 “대체 창고를 마련하겠다”고 밝혔습니다.", None),
        ("가온일보는 “스프링클러는 작동하지 않았다”고 보도했습니다.", None),
    ],
)
def test_words_keep_their_speaker(text, speaker):
    found = find_wrong_speaker(
        text,
        originals=[f"{each['title']}\n{each['body']}" for each in stories.ARTICLES],
        spoken=["정확한 화재 원인은 합동 감식으로 밝히겠다"],
        outlets=["가온일보"],
    )
    assert (found and found[0]) == speaker


@pytest.mark.parametrize("text", ["대표는 금고형을 선고받았습니다.", "사형이 선고됐습니다."])
def test_any_sentence_is_beyond_an_investigation(text):
    assert contradicts_stage(text, "investigation", [])
