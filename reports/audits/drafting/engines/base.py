"""What the pipeline hands an engine for phases 1 and 2, and what it takes back.

An engine only points: at spans of the article and at provision ids. The pipeline copies the words.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol, runtime_checkable

from crcheck.korean.article import ParsedArticle, Sentence, Span
from criteria.learning.features import article_features
from criteria.learning.model import Chances
from criteria.screening import Screening, screen
from criteria.specs import Library, QuestionSpec, Severity
from reports.audits.content import Content, Wording


class EngineFailed(Exception):
    """No usable answer could be had. The message is Korean and is stored in the report."""


@dataclass(frozen=True, eq=False)
class Case:
    article: ParsedArticle
    library: Library
    screening: Screening
    job_id: int | None = None  # what paid calls are booked to
    outlet: str = ""

    @cached_property
    def chances(self) -> dict[str, Chances]:
        """The learned model's, for each criterion that it knows."""
        features = article_features(self.article, self.screening.hits)
        return self.library.model.chances(features)

    def has_parts_for(self, question: QuestionSpec) -> bool:
        """Whether the article has the headline and body that the question reads."""
        has_title = question.reads == "body" or self.article.headline is not None
        return has_title and (question.reads == "title" or bool(self.article.story))

    def would_fault(self, headline: str) -> bool:
        """Whether a decisive red flag objects to this headline over the article's body."""
        body = tuple(sentence for sentence in self.article.sentences if sentence.number)
        first = Sentence(0, Span("title", 0, len(headline)), headline)
        questions = self.library.questions
        on_headline = (f for f in self.library.flags if questions[f.question].reads != "body")
        decisive = (flag for flag in on_headline if flag.decisive)
        again = screen(ParsedArticle(headline, self.article.body, (first, *body)), decisive)
        return any(span.field == "title" for hit in again.hits for span in hit.spans)


@dataclass(frozen=True)
class Suspicion:
    """A question answered yes in phase 1."""

    question: str
    spans: tuple[Span, ...]


@dataclass(frozen=True)
class Diagnosis:
    suspicions: tuple[Suspicion, ...]
    unassessed: frozenset[str]  # questions that this engine couldn't answer either way


@dataclass(frozen=True)
class Confirmed:
    question: str
    spans: tuple[Span, ...]
    provisions: tuple[str, ...]
    wording: Wording
    severity: Severity | None = None  # of this instance. None: the criterion's
    hides_evidence: bool = False  # though its own question wouldn't


@dataclass(frozen=True)
class SetAside:
    question: str
    reason: str
    # True when the answer was unusable, not negative: the question is then unassessed.
    undecided: bool = False
    same_as: str = ""  # the question under which this very fault was ruled on


@dataclass(frozen=True)
class Rulings:
    """Phase 2's account of every suspicion."""

    confirmed: tuple[Confirmed, ...] = ()
    set_aside: tuple[SetAside, ...] = ()
    doubts: tuple[tuple[Confirmed, str], ...] = ()  # each with the objection, likeliest first
    headline: str = ""
    verdict: str = ""
    assessment: str = ""
    praise: str = ""


class Engine(Protocol):
    name: str

    def diagnose(self, case: Case) -> Diagnosis: ...

    def explain(self, case: Case, diagnosis: Diagnosis) -> Rulings: ...


@runtime_checkable
class Writer(Protocol):
    """An engine that goes on to write our headline and the longer views, once the draft is safe."""

    def write(self, case: Case, content: Content) -> Content: ...
