"""A story as a set of entries, to tell who wrote each and what a revision took back."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any

from reports.stories.content import Content, Disagreement, Figure, Line, Moment, Party, Statement
from reports.stories.denials import is_denial
from reports.stories.models import Story
from reports.stories.outdated import Standing

LISTS = ("summary", "explainer", "timeline", "statements", "disagreements", "figures", "parties")


@dataclass(frozen=True)
class Entry:
    part: str
    key: Hashable  # what it says, whichever sources it cites
    lines: tuple[Line, ...] = field(default=(), compare=False)  # its prose, which can be outdated


def entry(part: str, item: Any) -> Entry:
    match item:
        case Line():
            return Entry(part, item.text, (item,))
        case Moment():
            return Entry(part, (item.day, item.line.text), (item.line,))
        case Statement():
            return Entry(part, item, (item.quote.line,))
        case Disagreement():
            lines = tuple(quote.line for account in item.accounts for quote in account.quotes)
            return Entry(part, (item.about, *(account.value for account in item.accounts)), lines)
        case Party():
            return Entry(part, item.name)
        case Figure():
            return Entry(part, item)
    return Entry(part, item, (Line(text=item),))


def entries(content: Content) -> Iterator[Entry]:
    yield entry("title", content.title)
    for part in LISTS:
        yield from (entry(part, item) for item in getattr(content, part))
    for each in content.emphases:
        for part in ("stressed", "omitted"):
            yield from (Entry(part, (each.outlet, text)) for text in getattr(each, part))
    for voices in content.voices:
        yield from (Entry("voices", (voices.source, n)) for n in (*voices.named, *voices.unnamed))
    if content.state.grounds:
        yield entry("grounds", content.state.grounds)


def keeping(content: Content, keeps: Callable[[Entry], bool]) -> Content:
    lists = {p: tuple(i for i in getattr(content, p) if keeps(entry(p, i))) for p in LISTS}
    return content.model_copy(update=lists)


@dataclass(frozen=True)
class Past:
    """What a story's revisions have held."""

    seen: frozenset[Entry] = frozenset()
    typed: frozenset[Entry] = frozenset()  # by a person; the machine never removes these

    @classmethod
    def of(cls, story: Story) -> "Past":
        seen: set[Entry] = set()
        typed: set[Entry] = set()
        held: dict[int | None, tuple[set[Entry], int]] = {None: (set(), 0)}
        for revision in story.revisions.order_by("number"):
            content = Content.model_validate(revision.content)
            now, (before, aside) = set(entries(content)), held[revision.parent_id]
            # What fills the gap of a source that a person set aside is the machine's.
            if revision.user_id and len(content.set_aside) <= aside:
                typed |= now - before
            held[revision.pk] = now, len(content.set_aside)
            seen |= now
        return cls(frozenset(seen), frozenset(typed))

    def holds_state(self, content: Content) -> bool:
        """Whether a person has said where the matter stands."""
        grounds = content.state.grounds
        return grounds is not None and entry("grounds", grounds) in self.typed


def without_outdated(content: Content, past: Past) -> Content:
    """People's own sentences stay, and block approval until somebody mends them."""
    standing = Standing(content)
    followed = {figure.about for figure in content.figures}

    def keeps(each: Entry) -> bool:
        if each in past.typed and each.part != "statements":
            return True
        if each.part in ("timeline", "statements"):  # These tell of their own day's stage.
            return not any(k == "figure" for line in each.lines for k, _ in standing.lapses(line))
        return not any(map(standing.outdates, each.lines))

    content = keeping(content, keeps)
    points = (
        point
        for point in content.disagreements
        if point.about not in followed or entry("disagreements", point) in past.typed
    )
    return content.model_copy(update={"disagreements": tuple(points)})


def takes_back(live: Content, before: Content, new: Content) -> bool:
    """Whether an edit changes what readers were told, for another reason than that it is dated."""
    if not {s.article for s in live.sources} <= {s.article for s in new.sources}:
        return True
    if new.state.rank < live.state.rank or live.state.cause not in (None, new.state.cause):
        return True
    standing, moved = Standing(new), _status(new) != _status(live)
    lost = set(entries(before)).intersection(entries(live)).difference(entries(new))
    return not all(
        (each.part == "grounds" and moved) or any(map(standing.outdates, each.lines))
        for each in lost
    )


def is_update(live: Content, new: Content) -> bool:
    """Whether approving `new` brings readers news and corrects nothing."""
    arrived = {s.version for s in new.sources} - {s.version for s in live.sources}
    has_news = bool(arrived) or _status(new) != _status(live)
    return has_news and new.corrects is False and new.masked == live.masked


def still_holds(old: Content, new: Content) -> bool:
    """Whether a retelling of `old` is still true and fair, now that `new` is published."""
    # An update may be the first to follow figures that the earlier sources had given all along.
    known = {source.id for source in old.sources}
    figures = old.figures or tuple(each for each in new.figures if each.quote.source in known)
    then, now = Standing(old.model_copy(update={"figures": figures})), Standing(new)
    return (
        is_update(old, new)
        and _status(old) == _status(new)
        and set(then.accounts) <= set(now.accounts)
        and then.values == now.values
        and set(new.disagreements) <= set(old.disagreements)
        and _has_denial(old) == _has_denial(new)
        and not any(now.outdates(line) for each in entries(old) for line in each.lines)
    )


def _has_denial(content: Content) -> bool:
    return any(is_denial(line.text) for each in entries(content) for line in each.lines)


def _status(content: Content) -> object:
    state = content.state
    return state.progress, state.stage, state.cause is None
