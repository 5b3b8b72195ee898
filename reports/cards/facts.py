"""Locked facts: the numbers, dates and names that a deck may use, and the check against them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from crcheck.korean.mentions import DERIVED, Mention, figure_kind, find_mentions, folded
from reports.cards.content import Fact
from reports.cards.dated_events import event_of

_SENTENCE_END = re.compile(r"(?<=\D[.?!])\s+|\n")


def facts_of(text: str, names: Iterable[str] = ()) -> tuple[Fact, ...]:
    """What the text states, each once, and `names` that are known to be names."""
    about: dict[str, set[str]] = {}
    kinds = {}
    for mention in _mentions(text):
        about.setdefault(mention.text, set()).update(mention.about)
        figure = mention.figure
        kinds[mention.text] = "name" if not figure else "date" if figure.is_date else "number"
    kinds = dict.fromkeys(filter(None, map(folded, names)), "name") | kinds
    return tuple(
        Fact.model_validate({"kind": kind, "text": words, "about": sorted(about.get(words, ()))})
        for words, kind in kinds.items()
    )


def unlocked(text: str, facts: Iterable[Fact]) -> list[str]:
    """The numbers, dates and names that the text changes or adds, as it writes them."""
    facts = tuple(facts)
    names = [word.casefold() for f in facts if f.kind == "name" for word in f.text.split()]
    figures = [
        Mention(fact.text, mention.figure, frozenset(fact.about))
        for fact in facts
        for mention in find_mentions(fact.text)
        if mention.figure
    ]
    # Names as they are written, and the rare figure that reads as one only inside its sentence.
    spelled = {fact.text for fact in facts} - {given.text for given in figures}
    return list(
        dict.fromkeys(
            mention.text
            for mention in _mentions(text)
            if mention.text not in spelled
            and not (_is_given(mention, figures) if mention.figure else _is_named(mention, names))
        )
    )


def _mentions(text: str) -> Iterator[Mention]:
    """A date is about the event that it dates, not about every word that stands near it."""
    for sentence in _SENTENCE_END.split(folded(text)):
        for mention in find_mentions(sentence):
            if mention.figure and isinstance(mention.figure.value, tuple):
                yield replace(mention, about=event_of(sentence, mention.text))
            else:
                yield mention


def _is_misdated(mention: Mention, given: list[Mention]) -> bool:
    """Its event is one that the source puts on another day, and not on this one."""
    own, others = set[str](), set[str]()
    for each in given:
        if each.figure and isinstance(each.figure.value, tuple):
            is_same_day = _says(mention, each) or _says(each, mention)
            (own if is_same_day else others).update(each.about)
    return bool(mention.about & others) and not mention.about & own


def _is_named(mention: Mention, names: list[str]) -> bool:
    """A name may be shortened from its end: 박 for 박도윤, 가온 for 가온시."""
    name = mention.text.casefold()
    return DERIVED.sub("", name) in names or any(known.startswith(name) for known in names)


def _is_given(mention: Mention, given: list[Mention]) -> bool:
    """It is in the source, and doesn't stand where another figure of its kind belongs."""
    figure = mention.figure
    assert figure is not None
    same = [g for g in given if _says(mention, g)]
    if isinstance(figure.value, tuple):
        return bool(same) and not _is_misdated(mention, given)
    own = frozenset().union(*(g.about for g in same))
    rivals = [g.about for g in given if g.figure and figure_kind(g.figure) == figure_kind(figure)]
    misplaced = any(
        mention.about & (rival - own) and not mention.about & (own - rival) for rival in rivals
    )
    return bool(same) and not misplaced


def _says(mention: Mention, given: Mention) -> bool:
    assert mention.figure is not None
    assert given.figure is not None
    return mention.text == given.text or mention.figure.follows_from(given.figure)
