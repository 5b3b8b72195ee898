"""The right of reply, as editors, outlets and readers meet it."""

import logging
from datetime import timedelta

import pytest
from django.db.models import QuerySet
from django.template import Context, Template
from django.template.loader import render_to_string
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from crcheck.errors import BadInput, Conflict, NotAllowed
from crcheck.jobs.models import Job
from crcheck.mail.models import Letter
from reports.articles.models import ArticleVersion
from reports.audits.models.replies import Answer, AnswerStatus, AnswerText, Envelope, Invitation
from reports.audits.replies import services
from reports.audits.replies.selectors import answers_waiting, as_public, publication_warnings
from reports.audits.selectors import all_reports
from reports.publishing import building, selectors
from reports.review import workflow
from tests.support.jobs import run_due_jobs
from tests.support.newsroom import api_as, browser_as, publish

ADDRESS = "desk@news.example"
WORDS = "본지는 <b>두 차례</b> 확인했습니다.\n문의는 010-1234-5678로 해 주십시오."


@pytest.fixture
def mail_server(settings, mailoutbox):
    """Tests use Django's in-memory backend, so the address is never called."""
    settings.CRCHECK_EMAIL_URL = "smtp://mail.example"
    return mailoutbox


@pytest.fixture
def pass_the_deadline(monkeypatch):
    later = timezone.now() + timedelta(days=5)
    return lambda: monkeypatch.setattr(timezone, "now", lambda: later)


def fresh(report):
    return all_reports().get(pk=report.pk)


def told(report):
    """The stored page's, so that a missed refresh shows. A draft has none."""
    [page] = selectors.pages([report.pk]) or building.preview(fresh(report))[:1]
    return page.reply


def ask(report, editor, address=""):
    revision, deadline = fresh(report).newest.number, services.default_deadline()
    return services.ask_outlet(
        report=report, actor=editor, revision=revision, deadline=deadline, address=address
    )


def hand_over(report, editor):
    return services.confirm_handover(invitation=ask(report, editor), actor=editor)


def link(invitation):
    return reverse("reply", args=[invitation.envelope.token])


def revise(report, editor, **changes):
    report = fresh(report)
    content = report.content.model_copy(update=changes).to_json()
    return workflow.edit(
        report, content=content, actor=editor, revision=report.newest.number, reason="손질"
    )


def section(report):
    return render_to_string("replies/public.html", {"reply": told(report)})


def test_from_the_letter_to_the_published_answer(published, editor, mail_server):
    # Intake strips the tags that it knows, so these are put in behind it.
    report, title = published, f"{published.article.title} <b>가람군</b> & '군'"
    QuerySet(ArticleVersion).filter(pk=report.article_id).update(title=title)
    editor.email = "editor@crcheck.example"
    editor.save()
    desk, outlet = browser_as(editor), Client(enforce_csrf_checks=True)
    asking = reverse("admin:audits_answer_ask", args=[report.pk])
    deadline = desk.get(asking).context["form"]["deadline"].initial.strftime("%Y-%m-%dT%H:%M")
    typed = {"revision": 1, "address": ADDRESS, "deadline": deadline}

    preview = desk.post(asking, {**typed, "action": "preview"})
    assert "<b>가람군" not in preview.text
    assert not Invitation.objects.exists()
    desk.post(asking, {**typed, "action": "send"})
    assert "already made" in desk.post(asking, {**typed, "action": "send"}).text
    assert told(report).state == "not_asked"

    run_due_jobs()
    [letter], invitation = mail_server, Invitation.objects.get()
    assert letter.body.replace(invitation.envelope.token, "…") == preview.context["letter"].body
    assert (letter.to, letter.message().get_content_type()) == ([ADDRESS], "text/plain")
    assert title in letter.subject
    assert title in letter.body
    assert told(report).state == "waiting"

    page = outlet.get(link(invitation))
    assert all(finding.label in page.text for finding in report.content.findings)
    assert "<b>가람군" not in page.text
    assert "no-store" in page["Cache-Control"]
    assert "noindex" in page["X-Robots-Tag"]
    assert page["Referrer-Policy"] == "strict-origin"

    for _double_click in range(2):
        page = outlet.post(link(invitation), {"text": WORDS, "sender": "가상 부장"}, follow=True)
    [answer] = answers_waiting()
    run_due_jobs()
    assert "We have received your answer" in page.text
    assert [(m.to, answer.get_desk_url() in m.body) for m in mail_server[1:]] == [
        ([editor.email], True)
    ]
    assert told(report).state == "received"
    assert "두 차례" not in section(report)

    overview = answer.get_desk_url()
    assert "가상 부장" in desk.get(overview).text
    desk.post(overview, {"action": "approved", "id": answer.pk})
    assert "본지는 &lt;b&gt;두 차례&lt;/b&gt; 확인했습니다." in section(report)
    assert "두 차례" in outlet.get(report.get_absolute_url()).text
    assert "5678" not in section(report)
    assert "가상 부장" not in section(report)

    desk.post(overview, {"action": "taken_down", "id": answer.pk, "reason": " "})
    assert told(report).state == "answered"
    desk.post(overview, {"action": "taken_down", "id": answer.pk, "reason": "제3자 명예훼손"})
    assert (told(report).state, told(report).answers) == ("not_shown", ())
    assert "명예훼손" not in section(report)
    stale = desk.post(overview, {"action": "declined", "id": answer.pk, "reason": "내가 쓴 사유"})
    assert "내가 쓴 사유" in stale.text


