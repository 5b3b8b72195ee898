from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse

from crcheck.jobs.models import Job
from crcheck.mail.models import Letter
from reports.review import workflow
from reports.review.models.requests import Kind, ReaderRequest
from reports.review.requests.letters import RECEIPTS_PER_DAY
from tests.support.jobs import run_due_jobs
from tests.support.newsroom import publish

pytestmark = pytest.mark.django_db


def form(kind):
    return reverse("request-form", args=[kind])


def test_every_kind_gets_a_private_receipt_and_its_deadlines(client, published, answers, settings):
    settings.CRCHECK_RATES = {**settings.CRCHECK_RATES, "form": None}
    answers["page"] = f"https://testserver{published.get_absolute_url()}?view=class#f1"
    jobs = Job.objects.count()
    for kind in Kind.values:
        receipt = client.post(form(kind), answers, follow=True)
        assert "this page is your receipt" in receipt.text
        assert not [value for value in answers.values() if value in receipt.text]
    assert "no-store" in receipt["Cache-Control"]
    assert "noindex" in receipt["X-Robots-Tag"]
    assert receipt["Referrer-Policy"] == "strict-origin"
    filed = {item.kind: item for item in ReaderRequest.objects.all()}
    assert {kind: (item.due_at - item.received_at).days for kind, item in filed.items()} == {
        **dict.fromkeys(["suggestion", "appeal", "removal"], 14),
        **dict.fromkeys(["correction", "reply", "followup"], 3),
        "error": 7,
        "legal": 1,
    }
    assert filed["reply"].publish_by - filed["reply"].received_at == timedelta(days=7)
    assert Job.objects.count() == jobs  # nothing is fetched or audited
    for key in ("", "guess"):
        assert client.get(reverse("request-status"), {"key": key}).status_code == 404
    assert client.get(form("other")).status_code == 404


def test_a_form_names_what_is_missing_and_keeps_what_was_typed(client, answers):
    bad = {"email": "", "phone": "", "wording": "", "learned_on": "2999-01-01", "page": "http://["}
    response = client.post(form("reply"), {**answers, **bad})
    assert response.status_code == 400
    assert set(response.context["form"].errors) == {"email", "wording", "learned_on", "page"}
    assert "문제가 된 &lt;b&gt;구절" in response.text
    for url in ("javascript:alert(1)", "ftp://news.example/1", "https://news.example/\0"):
        assert client.post(form("suggestion"), {"url": url}).status_code == 400
    assert not ReaderRequest.objects.exists()


def test_a_double_submit_makes_one_request(client, answers):
    first, again = (client.post(form("appeal"), answers).url for _ in range(2))
    changed = client.post(form("appeal"), {**answers, "reason": "고쳐 씀"}).url
    stranger = Client().post(form("appeal"), answers).url
    assert first == again
    assert len({first, changed, stranger}) == ReaderRequest.objects.count() == 3


def test_a_form_over_its_limit_keeps_the_text(answers, settings):
    settings.CRCHECK_RATES = {**settings.CRCHECK_RATES, "form": (1, 10**9)}
    client = Client(REMOTE_ADDR="192.0.2.41")
    assert client.post(form("appeal"), {}).status_code == 400  # mistakes aren't counted
    assert client.post(form("appeal"), answers).status_code == 302
    refused = client.post(form("removal"), answers)
    assert (refused.status_code, ReaderRequest.objects.count()) == (429, 1)
    assert answers["reason"] in refused.text


def test_forms_reveal_nothing_about_an_unpublished_page(client, draft, editor, answers):
    def seen(pk):
        chooser = client.get(reverse("request-new"), {"about": pk}).context
        page = client.get(form("error"), {"about": pk}).context["form"]["page"].value()
        return chooser["query"], page

    def errors(page):
        return client.post(form("error"), {**answers, "page": page}).context["form"].errors

    assert seen(draft.pk) == seen(10**30) == ("", None)
    assert errors(draft.pk) == errors(draft.pk + 1) != {}
    publish(draft, editor)
    assert seen(draft.pk) == (f"about={draft.pk}", f"http://testserver/reports/{draft.pk}/")
    assert "page" in errors(f"/checks/{draft.pk}/")
    workflow.hide(draft, actor=editor, reason="분쟁")
    assert seen(draft.pk) == ("", None)
    assert client.post(form("error"), {**answers, "page": draft.pk}).status_code == 302
    assert 'value="가상일보"' in client.get(form("appeal"), {"outlet": "가상일보"}).text


def test_letters_carry_nothing_that_was_typed(
    mailing, file, answers, editor, contributor, mailoutbox
):
    for user in (editor, contributor):
        user.email = f"{user.username}@desk.example"
        user.save()
    item = file("legal")
    run_due_jobs()
    assert [letter.to for letter in mailoutbox] == [[answers["email"]], [editor.email]]
    assert item.details.get_status_url() in mailoutbox[0].body
    assert item.details.key not in mailoutbox[1].body
    for letter in mailoutbox:
        assert not [value for value in answers.values() if value in letter.subject + letter.body]

    for _ in range(RECEIPTS_PER_DAY + 1):
        file("suggestion", email=answers["email"].upper())
    assert Letter.objects.count() == RECEIPTS_PER_DAY - 1
