"""The offline engine: decisive red flags and a learned model give findings and doubts."""

from collections.abc import Collection
from functools import lru_cache
from itertools import product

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
from reports.audits.drafting.engines.rules_learned import LEARNED, decidable, learned_hits, settled
from reports.audits.drafting.engines.rules_praise import praise
from reports.audits.drafting.engines.rules_weighing import absorbed, severity
from reports.audits.drafting.engines.rules_wording import write

MAX_DOUBTS = 3
_NEARLY_PROVEN = 0.2  # what a check's doubt counts for, beside the model's chances
# Reviewers file the second criterion's faults under the first too, and so the model does.
_ALSO_FILED_AS = {"1-1-1": "1-8-1", "1-1-2": "1-4-2"}

NO_PROVISION = "위험 신호가 잡혔지만 이 문항에 연결된 근거 조항이 없습니다."
SAME_FAULT = "같은 잘못을 가리키므로 다른 지적({label})에 합쳤습니다."

_Hits = dict[str, list[Hit]]  # by question


class RulesEngine:
    name = RULES.name

    def diagnose(self, case: Case) -> Diagnosis:
        hits = _strongest_hits(case)
        decided = {flag.question for flag in case.library.flags if flag.decisive} | decidable(case)
        decided -= {flag.question for flag in case.screening.failed if flag.decisive}
        return Diagnosis(
            suspicions=tuple(
                Suspicion(question, tuple(span for hit in found for span in hit.spans))
                for question, found in hits.items()
            ),
            unassessed=frozenset(
                question.id
                for question in case.library.questions.values()
                if not (question.id in decided and _has_material(case, question))
            ),
        )

    def explain(self, case: Case, diagnosis: Diagnosis) -> Rulings:
        hits, questions = _strongest_hits(case), case.library.questions
        citable = {key for key in hits if _best_provisions(case, questions[key])}
        set_aside = [SetAside(key, NO_PROVISION, True) for key in hits if key not in citable]
        spans = {s.question: s.spans for s in diagnosis.suspicions if s.question in citable}
        proven = {key: found for key, found in spans.items() if not hits[key][0].doubt}
        into = absorbed(proven)
        # Undecided, since the answer wasn't no.
        set_aside += [
            SetAside(key, SAME_FAULT.format(label=questions[kept].label), undecided=True)
            for key, kept in into.items()
        ]
        confirmed = [_written(case, key, hits, into) for key in proven if key not in into]
        doubted = _worth_a_look(case, {key: hits[key] for key in spans}, absorbed(spans))
        doubts = [(_written(case, key, hits, {}), hits[key][0].doubt) for key in doubted]
        return Rulings(tuple(confirmed), tuple(set_aside), tuple(doubts), praise=praise(case, hits))


@lru_cache(maxsize=4)  # both phases ask
def _strongest_hits(case: Case) -> _Hits:
    """A question's proven hits, or else its doubtful ones. A check's words beat the model's."""
    checked = [settled(case, hit) for hit in case.screening.hits if hit.flag.decisive]
    learned = list(learned_hits(case))
    hits: _Hits = {}
    for is_doubt, source in product((False, True), (checked, learned)):
        taken = set(hits)
        for hit in source:
            if bool(hit.doubt) == is_doubt and hit.flag.question not in taken:
                hits.setdefault(hit.flag.question, []).append(hit)
    return hits


def _worth_a_look(case: Case, hits: _Hits, into: Collection[str]) -> list[str]:
    """The likeliest doubts. The model adds none under a criterion that is raised already."""
    raised: set[str] = set()
    doubts: dict[str, float] = {}
    for key, (hit, *_others) in hits.items():  # proven ones come first, and then the checks'
        criterion = case.library.questions[key].criterion.id
        is_learned = hit.flag.pattern == LEARNED
        is_old = is_learned and not raised.isdisjoint({criterion, _ALSO_FILED_AS.get(criterion)})
        if hit.doubt and key not in into and not is_old:
            fault, clear = case.chances.get(criterion, (0, 0))
            doubts[key] = clear + fault / 4 + (0 if is_learned else _NEARLY_PROVEN)
        if key not in into:
            raised.add(criterion)
    return sorted(doubts, key=lambda key: -doubts[key])[:MAX_DOUBTS]


def _written(case: Case, key: str, hits: _Hits, into: dict[str, str]) -> Confirmed:
    question = case.library.questions[key]
    provisions = _best_provisions(case, question)
    # Another criterion's hits would say the same in other words.
    merged = (k for k in into if into[k] == key and k.startswith(question.criterion.id))
    found = hits[key] + [hit for other in merged for hit in hits[other]]
    return Confirmed(
        key,
        tuple(span for hit in found for span in hit.spans),
        tuple(provision.id for provision in provisions),
        write(case, question, found, provisions),
        severity(question, hits[key], case.article),
    )


def _has_material(case: Case, question: QuestionSpec) -> bool:
    return question.needs == "text" and case.has_parts_for(question)


def _best_provisions(case: Case, question: QuestionSpec) -> list[ProvisionSpec]:
    """The first link, and the second unless it is only its criterion's reserve."""
    links = question.links_for(case.article.genre)[:2]
    return [link.provision for link in links if link is links[0] or link.specific]
