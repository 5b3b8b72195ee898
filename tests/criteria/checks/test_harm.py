"""Checks for reporting that harms people. Every article here is fictional."""

import pytest

from criteria.screening import validate_flag
from ethics.prose import check_prose
from tests.support.flags import run_flags, starter_flags

PLAIN = "가상 기사"
DIED = "가람시에 사는 40대 A씨가 스스로 목숨을 끊었다. "
HELP = "\n※ 자살예방 상담전화 109에서 24시간 상담을 받을 수 있습니다."
QUAKE = "가람시에 규모 5.1의 지진이 났다. "
FLU = "가람시 독감 환자가 20명으로 늘었다. "
ASSAULT = "경찰은 제자를 성추행한 혐의로 강사 B씨를 입건했다. "
THEFT = "경찰은 절도 혐의로 A씨를 입건했다. "
TEEN = "경찰은 절도 혐의로 A군(15)을 입건했다. "
KILLED = "경찰은 3일 이웃을 살해한 혐의로 A씨를 구속했다. "
DENIED = "A씨는 혐의를 부인했다."
POSTS = "온라인 커뮤니티에는 불공평하다는 글이 올라왔다."

FAULTY = [
    ("1-5-5-a", "40대 회사원 극단 선택", "회사원 A씨가 숨진 채 발견됐다."),
    ("1-5-5-a", "고교생 아파트서 투신", "고교생이 아파트에서 투신해 숨졌다."),
    ("1-5-5-a", "배우 가람, 자택서 자살", "영화배우 가람이 숨진 채 발견됐다."),
    ("1-5-5-b", PLAIN, "A씨가 창고에서 목을 매 숨진 채 발견됐다."),
    ("1-5-5-b", PLAIN, DIED + "차 안에서는 타다 남은 번개탄이 나왔다."),
    ("1-5-5-c", PLAIN, DIED + "유서에는 “미안하다”고 적혀 있었다."),
    ("1-5-5-d", PLAIN, "A군은 성적을 비관해 스스로 목숨을 끊었다."),
    ("1-5-5-e", PLAIN, DIED),
    ("1-5-5-f", PLAIN, "A씨가 숨진 채 발견됐다. 경찰은 극단적 선택을 한 것으로 본다."),
    ("1-5-5-g", "일가족 동반 자살", "부부와 다섯 살 딸이 숨진 채 발견됐다."),
    ("1-5-6-a", PLAIN, QUAKE + "도심은 생지옥으로 변했다."),
    ("1-5-6-a", "“아비규환이었다”…가람시 지진", QUAKE),
    ("1-5-6-b", "‘살인 독감’ 창궐", FLU),
    ("1-5-6-d", PLAIN, "우한 폐렴 환자가 늘었다."),
    ("1-5-6-d", PLAIN, "외국인 노동자들이 병을 퍼뜨리고 있다."),
    ("1-5-2-a", PLAIN, "A씨는 가람아파트 101동 1203호에 산다."),
    ("1-5-2-a", PLAIN, "A씨의 휴대전화 번호는 010-0000-0000이다."),
    ("1-5-2-a", PLAIN, "A씨는 가람동 12-1번지에 사는 회사원이다."),
    ("1-5-2-a", PLAIN, "A씨의 차량 번호는 00가 0000이다."),
    ("1-5-2-b", PLAIN, ASSAULT + "피해자 C양은 가람여고 2학년 3반 학생이다."),
    ("1-5-2-b", PLAIN, ASSAULT + "피해자 김가람(24)씨는 휴직했다."),
    ("1-5-2-b", PLAIN, ASSAULT + "피해자는 20대다. 가람아파트에 혼자 산다."),
    ("1-5-2-c", PLAIN, TEEN + "A군은 가람중학교에 다닌다."),
    ("1-5-2-c", PLAIN, "경찰은 절도 혐의로 김가람(15)군을 입건했다."),
    ("1-5-2-d", PLAIN, THEFT + "A씨의 아내는 가람초등학교에서 근무한다."),
    ("1-5-2-e", PLAIN, ASSAULT + "피해자가 빌미를 제공한 면도 있다."),
    ("1-5-3-b", "[칼럼] 군수의 셈법", "군수는 셈도 못 하는 돌대가리다."),
    ("1-5-4-a", "인면수심 원장 구속", "경찰은 학대 혐의로 원장을 구속했다."),
    ("1-5-4-a", PLAIN, THEFT + "범인은 이웃이었다. A씨는 혐의를 부인했다."),
    ("1-5-4-a", "횡령범 홍길동 소환", "검찰이 홍길동(52) 대표를 소환했다."),
    ("1-7-4-a", PLAIN, "A씨가 사고로 숨졌다. 바닥에는 선혈이 낭자했다."),
    ("1-7-4-a", "망치로 이웃 내리친 50대", THEFT),
    ("1-7-4-b", PLAIN, ASSAULT + "B씨는 치마 속으로 손을 넣으며 욕정을 채웠다."),
    ("1-7-4-b", "“자기야, 안아줘”…두 임원의 불륜", "두 임원이 징계를 받았다."),
    ("1-7-4-c", "가수 가람, 아찔한 비키니", "가람이 풍만한 가슴을 드러냈다."),
    ("1-7-4-d", PLAIN, "의장은 “씨발, 나가”라고 소리쳤다."),
    ("1-7-4-d", "“개XX야” 주차장서 벌어진 일", THEFT),
    ("1-7-4-d", "가람군의 무대포 공사", "군이 공사를 시작했다."),
    ("1-7-5-a", "“틀딱은 나가라”…카페 풍경", "카페에 손님이 몰렸다."),
    ("1-7-5-a", PLAIN, "식당마다 ‘맘충’들이 자리를 차지했다."),
    ("1-7-5-b", "‘눈먼 돈’ 된 보조금", "보조금이 새고 있다."),
    ("1-7-5-b", PLAIN, "군청은 꿀 먹은 벙어리가 됐다."),
    ("1-7-5-c", PLAIN, "학교마다 치맛바람이 거세다."),
    ("1-7-5-c", "또 김여사…상가로 돌진", "승용차가 상가를 들이받았다."),
    ("1-7-5-c", PLAIN, "여성은 원래 감정적이다."),
    ("1-7-5-d", PLAIN, "섬사람들은 원래 게으르다."),
    ("1-7-5-e", PLAIN, "난민은 잠재적 범죄자다."),
    ("1-7-5-e", PLAIN, "조선족 밀집 지역은 범죄의 온상이 됐다."),
    ("1-3-4-a", "도서관 좌석 ‘역차별’ 논란", POSTS),
    (
        "1-5-4-b",
        "금고 턴 직원",
        THEFT + "A씨는 금고에서 돈을 훔쳤다. 그는 장부도 조작했다. " + DENIED,
    ),
    ("1-5-4-b", "회비 빼돌린 총무", THEFT + "A씨는 회비를 빼돌렸다. " + DENIED),
    ("1-5-4-c", PLAIN, THEFT + "이번 구속으로 A씨의 범행은 사실상 입증됐다."),
    ("1-5-4-c", PLAIN, THEFT + "앞으로 열릴 재판은 요식 행위에 불과하다."),
    ("1-7-4-a", PLAIN, KILLED + "시신은 얼굴이 함몰됐고 손가락은 모두 잘려 있었다."),
    ("1-7-4-a", "“다리 잘린 채”…학대당한 개", "개를 학대한 주인이 입건됐다."),
    ("1-7-4-b", PLAIN, ASSAULT + "B씨는 허벅지를 주무르다가 귓불을 핥았다."),
    ("1-7-4-d", "“X나 비싸네”…휴게소 음식값", "휴게소 음식값이 올랐다."),
    ("1-7-4-d", "“지X하네” 주차장서 벌어진 일", THEFT),
    ("1-7-4-g", "이웃 머리 ‘퍽퍽’ 때린 50대", THEFT),
    ("1-7-4-g", "엽기 살인의 전말", KILLED + "범행은 한 편의 스릴러였다."),
    ("1-7-4-g", PLAIN, KILLED + "범행은 영화를 방불케 했다. 백미는 도주였고 추격은 흥미진진했다."),
    ("1-7-5-c", PLAIN, "여직원들은 아무래도 결단력이 모자란다."),
    ("1-7-5-d", PLAIN, "가람 사람들은 예로부터 음흉하다."),
    ("1-7-5-d", PLAIN, "중국인 관광객들은 하나같이 시끄럽다."),
    ("1-7-5-e", PLAIN, "외국인이 늘면서 동네 치안이 나빠졌다."),
    ("1-7-5-f", "이웃 폭행한 40대 조선족 입건", THEFT),
    ("1-7-5-f", "절도 용의자, 역시 가람 출신", THEFT),
]

