"""Outgoing e-mail. Without a mail server nothing is sent, and the desk says so where it matters."""

from django.core.exceptions import ImproperlyConfigured

from crcheck.settings.addresses import address, parsing
from crcheck.settings.environment import env

_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}

CRCHECK_SITE_URL = (env.str("CRCHECK_SITE_URL", "") or "http://127.0.0.1:8000").rstrip("/")
if not CRCHECK_SITE_URL.startswith(("http://", "https://")):
    raise ImproperlyConfigured("CRCHECK_SITE_URL must start with http:// or https://.")

CRCHECK_EMAIL_URL = address("CRCHECK_EMAIL_URL")
if CRCHECK_EMAIL_URL:
    _port = _PORTS.get(CRCHECK_EMAIL_URL.partition("://")[0])
    if not _port:
        raise ImproperlyConfigured(
            "CRCHECK_EMAIL_URL must start with smtp://, smtp+tls:// or smtp+ssl://."
        )
    with parsing("CRCHECK_EMAIL_URL", "smtp+tls://user:password@host:587"):
        _server = env.email_url_config(CRCHECK_EMAIL_URL)
        if not _server["EMAIL_HOST"]:
            raise ValueError
    globals().update(_server, EMAIL_PORT=_server["EMAIL_PORT"] or _port)
DEFAULT_FROM_EMAIL = env.str("CRCHECK_EMAIL_FROM", "") or "crcheck@localhost"
EMAIL_TIMEOUT = 20
