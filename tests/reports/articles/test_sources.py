"""Reading files as their users save them. Every article here is fictional."""

import io
import json
import tracemalloc
from collections import deque
from datetime import datetime

import pytest

from reports.articles.incoming import Incoming
from reports.articles.sources import Link, read_file
from tests.support import documents

TITLE, BODY = "[단독] 가상시, 도서관 연다", "가상시가 새 도서관을 연다.\n개관일은 다음 달이다."
ARTICLE = {"title": TITLE, "body": BODY}
LINES = [TITLE, *BODY.splitlines()]
PRETTY = json.dumps(ARTICLE, ensure_ascii=False, indent=2)


def rows(name, data):
    return list(read_file(name, io.BytesIO(data.encode() if isinstance(data, str) else data)))


def told(name, data):
    """Each row's position, and its headline, link or problem."""
    return [
        (r.position, getattr(r.outcome, "title", None) or str(r.outcome)) for r in rows(name, data)
    ]


FILES = {
    "-": "\n" + "\r\n".join(LINES),
    "cp949.txt": "\n".join(LINES).encode("cp949"),
    "a.md": f"# {TITLE}\n\n![](a.png)\n**가상시**가 새 [도서관](http://a.kr)을 연다.\n{LINES[2]}",
    "front.md": f"---\ntitle: '{TITLE}'\n---\n{BODY}",
    "a.docx": documents.docx(LINES),
    "a.hwp": documents.hwp(LINES),
    "a.hwpx": documents.hwpx(LINES),
    "a.json": PRETTY,
    "pretty.jsonl": PRETTY,
    "json.txt": PRETTY,
    "fenced.json": f"```json\n{PRETTY}\n```\n",
    "chat.json": f"다음과 같습니다.\n```json\n{PRETTY}\n```\n더 필요하면 말씀하세요.",
    "fenced.md": f"```\n[{PRETTY},]\n```",
    "fenced.csv": f'```csv\n제목,본문\n"{TITLE}","{BODY}"\n```',
    "comment.jsonl": f"// 메모\n{json.dumps(ARTICLE)}",
    "pasted.json": PRETTY.replace("\\n", "\n"),
    "envelope.json": json.dumps({"title": "검색 결과", "items": [ARTICLE]}),
    "nested.json": json.dumps({"return_object": {"documents": [ARTICLE]}}),
    "related.json": json.dumps({**ARTICLE, "items": [{"title": "관련 기사"}]}),
    "korean.json": json.dumps({"기사 제목": TITLE, "내용": LINES[1:], "일자": float("nan")}),
    "a.csv": f'기사 목록\n\n제목;본문\n{TITLE};"{BODY}"\n;\n제목;본문\n'.encode("cp949"),
    "unicode.txt": f'Headline\tContent\r\n{TITLE}\t"{BODY}"'.encode("utf-16"),
    "a.xlsx": documents.xlsx([["제목", "본문"], [TITLE, BODY]]),
}


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_article(name):
    assert [row.outcome for row in rows(name, FILES[name])] == [Incoming(TITLE, BODY)]


def test_a_pdf_is_one_article():
    [row] = rows("a.pdf", documents.pdf(LINES))
    assert row.outcome.title.startswith(TITLE)
    assert row.outcome.body.endswith(LINES[2])


def test_markdown_keeps_masked_names_and_dates():
    body = "2025. 7. 17. 김**씨와 이**씨는 010-****-1234로 걸었다."
    assert rows("a.md", f"# 제목\n{body}")[0].outcome.body == body


def test_a_bigkinds_export_is_read_and_its_cut_bodies_are_marked():
    header = ["뉴스 식별자", "일자", "언론사", "기고자", "제목", "통합 분류1", "본문", "URL"]
    cut = ["011.2025", 20250717, "가상일보", "가상인", TITLE, "사회", "가" * 200, "www.a.example/1"]
    whole = ["012.2025", datetime(2025, 7, 17, 15, 5), "가상일보", "-", TITLE, "", BODY, None]  # noqa: DTZ001

    first, second = rows("NewsResult.xlsx", documents.xlsx([header, cut, whole]))

    article = first.outcome
    assert (article.external_id, article.outlet, article.byline) == (
        "011.2025",
        "가상일보",
        "가상인",
    )
    assert (article.url, article.warnings) == ("https://www.a.example/1", ("excerpt",))
    assert article.published.isoformat() == "2025-07-17T00:00:00+09:00"
    assert "only an excerpt" in first.note
    assert (second.outcome.published.hour, second.outcome.byline, second.note) == (15, "", "")


