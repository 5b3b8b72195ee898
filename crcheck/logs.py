"""Log lines name the job that they belong to, and hold no secret or contact detail."""

import logging
import logging.config
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from typing import Any
from urllib.parse import unquote, urlsplit

from django.conf import settings

from crcheck import disk
from crcheck.korean.personal import mask_personal

logger = logging.getLogger(__name__)

HIDDEN = "..."
# A shorter secret may be an ordinary word. It is still hidden where one of the shapes matches.
SHORTEST_SECRET = 8

# Each keeps its first group. Addresses may be percent-encoded, as in a login page's `next`.
_SHAPES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"((?:/|%2F)reply(?:/|%2F)|(?:[?&]|%3F|%26)key(?:=|%3D))[\w-]+",  # private links
        r"(://)[^\s/]+(?=@)",  # a user and password in an address
        r"(\b(?:Bearer|Token|Basic) )[a-z0-9._~+/=-]{16,}",
        r"""((?:password|passwd|secret|token|api[_-]?key)(?:=['"]?|['"]: ?b?['"]))[^\s&'"]+""",
        r"([?&]\w{0,20}(?:key|auth)=)[^\s&'\"]+",  # as in a feed's address
        r"(sk-ant-)[\w-]+",
        r"()\b[0-9a-f]{40}\b",  # an API token of ours
        r"()(?<![\w.%+-])[\w.%+-]{1,64}%40[\w.-]+",  # an e-mail address in a query
    )
]

_job: ContextVar[int | None] = ContextVar("job", default=None)


@contextmanager
def about_job(pk: int) -> Iterator[None]:
    """Tags what is logged inside. Start a thread with `copy_context().run` to pass the tag on."""
    outer = _job.set(pk)
    try:
        yield
    finally:
        _job.reset(outer)


class JobFilter(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        record.job = f" job={pk}" if (pk := _job.get()) else ""
        return True


class Formatter(logging.Formatter):
    """Scrubs the finished text, so tracebacks and other people's loggers are covered too."""

    def format(self, record: logging.LogRecord) -> str:
        if record.exc_info and disk.is_full(error := record.exc_info[1]):
            # One line with the cause: tracebacks say "disk I/O error", and take yet more space.
            record = copy(record)
            record.exc_info = record.exc_text = None
            return scrub(f"{super().format(record)}: the disk is full ({error})")
        return scrub(super().format(record))


def scrub(text: str) -> str:
    for secret in sorted(_secrets(), key=len, reverse=True):
        if len(secret) >= SHORTEST_SECRET:
            text = text.replace(secret, HIDDEN)
    for shape in _SHAPES:
        text = shape.sub(rf"\1{HIDDEN}", text)
    return mask_personal(text)


def _secrets() -> list[str]:
    return [
        settings.SECRET_KEY,
        settings.ANTHROPIC_API_KEY,
        settings.CRCHECK_METRICS_TOKEN,
        settings.EMAIL_HOST_PASSWORD or "",
        str(settings.DATABASES["default"].get("PASSWORD") or ""),
        unquote(urlsplit(settings.CRCHECK_REDIS_URL).password or ""),
        settings.CRCHECK_ALERT_WEBHOOK,
    ]


def configure(config: dict[str, Any]) -> None:
    """Django's LOGGING_CONFIG. Also takes in what Python would print straight to the terminal."""
    logging.config.dictConfig(config)
    logging.captureWarnings(True)
    if sys.excepthook is sys.__excepthook__:
        sys.excepthook = _uncaught
    if threading.excepthook is threading.__excepthook__:
        threading.excepthook = lambda args: _uncaught(*args[:3])


def _uncaught(*exc_info: Any) -> None:
    if exc_info[0] is not SystemExit:
        logger.critical("Uncaught error", exc_info=exc_info)
