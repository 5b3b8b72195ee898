"""Fetching from the web. docs/configuration.md explains each."""

from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from crcheck.settings.environment import env


def _allowed_host(entry: str) -> tuple[str, int | None]:
    bare_ipv6 = entry.count(":") > 1 and "[" not in entry and "/" not in entry
    authority = f"[{entry}]" if bare_ipv6 else entry
    try:
        parts = urlsplit(f"//{authority}")
        if parts.hostname and parts.netloc == authority and not set("@* ") & set(entry):
            return parts.hostname.encode("idna").decode().rstrip("."), parts.port
    except ValueError:
        pass
    raise ImproperlyConfigured(f"CRCHECK_FETCH_ALLOW holds {entry!r}; use host or host:port.")


# Pairs of host and port, where None stands for any port.
CRCHECK_FETCH_ALLOW = [
    _allowed_host(entry.strip())
    for entry in env.str("CRCHECK_FETCH_ALLOW", "").split(",")
    if entry.strip()
]

CRCHECK_FETCH_CONTACT = env.str("CRCHECK_FETCH_CONTACT", "").strip()
if not (CRCHECK_FETCH_CONTACT.isascii() and CRCHECK_FETCH_CONTACT.isprintable()):
    raise ImproperlyConfigured("CRCHECK_FETCH_CONTACT must be a URL or a mail address in ASCII.")
