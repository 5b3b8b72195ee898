"""Whether a sentence still holds. Figures and the stage are data, but prose can repeat them."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal

from crcheck.korean.numbers import find_amounts
from reports.stories import glossary
from reports.stories.content import Content, Figure, Line, Stage
from reports.stories.measures import amount_of, is_same, stated
from reports.stories.tallies import tallies

Lapse = Literal["figure", "stage"]

_NAMES: dict[str, Stage] = {name: stage for stage, name in glossary.STAGE_NAMES.items()}
_NAMES |= {"의혹": "allegation", "2심": "appeal", "상고심": "supreme_court"}
_AT_STAGE = re.compile(rf"({'|'.join(_NAMES)}) 단계(?:에 있[습다으고]|입니다|이다|이며)")
_UNDER_INQUIRY = re.compile(r"수사(?:를 (?:받|벌이)고 있|하고 있| 중[이입]|에 착수)")


class Standing:
    """The figures and the stage that hold in this content."""

    def __init__(self, content: Content) -> None:
        self.content, self.state = content, content.state

    def lapses(self, line: Line) -> Iterator[tuple[Lapse, str]]:
        """Each with its words. A line may recall an old figure beside the present one."""
        for each in stated(line.text):
            numbers = {a.value for a in find_amounts(line.text) if a.unit == each.amount.unit}
            values = self.values.get(each.about, set())
            stands = any(is_same(value, each.value) for value in values)
            passed = [f for f in self._passed if f.about == each.about]
            is_passed = any(
                is_same(f.value, each.value) and (f.quote.source in line.sources or not stands)
                for f in passed
            )
            present = {amount_of(value).value for value in values} - {each.amount.value}
            if is_passed and not numbers & present:
                yield "figure", each.value
        if stage := glossary.stage_told_by(line.text):
            if not self.is_at(stage):
                yield "stage", glossary.STAGE_NAMES[stage]
        else:
            named = _AT_STAGE.finditer(line.text)
            yield from (("stage", m[0]) for m in named if not self.is_at(_NAMES[m[1]]))

    def outdates(self, line: Line) -> bool:
        """Also by a sign that is too weak to hold against a person's sentence."""
        is_over = self.state.stage not in (None, "allegation") and not self.is_at("investigation")
        return any(self.lapses(line)) or bool(is_over and _UNDER_INQUIRY.search(line.text))

    def is_at(self, stage: Stage) -> bool:
        is_open = self.state.progress == "developing"
        return stage == self.state.stage and (is_open or stage == "final")

    @cached_property
    def accounts(self) -> Sequence[tuple[str, str, str]]:
        """Each measure, value and outlet."""
        outlets = {source.id: source.outlet for source in self.content.sources}
        return [
            (tally.about, account.value, outlets[quote.source])
            for tally in tallies(self.content.figures, self.content.sources)
            for account in tally.accounts
            for quote in account.quotes
        ]

    @cached_property
    def values(self) -> dict[str, set[str]]:
        values: dict[str, set[str]] = {}
        for about, value, _outlet in self.accounts:
            values.setdefault(about, set()).add(value)
        return values

    @cached_property
    def _passed(self) -> list[Figure]:
        """Those that their outlet, or the event, has left behind."""
        outlets = {source.id: source.outlet for source in self.content.sources}
        return [
            figure
            for figure in self.content.figures
            if not any(
                (about, outlet) == (figure.about, outlets[figure.quote.source])
                and is_same(value, figure.value)
                for about, value, outlet in self.accounts
            )
        ]
