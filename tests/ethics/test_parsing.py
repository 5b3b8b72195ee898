"""The parser, on fictional codes."""

import re
import textwrap
from collections import Counter

import pytest

from ethics.parsing import parse_codes
from ethics.parsing.clause_numbers import read_place
from ethics.parsing.names import FETCHED_CODES, known_code
from tests.ethics.codes import HEAT, LEAD, PREAMBLE, RAIN, SECOND, STORM, TITLE, code_text


def provisions(text):
    [code] = parse_codes(text)
    return {p.suffix: (p.article, p.clause, p.heading, p.wording) for p in code.provisions}


def wordings(text):
    return {suffix: found[-1] for suffix, found in provisions(text).items()}


def test_a_code_has_a_title_a_preamble_lead_paragraphs_clauses_and_a_date():
    [code] = parse_codes(code_text())
    assert (code.title, code.edition) == (TITLE, "2024년 3월 1일 제정")
    assert code.unparsed == [(9, "2024년 3월 1일 제정")]
    assert provisions(code_text()) == {
        "preamble": ("전문", "", "", PREAMBLE),
        "1": ("제1조", "", "예보", LEAD),
        "1_1": ("제1조", "1항", *RAIN),
        "1_2": ("제1조", "2항", *STORM),
        "1_3": ("제1조", "3항", *HEAT),
        "2": ("제2조", "", "정정", SECOND),
    }


@pytest.mark.parametrize(
    "opening",
    [
        "제1조(예보) ",
        "제1조 (예보)",
        "제 1 조 [예보] ",
        "제1조【예보】",
        "제1조 예보\n",
        "**제1조(예보)** ",
        "### **제1조 예보**\n\n",
        "1. 예보\n",
        "1. **예보** ",
        "- **1. 예보**\n",
        "제1조\n(예보) ",
    ],
)
def test_a_heading_is_kept_out_of_the_wording(opening):
    assert provisions(opening + LEAD) == {"1": ("제1조", "", "예보", LEAD)}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("제1장 비\n1. 하나다.\n가. 둘이다.", {"1_1": "제1장 1항", "1_1_a": "제1장 1항 가목"}),
        ("제2장 비\n제1절 봄\n제7조(가) 하나다.", {"7": "제7조"}),
        (
            "제1장 비\n1. 봄비\n제1조(가) 하나다.\n2. 장마\n제2조(나) 둘이다.",
            {"1": "제1조", "2": "제2조"},
        ),
        (
            "제1장 비\n제1조 하나다.\n제2장 눈\n제1조 둘이다.",
            {"1_1": "제1장 제1조", "2_1": "제2장 제1조"},
        ),
        ("제3조(가) ② 하나다.\n제3조의2(나) 둘이다.", {"3_2": "제3조 2항", "3-2": "제3조의2"}),
        (
            "제1조(가) 하나다.\n1. 신문\n2. 방송\n제2조 둘이다.",
            {"1": "제1조", "1_1": "제1조 1호", "1_2": "제1조 2호", "2": "제2조"},
        ),
        ("1. 비\n1) 하나다.\n㉮ 둘이다.", {"1_1": "제1조 1항", "1_1_a": "제1조 1항 가목"}),
        ("Ⅰ. 비\n(1) 하나다.", {"1_1": "Ⅰ 1항"}),
        (
            "총강\n1. 하나다.\n세부 원칙\n1. 둘이다.\n부 칙\n제1조 셋이다.",
            {"general_1": "총강 1항", "1": "세부 원칙 1항", "addendum_1": "부칙 제1조"},
        ),
        ("제1조 하나다.\n부칙\n제2조 둘이다.", {"1": "제1조", "2": "부칙 제2조"}),
        (
            "제1조 하나다.\n부칙 <2024. 3. 1.>\n제1조 둘이다.",
            {"1": "제1조", "addendum_1": "부칙 <2024. 3. 1.> 제1조"},
        ),
        (
            "1. 하나다.\n피할 말\n△ 물폭탄\n△ 찜통",
            {"1": "제1조", "part2_1": "피할 말 1번째 항목", "part2_2": "피할 말 2번째 항목"},
        ),
    ],
)
def test_ids_and_citations_follow_the_numbering(text, expected):
    found = {key: f"{p[0]} {p[1]}".strip() for key, p in provisions(text).items()}
    assert found == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "제1조(가) ① 적는다. 1. 기온 2. 습도 ② 밝힌다.",
            {"1_1": "적는다.", "1_1_1": "기온", "1_1_2": "습도", "1_2": "밝힌다."},
        ),
        (
            "머리글이다.1. 적는다.2. 밝힌다.",
            {"preamble": "머리글이다.", "1": "적는다.", "2": "밝힌다."},
        ),
        ("가. 적는다.나. 밝힌다.다. 고친다.", {"a": "적는다.", "b": "밝힌다.", "c": "고친다."}),
        (
            "① 속이는 행위 ② 베끼는 행위③ 숨기는 행위",
            {"1": "속이는 행위", "2": "베끼는 행위", "3": "숨기는 행위"},
        ),
        ("제1조(가) 적는다. 제2조(나) 밝힌다.", {"1": "적는다.", "2": "밝힌다."}),
    ],
)
def test_items_that_run_together_are_split(text, expected):
    assert wordings(text) == expected


