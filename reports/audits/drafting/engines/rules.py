"""The offline engine: a decisive red flag is a finding, and all else is a hint."""

from collections import defaultdict

from crcheck.engines import RULES
from crcheck.errors import BadInput
from criteria.screening import Hit
from criteria.specs import QuestionSpec
from ethics.citations import ProvisionSpec
from reports.audits.content import Wording
from reports.audits.drafting.engines.base import (
    Case,
    Confirmed,
    Diagnosis,
    Rulings,
    SetAside,
    Suspicion,
)
from reports.publishing.prose import check_prose

MAX_EXPLANATIONS = 3


class RulesEngine:
    name = RULES.name

    def diagnose(self, case: Case) -> Diagnosis:
        hits = _decisive_hits(case)
        decidable = {flag.question for flag in case.library.flags if flag.decisive}
        decidable -= {flag.question for flag in case.screening.failed if flag.decisive}
        return Diagnosis(
            suspicions=tuple(
                Suspicion(question, tuple(span for hit in found for span in hit.spans))
                for question, found in hits.items()
            ),
            unassessed=frozenset(
                question.id
                for question in case.library.questions.values()
                if question.id not in hits
                and not (question.id in decidable and _has_material(case, question))
            ),
        )

    def explain(self, case: Case, diagnosis: Diagnosis) -> Rulings:
        hits = _decisive_hits(case)
        confirmed, set_aside = [], []
        for suspicion in diagnosis.suspicions:
            question = case.library.questions[suspicion.question]
            if provisions := _best_provisions(case, question):
                explanation = _explanation(case, hits[question.id], provisions)
                ids = tuple(provision.id for provision in provisions)
                confirmed.append(
                    Confirmed(question.id, suspicion.spans, ids, Wording(explanation=explanation))
                )
            else:
                reason = "위험 신호가 잡혔지만 이 문항에 연결된 근거 조항이 없습니다."
                set_aside.append(SetAside(question.id, reason, undecided=True))
        return Rulings(tuple(confirmed), tuple(set_aside))


def _decisive_hits(case: Case) -> dict[str, list[Hit]]:
    hits = defaultdict(list)
    for hit in case.screening.hits:
        if hit.flag.decisive:
            hits[hit.flag.question].append(hit)
    return hits


def _has_material(case: Case, question: QuestionSpec) -> bool:
    return question.needs == "text" and case.has_parts_for(question)


def _best_provisions(case: Case, question: QuestionSpec) -> list[ProvisionSpec]:
    """The first link, and the second unless it is only its criterion's reserve."""
    links = question.links_for(case.article.genre)[:2]
    return [link.provision for link in links if link is links[0] or link.specific]


def _explanation(case: Case, hits: list[Hit], provisions: list[ProvisionSpec]) -> str:
    # A curator's wording that fails verification is left out; the finding stays.
    sources = (case.article.title, case.article.body)
    usable: list[str] = []
    for text in dict.fromkeys(hit.explanation for hit in hits if hit.explanation):
        try:
            check_prose(text, sources=sources, provisions=provisions)
        except BadInput:
            continue
        usable.append(text)
        if len(usable) == MAX_EXPLANATIONS:
            break
    return " ".join(usable) or "아래 대목이 이 기준에 어긋납니다."