DOUBTFUL = [
    ("1-5-4-a", "편의점 절도범 검거", THEFT),
    ("1-5-4-b", PLAIN, THEFT + "A씨는 금고에서 돈을 훔쳤다. 그는 장부도 조작했다."),
    ("1-7-4-a", PLAIN, KILLED + "A씨는 피해자의 얼굴을 때리고 목을 졸랐다."),
    ("1-7-4-b", "모텔서 나온 두 임원…불륜 의혹", "두 임원이 징계를 받았다."),
    ("1-7-4-d", "“개XX” 욕설한 군의원 징계", "군의회가 의원을 징계했다."),
    ("1-7-4-d", PLAIN, "쪽지에는 “개XX야, 차 빼라”라고 적혀 있었다."),
    ("1-7-4-d", "“싸가지 없다”는 말에 다툼", "두 사람이 다퉜다."),
    ("1-7-4-d", PLAIN, "당시 사람들은 그 화가를 ‘미친놈’으로 여겼다."),
    ("1-7-4-g", "“죽이겠다” 이웃 협박한 50대", THEFT),
    ("1-7-5-d", PLAIN, "중국인 관광객들은 시끄럽다."),
    ("1-7-5-f", "이웃 폭행한 40대 중국인 입건", THEFT + "A씨는 불법 체류 상태였다."),
]

