"""What each phase sends to Claude, and the shape of its reply."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from importlib.resources import files
from itertools import groupby
from typing import Literal

from django.conf import settings
from pydantic import BaseModel

from crcheck.claude.prompts import Prompt, frame
from crcheck.korean.article import ParsedArticle, Span
from criteria.screening import Hit
from criteria.specs import ProvisionSpec, QuestionSpec, Severity
from reports.audits.drafting.engines.base import Case, Suspicion

# Files in reports/audits/drafting/prompts. Calls record the name, so new wording gets a new file.
DIAGNOSE_VERSION = "diagnose.v4"
SCAN_VERSION = "scan.v2"
EXPLAIN_VERSION = "explain.v4"

_GENRES = {"news": "보도 기사", "opinion": "의견 글(사설·칼럼·기고)"}
# Thinking included. An ordinary reply needs a fraction, and only what is used is billed.
_DIAGNOSE_TOKENS = 4000
_EXPLAIN_TOKENS = 6000


# Docstrings on the replies would be sent, and billed, as part of the schema. So are the
# names, in every ruling and at the strong model's price.
class Yes(BaseModel):
    question: str
    sentences: list[int]


class DiagnoseReply(BaseModel):
    yes: list[Yes]
    cannot_tell: list[str]


class Fault(BaseModel):
    id: str  # the question's
    same: list[str]  # other questions that point at this very fault
    ruling: Literal["upheld", "doubtful"]
    severity: Severity
    lines: list[int]
    grounds: list[int]
    explanation: str
    charge: str
    remedy: str
    rewrite: str
    objection: str


class Cleared(BaseModel):
    id: str
    reason: str


class ExplainReply(BaseModel):
    faults: list[Fault]
    cleared: list[Cleared]


class Docket:
    """What phase 2 is to rule on, and the provisions that it may cite, by number and best first."""

    def __init__(self, case: Case, suspicions: Sequence[Suspicion], *, offered: int | None) -> None:
        """`offered` provisions for each question; None is all of them."""
        self.suspicions = suspicions
        self.grounds: dict[str, dict[int, ProvisionSpec]] = {}  # by question
        numbers: dict[str, int] = {}
        for suspicion in suspicions:
            links = case.library.questions[suspicion.question].links_for(case.article.genre)
            self.grounds[suspicion.question] = {
                numbers.setdefault(link.provision.id, len(numbers) + 1): link.provision
                for link in links[:offered]
            }


def diagnose_prompt(case: Case) -> Prompt[DiagnoseReply]:
    questions = {key: q for key, q in case.library.questions.items() if q.needs != "editor"}
    parts = [
        numbered_article(case.article),
        _hints(case, questions),
        *_comparisons(case, questions),
    ]
    return Prompt(
        purpose="diagnose",
        version=DIAGNOSE_VERSION,
        system=f"{instructions(DIAGNOSE_VERSION)}\n{_checklist(questions.values())}",
        user="\n".join(parts),
        reply_type=DiagnoseReply,
        max_tokens=_DIAGNOSE_TOKENS,
        effort="low",
    )


def scan_prompt(case: Case) -> Prompt[DiagnoseReply]:
    """The whole checklist once more, for the strong model in a thorough audit."""
    first = diagnose_prompt(case)
    return replace(
        first,
        purpose="scan",
        version=f"{first.version}+{SCAN_VERSION}",
        system=f"{first.system}\n\n{instructions(SCAN_VERSION)}",
        effort=settings.CRCHECK_CLAUDE_EFFORT,
    )


def explain_prompt(case: Case, docket: Docket) -> Prompt[ExplainReply]:
    """The article goes whole: an excerpt can't show that a reply or a source is missing."""
    questions: list[str] = []
    provisions: dict[int, ProvisionSpec] = {}
    for suspicion in docket.suspicions:
        grounds = docket.grounds[suspicion.question]
        provisions |= grounds
        questions += [
            _question(case.library.questions[suspicion.question]),
            f"문장 {sentence_numbers(case.article, suspicion.spans)} "
            f"조항 {','.join(map(str, grounds))}",
            *_measurements(case, suspicion.question),
        ]
    parts = [
        numbered_article(case.article),
        *_comparisons(case, docket.grounds),
        frame("questions", questions),
        frame("grounds", [_provision(*numbered) for numbered in provisions.items()]),
    ]
    return Prompt(
        purpose="explain",
        version=EXPLAIN_VERSION,
        system=f"{instructions(EXPLAIN_VERSION)}\n{_index(case)}",
        user="\n".join(parts),
        reply_type=ExplainReply,
        max_tokens=_EXPLAIN_TOKENS,
        effort=settings.CRCHECK_CLAUDE_EFFORT,
    )