@pytest.mark.parametrize("name", ["a.jsonl", "a.json", "-"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_bad_line_is_named_and_the_others_are_read(name, end):
    lines = ['{"title": "하나"}', '{"title": ', "", '{"id": 7}', '{"title": "둘\u2028셋"}']
    first, broken, empty, last = rows(name, end.join(lines))
    assert (first.outcome.title, last.outcome.title) == ("하나", "둘\n셋")
    assert str(broken.outcome) == "Malformed JSON at line 2, column 11: it ends too early."
    assert empty.place(name) == f"{name}:4 (id 7)"


def test_a_broken_list_gives_the_articles_before_the_break_and_says_so():
    first, (position, problem) = told("a.json", '[\n{"title": "하나"},\n{"title": "둘 "인용""}\n]')
    assert (first, position) == (("#1", "하나"), "")
    assert "line 3, column 15: a comma or colon is missing, or a quotation mark" in problem
    assert problem.endswith("The rest of the file wasn't read.")


def test_every_article_in_an_envelope_is_read():
    envelope = {"1": {"title": "하나"}, "사회": [{"title": "둘"}], "정치": [{"title": "셋"}]}
    assert told("a.json", json.dumps(envelope)) == [("#1", "하나"), ("#2", "둘"), ("#3", "셋")]


@pytest.mark.parametrize("date", [2024, "2024-05", "2024년 5월", "2024.5. (추정)"])
def test_a_date_without_a_day_is_left_out_and_the_article_kept(date):
    [row] = rows("a.json", json.dumps({**ARTICLE, "date": date}))
    assert row.outcome == Incoming(TITLE, BODY)
    assert "names no day" in row.note


def test_a_list_that_is_cut_off_between_articles_is_reported():
    assert "ends too early" in told("a.json", '[{"title": "하나"},\n')[-1][1]


def test_a_tables_bad_row_is_named_by_its_number():
    found = told("a.csv", "제목,일자\n하나,2025.7.17.\n\n둘,어제\n셋,,남는 칸\n넷,\n")
    assert [position for position, _text in found] == ["2", "4", "5", "6"]
    assert found[1][1] == "둘"
    assert "3 cells" in found[2][1]
    assert found[3][1] == "넷"


def test_text_under_an_unknown_name_is_never_passed_over_in_silence():
    [alone] = rows("a.json", json.dumps({"id": 1, "lang": "ko", "기사글": BODY}))
    [titled] = rows("a.json", json.dumps({"title": TITLE, "기사글": BODY}))
    [stated] = rows("a.json", json.dumps({"title": TITLE, "body": "", "메모": BODY}))
    [tabled] = rows("a.csv", "제목,기사글\n하나,글\n")
    assert "“기사글”" in str(alone.outcome)
    assert "under “기사글”" in str(titled.outcome)
    assert stated.outcome == Incoming(TITLE, "")
    assert "“메모”" in stated.note
    assert "only the headline" in tabled.note


def test_a_search_apis_summary_is_marked_as_one():
    item = {"title": "<b>가상시</b> 도서관", "description": "<b>가상시</b>가 새 도서관을..."}
    [row] = rows("a.json", json.dumps({"total": 1, "items": [item]}))
    assert row.outcome == Incoming(
        "가상시 도서관", "가상시가 새 도서관을...", warnings=("excerpt",)
    )


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.txt", "# 오늘\nhttps://a.example/1\n\n- a.example/2\n"),
        ("a.csv", "https://a.example/1\nhttps://a.example/2\n"),
        ("a.csv", "제목,본문,링크\n,,https://a.example/1\n,,https://a.example/2\n"),
        ("a.json", '["https://a.example/1", {"url": "https://a.example/2", "title": null}]'),
    ],
)
def test_a_link_without_text_is_one_to_fetch(name, data):
    links = [Link("https://a.example/1"), Link("https://a.example/2")]
    assert [row.outcome for row in rows(name, data)] == links


def test_a_headline_with_a_link_is_not_fetched():
    assert told("a.json", '{"title": "제목", "url": "https://a.example/1"}') == [("", "제목")]
    assert told("a.txt", "제목\nhttps://a.example/1") == [("", "제목")]


def test_a_feed_gives_a_row_for_each_item():
    items = "".join(f"<item><title>{title}</title></item>" for title in ("하나", "둘"))
    feed = f'<rss version="2.0"><channel><title>가상일보</title>{items}</channel></rss>'
    assert told("feed.xml", feed) == [("#1", "하나"), ("#2", "둘")]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", " \n", "is empty"),
        ("a.json", "[]", "holds no articles"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.json", "{'title': 1}", "double quotation marks"),
        ("a.csv", "제목,본문\n", "holds no articles"),
        ("a.csv", "일자,값\n2025-07-17,1\n", "No header row"),
        ("a.xml", "<list><a>기사</a></list>", "neither an RSS nor an Atom feed"),
        ("a.xls", "<html><table><tr><td>제목", "really a web page"),
    ],
    ids=range(8),
)
def test_an_unusable_file_gives_one_row_with_the_cause(name, data, cause):
    [(position, problem)] = told(name, data)
    assert position == ""
    assert cause in problem


@pytest.mark.parametrize(
    ("name", "start", "row", "end"),
    [
        ("a.json", "[", '{"title": "%d", "body": "%s"},', "]"),
        ("a.jsonl", "", '{"title": "%d", "body": "%s"}\n', ""),
        ("a.csv", "title,body\n", "%d,%s\n", ""),
    ],
)
def test_a_long_file_is_read_to_its_end_without_being_held(name, start, row, end):
    data = (start + "".join(row % (n, "a" * 40_000) for n in range(200)) + end).encode()
    tracemalloc.start()
    try:
        [(count, last)] = deque(enumerate(read_file(name, io.BytesIO(data)), 1), maxlen=1)
        _size, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (count, last.outcome.title) == (200, "199")
    assert peak < len(data) / 3