def test_silence_is_reported_only_of_a_request_that_reached_the_outlet_in_time(
    published, editor, mail_server, pass_the_deadline, monkeypatch
):
    def refuse(self):
        raise ConnectionRefusedError

    by_hand, failed = ask(published, editor), ask(published, editor, ADDRESS)
    Job.objects.filter(pk=failed.job_id).update(attempt_limit=1)
    with monkeypatch.context() as broken:
        broken.setattr("django.core.mail.EmailMessage.send", refuse)
        run_due_jobs()
    ask(published, editor, "late@news.example")
    pass_the_deadline()
    run_due_jobs()

    assert [i.delivery for i in Invitation.objects.all()] == ["by_hand", "failed", "too_late"]
    assert told(published).state == "not_asked"
    assert "hasn't reached the outlet" in publication_warnings(fresh(published))[0]
    with pytest.raises(Conflict):
        services.confirm_handover(invitation=by_hand, actor=editor)


def test_by_hand_then_silence_then_a_late_answer(draft, editor, client, pass_the_deadline):
    with pytest.raises(BadInput, match="No mail server"):
        ask(draft, editor, ADDRESS)
    desk, invitation = browser_as(editor), ask(draft, editor)
    overview = reverse("admin:audits_answer_report", args=[draft.pk])
    assert "No mail server" in desk.get(reverse("admin:audits_answer_ask", args=[draft.pk])).text
    assert invitation.envelope.link in desk.get(overview).text
    desk.post(overview, {"action": "handover", "id": invitation.pk})
    panel = Template("{% load audits %}{% reply_panel report %}")
    assert "passed yet" in panel.render(Context({"report": fresh(draft)}))

    pass_the_deadline()
    assert (told(draft).state, publication_warnings(fresh(draft))) == ("no_answer", [])
    client.post(link(invitation), {"text": WORDS})
    assert told(draft).state == "received"
    assert "No answer" not in told(draft).sentence

    answer = Answer.objects.get()
    services.decide_answer(answer=answer, actor=editor, status=AnswerStatus.VOID, reason="광고")
    assert told(draft).state == "no_answer"
    services.revoke_link(invitation=invitation, actor=editor, reason="반송됨")
    assert told(draft).state == "cancelled"


def test_what_was_added_later_was_not_put_to_the_outlet(draft, editor, client):
    *first, added = draft.content.findings
    revise(draft, editor, findings=tuple(first))
    invitation = hand_over(draft, editor)
    reworded = first[0].model_copy(update={"explanation": "고쳐 쓴 설명입니다."})
    report = revise(draft, editor, findings=(reworded, *first[1:], added), masked=("가람군",))

    page = client.get(link(invitation)).text
    assert not [text for text in (added.label, "고쳐 쓴", "가람군") if text in page]
    _deadline, not_put, changed = publication_warnings(fresh(report))
    assert added.label in not_put
    assert reworded.label in changed
    publish(report, editor)
    assert tuple(told(report).not_put) == (added.question,)
    assert f"not put to the outlet: {added.label}" in told(report).sentence

    hand_over(report, editor)
    assert told(report).not_put == {}


def test_a_link_closes_with_its_report_and_keeps_typed_text(
    published, editor, client, monkeypatch, caplog
):
    revoked = services.revoke_link(invitation=ask(published, editor), actor=editor, reason="유출")
    address = link(ask(published, editor))
    assert client.get(link(revoked)).status_code == 410
    assert client.get(address[:-2] + "/").status_code == 404

    assert "가" * 10_001 in client.post(address, {"text": "가" * 10_001}).text
    with monkeypatch.context() as busy:
        busy.setattr("crcheck.throttles.allow", lambda request, scope: False)
        refused = client.post(address, {"text": "쓰던 글"})
    assert (refused.status_code, "쓰던 글" in refused.text) == (429, True)
    assert not Answer.objects.exists()

    workflow.hide(published, actor=editor, reason="분쟁")
    assert "체육회" not in client.post(address, {"text": "체육회 건 반론"}, follow=True).text
    assert answers_waiting().count() == 1
    with pytest.raises(Conflict):
        ask(published, editor)

    workflow.withdraw(published, actor=editor, revision=1, reason="오류")
    closed = client.post(address, {"text": "쓰던 글"})
    assert (closed.status_code, "쓰던 글" in closed.text) == (410, True)
    assert "체육회" not in closed.text
    [stderr] = [handler for handler in logging.root.handlers if handler.name == "stderr"]
    assert stderr.format(caplog.records[-1]).endswith("Gone: /reply/.../")
    assert not answers_waiting()


