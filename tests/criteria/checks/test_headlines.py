"""Faulty headlines beside their sound twins. All of the texts here are fictional."""

from pathlib import Path

import pytest
import yaml

from criteria.checks.misquotation import SupportParams
from criteria.checks.registry import CHECKS
from ethics.prose import check_prose
from tests.support.flags import run_flags, starter_flags

LIBRARY = (
    "가온시가 시립도서관 운영 시간을 밤 10시까지 늘린다. "
    "가온시장은 “퇴근한 시민도 책을 빌릴 수 있게 하겠다”고 말했다. "
    "그는 주말 강좌도 늘리겠다고 밝혔다."
)
TAX = "가온시장은 “주민세 인상은 검토하지 않는다”고 말했다. 시는 지출부터 줄일 계획이다."
FIRE = "가온시의 한 공장에서 불이 나 3명이 다쳤다. 재산 피해는 1억2400만 원이다."
BUSES = "가온산 전기버스가 미국에 수출된다. 계약 기간은 2년이다."
SINGER = "가수 이서준이 다음 달 새 음반을 낸다. 음반에는 자작곡이 실린다."
QUARREL = "부의장은 의장에게 “양아치 같은 짓을 한다”고 소리쳤다. 회의는 중단됐다."
FOOD = "양배추가 위 건강에 좋다는 연구 결과가 나왔다."

