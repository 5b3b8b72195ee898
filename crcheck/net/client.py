"""One guarded GET, with its redirects."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib.metadata import version
from string import punctuation
from urllib.parse import quote

import httpx2
from django.conf import settings
from django.utils.translation import gettext as _

from crcheck.net import addresses
from crcheck.net.errors import FetchError, Gone, PassingFailure, SiteRefused, Unusable
from crcheck.net.transport import PinnedTransport

PRODUCT = "CR-Check"
MAX_BYTES = 10 * 1024 * 1024
MAX_SECONDS = 20.0
MAX_REDIRECTS = 8

_PERMANENT = {301, 308}
_REDIRECTS = {*_PERMANENT, 302, 303, 307}
_REFUSALS = {401, 403, 429, 451}


@dataclass(frozen=True)
class Fetched:
    url: str  # After redirects.
    status: int  # 2xx or 304.
    headers: Mapping[str, str]  # Case doesn't matter.
    content: bytes  # Decompressed.
    moved_permanently_to: str | None  # Where the leading 301s and 308s led.


def fetch(
    url: str,
    *,
    headers: Mapping[str, str] | None = None,
    max_bytes: int = MAX_BYTES,
    own_service: bool = False,
    before_hop: Callable[[str], None] = lambda url: None,
) -> Fetched:
    """GET a page, or raise one of crcheck.net.errors. Call it outside any transaction.

    `own_service` is for an address from the settings, never one from a user or a page. Its host
    and port may be private and aren't paced; a redirect to any other is guarded as usual.
    `before_hop` is told each address before it is asked for, and may refuse it.
    """
    target = addresses.parse(url)
    visit = _Visit(headers or {}, max_bytes, trusted=target.netloc if own_service else None)
    moved, permanent = None, True
    for _hop in range(MAX_REDIRECTS + 1):
        before_hop(str(target))
        response, content = visit.get(target)
        if response.status_code not in _REDIRECTS or "location" not in response.headers:
            if not response.is_success and response.status_code != 304:
                raise _status_error(response.status_code)
            return Fetched(str(target), response.status_code, response.headers, content, moved)
        target = addresses.parse(_location(response), base=target)
        if permanent := permanent and response.status_code in _PERMANENT:
            moved = str(target)
    raise Unusable(_("The address redirects in a loop, or too many times."))


class _Visit:
    """What the requests of one fetch share."""

    def __init__(self, headers: Mapping[str, str], max_bytes: int, trusted: bytes | None) -> None:
        self._trusted = trusted
        self._headers = httpx2.Headers({"Accept": "*/*", "Accept-Language": "ko"}, encoding="utf-8")
        self._headers.update(httpx2.Headers(headers, encoding="utf-8"))
        self._headers.update({"User-Agent": user_agent(), "Accept-Encoding": "gzip, deflate"})
        self._max_bytes = max_bytes
        self._deadline = time.monotonic() + MAX_SECONDS
        self._cookies = httpx2.Cookies()  # Some sites redirect until their cookie comes back.
        self._paced: set[str] = set()

    def get(self, url: httpx2.URL) -> tuple[httpx2.Response, bytes]:
        # Django imports this package before it can load the model behind `pacing`.
        from crcheck.net import pacing

        trusted = url.netloc == self._trusted
        vetted = addresses.vet(url, timeout=self._deadline - time.monotonic(), trusted=trusted)
        if trusted or addresses.is_listed(url):
            return self._request(url, vetted)
        host = addresses.host_of(url)
        if host not in self._paced:
            self._paced.add(host)
            pacing.wait_for_turn(name=host)
        response, content = self._request(url, vetted)
        status, retry_after = response.status_code, response.headers.get("retry-after", "")
        # Many servers answer 403 for a robots.txt that they don't have.
        refused = status == 429 or (status in _REFUSALS and url.path != "/robots.txt")
        if refused or (response.is_error and retry_after):
            pacing.back_off(name=host, retry_after=retry_after)
        elif response.is_success or status == 304:
            pacing.forget_refusals(name=host)
        return response, content

    def _request(self, url: httpx2.URL, vetted: list[str]) -> tuple[httpx2.Response, bytes]:
        request = httpx2.Request("GET", url, headers=self._headers, cookies=self._cookies)
        try:
            with PinnedTransport(vetted, deadline=self._deadline) as transport:
                response = transport.handle_request(request)
                response.request = request
                self._cookies.extract_cookies(response)
                return response, self._read(response) if response.is_success else b""
        except httpx2.TimeoutException as error:
            raise PassingFailure(_("The site took too long to answer. Try again later.")) from error
        except httpx2.DecodingError as error:
            raise Unusable(_("The site sent a damaged page. Paste the text instead.")) from error
        except httpx2.TransportError as error:
            raise PassingFailure(
                _("The connection to the site failed or broke off. Try again later.")
            ) from error

    def _read(self, response: httpx2.Response) -> bytes:
        content = bytearray()
        for chunk in response.iter_bytes():  # httpx2 inflates a bounded piece at a time.
            content += chunk
            if len(content) > self._max_bytes:
                raise Unusable(
                    _("The page is larger than %(size)s bytes.") % {"size": f"{self._max_bytes:,}"}
                )
        return bytes(content)


def user_agent() -> str:
    contact = f"; +{settings.CRCHECK_FETCH_CONTACT}" if settings.CRCHECK_FETCH_CONTACT else ""
    return f"{PRODUCT}/{version('crcheck')} (media criticism{contact})"


def _location(response: httpx2.Response) -> str:
    raw = next(value for name, value in response.headers.raw if name.lower() == b"location")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        # CP949, most likely. The server expects the same bytes back.
        return quote(raw, safe=punctuation)


def _status_error(status: int) -> FetchError:
    kind: type[FetchError]
    if status in _REFUSALS:
        kind = SiteRefused
        message = _("The site refused our request (HTTP %(status)d). Paste the text instead.")
    elif status in {404, 410}:
        kind = Gone
        message = _("The page doesn't exist or was removed (HTTP %(status)d). Check the address.")
    elif status == 408 or 500 <= status < 600:
        kind = PassingFailure
        message = _("The site is having trouble (HTTP %(status)d). Try again later.")
    else:
        kind = Unusable
        message = _("The site answered without a page (HTTP %(status)d). Paste the text instead.")
    return kind(message % {"status": status}, status=status)
