"""Addresses with a password in them, which people paste as it was issued."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import quote, unquote

from django.core.exceptions import ImproperlyConfigured

from crcheck.settings.environment import env

# What follows the scheme, where the last @ belongs to an option: host/name?user=me@example
_AT_IN_OPTION = re.compile(
    r"""([^/?#]*@)?
    (\[[^/?#@\]]*\] | [^/?#@:]*) (:\d+)?
    /[^?#@]* \?\w+=[^#]*
    @[^@/&]* (&[^@]*)? $  # With a path after it, it would end the password.
    """,
    re.VERBOSE,
)


def address(name: str) -> str:
    """The variable, with its user name and password percent-encoded if they weren't yet.

    A parser would end them at the first /, # or ?, and take the rest for the host and port.
    """
    text: str = env.str(name, "").strip()
    scheme, _slashes, rest = text.partition("://")
    login, at, place = rest.rpartition("@")
    is_mail = scheme.startswith("smtp")  # which takes no options
    if not at or (not is_mail and _AT_IN_OPTION.match(rest)):
        return text
    if name == "DATABASE_URL":  # Without a path, its parser would encode the password again.
        place = re.sub(r"^([^/?]*)(?=\?|$)", r"\1/", place)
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
