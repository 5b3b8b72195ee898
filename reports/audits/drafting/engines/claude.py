"""The engine that asks Claude: the fast model diagnoses and the strong one explains."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from functools import partial

from django.conf import settings

from crcheck.claude.client import TRIES, Budget, Reading, Value, ask, cold_cost
from crcheck.claude.errors import ClaudeError
from crcheck.claude.prompts import Prompt, Reply
from crcheck.engines import CLAUDE
from reports.audits.drafting.engines.base import (
    Case,
    Diagnosis,
    EngineFailed,
    Rulings,
    SetAside,
    Suspicion,
)
from reports.audits.drafting.engines.claude_prompts import (
    Docket,
    diagnose_prompt,
    explain_prompt,
    scan_prompt,
)
from reports.audits.drafting.engines.claude_replies import read_diagnosis, read_rulings

_NO_GROUNDS = "이 문항에는 이런 종류의 기사에 적용할 조항이 연결되어 있지 않아 판단을 보류합니다."


class ClaudeEngine:
    name = CLAUDE.name
    thorough = False

    def diagnose(self, case: Case) -> Diagnosis:
        return _ask(case, diagnose_prompt(case), partial(read_diagnosis, case))

    def explain(self, case: Case, diagnosis: Diagnosis) -> Rulings:
        questions, genre = case.library.questions, case.article.genre
        citable = [s for s in diagnosis.suspicions if questions[s.question].links_for(genre)]
        groundless = tuple(
            SetAside(s.question, _NO_GROUNDS, undecided=True)
            for s in diagnosis.suspicions
            if s not in citable
        )
        if not citable:
            return Rulings(set_aside=groundless)

        docket = Docket(case, citable, thorough=self.thorough)
        budget = Budget(self.allowance(case), docket.reply_tokens)
        read = partial(read_rulings, case, docket)
        rulings = _ask(case, explain_prompt(case, docket), read, budget)
        return replace(rulings, set_aside=rulings.set_aside + groundless)

    def allowance(self, case: Case) -> Decimal:
        """What the strong model's explanations may cost."""
        # As if cold, so that the cache saves money and has no say in which model explains.
        spent = cold_cost(diagnose_prompt(case))
        return Decimal(str(settings.CRCHECK_CLAUDE_ARTICLE_BUDGET)) - spent


class ThoroughEngine(ClaudeEngine):
    """The strong model goes through the whole checklist too, before it rules on what either saw."""

    thorough = True

    def diagnose(self, case: Case) -> Diagnosis:
        first, prompt = super().diagnose(case), scan_prompt(case)
        budget = Budget(TRIES * _scan_price(case), prompt.max_tokens // 2)
        second = _ask(case, prompt, partial(read_diagnosis, case), budget)
        found = {s.question: s for s in (*first.suspicions, *second.suspicions)}
        return Diagnosis(tuple(found.values()), second.unassessed.difference(found))

    def allowance(self, case: Case) -> Decimal:
        return _scan_price(case)  # which grows with the article, as the explanations' price does

    def ceiling(self, case: Case) -> Decimal:
        """The cost if every question is suspected, and every reply runs to its limit twice."""
        evidence = tuple(sentence.span for sentence in case.article.sentences[-3:])
        suspicions = [Suspicion(question, evidence) for question in case.library.questions]
        explain = explain_prompt(case, Docket(case, suspicions, thorough=True))
        fast = settings.CRCHECK_CLAUDE_FAST_MODEL
        cheap = sum(p.price(fast, p.max_tokens) for p in (diagnose_prompt(case), explain))
        return TRIES * (cheap + _scan_price(case)) + self.allowance(case)


def _scan_price(case: Case) -> Decimal:
    prompt = scan_prompt(case)
    return prompt.price(settings.CRCHECK_CLAUDE_STRONG_MODEL, prompt.max_tokens)


def _ask(
    case: Case,
    prompt: Prompt[Reply],
    read: Callable[[Reply], Reading[Value]],
    budget: Budget | None = None,
) -> Value:
    try:
        return ask(prompt, read=read, job_id=case.job_id, budget=budget)
    except ClaudeError as error:
        raise EngineFailed(str(error)) from error
