"""Finds a half-configured Claude engine before the first article does."""

import re
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.checks import Error
from pydantic import HttpUrl, ValidationError

from crcheck.claude.errors import ClaudeError
from crcheck.claude.pricing import model_spec
from crcheck.engines import site_engine


def check_claude(**kwargs: Any) -> list[Error]:
    in_use = site_engine().calls_claude or settings.CRCHECK_RESEARCH_PROVIDER == "claude"
    return list(configuration_errors()) if in_use else []


def require_configuration() -> None:
    for error in configuration_errors():
        raise ClaudeError(f"Claude 설정({error.obj})이 없거나 올바르지 않습니다.")


def configuration_errors() -> Iterator[Error]:
    """Each error's `obj` is the name of the setting at fault."""
    if not re.fullmatch(r"[!-~]+", settings.ANTHROPIC_API_KEY):
        yield Error(
            "The Claude engine needs an API key, in ASCII and without spaces.",
            hint="Set one, or use CRCHECK_ENGINE=rules.",
            obj="ANTHROPIC_API_KEY",
            id="claude.E001",
        )
    try:
        HttpUrl(settings.ANTHROPIC_BASE_URL)
    except ValidationError:
        yield Error("This isn't an http(s) address.", obj="ANTHROPIC_BASE_URL", id="claude.E002")
    for name in ("CRCHECK_CLAUDE_FAST_MODEL", "CRCHECK_CLAUDE_STRONG_MODEL"):
        model = getattr(settings, name)
        try:
            model_spec(model)
        except KeyError:
            yield Error(
                f"{model!r} has no price, so its calls couldn't be kept within the budget.",
                hint="Add it to CRCHECK_CLAUDE_MODELS.",
                obj=name,
                id="claude.E003",
            )
        except ValidationError as error:
            faults = "; ".join(
                " ".join([*map(str, fault["loc"]), fault["msg"].lower()])
                for fault in error.errors()
            )
            yield Error(
                f"The entry for {model!r} can't be used: {faults}.",
                obj="CRCHECK_CLAUDE_MODELS",
                id="claude.E004",
            )
