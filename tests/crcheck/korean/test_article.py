"""All of the texts here are fictional."""

import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crcheck.korean.article import parse_article
from crcheck.korean.numbers import find_amounts
from crcheck.korean.speech import read_statements
from crcheck.korean.text import normalise

STORY = ["가온시가 도서관을 새로 지었다.", "문은 다음 달에 연다."]
FRAGMENTS = [
    *STORY,
    *"“”‘’\"'()[].?!…\n\t ",
    *("“모른다. 없다.”", "라고 말했다.", "3.1%", "It ends. Then", "🎉", "가" * 700, "가나 " * 300),
    *("(가온=가상통신) 한가람 기자 = ", "[가상일보 한가람 기자] ", "(사진=가온시 제공)", "▲ "),
    *("[앵커]", "[이나래/주민 : ", "[이나래/주민]", "와요.]", "◆ ", "━", " /가온시", "낮.아.도"),
    *("han@news.example", "저작권자 ⓒ 가상일보 무단 전재 및 재배포 금지"),
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=30))
def test_sentences_are_slices_in_order_with_only_white_space_between_them(fragments):
    body = normalise("".join(fragments))
    end = 0
    for number, sentence in enumerate(parse_article("", body).sentences, 1):
        span, text = sentence.span, sentence.text
        assert (sentence.number, text) == (number, body[span.start : span.end].strip())
        assert end <= span.start < span.end
        assert not body[end : span.start].strip()
        assert "\n" not in text
        end = span.end
    assert end == len(body)


@pytest.mark.parametrize("gap", [" ", "\n", "\n\n", ""])
@pytest.mark.parametrize(
    "sentences",
    [
        STORY,
        ["그는 “모른다. 기억이 없다”고 말했다.", "조사는 끝났다."],
        ["성장률은 3.1%였다.", "누리집은 gaon.example이다."],
        ["정말 그럴까?", "아니다."],
    ],
)
def test_a_body_is_cut_into_sentences_with_or_without_line_breaks(sentences, gap):
    article = parse_article("제목", gap.join(sentences))
    assert [s.text for s in article.sentences] == ["제목", *sentences]
    assert [article.text(s.span) for s in article.sentences] == ["제목", *sentences]
    assert [s.number for s in article.sentences] == [0, 1, 2]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("(가온=가상통신) 한가람 기자 = ", ""),
        ("[가상일보 한가람 기자] ", ""),
        ("새 도서관 전경. (사진=가온시 제공)", ""),
        ("", "\n한가람 기자 han@news.example"),
        ("", "저작권자 ⓒ 가상일보 무단 전재 및 재배포 금지"),
    ],
)
def test_furniture_is_not_the_story(before, after):
    body = before + " ".join(STORY) + after
    article = parse_article("", body)
    assert [article.text(s.span) for s in article.story] == STORY


def test_a_missing_headline_leaves_the_numbering_alone():
    article = parse_article("", STORY[0])
    assert (article.headline, article.sentences[0].number) == (None, 1)


@pytest.mark.parametrize(
    ("title", "genre"), [("[사설] 도서관을 늘려라", "opinion"), ("사설 구급차 늘어", "news")]
)
def test_an_opinion_piece_is_told_by_its_tag(title, genre):
    assert parse_article(title, STORY[0]).genre == genre


def test_reported_speech_is_traced_to_its_first_mention():
    body = "한 관계자는 “곧 연다”고 말했다. 이 관계자는 “준비는 끝났다”고 덧붙였다. 문은 닫혀 있다."
    speakers = [s.speaker and s.speaker.name for s in read_statements(parse_article("", body))]
    assert speakers == ["한 관계자", "한 관계자", None]


@pytest.mark.parametrize(
    "unit",
    [
        *("시가 “짓는다”고 밝혔다. ", "가", "“", "'가 ", "(", "[가", "1,", "ⓒ", " /"),
        *(
            "[가나/주민 : 와요.] ",
            "합니다. [가나/주민] ",
            "가.",
            "▲ 가나 ",
            "◆ “가” 나. ",
            "가나. /다라\n",
        ),
    ],
)
def test_the_longest_body_is_parsed_in_linear_time(unit):
    def seconds(length):
        body = (unit * length)[:length]
        began = time.thread_time()
        parse_article("", body)
        find_amounts(body)
        return time.thread_time() - began

    # Ten times the text would take a hundred times as long if the work were quadratic.
    assert seconds(200_000) < 30 * seconds(20_000) + 0.1


def test_a_full_stop_after_an_emoji_ends_the_sentence():
    sentences = ["축제가 열렸다🎉.", "주민들이 반겼다❤️.", "내년에도 열린다."]
    assert [s.text for s in parse_article("", " ".join(sentences)).sentences] == sentences
