"""What a claimant is asked and told."""

from datetime import timedelta
from unittest.mock import patch

from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format

from crcheck.jobs.models import Job
from reports.review.models.requests import STATUTORY, Kind, RequestDetails
from reports.review.requests import erasure, remedies, services
from tests.support.jobs import run_due_jobs
from tests.support.newsroom import api_as, browser_as


def test_a_refusal_gives_the_last_day_for_mediation(
    client, mailing, file, published, editor, mailoutbox
):
    claim, other = file("reply", published), file("appeal")
    last_day = timezone.localdate() + timedelta(14)
    services.refuse(claim, actor=editor, text="싣지 않습니다", ground="late")
    services.refuse(other, actor=editor, text="바꾸지 않습니다")
    run_due_jobs()
    for told in (mailoutbox[-2].body, client.get(claim.details.get_status_url()).text):
        assert "for mediation within 14 days" in told
        assert f"the last day is {date_format(last_day)}" in told
    assert "mediation" not in mailoutbox[-1].body + client.get(other.details.get_status_url()).text
    receipt = client.get("/api/v1/requests/receipt/", {"key": claim.details.key})
    assert receipt.json()["mediate_by"] == last_day.isoformat()


def test_a_claimant_alone_is_asked_for_an_address(client, db):
    for kind in Kind.values:
        form = client.get(reverse("request-form", args=[kind])).context["form"]
        asked = "address" in form.fields and " required" in str(form["address"])
        assert asked == (kind in STATUTORY)


def test_the_address_is_for_editors_and_goes_with_the_other_details(
    client, file, published, editor, answers
):
    item = file("correction", published)
    assert answers["address"] in browser_as(editor).get(item.get_desk_url()).text
    for url in (published.get_absolute_url(), item.details.get_status_url()):
        assert answers["address"] not in client.get(url).text
    erasure.erase_own(item, contact_only=True)
    assert RequestDetails.objects.get().address == ""


def test_a_claim_without_an_address_is_taken_and_the_editor_told(published, editor, answers):
    del answers["address"]
    filed = api_as().post("/api/v1/requests/", answers | {"kind": "reply", "page": published.pk})
    assert filed.status_code == 201
    screen = browser_as(editor).get(RequestDetails.objects.get().request.get_desk_url())
    assert "gives no postal address" in screen.text


def test_the_screen_shows_failed_mail_until_it_has_gone_out(mailing, file, editor, mailoutbox):
    item, desk = file("appeal"), browser_as(editor)
    other = file("appeal", email="")

    def screen(of=item):
        return desk.get(of.get_desk_url()).text

    assert 'id="undelivered"' not in screen()
    with patch("django.core.mail.EmailMessage.send", side_effect=ConnectionRefusedError):
        run_due_jobs()
        assert "It will be tried again" in screen()
        while Job.objects.filter(status="queued").update(due_at=timezone.now()):
            run_due_jobs()
    assert "ConnectionRefusedError" in screen()
    assert 'value="send-again"' in screen()
    assert 'id="undelivered"' not in screen(other)
    assert api_as(editor).get(f"/api/v1/requests/{item.pk}/").json()["undelivered_mail"] == 1

    desk.post(item.get_desk_url(), {"do": "send-again"})
    run_due_jobs()
    assert len(mailoutbox) == 1
    assert 'id="undelivered"' not in screen()
    assert desk.post(item.get_desk_url(), {"do": "send-again"}).status_code == 409


def test_a_masked_number_in_a_statement_shows_as_the_label(client, file, published, editor):
    item = file("reply", published)
    services.accept(item, actor=editor, text="싣겠습니다")
    remedies.publish_statement(item, actor=editor, claimant="ㄱ씨", text="연락은 010-1234-5678")
    page, markdown = (
        client.get(published.get_absolute_url() + part).text for part in ("", "markdown/")
    )
    assert '연락은 <span class="redacted" lang="en">masked</span>' in page
    assert "연락은 \\[masked\\]" in markdown
    assert "●" not in page + markdown
