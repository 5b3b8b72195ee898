"""Turns Claude's replies into the pipeline's values, trusting nothing in them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from crcheck.claude.client import Reading, Unusable
from crcheck.korean.article import ParsedArticle, Span
from criteria.specs import ProvisionSpec, QuestionSpec
from reports.audits.content import WITHHELD, Wording
from reports.audits.drafting.engines.base import (
    Case,
    Confirmed,
    Diagnosis,
    Rulings,
    SetAside,
    Suspicion,
)
from reports.audits.drafting.engines.claude_prompts import (
    DiagnoseReply,
    Docket,
    ExplainReply,
    Fault,
    compared_hits,
)
from reports.audits.drafting.engines.claude_prose import checked, checked_charge, checked_rewrite

_MAX_PROVISIONS = 2  # of the question that is ruled on
_MAX_WITH_MERGED = 3

# Editors read these. None repeats what the model made up.
_UNANSWERED = "Claude가 이 문항에 답하지 않았거나 엇갈리게 답해 판단을 보류합니다."
_BAD_EVIDENCE = "Claude가 증거로 든 문장을 기사에서 확인할 수 없어 판단을 보류합니다."
_BAD_GROUNDS = "Claude가 이 문항에 연결된 조항을 근거로 들지 않아 판단을 보류합니다."
_UNVERIFIED = "Claude의 설명이 비어 있거나 확인할 수 없는 내용을 담고 있어 판단을 보류합니다."
_UNSURE = "Claude가 잘못이라고 확정하지 못했습니다."
_SAME = "같은 잘못을 {} 문항에서 다뤘습니다."
_PLAIN = "아래 대목이 이 기준에 어긋납니다."


def read_diagnosis(case: Case, reply: DiagnoseReply) -> Reading[Diagnosis]:
    """A mistyped id costs its own entry, and a wrong sentence number only itself."""
    questions = case.library.questions
    answers: dict[str, list[int]] = {}
    for yes in reply.yes:
        answers.setdefault(_key(yes.question), []).extend(yes.sentences)
    unsure = set(map(_key, reply.cannot_tell))
    unknown = (answers.keys() | unsure) - questions.keys()
    suspicions, unassessed = [], set()
    for key, question in questions.items():
        if not _answerable(case, question):
            unassessed.add(key)
        elif key in answers:
            suspicions.append(Suspicion(key, _spans(case.article, answers[key])))
        # Phase 1 says no by omission, so whatever a mistyped id may have meant stays open.
        elif key in unsure or any(typo.startswith(question.criterion.id) for typo in unknown):
            unassessed.add(key)
    return Reading(Diagnosis(tuple(suspicions), frozenset(unassessed)), partial=bool(unknown))


def read_rulings(case: Case, docket: Docket, reply: ExplainReply) -> Reading[Rulings]:
    """Each question stands or falls alone, and so does each field but the explanation."""
    cleared = {_key(item.id): item.reason for item in reply.cleared}
    confirmed: list[Confirmed] = []
    doubts: list[tuple[Confirmed, str]] = []
    aside: dict[str, SetAside] = {}
    same: dict[str, str] = {}  # a question, and the one under which its fault was ruled on
    mergeable = docket.grounds.keys() - cleared.keys() - {_key(f.id) for f in reply.faults}
    for fault in sorted(reply.faults, key=lambda fault: fault.ruling != "upheld"):
        key, ruled = _key(fault.id), [*confirmed, *(item for item, _objection in doubts)]
        grounds = docket.grounds.get(key) or _unasked_grounds(case, key)
        if not grounds or key in aside or any(item.question == key for item in ruled):
            continue
        try:
            if key in cleared:
                raise Unusable(_UNANSWERED)
            item = _confirmed(case, fault, grounds, asked=key in docket.grounds)
        except Unusable as error:
            aside[key] = SetAside(key, str(error), undecided=True)
            continue
        if key in same:
            continue
        others = [other for other in map(_key, fault.same) if other != key]
        item = _with_merged(case, item, [k for k in others if k in mergeable and k not in same])
        if twin := next((other for other in ruled if _is_twin(case, item, other)), None):
            same |= dict.fromkeys([key, *others], twin.question)
            continue
        if item.wording.explanation == _PLAIN:
            # The evidence holds, so an editor may still want it, in words of their own.
            aside[key] = SetAside(key, _UNVERIFIED, undecided=True)
            doubts.append((item, _UNVERIFIED))
        elif fault.ruling == "upheld":
            confirmed.append(item)
        else:
            doubts.append((item, checked(case, fault.objection) or _UNSURE))
        same |= dict.fromkeys(others, key)

    answered = {item.question for item in (*confirmed, *(doubt for doubt, _ in doubts))}
    for key, grounds in docket.grounds.items():
        if key in answered or key in aside:
            continue
        if key in same:
            aside[key] = SetAside(key, _SAME.format(same[key]), same_as=same[key])
        elif reason := checked(case, cleared.get(key, ""), list(grounds.values())):
            aside[key] = SetAside(key, reason)
        else:
            aside[key] = SetAside(key, _UNVERIFIED if key in cleared else _UNANSWERED, True)
    rulings = Rulings(tuple(confirmed), tuple(aside.values()), tuple(doubts))
    return Reading(rulings, partial=any(item.undecided for item in aside.values()))


def _key(written: str) -> str:
    return written.strip(" []").lower()


def _answerable(case: Case, question: QuestionSpec) -> bool:
    if not case.has_parts_for(question):
        return False
    if question.needs == "archive":
        return bool(compared_hits(case, [question.id]))
    return question.needs == "text"


def _unasked_grounds(case: Case, key: str) -> dict[int, ProvisionSpec]:
    """The judge saw no provisions for a fault that it raised itself, so it gets the first."""
    question = case.library.questions.get(key)
    if question is None or not _answerable(case, question):
        return {}
    links = question.links_for(case.article.genre)
    return {0: links[0].provision} if links else {}


def _is_twin(case: Case, one: Confirmed, other: Confirmed) -> bool:
    """One criterion on the very same sentences is one fault."""
    first, second = (case.library.questions[item.question].criterion for item in (one, other))
    return first == second and one.spans == other.spans


def _with_merged(case: Case, item: Confirmed, merged: Sequence[str]) -> Confirmed:
    """One fault may break several rules, so each merged criterion brings its first provision.

    A sensitive question still keeps the evidence from readers.
    """
    questions = case.library.questions
    brought: dict[str, str] = {}
    for question in (questions[key] for key in merged):
        first = question.links_for(case.article.genre)[0]
        brought.setdefault(question.criterion.id, first.provision.id)
    brought.pop(questions[item.question].criterion.id, None)
    return replace(
        item,
        provisions=tuple(dict.fromkeys([*item.provisions, *brought.values()]))[:_MAX_WITH_MERGED],
        hides_evidence=any(k.startswith(WITHHELD) for k in merged),
    )


def _confirmed(
    case: Case, fault: Fault, grounds: Mapping[int, ProvisionSpec], *, asked: bool
) -> Confirmed:
    numbers = list(dict.fromkeys(fault.grounds if asked else grounds))
    if not numbers or not set(numbers) <= grounds.keys():
        raise Unusable(_BAD_GROUNDS)
    spans = _spans(case.article, fault.lines)
    if not spans or len(spans) != len(set(fault.lines)):
        raise Unusable(_BAD_EVIDENCE)
    chosen = [grounds[number] for number in numbers[:_MAX_PROVISIONS]]
    wording = Wording(explanation=_PLAIN)
    if explanation := checked(case, fault.explanation, chosen):
        wording = Wording(
            explanation=explanation,
            charge=checked_charge(case, fault.charge),
            remedy=checked(case, fault.remedy, chosen),
            rewrite=checked_rewrite(case, fault.rewrite) if spans[0].field == "title" else "",
        )
    provisions = tuple(provision.id for provision in chosen)
    return Confirmed(_key(fault.id), spans, provisions, wording, fault.severity)


def _spans(article: ParsedArticle, numbers: Iterable[int]) -> tuple[Span, ...]:
    wanted = set(numbers)
    return tuple(s.span for s in article.sentences if s.number in wanted and not s.furniture)
