"""Gore, sexual detail and the like are withheld from readers unless an editor shows them."""

import pytest

from crcheck.korean.article import Span
from reports.audits.editing import FindingEdit
from tests.support.articles import SEVERAL
from tests.support.editing import GISTS, OTHER_PROVISION, Screen, as_released, edit, fresh
from tests.support.newsroom import audit, publish

TAUNT, OTHER = "1-7-4-f", "1-6-1-a"
TITLE = "“치마 입고 오면 뽑아 줄게” 면접장 희롱"
SENTENCE = "면접관은 치마 차림을 훑어보며 웃었다."
ARTICLE = {**SEVERAL, "title": TITLE, "body": f"{SENTENCE}\n{SEVERAL['body']}"}


def faulted(editor, question=TAUNT):
    """One word of the headline and of a sentence, both of which another finding quotes whole."""
    words = [Span("title", 1, 3), Span("body", 5, 7)]
    whole = [Span("title", 0, len(TITLE)), Span("body", 0, len(SENTENCE))]
    findings = [
        FindingEdit(key, "문제가 있는 대목입니다.", spans, [OTHER_PROVISION])
        for key, spans in ((question, words), (OTHER, whole))
    ]
    return edit(audit(ARTICLE), editor, findings=findings)


def public(client, report):
    page = report.get_absolute_url()
    urls = [page, f"{page}markdown/", f"{page}json/", "/", "/reports/", "/reports/feed/"]
    return "".join(client.get(url).text for url in urls)


@pytest.mark.parametrize("question", [f"1-7-4-{letter}" for letter in "abcef"])
def test_no_part_of_the_sentence_shows_anywhere(client, starter, editor, question):
    text = public(client, publish(faulted(editor, question), editor))
    assert "would do the harm again" in text
    assert [word for word in ("치마", "뽑아 줄게", "면접장", "훑어보며") if word in text] == []


def test_swearing_is_quoted(client, starter, editor):
    assert SENTENCE in public(client, publish(faulted(editor, "1-7-4-d"), editor))


def test_an_editor_can_show_it(client, starter, editor):
    report = faulted(editor)
    Screen(editor, report).press("approve", **{f"{TAUNT}-readers": "shown"}, **GISTS)
    assert SENTENCE in public(client, fresh(report))


def test_a_report_from_the_release_shows_it_until_an_editor_withholds_it(client, starter, editor):
    report = publish(as_released(faulted(editor)), editor)
    assert SENTENCE in public(client, report)
    screen = Screen(editor, report)
    assert "Nothing was changed" in screen.press("save").text
    screen.press("save", **{f"{TAUNT}-readers": "masked"})
    assert "훑어보며" not in public(client, report)
