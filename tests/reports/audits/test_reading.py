"""The desk shows how a paste or a file was read, before any audit."""

from contextlib import suppress
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse
from django.utils import timezone

from crcheck.jobs import runner
from crcheck.jobs.models import Job
from reports.articles import submissions
from reports.articles.models import ArticleVersion, Batch, Submission, SubmissionChunk
from tests.support.excerpts import BRIDGE, LIBRARY
from tests.support.newsroom import browser_as

ADD = reverse("admin:audits_report_add")
BOTH_FORMS = pytest.mark.parametrize("form", [ADD, reverse("admin:articles_batch_add")])
TABLE = "머리글,글,낸 곳\n" + "".join(
    f'"{s.title}","{s.body}",가상일보\n' for s in (LIBRARY, BRIDGE)
)
PAGE = (
    f"본문 바로가기\n로그인\n정치\n경제\n사회\n{LIBRARY.title}\n입력 2026.03.09. 오전 10:00\n"
    f"{LIBRARY.body}\nCopyright ⓒ 가상일보. 무단 전재 및 재배포 금지.\n댓글 2\n많이 본 뉴스"
)


@pytest.fixture
def desk(contributor):
    return browser_as(contributor)


def upload(desk, name, text, form=ADD):
    return desk.post(form, {"file": SimpleUploadedFile(name, text.encode())}).url


def test_a_pasted_page_waits_with_what_was_set_aside_and_is_audited_as_edited(desk):
    page = desk.post(ADD, {"source": PAGE, "byline": "김가상"}).url
    shown = desk.get(page)
    fields = shown.context["form"].initial
    assert (fields["title"], fields["byline"]) == (LIBRARY.title, "김가상")
    assert "<p>본문 바로가기</p>" in shown.text
    assert not Job.objects.exists()
    assert page in desk.get(ADD).text

    refused = desk.post(page, {**fields, "title": "고친 제목", "date": "어제"})
    assert (refused.status_code, "고친 제목" in refused.text) == (400, True)
    assert "/report/jobs/" in desk.post(page, {**fields, "title": "고친 제목"}).url
    assert ArticleVersion.objects.get().title == "고친 제목"
    assert page not in desk.get(ADD).text


@BOTH_FORMS
def test_a_document_is_shown_and_accepted_once(desk, form):
    page = upload(desk, "기사.txt", f"{LIBRARY.title}\n{LIBRARY.body}", form)
    fields = desk.get(page).context["form"].initial
    assert desk.post(page, fields).url == desk.post(page, fields).url

    late = desk.post(page, {**fields, "title": "뒤늦게 고친 제목"})
    assert (late.status_code, "뒤늦게 고친 제목" in late.text) == (409, True)
    assert ArticleVersion.objects.get().body == LIBRARY.body


@BOTH_FORMS
def test_columns_are_assigned_kept_over_a_reload_and_imported_once(desk, form):
    page = upload(desk, "표.csv", TABLE, form)
    assert desk.post(page).url == page
    assert "No header row" in desk.get(page).text

    desk.post(page, {"column0": "title", "column1": "title"})
    assert "Only one column" in desk.get(page).text
    desk.post(page, {"column0": "title", "column1": "body", "preview": ""})
    assert [row["article"].title for row in desk.get(page).context["rows"]] == [
        LIBRARY.title,
        BRIDGE.title,
    ]
    assert not Batch.objects.exists()

    chosen = {"column0": "title", "column1": "body", "column2": "outlet"}
    assert desk.post(page, chosen).url == desk.post(page, chosen).url
    assert (Batch.objects.count(), SubmissionChunk.objects.count()) == (1, 0)
    runner.execute(runner.claim())
    assert list(ArticleVersion.objects.order_by("pk").values_list("body", "outlet")) == [
        (LIBRARY.body, "가상일보"),
        (BRIDGE.body, "가상일보"),
    ]


def test_an_upload_is_its_senders_alone_and_goes_when_discarded_or_forgotten(desk, editor):
    discarded, forgotten = upload(desk, "가.csv", TABLE), upload(desk, "나.csv", TABLE)
    assert browser_as(editor).get(forgotten).status_code == 404
    desk.post(discarded, {"discard": ""})
    Submission.objects.update(created_at=timezone.now() - timedelta(days=8))
    upload(desk, "다.csv", TABLE)

    submissions.prune()

    assert SubmissionChunk.objects.get().submission == Submission.objects.get(name="다.csv")
    assert desk.get(forgotten).status_code == 404


def test_two_body_columns_are_shown_joined_before_they_are_imported(desk):
    page = upload(desk, "표.csv", TABLE)
    chosen = {"column0": "title", "column1": "body", "column2": "body"}
    shown = desk.post(page, chosen, follow=True).text
    assert "More than one column is set to the body" in shown
    assert "joined in this order: “글”, “낸 곳”" in shown
    assert not Batch.objects.exists()
    desk.post(page, chosen)
    assert Batch.objects.exists()


@pytest.mark.parametrize("heading", ["머리글,글", "제목,글", "제목,본문"])
def test_only_the_command_speaks_of_its_flag(desk, tmp_path, capsys, heading):
    table = TABLE.replace("머리글,글", heading)
    assert "--column" not in desk.get(upload(desk, "표.csv", table)).text
    (tmp_path / "a.csv").write_text(table)
    with suppress(CommandError):
        call_command("extract", tmp_path / "a.csv")
    assert capsys.readouterr().err.count("--column NAME=body") == 1


@BOTH_FORMS
def test_a_saved_page_is_among_the_formats(desk, form):
    assert "MHTML" in desk.get(form).text
