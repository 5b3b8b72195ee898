"""Rate limits and the login lockout. docs/configuration.md describes them."""

import re
from datetime import timedelta
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from crcheck.settings.environment import env, positive
from crcheck.settings.jobs import CRCHECK_REDIS_URL
from crcheck.settings.web import CRCHECK_HTTPS

_PERIODS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400}


def _rate(name: str, default: str) -> tuple[int, int] | None:
    """Requests and seconds, or None for no limit."""
    text = env.str(name, "") or default
    if text == "off":
        return None
    if match := re.fullmatch(rf"([1-9][0-9]*)/({'|'.join(_PERIODS)})", text):
        return int(match[1]), _PERIODS[match[2]]
    raise ImproperlyConfigured(f"{name} is {text!r}; use a rate such as {default}, or off.")


CRCHECK_RATES = {
    "form": _rate("CRCHECK_RATE_FORM", "10/hour"),
    "anonymous": _rate("CRCHECK_RATE_ANONYMOUS", "600/minute"),
    "user": _rate("CRCHECK_RATE_USER", "6000/minute"),
    "images": _rate("CRCHECK_RATE_IMAGES", "120/minute"),
    "exports": _rate("CRCHECK_RATE_EXPORTS", "20/minute"),
}

# How many reverse proxies stand in front, each appending to X-Forwarded-For.
_proxies = env.str("CRCHECK_PROXIES", "") or ("1" if CRCHECK_HTTPS else "0")
if not re.fullmatch("[0-9]", _proxies):
    raise ImproperlyConfigured(f"CRCHECK_PROXIES is {_proxies!r}; use a count, such as 1.")
CRCHECK_PROXIES = int(_proxies)

CRCHECK_CACHED_PAGES = env.int("CRCHECK_CACHED_PAGES", 10_000)  # in each process; 0 keeps none

_MEMORY = "django.core.cache.backends.locmem.LocMemCache"
CACHES: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": _MEMORY},
    "throttles": {"BACKEND": _MEMORY, "LOCATION": "throttles", "OPTIONS": {"MAX_ENTRIES": 50_000}},
    "card-images": {"BACKEND": _MEMORY, "LOCATION": "card-images", "TIMEOUT": None},  # 300 at most
    "pages": {
        "BACKEND": _MEMORY,
        "LOCATION": "pages",
        "TIMEOUT": None,
        "OPTIONS": {"MAX_ENTRIES": CRCHECK_CACHED_PAGES, "CULL_FREQUENCY": 20},
    },
}
if CRCHECK_REDIS_URL:
    CACHES["shared-throttles"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": CRCHECK_REDIS_URL,
        "OPTIONS": {"socket_connect_timeout": 0.25, "socket_timeout": 0.25},
    }

AXES_FAILURE_LIMIT = positive("CRCHECK_LOGIN_ATTEMPTS", int, 5)
AXES_COOLOFF_TIME = timedelta(minutes=positive("CRCHECK_LOGIN_LOCK_MINUTES", int, 15))
# The pair: by name alone, a stranger could lock an editor out from everywhere.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_CLIENT_IP_CALLABLE = "crcheck.lockout.pseudonym"
AXES_LOCKOUT_CALLABLE = "crcheck.lockout.locked_out"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = AXES_VERBOSE = False
