"""Addresses with a password in them, which people paste as it was issued."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import quote, unquote

from django.core.exceptions import ImproperlyConfigured

from crcheck.settings.environment import env

# What follows the scheme, where the last @ belongs to an option: host/name?user=me@example
_AT_IN_OPTION = re.compile(r"([^/?#]*@)?[^/?#@:]*(:\d+)?/[^?#@]*\?\w+=[^#]*@")


def address(name: str) -> str:
    """The variable, with its user name and password percent-encoded if they weren't yet.

    A parser would end them at the first /, # or ?, and take the rest for the host and port.
    """
    text: str = env.str(name, "").strip()
    scheme, _slashes, rest = text.partition("://")
    login, at, place = rest.rpartition("@")
    if not at or _AT_IN_OPTION.match(rest):
        return text
    return f"{scheme}://{':'.join(map(_encoded, login.split(':', 1)))}@{place}"


def _encoded(secret: str) -> str:
    try:
        # Whoever left one of these standing has encoded nothing, so a % is just that.
        plain = secret if set("/#?") & set(secret) else unquote(secret, errors="strict")
    except UnicodeDecodeError:
        plain = secret
    return quote(plain, safe="", errors="surrogateescape")


@contextmanager
def parsing(name: str, example: str) -> Iterator[None]:
    """A parser's own error quotes what it couldn't read, which may be the password."""
    try:
        yield
    except ValueError:
        raise ImproperlyConfigured(f"{name} can't be read. Write it as {example}") from None
