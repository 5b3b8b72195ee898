"""Naming a line's sources in a few words, however many they are."""

from collections.abc import Iterable, Sequence

from ethics.prose import quoted_spans
from reports.publishing.redaction import labelled
from reports.stories.content import Line, Source


def outlets_of(sources: Iterable[Source]) -> list[str]:
    return list(dict.fromkeys(labelled(s.outlet or s.domain or s.id) for s in sources))


def credit_of(sources: Iterable[Source]) -> str:
    """연합뉴스 외 12곳."""
    names = outlets_of(sources)
    return "·".join(names) if len(names) <= 2 else f"{names[0]} 외 {len(names) - 1}곳"


def dated_credit(sources: Sequence[Source]) -> str:
    """With their day, if they share one: a quotation's 오늘 and 전날 count from it."""
    days = {source.day for source in sources}
    day = days.pop() if len(days) == 1 else None
    return f"{credit_of(sources)}, {day.month}월 {day.day}일" if day else credit_of(sources)


def is_quotation(line: Line) -> bool:
    """Whether it is all an outlet's words, and so can't stand without its credit."""
    return (0, len(line.text.removesuffix(" (제목)"))) in quoted_spans(line.text)
