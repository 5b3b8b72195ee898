"""One request over the SDK, retried inside a hard deadline.

The SDK takes seconds to import, so this module is imported on first use: a newsroom on the rules
engine never pays for it.
"""

import logging
import random
import ssl
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from decimal import Decimal
from functools import cache
from typing import Any

import anthropic
import httpx2
from django.conf import settings
from pydantic import BaseModel, NonNegativeInt, ValidationError
from pydantic.json_schema import GenerateJsonSchema

from crcheck.claude import breaker
from crcheck.claude.cap import Limit, reserve
from crcheck.claude.errors import ClaudeError
from crcheck.claude.models import Hold
from crcheck.claude.pricing import Tokens
from crcheck.claude.timing import attempt_seconds

logger = logging.getLogger(__name__)

_TOO_SLOW = "Claude API가 제한 시간 안에 응답하지 않았습니다."
_PERMANENT = {
    401: "Claude API 키가 올바르지 않습니다.",
    402: "Claude API 계정의 결제에 문제가 있습니다.",
    403: "이 API 키로는 Claude 모델을 쓸 수 없습니다.",
    404: "설정한 Claude 모델을 찾을 수 없습니다.",
    413: "요청이 너무 커서 Claude API가 받지 않았습니다.",
}


class _ToolUse(BaseModel):
    web_search_requests: NonNegativeInt | None = None


class _Usage(BaseModel):
    input_tokens: NonNegativeInt
    output_tokens: NonNegativeInt
    cache_read_input_tokens: NonNegativeInt | None = None
    cache_creation_input_tokens: NonNegativeInt | None = None
    server_tool_use: _ToolUse | None = None


class _Block(BaseModel, extra="allow"):
    type: str
    text: str = ""


class Message(BaseModel):
    """The part of a response that we use. The SDK's own class accepts any 200 unchecked."""

    usage: _Usage
    # A reply that lacks these was still billed, so it has to reach the ledger.
    content: list[_Block] | None = None
    stop_reason: str | None = None

    @property
    def text(self) -> str:
        return "".join(block.text for block in self.content or () if block.type == "text")

    @property
    def blocks(self) -> list[dict[str, Any]]:
        """The content as it came, which is how a paused turn must be sent back."""
        return [block.model_dump(exclude_unset=True) for block in self.content or ()]

    @property
    def searches(self) -> int:
        used = self.usage.server_tool_use
        return (used.web_search_requests or 0) if used else 0

    @property
    def tokens(self) -> Tokens:
        return Tokens(
            input=self.usage.input_tokens,
            output=self.usage.output_tokens,
            cache_read=self.usage.cache_read_input_tokens or 0,
            cache_write=self.usage.cache_creation_input_tokens or 0,
        )


class _Transient(ClaudeError):
    def __init__(self, message: str, *, retry_after: float = 0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class _Untitled(GenerateJsonSchema):
    """A field's title only repeats its name, and the schema is billed as input."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def output_schema(reply_type: type[BaseModel]) -> dict[str, Any]:
    return anthropic.transform_schema(reply_type.model_json_schema(schema_generator=_Untitled))


def send(
    body: dict[str, Any],
    *,
    price: Decimal,
    deadline: float,
    job_id: int | None = None,
    limits: Sequence[Limit] = (),
) -> tuple[Message, Hold]:
    """Returns or raises ClaudeError by `deadline`, a `time.monotonic()` value.

    Each attempt holds `price` against the caps. The caller books the one that answered.
    """
    model, attempt = body["model"], 0
    timeout = attempt_seconds(body["max_tokens"])
    while True:
        breaker.wait_for_turn(model=model, deadline=deadline)
        if (remaining := deadline - time.monotonic()) <= 0:
            raise ClaudeError(_TOO_SLOW)
        attempt += 1
        hold = reserve(dollars=price, job_id=job_id, limits=limits)
        try:
            return _attempt(body, timeout=min(timeout, remaining)), hold
        except ClaudeError as error:
            if isinstance(error, _Transient):
                _warn_others(model, error)
            if _is_free(error.__cause__):
                hold.delete()
            logger.warning("%s, attempt %d: %r", model, attempt, error.__cause__)
            if not isinstance(error, _Transient) or attempt >= settings.CRCHECK_CLAUDE_ATTEMPTS:
                raise
            backoff = settings.CRCHECK_CLAUDE_BACKOFF * 2 ** (attempt - 1)
            pause = max(backoff * random.uniform(0.75, 1.25), error.retry_after)
            if time.monotonic() + pause >= deadline:
                raise
            time.sleep(pause)


def _warn_others(model: str, error: _Transient) -> None:
    if error.retry_after > 0:
        breaker.record_limit(model=model, seconds=error.retry_after)
    else:
        breaker.record_failure(model=model)


def _is_free(failure: BaseException | None) -> bool:
    """Whether the request was turned down or never arrived. Any other may have been billed."""
    if isinstance(failure, anthropic.APIConnectionError):
        return isinstance(failure.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout)
    return isinstance(failure, anthropic.APIStatusError)


def _attempt(body: dict[str, Any], *, timeout: float) -> Message:
    try:
        return Message.model_validate_json(_post(body, timeout=timeout))
    except (TimeoutError, anthropic.APITimeoutError) as error:
        raise _Transient(_TOO_SLOW) from error
    except anthropic.APIConnectionError as error:
        raise _Transient("Claude API에 연결하지 못했거나 연결이 끊겼습니다.") from error
    except anthropic.APIStatusError as error:
        raise _status_error(error) from error
    except ValidationError as error:
        raise _Transient("Claude API가 읽을 수 없는 응답을 보냈습니다.") from error


@cache
def _tls_context() -> ssl.SSLContext:
    """Shared, since reading the certificates takes longer than the rest of a request's set-up."""
    return httpx2.create_ssl_context()


def _post(body: dict[str, Any], *, timeout: float) -> bytes:
    # Given a key and an address, the SDK looks for no other credentials. Its own retries would
    # sleep past any deadline.
    client = anthropic.Anthropic(
        api_key=settings.ANTHROPIC_API_KEY,
        base_url=settings.ANTHROPIC_BASE_URL,
        max_retries=0,
        timeout=timeout,
        http_client=anthropic.DefaultHttpxClient(verify=_tls_context()),
    )
    # The SDK's timeout starts afresh with every byte, so a dripping reply would never trip it.
    # We wait on a thread instead; closing the client ends that thread at its next read.
    pool = ThreadPoolExecutor(1, thread_name_prefix="claude")
    try:
        create = client.messages.with_raw_response.create
        reply = pool.submit(copy_context().run, lambda: create(**body).read())
        return reply.result(timeout)
    finally:
        client.close()
        pool.shutdown(wait=False)


def _status_error(error: anthropic.APIStatusError) -> ClaudeError:
    status = error.status_code
    if error.error_code in ("enforced_spend_limit_reached", "contract_spend_limit_reached"):
        return ClaudeError("Claude API의 월 사용 한도를 모두 썼습니다.")
    if status == 429:
        message = breaker.RATE_LIMITED
    elif status >= 500 or status in (408, 409):
        message = f"Claude API에 과부하나 장애가 있습니다(HTTP {status})."
    else:
        return ClaudeError(
            _PERMANENT.get(status, f"Claude API가 요청을 받아들이지 않았습니다(HTTP {status}).")
        )
    if error.response.headers.get("x-should-retry", "").lower() == "false":
        return ClaudeError(message)
    try:
        return _Transient(message, retry_after=float(error.response.headers["retry-after"]))
    except (KeyError, ValueError):
        return _Transient(message)
