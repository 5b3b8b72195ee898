"""The media-literacy decks that we ship. They arrive as drafts, for an editor to approve."""

from pathlib import Path

from crcheck.history.changes import STARTER
from crcheck.history.seeding import Entry, read_entries
from reports.cards.content import Content, DeckType, Visual
from reports.cards.drafting import layout
from reports.cards.models import Deck
from reports.review import workflow
from reports.review.models import Revision

FOLDER = Path(__file__).parent
NOTICE = "뉴스를 읽는 데 도움이 되는 일반적인 안내입니다. 특정 기사나 언론사를 가리키지 않습니다."


class Tip(Entry):
    heading: str
    text: str
    visual_hint: str
    visual: Visual | None = None


class Tips(Entry):
    id: str
    heading: str
    text: str
    slides: list[Tip]


def load_starter(folder: Path = FOLDER) -> None:
    """Add each deck once. After that it is the newsroom's, whatever became of it."""
    first = Revision.objects.filter(document__deck__type=DeckType.EVERGREEN, number=1)
    loaded = {content.get("starter") for content in first.values_list("content", flat=True)}
    for tips in read_entries(folder, Tips):
        if tips.id not in loaded:
            deck, content = Deck(type=DeckType.EVERGREEN), _content(tips).to_json()
            workflow.draft(deck, content=content, actor=STARTER, reason="기본 카드뉴스 등록")


def _content(tips: Tips) -> Content:
    slides = (
        layout.cover(tips.heading, tips.text),
        *(
            layout.body(tip.heading, tip.text, tip.visual_hint, id=f"s{n}", visual=tip.visual)
            for n, tip in enumerate(tips.slides, 1)
        ),
        layout.sources(NOTICE, ()),
    )
    return Content(engine="starter", type=DeckType.EVERGREEN, slides=slides, starter=tips.id)