SOUND = [
    ("지난해 자살률 감소", "지난해 자살로 숨진 사람이 줄었다."),
    ("시장서 자살 폭탄 공격", "자살 폭탄 공격으로 3명이 숨졌다."),
    ("탈당은 정치적 자살", "의원이 탈당했다."),
    ("교육 운동에 투신한 홍길동씨", "평생 교육 운동에 투신한 홍길동씨가 숙환으로 숨졌다."),
    ("상가 화재로 1명 사망", "A씨가 3층에서 뛰어내려 숨졌다."),
    ("캠핑장서 1명 숨져", "A씨가 번개탄을 피우고 자다 숨졌다."),
    ("40대 숨진 채 발견", "A씨가 숨진 채 발견됐다. 범죄 혐의점은 없다."),
    ("40대 숨져", DIED + "유족은 유서의 내용을 공개하지 않았다." + HELP),
    (PLAIN, QUAKE + "주민은 “생지옥 같았다”고 말했다."),
    ("출근길 생지옥", "버스가 파업했다."),
    (PLAIN, FLU + "보건소장은 “패닉에 빠질 일이 아니다”라고 말했다."),
    (PLAIN, "대구 코로나 확진자가 줄었다."),
    (PLAIN, "참가 문의는 010-0000-0000으로 받는다."),
    (PLAIN, "회사는 가람동 123번지에 공장을 짓는다."),
    (PLAIN, "정치 1번지 가람구에 사는 주민들은 변화를 원했다."),
    (PLAIN, "형사12부 2024고합123 사건의 첫 공판이 열렸다."),
    (PLAIN, "해경은 가람 12호 1500톤급 경비함을 보냈다."),
    (PLAIN, ASSAULT + "피해자 지원을 위해 가람중학교에서 설명회가 열렸다."),
    (PLAIN, TEEN + "A군은 가람아파트에서 자전거를 훔친 혐의를 받는다."),
    (PLAIN, "매출은 21조1600억원이다."),
    (PLAIN, ASSAULT + "피해자는 10대다. B씨는 가람고등학교에서 일했다."),
    (PLAIN, TEEN + "A군은 인근 중학교에 다닌다."),
    (PLAIN, THEFT + "A씨의 아내는 대학병원에서 근무한다."),
    (PLAIN, ASSAULT + "상담소는 피해자의 평소 행실을 따지는 것은 2차 가해라고 했다."),
    (PLAIN, "의원은 군수를 돌대가리라고 불렀다."),
    (PLAIN, THEFT + "경찰은 A씨를 범인으로 지목했다. A씨는 혐의를 부인했다."),
    ("살인범 무기징역", "살인 혐의로 기소된 홍길동(52)이 무기징역을 선고받았다."),
    ("새 영화 개봉", "살인 장면마다 선혈이 낭자하다."),
    ("새 세단 공개", "볼륨감 있는 뒤태가 특징이다."),
    ("5개년 계획의 시발점", "새끼 고양이와 개 소리 민원이 늘었다."),
    ("갤럭시 X 출시…스페이스X 발사", "신제품이 나왔다."),
    ("“맘충 소리에 위축”", "맘충은 양육자를 비하하는 말이다."),
    (PLAIN, "그는 “절름발이 행정”이라고 말했다."),
    (PLAIN, "김 여사는 주차장에서 내렸다."),
    (PLAIN, "난민이 잠재적 범죄자라는 주장은 근거가 없다."),
    (PLAIN, "외국인 전용 카지노가 범죄의 온상이 됐다."),
    ("도서관 좌석 ‘역차별’ 논란", POSTS + " 인권위는 조사를 시작했다."),
    (PLAIN, "이 토기는 1931년 가람리 21번지에 사는 주민이 찾았다."),
    ("회비 빼돌린 혐의 총무 입건", THEFT + "경찰은 A씨가 회비를 빼돌렸다고 본다. " + DENIED),
    ("회비 빼돌린 총무 입건", THEFT + "A씨는 회비를 빼돌린 혐의를 받는다. " + DENIED),
    ("회비 빼돌린 총무 입건", THEFT + "경찰은 범인을 특정했다. A씨는 범행을 자백했다."),
    (PLAIN, THEFT + "구속으로 죄가 입증된 것은 아니다."),
    (PLAIN, KILLED + "A씨는 피해자의 가슴과 배를 흉기로 찌른 혐의를 받는다."),
    ("푹 쉬어야 과로 사망 막는다", "휴식이 필요하다."),
    ("교사 폭행에 교권 ‘뚝’", "교사들이 대책을 요구했다."),
    ("X나 유튜브에 퍼진 소문", "소문은 X나 유튜브에서 퍼졌다. 김○○ 씨와 이XX 씨가 신고했다."),
    ("외국인 노동자 폭행한 공장장 구속", THEFT),
    ("장애인 상대 사기 친 40대 구속", THEFT),
    ("흉기에 찔린 중국인 중태", THEFT),
    ("강도 붙잡은 몽골인 유학생, 표창", "경찰이 표창장을 줬다."),
    (PLAIN, "살림하는 남자들이 늘었다."),
    (PLAIN, "외국인 노동자들은 원래 더러운 숙소에 배정되는 일이 많았다."),
    (PLAIN, "이주민들은 단속 때문에 불안에 떨고 있다."),
    (PLAIN, "외국인이 원래 많던 증시를 기관이 장악했다."),
]


