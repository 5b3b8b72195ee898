"""One article, one standing report."""

from dataclasses import replace

import pytest
from django.db import transaction
from django.utils import timezone

from crcheck.errors import Conflict
from crcheck.korean.article import Span
from criteria.library import load_library
from reports.articles import rechecks
from reports.articles.incoming import Incoming
from reports.articles.models import Article, Origin
from reports.audits import succession
from reports.audits.decisions import labelled_rows, tallies
from reports.audits.drafting.jobs import _save_draft
from reports.audits.drafting.services import audit_now
from reports.audits.editing import FindingEdit
from reports.audits.models import Report
from reports.audits.models.replies import AnswerStatus
from reports.audits.replies import services as replies
from reports.review import signals, workflow
from reports.review.models import Status
from reports.review.models.requests import Kind
from reports.review.requests import remedies, services
from reports.review.requests.filing import file_request
from tests.support import cards
from tests.support.articles import SEVERAL
from tests.support.colleagues import another_draft, reword
from tests.support.editing import edit, with_new_byline
from tests.support.jobs import run_due_jobs
from tests.support.newsroom import api_as, audit, browser_as, publish, questions

BAIT, SOURCE, ADDED = "1-7-3-a", "1-1-1-a", "1-6-1-a"


def stored(report):
    return Report.objects.get(pk=report.pk)


def edited_by_outlet(**changes):
    return audit({**SEVERAL, "body": f"군의회가 열렸다.\n{SEVERAL['body']}", **changes})


def request_about(report, kind):
    answers = {"page": report, "passage": "구절", "reason": "사연", "email": "r@example.org"}
    return file_request(kind=kind, answers=answers)


def test_approval_supersedes_the_earlier_reports(published, editor):
    reword(published, editor)
    second, desk = edited_by_outlet(), browser_as(editor)
    assert "Its waiting correction will be discarded" in desk.get(second.get_desk_url()).text
    heard = []

    def listen(document, event, **kwargs):
        heard.append((document.pk, event.action, Report.objects.published().get().pk))

    signals.public_changed.connect(listen)
    second = publish(second, editor)
    signals.public_changed.disconnect(listen)
    assert heard == [(published.pk, "supersede", second.pk), (second.pk, "approve", second.pk)]
    old = stored(published)
    assert (old.status, old.newest.number, old.standing) == (Status.SUPERSEDED, 1, second)
    assert old.published_at == published.published_at
    assert "This was superseded" in desk.get(old.get_desk_url()).text
    assert list(desk.get("/admin/audits/report/?status=SUPERSEDED").context["cl"].result_list) == [
        old
    ]

    third = publish(another_draft(second), editor)
    assert [stored(report).standing for report in (old, second, third)] == [third] * 3


def test_a_draft_on_an_older_version_cannot_be_approved(draft, editor):
    newer = publish(edited_by_outlet(), editor)
    refused = api_as(editor).post(f"/api/v1/reports/{draft.pk}/approve/", {"revision": 1})
    assert (refused.status_code, Report.objects.published().get()) == (409, newer)
    assert "rests on a newer version" in browser_as(editor).get(draft.get_desk_url()).text


def test_a_first_of_two_approvals_supersedes_nothing(published, editor, settings):
    settings.CRCHECK_SECOND_APPROVAL = True
    publish(edited_by_outlet(), editor)
    assert Report.objects.published().get() == published


def test_two_reports_left_by_a_release_stay_until_the_next_approval(published, editor, monkeypatch):
    with monkeypatch.context() as release:
        release.setattr(succession, "replaced_by", lambda draft: [])
        publish(edited_by_outlet(), editor)
    workflow.approve(reword(published, editor), actor=editor, revision=2, reason="고쳤습니다.")
    assert Report.objects.published().count() == 2
    last = publish(another_draft(Report.objects.latest("pk")), editor)
    assert (Report.objects.published().get(), last.superseded.count()) == (last, 2)


def test_a_draft_starts_from_masks_and_dismissals(draft, editor):
    first = publish(edit(draft, editor, dismissed={BAIT: "과장 아님"}, masked=["가람군"]), editor)
    edit(first, editor, masked=["체육회장", "6억 원"], assessment="고친 총평입니다.")
    new = edited_by_outlet(body=SEVERAL["body"].replace("6억 원", "7억 원"))
    assert (new.status, new.article.article) == (Status.AI_DRAFT, first.article.article)
    assert {"가람군", "체육회장"} <= set(new.content.masked)
    assert [(d.finding.question, d.reason) for d in new.content.dismissed] == [(BAIT, "과장 아님")]
    assert (BAIT in questions(new), new.content.assessment) == (False, "")


def test_an_edit_that_a_recheck_finds_leads_to_such_a_draft(starter, editor, monkeypatch):
    fetched = replace(Incoming.from_fields(SEVERAL), origin=Origin.FETCHED)
    first = audit_now(incoming=fetched, engine="rules", actor=editor)
    edit(first, editor, dismissed={BAIT: "과장 아님"}, masked=["가람군"])
    changed = replace(fetched, body=f"{fetched.body} 군은 감사에 나섰다.")
    monkeypatch.setattr(rechecks.robots, "allowed", lambda url: True)
    monkeypatch.setattr(rechecks, "fetch_article", lambda url: changed)
    Article.objects.update(recheck_at=timezone.now())
    rechecks.queue_due()
    run_due_jobs()
    new = Report.objects.get(status=Status.AI_DRAFT, article__body=changed.body)
    assert (new.content.masked, BAIT in questions(new)) == (("가람군",), False)


