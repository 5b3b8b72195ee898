"""A question for Claude, and how strangers' text goes into one."""

import hashlib
import json
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.conf import settings
from pydantic import BaseModel

from crcheck.claude.pricing import Tokens, model_spec

Reply = TypeVar("Reply", bound=BaseModel)


@dataclass(frozen=True)
class Prompt(Generic[Reply]):
    purpose: str  # what the ledger books it under
    version: str
    system: str  # the same from one request to the next, and cached
    user: str
    reply_type: type[Reply]  # part of the cached prefix: it mustn't vary by article either
    max_tokens: int  # thinking included
    effort: str | None = None  # of adaptive thinking. None: no thinking

    @cached_property
    def schema(self) -> dict[str, Any]:
        from crcheck.claude.transport import output_schema

        return output_schema(self.reply_type)

    @cached_property
    def digest(self) -> str:
        """Identifies the request. The address counts: a test server's reply isn't Claude's."""
        parts = [settings.ANTHROPIC_BASE_URL, self.system, self.user, self.schema]
        parts += [self.effort] if self.effort else []
        return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()

    def price(self, model: str, reply_tokens: int) -> Decimal:
        """With a reply of this length, on a cold cache and at one token a character."""
        stable = len(self.system) + len(json.dumps(self.schema, separators=(",", ":")))
        tokens = Tokens(input=len(self.user), cache_write=stable, output=reply_tokens)
        return model_spec(model).cost(tokens)

    def affordable_tokens(self, model: str, dollars: Decimal) -> int:
        """How long a reply `dollars` would buy."""
        unanswered = self.price(model, 0)
        per_token = self.price(model, 1) - unanswered
        return int((dollars - unanswered) / per_token)

    def body(self, model: str, max_tokens: int) -> dict[str, Any]:
        spec = model_spec(model)
        effort = {"effort": self.effort} if self.effort and spec.takes_effort else {}
        thinking = "adaptive" if effort else spec.thinking
        return {
            "model": model,
            "max_tokens": max_tokens,
            "system": [
                {"type": "text", "text": self.system, "cache_control": {"type": "ephemeral"}}
            ],
            "messages": [{"role": "user", "content": self.user}],
            "output_config": {"format": {"type": "json_schema", "schema": self.schema}, **effort},
            **({"thinking": {"type": thinking}} if thinking else {}),
        }


def frame(tag: str, lines: list[str]) -> str:
    """Lines of data between tags. No line can close the frame, open another or become two."""
    escaped = (" ".join(line.split()).replace("<", "&lt;").replace(">", "&gt;") for line in lines)
    return "\n".join([f"<{tag}>", *escaped, f"</{tag}>"])


def unescape(text: str) -> str:
    """Undoes `frame` in words that a reply repeats."""
    return text.replace("&lt;", "<").replace("&gt;", ">")
