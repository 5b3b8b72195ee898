"""Limits on how often one visitor may ask. docs/configuration.md describes them."""

import ipaddress
import logging
import time
from math import ceil

from django.conf import settings
from django.core.cache import BaseCache, caches
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

logger = logging.getLogger(__name__)

# After Redis fails it is left alone for this long, so that requests don't each wait for it.
REST_SECONDS = 30
_redis_rests_until = 0.0


def allow(request: HttpRequest, scope: str) -> bool:
    """Count this request, and say whether its sender is within the scope's limit."""
    return not _count(scope, visitor(request))


class ApiThrottle(BaseThrottle):
    """Counts by account, or else by address. DRF's own throttles race between workers."""

    def allow_request(self, request: Request, view: object) -> bool:
        if request.user.is_authenticated:
            self.seconds = _count("user", str(request.user.pk))
        else:
            self.seconds = _count("anonymous", visitor(request))
        return not self.seconds

    def wait(self) -> int:
        return self.seconds


def visitor(request: HttpRequest) -> str:
    """A keyed hash of the client's address, which can be stored and logged in its place."""
    return salted_hmac(__name__, _network(request), algorithm="sha256").hexdigest()[:32]


def _network(request: HttpRequest) -> str:
    peer: str = request.META.get("REMOTE_ADDR", "")
    hops = [*request.headers.get("X-Forwarded-For", "").split(","), peer]
    # Each of our proxies appends whom it heard from. Anything further left, the client wrote.
    hop = (
        hops[-1 - settings.CRCHECK_PROXIES].strip() if len(hops) > settings.CRCHECK_PROXIES else ""
    )
    if hop.startswith("[") or hop.count(":") == 1:  # some proxies add the port
        hop = hop.lstrip("[").partition("]" if "]" in hop else ":")[0]
    try:
        address = ipaddress.ip_address(hop)
    except ValueError:
        return peer
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    # One IPv6 subscriber can use any address of a /64.
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def _count(scope: str, who: str) -> int:
    """Count one request. Over the limit, the seconds until the count starts again; else 0."""
    global _redis_rests_until
    if not (rate := settings.CRCHECK_RATES[scope]):
        return 0
    limit, period = rate
    window, elapsed = divmod(time.time(), period)
    key, left = f"throttle:{scope}:{who}:{window:.0f}", ceil(period - elapsed)
    # Always counted here too, so that a limit still holds per process when Redis goes away.
    used = _increment(caches["throttles"], key, left)
    if "shared-throttles" in settings.CACHES and time.monotonic() >= _redis_rests_until:
        from redis import RedisError

        try:
            used = max(used, _increment(caches["shared-throttles"], key, left))
        except RedisError as error:
            _redis_rests_until = time.monotonic() + REST_SECONDS
            logger.warning("Redis is unreachable, so each process counts by itself: %s", error)
    return left if used > limit else 0


def _increment(cache: BaseCache, key: str, seconds: int) -> int:
    # The key outlives its window a little: Redis would recreate an expired one without a lifetime.
    if cache.add(key, 1, seconds + 5):
        return 1
    try:
        return cache.incr(key)
    except ValueError:  # evicted just now
        return 1
