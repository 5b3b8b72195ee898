"""Matching columns and keys to fields, and naming what is left. Every article here is fictional."""

import io
import json

import openpyxl
import pytest

from crcheck.errors import BadInput
from reports.articles.incoming import Incoming
from reports.articles.sources import preview_table, read_file
from tests.support import documents

TITLE = "가상군 폐교를 목공소로"
LINES = [
    "가상군이 문을 닫은 초등학교를 주민 목공소로 고쳐 쓴다고 밝혔다.",
    "교실 네 칸에는 작업대와 공구가 들어서고 운동장은 목재를 말리는 마당이 된다.",
    "군은 강사 두 명을 뽑아 주말마다 가구 만들기 수업을 열 계획이다.",
    "수강료는 받지 않고 재료비만 받기로 했으며 신청은 면사무소에서 받는다.",
]
BODY = "\n".join(LINES)
ARTICLE = {"title": TITLE, "body": BODY}


def stream(data):
    if isinstance(data, dict | list):
        data = json.dumps(data)
    return io.BytesIO(data.encode() if isinstance(data, str) else data)


def rows(name, data, columns=None):
    return list(read_file(name, stream(data), columns or {}))


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("http:www.a.example/1", "http://www.a.example/1"),
        ("https:/a.example/1", "https://a.example/1"),
        ("http//a.example/1", "http://a.example/1"),
        ("http://https://a.example/1", "https://a.example/1"),
        ("//a.example/1", "https://a.example/1"),
        ("/news/view.html?no=1", ""),
        ("view.php/1", ""),
        ("http:view.html?no=1", ""),
        ("javascript:open(1)", ""),
    ],
)
def test_a_bad_link_is_mended_or_left_out(given, kept):
    [row] = rows("a.json", {**ARTICLE, "url": given})
    assert row.outcome == Incoming(TITLE, BODY, url=kept)
    assert given in row.note


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("date", "3시간 전"),
        ("date", "01/02/2025"),
        ("byline", "가" * 201),
        ("outlet", 7),
        ("id", "1" * 201),
        ("byline", "가\ud800"),
    ],
    ids=range(6),
)
def test_an_optional_field_that_cannot_be_read_does_not_cost_the_row(field, value):
    [row] = rows("a.json", {**ARTICLE, field: value})
    assert row.outcome == Incoming(TITLE, BODY)
    assert f"without “{field}”" in row.note


def test_a_row_that_is_only_a_bad_link_fails():
    assert isinstance(rows("a.json", {"url": "/news/1"})[0].outcome, BadInput)


def test_unknown_columns_are_named_once_and_can_be_assigned():
    table = "펴낸곳,제목,본문,빈칸\n가상일보,하나,글이다.,\n가상신문,둘,글이다.,\n"
    first, second = rows("a.csv", table)
    assert ("“펴낸곳”." in first.note, second.note) == (True, "")
    first, _second = rows("a.csv", table, {"펴낸곳": "outlet"})
    assert (first.outcome.outlet, first.note) == ("가상일보", "")


SENTENCES = [{"no": n, "form": line} for n, line in enumerate(LINES)]


@pytest.mark.parametrize(
    ("data", "key"),
    [
        ({"title": TITLE, "lines": SENTENCES}, "lines.form"),
        ({"title": TITLE, "body": "", "글": {"원문": BODY}}, "글.원문"),
        ({"title": TITLE, "summary": LINES[0], "story": BODY}, "story"),
        ({"meta": {"title": TITLE}, "sentences": [{"text": s} for s in LINES]}, "sentences.text"),
        ({"documents": [{"title": TITLE, "text": [[s] for s in SENTENCES]}]}, "text.form"),
        (
            {
                "metadata": {"title": "가상 말뭉치"},
                "document": [{"metadata": {"title": TITLE}, "paragraph": SENTENCES}],
            },
            "paragraph.form",
        ),
    ],
    ids=range(6),
)
def test_text_left_behind_fails_the_row_until_it_is_assigned_or_ignored(data, key):
    [refused] = rows("a.json", data)
    [read] = rows("a.json", data, {key: "body"})
    [ignored] = rows("a.json", data, {key: ""})
    assert f"under “{key}”" in str(refused.outcome)
    assert (read.outcome, ignored.outcome.title) == (Incoming(TITLE, BODY), TITLE)


def test_nested_fields_are_read_only_where_they_are_the_articles_own():
    item = {
        "title": {"rendered": TITLE},
        "content": {"rendered": BODY},
        "source": {"name": "가상일보"},
        "image": {"url": "https://a.example/1.png", "author": "가상인"},
    }
    assert rows("a.json", [item])[0].outcome == Incoming(TITLE, BODY, outlet="가상일보")


