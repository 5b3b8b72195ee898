"""One audit: screen, diagnose, explain. The result is saved elsewhere."""

import logging
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from math import prod

from crcheck.errors import BadInput
from crcheck.korean.article import parse_article
from crcheck.korean.text import is_korean
from criteria.archive import Background
from criteria.screening import screen
from criteria.specs import Library
from reports.articles.teasers import EXCERPT, PARTIAL, is_known_cut
from reports.audits.composing import complete
from reports.audits.content import Comparison, Content, Doubt, Dropped, Finding, Hint
from reports.audits.drafting.engines.base import (
    Case,
    Confirmed,
    Diagnosis,
    Engine,
    EngineFailed,
    Rulings,
    SetAside,
    Suspicion,
    Writer,
)
from reports.audits.drafting.engines.rules import RulesEngine
from reports.audits.drafting.proof import within_proof
from reports.audits.findings import Text, cite, in_order, make_finding, quote
from reports.audits.verification import verify

logger = logging.getLogger(__name__)

# A report quotes what its criticism needs; it doesn't reprint the article.
MAX_EVIDENCE = 5

NOT_KOREAN = "한국어 기사가 아니어서 점검 기준을 적용할 수 없었습니다."
NO_TITLE = "제목이 없어 제목이 필요한 문항은 살피지 못했습니다."
NO_BODY = "읽을 수 있는 본문이 없어 본문이 필요한 문항은 살피지 못했습니다."
PART_OF_BODY = "본문은 판단하지 않았고, 제목을 본문과 견주는 문항도 살피지 않았습니다."
WARNINGS = {
    EXCERPT: "본문의 일부만 접수되었습니다.",
    "paywall": "유료 기사여서 본문을 일부만 받아 왔습니다.",
    "short_body": "받아 온 본문이 유난히 짧아 기사 전체가 아닐 수 있습니다.",
}
FELL_BACK = "Claude 엔진이 점검을 마치지 못해 규칙 엔진으로만 작성했습니다."
PARTLY_UNUSABLE = "Claude 엔진의 답변 가운데 검증을 통과하지 못한 부분은 싣지 않았습니다."
UNCONFIRMED = "1단계에서 의심했지만 2단계 확인을 마치지 못했습니다."
FLAG_FAILED = "위험 신호 일부를 끝까지 확인하지 못했습니다."


@dataclass
class Stages:
    """Announces each phase and times it."""

    announce: Callable[[str], None] = lambda stage: None
    seconds: dict[str, float] = field(default_factory=dict)

    @contextmanager
    def enter(self, stage: str) -> Iterator[None]:
        self.announce(stage)
        started = time.monotonic()
        try:
            yield
        finally:
            self.seconds[stage] = self.seconds.get(stage, 0) + time.monotonic() - started


@dataclass(frozen=True)
class Outcome:
    content: Content
    complete: bool  # False: running it again might give more
    # The content again with the engine's longer views, or None if they couldn't be had. It is
    # slow, so a job saves `content` first.
    write: Callable[[], Content | None] | None = None


@dataclass(frozen=True)
class _Answer:
    engine: str
    diagnosis: Diagnosis
    rulings: Rulings
    problems: tuple[str, ...] = ()


def audit(
    article: Text,
    *,
    library: Library,
    engine: Engine,
    stages: Stages,
    job_id: int | None = None,
    warnings: Collection[str] = (),
    background: Background | None = None,
) -> Outcome:
    if not is_korean(f"{article.title}\n{article.body}"):
        return Outcome(_nothing_assessed(library), complete=True)

    with stages.enter("screen"):
        # A teaser must neither pass for a faultless body nor be blamed for what it leaves out.
        is_teaser = is_known_cut(article.body, warnings)
        whole = is_korean(article.body) and not is_teaser
        parsed = parse_article(article.title, article.body if whole else "")
        outlet = background.article.outlet if background else ""
        case = Case(parsed, library, screen(parsed, library.flags, background), job_id, outlet)

    problems = [FLAG_FAILED] if case.screening.failed else []
    if isinstance(engine, RulesEngine):
        answer = _ask_rules(case, stages)
    else:
        answer = _ask_model(engine, case, stages)
    problems += answer.problems
    notices = [] if parsed.headline else [NO_TITLE]
    if is_teaser and PARTIAL.isdisjoint(warnings):
        warnings = [*warnings, EXCERPT]
    notices += [WARNINGS[code] for code in warnings if code in WARNINGS]
    if not parsed.story:
        notices.append(PART_OF_BODY if is_teaser else NO_BODY)
    content = _content(case, answer, notices + problems)
    if isinstance(engine, Writer) and answer.engine == engine.name and content.findings:
        return Outcome(content, not problems, partial(_write, engine, case, content, stages))
    return Outcome(content, not problems)


