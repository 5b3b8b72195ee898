"""A deck's screen, used through its own forms."""

from dataclasses import replace
from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import lxml.html
import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from crcheck.history.changes import change
from reports.cards.drafting import layout
from reports.cards.editing import SlideEdit, edit_deck
from reports.cards.models import Deck
from reports.cards.models.schedule import Slot
from reports.cards.models.watchlist import WatchedName
from reports.publishing.drawing import fonts
from reports.review import workflow
from tests.support import cards
from tests.support.jobs import run_due_jobs
from tests.support.newsroom import browser_as, publish
from tests.support.servers import require

LIST = "/admin/cards/deck/"


@pytest.fixture
def desk(editor):
    client = browser_as(editor)
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    return client


@pytest.fixture
def tips(db):
    first, _tip, last = cards.evergreen().content.slides
    bodies = [layout.body(name, f"{name} 글입니다.", "그림") for name in ("날짜", "출처", "사진")]
    return cards.evergreen(slides=(first, *bodies, last))


def page_of(response):
    return lxml.html.fromstring(response.text)


def screen(client, document):
    return page_of(client.get(document.get_desk_url()))


def submit(client, page, route, typed=(), **options):
    """Post a form of the page as a browser would, with some boxes typed over."""
    [form] = [form for form in page.forms if (form.action or "").endswith(f"/{route}/")]
    return client.post(form.action, dict(form.form_values()) | dict(typed), **options)


def text_at(page, id):
    return page.get_element_by_id(id).text_content()


def headings(deck):
    deck.refresh_from_db()
    return [slide.heading for slide in deck.content.slides[1:-1]]


def test_the_button_on_a_published_report_leads_to_its_deck(published, desk):
    progress = submit(desk, screen(desk, published), "make").url
    assert "Drafting the deck" in desk.get(progress).text

    run_due_jobs()

    deck = Deck.objects.get()
    assert desk.get(progress).url == deck.get_desk_url()
    assert deck.title in text_at(screen(desk, published), "decks")
    page = screen(desk, deck)
    assert published.get_desk_url() in page.xpath("//*[@id='origin']//a/@href")
    assert submit(desk, page, "save").status_code == 302
    assert Deck.objects.get().newest.number == 1, "an untouched form changes nothing"
    submit(desk, page, "save", {"action": "approve"})
    assert Deck.objects.get().is_public


def test_only_a_public_document_is_offered_and_made_into_cards(draft, desk):
    assert "Make card news" not in desk.get(draft.get_desk_url()).text
    make = reverse("admin:cards_deck_make")
    assert "this isn&#x27;t public" in desk.post(make, {"source": draft.pk}, follow=True).text
    assert desk.post(make, {"source": "x"}).status_code == 404


def test_a_failure_stands_at_its_slide_and_bars_approval_until_it_is_mended(starter, desk):
    deck = cards.drafted()
    typed = {"slide3-text": "액수는 5000만 원입니다."}
    page = page_of(submit(desk, screen(desk, deck), "save", typed, follow=True))

    assert page.xpath("//section[.//*[@class='errornote']]/@id") == ["slide-3"]
    assert "5000" in page.xpath("string(//*[@class='errornote'])")
    assert "3000만 원" in text_at(page, "facts")
    assert page.xpath("//button[@value='approve']/@disabled")

    typed = {"slide3-text": "액수는 3000만 원입니다."}
    page = page_of(submit(desk, page, "save", typed, follow=True))
    assert not page.xpath("//*[@id='gates'] | //button[@value='approve']/@disabled")


def test_slides_are_moved_added_and_removed_along_with_what_was_typed(tips, desk):
    page = screen(desk, tips)
    assert page.xpath("//button[@name='move']/@value") == ["1-2", "2-1", "2-3", "3-2"]
    submit(desk, page, "save", {"move": "3-2", "slide4-heading": "영상"})
    assert headings(tips) == ["날짜", "영상", "출처"]

    submit(desk, screen(desk, tips), "save", {"slide2-remove": "on", "new-heading": "통계"})
    assert headings(tips) == ["영상", "출처", "통계"]


def test_a_refused_save_keeps_what_was_typed(tips, desk):
    typed = {"slide2-text": "가" * 221, "new-heading": "<b>통계</b>"}
    response = submit(desk, screen(desk, tips), "save", typed)

    assert (response.status_code, "this has 221" in response.text) == (400, True)
    submit(desk, page_of(response), "save", {"slide2-text": "짧은 글"})
    assert headings(tips) == ["날짜", "출처", "사진", "<b>통계</b>"]


