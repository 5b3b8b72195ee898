"""Advertisements and reprinted releases, which the learned model tells. All are fictional."""

import pytest

from tests.support.offline import drafted, verdicts

pytestmark = pytest.mark.usefixtures("starter")

PILLOW = (
    "포근잠의 신제품 베개가 직장인 사이에서 인기몰이 중이다. 통기성이 뛰어나고 디자인도 세련돼 "
    "선물로 제격이다. 이달 말까지 30% 할인하며 공식몰에서 구매할 수 있다."
)
ADVERTISEMENTS = {
    "product": ("ab", "꿀잠 베개 나왔다", PILLOW),
    "property": (
        "ab",
        "솔빛 더퍼스트 분양",
        "솔빛건설이 솔빛 더퍼스트를 분양한다. 초역세권 입지에 명문 학군까지 갖춰 미래 가치가 높다. "
        "중도금 무이자 혜택도 있다. 분양 문의는 1600-0000.",
    ),
    "clinic": (
        "c",
        "시력 교정, 하루면 충분",
        "맑은샘안과의 새 시술은 통증 없이 5분이면 끝난다. 최첨단 장비를 써서 부작용 걱정이 없다. "
        "상담 예약은 홈페이지에서 받는다.",
    ),
    "franchise": (
        "bc",
        "불황에 강한 치킨 창업",
        "치킨 프랜차이즈 꼬꼬마을이 소자본 창업으로 각광받고 있다. 본사는 월 순수익 800만 원을 "
        "보장한다. 선착순 10곳은 가맹비를 면제한다. 가맹 문의는 1588-0000으로 하면 된다.",
    ),
    "stock tip": (
        "bc",
        "내일 오를 종목은",
        "황금손투자클럽이 상한가 직행이 예상되는 급등주를 오늘만 무료 공개한다. 회원들은 손실 없이 "
        "높은 수익을 거뒀다. 지금 바로 문자로 신청하면 종목을 받을 수 있다.",
    ),
    "a drawback waved away": ("ab", "꿀잠 베개", f"{PILLOW} 기존 베개의 단점을 보완했다."),
}
SOUND = {
    "labelled": ("[광고] 꿀잠 베개 나왔다", PILLOW),
    "sponsor disclosed": ("꿀잠 베개", f"{PILLOW} 이 기사는 포근잠의 협찬으로 작성됐습니다."),
    "review": ("꿀잠 베개 써 보니", f"{PILLOW} 다만 세탁이 번거로운 점은 아쉽다."),
    "merits weighed": ("베개 두 가지", PILLOW.replace("뛰어나고", "뛰어나지만 무겁고")),
    "recall": (
        "포근잠 베개 리콜",
        "포근잠이 인기를 끌던 프리미엄 베개를 리콜한다. 할인 행사에서 구매한 고객도 대상이다. "
        "환불 신청은 홈페이지나 전화(080-000-0000)로 하면 된다.",
    ),
    "public notice": (
        "어르신 임플란트 지원",
        "가온군은 어르신에게 임플란트 시술비를 할인해 주는 사업이 큰 호응을 얻고 있다고 밝혔다. "
        "선착순 100명이며 조기 마감될 수 있다. 신청은 전화(000-000-0000)로 하면 된다.",
    ),
    "price story": (
        "배추값 한 달 새 두 배",
        "배추 한 포기가 9000원에 판매되고 있다. 대형마트 세 곳은 20~30% 할인 행사를 연다. "
        "할인 쿠폰은 각 사 홈페이지에서 신청할 수 있다.",
    ),
    "plain launch": (
        "누리전자, 새 노트북 출시",
        "누리전자가 프리미엄 노트북을 3일 출시했다. 가벼운 것이 특징이다. 가격은 149만 원이며 "
        "홈페이지에서 구매할 수 있다.",
    ),
    "exposé": (
        "고수익 보장 리딩방 적발",
        "고수익 보장과 확정 수익을 내세워 급등주를 추천한다던 업체가 적발됐다. 이들은 지금 바로 "
        "문자로 신청하라고 권했다.",
    ),
    "promise denied": (
        "새 펀드 판매",
        "누리증권이 새 상품을 판매한다. 확정 수익을 주지 않으며 수익이 보장되지 않는다. 가입은 "
        "홈페이지에서 할 수 있고 수수료를 할인한다.",
    ),
    "consumer warning": (
        "소비자원, 할인 쿠폰 피해 주의보",
        "설을 앞두고 할인 쿠폰과 경품 이벤트를 내세운 문자가 늘고 있다. 무료 배송이나 사은품 "
        "증정을 약속하는 문자의 링크는 누르지 않는 것이 좋다.",
    ),
    "museum": (
        "국립가람박물관, 설 연휴 무료 개방 행사",
        "국립가람박물관이 설 연휴에 이벤트를 진행한다. 선착순 300명에게 기념품을 증정하고 특별전 "
        "입장료도 50% 할인한다. 자세한 내용은 홈페이지에서 확인할 수 있다.",
    ),
    "theatre": (
        "새 연극 개막",
        "새 연극이 호평을 받고 있다. 연기가 탁월하고 무대도 감각적이다. 학생은 할인된다.",
    ),
    "sport": (
        "가온FC 3연승",
        "가온FC가 압도적인 경기력으로 이겼다. 탁월한 수비와 완벽한 역습이 돋보였다.",
    ),
}


