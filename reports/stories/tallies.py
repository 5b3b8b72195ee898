"""From every figure that the sources gave to what holds now. Nothing here is stored."""

from collections.abc import Iterable, Sequence
from datetime import datetime, time, timedelta
from itertools import combinations

from django.utils import timezone

from reports.publishing.fields import Public
from reports.review.content import Part
from reports.stories.content import Account, Disagreement, Figure, Source
from reports.stories.measures import MEASURES, agree, amount_of


class Tally(Part):
    """Each outlet's latest figure for one measure."""

    about: Public[str]
    accounts: Public[tuple[Account, ...]]  # that still stand, the most widely reported first
    earlier: Public[tuple[Account, ...]]  # of outlets that haven't reported since it moved
    differs: Public[bool]

    @property
    def disagreement(self) -> Disagreement:
        return Disagreement(about=self.about, accounts=self.accounts)


def tallies(figures: Sequence[Figure], sources: Sequence[Source]) -> list[Tally]:
    by_id = {source.id: source for source in sources}
    found = []
    for about, measure in MEASURES.items():
        given = [(f, by_id[f.quote.source]) for f in figures if f.about == about]
        latest = _each_outlets_latest(sorted(given, key=lambda pair: sources.index(pair[1])))
        passed = [pair[0] for pair in latest if _is_passed(pair, latest, measure.drift)]
        if standing := [figure for figure, _source in latest if figure not in passed]:
            differs = not all(agree(a.value, b.value) for a, b in combinations(standing, 2))
            found.append(
                Tally(
                    about=about,
                    accounts=_accounts(standing),
                    earlier=_accounts(passed),
                    differs=differs,
                )
            )
    return found


Given = tuple[Figure, Source]


def _each_outlets_latest(given: Sequence[Given]) -> list[Given]:
    latest: dict[str, Given] = {}
    for figure, source in given:
        known = latest.get(source.outlet)
        if known is None or not _is_before(source, known[1]):
            latest[source.outlet] = figure, source
    return list(latest.values())


def _is_passed(pair: Given, latest: Sequence[Given], drift: int) -> bool:
    """Whether a later report moved it on, after which nobody gave this figure any more."""
    figure, source = pair
    alike = [its for other, its in latest if agree(other.value, figure.value)]
    return any(
        (amount_of(other.value).value - amount_of(figure.value).value) * drift > 0
        and all(_is_before(each, its) for each in alike)
        for other, its in latest
        if _is_before(source, its)
    )


def _is_before(one: Source, other: Source) -> bool:
    """For certain: an article with a day but no time may be from any hour of it."""
    if not (one.stood_at and other.stood_at):
        return False
    return _last_possible(one.stood_at) < other.stood_at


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