FAULTY = [
    ("quotation-not-in-body", "“공무원 절반은 놀고먹는다”", LIBRARY),
    ("partial-quotation-not-in-body", '도서관 찾은 가온시장 "공무원 절반은 놀고먹는다"', LIBRARY),
    ("quotation-reversed", "가온시장 “주민세 인상 검토하겠다”", TAX),
    ("quotation-reversed", "감독 “사퇴하겠다”", "감독은 “사퇴할 생각은 전혀 없다”고 말했다."),
    ("figure-differs-from-body", "공장 화재로 30명 부상", FIRE),
    ("figure-differs-from-body", "공장 화재 재산 피해 12억", FIRE),
    ("figure-differs-from-body", "버스 요금 40% 오른다", "버스 요금이 다음 달부터 14% 오른다."),
    ("name-differs-from-body", "中, 가온산 전기버스 수입", BUSES),
    ("name-differs-from-body", "가온산 전기버스 독일 간다", BUSES),
    ("name-differs-from-body", "김도윤, 새 음반 낸다", SINGER),
    ("name-differs-from-body", "부산서 규모 3.1 지진", "대구에서 규모 3.1 지진이 났다."),
    ("name-differs-from-body", "AB전자, 공장 짓는다", "XY전자가 새 공장을 짓는다."),
    ("figure-differs-from-body", "공장 화재 피해 100억", FIRE),
    ("bait-headline", "도서관 소식에 시민들 ‘경악’", LIBRARY),
    ("insinuating-question-headline", "도서관 연장 운영, 특혜인가", LIBRARY),
    ("label-not-in-body", "도서관 연장 운영, 가온시의 ‘굴욕’", LIBRARY),
    ("withheld-in-headline", "위 건강 지키려면 ‘이것’ 드세요", FOOD),
    ("withheld-in-headline", "의사도 챙겨 먹는 이 채소", FOOD),
    ("withheld-in-headline", "“이것만 먹으면 속 편해”", FOOD),
    ("withheld-in-headline", "위 지키는 채소의 정체는?", FOOD),
    ("insult-as-headline", "부의장 “의장은 양아치”", QUARREL),
    ("insult-as-headline", "의장에 ‘양아치’ 직격한 부의장", QUARREL),
]
SOUND = [
    ("“퇴근한 시민도 책 빌리게”", LIBRARY),
    ("“주말 강좌 늘릴 것”", LIBRARY),  # indirect speech
    ("“도서관 밤 10시까지, 강좌도 늘린다”", LIBRARY),  # several sentences
    ("‘불 꺼지지 않는 동네 사랑방’", LIBRARY),
    ("도서관 늦게까지 연다…직장인 “반색”", LIBRARY),
    ("도서관 운영 시간 늘린 가온시장 “공무원 절반은 놀고...", LIBRARY),
    ("[칼럼] “공무원 절반은 놀고먹는다”", LIBRARY),
    ("“공무원 절반은 놀고먹는다”", ""),
    ("“美·中 갈등”", "연구원은 “미국과 중국의 갈등이 길어진다”고 말했다."),
    ("도서관 찾은 시장 “책 빌려라”", LIBRARY),
    ("“ABC”", LIBRARY + " 강좌 이름은 ABC다."),
    ("가온시장 “주민세 인상 검토 안 한다”", TAX),
    ("시장 “주민세 올려야”", "시장은 “주민세를 올리지 않을 수 없다”고 말했다."),
    ("시장 “주민세 올려야”", "시장은 “주민세를 올리지 않으면 빚이 는다”고 말했다."),
    ("공장 화재로 3명 부상…피해 1억", FIRE),
    ("공장 화재 재산 피해 1.2억원", FIRE),
    ("공장 화재 재산 피해 1억 원대", FIRE),
    ("공장 화재로 5명 사상", "공장에서 불이 나 2명이 숨지고 세 명이 다쳤다."),
    ("도로 예산 1조2천억", "내년 도로 예산은 12,000억 원이다."),
    ("버스 요금 20% 인상", "버스 요금이 1000원에서 1200원이 된다. 택시 요금은 5% 오른다."),
    ("시민 10명 중 7명 찬성", "시민 500명에게 물었더니 69%가 찬성했다."),
    ("성장률 3.4%", "성장률은 3?4%로 집계됐다."),
    ("충북, 인구 늘었다", "충청북도 인구가 늘었다. 대전에서 옮겨 온 사람이 많았다."),
    ("美, 가온산 전기버스 수입", BUSES),
    ("이서준, 새 음반 낸다", SINGER),
    ("김도윤, 음반 심사 맡는다", f"{SINGER} 심사는 김 교수가 맡는다."),
    ("야당, 여당에 ‘궤변’ 비판", "야당은 여당의 해명이 “궤변”이라고 비판했다."),
    ("[사설] 가온시의 굴욕", LIBRARY),
    ("위 지키는 채소의 정체는 양배추", FOOD),
    ("귀성길 고속도로 정체", "고속도로가 오전부터 막혔다."),
    ("이것저것 따져 본 양배추의 효능", FOOD),
    ("감독 “이것만은 약속한다”", "감독은 “이것만은 약속한다. 끝까지 뛰겠다”고 말했다."),
    ("“의장은 양아치” 부의장 막말 논란", QUARREL),
    ("배우 “나는 멍청이였다”", "배우는 “나는 멍청이였다”고 돌아봤다."),
    ("부의장 “쓰레기 대책 부실”", "부의장은 “쓰레기 대책이 부실하다”고 말했다."),
]
STORIES = yaml.safe_load(Path(__file__).with_name("headlines.yaml").read_text(encoding="utf-8"))
DOUBTFUL = []
for story in STORIES:
    body, doubts = story.pop("body"), story.pop("doubts", {})
    DOUBTFUL += [(flag, title, body) for flag, titles in doubts.items() for title in titles]
    SOUND += [(title, body) for title in story.pop("sound", ())]
    FAULTY += [(flag, title, body) for flag, titles in story.items() for title in titles]


def screened(title, body):
    return run_flags(title, body, starter_flags("1-7-3"))


@pytest.mark.parametrize(("flag", "title", "body"), FAULTY)
def test_a_faulty_headline_is_a_finding(flag, title, body):
    article, hits = screened(title, body)
    assert hits[flag].flag.decisive
    assert not hits[flag].doubt
    assert article.text(hits[flag].spans[0]) == title


@pytest.mark.parametrize(("title", "body"), SOUND)
def test_a_sound_headline_is_left_alone(title, body):
    hits = screened(title, body)[1].values()
    assert [hit.flag.id for hit in hits if hit.flag.decisive and not hit.doubt] == []


def test_every_explanation_passes_verification(starter):
    for flag, *sources in FAULTY:
        check_prose(screened(*sources)[1][flag].explanation, sources=sources, provisions=[])
    decisive = {flag.id for flag in starter_flags("1-7-3") if flag.decisive}
    assert {flag for flag, _, _ in FAULTY} == decisive