@pytest.mark.parametrize(("letters", "title", "body"), ADVERTISEMENTS.values(), ids=ADVERTISEMENTS)
def test_an_advertisement_dressed_as_news_is_found(letters, title, body):
    assert {f"1-4-2-{letter}" for letter in letters} & verdicts(title, body, "1-4-2").keys()


@pytest.mark.parametrize(("title", "body"), SOUND.values(), ids=SOUND)
def test_news_about_things_on_sale_is_left_alone(title, body):
    assert verdicts(title, body, "1-4-2") == {}


def test_a_promise_in_the_sellers_own_quotation_reaches_the_editor():
    content = drafted(
        "마시는 다이어트 차",
        '다온차가 신제품 가벼운차를 출시했다. 회사 대표는 "마시기만 해도 요요 없이 살이 빠진다"고 '
        "말했다. 제품은 자사몰에서 구매할 수 있다.",
    )
    assert "1-4-2-c" in {f.question for f in (*content.findings, *content.doubts)}


def test_the_explanation_names_the_praise():
    assert "‘제격’" in verdicts("베개", PILLOW, "1-4-2")["1-4-2-a"]


RELEASE = (
    "새벌정밀은 기술 대상을 받는 쾌거를 이뤘다고 3일 밝혔다. 이번 수상으로 독보적인 기술력을 다시 "
    '입증했다. 대표는 "앞으로도 최선을 다하겠다"고 말했다.'
)


@pytest.mark.parametrize(
    "body",
    [
        RELEASE,
        "당사는 새 공장을 준공하며 제2의 도약에 나섰다. 이로써 당사는 독보적인 기술력으로 업계를 "
        "선도하는 기업으로 자리매김했다. 앞으로도 고객 만족을 위해 최선을 다할 계획이다.",
        "미르군은 행사가 성황리에 끝났다고 밝혔다. 다채로운 공연이 큰 호응을 얻었다. 군은 행사를 "
        "대표 관광 상품으로 자리매김하도록 할 계획이다.",
    ],
)
def test_a_reprinted_release_is_found(body):
    assert "1-1-2-a" in verdicts("새 소식", body, "1-1-2-a")


@pytest.mark.parametrize(
    "body",
    [
        f"{RELEASE} 그러나 본지가 확인한 결과 응모한 업체는 모두 상을 받았다.",
        "미르군은 5일 단수한다고 밝혔다. 자세한 사항은 붙임 자료를 참고하시기 바란다.",
        '새벌정밀은 상을 받았다고 밝혔다. 대표는 "독보적인 기술력을 입증한 쾌거"라고 말했다.',
        "가온당은 당사에서 회의를 열었다고 밝혔다. 공천 방식이 눈길을 끌었다.",
    ],
)
def test_notices_quoted_boasts_and_checked_announcements_are_not_reprints(body):
    assert verdicts("새 소식", body, "1-1-2-a") == {}