def _write(writer: Writer, case: Case, content: Content, stages: Stages) -> Content | None:
    try:
        with stages.enter("write"):
            return writer.write(case, content)
    except EngineFailed as error:
        logger.warning("Job %s keeps its composed wording: %s", case.job_id, error)
        return None


def _ask_rules(case: Case, stages: Stages) -> _Answer:
    engine = RulesEngine()
    with stages.enter("diagnose"):
        diagnosis = engine.diagnose(case)
    return _Answer(engine.name, diagnosis, _explain(engine, case, diagnosis, stages))


def _ask_model(engine: Engine, case: Case, stages: Stages) -> _Answer:
    rules = _ask_rules(case, Stages())
    suspicions: tuple[Suspicion, ...] = ()
    try:
        with stages.enter("diagnose"):
            diagnosis = engine.diagnose(case)
        suspicions = diagnosis.suspicions
        # The rules' doubts are left out: phase 1 has read the same article with better eyes.
        held = {item.question for item in rules.rulings.confirmed}
        held |= {item.question for item in rules.rulings.set_aside}
        proven = tuple(item for item in rules.diagnosis.suspicions if item.question in held)
        diagnosis = _with_suspicions(diagnosis, proven)
        rulings = _explain(engine, case, diagnosis, stages)
    except EngineFailed as error:
        logger.warning("Job %s falls back to the rules engine: %s", case.job_id, error)
        return replace(_keep_open(rules, suspicions), problems=(FELL_BACK, str(error)))
    problems = (PARTLY_UNUSABLE,) if any(item.undecided for item in rulings.set_aside) else ()
    return _keep_decisive(_Answer(engine.name, diagnosis, rulings, problems), rules)


def _explain(engine: Engine, case: Case, diagnosis: Diagnosis, stages: Stages) -> Rulings:
    if not diagnosis.suspicions:
        return Rulings()
    with stages.enter("explain"):
        return engine.explain(case, diagnosis)


def _with_suspicions(diagnosis: Diagnosis, others: tuple[Suspicion, ...]) -> Diagnosis:
    known = {item.question for item in diagnosis.suspicions}
    new = tuple(item for item in others if item.question not in known)
    unassessed = diagnosis.unassessed - {item.question for item in new}
    return Diagnosis(diagnosis.suspicions + new, unassessed)


def _keep_open(rules: _Answer, suspicions: tuple[Suspicion, ...]) -> _Answer:
    """What the model suspected before it failed goes to the editor, not into silence."""
    known = {item.question for item in rules.diagnosis.suspicions}
    new = tuple(item for item in suspicions if item.question not in known)
    left_open = tuple(SetAside(item.question, UNCONFIRMED, undecided=True) for item in new)
    return replace(
        rules,
        diagnosis=replace(rules.diagnosis, suspicions=rules.diagnosis.suspicions + new),
        rulings=replace(rules.rulings, set_aside=rules.rulings.set_aside + left_open),
    )


def _keep_decisive(answer: _Answer, rules: _Answer) -> _Answer:
    """A rule's finding that the model cleared is a doubt. One that it left undecided stands."""
    rulings = answer.rulings
    aside = {item.question: item for item in rulings.set_aside}
    ruled_on = {item.question for item in rulings.confirmed}
    ruled_on |= {item.question for item, _objection in rulings.doubts} - aside.keys()
    confirmed, doubts = list(rulings.confirmed), list(rulings.doubts)
    for item in rules.rulings.confirmed:
        ruling = aside.get(item.question)
        if item.question in ruled_on or (ruling and ruling.same_as):
            continue
        if ruling and not ruling.undecided:
            doubts.append((item, aside.pop(item.question).reason))
        else:
            confirmed.append(item)
            doubts = [doubt for doubt in doubts if doubt[0].question != item.question]
    rulings = replace(
        rulings, confirmed=tuple(confirmed), doubts=tuple(doubts), set_aside=tuple(aside.values())
    )
    return replace(answer, rulings=rulings)


