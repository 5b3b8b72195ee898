"""Whose words carry the story: the writer's, nobody's or a nameless source's. All fictional."""

import pytest

from ethics.prose import check_prose
from tests.support.flags import run_flags, starter_flags

QUESTIONS = ("1-1-2-e", "1-1-4", "1-2-1", "1-2-2", "1-3-4", "1-7-1", "1-7-2-a")
LEAD = "가온시가 3일 시립 수영장을 닫는다고 밝혔다."
NAMED = "김도윤 가온대 교수는 “이용자가 갈 곳이 없다”고 지적했다."
VERDICTS = f"{LEAD} 참으로 한심한 결정이다. 시는 당장 시민에게 사과해야 한다."

FAULTY = {
    "relayed-rumour": [
        "증권가 지라시에 따르면 누리전자 회장이 곧 물러난다. 후임은 장남이라고 한다.",
        "배우 A씨가 이혼한다는 소문이 돌고 있다. 두 사람은 지난해 결혼했다.",
        "가수 B씨의 결별설이 파다하다. 최근 돈 정보지에는 새 연인의 이름도 적혀 있다.",
    ],
    "story-of-guesses": [
        "누리전자가 공장을 옮길 것으로 보인다. 어쩌면 본사도 떠날지 모른다. "
        "대규모 감원 가능성도 배제할 수 없다. 공장은 1998년 문을 열었다.",
    ],
    "verdicts-in-news": [
        VERDICTS,
        f"{LEAD} 시민을 우롱하는 처사다.",
        "가온시가 수영장을 닫았습니다. 어처구니없는 일이 아닐 수 없습니다.",
    ],
    "motive-stated-as-fact": [
        f"{LEAD} 땅을 팔아 치우려는 속셈이다.",
        f"{LEAD} 선거를 앞두고 표를 얻으려는 정치적 계산이 깔려 있다.",
        f"{LEAD} 비판을 피하려는 꼼수임이 분명하다.",
    ],
    "only-untraceable-sources": [
        "한 소식통에 따르면 누리전자는 가온 공장을 닫는다. 공장에는 300명이 일한다.",
        "누리전자가 공장을 닫는다. 사정을 잘 아는 한 관계자는 “결정은 끝났다”고 말했다. "
        "또 다른 관계자는 “다음 달 발표한다”고 전했다.",
    ],
    "anonymous-attack": [
        "새빛당의 한 중진 의원은 “박 대표는 당을 이끌 깜냥이 안 된다”고 말했다.",
        "여권 핵심 관계자는 “김 장관은 무능하고 오만하다”고 했다.",
        "익명을 요구한 교수는 “총장은 제정신이 아니다”라고 말했다.",
        "한 당직자는 “박 대표는 제 살길만 찾는다”고 비난했다.",
        "구단의 한 관계자는 “성적이 나쁘다”고 말했다. 그는 “감독이 독불장군이다”라고 덧붙였다.",
    ],
    "story-of-hearsay": [
        "누리전자가 공장을 닫는 것으로 알려졌다. 직원 절반은 회사를 떠날 것으로 전해졌다. "
        "부지는 이미 팔린 것으로 알려졌다.",
    ],
    "story-of-faceless-views": [
        f"{LEAD} 졸속 결정이라는 지적이 나온다. 시민을 외면했다는 비판도 커지고 있다.",
    ],
    "story-of-crowds": [
        f"{LEAD} 전문가들은 부작용이 클 것이라고 입을 모은다. 일각에서는 특혜라고 본다.",
    ],
    "groups-set-against-each-other": [
        "연금을 놓고 청년과 노인의 전쟁이 시작됐다. 기성세대가 청년의 몫을 빼앗고 있다.",
    ],
    "politics-as-war": [
        "여야가 예산안을 놓고 전면전에 들어갔다. 야당은 총공세를 펴며 십자포화를 퍼부었다. "
        "다음 주 본회의에서는 혈투가 벌어진다.",
    ],
    "belittled-speaker": [
        "시장은 “절차를 지켰다”고 우겼다.",
        "대표는 몰랐던 일이라고 둘러댔다.",
        "시장은 “문제없다”고 강변했다. 국장은 “검토하겠다”며 얼버무렸다.",
    ],
    "flattered-speaker": ["박 의원은 “예산이 샌다”며 정곡을 찔렀다."],
    "piled-superlatives": [
        "사상 최악의 불황이 가온시를 덮쳤다. 상권은 초토화됐다. 피해는 상상을 초월한다.",
    ],
}

