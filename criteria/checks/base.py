"""What a named check is made of."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from crcheck.korean.article import ParsedArticle, Sentence, Span
from criteria.archive import ArchivedArticle, Background

# A list of phrases, each matched across inflection and spacing.
Words = tuple[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)], ...]
Share = Annotated[float, Field(ge=0, le=1)]

_QUOTATION_MARKS = frozenset("“”‘’\"'「」『』")


class Params(BaseModel):
    """A check's word lists and thresholds. They have no defaults: the library holds them."""

    model_config = ConfigDict(frozen=True, extra="forbid")


P = TypeVar("P", bound=Params)


@dataclass(frozen=True)
class Comparison:
    """The other text that shows a fault, such as the wire story that was copied."""

    article: ArchivedArticle
    passage: str  # exactly as its headline or body has it


@dataclass(frozen=True)
class Observation:
    spans: tuple[Span, ...]
    explanation: str  # Korean, for readers; it quotes nothing but the article
    against: Comparison | None = None
    facts: Mapping[str, str] = field(default_factory=dict)  # for the slots of criteria.advice
    doubt: str = ""  # Korean, for the editor: why this is only a doubt


@dataclass(frozen=True)
class FlagCheck(Generic[P]):
    name: str
    title: str  # Korean, for curators, as is the description
    description: str
    params: type[P]
    observe: Callable[[ParsedArticle, P], Observation | None]


@dataclass(frozen=True)
class ArchiveCheck(Generic[P]):
    """A check that looks beyond the article's text. Without a background it finds nothing."""

    name: str
    title: str
    description: str
    params: type[P]
    observe: Callable[[ParsedArticle, Background, P], Observation | None]


def whole(sentences: Iterable[Sentence]) -> tuple[Span, ...]:
    """Evidence that makes sense alone: each sentence once, in reading order."""
    return tuple(s.span for s in sorted(set(sentences), key=lambda s: s.number))


def quote(words: str) -> str:
    """The article's words in quotation marks; of words that hold marks, the longest clean run."""
    runs = "".join("\n" if char in _QUOTATION_MARKS else char for char in words).split("\n")
    return f"‘{max(runs, key=len).strip()}’"
