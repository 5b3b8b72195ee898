from io import BytesIO
from zipfile import ZipFile

import pytest
import segno
from django.core import checks
from django.utils import translation
from PIL import Image, ImageChops, ImageFont

from crcheck.errors import BadInput
from reports.cards.content import MAX_HEADING, MAX_QUOTATION, MAX_TEXT, Quotation, Slide
from reports.cards.rendering import slides
from reports.cards.rendering.export import deck_zip, missing_glyphs, slide_png
from reports.publishing.drawing import fonts
from reports.publishing.drawing.typesetting import Style, balanced, clipped, wrap
from tests.support.cards import CREDIT, QUOTATION, assert_nothing_overflows, content, drawn, words

pytestmark = pytest.mark.django_db  # for the newsroom's name

QR = "https://crcheck.example/cards/1/"
HEADLINE = "尹 정부, 北 발사에 美와 공동 대응… Extended Deterrence 강화 "


def deck(role, heading="제목", text="", quotation="", **changes):
    quoted = Quotation(credit="S1", text=quotation) if quotation else None
    slide = Slide(role=role, heading=heading, text=text, quotation=quoted, alt="", visual_hint="")
    return content(slides=(slide,), **changes)


def credits(count, **changes):
    return tuple(
        CREDIT.model_copy(update={"id": f"S{n}", "domain": f"news{n}.example"} | changes)
        for n in range(1, count + 1)
    )


@pytest.mark.usefixtures("font")
class TestSlides:
    @pytest.mark.parametrize("role", ["cover", "body", "sources"])
    @pytest.mark.parametrize(
        "unit", [HEADLINE, "뷁", "가\n", "가" * 21 + "\n"], ids=["news", "word", "lines", "list"]
    )
    def test_a_slide_at_its_limits_says_all_and_nothing_overflows(self, role, unit, settings):
        settings.CRCHECK_CARD_QR_HOSTS = ["crcheck.example"]
        limits = MAX_HEADING, MAX_TEXT, MAX_QUOTATION if role == "body" else 0
        texts = [(unit * 300)[:limit] for limit in limits]
        long = credits(12, headline=HEADLINE * 4, byline="기자" * 40)

        canvas = drawn(deck(role, *texts, credits=long, qr_url=QR), dated=True)

        assert_nothing_overflows(canvas)
        assert all("".join(text.split()) in words(canvas).replace(" ", "") for text in texts)

    def test_text_that_cannot_fit_is_refused_rather_than_cut(self):
        with pytest.raises(BadInput, match="Slide 1 holds more"):
            drawn(deck("body", text="넘치는 글 " * 700))

    def test_a_quotation_stands_in_marks_above_its_outlet_author_and_date(self):
        assert f"“{QUOTATION.text}” 가상일보 · 지역부 · 2026.03.02" in words(drawn(content(), 1))

    def test_the_last_slide_lists_each_source_and_the_notice(self):
        said = words(drawn(deck("sources", text="안내문입니다.", credits=credits(8))))

        assert all(f"2026.03.02 · news{n}.example" in said for n in range(1, 9))
        assert said.count(CREDIT.headline) == 8
        assert "안내문입니다." in said

    def test_sources_that_do_not_fit_are_counted(self):
        canvas = drawn(deck("sources", credits=credits(60)))

        assert_nothing_overflows(canvas)
        assert f"and {60 - words(canvas).count('.example')} more sources" in words(canvas)

    def test_a_character_that_the_font_lacks_is_labelled_and_reported(self):
        made = deck("body", "尹 北 美 👨‍👩‍👧", "태국어 กข 입니다")

        assert "尹 北 美 [emoji] 태국어 [?] 입니다" in words(drawn(made))
        assert missing_glyphs(made) == ["ก", "ข", "👨‍👩‍👧"]
        assert missing_glyphs(content()) == []

    def test_masked_words_are_labelled(self):
        assert "[masked] 사건" in words(drawn(deck("cover", "●●● 사건")))

    def test_a_draft_is_stamped_through_its_middle_and_claims_no_approval(self):
        plain, draft = drawn(content(), 2), drawn(content(), 2, draft=True)

        assert "approved by an editor" in words(plain)
        assert "approved by an editor" not in words(draft)
        assert "Not published" in words(draft)
        assert ImageChops.difference(plain.image, draft.image).crop((400, 400, 680, 680)).getbbox()

    def test_every_slide_of_a_dated_deck_says_so(self):
        assert all("Dated" in words(drawn(content(), n, dated=True)) for n in (0, 1, 3))
        assert "Dated" not in words(drawn(content()))

    def test_a_qr_code_spells_its_address_only_while_the_host_is_allowed(self, settings):
        made = deck("sources", qr_url=QR)
        assert slide_png(made, 0) == slide_png(deck("sources"), 0)

        settings.CRCHECK_CARD_QR_HOSTS = ["crcheck.example"]
        rows = segno.make_qr(QR, error="m").matrix
        corner = drawn(made).image.crop((700, 600, 1080, slides.BOTTOM - 28)).convert("L")
        code = corner.crop(ImageChops.invert(corner).getbbox())
        cells = code.resize((len(rows), len(rows)), Image.Resampling.NEAREST).tobytes()
        assert [int(cell < 128) for cell in cells] == [cell for row in rows for cell in row]

    def test_an_image_is_the_same_in_every_interface_language(self):
        with translation.override("ko"):
            korean = slide_png(content(), 2)
        assert slide_png(content(), 2) == korean

    @pytest.mark.parametrize("index", [-1, 4])
    def test_a_slide_that_is_not_there_is_refused(self, index):
        with pytest.raises(BadInput, match="no slide"):
            slide_png(content(), index)

    def test_the_zip_holds_square_images_alt_texts_and_sources(self):
        archive = ZipFile(BytesIO(deck_zip(content(), draft=True)))

        images = [f"draft-0{number}.png" for number in range(1, 5)]
        assert archive.namelist() == [*images, "alt.txt", "sources.txt"]
        assert {Image.open(archive.open(name)).size for name in images} == {(1080, 1080)}
        assert archive.read(images[1]) == slide_png(content(), 1, draft=True)
        assert f"draft-02.png\n{content().slides[1].alt}" in archive.read("alt.txt").decode()
        assert CREDIT.url in archive.read("sources.txt").decode()


