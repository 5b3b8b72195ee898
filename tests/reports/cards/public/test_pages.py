from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.cache import caches
from django.core.management import call_command
from django.db import connection
from django.http import Http404
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from lxml import html

from crcheck.history.changes import change
from reports.cards.drafting import layout
from reports.cards.models import Deck
from reports.cards.models.schedule import Slot
from reports.cards.public import views
from reports.cards.rendering import export
from reports.publishing.fields import for_readers
from reports.publishing.kinds import kind_of
from reports.publishing.masks import masks_for
from reports.review import workflow
from reports.review.models.search import PublicEntry
from tests.support import articles, cards, claims, stories
from tests.support.drafting import draft_deck
from tests.support.newsroom import api_as, audit, publish
from tests.support.replays import replayed

TIPS = "제목만 보고 공유하지 마세요"


@pytest.fixture
@replayed
def deck(starter, editor):
    return publish(cards.drafted(), editor)


@pytest.fixture
def tips(editor):
    return publish(cards.evergreen(), editor)


@pytest.fixture
def drawings(font, monkeypatch):
    """The index of each slide that gets drawn."""
    caches["card-images"].clear()
    made, draw = [], export.slide_png

    def counted(content, index, **stamps):
        made.append(index)
        return draw(content, index, **stamps)

    monkeypatch.setattr(export, "slide_png", counted)
    return made


def addresses(deck):
    return [f"/cards/{deck.pk}/{rest}" for rest in ("", "1.png", "slides.zip")]


def select(response, path):
    return html.fromstring(response.text).xpath(path)


def og_image(response):
    return select(response, '//meta[@property="og:image"]/@content')


def listed(client, **query):
    return select(client.get("/cards/", query), '//*[@class="deck-teaser"]//a/text()')


def revised(document, editor, **changes):
    content = document.newest.content | changes
    number = document.newest.number
    return workflow.edit(document, content=content, actor=editor, revision=number, reason="수정")


def retitled(deck, editor, heading):
    slides = [layout.cover(heading, "").to_json(), *deck.newest.content["slides"][1:]]
    return revised(deck, editor, slides=slides)


def test_the_page_shows_the_slides_and_links_its_source(client, deck, font):
    page = client.get(deck.get_absolute_url())

    assert select(page, "//img/@alt") == [slide.alt for slide in deck.content.slides]
    assert cards.QUOTATION.text in select(page, "//blockquote/mark/text()")[0]
    assert deck.source.get_absolute_url() in select(page, "//main//a/@href")
    assert "돋보기" not in page.text, "the designer's hint is private"
    [image] = og_image(page)
    assert client.get(image).content == export.slide_png(deck.content, 0)
    assert deck.get_absolute_url() in client.get("/sitemap.xml").text


def test_the_zip_holds_the_images_that_the_page_shows(client, tips, font):
    archive = ZipFile(BytesIO(client.get(addresses(tips)[2]).content))

    assert archive.namelist() == ["01.png", "02.png", "03.png", "alt.txt"]
    assert archive.read("01.png") == client.get(addresses(tips)[1]).content
    assert {client.get(f"/cards/{tips.pk}/{n}.png").status_code for n in (0, 4)} == {404}


def test_readers_get_nothing_of_a_draft(client, db):
    assert {client.get(url).status_code for url in addresses(cards.evergreen())} == {404}
    assert listed(client) == []


def test_readers_get_the_approved_revision_until_its_correction_is(client, tips, editor, font):
    before = client.get(addresses(tips)[1])
    tips = retitled(tips, editor, "끝까지 읽고 나누세요")
    assert client.get(addresses(tips)[1]).content == before.content
    assert (listed(client), listed(client, q="나누세요")) == ([TIPS], [])

    workflow.approve(tips, actor=editor, revision=2, reason="제목을 다듬었습니다.")

    after = client.get(addresses(tips)[1], headers={"If-None-Match": before["ETag"]})
    assert after.status_code == 200
    assert after.content != before.content
    assert "제목을 다듬었습니다." in client.get(addresses(tips)[0]).text
    assert listed(client, q="나누세요") == ["끝까지 읽고 나누세요"]