def test_a_stale_save_is_laid_over_the_colleagues_work(tips, desk, contributor):
    page = screen(desk, tips)
    cover, date, origin, _photo, last = (SlideEdit.of(s, tips.content) for s in tips.content.slides)
    theirs = [cover, origin, replace(date, heading="게재일"), last]
    edit_deck(deck=tips, actor=contributor, revision=1, slides=theirs)

    typed = {
        "slide2-text": "내가 고친 글",
        "slide4-text": "지워진 장에 쓴 글",
        "new-heading": "통계",
    }
    response = submit(desk, page, "save", typed)

    assert response.status_code == 409
    assert "지워진 장에 쓴 글" in response.text
    submit(desk, page_of(response), "save")
    assert headings(tips) == ["출처", "게재일", "통계"]
    assert tips.content.slides[2].text == "내가 고친 글"


def test_a_deck_rejected_meanwhile_hands_back_what_was_typed(tips, desk, editor):
    page = screen(desk, tips)
    workflow.reject(tips, actor=editor, revision=1, reason="중복")
    response = submit(desk, page, "save", {"slide2-text": "내가 고친 글"})
    assert (response.status_code, "내가 고친 글" in response.text) == (409, True)
    assert page_of(response).xpath("//*[@id='slides']/fieldset/@disabled")


def test_only_an_editor_signs_off_and_only_by_ticking_the_name(starter, desk, contributor):
    deck = cards.drafted()
    with change(actor=cards.MACHINE, reason="시험"):
        WatchedName.objects.create(name="가상일보")
    page = screen(desk, deck)
    theirs = browser_as(contributor)
    assert not screen(theirs, deck).xpath("//*[@name='names']")
    signed = {"names": "가상일보", "reason": "공적 비평"}
    assert submit(theirs, page, "sign-off", signed).status_code == 403

    unticked = submit(desk, page, "sign-off", {"reason": "공적 비평"})
    assert unticked.status_code == 400
    page = page_of(submit(desk, page_of(unticked), "sign-off", {"names": "가상일보"}, follow=True))

    assert "Signed off by editor" in text_at(page, "entities")
    assert not page.xpath("//*[@id='gates']")
    edited = submit(desk, page, "save", {"slide3-heading": "없는 반론"}, follow=True)
    assert "the sign-off is void" in edited.text


def test_a_download_is_a_draft_unless_readers_see_that_revision(desk, editor):
    require(fonts.available(), "A Korean font")
    deck = cards.evergreen()

    def first_image():
        archive = ZipFile(BytesIO(desk.get(deck.get_desk_url("download")).content))
        return archive.namelist()[0], archive.read(archive.namelist()[0])

    name, stamped = first_image()
    assert name == "draft-01.png"
    assert desk.get(screen(desk, deck).xpath("//*[@id='slide-1']//img/@src")[0]).content == stamped
    publish(deck, editor)
    name, clean = first_image()
    assert (name, clean != stamped) == ("01.png", True)
    submit(desk, screen(desk, deck), "save", {"slide2-heading": "끝까지 읽으세요"})
    assert first_image() == ("draft-01.png", stamped)


def test_without_a_font_slides_show_as_html_and_the_download_says_why(desk, settings, tmp_path):
    settings.CRCHECK_CARD_FONT = str(tmp_path / "none.ttf")
    deck = cards.evergreen()
    page = screen(desk, deck)
    assert page.xpath("//*[@class='slide-preview']//h2/text()")[1] == "본문까지 읽으세요"
    assert not page.xpath("//*[@class='slide-preview']//img")
    refused = page_of(desk.get(deck.get_desk_url("download"), follow=True))
    assert "CRCHECK_CARD_FONT" in refused.xpath("string(//*[@class='messagelist'])")
    assert "본문까지 읽으세요" in desk.get(deck.get_desk_url("preview")).text


def test_the_list_starts_with_the_human_queue_in_constant_queries(starter, desk, editor):
    def rows(query=""):
        with CaptureQueriesContext(connection) as queries:
            page = page_of(desk.get(LIST + query))
        return [row.text_content() for row in page.xpath("//tbody/tr")], len(queries)

    degraded = cards.drafted(degraded=True, failures=("1차: 숫자가 바뀜",))
    _one, few = rows()
    publish(cards.drafted(lifetime_hours=1), editor)
    planned, at = cards.evergreen(), timezone.localtime() + timedelta(days=1)
    with change(actor=editor, reason="편성"):
        Slot.objects.create(at=at, deck=planned)

    with time_machine.travel(timezone.now() + timedelta(hours=2)):
        (first, second, third), many = rows()

    assert "Needs a person" in first
    assert f"{at:%Y-%m-%d %H:%M}" in second
    assert "Dated" in third
    assert many == few
    assert rows("?degraded=yes")[0] == [first]
    assert "1차: 숫자가 바뀜" in text_at(screen(desk, degraded), "origin")


def test_an_evergreen_deck_is_started_from_the_list(desk):
    typed = {"title": "가" * 61, "heading": "옛 기사", "text": "날짜를 보세요."}
    refused = desk.post(LIST + "add/", typed)
    assert (refused.status_code, "날짜를 보세요." in refused.text) == (400, True)

    response = desk.post(LIST + "add/", typed | {"title": "공유하기 전에"})
    assert response.url == Deck.objects.get().get_desk_url()
