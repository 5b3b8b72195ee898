"""The library as one audit sees it: plain, immutable values, free of the database.

`version` is always the id of the history row that the value was read from. A report stores it, and
so stays tied to the wording that it used.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from criteria.learning.model import Model
from ethics.citations import ProvisionSpec as ProvisionSpec

Severity = Literal["critical", "major", "minor"]
Genre = Literal["news", "opinion"]

# Quoting the evidence of these faults would do their harm again.
SENSITIVE_CRITERIA = ("1-5-2", "1-5-5")


@dataclass(frozen=True)
class LinkSpec:
    provision: ProvisionSpec
    specific: bool  # the question's own, or its criterion's that staff ranked ahead of one of those
    genre: Genre | None = None  # None: holds for news and opinion alike


@dataclass(frozen=True)
class RankedLink:
    """A link as stored, before it has its place among a question's."""

    provision: ProvisionSpec
    genre: Genre | None
    rank: int
    curated: bool  # staff chose the rank, not the starter library


def rank_links(own: Sequence[RankedLink], shared: Sequence[RankedLink]) -> tuple[LinkSpec, ...]:
    """A question's own links and those of its whole criterion, best first.

    The starter's links to a criterion are a reserve behind the question's own. One that staff
    ranked competes with them by number. Between equal numbers staff's choice wins, and then the
    question's own link.
    """

    def place(link: RankedLink, *, is_own: bool) -> tuple[int, bool, bool, str]:
        return link.rank, not link.curated, not is_own, link.provision.id

    leading = [(place(link, is_own=True), link) for link in own]
    last = max((key for key, _link in leading), default=None)
    named = {link.provision.id for link in own}
    reserve = []
    for link in shared:
        key = place(link, is_own=False)
        if link.curated and last and key < last:
            leading.append((key, link))
        elif link.provision.id not in named:
            reserve.append((key, link))
    return tuple(
        LinkSpec(link.provision, specific=group is leading, genre=link.genre)
        for group in (leading, reserve)
        for _key, link in sorted(group, key=lambda pair: pair[0])
    )


@dataclass(frozen=True)
class CriterionSpec:
    id: str
    version: int
    name: str
    definition: str
    severity: Severity


@dataclass(frozen=True)
class QuestionSpec:
    id: str
    version: int
    criterion: CriterionSpec
    label: str  # the fault in a few words, as a finding's heading
    text: str
    exclusions: str  # what does not count
    weight: float
    needs: Literal["text", "archive", "editor"]
    reads: Literal["title", "body", "both"]  # the parts that must exist to answer "no"
    links: tuple[LinkSpec, ...]  # in the order of `rank_links`
    advice: Mapping[str, str] = field(default_factory=dict, hash=False)  # see criteria.advice

    def links_for(self, genre: Genre) -> tuple[LinkSpec, ...]:
        """What a finding may cite, best first and each provision once."""
        links: dict[str, LinkSpec] = {}
        for link in self.links:
            if link.genre in (None, genre):
                links.setdefault(link.provision.id, link)
        return tuple(links.values())


@dataclass(frozen=True, eq=False)
class FlagSpec:
    id: str
    question: str
    name: str
    kind: Literal["phrase", "regex", "check"]
    pattern: str  # phrases, one a line; a regular expression; or the name of a check
    params: Mapping[str, Any] = field(default_factory=dict)
    scope: Literal["all", "title", "body", "unquoted"] = "all"
    exceptions: tuple[str, ...] = ()  # phrases that cancel a hit in the same sentence
    decisive: bool = False
    explanation: str = ""  # for readers; "{match}" stands for the matched words


@dataclass(frozen=True)
class Library:
    digest: str  # changes whenever anything here does
    questions: Mapping[str, QuestionSpec]  # active ones, in checklist order
    flags: tuple[FlagSpec, ...]
    word_lists: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    model: Model = field(default_factory=Model)

    @cached_property
    def provisions(self) -> Mapping[str, ProvisionSpec]:
        """All that a question links to, by id."""
        links = (link for question in self.questions.values() for link in question.links)
        return {link.provision.id: link.provision for link in links}
