import threading
import time
from dataclasses import replace
from decimal import Decimal
from typing import Literal
from unittest.mock import Mock

import pytest
from django.db import OperationalError, transaction
from pydantic import BaseModel

from crcheck.claude.client import Budget, Reading, Unusable, ask, cold_cost
from crcheck.claude.errors import ClaudeError
from crcheck.claude.models import Call
from crcheck.claude.prompts import Prompt
from crcheck.claude.usage import usage_by_purpose
from crcheck.jobs.models import Job
from tests.support.claude_standin import (
    REFUSAL,
    SPEND_LIMIT,
    Answer,
    Drip,
    Drop,
    Failure,
    Malformed,
    Stall,
)

pytestmark = pytest.mark.django_db

HAIKU, SONNET = "claude-haiku-5-5", "claude-sonnet-5-5"


class Colour(BaseModel):
    name: str


PROMPT = Prompt("paint", "paint.v1", "가" * 1000, "나" * 100, Colour, max_tokens=300)
RED, BLUE = Answer({"name": "red"}), Answer({"name": "blue"})
AMPLE = Budget(Decimal(1), reply_tokens=100)


def read(reply):
    if reply.name == "invented":
        raise Unusable
    return Reading(reply.name, partial=reply.name == "reddish")


def colour(prompt=PROMPT, job=None, **options):
    return ask(prompt, read=read, job_id=job and job.pk, **options)


def new_job():
    return Job.objects.create(kind="test", title="test", attempt_limit=1)


def outcomes():
    return list(Call.objects.order_by("pk").values_list("outcome", flat=True))


@pytest.fixture(autouse=True)
def _red_by_default(claude):
    claude.always(RED)


@pytest.mark.parametrize("model", [HAIKU, SONNET, "claude-haiku-4-5-20251001", "claude-sonnet-4-6"])
def test_every_priced_model_answers_without_thinking(claude, settings, model):
    settings.CRCHECK_CLAUDE_FAST_MODEL = model
    assert colour() == "red"
    assert claude.requests[0].usage["output_tokens"] == len('{"name":"red"}')


def test_a_leading_thinking_block_is_skipped(claude, settings):
    thinker = {"input": 2, "output": 10, "cache_write": 2.5, "cache_read": 0.1}
    settings.CRCHECK_CLAUDE_MODELS = settings.CRCHECK_CLAUDE_MODELS | {"claude-sonnet-5-6": thinker}
    settings.CRCHECK_CLAUDE_FAST_MODEL = "claude-sonnet-5-6"
    assert colour(replace(PROMPT, max_tokens=1000)) == "red"
    assert claude.requests[0].usage["output_tokens"] > 400


def test_the_key_and_address_come_from_settings_alone(claude, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "another-dummy")
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "a-third-dummy")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", f"{claude.url}/elsewhere")
    assert colour() == "red"
    assert claude.requests[0].headers["authorization"] == f"Bearer {claude.key}"


