from ethics.models import Provision
from reports.audits.content import Dropped
from reports.audits.decisions import labelled_rows, tallies
from reports.audits.editing import edit_report
from reports.audits.models import Report
from reports.audits.replies.services import record_answer
from reports.publishing.masks import masks_for
from reports.review import assignments, workflow
from reports.review.models import Document
from tests.support import articles
from tests.support.editing import (
    BAIT,
    DESK,
    DISMISS,
    GISTS,
    OTHER_PROVISION,
    PRIVACY,
    SOURCE,
    Screen,
    finding,
    fresh,
)
from tests.support.jobs import run_due_jobs
from tests.support.library import edit
from tests.support.newsroom import api_as, audit, browser_as, questions, user_with


def test_approving_gists_takes_an_acknowledgement_and_then_leads_on(draft, editor):
    following, screen = audit(articles.BAIT), Screen(editor, draft)
    assert "Nothing was changed" in screen.press("save").text
    assert "Confirm that this report cites gists" in screen.press("approve").text
    assert not fresh(draft).is_published

    page = screen.press("approve_next", **GISTS)
    assert draft.get_absolute_url() in page.text
    assert page.redirect_chain == [(following.get_desk_url(), 302)]
    assert fresh(draft).live.number == 1
    assert (
        "Nothing else is waiting" in Screen(editor, following).press("approve_next", **GISTS).text
    )


def test_edits_are_approved_in_one_step_only_if_their_result_was_on_the_screen(draft, editor):
    screen = Screen(editor, draft)
    assert "Not approved yet" in screen.press("approve", **DISMISS, **GISTS).text  # a new summary
    assert (fresh(draft).is_published, fresh(draft).newest.number) == (False, 2)

    screen.send(do=f"cite {SOURCE} {OTHER_PROVISION}")
    edit(Provision.objects.get(key=OTHER_PROVISION), gist="그사이에 바뀐 요지")
    assert "Not approved yet" in screen.press("approve", **GISTS).text

    reworded = {f"{SOURCE}-explanation": "고쳐 쓴 설명입니다."}
    assert screen.press("approve", **reworded).status_code == 400
    assert fresh(draft).newest.number == 3  # The refused approval took its save with it.
    screen.press("approve", **GISTS)
    assert fresh(draft).live_content.known_findings[SOURCE].explanation == "고쳐 쓴 설명입니다."


def test_a_first_of_two_approvals_is_not_called_publishing(published, editor, settings):
    settings.CRCHECK_SECOND_APPROVAL = True
    typed = {"assessment": "새 총평입니다.", "reason": "내부 메모", **GISTS}
    screen = Screen(editor, published)
    assert "needs a note" in screen.press("approve", **typed).text
    page = screen.press("approve", note="총평을 더했습니다.").text
    assert "once a second editor approves" in page
    assert "Open the public page" not in page

    page = Screen(user_with("editor", "second"), published).press("approve", **GISTS).text
    assert "The revision is published." in page
    assert [event.reason for event in fresh(published).corrections] == ["총평을 더했습니다."]


def test_a_dismissal_needs_a_reason_stays_private_and_can_be_undone(client, draft, editor):
    original, screen = finding(draft, BAIT), Screen(editor, draft)
    assert "Say why" in screen.press("save", **{f"{BAIT}-dismiss": "on"}).text
    screen.press("save", accepted=SOURCE, **DISMISS)
    assert screen.data["accepted"] == [SOURCE]
    assert fresh(draft).newest.reason == f"‘{original.label}’ 기각(맥락상 무난함)"

    screen.press("approve", **GISTS)
    for url in (draft.get_absolute_url(), f"/api/v1/reports/{draft.pk}/"):
        assert "무난함" not in client.get(url).text
        assert original.label not in client.get(url).text
    assert [(t.removed, t.reasons) for t in tallies() if t.question == BAIT] == [
        (1, [("맥락상 무난함", 1)])
    ]
    [row] = labelled_rows()
    assert {"question": BAIT, "outcome": "removed", "reason": "맥락상 무난함"} in row["decisions"]

    screen.press("save", **{f"{BAIT}-dismiss": None})
    assert fresh(draft).content == draft.content


def test_the_assessment_cannot_go_on_describing_a_dismissed_finding(draft, editor):
    screen, label = Screen(editor, draft), finding(draft, BAIT).label
    naming = screen.press("save", assessment=f"{label} 문제가 큽니다.", **DISMISS)
    assert "still names the dismissed finding" in naming.text

    before_the_dismissal = f"[{' '.join(sorted(questions(draft)))}]"
    page = screen.press(
        "save", assessment="공들인 총평", **{"assessment-for": before_the_dismissal}
    ).text
    assert "was taken out: 공들인 총평" in page
    assert fresh(draft).content.assessment == ""


def test_a_false_quotation_is_refused_and_kept_in_the_form(draft, editor):
    typed = {f"{SOURCE}-explanation": "“지어낸 말”이라고 썼습니다.", "reason": "수정"}
    screen = Screen(editor, draft)
    assert screen.press("save", **typed).status_code == 400
    assert {name: screen.data[name][0] for name in typed} == typed
    assert fresh(draft).newest.number == 1