class TestLines:
    @pytest.fixture
    def style(self, font):
        return Style(font.regular, 40, "black")

    @pytest.mark.parametrize("breaking", [wrap, balanced])
    def test_lines_break_between_words(self, style, breaking):
        text = "무거운 의혹을 익명의 취재원에게만 기대어 전했습니다."
        for width in range(260, 900, 80):
            lines = breaking(text, style, width)
            assert " ".join(lines) == text
            assert max(map(style.width, lines)) <= width

    def test_only_a_word_longer_than_the_line_is_split(self, style):
        assert wrap("가나다라마바사 아자차", style, style.width("가나다라")) == [
            "가나다라",
            "마바사",
            "아자차",
        ]

    def test_a_heading_leaves_no_word_alone(self, style):
        text, width = "하나 둘둘 셋셋 넷넷", style.width("하나 둘둘 셋셋")
        assert balanced(text, style, width) == ["하나 둘둘", "셋셋 넷넷"]

    def test_a_heading_breaks_at_its_colon_if_that_costs_no_line(self, style):
        text = "비평: 가온시 버스 요금"
        assert balanced(text, style, style.width(text) - 1) == ["비평:", "가온시 버스 요금"]
        assert balanced(text, style, style.width(text)) == [text]

    def test_a_clipped_headline_keeps_no_half_of_a_number(self, style):
        assert clipped("피해액 30000 원", style, style.width("피해액 30000")) == ["피해액…"]


class TestFonts:
    def warnings(self):
        return [message.msg for message in checks.run_checks() if message.id == "cards.W001"]

    def test_a_collection_gives_its_korean_face(self, font, settings):
        if font.regular.path.name != "NotoSansCJK-Regular.ttc":
            pytest.skip("needs the collection of Noto Sans CJK")
        settings.CRCHECK_CARD_FONT = str(font.regular.path)

        assert fonts.fonts().regular.at(16).getname() == ("Noto Sans CJK KR", "Regular")
        assert fonts.fonts().bold.at(16).getname() == ("Noto Sans CJK KR", "Bold")
        assert font.regular == fonts.fonts().regular
        assert self.warnings() == []

    def test_without_a_font_the_export_and_the_check_say_what_to_install(self, no_font):
        with pytest.raises(fonts.NoFont, match="fonts-noto-cjk") as refusal:
            deck_zip(content())
        assert self.warnings() == [str(refusal.value)]

    @pytest.mark.parametrize("data", [None, b"no font", "Latin"])
    def test_a_chosen_file_that_draws_no_hangul_is_refused(self, data, tmp_path, settings):
        path = tmp_path / "font.ttf"
        if data:
            path.write_bytes(ImageFont.load_default(16).font_bytes if data == "Latin" else data)
        settings.CRCHECK_CARD_FONT = str(path)

        with pytest.raises(fonts.NoFont, match="CRCHECK_CARD_FONT doesn't name"):
            slide_png(content(), 0)
