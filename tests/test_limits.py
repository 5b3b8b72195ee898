"""Input that is small on disk and would take long to read. docs/intake.md lists the limits."""

import io

import pytest

from crcheck.errors import BadInput
from crcheck.files.documents import read_text
from reports.articles.sources import read_file
from tests.support import documents

pytestmark = pytest.mark.django_db

PAGE = b"<html><body>" + b"<p>a" * 100_000


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.json", lambda: b"[" * 100_000, "nested too deeply"),
        ("a.html", lambda: PAGE, "100,000 tags"),
        ("a.rss", lambda: b"<rss><channel>" + b"<item/>" * 100_000, "100,000 tags"),
        (
            "a.docx",
            lambda: documents.zipped({"word/document.xml": "<p/>" * 1_000_001}),
            "1,000,000 tags",
        ),
        ("a.csv", lambda: ("," * 16_384 + "제목,본문\n").encode(), "No header row"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_past_a_limit_is_refused_with_the_cause(name, make, cause):
    [row] = read_file(name, io.BytesIO(make()))
    assert cause in str(row.outcome)


def test_an_ethics_code_as_a_page_has_the_same_limit():
    with pytest.raises(BadInput, match="100,000 tags"):
        read_text("a.html", PAGE)
