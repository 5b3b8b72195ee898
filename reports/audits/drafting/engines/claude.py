"""The engine that asks Claude: the fast model suspects and writes, and the strong one rules."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from functools import partial

from django.conf import settings

from crcheck.claude.client import TRIES, Budget, Reading, Value, ask, cold_cost, most_cost
from crcheck.claude.errors import ClaudeError
from crcheck.claude.pricing import Tokens, model_spec
from crcheck.claude.prompts import Prompt, Reply
from crcheck.engines import CLAUDE
from reports.audits.content import Content
from reports.audits.drafting.engines.base import (
    Case,
    Diagnosis,
    EngineFailed,
    Rulings,
    SetAside,
    Suspicion,
)
from reports.audits.drafting.engines.claude_prompts import (
    DiagnoseReply,
    Docket,
    diagnose_prompt,
    explain_prompt,
    scan_prompt,
)
from reports.audits.drafting.engines.claude_replies import read_diagnosis, read_rulings
from reports.audits.drafting.engines.claude_writing import WRITE_TOKENS, read_writing, write_prompt

# With less room than the first, the strong model thinks at low effort, so that it can finish.
# With less than the second, which takes a very long article, the fast model rules.
_ROOMY_TOKENS, _FEWEST_TOKENS = 2000, 800
_WRITE_PROMPT_TOKENS = 5000  # instructions and findings, beside the article
_NO_GROUNDS = "이 문항에는 이런 종류의 기사에 적용할 조항이 연결되어 있지 않아 판단을 보류합니다."


class ClaudeEngine:
    name = CLAUDE.name
    offers: tuple[int | None, ...] = (4, 2)  # provisions for a question, by the room there is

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

        dollars, strong = self.allowance(case), settings.CRCHECK_CLAUDE_STRONG_MODEL
        # Short of room, the strong model gives up the lower provisions first, then its thinking.
        for offered in self.offers:
            docket = Docket(case, citable, offered=offered)
            prompt = explain_prompt(case, docket)
            if prompt.affordable_tokens(strong, dollars) >= _ROOMY_TOKENS:
                break
        else:
            prompt = replace(prompt, effort="low")
        read = partial(read_rulings, case, docket)
        rulings = _ask(case, prompt, read, Budget(dollars, _FEWEST_TOKENS))
        return replace(rulings, set_aside=rulings.set_aside + groundless)

    def write(self, case: Case, content: Content) -> Content:
        return _ask(case, write_prompt(case, content), partial(read_writing, case, content))

    def allowance(self, case: Case) -> Decimal:
        """What the strong model's rulings may cost."""
        # As if cold, so that the cache saves money and has no say in how the model rules.
        spent = cold_cost(diagnose_prompt(case))
        writing = _writing_price(case, settings.CRCHECK_CLAUDE_FAST_MODEL)
        return Decimal(str(settings.CRCHECK_CLAUDE_ARTICLE_BUDGET)) - spent - writing


class ThoroughEngine(ClaudeEngine):
    """The strong model goes through the whole checklist too, before it rules on what either saw."""

    offers = (None,)

    def diagnose(self, case: Case) -> Diagnosis:
        first, prompt = super().diagnose(case), scan_prompt(case)
        budget = Budget(_scan_budget(prompt), prompt.max_tokens // 2)
        second = _ask(case, prompt, partial(read_diagnosis, case), budget)
        found = {s.question: s for s in (*first.suspicions, *second.suspicions)}
        return Diagnosis(tuple(found.values()), second.unassessed.difference(found))

    def allowance(self, case: Case) -> Decimal:
        return TRIES * _scan_price(scan_prompt(case))  # it grows with the article, as rulings do

    def ceiling(self, case: Case) -> Decimal:
        """The cost if every question is suspected, and every reply runs to its limit twice."""
        evidence = tuple(sentence.span for sentence in case.article.sentences[-3:])
        suspicions = [Suspicion(question, evidence) for question in case.library.questions]
        explain = explain_prompt(case, Docket(case, suspicions, offered=None))
        fast, strong = settings.CRCHECK_CLAUDE_FAST_MODEL, settings.CRCHECK_CLAUDE_STRONG_MODEL
        scan = scan_prompt(case)
        finishing = sum(p.price(fast, 2 * p.max_tokens) for p in (scan, explain))
        budgets = _scan_budget(scan) + self.allowance(case)
        writing = _writing_price(case, fast) + _writing_price(case, strong)
        return most_cost(diagnose_prompt(case)) + budgets + finishing + writing


def _writing_price(case: Case, model: str) -> Decimal:
    prompt = _WRITE_PROMPT_TOKENS + len(case.article.body)
    return model_spec(model).cost(Tokens(cache_write=prompt, output=WRITE_TOKENS))


def _scan_budget(prompt: Prompt[DiagnoseReply]) -> Decimal:
    """Enough to ask again with twice the room."""
    again = prompt.price(settings.CRCHECK_CLAUDE_STRONG_MODEL, 2 * prompt.max_tokens)
    return _scan_price(prompt) + again


def _scan_price(prompt: Prompt[DiagnoseReply]) -> Decimal:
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
