import pytest

from crcheck.errors import BadInput
from ethics.citations import current_provision
from ethics.prose import check_prose

ARTICLE = ["예산 3조 삭감", "시장은 “혐의를 부인한다”고 했다. 형법 제307조 위반 여부가 쟁점이다."]


@pytest.fixture
def cited(starter):
    return [current_provision("newspaper_ethics_practice_3_4")]


@pytest.mark.parametrize(
    "text",
    [
        "기사는 “혐의를 부인한다”는 말만 전했습니다.",
        "신문윤리실천요강 제3조 4항에 어긋납니다.",
        "제3조 ④의 취지에 어긋납니다.",
        "본문에는 5조 원이라는 금액이 없습니다.",
        "경제 7조 원 효과는 근거가 없습니다.",
        "형법 제307조 위반이라고 단정했습니다.",
        "사진 3장과 2개 항목을 실었습니다.",
        "McDonald's 이야기는 본문에 없습니다.",
    ],
)
def test_what_was_given_may_be_quoted_and_named(cited, text):
    assert check_prose(text, sources=ARTICLE, provisions=cited) is None


@pytest.mark.parametrize(
    "text",
    [
        "시장은 “혐의를 인정한다”고 했습니다.",
        "시장은 '혐의를 인정한다'고 했습니다.",
        "시장은 「혐의를 인정한다」고 했습니다.",
        "시장은 《혐의를 인정한다》고 했습니다.",
        "시장은 “혐의를 인정한다고 했습니다.",
        "신문윤리실천요강 제99조에 어긋납니다.",
        "신문윤리실천요강 제3조 5항에 어긋납니다.",
        "제3조 ⑨에 어긋납니다.",
        "제3조 9·4항에 어긋납니다.",
        "제9·3조에 어긋납니다.",
        "제3조 제4항 제9호에 어긋납니다.",
        "제3조 4항 나목에 어긋납니다.",
        "실천요강 9조 4항에 어긋납니다.",
        "방송심의규정에 어긋납니다.",
        "시장은 【혐의를 인정한다】고 했습니다.",
        "시장은 ‹혐의를 인정한다>고 했습니다.",
        "제3조의 2에 어긋납니다.",
        "제3조의2에 어긋납니다.",
        "12조 원칙에 어긋납니다.",
        "같은 조 7항도 어겼습니다.",
        "언론 윤리 헌장에 어긋납니다.",
        "방송제작준칙에 어긋납니다.",
        "newspaper_ethics_practice_10_1 위반입니다.",
        "언론중재법 제14조 위반입니다.",
    ],
)
def test_anything_else_is_refused(cited, text):
    with pytest.raises(BadInput):
        check_prose(text, sources=ARTICLE, provisions=cited)


def test_a_gist_is_never_a_quotation(cited):
    with pytest.raises(BadInput, match="exact wording"):
        check_prose(f"규정은 “{cited[0].text}”라고 합니다.", sources=ARTICLE, provisions=cited)


@pytest.mark.parametrize(
    "text", ["언론윤리헌장 제3조", "언론윤리헌장의 제3조", "신문윤리실천요강 제3조와 제1조"]
)
def test_a_number_must_belong_to_the_code_that_it_follows(cited, text):
    both = [*cited, current_provision("journalism_ethics_charter_1")]
    with pytest.raises(BadInput, match=r"제[13]조"):
        check_prose(f"{text}를 어겼습니다.", sources=ARTICLE, provisions=both)