def test_other_evidence_makes_a_new_finding(draft, editor):
    edit(draft, editor, dismissed={BAIT: "과장 아님"})
    new = edited_by_outlet(title="경악… 가람군 체육회장 횡령 의혹")
    assert (new.article.article, BAIT in questions(new)) == (draft.article.article, True)


def test_redrafting_carries_too_and_drops_the_models_assessment(draft, editor):
    new = edited_by_outlet()
    machine = new.content.model_copy(update={"assessment": "제목이 지나치게 자극적입니다."})
    edit(draft, editor, dismissed={BAIT: "과장 아님"})
    for _ in range(2):
        with transaction.atomic():
            again = _save_draft(new.article, "rules", machine)
        assert (again, again.newest.number, again.content.assessment) == (new, 3, "")
        assert BAIT not in questions(again)


def test_wording_outlives_corrections_of_metadata_and_stays_the_editors(draft, editor):
    library = load_library().questions
    findings = [
        FindingEdit(q, "근거가 없습니다.", [Span("body", 0, 3)], [library[q].links[0].provision.id])
        for q in (SOURCE, ADDED)
    ]
    ours = publish(edit(draft, editor, findings=findings, assessment="직접 쓴 총평."), editor)
    second = publish(with_new_byline(ours, editor), editor)
    third = publish(with_new_byline(second, editor, "정치부"), editor)
    assert (third.article.byline, third.content) == ("정치부", ours.content)
    counts = {t.question: (t.kept, t.removed, t.rejected, t.added) for t in tallies()}
    assert [counts[q] for q in (SOURCE, BAIT, ADDED)] == [(3, 0, 0, 0), (0, 3, 0, 0), (0, 0, 0, 3)]
    assert [row["id"] for row in labelled_rows()] == [f"report-{third.pk}"]


def test_a_draft_that_was_only_turned_down_is_no_starting_point(draft, editor):
    twin = another_draft(draft)
    workflow.reject(twin, actor=editor, revision=1, reason="중복")
    workflow.reject(edit(draft, editor, masked=["가람군"]), actor=editor, revision=2, reason="보류")
    assert edited_by_outlet().content.masked == ("가람군",)


def test_decks_go_with_a_superseded_report(starter, editor):
    deck = publish(cards.drafted(), editor)
    waiting = cards.drafted(deck.source.specific())
    publish(another_draft(deck.source.specific()), editor)
    for each in (deck, waiting):
        each.refresh_from_db()
    assert (deck.status, waiting.status) == (Status.WITHDRAWN, Status.REJECTED)


def test_a_disputed_page_does_not_come_back_as_a_new_report(published, editor):
    item = request_about(published, Kind.LEGAL)
    remedies.hide_page(item, actor=editor)
    since = workflow.hide(published, actor=editor, reason="소송").hidden_at
    new = publish(edited_by_outlet(), editor)
    assert (stored(new).hidden_at, stored(published).hidden_at) == (since, None)
    remedies.unhide_page(item, actor=editor)
    assert not Report.objects.published().exists()
    assert workflow.unhide(new, actor=editor, reason="취하").is_public


def test_open_requests_go_on_against_the_standing_report(published, editor):
    error, reply = (request_about(published, kind) for kind in (Kind.ERROR, Kind.REPLY))
    for item in (error, reply):
        services.accept(item, actor=editor, text="받아들입니다")
    new, desk = publish(edited_by_outlet(), editor), browser_as(editor)
    assert error.get_desk_url() in desk.get(new.get_desk_url()).text
    assert "That meets the request" in desk.get(error.get_desk_url()).text
    services.complete(error, actor=editor)

    remedies.hide_page(reply, actor=editor)
    assert not stored(new).is_public
    remedies.unhide_page(reply, actor=editor)
    remedies.publish_statement(reply, actor=editor, claimant="ㄱ씨", text="사실과 다릅니다.")
    assert "사실과 다릅니다." in desk.get(new.get_absolute_url()).text


def test_the_outlets_link_and_answers_outlive_the_report(published, editor):
    asking = {"actor": editor, "revision": 1, "deadline": replies.default_deadline()}
    invitation = replies.ask_outlet(report=published, **asking)
    early = replies.submit_answer(invitation=invitation, text="먼저 온 반론", sender="보낸사람")
    new = publish(edited_by_outlet(), editor)
    with pytest.raises(Conflict):
        replies.ask_outlet(report=published, **asking)
    late = replies.submit_answer(invitation=invitation, text="나중에 온 반론")
    for answer in (early, late):
        deck = publish(cards.drafted(new), editor)
        replies.decide_answer(answer=answer, actor=editor, status=AnswerStatus.APPROVED)
        deck.refresh_from_db()
        assert deck.status == Status.WITHDRAWN
    replies.erase_contacts(report=new, actor=editor, reason="요청")
    early.words.refresh_from_db()
    assert early.words.sender == ""

    workflow.withdraw(new, actor=editor, revision=1, reason="오보")
    with pytest.raises(Conflict):
        replies.submit_answer(invitation=invitation, text="너무 늦은 반론")
