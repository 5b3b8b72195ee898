"""Assignment, comments, sending back, the second approval and hiding, as services."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial

import pytest
from django.db import connection
from django.utils import timezone, translation

from crcheck.errors import BadInput, Conflict, NotAllowed, Refusal
from crcheck.history.changes import System
from crcheck.mail.models import Letter
from reports.audits.models import Report
from reports.review import assignments, queue, workflow
from reports.review.models import Document
from tests.support.colleagues import another_draft, letters, reword
from tests.support.library import edit


def test_who_may_take_give_and_release(draft, staff, curator):
    kim, lee, park = staff
    assert assignments.take(draft, actor=park).assignee == park
    with pytest.raises(Conflict, match="박기고 has taken"):
        assignments.take(draft, actor=kim)
    with pytest.raises(BadInput, match="can't work on drafts"):
        assignments.assign(draft, to=curator, actor=kim)
    with pytest.raises(NotAllowed):
        assignments.take(draft, actor=curator)
    assert letters() == []

    assignments.assign(draft, to=lee, actor=kim)
    assignments.assign(draft, to=lee, actor=kim)
    assert letters() == [("lee", "김편집 assigned this to you")]
    with pytest.raises(NotAllowed):
        assignments.assign(draft, to=None, actor=park)
    assert assignments.assign(draft, to=None, actor=lee).assignee is None
    assert [e.action for e in draft.events.all()] == ["draft", "assign", "assign", "release"]

    assignments.take(draft, actor=kim)
    assert workflow.reject(draft, actor=kim, revision=1, reason="근거 부족").assignee is None
    with pytest.raises(Conflict, match="Rejected"):
        assignments.take(draft, actor=kim)


def test_a_new_audit_leaves_alone_what_someone_has_started_on(draft, staff, settings):
    kim, _lee, park = staff
    settings.CRCHECK_SECOND_APPROVAL = True
    for start in (
        partial(assignments.take, actor=kim),
        partial(assignments.comment, actor=kim, text="둘째 지적이 약합니다."),
        partial(assignments.send_back, actor=kim, revision=1, note="확인 바람", to=park),
        partial(workflow.approve, actor=kim, revision=1),
    ):
        start(started := another_draft(draft))
        with pytest.raises(Conflict, match="An editor has worked"):
            workflow.redraft(started, content={}, actor=System("worker"), reason="재점검")


def test_a_sent_back_draft_goes_to_its_author_and_returns_with_their_edit(draft, staff):
    kim, lee, park = staff
    with pytest.raises(BadInput, match="Choose a colleague"):
        assignments.send_back(draft, actor=kim, revision=1, note="확인 바람")
    report = reword(reword(draft, park), kim, "편집자가 고친 총평입니다.")
    for refusal, given in (
        (Conflict, {"revision": 2}),
        (BadInput, {"note": " "}),
        (BadInput, {"to": kim}),
        (NotAllowed, {"actor": park}),
    ):
        with pytest.raises(refusal):
            assignments.send_back(report, **{"actor": kim, "revision": 3, "note": "근거", **given})

    report = assignments.send_back(report, actor=kim, revision=3, note="근거를 보강해 주세요.")
    assert (report.status, report.is_waiting, report.assignee) == ("IN_REVIEW", True, park)
    assert letters() == [("park", "김편집 sent this back to you")]

    comment = assignments.comment(report, actor=park, text="어느 지적인가요?")
    assert (
        assignments.comment(report, actor=park, text="어느 지적인가요?") == comment
    )  # double click
    assert letters() == [("kim", "박기고 left a comment")]
    with pytest.raises(TypeError, match="never"):
        comment.save()

    report = reword(report, lee, "지나가다 고친 총평입니다.")
    assert report.sent_back.reason == "근거를 보강해 주세요."
    report = reword(report, park, "보강한 총평입니다.")
    assert (report.sent_back, report.assignee) == (None, kim)
    assert letters() == [("kim", "박기고 assigned this to you")]


def test_a_letter_is_in_the_sites_language_and_goes_only_to_current_staff(draft, staff, settings):
    kim, lee, park = staff
    assignments.comment(draft, actor=lee, text="먼저 봤습니다.")
    lee.groups.clear()
    assignments.take(draft, actor=park)
    settings.LANGUAGE_CODE = "ko"
    with translation.override("en"):
        assignments.comment(draft, actor=kim, text="<b>&</b> 100%s")
    [letter] = Letter.objects.all()
    assert letter.to == park.email
    assert letter.subject == f"[CR-Check] 김편집 님이 의견을 남겼습니다: {draft}"
    assert f"<b>&</b> 100%s\n\nhttp://127.0.0.1:8000{draft.get_desk_url()}" in letter.body


def test_two_different_editors_must_approve_the_same_revision(draft, staff, settings):
    kim, lee, park = staff
    settings.CRCHECK_SECOND_APPROVAL = True
    report = workflow.approve(assignments.take(draft, actor=kim), actor=kim, revision=1)
    assert (report.is_waiting, report.live, report.assignee) == (True, None, None)
    assert letters() == [("lee", "김편집 approved this, and it needs a second approval")]
    assert [queue.waiting_for(user).count() for user in staff] == [0, 1, 0]
    with pytest.raises(Conflict, match="Another editor"):
        workflow.approve(report, actor=kim, revision=1)

    report = reword(report, park)
    assert report.approvals == []
    assert workflow.approve(report, actor=lee, revision=2).is_waiting
    report = assignments.send_back(report, actor=kim, revision=2, note="다시 봐 주세요.")
    assert report.approvals == []
    assert workflow.approve(report, actor=kim, revision=2).is_waiting
    assert not Report.objects.published().exists()

    report = workflow.approve(report, actor=lee, revision=2)
    assert (report.is_waiting, report.live.number) == (False, 2)
    assert [event.user for event in report.approvals] == [kim, lee]

    # A correction's note goes public, so it needs both of them too.
    report = reword(report, kim, "바로잡은 총평입니다.")
    workflow.approve(report, actor=kim, revision=3, reason="총평을 고쳤습니다.")
    report = workflow.approve(report, actor=lee, revision=3, reason="총평을 바로잡았습니다.")
    assert (report.is_waiting, report.live.number, report.corrections) == (True, 2, [])
    report = workflow.approve(report, actor=kim, revision=3)
    assert [event.reason for event in report.corrections] == ["총평을 바로잡았습니다."]

    assert not workflow.hide(report, actor=kim, reason="분쟁").is_public
    assert workflow.withdraw(report, actor=kim, revision=3, reason="오보").status == "WITHDRAWN"


def test_a_hidden_document_stays_hidden_until_an_editor_ends_it(published, staff):
    kim, _lee, park = staff
    for refusal, document, actor, reason in (
        (NotAllowed, published, park, "분쟁"),
        (BadInput, published, kim, " "),
        (Conflict, another_draft(published), kim, "분쟁"),
    ):
        with pytest.raises(refusal):
            workflow.hide(document, actor=actor, reason=reason)

    since = workflow.hide(published, actor=kim, reason="분쟁").hidden_at
    report = workflow.hide(published, actor=kim, reason="분쟁")  # a double click
    assert (report.hidden_at, report.hidden_until) == (since, since + timedelta(days=30))
    report = workflow.approve(reword(report, park), actor=kim, revision=2, reason="고쳤습니다.")
    assert (report.live.number, report.is_public, list(queue.overdue_hides())) == (2, False, [])

    edit(report, hidden_at=timezone.now() - timedelta(days=30, minutes=1))
    assert [late.pk for late in queue.overdue_hides()] == [report.pk]
    assert not Report.objects.published().exists()
    workflow.unhide(report, actor=kim, reason="합의")
    assert Report.objects.published().get().live.number == 2

    workflow.hide(report, actor=kim, reason="다시 분쟁")
    report = workflow.withdraw(report, actor=kim, revision=2, reason="오보")
    assert report.hidden_at is None
    with pytest.raises(Conflict, match="Withdrawn"):
        workflow.unhide(report, actor=kim, reason="실수")


def test_the_queue_has_mine_first_then_the_urgent_then_the_old(draft, staff, curator):
    kim, lee, park = staff
    old, urgent, mine, theirs, edited = draft, *(another_draft(draft) for _ in range(4))
    assignments.take(mine, actor=kim)
    assignments.take(theirs, actor=lee)
    reword(edited, park)
    for document, priority in ((old, 1), (urgent, 3), (mine, 0), (theirs, 3), (edited, 1)):
        edit(Document.objects.get(pk=document.pk), priority=priority)

    def ids(documents):
        return [document.pk for document in documents]

    order = [mine, urgent, old, edited]
    assert ids(queue.waiting_for(kim)) == ids(order)
    assert ids(queue.waiting_for(park)) == ids([urgent, old])
    assert ids(queue.waiting_for(curator)) == []

    lee.is_active = False
    lee.save()
    assert theirs.pk in ids(queue.waiting_for(kim))
    assert assignments.take(theirs, actor=kim).assignee == kim


def at_once(*steps):
    """Run each step on a connection of its own, and count those that weren't refused."""
    barrier = threading.Barrier(len(steps), timeout=10)

    def run(step):
        barrier.wait()
        try:
            return bool(step())
        except Refusal:
            return False
        finally:
            connection.close()

    with ThreadPoolExecutor(len(steps)) as pool:
        return sum(pool.map(run, steps))


@pytest.mark.django_db(transaction=True)
def test_simultaneous_steps_take_turns(draft, staff, settings):
    kim, lee, _park = staff
    settings.CRCHECK_SECOND_APPROVAL = True
    settings.CRCHECK_EMAIL_URL = ""
    assert at_once(*(partial(assignments.take, draft, actor=user) for user in staff)) == 1

    approve = partial(workflow.approve, revision=1)
    assert at_once(*[partial(approve, draft, actor=kim)] * 2) == 1
    assert not Report.objects.published().exists()

    other = another_draft(draft)
    assert at_once(partial(approve, other, actor=kim), partial(approve, other, actor=lee)) == 2
    assert {event.user for event in Report.objects.published().get().approvals} == {kim, lee}

    # Either the edit voids the first approval, or it becomes a correction of what both approved.
    at_once(partial(approve, draft, actor=lee), partial(reword, draft, kim))
    draft.refresh_from_db()
    assert (draft.newest.number, draft.is_waiting, draft.first_approval) == (2, True, None)