def test_the_evidence_shows_the_closest_sentence():
    article, hits = screened("“주말 공무원 절반은 놀고먹기 일쑤”", LIBRARY)
    nearest = hits["quotation-not-in-body"].spans[1]
    assert article.text(nearest) == "그는 주말 강좌도 늘리겠다고 밝혔다."


def test_a_different_figure_is_named_with_the_bodys():
    explanation = screened("공장 화재로 30명 부상", FIRE)[1]["figure-differs-from-body"].explanation
    assert "‘30명’은 본문에 없습니다" in explanation
    assert "‘3명’이라고" in explanation


def test_an_insult_is_not_repeated():
    hit = screened("부의장 “의장은 양아치”", QUARREL)[1]["insult-as-headline"]
    assert "양아치" not in hit.explanation


@pytest.mark.parametrize(
    ("flag", "title"),
    [
        ("quotation-far-from-body", "도서관 늦게까지 연다…직장인 “반색”"),
        ("teaser-in-headline", "도서관 야간 개관의 비결은?"),
    ],
)
def test_a_doubtful_headline_is_only_a_hint(flag, title):
    hits = screened(title, LIBRARY)[1]
    assert flag in hits
    assert not any(hit.flag.decisive for hit in hits.values())


@pytest.mark.parametrize(
    ("flag", "title", "body"),
    [
        ("withheld-in-headline", "속 쓰림 사라진 비결, 알고 보니…", FOOD),
        ("insult-as-headline", "손님 “주인은 양아치”", "A씨는 주인에게 “양아치”라고 했다."),
        ("quotation-never-said", "가온시장 “퇴근한 시민 귀찮다”", LIBRARY),
        ("insinuating-question-headline", "가온시장, 우유에 물 탔나?", LIBRARY),
        (
            "figure-differs-from-body",
            "수출 계약 900억원",
            "수출 계약은 6000만 달러, 선금은 9억원이다.",
        ),
        ("figure-differs-from-body", "공장 화재로 30명 부상", f"{FIRE}\n(후략)"),
        ("name-differs-from-body", "김도윤, 새 음반 낸다", f"{SINGER}\n(후략)"),
        ("calamity-not-in-body", "가수 이서준, 끝내…", f"{SINGER}\n(후략)"),
        *DOUBTFUL,
    ],
)
def test_what_is_likely_but_unproven_is_a_doubt(flag, title, body):
    assert screened(title, body)[1][flag].doubt.endswith("니다.")


def test_a_wrong_winner_is_named():
    body = "은하FC가 바람시티를 2-1로 꺾었다."
    hit = screened("바람시티, 은하FC에 승리", body)[1]["winner-differs-from-body"]
    assert hit.explanation.startswith("제목은 ‘바람시티’를 이긴 쪽으로 전하지만, 본문에서는 진 쪽")


def test_a_hinted_calamity_names_the_bait_word_too():
    hit = screened("[충격] 가수 이서준, 결국…", SINGER)[1]["calamity-not-in-body"]
    assert hit.facts["alarm"] == "‘충격’, ‘결국’"


def test_a_flag_stored_with_its_own_weights_keeps_its_strictness():
    weights = {"pairs_in_body": 3.7, "sentence_length": -0.9, "missing_number": -1.3}
    limits = {"aliases": [], "min_share": 0, "min_words": 1, "enough_pairs": 0.8}
    assert SupportParams(**weights, **limits, min_support=-1.35).margin == 0
    assert SupportParams(**weights, **limits, min_support=0.3).margin == pytest.approx(-1.65)


@pytest.mark.parametrize(
    ("flag", "added"),
    [
        ("quotation-reversed", {"opposites"}),
        ("figure-differs-from-body", {"measures"}),
        ("name-differs-from-body", {"titles", "generic", "classes"}),
    ],
)
def test_a_flag_stored_without_the_newer_lists_still_finds_faults(flag, added):
    [spec] = [each for each in starter_flags("1-7-3") if each.id == flag]
    check = CHECKS[spec.pattern]
    params = check.params(**{k: v for k, v in spec.params.items() if k not in added})
    title, body = next(case[1:] for case in FAULTY if case[0] == flag)
    assert check.observe(screened(title, body)[0], params)
