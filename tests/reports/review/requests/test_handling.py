from datetime import timedelta

import pytest
from django.apps import apps
from django.urls import reverse
from django.utils import timezone, translation

from crcheck.errors import BadInput, Conflict, NotAllowed
from crcheck.jobs.models import Job
from crcheck.mail.models import Letter
from reports.publishing.selectors import pages
from reports.review import workflow
from reports.review.models import Document
from reports.review.models.requests import ReaderRequest
from reports.review.requests import erasure, periods, remedies, selectors, services
from reports.review.tasks import erase_requests
from tests.support.newsroom import browser_as


def public_notices(document):
    return [notice for page in pages([document.pk]) for notice in page.reader_notices]


def stored(item):
    return ReaderRequest.objects.get(pk=item.pk)


def tables_holding(*words):
    return {
        model.__name__
        for model in apps.get_models()
        if model._meta.app_label in {"review", "jobs", "mail", "history", "admin", "sessions"}
        and any(word in str(list(model._base_manager.values())) for word in words)
    }


def test_refusing_a_claim_takes_a_ground_and_truth_is_none_against_a_reply(
    file, published, editor, contributor, client
):
    reply, correction, followup = (file(k, published) for k in ("reply", "correction", "followup"))
    with pytest.raises(NotAllowed):
        services.refuse(reply, actor=contributor, text="거부", ground="late")
    for ground in ("", "accurate", "whim"):
        with pytest.raises(BadInput):
            services.refuse(reply, actor=editor, text="거부", ground=ground)
    offered = browser_as(editor).get(reply.get_desk_url()).text
    assert '<option value="unlawful">' in offered
    assert '<option value="accurate">' not in offered
    services.note(correction, actor=editor, text="우리끼리 하는 말")
    services.refuse(correction, actor=editor, text="<i>사실입니다</i>", ground="accurate")
    with pytest.raises(Conflict):
        services.accept(correction, actor=editor, text="수용")
    page = client.get(correction.details.get_status_url()).text
    assert "The disputed passage is true" in page
    assert "&lt;i&gt;사실입니다" in page
    assert "우리끼리" not in page
    assert list(selectors.due_soon()) == [reply, followup]

    assert periods.seems_late(followup)
    for item in (reply, followup):
        item.details.learned_on = timezone.localdate()
        item.document.published_at -= timedelta(days=200)
    assert periods.seems_late(reply)
    assert not periods.seems_late(followup)


def test_an_accepted_correction_stays_open_until_readers_see_one(file, published, editor):
    item = file("correction", published)
    services.accept(item, actor=editor, text="바로잡겠습니다")
    assert stored(item).due_at == item.publish_by
    content = {**published.newest.content, "findings": published.newest.content["findings"][:1]}
    workflow.edit(published, content=content, actor=editor, revision=1, reason="정정")
    with pytest.raises(Conflict):
        services.complete(item, actor=editor)
    workflow.approve(published, actor=editor, revision=2, reason="지적을 바로잡았습니다.")
    remedies.hide_page(item, actor=editor)
    with pytest.raises(Conflict):
        services.complete(item, actor=editor)
    remedies.unhide_page(item, actor=editor)
    assert [notice.pending for notice in public_notices(published)] == [True]
    desk = browser_as(editor)
    assert 'value="complete"' in desk.get(item.get_desk_url()).text
    desk.post(item.get_desk_url(), {"do": "complete"})
    assert (stored(item).state, stored(item).due_at) == ("resolved", None)
    assert public_notices(published) == []


def test_a_statement_without_a_name_marks_that_field(file, published, editor):
    item = file("reply", published)
    services.accept(item, actor=editor, text="싣겠습니다")
    typed = {"do": "publish", "claimant": " ", "statement": "고쳐 쓴 문안"}
    page = browser_as(editor).post(item.get_desk_url(), typed)
    assert (page.status_code, list(page.context["form"].errors)) == (400, ["claimant"])
    assert "name as readers are to see it" in page.text
    assert "고쳐 쓴 문안" in page.text
    with pytest.raises(BadInput, match="claimant's name"):
        remedies.publish_statement(item, actor=editor, claimant="", text="문안")


