"""What tests.toy gets for its one registration."""

import pytest
from django.core.management import call_command
from django.test import Client

from reports.review.models import Status
from tests.support.newsroom import api_as, browser_as
from tests.support.samples import fresh
from tests.toy.sample import sample

TITLE = "창고 화재 보도 메모"


@pytest.fixture
def memo(published, editor):
    return sample(editor, published.article)


def decide(memo, editor, action, **fields):
    posted = {"revision": fresh(memo).newest.number, "action": action, **fields}
    return browser_as(editor).post(memo.get_desk_url("decide"), posted)


def test_it_is_public_from_an_editors_approval_to_its_withdrawal(memo, published, editor):
    page = f"/memos/{memo.pk}/"
    places = [page, f"{page}json/", f"/api/v1{page}", "/memos/", "/memos/?q=취재원", "/memos/feed/"]
    places += ["/api/v1/memos/?q=화재", published.get_absolute_url()]

    def shown_at():
        found = [url for url in places if TITLE in Client().get(url).text]
        return found, page in Client().get("/sitemap.xml").text

    assert shown_at() == ([], False)
    assert TITLE in browser_as(editor).get("/admin/toy/memo/").text
    assert 'value="approve"' in browser_as(editor).get(memo.get_desk_url()).text
    assert TITLE in browser_as(editor).get(memo.get_desk_url("preview")).text

    decide(memo, editor, "approve")
    assert shown_at() == (places, True)
    assert published.get_absolute_url() in Client().get(page).text
    assert TITLE not in Client().get("/memos/?q=없는말").text
    call_command("reindex", verbosity=0)
    assert shown_at() == (places, True)

    api_as(editor).post(f"/api/v1{page}hide/", {"reason": "분쟁"})
    assert (Client().get(page).status_code, shown_at()) == (451, ([], False))
    decide(memo, editor, "withdraw", reason="잘못")
    assert (Client().get(page).status_code, shown_at()) == (410, ([], False))


def test_only_an_editor_decides_it(memo, editor, contributor):
    decide(memo, contributor, "approve")
    assert fresh(memo).status == Status.AI_DRAFT
    decide(memo, editor, "reject", reason="다루지 않음")
    assert fresh(memo).status == Status.REJECTED


def test_a_field_that_isnt_declared_stays_private(memo, editor):
    decide(memo, editor, "approve")
    text = Client().get(memo.get_absolute_url()).text
    assert "취재원을 밝히지 않았다." in text
    assert "속말" not in text
    assert "속말" not in fresh(memo).publication.page