@pytest.mark.parametrize(
    "wording",
    [
        "적는다. 제4조 ② 또는 ②항과 ②의 경우도 같다.",
        "적는다. 2. 5. 기준으로 2.5도를 넘으면 밝힌다.",
        "2024. 3. 2. 이후에는 적는다.",
        "(주)가상기상의 자료는 출처를 적는다.",
        "적는다.\n제2조에 따른 경우는 뺀다.",
        "적는다.\n다만, 급할 때는 뺀다.",
        "다음을 적는다.\n- 기온\n- 습도",
        "다음 표현은 쓰지 않는다.\n물폭탄\n찜통더위",
        '과장된 표현\n"하늘이 뚫렸다"',
    ],
)
def test_what_only_looks_like_a_new_item_stays_in_the_wording(wording):
    assert wordings(f"① {wording}\n② 끝이다.") == {"1": wording, "2": "끝이다."}


def test_a_rule_in_bold_is_apart_from_its_explanation():
    found = wordings("**1. 숫자로 밝힌다.**\n\n그래야 오해가 없다.")
    assert found == {"1": "숫자로 밝힌다.", "1_note": "그래야 오해가 없다."}


def test_a_rule_repeated_over_its_details_is_one_provision():
    text = "1. 적는다.\n2. 밝힌다.\n1. 적는다.\n1) 기온을 적는다.\n2. 밝힌다.\n1) 출처를 밝힌다."
    assert list(wordings(text)) == ["1", "1_1", "2", "2_1"]


@pytest.mark.parametrize("width", [22, 25, 28, 31, 34])
def test_lines_broken_at_a_margin_lose_no_letter(width):
    lines = [part for line in code_text().splitlines() for part in textwrap.wrap(line, width)]
    squeezed = {key: "".join(text.split()) for key, text in wordings("\n".join(lines)).items()}
    assert squeezed == {key: "".join(text.split()) for key, text in wordings(code_text()).items()}


@pytest.mark.parametrize(
    "stray", ["② 번호가 겹친다.", "※ 모든 매체에 해당한다.", "③ (빈 조항)", "- 3 -", "가상기자협회"]
)
def test_what_fits_nowhere_is_listed_with_its_line(stray):
    [code] = parse_codes(f"① 하나다.\n② 둘이다.\n{stray}")
    assert [p.wording for p in code.provisions] == ["하나다.", "둘이다."]
    assert [(line, re.sub("[()]", "", text)) for line, text in code.unparsed] == [
        (3, re.sub("[()]", "", stray))
    ]


