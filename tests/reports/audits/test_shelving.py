"""Texts about the whole report: never above findings that they don't fit, and never lost."""

import pytest

from reports.audits.drafting.jobs import _save_draft
from tests.support.editing import BAIT, DISMISS, SOURCE, Screen, edit, fresh, patch, with_new_byline
from tests.support.newsroom import publish

OWN = {
    "headline": "우리가 쓴 제목",
    "verdict": "우리가 쓴 판정입니다.",
    "assessment": "총평입니다.",
}
SOFTER = {f"{SOURCE}-explanation": "출처가 조금 아쉽습니다."}


@pytest.fixture
def written(draft):
    """A draft whose texts are the machine's."""
    return _save_draft(draft.article, "rules", draft.content.model_copy(update=OWN))


def texts(report):
    return {name: text for name in OWN if (text := getattr(fresh(report).content, name))}


def shelf(report):
    return {item.name: item for item in fresh(report).content.shelved}


def test_an_editors_words_come_back_with_the_finding(draft, editor):
    screen = Screen(editor, edit(draft, editor, **OWN))
    screen.press("save", **DISMISS)
    assert texts(draft) == {}
    assert all(text in screen.send(do="redraw").text for text in OWN.values())
    screen.press("save", **{f"{BAIT}-dismiss": None})
    assert (texts(draft), shelf(draft)) == (OWN, {})


def test_one_button_uses_a_shelved_text_again_but_never_over_other_words(draft, editor):
    screen = Screen(editor, edit(draft, editor, **OWN))
    screen.press("save", **DISMISS)
    keys = {name: item.key for name, item in shelf(draft).items()}
    assert screen.send(do=f"keep {keys['verdict']}", verdict="새 판정").status_code == 400
    screen.send(do=f"keep {keys['headline']}")
    screen.press("save")
    assert texts(draft) == {"headline": OWN["headline"], "verdict": "새 판정"}
    assert shelf(draft).keys() == {"verdict", "assessment"}


def test_words_that_were_never_saved_are_shelved_too(draft, editor):
    typed_for = f"[{' '.join(draft.content.known_findings)}]"
    Screen(editor, draft).press("save", verdict="내 판정", **{"verdict-for": typed_for}, **DISMISS)
    assert (texts(draft), shelf(draft)["verdict"].text) == ({}, "내 판정")


def test_the_desk_gets_shelved_texts_and_readers_do_not(client, draft, editor):
    answer = patch(
        edit(draft, editor, **OWN), editor, dismissed=[{"question": BAIT, "reason": "-"}]
    )
    assert {item["name"]: item["text"] for item in answer.json()["shelved"]} == OWN
    report = publish(fresh(draft), editor)
    public = [client.get(url).text for url in (report.get_absolute_url(), answer.wsgi_request.path)]
    assert not any(text in "".join([*public, report.publication.page]) for text in OWN.values())


def test_rewording_a_finding_shelves_the_machines_headline_and_verdict(written, editor):
    screen = Screen(editor, written)
    screen.press("save", **{f"{SOURCE}-lesson": "배울 점입니다."})
    assert texts(written) == OWN
    screen.press("save", **SOFTER)
    assert texts(written).keys() == {"assessment"}
    assert texts(with_new_byline(written, editor)).keys() <= {"assessment"}


def test_what_an_editor_wrote_or_kept_survives_a_rewording(written, editor):
    screen = Screen(editor, written)
    screen.press("save", headline="내 제목", **SOFTER)
    screen.send(do=f"keep {shelf(written)['verdict'].key}")
    screen.press("save")
    screen.press("save", **{f"{SOURCE}-explanation": "출처가 분명하지 않습니다."})
    assert texts(written) == OWN | {"headline": "내 제목"}
