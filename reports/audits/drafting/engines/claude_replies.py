"""Turns Claude's replies into the pipeline's values, trusting nothing in them."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from crcheck.claude.client import Reading, Unusable
from crcheck.claude.prompts import unescape
from crcheck.errors import BadInput
from crcheck.korean.article import ParsedArticle, Span
from criteria.specs import ProvisionSpec, QuestionSpec
from reports.audits.content import Wording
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
    Ruling,
    compared_hits,
)
from reports.publishing.prose import check_prose

_MAX_PROVISIONS = 2
_HANGUL = re.compile("[가-힣]")

# Editors read these. None repeats what the model made up.
_UNANSWERED = "Claude가 이 문항에 답하지 않았거나 두 번 답해 판단을 보류합니다."
_BAD_EVIDENCE = "Claude가 증거로 든 문장을 기사에서 확인할 수 없어 판단을 보류합니다."
_BAD_GROUNDS = "Claude가 이 문항에 연결된 조항을 근거로 들지 않아 판단을 보류합니다."
_UNREADABLE = "Claude의 설명이 비어 있거나 읽을 수 없어 판단을 보류합니다."
_UNVERIFIED = "Claude의 설명에 확인할 수 없는 인용이나 조항이 있어 판단을 보류합니다."


def read_diagnosis(case: Case, reply: DiagnoseReply) -> Reading[Diagnosis]:
    """Phase 1 says no by omission, so one invented id or number discredits the whole reply."""
    questions = case.library.questions
    if not {*(yes.question for yes in reply.yes), *reply.cannot_tell} <= questions.keys():
        raise Unusable
    suspicions, unassessed = [], set()
    for key, question in questions.items():
        answers = [yes for yes in reply.yes if yes.question == key]
        if not _answerable(case, question):
            unassessed.add(key)
        elif answers:
            numbers = [number for yes in answers for number in yes.sentences]
            suspicions.append(Suspicion(key, _evidence(case.article, numbers)))
        elif key in reply.cannot_tell:
            unassessed.add(key)
    return Reading(Diagnosis(tuple(suspicions), frozenset(unassessed)))


def read_rulings(case: Case, docket: Docket, reply: ExplainReply) -> Reading[Rulings]:
    """Each question stands or falls alone."""
    confirmed, set_aside = [], []
    for suspicion in docket.suspicions:
        grounds = docket.grounds[suspicion.question]
        rulings = [ruling for ruling in reply.rulings if ruling.id == suspicion.question]
        try:
            if len(rulings) != 1:
                raise Unusable(_UNANSWERED)
            if rulings[0].upheld:
                confirmed.append(_confirmed(case, rulings[0], grounds))
            else:
                set_aside.append(_dropped(case, rulings[0], grounds))
        except Unusable as fault:
            set_aside.append(SetAside(suspicion.question, str(fault), undecided=True))

    partial = len(reply.rulings) != len(docket.suspicions) or any(s.undecided for s in set_aside)
    assessment = ""
    # An assessment may lean on a ruling that we threw away. With nothing confirmed it could only
    # say that all is well, which isn't the model's to say: it saw a few of the questions.
    if confirmed and not partial:
        cited = [
            p
            for c in confirmed
            for p in docket.grounds[c.question].values()
            if p.id in c.provisions
        ]
        try:
            assessment = _prose(case.article, reply.assessment, cited)
        except Unusable:
            partial = True
    return Reading(Rulings(tuple(confirmed), tuple(set_aside), assessment), partial)


def _answerable(case: Case, question: QuestionSpec) -> bool:
    if not case.has_parts_for(question):
        return False
    if question.needs == "archive":
        return bool(compared_hits(case, [question.id]))
    return question.needs == "text"


def _confirmed(case: Case, ruling: Ruling, grounds: Mapping[int, ProvisionSpec]) -> Confirmed:
    if not ruling.grounds or not set(ruling.grounds) <= grounds.keys():
        raise Unusable(_BAD_GROUNDS)
    chosen = [grounds[number] for number in dict.fromkeys(ruling.grounds)][:_MAX_PROVISIONS]
    return Confirmed(
        question=ruling.id,
        spans=_evidence(case.article, ruling.lines),
        provisions=tuple(provision.id for provision in chosen),
        wording=Wording(explanation=_prose(case.article, ruling.reason, chosen)),
    )


def _dropped(case: Case, ruling: Ruling, grounds: Mapping[int, ProvisionSpec]) -> SetAside:
    return SetAside(ruling.id, _prose(case.article, ruling.reason, list(grounds.values())))


def _evidence(article: ParsedArticle, numbers: Sequence[int]) -> tuple[Span, ...]:
    spans = {s.number: s.span for s in article.sentences if not s.furniture}
    if not numbers or not set(numbers) <= spans.keys():
        raise Unusable(_BAD_EVIDENCE)
    return tuple(spans[number] for number in sorted(set(numbers)))


def _prose(article: ParsedArticle, text: str, provisions: Sequence[ProvisionSpec]) -> str:
    text = unicodedata.normalize("NFC", " ".join(unescape(text).split()))
    if not _HANGUL.search(text) or not text.isprintable():
        raise Unusable(_UNREADABLE)
    try:
        check_prose(text, sources=[article.title, article.body], provisions=provisions)
    except BadInput as error:
        raise Unusable(_UNVERIFIED) from error
    return text
