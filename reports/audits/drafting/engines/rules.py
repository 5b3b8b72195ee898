"""The offline engine: a decisive red flag is a finding, and all else is a hint."""

from collections import defaultdict

from crcheck.engines import RULES
from criteria.screening import Hit
from criteria.specs import QuestionSpec
from ethics.citations import ProvisionSpec
from reports.audits.drafting.engines.base import (
    Case,
    Confirmed,
    Diagnosis,
    Rulings,
    SetAside,
    Suspicion,
)
from reports.audits.drafting.engines.rules_praise import praise
from reports.audits.drafting.engines.rules_weighing import absorbed, severity
from reports.audits.drafting.engines.rules_wording import write

NO_PROVISION = "위험 신호가 잡혔지만 이 문항에 연결된 근거 조항이 없습니다."
SAME_FAULT = "같은 잘못을 가리키므로 다른 지적({label})에 합쳤습니다."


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
        questions = case.library.questions
        cited = {
            s.question: _best_provisions(case, questions[s.question]) for s in diagnosis.suspicions
        }
        spans = {s.question: s.spans for s in diagnosis.suspicions if cited[s.question]}
        into = absorbed(spans)
        confirmed, set_aside = [], []
        for key, provisions in cited.items():
            if not provisions:
                set_aside.append(SetAside(key, NO_PROVISION, undecided=True))
            elif key in into:
                # Undecided, since the answer wasn't no.
                reason = SAME_FAULT.format(label=questions[into[key]].label)
                set_aside.append(SetAside(key, reason, undecided=True))
            else:
                found = hits[key] + [hit for k in into if into[k] == key for hit in hits[k]]
                confirmed.append(
                    Confirmed(
                        key,
                        tuple(span for hit in found for span in hit.spans),
                        tuple(provision.id for provision in provisions),
                        write(case, questions[key], found, provisions),
                        severity(questions[key], hits[key], case.article),
                    )
                )
        return Rulings(tuple(confirmed), tuple(set_aside), praise=praise(case))


def _decisive_hits(case: Case) -> dict[str, list[Hit]]:
    hits = defaultdict(list)
    for hit in case.screening.hits:
        if hit.flag.decisive:
            hits[hit.flag.question].append(hit)
    return hits


def _has_material(case: Case, question: QuestionSpec) -> bool:
    return question.needs == "text" and case.has_parts_for(question)


def _best_provisions(case: Case, question: QuestionSpec) -> list[ProvisionSpec]:
    """Up to two that a curator linked to this very question, or else its criterion's first."""
    links = question.links_for(case.article.genre)
    chosen = [link for link in links if link.specific][:2] or links[:1]
    return [link.provision for link in chosen]
