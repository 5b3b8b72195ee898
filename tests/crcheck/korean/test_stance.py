import pytest

from crcheck.korean.article import parse_article
from crcheck.korean.stance import read_stance


@pytest.mark.parametrize(
    ("text", "stance"),
    [
        ("요금을 인상한다.", "affirmed"),
        ("요금을 인상하지 않을 수 없다.", "affirmed"),
        ("요금을 인상할 수밖에 없다.", "affirmed"),
        ("요금을 인상해도 된다.", "affirmed"),
        ("요금을 인상한 회사는 사과하지 않았다.", "affirmed"),
        ("요금 인상은 검토하지 않는다.", "denied"),
        ("요금을 인상할 생각은 전혀 없다.", "denied"),
        ("요금을 인상하자는 주장에 동의하지 않는다.", "denied"),
        ("요금을 인상하면 안 된다.", "denied"),
        ("요금 인상 무산", "denied"),
        ("요금을 인상하면 손님이 준다.", "open"),
        ("요금을 인상하느냐고 물었다.", "open"),
        ("요금 인상 여부", "open"),
    ],
)
def test_the_stance_on_a_word(text, stance):
    start = text.index("인상")
    assert read_stance(parse_article(text, "").headline, start, start + 2) == stance
