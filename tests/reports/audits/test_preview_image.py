"""The image that stands for a report's link."""

from io import BytesIO
from itertools import combinations
from unittest.mock import patch

import pytest
from django.core.cache import caches
from lxml import html
from PIL import Image
from PIL.ImageDraw import ImageDraw

from crcheck.newsroom import identity
from reports.audits.public import preview
from reports.review import workflow
from tests.support.samples import approved, revised
from tests.support.signing import picture, sign

HEADLINE, VERDICT = "가온일보, 의혹을 사실로 단정했다", "가람군 관계자의 말만 옮겼습니다."


@pytest.fixture(autouse=True)
def _no_kept_images():
    caches["card-images"].clear()


def meta(client, report):
    tags = html.fromstring(client.get(report.get_absolute_url()).text).xpath("//meta[@content]")
    return {tag.get("property") or tag.get("name"): tag.get("content") for tag in tags}


def test_a_link_gets_a_large_card(client, published, font):
    tags = meta(client, published)
    image = client.get(tags["og:image"])

    assert Image.open(BytesIO(image.content)).size == (1200, 630)
    assert (tags["og:image:width"], tags["og:image:height"]) == ("1200", "630")
    assert (tags["twitter:card"], image["Cache-Control"]) == ("summary_large_image", "no-cache")
    assert client.get(tags["og:image"], headers={"If-None-Match": image["ETag"]}).status_code == 304


def test_it_shows_our_masked_words_and_not_the_audited_headline(client, published, editor, font):
    changes = {"headline": HEADLINE, "verdict": VERDICT, "masked": ["가람군"]}
    report = approved(revised(published, editor, **changes), editor)
    address = meta(client, report)["og:image"]

    with patch.object(ImageDraw, "text", autospec=True) as drawn:
        client.get(address)

    assert " ".join(call.args[2] for call in drawn.call_args_list) == (
        f"점검 보고서 CR-Check {report.article.outlet} {HEADLINE} [가림] 관계자의 말만 옮겼습니다."
    )


def test_its_address_changes_with_what_readers_get(client, published, editor, font):
    seen = [meta(client, published)["og:image"]]
    report = revised(published, editor, headline=HEADLINE, verdict=VERDICT)
    assert meta(client, report)["og:image"] == seen[0], "not approved yet"

    for change in (
        lambda: approved(report, editor),
        lambda: revised(report, editor, masked=["가람군"]),
        sign,
        lambda: sign(logo=picture()),
    ):
        change()
        seen.append(meta(client, report)["og:image"])
    assert len(set(seen)) == 5


def test_only_a_public_report_has_one(client, draft, editor, font):
    address = f"{draft.get_absolute_url()}preview.png"
    assert client.get(address).status_code == 404
    report = approved(draft, editor)
    known = {"If-None-Match": client.get(address)["ETag"]}
    workflow.hide(report, actor=editor, reason="분쟁")
    assert client.get(address, headers=known).status_code == 451
    workflow.withdraw(report, actor=editor, revision=1, reason="오보")
    assert client.get(address, headers=known).status_code == 410


def test_only_drawing_counts_against_the_limit(client, published, settings, font):
    settings.CRCHECK_RATES = settings.CRCHECK_RATES | {"images": (1, 86400)}
    address = meta(client, published)["og:image"]
    assert {client.get(address).status_code for _ in range(3)} == {200}
    sign()
    assert client.get(address).status_code == 429


def test_without_a_font_there_is_none(client, published, no_font):
    tags = meta(client, published)
    assert ("og:image" in tags, tags["twitter:card"]) == (False, "summary")
    assert client.get(f"{published.get_absolute_url()}preview.png").status_code == 404


@pytest.mark.parametrize("length", [1, 60, 400])
@pytest.mark.parametrize("unit", ["뷁", "尹 정부 Deterrence 😀\n"])
def test_nothing_overflows(db, font, unit, length):
    sign("뷁" * 30, picture(size=(4000, 1)))
    text = (unit * length)[:length]

    canvas = preview.Preview(text, text, text * 2, identity.current(), font).draw()

    boxes = [written.box for written in canvas.written]
    for left, top, right, bottom in boxes:
        assert preview.LEFT - 4 <= left < right <= preview.RIGHT + 4
        assert bottom <= preview.BAND or preview.TOP <= top < bottom <= preview.BOTTOM
    for a, b in combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
