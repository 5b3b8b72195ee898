"""Ask Claude for structured output: priced before it is sent, checked, booked and kept."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Generic, TypeVar

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from pydantic import ValidationError

from crcheck.claude.cap import Limit
from crcheck.claude.checks import require_configuration
from crcheck.claude.enums import with_enum_case
from crcheck.claude.errors import ClaudeError
from crcheck.claude.ledger import book
from crcheck.claude.models import Call, Outcome
from crcheck.claude.pricing import Tokens, model_spec
from crcheck.claude.prompts import Prompt, Reply
from crcheck.claude.timing import MOST_TOKENS, answer_seconds
from crcheck.db_retry import with_db_retry

Value = TypeVar("Value")

TRIES = 2  # an unusable reply is asked for once more
_STOPS = {
    "max_tokens": Outcome.TRUNCATED,
    "model_context_window_exceeded": Outcome.TRUNCATED,
    "refusal": Outcome.REFUSED,
}
_FAILURES: dict[str, str] = {
    Outcome.TRUNCATED: "Claude의 답변이 중간에 끊겨 쓸 수 없었습니다.",
    Outcome.REFUSED: "Claude가 답변을 거절했습니다.",
    Outcome.INVALID: "Claude의 답변이 검증을 통과하지 못했습니다.",
}


class Unusable(Exception):
    """Raised by a reader for a reply that fits the schema and still can't be trusted."""


@dataclass(frozen=True)
class Reading(Generic[Value]):
    """What a reader made of a reply."""

    value: Value
    partial: bool = False  # some of the reply had to be thrown away


@dataclass(frozen=True)
class Budget:
    """Buys the strong model, if it covers the prompt and a reply of `reply_tokens`."""

    dollars: Decimal
    reply_tokens: int


def ask(
    prompt: Prompt[Reply],
    *,
    read: Callable[[Reply], Reading[Value]],
    job_id: int | None,
    budget: Budget | None = None,
    limits: Sequence[Limit] = (),
) -> Value:
    """What `read` makes of Claude's reply, or ClaudeError.

    The fast model answers unless `budget` buys the strong one. What one refuses goes to the other,
    whatever the budget, and a cut-off reply gets twice the room. A stored reply to the same prompt
    is reused for free. Never call this inside a transaction.
    """
    require_configuration()
    fast, strong = settings.CRCHECK_CLAUDE_FAST_MODEL, settings.CRCHECK_CLAUDE_STRONG_MODEL

    for stored in _checkpoints(prompt, models=[strong, fast], job_id=job_id):
        # Read again, since the reader may have become stricter.
        with suppress(ValidationError, Unusable):
            reading = read(prompt.reply_type.model_validate_json(stored.reply))
            if not reading.partial or stored.job_id == job_id:
                return reading.value

    started, spent = time.monotonic(), Decimal(0)
    limit, cut_at, refused_by = prompt.max_tokens, 0, None
    for _ in range(TRIES):
        model, max_tokens = fast, limit
        if refused_by:
            model = strong if refused_by == fast else fast
        elif budget:
            # Capping the reply at what is left makes the budget a ceiling, not a forecast.
            affordable = min(limit, prompt.affordable_tokens(strong, budget.dollars - spent))
            if affordable >= budget.reply_tokens and affordable > cut_at:
                model, max_tokens = strong, affordable
        deadline = started + answer_seconds(max_tokens)
        call, answer = _call(
            prompt, read, model, max_tokens, job_id=job_id, deadline=deadline, limits=limits
        )
        if answer:
            return answer.value
        spent += call.cost_usd
        if call.outcome == Outcome.REFUSED:
            refused_by = model
        elif call.outcome == Outcome.TRUNCATED:
            limit, cut_at = _raised(limit), max_tokens
    raise ClaudeError(_FAILURES[call.outcome])


def most_cost(prompt: Prompt[Reply]) -> Decimal:
    """What `ask` can spend without a budget: a full reply, and the dearer of the retries."""
    fast, strong = settings.CRCHECK_CLAUDE_FAST_MODEL, settings.CRCHECK_CLAUDE_STRONG_MODEL
    limit = prompt.max_tokens
    retry = max(prompt.price(fast, _raised(limit)), prompt.price(strong, limit))
    return prompt.price(fast, limit) + retry


def _raised(limit: int) -> int:
    return max(limit, min(2 * limit, MOST_TOKENS))


def cold_cost(prompt: Prompt[Reply]) -> Decimal:
    """What the fast model's replies to this prompt, in any job, would cost on a cold cache."""
    model = settings.CRCHECK_CLAUDE_FAST_MODEL
    costs = (
        call.cost_usd
        + model_spec(model).cost(Tokens(cache_write=call.cache_read_tokens))
        - model_spec(model).cost(Tokens(cache_read=call.cache_read_tokens))
        for call in Call.objects.filter(digest=prompt.digest, model=model).defer("reply")
    )
    return sum(costs, Decimal(0))


def _checkpoints(prompt: Prompt[Reply], *, models: list[str], job_id: int | None) -> list[Call]:
    reusable = Q(outcome=Outcome.USABLE)
    if job_id is not None:
        # Good enough to resume after a crash, but an editor's rerun deserves a fresh reply.
        reusable |= Q(outcome=Outcome.PARTIAL, job_id=job_id)
    # `durable` refuses a surrounding transaction, which would hold its locks during the request
    # and could roll back the record of a paid reply.
    with transaction.atomic(durable=True):
        calls = Call.objects.filter(reusable, digest=prompt.digest, model__in=models)
        return list(calls.order_by("-pk"))


def _call(
    prompt: Prompt[Reply],
    read: Callable[[Reply], Reading[Value]],
    model: str,
    max_tokens: int,
    *,
    job_id: int | None,
    deadline: float,
    limits: Sequence[Limit],
) -> tuple[Call, Reading[Value] | None]:
    from crcheck.claude.transport import send

    started = time.monotonic()
    message, hold = send(
        prompt.body(model, max_tokens),
        price=prompt.price(model, max_tokens),
        deadline=deadline,
        job_id=job_id,
        limits=limits,
    )
    tokens = message.tokens
    call = Call(
        job_id=job_id,
        purpose=prompt.purpose,
        model=model,
        prompt_version=prompt.version,
        digest=prompt.digest,
        input_tokens=tokens.input,
        output_tokens=tokens.output,
        cache_read_tokens=tokens.cache_read,
        cache_write_tokens=tokens.cache_write,
        cost_usd=model_spec(model).cost(tokens),
        seconds=time.monotonic() - started,
        outcome=_STOPS.get(message.stop_reason or "", Outcome.INVALID),
    )
    reading = None
    try:
        if message.stop_reason == "end_turn":
            with suppress(ValidationError, Unusable):
                text = with_enum_case(message.text, prompt.reply_type.model_json_schema())
                reply = prompt.reply_type.model_validate_json(text, strict=True)
                reading = with_db_retry(lambda: read(reply))  # A reader may look things up.
                call.outcome = Outcome.PARTIAL if reading.partial else Outcome.USABLE
                call.reply = reply.model_dump_json()
    finally:
        book(call=call, hold=hold)  # it is paid for, even if the reader crashes
    return call, reading
