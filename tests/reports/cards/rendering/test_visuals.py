"""Visuals and locked parts say the same in the image, on the page and in the alt text."""

from datetime import date, timedelta

import lxml.html
import pytest
from django.template.loader import render_to_string

from reports.cards.content import MAX_TEXT, Item, Locked
from reports.cards.drafting import layout
from reports.cards.drafting.material import visuals
from reports.cards.rendering.wording import in_marks, unnested
from tests.support.cards import QUOTATION, assert_nothing_overflows, content, drawn, words

SENTENCE = "소방당국이 현장을 다시 살펴보고 조사 결과를 알렸습니다. "
ENTRIES = [
    visuals.Entry(date(2026, 3, 1) + timedelta(n), f"{n}번째 일: {SENTENCE}".strip(), n == 2)
    for n in range(30)
]
VISUALS = [
    visuals.figures(
        [Item(label="재산 피해", value="1조 2,345억 6,789만 원", note="가온일보 외 12곳")]
    ),
    visuals.figures([Item(label=name, value="1,234명") for name in ("사망", "부상", "실종")]),
    visuals.rewrite("체육회장 횡령 의혹 제기"),
    visuals.chart([(f"{n}번째 문제의 긴 이름", f"80건 중 {n}건", n, 80) for n in range(5)]),
    visuals.steps(["의혹", "수사", "기소", "1심", "항소심", "대법원", "확정"], "기소"),
    visuals.comparison(
        "부상자", [("가온일보, 새봄방송, 하늘신문", "7명"), ("누리경제", "9명")]
    ).visual,
    visuals.comparison("제목", [(f"언론사 {n}", SENTENCE.strip()) for n in range(9)]).visual,
    visuals.timeline("경과", ENTRIES).visual,
]


@pytest.mark.parametrize("visual", VISUALS, ids=lambda visual: visual.kind)
@pytest.mark.parametrize("text", ["", (SENTENCE * 9)[:MAX_TEXT]], ids=["alone", "crowded"])
def test_every_item_is_drawn_written_and_read_out(db, font, visual, text):
    locked = [
        Locked(kind="stage", text="기소 단계"),
        Locked(kind="caveat", text="유죄가 아닙니다."),
    ]
    slide = layout.body("제목", text, "그림", QUOTATION, visual=visual, locked=locked)
    deck = content(slides=(slide,))
    canvas = drawn(deck)
    page = lxml.html.fromstring(render_to_string("cards/slides.html", {"content": deck}))

    assert_nothing_overflows(canvas)
    expected = [text for item in visual.items for text in (item.label, item.value, item.note)]
    for shown in (words(canvas), page.text_content(), slide.alt):
        for each in (*expected, "기소 단계", "유죄가 아닙니다."):
            assert "".join(each.split()) in "".join(shown.split())


def test_a_bar_is_as_long_as_its_share(db, font):
    chart = visuals.chart([("읽은 기사", "80건 중 20건", 20, 80)])
    image = drawn(content(slides=(layout.body("제목", "", "막대", visual=chart),))).image
    counts = {colour: count for count, colour in image.getcolors(1 << 16)}
    assert counts[0xDC, 0xF0, 0xEA] == pytest.approx(3 * counts[0x14, 0x66, 0x5B], rel=0.01)


def test_a_long_timeline_keeps_its_main_event_and_its_newest_entries_and_counts_the_rest():
    slide = layout.slide_of(visuals.timeline("경과", ENTRIES))
    days = [item.label for item in slide.visual.items]
    assert days == ["3월 3일", "3월 27일", "3월 28일", "3월 29일", "3월 30일"]
    assert "전체 30건 중 5건만 실었습니다" in slide.alt
    assert slide.is_required


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("서장은 “밝히겠다”고 말했다.", "“서장은 ‘밝히겠다’고 말했다.”"),
        ('"충격" 그리고 "경악"', "“‘충격’ 그리고 ‘경악’”"),
        ("“통째로 따옴표 안”", "“통째로 따옴표 안”"),
    ],
)
def test_no_double_marks_stand_inside_double_marks(db, font, stored, shown):
    quotation = QUOTATION.model_copy(update={"text": stored})
    deck = content(slides=(layout.body("제목", "", "그림", quotation),))
    assert in_marks(stored) == shown
    assert shown in words(drawn(deck))
    assert shown in render_to_string("cards/slides.html", {"content": deck})


def test_nor_do_they_in_free_text():
    assert unnested("“그는 “맞다”고 했다”와 “다른 말”") == "“그는 ‘맞다’고 했다”와 “다른 말”"
