"""What each phase sends to Claude, and the shape of its reply."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from importlib.resources import files
from itertools import groupby

from pydantic import BaseModel

from crcheck.claude.prompts import Prompt, frame
from crcheck.korean.article import ParsedArticle, Span
from criteria.screening import Hit
from criteria.specs import ProvisionSpec, QuestionSpec
from reports.audits.drafting.engines.base import Case, Suspicion

# Files in reports/audits/drafting/prompts. Calls record the name, so new wording gets a new file.
DIAGNOSE_VERSION = "diagnose.v2"
SCAN_VERSION = "scan.v1"
EXPLAIN_VERSION = "explain.v2"

_GENRES = {"news": "보도 기사", "opinion": "의견 글(사설·칼럼·기고)"}
_SCAN_TOKENS = 2500  # room for forty yeses

# The longest phase 2 reply that follows the instructions, JSON included.
_ASSESSMENT_TOKENS = 110
_RULING_TOKENS = 190


# Docstrings on these four would be sent, and billed, as part of the schema. So are the
# names, in every ruling and at the strong model's price.
class Yes(BaseModel):
    question: str
    sentences: list[int]


class DiagnoseReply(BaseModel):
    yes: list[Yes]
    cannot_tell: list[str]


class Ruling(BaseModel):
    id: str  # the question's
    reason: str  # before the verdict: with thinking off, this is where the model reasons
    upheld: bool
    lines: list[int]
    grounds: list[int]


class ExplainReply(BaseModel):
    rulings: list[Ruling]
    assessment: str


class Docket:
    """What phase 2 is to rule on, and the provisions that it may cite, by number."""

    def __init__(self, case: Case, suspicions: Sequence[Suspicion], *, thorough: bool) -> None:
        self.suspicions = suspicions
        self.grounds: dict[str, dict[int, ProvisionSpec]] = {}  # by question
        numbers: dict[str, int] = {}
        for suspicion in suspicions:
            links = case.library.questions[suspicion.question].links_for(case.article.genre)
            fitting = [link for link in links if link.specific] or links[:2]
            self.grounds[suspicion.question] = {
                numbers.setdefault(link.provision.id, len(numbers) + 1): link.provision
                for link in (links if thorough else fitting)
            }

    @property
    def reply_tokens(self) -> int:
        return _ASSESSMENT_TOKENS + _RULING_TOKENS * len(self.suspicions)


def diagnose_prompt(case: Case) -> Prompt[DiagnoseReply]:
    questions = {key: q for key, q in case.library.questions.items() if q.needs != "editor"}
    parts = [_article(case.article), _hints(case, questions), *_comparisons(case, questions)]
    return Prompt(
        purpose="diagnose",
        version=DIAGNOSE_VERSION,
        system=f"{_instructions(DIAGNOSE_VERSION)}\n{_checklist(questions.values())}",
        user="\n".join(parts),
        reply_type=DiagnoseReply,
        max_tokens=500 + 60 * len(questions),  # room for a yes to every one
    )


def scan_prompt(case: Case) -> Prompt[DiagnoseReply]:
    """The whole checklist once more, for the strong model in a thorough audit."""
    first = diagnose_prompt(case)
    return replace(
        first,
        purpose="scan",
        version=f"{first.version}+{SCAN_VERSION}",
        system=f"{first.system}\n\n{_instructions(SCAN_VERSION)}",
        max_tokens=_SCAN_TOKENS,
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
            f"문장 {_sentence_numbers(case.article, suspicion.spans)} "
            f"조항 {','.join(map(str, grounds))}",
        ]
    parts = [
        _article(case.article),
        *_comparisons(case, docket.grounds),
        frame("questions", questions),
        frame("grounds", [_provision(*numbered) for numbered in provisions.items()]),
    ]
    return Prompt(
        purpose="explain",
        version=EXPLAIN_VERSION,
        system=_instructions(EXPLAIN_VERSION),
        user="\n".join(parts),
        reply_type=ExplainReply,
        max_tokens=2 * docket.reply_tokens,
    )


def compared_hits(case: Case, questions: Collection[str]) -> list[Hit]:
    """The hits on these questions that bring another article's words."""
    return [hit for hit in case.screening.hits if hit.against and hit.flag.question in questions]


def _instructions(version: str) -> str:
    return (files("reports.audits.drafting") / "prompts" / f"{version}.md").read_text(
        encoding="utf-8"
    )


def _checklist(questions: Iterable[QuestionSpec]) -> str:
    lines = []
    # Without the criterion's id, which the model could mistake for a question's.
    for criterion, group in groupby(questions, lambda question: question.criterion):
        lines += [f"# {criterion.name}: {criterion.definition}", *map(_question, group)]
    return frame("checklist", lines)


def _question(question: QuestionSpec) -> str:
    exclusions = f" 제외: {question.exclusions}" if question.exclusions else ""
    archive = "(대조) " if question.needs == "archive" else ""
    return f"[{question.id}] {archive}{question.text}{exclusions}"


def _provision(number: int, provision: ProvisionSpec) -> str:
    heading = f"{provision.heading}: " if provision.heading else ""
    return f"[{number}] {heading}{provision.text}"


def _article(article: ParsedArticle) -> str:
    lines = [f"[{'-' if s.furniture else s.number}] {s.text}" for s in article.sentences]
    return f"<genre>{_GENRES[article.genre]}</genre>\n{frame('article', lines)}"


def _hints(case: Case, questions: Collection[str]) -> str:
    hits = (hit for hit in case.screening.hits if hit.flag.question in questions)
    return frame("hints", [_hint(case, hit) for hit in hits if not hit.against])


def _hint(case: Case, hit: Hit) -> str:
    numbers = _sentence_numbers(case.article, hit.spans)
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


def _sentence_numbers(article: ParsedArticle, spans: Sequence[Span]) -> str:
    return ",".join(
        str(s.number)
        for s in article.sentences
        if not s.furniture and any(_overlap(s.span, span) for span in spans)
    )


def _overlap(one: Span, other: Span) -> bool:
    return one.field == other.field and one.start < other.end and other.start < one.end
