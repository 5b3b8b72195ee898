"""Making a point's picture from a source's data. Pass masked text, with `labelled` applied."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from reports.cards.content import MAX_TEXT, Item, Locked, Visual
from reports.cards.drafting.material.base import SEE_ORIGINAL, Point, day

# What stays legible on a phone.
MOST_SIDES, MOST_ENTRIES, MOST_BARS = 4, 5, 5
ROOM = 230  # characters, of all the items together


def figures(items: Sequence[Item]) -> Visual:
    """Up to three that belong together, such as the dead and the injured."""
    return Visual(kind="figure", items=tuple(items))


def rewrite(headline: str) -> Visual:
    """Our headline, set against the one that is the point's first quotation."""
    return Visual(kind="rewrite", items=(Item(label="고쳐 쓴 제목", value=headline),))


def chart(bars: Sequence[tuple[str, str, int, int]]) -> Visual:
    """Each bar is its label, its count in words, the part and the whole."""
    items = (Item(label=name, value=words, share=part / of) for name, words, part, of in bars)
    return Visual(kind="chart", items=tuple(items))


def steps(names: Sequence[str], current: str) -> Visual:
    """A procedure with one step marked, such as the stages of a legal case."""
    items = (Item(value=name, is_marked=name == current) for name in names)
    return Visual(kind="steps", items=tuple(items))


def comparison(
    heading: str, sides: Sequence[tuple[str, str]], *, caveat: bool = False, topic: str = ""
) -> Point:
    """Sides of equal size, each as who and what: ("가온일보", "7명"), ("누리경제", "“제목”").

    Two short ones stand side by side, others in rows. Those that don't fit are counted.
    """
    items = [Item(label=who, value=what) for who, what in sides]
    shown = _fitting(items, range(len(items)), MOST_SIDES, least=2)
    return Point(
        heading,
        (),
        "같은 크기로 나란히 놓은 칸. 정당 색은 쓰지 않습니다.",
        visual=Visual(kind="comparison", items=shown),
        locked=_rest(len(items), len(shown), "가지"),
        caveat=caveat,
        topic=topic,
        background=tuple(f"{topic or heading} {item.line}" for item in items),
    )


@dataclass(frozen=True)
class Entry:
    day: date | None
    text: str
    is_main: bool = False  # the event that the story is about
    note: str = ""  # small, under the text: its sources, or 확인 필요


def timeline(heading: str, entries: Sequence[Entry]) -> Point:
    """`entries` come oldest first, at least one. The main event and the newest entry are always
    drawn, then as many as fit from the newest backwards. The slide counts the others.
    """
    years = {entry.day.year for entry in entries if entry.day}
    items = [
        Item(
            label=_when(entry.day, with_year=len(years) > 1),
            value=entry.text,
            note=entry.note,
            is_marked=entry.is_main,
        )
        for entry in entries
    ]
    main = [at for at, entry in enumerate(entries) if entry.is_main][:1]
    order = list(dict.fromkeys([*main, *reversed(range(len(entries)))]))
    shown = _fitting(items, order, MOST_ENTRIES, least=len({*main, len(entries) - 1}))
    return Point(
        heading,
        (),
        "세로로 놓인 시간 축",
        visual=Visual(kind="timeline", items=shown),
        locked=_rest(len(items), len(shown), "건"),
        is_main=bool(main),
        topic="경과",
        background=tuple(f"{day(e.day)}: {e.text}" if e.day else e.text for e in entries),
    )


def _when(when: date | None, *, with_year: bool) -> str:
    if when is None:
        return "날짜 미상"
    return day(when) if with_year else f"{when.month}월 {when.day}일"


def _fitting(
    items: Sequence[Item], order: Sequence[int], most: int, *, least: int
) -> tuple[Item, ...]:
    """Chosen in `order`, and returned in their own. None is cut, since that could mislead."""
    chosen: dict[int, Item] = {}
    for at in order:
        item = items[at]
        if len(chosen) < least:
            is_long = len(item.value) > MAX_TEXT
            chosen[at] = item.model_copy(update={"value": SEE_ORIGINAL}) if is_long else item
        elif len(chosen) < most and sum(len(i.value) for i in (*chosen.values(), item)) <= ROOM:
            chosen[at] = item
    return tuple(chosen[at] for at in sorted(chosen))


def _rest(whole: int, shown: int, unit: str) -> tuple[Locked, ...]:
    text = f"전체 {whole}{unit} 중 {shown}{unit}만 실었습니다. 나머지는 원문에 있습니다."
    return (Locked(kind="omission", text=text),) if shown < whole else ()