@pytest.mark.parametrize("status", [410, 451])
def test_a_deck_that_was_taken_down_is_served_from_no_cache(client, tips, editor, font, status):
    served = [client.get(url) for url in addresses(tips)]
    assert {response["Cache-Control"] for response in served} == {"no-cache"}

    if status == 410:
        workflow.withdraw(tips, actor=editor, revision=1, reason="오류")
    else:
        workflow.hide(tips, actor=editor, reason="분쟁")

    for url, earlier in zip(addresses(tips), served, strict=True):
        response = client.get(url, headers={"If-None-Match": earlier.get("ETag", "")})
        assert response.status_code == status
        assert TIPS not in response.text
    assert listed(client) == []
    assert not PublicEntry.objects.exists()


def test_a_deck_appears_and_is_found_only_from_its_slot(client, editor, time_machine, font):
    deck, at = cards.evergreen(), timezone.now() + timedelta(hours=1)
    with change(actor=editor, reason="편성"):
        Slot.objects.create(at=at, deck=deck)
    publish(deck, editor)
    assert {client.get(url).status_code for url in addresses(deck)} == {404}
    assert listed(client, q="공유") == []

    time_machine.move_to(at)

    assert {client.get(url).status_code for url in addresses(deck)} == {200}
    assert listed(client, q="공유") == [TIPS]


def test_an_expired_deck_shows_as_dated_everywhere(client, deck, time_machine, font):
    fresh = client.get(deck.get_absolute_url())
    assert "This deck is dated" not in fresh.text

    time_machine.move_to(deck.expires_at)

    dated = client.get(deck.get_absolute_url())
    assert "This deck is dated" in dated.text
    assert ">Dated<" in client.get("/cards/").text
    assert og_image(dated) != og_image(fresh)
    assert client.get(*og_image(fresh)).content == export.slide_png(deck.content, 0, dated=True)


def test_an_image_is_drawn_once_however_it_is_asked_for(client, tips, drawings):
    _page, image, archive = addresses(tips)
    etag = client.get(image)["ETag"]
    client.get(image, {"v": "other"}, headers={"Accept-Language": "ko"})
    client.get(archive)
    assert drawings == [0, 1, 2]

    caches["card-images"].clear()
    assert client.get(image, headers={"If-None-Match": etag}).status_code == 304
    assert drawings == [0, 1, 2]


def test_only_drawing_counts_against_a_readers_limit(
    client, tips, drawings, settings, time_machine
):
    time_machine.move_to(timezone.now(), tick=False)
    settings.CRCHECK_RATES = settings.CRCHECK_RATES | {"images": (1, 60)}

    statuses = [client.get(f"/cards/{tips.pk}/{n}.png").status_code for n in (1, 2, 1)]

    assert (statuses, drawings) == ([200, 429, 200], [0])


def test_without_a_font_the_deck_shows_as_text_and_no_image_is_promised(client, deck, no_font, rf):
    page, *files = map(client.get, addresses(deck))

    assert len(select(page, '//li[contains(@class, "slide-")]')) == 4
    assert select(page, "//img | //main//details") == og_image(page) == []
    assert "slides.zip" not in page.text
    assert og_image(client.get(deck.source.get_absolute_url())) == []
    assert all(file.status_code == 503 and "fonts-noto-cjk" in file.text for file in files)
    assert "fonts-noto-cjk" in views.preview(rf.get("/"), deck).text


@pytest.mark.parametrize("kind", ["report", "check", "story"])
def test_a_sources_page_links_and_shares_its_live_deck(client, starter, editor, font, kind):
    source = {
        "report": cards.published_report,
        "check": lambda: claims.published_check(editor),
        "story": lambda: publish(stories.drafted(), editor),
    }[kind]()
    deck = draft_deck(source=source, engine="rules")
    own = og_image(client.get(source.get_absolute_url()))
    assert bool(own) == (kind == "report"), "only a report has an image of its own"

    publish(deck, editor)

    page = client.get(source.get_absolute_url())
    assert deck.get_absolute_url() in select(page, "//main//a/@href")
    assert og_image(page) == (own or og_image(client.get(deck.get_absolute_url()))) != []


