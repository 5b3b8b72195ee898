"""A report's newer prose: verified, editable, and gone with the findings that it was about."""

import pytest

from crcheck.errors import BadInput
from reports.audits import headlines, verification
from reports.audits.drafting.jobs import _save_draft
from reports.audits.wording import OF_FINDING, OF_REPORT
from tests.support.articles import SEVERAL
from tests.support.editing import (
    BAIT,
    DISMISS,
    GISTS,
    SOURCE,
    Screen,
    as_released,
    edit,
    finding,
    fresh,
    old_keys,
    patch,
    with_new_byline,
)
from tests.support.newsroom import publish, user_with

ADDED = "1-6-1-a"
INVENTED = "기사는 “없는 말”이라고 썼습니다."
OWN = {"headline": "우리가 쓴 제목", "verdict": "우리가 쓴 판정입니다.", "praise": "짧게 썼습니다."}
NOTES = [name for name in OF_FINDING if name != "explanation"]


def with_first(content, **changes):
    first, *rest = content.findings
    return content.model_copy(update={"findings": (first.model_copy(update=changes), *rest)})


@pytest.mark.parametrize("name", [*NOTES, *OWN])
def test_no_field_takes_an_invented_quotation(draft, editor, name):
    text = (INVENTED,) if name == "discussion" else INVENTED
    if name in OWN:
        changes, bad = {name: text}, draft.content.model_copy(update={name: text})
    else:
        changes = {"findings": old_keys(draft, **{name: text})}
        bad = with_first(draft.content, **{name: text})
    response = patch(draft, editor, **changes)
    assert response.status_code == 400
    assert str((OF_FINDING | OF_REPORT)[name].label) in response.text
    with pytest.raises(BadInput, match="없는 말"):
        verification.verify_quotations(bad, draft.article)


def test_a_better_headline_has_only_the_articles_facts(draft, editor):
    invented = patch(
        draft, editor, findings=old_keys(draft, rewrite="체육회장 9000만 원 횡령 의혹")
    )
    assert (invented.status_code, "9000" in invented.text) == (400, True)
    given = patch(draft, editor, findings=old_keys(draft, rewrite="체육회장 3000만 원 횡령 의혹"))
    assert given.status_code == 200


def test_we_never_lead_with_the_headline_that_we_fault(draft, editor):
    for name in ("headline", "verdict"):
        assert "repeats the headline" in patch(draft, editor, **{name: SEVERAL["title"]}).text
    bait = finding(draft, BAIT)
    whole = bait.evidence[0].model_copy(update={"text": SEVERAL["title"]})
    echo = bait.model_copy(
        update={"charge": f"{SEVERAL['title']}이라고 썼다", "evidence": (whole,)}
    )
    content = headlines.with_composed(draft.content.model_copy(update={"findings": (echo,)}), None)
    assert "발칵" not in headlines.headline(content, "") + headlines.verdict(content, "")


def test_a_machines_refused_line_costs_only_that_line(draft):
    content = with_first(draft.content, rewrite="체육회장 9000만 원 횡령", lesson="배울 점입니다.")
    content = content.model_copy(update=OWN | {"headline": SEVERAL["title"]})
    saved = _save_draft(draft.article, "rules", content).content
    assert (saved.headline, saved.verdict) == ("", OWN["verdict"])
    assert (saved.findings[0].rewrite, saved.findings[0].lesson) == ("", "배울 점입니다.")


def test_the_api_changes_only_the_keys_that_it_is_sent_and_the_log_shows_them(draft, editor):
    question = draft.content.findings[0].question
    new = {name: f"새 글 {'가나다라마바'[n]}" for n, name in enumerate(NOTES)}
    sent = new | {
        "discussion": [new["discussion"]],
        "rewrite": "체육회장 의혹",
        "severity": "minor",
    }
    assert patch(draft, editor, findings=old_keys(draft, **sent), **OWN).status_code == 200
    before = fresh(draft).content
    assert sent.items() <= before.known_findings[question].to_json().items()
    logged = draft.as_text(before.to_json())
    assert all(t in logged for t in [*before.known_findings[question].texts, *OWN.values(), "경미"])

    patch(draft, editor, findings=old_keys(draft, explanation="새 설명입니다."))
    assert fresh(draft).content == with_first(before, explanation="새 설명입니다.")