def test_only_editors_act_and_see_the_link(draft, editor, contributor, mail_server):
    invitation = ask(draft, editor, ADDRESS)
    desk = browser_as(contributor)
    overview = reverse("admin:audits_answer_report", args=[draft.pk])

    page = desk.get(overview)
    assert page.status_code == 200
    assert not [secret for secret in (ADDRESS, invitation.envelope.token) if secret in page.text]
    assert desk.post(overview, {"action": "handover", "id": invitation.pk}).status_code == 403
    assert desk.get(reverse("admin:audits_answer_ask", args=[draft.pk])).status_code == 403
    for route in ("reply-requests", "reply-answers", f"right-of-reply/{draft.pk}"):
        assert api_as(contributor).get(f"/api/v1/{route}/").status_code == 403
        assert api_as().get(f"/api/v1/{route}/").status_code == 401
    with pytest.raises(NotAllowed):
        ask(draft, contributor)


def test_the_api_does_what_the_desk_does(published, editor, mail_server, django_assert_num_queries):
    def post(route, **data):
        return api_as(editor).post(f"/api/v1/{route}/", data)

    asking = {"report": published.pk, "revision": 1, "address": ADDRESS}
    assert post("reply-requests", **asking | {"revision": 2}).status_code == 409
    assert post("reply-requests", **asking, deadline="2020-01-01T00:00Z").status_code == 400
    assert "가상일보" in post("reply-requests/preview", **asking).data["body"]
    request = post("reply-requests", **asking).data
    assert post(f"reply-requests/{request['id']}/handed-over").data["delivery"] == "handed_over"

    given = {"report": published.pk, "text": WORDS, "sender": "가상 부장"}
    assert post("reply-answers", **given, channel="link").status_code == 400
    long_ago = post("reply-answers", **given, channel="phone", received_at="0001-01-01T00:00")
    assert long_ago.status_code == 400
    assert api_as(editor).get("/api/v1/reply-answers/?report=1e30").status_code == 400
    answer = f"reply-answers/{post('reply-answers', **given, channel='phone').data['id']}"
    assert post(f"{answer}/decline").status_code == 400
    assert post(f"{answer}/decline", reason="확인 필요").data["status"] == "declined"
    assert post(f"{answer}/approve").status_code == 409
    post(f"{answer}/reopen", reason="확인함")
    assert "5678" not in post(f"{answer}/approve").data["public_text"]
    listed = api_as(editor).get(f"/api/v1/reply-answers/?report={published.pk}&status=approved")
    assert listed.data["count"] == 1
    assert api_as(editor).get(f"/api/v1/right-of-reply/{published.pk}/").data["state"] == "answered"

    [page] = selectors.pages([published.pk])
    with django_assert_num_queries(0):
        [shown] = page.reply.answers
    assert "by phone" in shown.note

    assert post(f"right-of-reply/{published.pk}/erase-contacts", reason="요청").status_code == 204
    tables = (Envelope, AnswerText, Letter, Job, Invitation.history.model, Answer.history.model)
    stored = str([list(table.objects.values()) for table in tables])
    assert not [detail for detail in (ADDRESS, "가상 부장", "1234-5678") if detail in stored]
    assert told(published).answers == (shown,)


@pytest.mark.parametrize("step", ["reject", "hide", "withdraw"])
def test_an_unsent_letter_is_stopped_with_its_report(draft, editor, mail_server, step):
    invitation = ask(draft, editor, ADDRESS)
    if step != "reject":
        publish(draft, editor)
    assert Letter.objects.filter(to=ADDRESS).exists()
    seen = {} if step == "hide" else {"revision": 1}
    getattr(workflow, step)(draft, actor=editor, reason="근거 부족", **seen)
    run_due_jobs()
    assert mail_server == []
    assert Invitation.objects.get(pk=invitation.pk).delivery == "failed"


def test_an_answer_is_recorded_once_and_its_caption_admits_masking(draft, editor):
    for _double_click in range(2):
        services.record_answer(report=draft, actor=editor, channel="phone", text=WORDS)
    invitation = ask(draft, editor)
    for text in (WORDS, "확인했습니다."):
        services.submit_answer(invitation=invitation, text=text)

    def masked():
        return ["masked" in as_public(answer).note for answer in Answer.objects.all()]

    assert masked() == [True, True, False]
    services.erase_contacts(report=draft, actor=editor, reason="요청")
    assert masked() == [True, True, False]
    assert "6:00 PM." in Client().get(link(invitation)).text
