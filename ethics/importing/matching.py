"""Which stored rule each incoming provision continues. Numbers move, so they count last."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache

from ethics.importing.ids import place_of
from ethics.importing.incoming import IncomingProvision
from ethics.models import Provision
from ethics.parsing.names import bare

_Row = Provision | IncomingProvision

# Shares of letter pairs that two texts have in common.
_ABRIDGED = 0.8  # of the shorter text
_REWORDED = 0.6
_RELATED = 0.3


def match_rules(
    stored: list[Provision],
    rows: list[IncomingProvision],
    *,
    is_document: bool,
    vouched: bool = True,
    ousted: Sequence[Provision] = (),
) -> dict[str, Provision]:
    """The stored provision for each incoming id. Ids left out hold a rule that is new.

    `vouched`: the file says where its wording came from. `ousted` rules may come back.
    """
    here = {old.key: old for old in stored}
    pairs: dict[str, Provision] = {}
    taken: set[int] = set()  # by object, since an ousted rule shares its id with a stored one

    def pair(candidates: Iterable[tuple[IncomingProvision, Provision]]) -> None:
        for new, old in candidates:
            if new.key not in pairs and id(old) not in taken:
                pairs[new.key] = old
                taken.add(id(old))

    live = [new for new in rows if not new.retired]
    worded = [new for new in live if new.wording]
    in_force = [old for old in stored if not old.retired]
    abolished = [*(old for old in stored if old.retired), *ousted]
    in_place = [(new, here[new.key]) for new in live if new.key in here]
    unworded = [new for new in live if not new.wording]
    pair(_sharing(unworded, in_force + abolished, lambda row: row.gist))
    pair((n, o) for n, o in in_place if not n.wording or bare(n.wording) == bare(o.wording))
    pair(_sharing(worded, in_force, lambda row: bare(row.wording)))
    pair(_sharing(worded, abolished, lambda row: bare(row.wording)))
    pair(_sharing(worded, in_force, lambda row: bare(row.heading)))
    pair((n, o) for n, o in in_place if _overlap(n.wording, o.wording) >= _ABRIDGED)
    left = [old for old in in_force + abolished if id(old) not in taken and old.wording]
    scored = [
        (_likeness(n.wording, o.wording), n, o) for n in worded if n.key not in pairs for o in left
    ]
    pair((n, o) for score, n, o in sorted(scored, key=lambda s: -s[0]) if score >= _REWORDED)
    # Clauses that bear their article's heading move with it.
    pair(_sharing(worded, in_force, lambda row: row.heading and (bare(row.heading), row.clause)))
    pair((n, o) for n, o in in_place if _could_be_same(n, o, is_document, vouched))
    pair(_sharing(worded, abolished, lambda row: bare(row.heading)))
    # Last, since a retired row may be only the number that a rule has left.
    pair((new, here[new.key]) for new in rows if new.retired and new.key in here)
    return pairs


def _sharing(
    rows: list[IncomingProvision], stored: list[Provision], trait: Callable[[_Row], Hashable]
) -> Iterable[tuple[IncomingProvision, Provision]]:
    """Pairs with a trait that nothing else on either side has."""
    new_ones, old_ones = defaultdict(list), defaultdict(list)
    for new in rows:
        new_ones[trait(new)].append(new)
    for old in stored:
        old_ones[trait(old)].append(old)
    for value, group in new_ones.items():
        if value and len(group) == len(old_ones[value]) == 1:
            yield group[0], old_ones[value][0]


def _could_be_same(
    new: IncomingProvision, old: Provision, is_document: bool, vouched: bool
) -> bool:
    if resembles(new, old):
        return True
    if new.exact:  # A gist stays with its rule.
        return _headed_alike(new, old) or bool(new.gist and new.gist == old.gist)
    if is_document or place_of(new) != place_of(old):
        return False
    # Lists of provisions often carry headings of their maker's own, and loose wording.
    are_published = vouched and old.wording and not (old.edition and old.edition.unverified)
    return _headed_alike(new, old) or not are_published


def resembles(new: _Row, old: Provision) -> bool:
    """Whether the one could be the other, amended."""
    if old.wording:
        return _likeness(new.wording, old.wording) >= _RELATED
    return _headed_alike(new, old)


def _headed_alike(new: _Row, old: Provision) -> bool:
    return not (new.heading and old.heading) or _overlap(new.heading, old.heading) >= _ABRIDGED


def _likeness(one: str, other: str) -> float:
    a, b = _letter_pairs(one), _letter_pairs(other)
    return 2 * len(a & b) / (len(a) + len(b) or 1)


def _overlap(one: str, other: str) -> float:
    a, b = _letter_pairs(one), _letter_pairs(other)
    return len(a & b) / (min(len(a), len(b)) or 1)


@lru_cache(maxsize=2048)
def _letter_pairs(text: str) -> frozenset[str]:
    letters = bare(text)
    return frozenset(letters[i : i + 2] for i in range(len(letters) - 1))