SOUND = [
    "배우 A씨가 이혼한다는 소문이 돌고 있다. 소속사는 “사실무근”이라고 밝혔다.",
    "내일은 비가 올 것으로 보인다. 눈이 섞일 가능성도 있다. 기온은 내려갈 듯하다.",
    "누구나 신청할 수 있다. 온라인으로도 낼 수 있다. 결과는 문자로 받을 수 있다.",
    f"{LEAD} 주민 대표는 “한심한 결정이다. 시는 사과해야 한다”고 말했다.",
    f"{LEAD} 시민연대는 한심한 결정이라며 시가 사과해야 한다고 주장했다.",
    f"{LEAD} 시민연대는 반발했다. 땅을 팔려는 속셈이라는 것이다.",
    f"{LEAD} 환불을 받으려면 회원증을 내야 한다. 마땅한 대체 시설은 없다.",
    "가온시 관계자에 따르면 수영장은 다음 달 닫는다. 시 관계자는 “낡았다”고 말했다.",
    "한 소식통에 따르면 공장은 닫는다. 본지가 입수한 회의록에도 그렇게 적혀 있다.",
    "새빛당 이나래 의원은 “박 대표는 무능하다”고 비난했다.",
    "한가람 새빛당 의원이 회견을 열었다. 한 의원은 “박 대표는 무능하다”고 비난했다.",
    "재단의 한 관계자는 “대표가 무능하다는 비판은 지나치다”고 말했다.",
    "재단의 한 관계자는 “낙하산 인사는 없다”고 말했다.",
    "경찰 관계자는 “사기꾼의 전화는 바로 끊어야 한다”고 말했다.",
    "익명을 요구한 피해자는 “사장은 뻔뻔하다”고 말했다.",
    f"{LEAD} 졸속이라는 지적이 나온다. {NAMED} 이용료가 오른다는 우려도 나온다.",
    f"{LEAD} 건물은 40년 된 것으로 알려졌다. {NAMED}",
    "청년 고용률은 46%, 노인 고용률은 38%였다. 남성과 여성의 차이는 줄었다.",
    "20대 남성이 노인의 가방을 빼앗았다. 남성은 여성의 지갑도 빼앗았다. 경찰이 쫓고 있다.",
    "청년의 취업 전쟁이 치열하다. 노인도 일자리 싸움에 나섰다.",
    "가온이 결승에서 혈투 끝에 우승했다. 선수들은 총공세를 폈다. 난타전에서 화력이 앞섰다.",
    "시장은 “야당이 틀린 수치를 맞다고 우겼다”고 말했다.",
    "노조는 회사가 몰랐다고 발뺌했다고 주장했다.",
    "시장은 “문제없다”고 강변했다.",
    "1973년 관측 이래 사상 최악의 가뭄이다. 피해액은 역대급인 3조 원으로 집계됐다. "
    "농민은 “밭이 초토화됐다”고 말했다.",
]


def findings(body, title=""):
    hits = run_flags(title, body, starter_flags(*QUESTIONS))[1]
    return {flag: hit for flag, hit in hits.items() if hit.flag.decisive}


@pytest.mark.parametrize(
    ("flag", "body"), [(flag, body) for flag, bodies in FAULTY.items() for body in bodies]
)
def test_a_textbook_fault_is_found(flag, body):
    assert list(findings(body)) == [flag]


def test_explanations_quote_only_the_article(db):
    for flag, bodies in FAULTY.items():
        for body in bodies:
            check_prose(findings(body)[flag].explanation, sources=[body], provisions=[])


@pytest.mark.parametrize("body", SOUND)
def test_a_sound_twin_is_left_alone(body):
    assert list(findings(body)) == []


@pytest.mark.parametrize(
    ("title", "body"),
    [("[칼럼] 수영장을 지켜라", VERDICTS), ("", f"{VERDICTS} 나는 그 수영장에서 자랐다.")],
)
def test_a_columnist_may_pass_judgment(title, body):
    assert list(findings(body, title)) == []


@pytest.mark.parametrize(
    "body",
    [
        "한 관계자는 “이사장이 뒷돈을 받지 않고서야 그랬겠느냐”고 말했다.",
        "직원 A씨는 “가스가 샌다고 알렸다”고 말했다. A씨가 거듭 알렸지만 공장장은 “일이나 하라”며 "
        "이를 묵살했다고 전했다.",
    ],
)
def test_a_rhetorical_or_retold_charge_calls_for_a_reply(body):
    assert "missing-reply" in run_flags("", body, starter_flags("1-1-1-b"))[1]
