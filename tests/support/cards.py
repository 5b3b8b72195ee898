"""Card decks to test with, about the fictional audit of `articles.SEVERAL`."""

import re
from datetime import date
from itertools import combinations

from django.contrib.auth.models import User

from crcheck.history.changes import System
from criteria.models import Question
from criteria.starter import load_starter as load_criteria
from ethics.starter import load_starter as load_ethics
from reports.cards.content import Content, Credit, DeckType, Fact, Quotation
from reports.cards.drafting import layout
from reports.cards.drafting.material import material_of
from reports.cards.models import Deck
from reports.cards.rendering import slides as painting
from reports.publishing.drawing import fonts
from reports.review import workflow
from tests.support import articles, newsroom

MACHINE = System("test")
TITLE = "가상일보 기사, 이렇게 읽었습니다"
CREDIT = Credit(
    id="S1",
    domain="news.example",
    outlet="가상일보",
    headline=articles.SEVERAL["title"],
    byline="지역부",
    published=date(2026, 3, 2),
    url="https://news.example/a/1",
)
QUOTATION = Quotation(
    credit="S1", text="체육회 관계자에 따르면 회장은 지난해 전지훈련비 3000만 원을 횡령했다."
)
FACTS = (
    Fact(kind="name", text="가상일보"),
    Fact(kind="name", text="가람군"),
    Fact(kind="date", text="2026년 3월 2일"),
    Fact(kind="number", text="3000만 원"),
)


def content(**changes):
    """A cover, two body slides (the first with a quotation) and the sources. No database."""
    slides = (
        layout.cover(TITLE, "보도 윤리 기준으로 살펴본 비평입니다."),
        layout.body(
            "이름 없는 취재원",
            "무거운 의혹을 익명의 말에만 기대어 전했습니다.",
            "돋보기",
            QUOTATION,
        ),
        layout.body("빠진 반론", "의혹을 받는 쪽의 설명이 기사에 없습니다.", "빈 말풍선"),
        layout.sources("기사에 대한 비평 의견을 간추린 카드입니다.", [CREDIT]),
    )
    fields = {"engine": "rules", "type": DeckType.AUDIT, "slides": slides, "source_revision": 1}
    return Content(**fields | {"credits": (CREDIT,), "facts": FACTS} | changes)


def published_report(fields=articles.SEVERAL):
    """Loads the library if it's missing; the `starter` fixture does that faster."""
    if not Question.objects.exists():
        load_ethics()
        load_criteria()
    name = "source-editor"
    editor = User.objects.filter(username=name).first() or newsroom.user_with("editor", name)
    report = newsroom.audit(fields)
    return report if report.is_published else newsroom.publish(report, editor)


def drafted(source=None, **changes):
    """An AI_DRAFT of `content(**changes)` on a published document. No engine runs."""
    source = source or published_report()
    material = material_of(source)
    fields = {"type": material.type, "credits": material.credits}
    fields["source_revision"] = material.revision
    if QUOTATION not in material.quotations:
        fields["slides"] = (
            layout.cover("이 소식, 이렇게 읽었습니다", material.warning or "원문을 간추렸습니다."),
            layout.body("살펴본 내용", "여러 자료를 견주어 읽었습니다.", "돋보기"),
            layout.body("남은 물음", "아직 밝혀지지 않은 점도 있습니다.", "물음표"),
            layout.sources(material.notice, material.credits),
        )
        fields["facts"] = [Fact(kind="name", text=c.outlet) for c in material.credits if c.outlet]
    return _saved(content(**fields | changes), source)


def evergreen(**changes):
    """An AI_DRAFT of media-literacy tips, which has no source."""
    slides = (
        layout.cover("제목만 보고 공유하지 마세요", "뉴스를 읽는 작은 습관"),
        layout.body("본문까지 읽으세요", "제목이 본문과 다른 말을 할 때가 있습니다.", "펼친 신문"),
        layout.sources("뉴스를 읽는 데 도움이 되는 일반적인 안내입니다.", []),
    )
    fields = {"type": DeckType.EVERGREEN, "slides": slides, "source_revision": None}
    return _saved(content(**fields | {"credits": (), "facts": ()} | changes), None)


def claude_checks(claude, outcomes=None):
    """The stand-in finds each slide supported, unless it holds a key of `outcomes`."""

    def reading(number, slide):
        outcome = next((v for text, v in (outcomes or {}).items() if text in slide), "supported")
        return {"number": int(number), "reason": "대조한 결과", "outcome": outcome}

    def reply(request):
        slides = re.findall(r"<slide_(\d+)>(.*?)</slide", request.user, re.DOTALL)
        return {"slides": [reading(*slide) for slide in slides]}

    claude.replies["SlideReadings"] = reply


def _saved(made, source):
    deck = Deck(type=made.type, source=source)
    return workflow.draft(deck, content=made.to_json(), actor=MACHINE, reason="카드뉴스 초안 작성")


def drawn(made, index=0, *, draft=False, dated=False):
    return painting.draw(made, index, fonts.fonts(), draft=draft, dated=dated)


def words(canvas):
    return " ".join(written.text for written in canvas.written)


def assert_nothing_overflows(canvas):
    for left, top, right, bottom in (written.box for written in canvas.written):
        assert painting.LEFT - 4 <= left < right <= painting.RIGHT + 4
        in_frame = 60 < top < bottom < 140 or 980 < top < bottom < 1040
        assert in_frame or painting.TOP <= top < bottom <= painting.BOTTOM
    for one, other in combinations(canvas.written, 2):
        a, b = one.box, other.box
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (one, other)
