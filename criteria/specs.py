"""The library as one audit sees it: plain, immutable values, free of the database.

`version` is always the id of the history row that the value was read from. A report stores it, and
so stays tied to the wording that it used.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from ethics.citations import ProvisionSpec as ProvisionSpec

Severity = Literal["critical", "major", "minor"]
Genre = Literal["news", "opinion"]


@dataclass(frozen=True)
class LinkSpec:
    provision: ProvisionSpec
    specific: bool  # linked to this very question, not just to its criterion
    genre: Genre | None = None  # None: holds for news and opinion alike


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
    links: tuple[LinkSpec, ...]  # best first: the question's own, then its criterion's
    advice: Mapping[str, str] = field(default_factory=dict, hash=False)  # see criteria.advice

    def links_for(self, genre: Genre) -> tuple[LinkSpec, ...]:
        return tuple(link for link in self.links if link.genre in (None, genre))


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