def test_a_file_may_hold_several_codes():
    second = "가상 요리보도 가이드라인\n제1조(맛) 먹어 보고 쓴다."
    codes = parse_codes(f"{code_text()}\n가상기자협회\n{second}")
    assert [(code.title, len(code.provisions)) for code in codes] == [
        (TITLE, 6),
        ("가상 요리보도 가이드라인", 1),
    ]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (("3", "4"), ("제3조", "4항", "3_4")),
        (("3.0", "④"), ("제3조", "4항", "3_4")),
        (("제3조 제4항", ""), ("제3조", "4항", "3_4")),
        (("제3조(보도)", "-"), ("제3조", "", "3")),
        (("제2장", "1. 가."), ("제2장", "1항 가목", "2_1_a")),
        (("제3조의2", ""), ("제3조의2", "", "3-2")),
        (("전문", ""), ("전문", "", "preamble")),
        (("부칙 제1조", ""), ("부칙 제1조", "", "addendum_1")),
    ],
)
def test_cells_are_read_as_people_type_them(cells, expected):
    place = read_place(*cells)
    assert (place.article, place.clause, place.suffix) == expected


@pytest.mark.parametrize("marks", [r"^\Z", r"^#+ |\*\*|^---$"], ids=["markdown", "plain"])
def test_the_compilation_is_read_word_for_word_and_whole(shared_data, marks):
    text = (shared_data / "ethics/press-codes.md").read_text(encoding="utf-8")
    text = re.sub(marks, "", text, flags=re.MULTILINE)
    codes = parse_codes(text)
    found = {known_code(code.title): code.provisions for code in codes if code.provisions}
    assert list(found) == list(FETCHED_CODES)
    assert sum(bool(p.clause) for p in found["newspaper_ethics_practice"]) == 68

    passages = " ".join(text.split())
    rules = [p.wording for group in found.values() for p in group]
    assert len(rules) >= 380
    assert [rule for rule in rules if " ".join(rule.split()) not in passages] == []

    rest = [t for c in codes for t in (c.title, *c.headings, *(u.text for u in c.unparsed))]
    missing = Counter(re.findall("[가-힣]", text)) - Counter("".join(rules + rest))
    assert set(missing) <= set("제조장가나다라마바사")  # the numbers


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "제1조(비) ⑴ 숫자로 쓴다.\n㈎ 반올림한다.",
            {"1_1": "숫자로 쓴다.", "1_1_a": "반올림한다."},
        ),
        ("제1조(비)\n❶ 숫자로 쓴다.\n❷ 고친다.", {"1_1": "숫자로 쓴다.", "1_2": "고친다."}),
        ("I. 비\n1. 숫자로 쓴다.\nII. 눈\n1. 잰다.", {"1_1": "숫자로 쓴다.", "2_1": "잰다."}),
        ("하나. 숫자로 쓴다.\n하나. 고친다.", {"1": "숫자로 쓴다.", "2": "고친다."}),
        ("제1조(비)\n1. 숫자로 쓴다.\n1의2. 고친다.", {"1_1": "숫자로 쓴다.", "1_1-2": "고친다."}),
        ("제1조(비) 쓴다.\n[본조신설 2020. 1. 1.]\n제2조(눈) 잰다.", {"1": "쓴다.", "2": "잰다."}),
        ("제1조 숫자로 쓴다\n제2조 바로 고친다\n부칙", {"1": "숫자로 쓴다", "2": "바로 고친다"}),
        (
            "제1조(비) 기자는\n어떤 예보도\n부풀리지 않는다.",
            {"1": "기자는\n어떤 예보도\n부풀리지 않는다."},
        ),
    ],
)
def test_each_rule_keeps_its_own_words_in_other_common_layouts(text, expected):
    assert wordings(f"{TITLE}\n{text}") == expected


def test_a_short_entry_of_a_list_is_not_the_heading_of_what_follows():
    found = provisions(
        f"{TITLE}\n제1조(예보) 다음을 밝힌다.\n1. 출처\n2. 다음의 시각\n가. 발표 시각"
    )
    assert found["1_2"] == ("제1조", "2호", "예보", "다음의 시각")