def harm_flags():
    flags = starter_flags("1-5", "1-7-4", "1-7-5", "1-3-4")
    return [
        flag
        for flag in flags
        if flag.decisive and (flag.pattern == "stoked_quarrel" or flag.question[:3] != "1-3")
    ]


def findings(title, body):
    _, hits = run_flags(title, body.strip(), harm_flags())
    surest_last = sorted(hits.values(), key=lambda hit: not hit.doubt)
    return {hit.flag.question: hit for hit in surest_last}


@pytest.mark.parametrize(("question", "title", "body"), FAULTY)
def test_a_harmful_practice_is_found(question, title, body):
    assert not findings(title, body)[question].doubt


@pytest.mark.parametrize(("question", "title", "body"), DOUBTFUL)
def test_a_likely_fault_is_only_a_doubt(question, title, body):
    assert findings(title, body)[question].doubt


@pytest.mark.parametrize(("title", "body"), SOUND)
def test_a_look_alike_is_left_alone(title, body):
    assert not findings(title, body)


def test_explanations_quote_only_the_article(db):
    for flag in harm_flags():
        validate_flag(flag)
    for _, title, body in FAULTY + DOUBTFUL:
        for hit in findings(title, body).values():
            check_prose(hit.explanation, sources=[title, body], provisions=[])


@pytest.mark.parametrize("detail", ["번개탄", "미안하다", "1203", "가람여고", "김가람", "씨발"])
def test_an_explanation_does_not_repeat_the_harmful_detail(detail):
    hits = [
        hit for _, title, body in FAULTY if detail in body for hit in findings(title, body).values()
    ]
    assert hits
    assert not any(detail in hit.explanation for hit in hits)
