"""From every figure that the sources gave to what holds now. Nothing here is stored."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from decimal import Decimal
from itertools import combinations
from typing import Self

from django.utils import timezone

from reports.publishing.fields import Public
from reports.review.content import Part
from reports.stories.content import Account, Disagreement, Figure, Source
from reports.stories.measures import DEATHS, MEASURES, agree, amount_of, is_same, stated


class Tally(Part):
    """Each outlet's latest figure for one measure."""

    about: Public[str]
    accounts: Public[tuple[Account, ...]]  # that still stand, the most widely reported first
    earlier: Public[tuple[Account, ...]]  # of outlets that haven't reported since it moved
    differs: Public[bool]

    @property
    def disagreement(self) -> Disagreement:
        return Disagreement(about=self.about, accounts=self.accounts)


@dataclass(frozen=True)
class _Given:
    figure: Figure
    outlet: str
    at: datetime | None  # when its article was published
    moved: int  # up or down, if its outlet says so or has changed it in place

    @classmethod
    def of(cls, figure: Figure, source: Source) -> Self:
        said = (each.moved for each in stated(figure.quote.text) if each.value == figure.value)
        is_revised = any(each.about == figure.about for each in source.revised)
        moved = next(filter(None, said), MEASURES[figure.about].drift * is_revised)
        return cls(figure, source.outlet, source.published, moved)

    @property
    def number(self) -> Decimal:
        return amount_of(self.figure.value).value

    def is_before(self, other: "_Given") -> bool:
        """For certain: an article with a day but no time may be from any hour of it."""
        return bool(self.at and other.at and _last_possible(self.at) < other.at)

    def is_moved_by(self, other: "_Given") -> bool:
        """Whether the other differs from it in the way that it announces, or such figures take."""
        step = (other.number - self.number) * (other.moved or MEASURES[self.figure.about].drift)
        return step > 0 and not is_same(self.figure.value, other.figure.value)

    def gives_way_to(self, other: "_Given") -> bool:
        """An announced rise overtakes even a later article, which may just be behind."""
        is_announced = other.moved > 0 and self.moved >= 0
        return self.is_moved_by(other) and (is_announced or self.is_before(other))


def tallies(figures: Sequence[Figure], sources: Sequence[Source]) -> list[Tally]:
    given = [
        _Given.of(figure, source)
        for source in sources
        for figure in figures
        if figure.quote.source == source.id
    ]
    found = []
    for about in MEASURES:
        latest = _each_outlets_latest(each for each in given if each.figure.about == about)
        passed = [each.figure for each in latest if _is_passed(each, latest)]
        standing = [each.figure for each in latest if each.figure not in passed]
        if standing and not _has_become_deaths(latest, given):
            differs = not all(agree(a.value, b.value) for a, b in combinations(standing, 2))
            accounts, earlier = _accounts(standing), _accounts(passed)
            found.append(Tally(about=about, accounts=accounts, earlier=earlier, differs=differs))
    return found


def _each_outlets_latest(given: Iterable[_Given]) -> list[_Given]:
    latest: dict[str, _Given] = {}
    for each in given:
        if each.outlet not in latest or _replaces(each, latest[each.outlet]):
            latest[each.outlet] = each
    return list(latest.values())


def _replaces(new: _Given, known: _Given) -> bool:
    """Where the times don't tell, the way in which the figure moves does."""
    if known.is_before(new) or known.gives_way_to(new):
        return True
    return not (new.is_before(known) or new.is_moved_by(known))


def _is_passed(one: _Given, latest: Sequence[_Given]) -> bool:
    """Whether a later report moved it on, after which nobody gave this figure any more."""
    alike = [each for each in latest if is_same(each.figure.value, one.figure.value)]
    return any(all(each.gives_way_to(other) for each in alike) for other in latest)


def _has_become_deaths(latest: Sequence[_Given], given: Sequence[_Given]) -> bool:
    """Nobody reports that 0 are missing. The toll rises, and the missing aren't counted again."""
    deaths = [each for each in given if each.figure.about == DEATHS]
    later = [each for each in deaths if all(other.is_before(each) for other in latest)]
    before = max((each.number for each in deaths if each not in later), default=0)
    return MEASURES[latest[0].figure.about].drift < 0 and any(e.number > before for e in later)


def _last_possible(moment: datetime) -> datetime:
    is_day = timezone.localtime(moment).time() == time()
    return moment + timedelta(days=1, seconds=-1) if is_day else moment


def _accounts(figures: Iterable[Figure]) -> tuple[Account, ...]:
    same: dict[str, list[Figure]] = {}
    for figure in figures:
        same.setdefault("".join(figure.value.split()), []).append(figure)
    return tuple(
        Account(value=alike[0].value, quotes=tuple(figure.quote for figure in alike))
        for alike in sorted(same.values(), key=len, reverse=True)
    )