def test_a_change_of_findings_takes_out_what_spoke_of_them_and_hands_it_back(draft, editor):
    screen = Screen(editor, edit(draft, editor, **OWN))
    page, content = screen.press("save", **DISMISS).text, fresh(draft).content
    assert (content.headline, content.verdict, content.praise) == ("", "", OWN["praise"])
    assert all(f"was taken out: {OWN[name]}" in page for name in ("headline", "verdict"))
    assert "still names" in patch(draft, editor, verdict=finding(draft, BAIT).label).text

    page = screen.press("save", **{f"{BAIT}-dismiss": None}, headline="다시 쓴 제목").text
    assert (fresh(draft).content.headline, fresh(draft).content.praise) == ("다시 쓴 제목", "")
    assert f"was taken out: {OWN['praise']}" in page


def test_a_dismissed_finding_hands_back_what_was_typed_into_it(draft, editor):
    page = Screen(editor, draft).press("save", **DISMISS, **{f"{BAIT}-lesson": "공들인 글"}).text
    assert "saved: 공들인 글" in page


def test_a_composed_headline_is_approved_only_once_it_was_on_the_screen(draft, editor):
    screen, first = Screen(editor, draft), draft.content.findings[0].question
    page = screen.press("approve", **{f"{first}-charge": "확인 없이 썼다"}, **GISTS).text
    assert "Not approved yet" in page
    assert "가상일보, 확인 없이 썼다" in page
    screen.press("approve", **{f"{first}-remedy": "물었어야 합니다."}, **GISTS)
    assert fresh(draft).live_content.findings[0].remedy == "물었어야 합니다."


def test_colliding_edits_merge_box_by_box(draft, editor):
    mine, theirs = Screen(editor, draft), Screen(user_with("editor", "second"), draft)
    theirs.press("save", **{f"{SOURCE}-lesson": "동료의 글", f"{SOURCE}-severity": "minor"}, **OWN)
    assert mine.press("save", **{f"{SOURCE}-remedy": "내 글"}, verdict="내 판정").status_code == 409
    mine.press("save")
    merged, content = finding(draft, SOURCE), fresh(draft).content
    assert (merged.lesson, merged.remedy, merged.severity) == ("동료의 글", "내 글", "minor")
    assert (content.headline, content.verdict) == (OWN["headline"], "내 판정")


def test_an_added_finding_starts_with_its_boxes_filled(draft, editor):
    screen = Screen(editor, draft)
    screen.send(do=f"add {ADDED}", selection="body:0:10")
    screen.press("save", **{f"{ADDED}-explanation": "근거가 없습니다."})
    added = finding(draft, ADDED)
    assert all([added.charge, added.remedy, added.to_journalist, added.lesson])


def test_an_editors_wording_is_carried_to_the_next_draft(draft, editor):
    question = draft.content.findings[0].question
    patch(draft, editor, findings=old_keys(draft, remedy="내 글", severity="minor"), **OWN)
    content = with_new_byline(draft, editor).content
    carried = content.known_findings[question]
    assert (carried.remedy, carried.severity) == ("내 글", "minor")
    assert OWN.items() <= content.to_json().items()


def test_a_report_stored_without_the_new_fields_saves_and_is_approved(draft, editor):
    screen = Screen(editor, as_released(draft))
    assert "Nothing was changed" in screen.press("save").text
    screen.press("save", **{f"{SOURCE}-explanation": "고친 설명입니다."})
    assert publish(fresh(draft), editor).live_content.known_findings[SOURCE].texts == [
        "고친 설명입니다."
    ]
