"""The Claude API: models, prices and deadlines. docs/configuration.md explains each."""

from typing import Any

from django.core.exceptions import ImproperlyConfigured

from crcheck.settings.addresses import address
from crcheck.settings.environment import env, positive


def _extra_models() -> dict[str, Any]:
    try:
        return dict(
            env.json("CRCHECK_CLAUDE_MODELS") if env.str("CRCHECK_CLAUDE_MODELS", "") else {}
        )
    except (TypeError, ValueError) as error:
        raise ImproperlyConfigured(f"CRCHECK_CLAUDE_MODELS isn't a JSON object: {error}") from error


ANTHROPIC_API_KEY = env.str("ANTHROPIC_API_KEY", "").strip()
ANTHROPIC_BASE_URL = address("ANTHROPIC_BASE_URL") or "https://api.anthropic.com"

CRCHECK_CLAUDE_FAST_MODEL = env.str("CRCHECK_CLAUDE_FAST_MODEL", "") or "claude-haiku-5-5"
CRCHECK_CLAUDE_STRONG_MODEL = env.str("CRCHECK_CLAUDE_STRONG_MODEL", "") or "claude-sonnet-5-5"

# Dollars per million tokens. crcheck.claude.pricing.ModelSpec describes the keys.
CRCHECK_CLAUDE_MODELS: dict[str, Any] = {
    "claude-haiku-5-5": {
        "input": "0.10",
        "output": "0.50",
        "cache_write": "0.125",
        "cache_read": "0.01",
        "long_prompt_tokens": 100_000,
        "long_prompt_factor": 5,
        "thinking": "disabled",
    },
    "claude-sonnet-5-5": {
        "input": "2",
        "output": "10",
        "cache_write": "2.50",
        "cache_read": "0.10",
        "thinking": "between_tools",
    },
    "claude-haiku-4-5-20251001": {
        "input": "1",
        "output": "5",
        "cache_write": "1.25",
        "cache_read": "0.10",
    },
    "claude-sonnet-4-6": {
        "input": "3",
        "output": "15",
        "cache_write": "3.75",
        "cache_read": "0.30",
        "adaptive": True,
    },
    **_extra_models(),
}

# How hard the strong model thinks about its rulings.
CRCHECK_CLAUDE_EFFORT = env.str("CRCHECK_CLAUDE_EFFORT", "").strip().lower() or "medium"
if CRCHECK_CLAUDE_EFFORT not in ("low", "medium", "high"):
    raise ImproperlyConfigured(
        f"CRCHECK_CLAUDE_EFFORT is {CRCHECK_CLAUDE_EFFORT!r}; use low, medium or high."
    )

CRCHECK_CLAUDE_ARTICLE_BUDGET = positive("CRCHECK_CLAUDE_ARTICLE_BUDGET", float, 0.05)
CRCHECK_CLAUDE_DAILY_CAP = positive("CRCHECK_CLAUDE_DAILY_CAP", float, 5.0)

# Seconds for one attempt, for all attempts at one answer, and before the first retry.
# crcheck.claude.timing stretches the first two for long replies.
CRCHECK_CLAUDE_TIMEOUT = positive("CRCHECK_CLAUDE_TIMEOUT", float, 60.0)
CRCHECK_CLAUDE_DEADLINE = positive("CRCHECK_CLAUDE_DEADLINE", float, 120.0)
CRCHECK_CLAUDE_BACKOFF = positive("CRCHECK_CLAUDE_BACKOFF", float, 1.0)
CRCHECK_CLAUDE_ATTEMPTS = positive("CRCHECK_CLAUDE_ATTEMPTS", int, 5)