def test_a_selection_becomes_a_finding_evidence_or_a_mask(draft, contributor):
    screen = Screen(contributor, draft)
    screen.send(do=f"add {PRIVACY}", selection="body:3:10")
    screen.send(do=f"quote {PRIVACY}", selection="title:4:7")
    screen.send(do="mask", selection="body:0:4")
    for refused in (
        {"do": "mask-typed", "mask": "없는 이름"},
        {"do": "mask", "selection": "body:3:4"},
        {"do": f"quote {SOURCE}", "selection": ""},
        {"do": "add 9-9-9-z"},
        {"do": "hint 999"},
        {"do": f"cite {SOURCE} made_up_1"},
    ):
        assert screen.send(**refused).status_code == 400
    assert fresh(draft).newest.number == 1

    assert screen.data["mask"] == ["없는 이름"]
    screen.press("save", mask="", **{f"{PRIVACY}-explanation": "신원이 드러납니다."})
    added = finding(draft, PRIVACY)
    assert [evidence.text for evidence in added.evidence] == ["가람군", "체육회장이"]
    assert added.hides_evidence
    assert fresh(draft).content.masked == ("가람군",)
    assert PRIVACY not in fresh(draft).content.unassessed

    typed = {f"{PRIVACY}-readers": "shown", f"{PRIVACY}-evidence": "title:4:7", "masked": None}
    screen.press("save", **typed)
    added = finding(draft, PRIVACY)
    assert (added.hides_evidence, len(added.evidence), fresh(draft).content.masked) == (
        False,
        1,
        (),
    )


def test_hints_and_dropped_findings_become_findings_with_one_click(draft, editor):
    evidence = finding(draft, SOURCE).evidence
    content = draft.content.model_copy(
        update={
            "findings": (),
            "dropped": (Dropped(question=PRIVACY, label="노출", reason="공인", evidence=evidence),),
        }
    )
    workflow.edit(draft, content=content.to_json(), actor=editor, revision=1, reason="시험")
    hint, screen = content.hints[0], Screen(editor, draft)
    screen.send(do="hint 0")
    page = screen.send(do="dropped 0").text
    assert 'value="hint 0"' not in page
    screen.press("save", **{f"{PRIVACY}-explanation": "신원이 드러납니다."})
    assert finding(draft, hint.question).explanation == hint.explanation
    assert finding(draft, PRIVACY).evidence == evidence
    assert finding(draft, hint.question).evidence[0].text.endswith(("다.", "발칵"))  # in whole


def test_any_provision_in_force_can_be_found_read_and_cited(draft, editor):
    screen, provision = Screen(editor, draft), Provision.objects.get(key=OTHER_PROVISION)

    def found(query):
        return screen.client.get(f"{DESK}{draft.pk}/provisions/", {"question": BAIT, "q": query})

    assert provision.label not in found("").text
    assert finding(draft, BAIT).citations[0].label in found("").text
    assert provision.gist in found(f"{provision.code_name} {provision.heading}").text
    screen.send(do=f"cite-only {BAIT} {provision.key}")
    screen.press("save")
    assert [citation.text for citation in finding(draft, BAIT).citations] == [provision.gist]
    edit(provision, retired=True)
    assert provision.label not in found(provision.heading).text


def test_a_stale_screen_is_refused_and_its_edits_are_laid_over_the_newest(
    draft, editor, contributor
):
    screens = {action: Screen(editor, draft) for action in ("reject", "approve", "save")}
    screens["save"].send(do=f"add {PRIVACY}", selection="body:0:3")
    theirs = {f"{SOURCE}-explanation": "먼저 쓴 설명", "masked": "가람군", **DISMISS}
    Screen(contributor, draft).press("save", **theirs)
    assignments.take(draft, actor=editor)

    mine = {f"{q}-explanation": "공들인 설명" for q in (SOURCE, PRIVACY)}
    for action, screen in screens.items():
        response = screen.press(action, reason="수정", masked="체육회", **mine, **GISTS)
        assert response.status_code == 409
        assert response.context["collision"]["event"].user == contributor
        assert "먼저 쓴 설명" in response.text.partition("The newest revision says")[2]
    assert (fresh(draft).status, fresh(draft).newest.number) == ("IN_REVIEW", 2)

    screens["save"].press("save")
    content = fresh(draft).content
    assert [finding(draft, q).explanation for q in (SOURCE, PRIVACY)] == ["공들인 설명"] * 2
    assert [item.finding.question for item in content.dismissed] == [BAIT]
    assert content.masked == ("가람군", "체육회")


def test_what_was_typed_is_handed_back_when_the_report_was_closed_meanwhile(draft, editor):
    screen = Screen(editor, draft)
    workflow.reject(draft, actor=editor, revision=1, reason="오탐")
    response = screen.press("save", **{f"{SOURCE}-explanation": "공들인 설명"})
    assert response.status_code == 409
    assert "공들인 설명" in response.text.partition("Copy what you still need")[2]