def _content(case: Case, answer: _Answer, notices: list[str]) -> Content:
    questions, rulings = case.library.questions, within_proof(case, answer.rulings)
    findings = in_order(_finding(case, item) for item in rulings.confirmed)
    found = {finding.question for finding in findings}
    doubts = _doubts(case, rulings, found)
    suspected = {item.question: item.spans for item in answer.diagnosis.suspicions}
    # Whatever was suspected and not clearly ruled out is open, never "no problem".
    # A doubt is for the editor to settle. Listed as open, it would tell readers what we suspect.
    failed = {item.question for item in rulings.set_aside if item.undecided}
    settled = found | ({doubt.question for doubt in doubts} - failed)
    settled |= {
        item.question
        for item in rulings.set_aside
        if not item.undecided and (not item.same_as or item.same_as in settled)
    }
    unassessed = answer.diagnosis.unassessed | (suspected.keys() - settled)
    unassessed |= {item.question for item in rulings.set_aside} - settled
    unassessed -= found
    return Content(
        engine=answer.engine,
        model=case.library.model.version,
        chance=round(1 - prod(1 - chances.clear for chances in case.chances.values()), 3),
        findings=findings,
        doubts=doubts,
        headline=rulings.headline if findings else "",
        verdict=rulings.verdict if findings else "",
        assessment=rulings.assessment if findings else "",
        praise=rulings.praise,
        notices=tuple(notices),
        question_count=len(questions),
        unassessed={key: questions[key].label for key in unassessed},
        hints=tuple(
            Hint(
                flag=hit.flag.id,
                name=hit.flag.name,
                question=hit.flag.question,
                decisive=hit.flag.decisive,
                explanation=hit.explanation,
                evidence=quote(case.article, hit.spans),
            )
            for hit in case.screening.hits
        ),
        dropped=tuple(
            Dropped(
                question=item.question,
                label=questions[item.question].label,
                reason=item.reason,
                evidence=quote(case.article, suspected.get(item.question, ())),
            )
            for item in rulings.set_aside
        ),
    )


def _doubts(case: Case, rulings: Rulings, found: Collection[str]) -> tuple[Doubt, ...]:
    """Only those that would pass as findings, since one key makes them so."""
    doubts: dict[str, Doubt] = {}
    for item, objection in rulings.doubts:
        finding = _finding(case, item)
        cited = {c.version: case.library.provisions[c.provision] for c in finding.citations}
        with suppress(BadInput):
            alone = Content(engine="", findings=(finding,), question_count=0)
            verify(alone, case.article, cited.get)
            doubts.setdefault(item.question, Doubt(**dict(finding), objection=objection))
    return tuple(doubt for key, doubt in doubts.items() if key not in found)


def _finding(case: Case, item: Confirmed) -> Finding:
    """Every finding and doubt of every engine is made here."""
    question = case.library.questions[item.question]
    finding = make_finding(
        question,
        explanation="",
        evidence=quote(case.article, item.spans)[:MAX_EVIDENCE],
        citations=[cite(case.library.provisions[key]) for key in dict.fromkeys(item.provisions)],
    )
    judged = {
        "severity": item.severity or finding.severity,
        "is_graphic": finding.is_graphic or item.hides_evidence,
        "compared_with": _comparison(case, item.question),
    }
    return complete(finding.model_copy(update=dict(item.wording) | judged), case.article)


def _comparison(case: Case, question: str) -> Comparison | None:
    hits = [hit for hit in case.screening.hits if hit.flag.question == question]
    for hit in sorted(hits, key=lambda hit: not hit.flag.decisive):
        if hit.against:
            other = hit.against.article
            return Comparison(
                version=other.version,
                title=other.title,
                outlet=other.outlet,
                published=other.published,
                url=other.url,
                text=hit.against.passage,
            )
    return None


def _nothing_assessed(library: Library) -> Content:
    return Content(
        engine=RulesEngine.name,
        notices=(NOT_KOREAN,),
        question_count=len(library.questions),
        unassessed={key: question.label for key, question in library.questions.items()},
    )
