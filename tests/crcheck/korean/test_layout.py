"""Subheadings, sound bites, captions and cuts. All of the texts here are fictional."""

import pytest

from crcheck.korean.article import parse_article

LEAD = "가람시는 심야 버스를 늘린다고 3일 밝혔다."
NEXT = "새 노선은 역과 공단을 잇는다."
SAID = "심야 버스가 줄었습니다."


def texts(sentences):
    return [sentence.text for sentence in sentences]


@pytest.mark.parametrize(
    ("layout", "subheadings"),
    [
        ("{0}\n{1}\n\n{lead} {next}", ["막차 새벽 2시까지", "“출퇴근 편해질 것”"]),
        ("{0}\n(가람=가상통신) 한도윤 기자 = {lead} {next}" + " " * 60, ["막차 새벽 2시까지"]),
        ("{0} [가상경제] {lead} {next}", ["막차 새벽 2시까지"]),
        ("{lead}\n\n{0}\n\n{next}", ["공단 노동자 숙원"]),
        ("{lead} {0}\n{next}", ["◇ 공단 노동자 숙원"]),
        ("{0}{lead} {next}", ["시장 “출퇴근 편해질 것”"]),
        ("{0} {lead} {next}", ["노조 “증차 약속 어겨” 주장"]),
        ("{0}  {lead} {next}", ["막차 새벽 2시까지 연장"]),
        ("{lead} {0}{next}", ["◆공단까지 한 번에="]),
        ("{lead} {0} {next}", ["━ 공단까지 한 번에 ━"]),
    ],
)
def test_a_subheading_is_a_sentence_of_its_own_outside_the_story(layout, subheadings):
    article = parse_article("제목", layout.format(*subheadings, lead=LEAD, next=NEXT))

    assert texts(article.subheadings) == subheadings
    assert texts(article.story) == [LEAD, NEXT]
    assert not any(sentence.furniture for sentence in article.subheadings)


@pytest.mark.parametrize(
    "line",
    [
        "“다시는 안 그러겠다”던 운전자가 또 적발됐다.",
        "승객에게 “내려라” 폭언을 한 기사가 입건됐다.",
        "“춥다” “배차가 길다” 같은 민원이 쏟아졌다.",
        "시장은 “곧 늘린다” 한마디만 남기고 자리가 비었다.",
        "“버스가 오지 않았어요.”",
        "가람시가 내년부터 심야 노선 세 개를 새로 만들고 막차도 새벽 두 시까지 늦추기로 했다",
    ],
)
def test_a_lead_that_only_resembles_a_subheading_stays_whole(line):
    assert texts(parse_article("", f"{line}\n{NEXT}").story) == [line, NEXT]


@pytest.mark.parametrize("lines", [["- 왜 늘리나"], ["조사 기간: 3~4일"], ["첫차 5시", "막차 2시"]])
def test_questions_and_lists_stay_in_the_story(lines):
    body = "\n".join([LEAD, *lines, NEXT])
    assert texts(parse_article("", body).story) == [LEAD, *lines, NEXT]


def test_a_body_without_full_stops_is_still_a_story():
    assert len(parse_article("", "심야 버스 증차\n막차 새벽 2시").story) == 2


@pytest.mark.parametrize("gap", ["\n", " ", ""])
@pytest.mark.parametrize(
    "bite",
    [
        "[이나래 / 주민 : {}]",
        '[이나래 / 주민 : "{}"]',
        '[이나래 / 주민]\n"{}"',
        "[이나래 / 주민] “{}”",
        '▶ 인터뷰 : 이나래 / 주민 - "{}"',
    ],
)
def test_a_sound_bite_is_one_quotation_of_its_speaker(bite, gap):
    words = "버스가 안 와요. 한 시간을 기다렸어요."
    body = gap.join(["[앵커]", SAID, "[기자]", SAID, bite.format(words), SAID])

    *before, spoken, after = parse_article("", body).story

    assert [(s.text, s.speaker) for s in (*before, after)] == [(SAID, "")] * 3
    assert spoken.speaker == "이나래 / 주민"
    assert [quotation.words for quotation in spoken.quotations] == [words]
    assert len(spoken.unquoted) == len(spoken.text)
    assert not set(spoken.unquoted) & set("버스요")


def test_unmarked_words_under_a_label_run_to_the_end_of_their_line():
    body = f"{SAID}\n[이나래/주민]\n버스가 안 와요. 너무 추워요.\n{SAID}"
    story = parse_article("", body).story

    assert [s.speaker for s in story] == ["", "이나래/주민", ""]
    assert (story[1].text, story[1].unquoted.strip()) == ("버스가 안 와요. 너무 추워요.", "")


@pytest.mark.parametrize(
    "bracket",
    ["[가상일보 한도윤 기자]", "[한도윤/오누리 기자]", "[사진 : 가람시 제공.]", "[가상신보]"],
)
def test_a_byline_or_a_credit_is_nobodys_label(bracket):
    article = parse_article("", f"{bracket} “버스가 안 와요.” {LEAD}")
    assert not any(sentence.speaker for sentence in article.sentences)


@pytest.mark.parametrize(
    "caption",
    [
        "가람시청. /가람시",
        "시장이 3일 차고지를 찾았다. 기사들도 함께했다./인스타그램",
        "버스가 차고지에 서 있다. /한도윤 기자",
        "그래픽=오누리",
        "▲ 가람역 앞 정류장",
        "▲ 시장이 3일 차고지를 찾았다. ⓒ 가람시",
        "[시장이 차고지를 찾았다. (사진=가람시)]",
        "사진=가상TV ‘아침 길’ 캡처",
    ],
)
def test_a_caption_and_its_credit_are_furniture(caption):
    article = parse_article("", f"{LEAD}\n{caption}\n{NEXT}")
    assert (texts(article.story), article.subheadings) == ([LEAD, NEXT], ())


def test_a_signed_last_paragraph_is_not_a_caption():
    assert texts(parse_article("", f"{LEAD}\n{NEXT} /한도윤 기자").story) == [LEAD, NEXT]


@pytest.mark.parametrize(
    "sentence", ["소득이 낮.아.도 신청할 수 있다.", "한도윤 의원(무소속. 가람갑)이 반대했다."]
)
def test_a_dot_in_a_word_or_a_bracket_ends_no_sentence(sentence):
    assert texts(parse_article("", LEAD + sentence + NEXT).story) == [LEAD, sentence, NEXT]


@pytest.mark.parametrize(
    ("rest", "abridged"),
    [
        (f"(중략) {NEXT}", True),
        ("(후략)", True),
        ("…하략…", True),
        ("\n[이하 생략]", True),
        (NEXT, False),
        ("시는 새 계획(전략)을 짰다.", False),
        ("시장은 “늘리겠다. (중략) 약속한다”고 썼다.", False),
        ("“늘리겠다.\n\n(중략)\n\n약속한다.”", False),
        ("[이나래/주민 : 추워요. (중략) 늘려 주세요.]", False),
        ("다음은 입장문 전문.\n시민 여러분께 알립니다. (중략) 고맙습니다.", False),
    ],
)
def test_only_a_cut_in_the_articles_own_text_abridges_it(rest, abridged):
    assert parse_article("", f"{LEAD} {rest}").is_abridged is abridged
