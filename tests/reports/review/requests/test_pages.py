"""Which addresses name a page of ours, and claims about a page that is no document."""

import re

import pytest
from django.urls import reverse
from lxml import html

from reports.review.models.requests import ReaderRequest, State
from reports.review.requests import services
from reports.review.requests.forms import RequestForm
from reports.review.requests.kinds import QUESTIONNAIRES
from tests.support.complaints import published_at
from tests.support.newsroom import api_as, browser_as


@pytest.fixture
def report(starter, editor):
    return published_at("가상일보", 1, editor)


@pytest.fixture
def read(answers):
    def read(**typed):
        form = RequestForm(QUESTIONNAIRES["error"], answers | typed, host="reached.example:8000")
        [name] = typed
        return form.errors[name][0] if name in form.errors else form.cleaned_data[name]

    return read


def test_every_page_of_the_sitemap_is_taken(client, report, read):
    paths = re.findall("<loc>https?://[^/]+(/.*?)</loc>", client.get("/sitemap.xml").text)
    one_of_each = {(path.split("/")[1], path.count("/")): path for path in paths}
    assert {("outlets", 3), ("criteria", 3), ("methodology", 2), ("", 1)} <= one_of_each.keys()
    for path in one_of_each.values():
        page = read(page=f"http://reached.example:8000{path}")
        assert (page if isinstance(page, str) else page.get_absolute_url()) == path


def test_a_page_is_taken_however_its_address_is_typed(report, read, settings):
    settings.CRCHECK_SITE_URL, settings.ALLOWED_HOSTS = "https://가상비평.example", ["*"]
    punycode = "가상비평.example".encode("idna").decode()
    for start in (
        "",
        "/",
        "가상비평.example/",
        f"HTTPS://www.{punycode}/",
        "reached.example:8000/",
    ):
        assert read(page=f"{start}reports/{report.pk}").pk == report.pk
        assert read(page=f"{start}criteria/1-7-3?q=이름#a") == "/criteria/1-7-3/"
    assert read(page=f"/reports/{report.pk}/markdown/").pk == report.pk
    for site in ("https://other.example", "other.example", "https://reached.example@other.example"):
        assert "another site's" in read(page=f"{site}/reports/{report.pk}/")
    private = ("/admin/", "/api/schema/", "/requests/status/", "/reply/abc/", "/metrics", "?q=1")
    for path in (*private, "/outlets/999/", "/criteria/9-9-9/", "/codes/%00/", "http://["):
        assert "no published page" in read(page=path)


def test_a_link_may_lack_its_scheme(db, read):
    for link in ("news.example/1?a=b", "news.example:8080/1"):
        assert read(url=f" {link} ") == f"https://{link}"
    assert "valid URL" in read(url="mailto:desk@news.example")


def test_an_outlet_claims_a_correction_from_its_page(client, report, editor, answers):
    path = reverse("outlet", args=[report.article.article.outlet_id])
    link = path
    for label in ("Ask for a correction or a reply", "Claim a correction"):
        [link] = html.fromstring(client.get(link).text).xpath(f"//a[.='{label}']/@href")
    page = client.get(link).context["form"]["page"].value()
    assert page == f"http://testserver{path}"
    assert f'href="{path}"' in client.post(link, answers | {"page": page}, follow=True).text

    item, desk = ReaderRequest.objects.get(), browser_as(editor)
    assert desk.post(item.get_desk_url(), {"do": "hide"}).status_code == 400
    services.accept(item, actor=editor, text="고치겠습니다")
    assert 'value="complete"' in desk.get(item.get_desk_url()).text
    desk.post(item.get_desk_url(), {"do": "complete"})
    assert ReaderRequest.objects.get().state == State.RESOLVED


def test_a_reply_to_such_a_page_is_carried_by_a_report(client, file, report, editor):
    item, desk = file("reply", page="/methodology/"), api_as(editor)
    url, words = f"/api/v1/requests/{item.pk}/", {"claimant": "ㄱ씨", "text": "우리의 반론"}
    services.accept(item, actor=editor, text="싣겠습니다")
    assert 'name="page"' in browser_as(editor).get(item.get_desk_url()).text
    for page in ({}, {"page": "/methodology/"}):
        assert desk.post(f"{url}publish/", words | page).status_code == 400
    assert desk.post(f"{url}publish/", words | {"page": report.pk}).json()["state"] == "resolved"
    assert words["text"] in client.get(report.get_absolute_url()).text
    desk.post(f"{url}unpublish/", {"text": "내립니다"})
    assert words["text"] not in client.get(report.get_absolute_url()).text
