import runpy
from decimal import Decimal

import pytest
from django.core.checks import run_checks
from django.core.exceptions import ImproperlyConfigured

import crcheck.settings.claude
from crcheck.claude.pricing import Tokens, model_spec


def claude_errors():
    return [error for error in run_checks() if (error.id or "").startswith("claude.")]


def load_settings():
    return runpy.run_path(crcheck.settings.claude.__file__)


def test_the_rules_engine_needs_no_key(settings):
    settings.CRCHECK_ENGINE, settings.ANTHROPIC_API_KEY = "rules", ""
    assert claude_errors() == []


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("ANTHROPIC_API_KEY", "", "claude.E001"),
        ("ANTHROPIC_API_KEY", "여기에 키를 넣으세요", "claude.E001"),
        ("ANTHROPIC_BASE_URL", "no address", "claude.E002"),
        ("CRCHECK_CLAUDE_STRONG_MODEL", "claude-unpriced", "claude.E003"),
        ("CRCHECK_CLAUDE_FAST_MODEL", "claude-half-priced", "claude.E004"),
    ],
)
def test_a_half_configured_claude_engine_fails_the_system_check(settings, name, value, expected):
    settings.CRCHECK_ENGINE, settings.ANTHROPIC_API_KEY = "claude", "dummy-key"
    settings.CRCHECK_CLAUDE_MODELS = {
        **settings.CRCHECK_CLAUDE_MODELS,
        "claude-half-priced": {"input": 1},
    }
    assert claude_errors() == []
    setattr(settings, name, value)
    assert [error.id for error in claude_errors()] == [expected]


def test_the_environment_adds_models_and_moves_limits(monkeypatch):
    monkeypatch.setenv("CRCHECK_CLAUDE_MODELS", '{"claude-new": {"input": 1}}')
    monkeypatch.setenv("CRCHECK_CLAUDE_ARTICLE_BUDGET", "0.08")
    loaded = load_settings()
    assert {"claude-new", "claude-haiku-5-5"} <= loaded["CRCHECK_CLAUDE_MODELS"].keys()
    assert loaded["CRCHECK_CLAUDE_ARTICLE_BUDGET"] == 0.08


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CRCHECK_CLAUDE_MODELS", "{"),
        ("CRCHECK_CLAUDE_EFFORT", "utmost"),
        ("CRCHECK_CLAUDE_MODELS", "[1]"),
        ("CRCHECK_CLAUDE_ARTICLE_BUDGET", "$0.02"),
        ("CRCHECK_CLAUDE_DEADLINE", "nan"),
        ("CRCHECK_CLAUDE_ATTEMPTS", "0"),
    ],
)
def test_a_bad_variable_is_refused_by_name(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name):
        load_settings()


def test_a_long_prompt_is_charged_at_the_higher_rate_cached_tokens_included():
    haiku = model_spec("claude-haiku-5-5")
    assert haiku.cost(Tokens(input=100_000, output=1000)) == Decimal("0.0105")
    assert haiku.cost(Tokens(input=100_000, cache_read=1000, output=1000)) == Decimal("0.05255")
