"""Which of our pages a reader means, from an address in any of the ways that people give one."""

import re
from contextlib import suppress
from urllib.parse import unquote, urlsplit

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.base import SessionBase
from django.http import Http404, HttpRequest
from django.http.request import validate_host
from django.urls import resolve, reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from reports.review.models import Document

LONGEST_PATH = 300

_HOST_FIRST = re.compile(r"(?:[^\s/:@?#]+\.[^\s/:@?#]+|localhost)(?::[0-9]+)?(?:[/?#]|$)")


def with_scheme(address: str) -> str:
    return f"https://{address}" if _HOST_FIRST.match(address) else address


def find_page(address: str, *, host: str = "") -> Document | str:
    """A document, or the path of another public page. `host` is the one that the reader reached.

    A draft gets the answer that no page would get.
    """
    unknown = BadInput(_("We have no published page at that address."))
    try:
        parts = urlsplit(with_scheme(address))
        is_ours = not (parts.scheme or parts.netloc) or _is_ours(parts.hostname or "", host)
    except ValueError as error:
        raise unknown from error
    if not is_ours:
        raise BadInput(_("That address is another site's. Give the address of a page of ours."))
    path = "/".join(["", *filter(None, unquote(parts.path).split("/")), ""])
    if (parts.netloc or parts.path) and (page := _document(path) or _other_page(path)):
        return page
    raise unknown


def _is_ours(name: str, reached: str) -> bool:
    named = (urlsplit(url).hostname or "" for url in (settings.CRCHECK_SITE_URL, f"//{reached}"))
    ours = [*map(_plain, filter(None, named))]
    ours += (allowed.removeprefix("www.") for allowed in settings.ALLOWED_HOSTS if allowed != "*")
    return validate_host(_plain(name), ours)


def _plain(host: str) -> str:
    return host.encode("idna").decode().removeprefix("www.")


def _document(path: str) -> Document | None:
    """By its number alone, its page, one of its files or its place in the API."""
    if not (number := re.search(r"/([0-9]{1,18})/", path)):
        return None
    # A hidden or withdrawn page was public, so it may have done harm and may be disputed.
    document = Document.objects.filter(published_at__lte=timezone.now(), pk=number[1]).first()
    if document and (path == number[0] or document.get_absolute_url() in path):
        return document
    return None


def _other_page(path: str) -> str:
    """Asks the page's own view, which alone knows whether readers get it."""
    if len(path) > LONGEST_PATH or not path.isprintable():
        return ""
    with suppress(Http404):
        route = resolve(path)
        if route.url_name == "request-form":
            return reverse("request-new")
        if getattr(route.func, "is_public", False):
            request = HttpRequest()
            request.method, request.path, request.resolver_match = "GET", path, route
            request.user, request.session = AnonymousUser(), SessionBase()
            request.META["HTTP_HOST"] = "localhost"
            # A merged outlet's page redirects.
            if route.func(request, *route.args, **route.kwargs).status_code < 400:
                return path
    return ""