def compared_hits(case: Case, questions: Collection[str]) -> list[Hit]:
    """The hits on these questions that bring another article's words."""
    return [hit for hit in case.screening.hits if hit.against and hit.flag.question in questions]


def instructions(version: str) -> str:
    return (files("reports.audits.drafting") / "prompts" / f"{version}.md").read_text(
        encoding="utf-8"
    )


def _checklist(questions: Iterable[QuestionSpec]) -> str:
    lines = []
    # Without the criterion's id, which the model could mistake for a question's.
    for criterion, group in groupby(questions, lambda question: question.criterion):
        lines += [f"# {criterion.name}: {criterion.definition}", *map(_question, group)]
    return frame("checklist", lines)


def _index(case: Case) -> str:
    """Every question by its label alone, for a fault that nobody asked about."""
    questions = (q for q in case.library.questions.values() if q.needs == "text")
    return frame(
        "index",
        [
            f"{key} {'/'.join(f'{q.id.removeprefix(key)} {q.label}' for q in group)}"
            for key, group in groupby(questions, lambda question: question.criterion.id)
        ],
    )


def _measurements(case: Case, question: str) -> list[str]:
    """What a decisive check says that it found, such as a gap and the margin of error."""
    hits = (h for h in case.screening.hits if h.flag.question == question and h.flag.decisive)
    return [f"기계 검사: {hit.explanation}" for hit in hits if hit.explanation][:1]


def _question(question: QuestionSpec) -> str:
    exclusions = f" 제외: {question.exclusions}" if question.exclusions else ""
    archive = "(대조) " if question.needs == "archive" else ""
    return f"[{question.id}] {archive}{question.text}{exclusions}"


def _provision(number: int, provision: ProvisionSpec) -> str:
    heading = f"{provision.heading}: " if provision.heading else ""
    return f"[{number}] {heading}{provision.text}"


def numbered_article(article: ParsedArticle) -> str:
    lines = [f"[{'-' if s.furniture else s.number}] {s.text}" for s in article.sentences]
    return f"<genre>{_GENRES[article.genre]}</genre>\n{frame('article', lines)}"


def _hints(case: Case, questions: Collection[str]) -> str:
    hits = (hit for hit in case.screening.hits if hit.flag.question in questions)
    return frame("hints", [_hint(case, hit) for hit in hits if not hit.against])


def _hint(case: Case, hit: Hit) -> str:
    numbers = sentence_numbers(case.article, hit.spans)
    return f"{hit.flag.question} 문장 {numbers}: {hit.explanation or hit.flag.name}"


def _comparisons(case: Case, questions: Collection[str]) -> list[str]:
    frames = []
    for hit in compared_hits(case, questions):
        assert hit.against is not None
        other = hit.against.article
        date = f"{other.published:%Y-%m-%d %H:%M}" if other.published else "날짜 미상"
        lines = [
            _hint(case, hit),
            f"대조한 기사: {other.outlet or '언론사 미상'}, {date}, {other.title}",
            f"그 기사의 대목: {hit.against.passage}",
        ]
        frames.append(frame("compared", lines))
    return frames


def sentence_numbers(article: ParsedArticle, spans: Sequence[Span]) -> str:
    return ",".join(
        str(s.number)
        for s in article.sentences
        if not s.furniture and any(_overlap(s.span, span) for span in spans)
    )


def _overlap(one: Span, other: Span) -> bool:
    return one.field == other.field and one.start < other.end and other.start < one.end
