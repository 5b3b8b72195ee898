"""Every person, place and sentence here is made up."""

import pytest

from crcheck.korean.private_names import possible_names, private_names


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ("빵집을 하는 윤새봄 씨는 문을 닫았다.", "윤새봄"),
        ("윤새봄(61)씨는 밤새 물을 퍼냈다.", "윤새봄"),
        ("윤솔(34)씨가 신고했다.", "윤솔"),
        ("남궁새봄씨도 대피했다.", "남궁새봄"),
        ("한도윤(11) 군이 상을 받았다.", "한도윤"),
        ("딸 한서윤양은 병원으로 옮겨졌다.", "한서윤"),
        ("홀로 사는 박순례 할머니는 연탄을 아낀다.", "박순례"),
        ("피해자 한서윤은 가해자가 기소된 뒤에도 숨어 지냈다.", "한서윤"),
        ("폭행을 당한 한서윤씨는 그가 기소되자 입을 열었다.", "한서윤"),
        ("한서윤(24)씨는 가해자가 구속됐다는 소식을 들었다.", "한서윤"),
        ('[윤새봄/사고 목격자 : "쿵 소리가 났어요."]', "윤새봄"),
        ('[윤새봄/택배 기사/지난 7월 : "숨이 막혀요."]', "윤새봄"),
        ('[박순례/가람군 누리읍/지난 3월 : "불길이 넘어왔어요."]', "박순례"),
        ("한서윤 씨는 강 의원에게 폭행을 당했다고 말했다.", "한서윤"),
        ("윤새봄(52)씨는 민주당 후보를 찍겠다고 했다.", "윤새봄"),
        ("물류팀장 윤새봄(46)씨는 아이를 맡겼다.", "윤새봄"),
        ("배우 강누리 씨의 아내 윤새봄 씨가 소식을 전했다.", "윤새봄"),
    ],
)
def test_a_private_person_is_found(body, name):
    assert private_names("가람군 소식", body) == [name]


@pytest.mark.parametrize(
    "body",
    [
        "배우 강누리(41) 씨가 돌아온다. 강누리 씨는 웃었다.",
        "강누리(55) 가람대 물리학과 교수가 설명했다.",
        "강누리 의원이 말했다. 시민들은 강누리 씨라고 불렀다.",
        "뇌물 혐의로 구속된 강누리 씨가 법정에 섰다.",
        "김모(34)씨와 A씨, 이아무개(20)씨, 박 모 씨가 다퉜다.",
        "피해자 윤새봄(가명)씨는 떠났다. 윤새봄 씨는 말이 없었다.",
        "강누리 군 보건소장은 양평군과 함양군, 고성군에 다녀왔다.",
        "고위험군은 공공분양을 신청했고 주말날씨는 맑았다.",
        "강 의원은 강누리 씨의 말에 답하지 않았다.",
        "누리샘(본명 강누리)이 왔다. 강누리 씨는 웃었다.",
        "경찰은 윤씨와 양 전 의장을 불렀다.",
        "마구잡이 조업에 씨가 말랐다. 서울대 학생들이 조사했다.",
        "강누리가 문을 열었다. “강누리 씨!” 강누리는 돌아보았다.",
        "어머니(49)와 남동생(13)이 다쳤다.",
        '[강누리/가람대 교수 : "위험합니다."] 한도윤 기자',
    ],
)
def test_public_people_pseudonyms_places_and_words_are_not(body):
    assert private_names("가람군 소식", body) == []


def test_a_bare_name_in_the_headline_is_a_known_one_unless_it_is_a_victims():
    assert private_names("강누리, 다시 무대로", "강누리 씨가 공연한다.") == []
    assert private_names("강누리를 기억하며", "작업 중 숨진 강누리 씨를 기렸다.") == ["강누리"]


def test_every_name_in_a_list_shares_its_last_honorific():
    body = "으뜸상은 윤새봄(21·가람시), 버금상은 한서윤(22·누리군)씨가 받았다."
    assert private_names("가람군 소식", body) == ["윤새봄", "한서윤"]


def test_possible_names_take_in_the_private_ones_and_the_doubtful():
    body = "윤솔(34)씨와 배우 강누리 씨, 견도윤(29)은 만났다. 김 기자가 전했다."
    assert private_names("가람군 소식", body) == ["윤솔"]
    assert possible_names("가람군 소식", body) == ("윤솔", "강누리", "견도윤")