def test_the_preview_saves_first_and_has_the_public_pages_views(draft, editor):
    screen = Screen(editor, draft)
    preview = screen.press("preview", assessment="새 총평입니다.")
    assert "새 총평입니다." in preview.text
    classroom = screen.client.get(f"{DESK}{draft.pk}/preview/", {"view": "classroom"})
    assert classroom.context["view"] != preview.context["view"]


def test_the_api_dismisses_restores_and_masks(draft, editor):
    api, url = api_as(editor), f"/api/v1/reports/{draft.pk}/"
    findings = api.get(url).json()["findings"]

    def patch(**change):
        return api.patch(url, {"revision": fresh(draft).newest.number, "reason": "정리", **change})

    dismissal = [{"question": BAIT, "reason": "오탐"}]
    six = [{"field": "body", "start": n, "end": n + 2} for n in range(6)]
    for refused in (
        {"masked": ["없는 이름"]},
        {"dismissed": [{"question": PRIVACY, "reason": "오탐"}]},
        {"dismissed": dismissal, "findings": findings},
        {"findings": [{**findings[0], "evidence": six}]},
    ):
        assert patch(**refused).status_code == 400

    patch(dismissed=dismissal, masked=["가람군"])
    patch(findings=[])
    reasons = {item.finding.question: item.reason for item in fresh(draft).content.dismissed}
    assert reasons == {**dict.fromkeys(questions(draft), "정리"), BAIT: "오탐"}

    patch(findings=[*findings, {**findings[0], "question": PRIVACY, "evidence_shown": True}])
    content = fresh(draft).content
    assert (content.dismissed, content.masked) == ((), ("가람군",))
    assert finding(draft, PRIVACY).evidence_shown


def test_a_contributor_cannot_approve(draft, contributor):
    response = Screen(contributor, draft).press("approve_next", assessment="총평", **GISTS)
    assert response.status_code == 403
    assert 'value="approve' not in response.text
    assert (fresh(draft).is_published, fresh(draft).newest.number) == (False, 1)


def test_drafts_are_closed_to_curators_and_strangers(client, draft, curator):
    urls = [DESK, f"{DESK}add/", f"{DESK}jobs/1/"]
    views = ("change", "preview", "markdown", "history", "provisions")
    urls += [f"{DESK}{draft.pk}/{view}/" for view in views]
    assert {browser_as(curator).get(url).status_code for url in urls} == {403}
    assert all(client.get(url).url.startswith("/admin/login/") for url in urls)
    assert "발칵" not in browser_as(curator).get("/admin/").text


def test_neither_revert_nor_a_model_form_can_publish(published, editor):
    approved = Document.history.filter(id=published.pk).latest()
    Screen(editor, published).press("withdraw", reason="오보")
    client = browser_as(user_with("admin"))
    data = {"status": "PUBLISHED", "live": approved.live_id, "approval": approved.approval_id}
    for base in (DESK, "/admin/review/document/"):
        for view in (f"history/{approved.history_id}", "history", "change", "delete"):
            client.post(f"{base}{published.pk}/{view}/", {**data, "_save": "1", "post": "yes"})
    assert fresh(published).status == "WITHDRAWN"


def test_the_list_filters_and_offers_no_bulk_action(published, editor):
    client = browser_as(editor)
    assert client.get(DESK).context["action_form"] is None
    for narrowing, listed in [
        ({"q": "체육회장"}, True),
        ({"waiting": "yes"}, False),
        ({"worst": published.content.findings[0].severity}, True),
        ({"worst": "none"}, False),
    ]:
        assert ("발칵" in client.get(DESK, narrowing).text) is listed


def test_a_new_draft_says_that_an_earlier_report_was_withdrawn(published, editor):
    screen = Screen(editor, published)
    edit_report(report=published, actor=editor, revision=1, reason="총평", assessment="총평")
    screen.press("withdraw", reason="사실과 다른 지적")  # Being stale doesn't delay it.
    screen.client.post(f"{DESK}{published.pk}/rerun/")
    run_due_jobs()
    page = screen.client.get(Report.objects.latest("pk").get_desk_url()).text
    assert "사실과 다른 지적" in page.partition("This article has other reports")[2]


def test_words_of_the_byline_and_of_an_answer_can_be_masked(client, published, editor):
    record_answer(report=published, actor=editor, channel="phone", text="박가상 씨의 제보입니다.")
    screen = Screen(editor, published)
    assert "can&#x27;t be masked" in screen.press("save", masked="없는 이름").text
    screen = Screen(editor, published)
    for word in ("지역부", "박가상"):
        assert screen.send(do="mask-typed", mask=word).status_code == 200
    screen.press("approve", note="이름을 가렸습니다.", **GISTS)
    assert "지역부" not in client.get(published.get_absolute_url()).text
    assert masks_for(fresh(published)).text("박가상 씨") == "●●● 씨"