def test_nothing_is_sent_without_a_key_in_settings(claude, settings, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", claude.key)
    settings.ANTHROPIC_API_KEY = ""
    with pytest.raises(ClaudeError, match="ANTHROPIC_API_KEY"):
        colour()
    assert not claude.requests


def test_nothing_is_sent_from_inside_a_transaction(claude):
    with transaction.atomic(), pytest.raises(RuntimeError, match="durable"):
        colour()
    assert not claude.requests


class TestRetries:
    @pytest.mark.parametrize(
        "fault",
        [
            *map(Failure, [408, 429, 500, 503, 529]),
            Failure(429, retry_after="soon"),
            Drop(),
            Drop(midway=True),
            Malformed(),
            Malformed(b"{}"),
            Malformed(b""),
        ],
        ids=repr,
    )
    def test_a_passing_fault_is_retried_and_not_booked(self, claude, fault):
        claude.script(fault, fault)
        assert colour() == "red"
        assert len(claude.requests) == 3
        assert outcomes() == ["usable"]

    @pytest.mark.parametrize("fault", [Stall(), Drip()], ids=["stall", "drip"])
    def test_a_slow_attempt_is_abandoned_for_another(self, claude, settings, fault):
        settings.CRCHECK_CLAUDE_TIMEOUT = 0.5
        claude.script(fault)
        assert colour() == "red"
        assert not claude.requests[0].usage

    @pytest.mark.parametrize("fault", [Stall(), Drip()], ids=["stall", "drip"])
    def test_the_deadline_is_hard_and_leaves_no_thread_behind(self, claude, settings, fault):
        colour(replace(PROMPT, user="imports the SDK"))
        settings.CRCHECK_CLAUDE_DEADLINE = 0.4
        claude.always(fault)
        started = time.monotonic()
        with pytest.raises(ClaudeError, match="제한 시간"):
            colour()
        assert time.monotonic() - started < 5
        for thread in threading.enumerate():
            if thread.name.startswith("claude"):
                thread.join(5)
                assert not thread.is_alive()

    def test_retry_after_is_waited_out(self, claude):
        claude.script(Failure(429, retry_after=0.3))
        assert colour() == "red"
        assert Call.objects.get().seconds >= 0.3

    def test_a_retry_after_beyond_the_deadline_fails_at_once(self, claude):
        claude.script(Failure(429, retry_after=3600))
        with pytest.raises(ClaudeError, match="호출 한도"):
            colour()
        assert len(claude.requests) == 1

    def test_attempts_are_capped(self, claude, settings):
        claude.always(Failure(529))
        with pytest.raises(ClaudeError, match="529"):
            colour()
        assert len(claude.requests) == settings.CRCHECK_CLAUDE_ATTEMPTS

    @pytest.mark.parametrize(
        ("fault", "cause"),
        [
            (SPEND_LIMIT, "월 사용 한도"),
            (Failure(429, error_code="contract_spend_limit_reached"), "월 사용 한도"),
            (Failure(529, should_retry="false"), "529"),
            (Failure(400), "400"),
            (Failure(401), "키"),
            (Failure(402), "결제"),
            (Failure(404), "모델"),
        ],
    )
    def test_a_lasting_fault_is_named_and_never_retried(self, claude, fault, cause):
        claude.script(fault)
        with pytest.raises(ClaudeError, match=cause):
            colour()
        assert len(claude.requests) == 1


@pytest.mark.parametrize(
    ("step", "outcome"),
    [
        (REFUSAL, "refused"),
        (replace(BLUE, stop_reason="refusal"), "refused"),
        (Answer({"name": "long" * 200}), "truncated"),
        (replace(BLUE, stop_reason="max_tokens"), "truncated"),
        (replace(BLUE, stop_reason="model_context_window_exceeded"), "truncated"),
        *[
            (replace(BLUE, stop_reason=reason), "invalid")
            for reason in ("schema_enforcement_failed", "pause_turn", "tool_use", "new", None)
        ],
        (Answer("not JSON"), "invalid"),
        (Answer({}), "invalid"),
        (Answer({"name": "invented"}), "invalid"),
        (Malformed(b'{"usage": {"input_tokens": 9, "output_tokens": 9}}'), "invalid"),
    ],
)
def test_an_unusable_reply_is_booked_and_asked_for_once_more(claude, step, outcome):
    claude.script(step, step, step)
    with pytest.raises(ClaudeError):
        colour()
    assert colour() == "red"
    assert outcomes() == [outcome, outcome, outcome, "usable"]
    assert all(call.cost_usd > 0 for call in Call.objects.all())
    assert Call.objects.exclude(reply="").count() == 1


@pytest.mark.parametrize(("budget", "models"), [(None, [HAIKU, SONNET]), (AMPLE, [SONNET, HAIKU])])
def test_a_refusal_goes_to_the_other_model_whose_reply_is_kept(claude, budget, models):
    claude.script(REFUSAL)
    assert colour(budget=budget) == colour(budget=budget) == "red"
    assert [request.model for request in claude.requests] == models


@pytest.mark.parametrize(("budget", "model"), [(None, HAIKU), (AMPLE, SONNET)])
def test_a_cut_off_reply_gets_twice_the_room(claude, budget, model):
    claude.always(Answer({"name": "r" * 400}))
    assert colour(budget=budget) == "r" * 400
    sent = [(request.model, request.body["max_tokens"]) for request in claude.requests]
    assert sent == [(model, 300), (model, 600)]


def test_a_long_reply_is_given_longer(claude, settings):
    colour()  # imports the SDK
    settings.CRCHECK_CLAUDE_TIMEOUT = settings.CRCHECK_CLAUDE_DEADLINE = 0.5
    claude.always(replace(BLUE, latency=0.7))
    assert colour(replace(PROMPT, user="다", max_tokens=16_000)) == "blue"
    with pytest.raises(ClaudeError, match="제한 시간"):
        colour(replace(PROMPT, user="라"))


@pytest.mark.parametrize(
    ("model", "thinks"),
    [
        (HAIKU, True),
        (SONNET, True),
        ("claude-sonnet-4-6", True),
        ("claude-haiku-4-5-20251001", False),
    ],
)
def test_an_effort_switches_thinking_on_where_the_model_takes_it(claude, settings, model, thinks):
    settings.CRCHECK_CLAUDE_FAST_MODEL = model
    assert colour(replace(PROMPT, max_tokens=1000, effort="low")) == "red"
    body = claude.requests[0].body
    sent = body.get("thinking"), body["output_config"].get("effort")
    assert sent == (({"type": "adaptive"}, "low") if thinks else (None, None))


def test_the_case_of_an_enum_is_ignored_and_of_nothing_else(claude):
    class Stroke(BaseModel):
        shade: Literal["dark", "light"] | None
        name: str

    class Picture(BaseModel):
        strokes: list[Stroke]

    claude.always(Answer({"strokes": [{"shade": "Dark", "name": "Dark"}]}))
    picture = ask(replace(PROMPT, reply_type=Picture), read=Reading, job_id=None)
    assert picture.strokes == [Stroke(shade="dark", name="Dark")]


class TestLedger:
    def test_a_reply_is_booked_with_its_token_splits_and_exact_cost(self, claude):
        colour(budget=AMPLE)
        colour(replace(PROMPT, user="다" * 50), budget=AMPLE)
        cold, warm = Call.objects.order_by("pk")
        stable = claude.requests[0].usage["cache_creation_input_tokens"]
        assert (cold.purpose, cold.prompt_version, cold.model) == ("paint", "paint.v1", SONNET)
        assert (cold.input_tokens, cold.cache_write_tokens, cold.output_tokens) == (100, stable, 14)
        assert (warm.input_tokens, warm.cache_read_tokens) == (50, stable)
        assert cold.cost_usd == (100 * 2 + stable * Decimal("2.5") + 14 * 10) / 10**6
        assert warm.cost_usd == (50 * 2 + stable * Decimal("0.1") + 14 * 10) / 10**6

    def test_a_jobs_usage_counts_its_rejected_replies_and_no_other_jobs(self, claude):
        job = new_job()
        claude.script(Answer(""))
        colour(job=job)
        colour(replace(PROMPT, purpose="mix", user="다"), job=job)
        colour(replace(PROMPT, user="라"), job=new_job())
        usage = usage_by_purpose(job.pk)
        assert usage.keys() == {"paint", "mix"}
        paint = usage["paint"]
        assert (paint.input_tokens, paint.output_tokens, paint.model) == (200, 14, HAIKU)
        assert paint.cache_read_tokens == paint.cache_write_tokens > 1000
        saved = paint.cache_read_tokens * (0.125 - 0.01) / 10**6
        assert paint.cost_usd + saved == pytest.approx(float(cold_cost(PROMPT)))

    def test_a_reply_is_booked_even_when_its_reader_crashes(self):
        with pytest.raises(ZeroDivisionError):
            ask(PROMPT, read=lambda reply: 1 / 0, job_id=None)
        assert outcomes() == ["invalid"]


class TestCheckpoints:
    def test_the_same_request_is_never_paid_for_twice(self, claude):
        assert colour(job=new_job()) == colour(job=new_job()) == colour() == "red"
        assert len(claude.requests) == Call.objects.count() == 1

    @pytest.mark.parametrize("change", [{"system": "다" * 1000}, {"user": "다"}])
    def test_a_changed_prompt_is_asked_afresh(self, claude, change):
        claude.script(BLUE)
        assert [colour(), colour(replace(PROMPT, **change))] == ["blue", "red"]

    def test_a_changed_model_is_asked_afresh(self, claude, settings):
        claude.script(BLUE)
        colour()
        settings.CRCHECK_CLAUDE_FAST_MODEL = SONNET
        assert colour() == "red"

    def test_a_partly_usable_reply_serves_only_its_own_job(self, claude):
        job = new_job()
        claude.script(Answer({"name": "reddish"}))
        assert [colour(job=job), colour(job=job)] == ["reddish", "reddish"]
        assert colour(job=new_job()) == "red"

    def test_a_partly_usable_reply_without_a_job_is_never_reused(self, claude):
        claude.script(Answer({"name": "reddish"}))
        assert [colour(), colour()] == ["reddish", "red"]

    def test_a_stored_reply_that_no_longer_passes_is_replaced(self):
        colour()
        Call.objects.update(reply='{"name": "invented"}')
        assert colour() == "red"
        assert Call.objects.count() == 2

    @pytest.mark.parametrize("dollars", [(0, 1), (1, 0)])
    def test_a_reply_is_reused_whichever_model_the_budget_now_buys(self, claude, dollars):
        for amount in dollars:
            colour(budget=Budget(Decimal(amount), 100))
        assert len(claude.requests) == 1


class TestBudget:
    TIGHT = Budget(Decimal("0.005"), reply_tokens=100)

    def test_the_fast_model_answers_when_the_strong_one_would_cost_too_much(self, claude):
        colour(budget=replace(self.TIGHT, reply_tokens=290))
        assert (claude.requests[0].model, claude.requests[0].body["max_tokens"]) == (HAIKU, 300)

    def test_the_strong_model_is_cut_off_at_the_budget_and_the_fast_one_finishes(self, claude):
        claude.always(Answer({"name": "r" * 280}))
        assert colour(budget=self.TIGHT) == "r" * 280
        strong, fast = Call.objects.order_by("pk")
        assert (strong.model, strong.outcome, fast.model) == (SONNET, "truncated", HAIKU)
        assert Decimal("0.00499") <= strong.cost_usd <= self.TIGHT.dollars


@pytest.mark.django_db(transaction=True)
def test_a_reply_is_not_lost_when_the_database_goes_away_under_its_reader(claude):
    reader = Mock(side_effect=[OperationalError("restarting"), Reading("red")])
    assert ask(PROMPT, read=reader, job_id=None) == colour() == "red"
    assert len(claude.requests) == 1