def test_the_sources_masks_hold_for_every_text_and_link(starter, editor):
    report = publish(revised(audit(articles.SEVERAL), editor, masked=["가람군"]), editor)
    quotation = cards.QUOTATION.model_copy(update={"text": "충격… 가람"})
    credit = cards.CREDIT.model_copy(
        update={"byline": "가람군", "url": "https://a.example/가람-군"}
    )
    slide = layout.body("가람군", "가람군 010-1234-5678", "가람군", quotation)
    made = cards.content(slides=(slide,), credits=(credit,), qr_url=credit.url)

    shown = for_readers(made, masks_for(Deck(kind="cards.deck", source=report), made))

    assert "가람군" not in shown.model_dump_json()
    assert shown.slides[0].text == "●●● " + "●" * 13
    assert shown.slides[0].quotation.text == "충격… ●●"
    assert shown.credits[0].url == shown.qr_url == ""


def test_a_word_that_a_later_report_masks_leaves_a_storys_deck(client, starter, editor, font):
    story = publish(stories.drafted(), editor)
    deck = publish(cards.drafted(story), editor)
    last = f"/cards/{deck.pk}/4.png"
    before = client.get(last).content
    assert listed(client, q="물류창고")

    publish(revised(audit(stories.GAON), editor, masked=["물류창고"]), editor)

    assert "물류창고" not in client.get(deck.get_absolute_url()).text
    assert client.get(last).content != before
    assert listed(client, q="물류창고") == []


def test_a_slides_text_stays_text(client, editor):
    deck = publish(retitled(cards.evergreen(), editor, "<b>굵게</b> 쓴 제목"), editor)

    for url in (deck.get_absolute_url(), "/cards/"):
        assert "&lt;b&gt;굵게" in client.get(url).text
        assert "<b>굵게" not in client.get(url).text


def test_the_preview_shows_the_newest_revision_stamped_as_a_draft(rf, tips, editor, font):
    deck = retitled(tips, editor, "끝까지 읽어요 😀")

    page = views.preview(rf.get("/"), deck)
    image = views.preview(rf.get("/", {"slide": "1"}), deck)

    assert "not approved for publication" in page.text
    assert "in their place: 😀" in page.text
    assert select(page, "//img/@src") == ["?slide=1", "?slide=2", "?slide=3"]
    assert og_image(page) == []
    assert image.content == export.slide_png(deck.content, 0, draft=True)
    with pytest.raises(Http404):
        views.preview(rf.get("/", {"slide": "x"}), deck)


def test_the_list_is_paginated_in_a_constant_number_of_queries(client, deck, editor, monkeypatch):
    with CaptureQueriesContext(connection) as one:
        client.get("/cards/")
    count = len(one)
    for article in (articles.ANONYMOUS, articles.BAIT):
        publish(cards.drafted(cards.published_report(article)), editor)
    with CaptureQueriesContext(connection) as three:
        assert len(listed(client)) == 3
    assert len(three) == count

    monkeypatch.setattr(kind_of(Deck), "page_length", 2)
    assert listed(client, page=2) == [cards.TITLE]


def test_the_desks_api_masks_a_list_in_a_constant_number_of_queries(starter, editor):
    api = api_as(editor)

    def queries(article):
        report = publish(
            revised(audit(article), editor, masked=[article["title"].split()[1]]), editor
        )
        check = claims.published_check(editor, article=report.article)
        for source in (report, check, publish(stories.drafted(), editor)):
            publish(draft_deck(source=source, engine="rules"), editor)
        with CaptureQueriesContext(connection) as captured:
            decks = api.get("/api/v1/decks/").json()["results"]
        count = sum("SELECT" in query["sql"] for query in captured)
        assert decks == [api.get(f"/api/v1/decks/{deck['id']}/").json() for deck in decks]
        return count

    queries(articles.SEVERAL)  # the rate limiter's first sight of a caller
    assert queries(articles.ANONYMOUS) == queries(articles.BAIT)


def test_reindexing_lists_published_decks_again(client, tips):
    cards.evergreen()
    PublicEntry.objects.all().delete()

    call_command("reindex")

    assert [entry.pk for entry in PublicEntry.objects.all()] == [tips.pk]
    assert listed(client, q="공유") == [TIPS]