@pytest.mark.parametrize(
    "data",
    [
        {"hits": {"hits": [{"_source": ARTICLE}] * 2}},
        {"title": "가상 말뭉치", "records": [ARTICLE] * 2},
        {"title": {"0": TITLE, "1": TITLE}, "body": {"0": BODY, "1": BODY}},
        {"title": [TITLE] * 2, "body": [BODY] * 2},
    ],
    ids=range(4),
)
def test_several_articles_are_never_read_as_one(data):
    assert [row.outcome for row in rows("a.json", data)] == [Incoming(TITLE, BODY)] * 2


def test_a_corpus_title_is_not_its_only_article():
    [row] = rows("a.json", {"dataset": {"title": "가상 말뭉치"}, "corpus": [{"글": BODY}]})
    assert "“corpus.글”" in str(row.outcome)


def test_text_beside_an_envelopes_articles_is_named():
    read, refused = rows("a.json", {"items": [ARTICLE], "부록": {"글": BODY * 2}})
    assert read.outcome == Incoming(TITLE, BODY)
    assert "“부록.글”" in str(refused.outcome)


def test_a_body_in_several_columns_is_joined():
    table = f"제목,앞,뒤\n{TITLE},{LINES[0]},{LINES[1]}\n"
    [row] = rows("a.csv", table, {"앞": "body", "뒤": "body"})
    assert row.outcome.body == "\n".join(LINES[:2])


def test_text_without_a_heading_or_on_another_sheet_is_named():
    [row] = rows("a.xlsx", documents.xlsx([["제목", "일자"], [TITLE, None, BODY]]))
    assert "under “C”" in str(row.outcome)

    book = openpyxl.Workbook()
    for sheet, header in (
        (book.active, ["제목", "본문"]),
        (book.create_sheet("둘째"), ["가", "나"]),
    ):
        sheet.append(header)
        sheet.append([TITLE, BODY])
    book.save(data := io.BytesIO())
    read, refused = rows("a.xlsx", data.getvalue())
    assert (read.outcome.title, refused.position) == (TITLE, "둘째!1")


@pytest.mark.parametrize(
    "table",
    [
        "낱말,횟수\n목공,9\n제목,7\n공구,3\n",
        "제목,7\n공구,3\n",
        "낱말\n목공\n본문\n공구\n",
        "앞,뒤,횟수\n목공,수업,9\n제목,내용,7\n공구,마당,3\n",
        f"제목,{TITLE}\n본문,{LINES[0]}\n",
    ],
    ids=range(5),
)
def test_a_cell_of_data_is_not_taken_for_a_heading(table):
    [row] = rows("a.csv", table)
    assert "No header row was found" in str(row.outcome)


@pytest.mark.parametrize("name", ["a.xml", "a.txt", "-"])
def test_newsml_is_refused_by_name(name):
    [row] = rows(name, f"<NewsML><NewsItem><HeadLine>{TITLE}</HeadLine></NewsItem></NewsML>")
    assert "This is NewsML" in str(row.outcome)
    assert "CSV" in str(row.outcome)


def test_a_preview_shows_the_columns_as_matched_and_the_first_rows():
    table = documents.xlsx([["제목", "본문", "쪽"], *([f"기사 {n}", BODY, n] for n in range(400))])
    preview = preview_table("a.xlsx", stream(table))
    assert [(c.name, c.field) for c in preview.columns] == [
        ("제목", "title"),
        ("본문", "body"),
        ("쪽", ""),
    ]
    assert preview.columns[2].samples == ("0", "1", "2")
    assert ([row.position for row in preview.rows], preview.problem) == (list("23456"), "")


@pytest.mark.parametrize(
    ("header", "columns"),
    [("머리;글\n", {"머리": "title", "글": "body"}), ("", {"A": "title", "B": "body"})],
)
def test_a_table_with_no_known_column_can_be_previewed_and_assigned(header, columns):
    table = f"{header}{TITLE};{LINES[0]}\n둘;{LINES[1]}\n"
    unmatched = preview_table("a.csv", stream(table))
    matched = preview_table("a.csv", stream(table), columns)
    assert [column.name for column in unmatched.columns] == list(columns)
    assert "No header row" in unmatched.problem
    assert (matched.rows[0].outcome, matched.problem) == (Incoming(TITLE, LINES[0]), "")


@pytest.mark.parametrize(("name", "data"), [("a.txt", BODY), ("a.json", ARTICLE), ("a.csv", "")])
def test_what_is_no_table_has_no_preview(name, data):
    assert preview_table(name, stream(data)) is None