def test_a_statement_is_public_only_as_approved_and_masked(
    file, published, editor, django_assert_num_queries
):
    item, _other = file("reply", published), file("reply", published)
    words = {"actor": editor, "claimant": "ㄱ씨", "text": "연락은 010-1234-5678"}
    with pytest.raises(Conflict):
        remedies.publish_statement(item, **words)
    services.accept(item, actor=editor, text="싣겠습니다")
    [flag] = public_notices(published)
    assert (flag.pending, flag.claimant, flag.text) == (True, "", "")
    remedies.publish_statement(item, **words)
    second = {"do": "publish", "claimant": "ㄴ씨", "statement": "늦은 문안"}
    late = browser_as(editor).post(item.get_desk_url(), second)
    assert (late.status_code, "늦은 문안" in late.text) == (409, True)
    erasure.erase_own(item)

    [page] = pages([published.pk])
    with django_assert_num_queries(0):
        _flag, statement = page.reader_notices
    assert statement.claimant == "ㄱ씨"
    assert "5678" not in statement.text

    remedies.unpublish_statement(item, actor=editor, text="문안을 고칩니다")
    remedies.publish_statement(item, **{**words, "text": "고친 문안"})
    assert public_notices(Document.objects.get())[-1].text == "고친 문안"
    assert public_notices(workflow.hide(published, actor=editor, reason="분쟁")) == []


@pytest.mark.parametrize("ending", ["unhide", "withdraw"])
def test_hiding_notifies_and_keeps_a_deadline_until_it_ends(
    mailing, file, published, editor, ending
):
    item = file("legal", published)
    editor.email = "editor@desk.example"
    editor.save()
    Letter.objects.all().delete()
    for _ in range(2):
        remedies.hide_page(item, actor=editor)
    assert not Document.objects.published().exists()
    assert sorted(Letter.objects.values_list("to", flat=True)) == [editor.email, item.details.email]
    services.accept(item, actor=editor, text="조치했습니다")
    [due] = selectors.due_soon()
    assert due.due_at == Document.objects.get().hidden_at + timedelta(days=30)

    revision = {"revision": 1} if ending == "withdraw" else {}
    getattr(workflow, ending)(published, actor=editor, reason="검토 끝", **revision)
    assert not selectors.due_soon()
    assert item.events.last().step == ending


@pytest.mark.parametrize("by", ["requester", "editor", "schedule"])
def test_erasure_leaves_no_typed_word_anywhere(
    mailing, file, answers, editor, client, settings, by
):
    item = file("removal")
    link, private = item.details.get_status_url(), [*answers.values(), "님께"]
    services.note(item, actor=editor, text="가상인 님께 전화함")
    services.answer(item, actor=editor, text="가상인 님께")
    assert tables_holding(*private) == {"RequestDetails", "RequestMessage", "Letter"}
    client.post(link, {"erase": "contact"})
    assert tables_holding(answers["email"], answers["phone"]) == set()
    assert stored(item).is_open
    assert stored(item).details.reason

    if by == "requester":
        client.post(link, {"erase": "everything"})
        assert stored(item).state == "retracted"
    elif by == "editor":
        browser_as(editor).post(item.get_desk_url(), {"do": "erase"})
    else:
        services.refuse(item, actor=editor, text="가상인 님께")
        erase_requests()
        assert stored(item).erased_at is None
        settings.CRCHECK_REQUEST_KEEP_DAYS = 0
        erase_requests()
        services.note(item, actor=editor, text="가상인 님께 다시 전화함")
        erase_requests()
    assert tables_holding(*private) == set()
    assert client.get(link).status_code == 200


def test_the_desk_is_for_editors_and_loses_no_text(file, editor, contributor):
    suggestion, legal = file("suggestion"), file("legal")
    listing, desk = reverse("admin:review_readerrequest_changelist"), browser_as(editor)
    for address in (listing, legal.get_desk_url()):
        assert browser_as(contributor).get(address).status_code == 403
    assert list(desk.get(listing).context["cl"].result_list) == [legal, suggestion]
    assert not desk.get(listing, {"due": "overdue"}).context["cl"].result_list
    intake = "add/?source=https%3A%2F%2Fnews.example%2F1%3Fa%3Db%26c%3Dd"
    assert intake in desk.get(suggestion.get_desk_url()).text

    noted = desk.post(legal.get_desk_url(), {"do": "note", "note": "메모", "text": "쓰던 답변"})
    assert (noted.context["form"]["text"].value(), legal.events.last().text) == (
        "쓰던 답변",
        "메모",
    )
    services.accept(legal, actor=editor, text="동료가 먼저 답함")
    late = desk.post(legal.get_desk_url(), {"do": "refuse", "text": "쓰던 답변"})
    assert late.status_code == 409
    assert "쓰던 답변" in late.text
    assert desk.post(legal.get_desk_url(), {"do": "hide"}).status_code == 400


def test_the_desks_records_are_in_the_sites_language_not_the_requesters(mailing, file, settings):
    settings.LANGUAGE_CODE = "ko"
    with translation.override("en"):
        item = file("suggestion")
    assert item.events.get().actor_name == "요청인"
    assert "request" not in Job.objects.get().title


def test_an_empty_list_says_that_nothing_matches(editor):
    listing = reverse("admin:review_readerrequest_changelist")
    empty = browser_as(editor).get(listing, {"due": "overdue"})
    assert translation.gettext("Nothing matches this search or these filters.") in empty.text
