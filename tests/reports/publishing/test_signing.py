"""The newsroom's name, wherever readers and outlets meet it."""

import json

import pytest
from django.db import connection
from django.template.loader import render_to_string
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from lxml import etree, html

from crcheck.newsroom import identity
from reports.audits.replies import letters
from reports.publishing import selectors
from reports.review.requests.filing import file_request
from tests.support import cards
from tests.support.archive import fill_archive
from tests.support.crawl import crawl
from tests.support.jobs import run_due_jobs
from tests.support.newsroom import publish
from tests.support.signing import CONTACT, NAME, PUBLISHER, picture, sign

KOREAN = {"Accept-Language": "ko"}


def test_no_page_image_or_file_keeps_the_default_name(starter, editor, font):
    archive = fill_archive(editor)
    sign(logo=picture())

    texts = crawl()

    assert [url for url, text in texts.items() if "CR-Check" in text] == []
    report, check, _story, deck, *_ = (
        kind["published"].get_absolute_url() for kind in archive.documents.values()
    )
    signed = ["/", "/reports/feed/", f"{report}preview.png", f"{check}text/", f"{deck}1.png"]
    assert [url for url in signed if NAME not in texts[url]] == []


def test_a_name_stays_text_in_the_page_its_markup_and_the_feed(client, published):
    name = '</script><i>"눈" & %s'
    sign(name, picture())

    page = html.fromstring(client.get(published.get_absolute_url()).text)

    assert page.xpath("//i") == []
    assert page.findtext(".//title").endswith(f" · {name}")
    assert page.xpath('//meta[@property="og:site_name"]/@content') == [name]
    assert PUBLISHER in page.find(".//footer").text_content()
    assert f"mailto:{CONTACT}" in page.xpath("//footer//a/@href")
    data = json.loads(page.xpath('//script[@type="application/ld+json"]/text()')[0])
    assert (data["author"]["name"], data["publisher"]["name"]) == (name, PUBLISHER)
    assert client.get(data["author"]["logo"])["Content-Type"] == "image/png"
    assert etree.fromstring(client.get("/reports/feed/").content).findtext("*/title") == name


@pytest.mark.parametrize(
    ("name", "subject"), [("", "CR-Check가"), (NAME, "시민의 눈이"), ("바로보기", "바로보기가")]
)
def test_the_particle_follows_the_name(client, published, name, subject):
    sign(name)
    assert f"{subject} 간추린" in client.get(published.get_absolute_url(), headers=KOREAN).text


def test_letters_are_signed(published, editor, settings, mailoutbox):
    settings.CRCHECK_EMAIL_URL = "smtp://mail.example"
    name = "눈 & 100%s"
    sign(name)
    file_request(kind="reply", answers={"page": published, "email": "reader@example.org"})
    run_due_jobs()

    for letter in (letters.preview(published, deadline=timezone.now(), editor=editor), *mailoutbox):
        assert letter.subject.startswith(f"[{name}] ")
        assert letter.body.strip().endswith(f"Publisher: {PUBLISHER}\nContact: {CONTACT}")
        assert "CR-Check" not in letter.body
    assert len(mailoutbox) == 1


def test_a_deck_s_images_change_their_address_with_the_name_and_the_logo(published, editor, font):
    deck, seen = publish(cards.drafted(published), editor), {}
    for values in ({"name": ""}, {}, {"logo": picture()}, {"logo": picture("blue")}):
        sign(**values)
        address = selectors.pages([deck.pk])[0].images[0]
        seen[address] = Client().get(address).content
    assert len(set(seen.values())) == 4


def test_a_page_asks_once_is_kept_and_follows_a_change(published, editor, page_cache):
    url = publish(cards.drafted(published), editor).get_absolute_url()
    for name in (NAME, "바른눈"):
        sign(name, picture())
        with CaptureQueriesContext(connection) as queries:
            assert name in Client().get(url).text
        assert sum("newsroom_" in query["sql"] for query in queries) == 1
        with CaptureQueriesContext(connection) as queries:
            Client().get(url)
        assert len(queries) == 1


def test_the_error_page_is_signed_without_the_database(db, django_assert_num_queries):
    sign(logo=picture())
    identity.current()
    with django_assert_num_queries(0):
        page = render_to_string("500.html")
    assert (NAME in page, "logo.png" in page) == (True, False)
