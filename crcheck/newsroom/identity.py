"""The newsroom as pages, images and letters name it."""

import re
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import get_language, pgettext

from crcheck.korean.particles import attach
from crcheck.newsroom.models import DEFAULT_NAME, Logo, Newsroom
from crcheck.pagecache.keeping import keep

View = Callable[[HttpRequest], HttpResponse]

_EMAIL = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+", re.ASCII)


@dataclass(frozen=True)
class Identity:
    name: str = DEFAULT_NAME
    publisher: str = ""
    contact: str = ""
    logo: str = ""  # its digest

    @property
    def as_subject(self) -> str:
        """The name as a sentence's subject, which in Korean takes 이 or 가."""
        return attach(self.name, "가") if get_language() == "ko" else self.name

    @property
    def has_long_name(self) -> bool:
        """Whether it needs more than one line of a phone's masthead."""
        width = sum(0.55 if character.isascii() else 1 for character in self.name)
        return width > (6 if self.logo else 9)  # in Korean letters

    @property
    def email(self) -> str:
        """The contact, if that is just an address."""
        return self.contact if _EMAIL.fullmatch(self.contact) else ""

    @property
    def logo_path(self) -> str:
        return f"{reverse('newsroom-logo')}?v={self.logo}" if self.logo else ""

    @property
    def imprint(self) -> list[str]:
        """Lines for the foot of a letter."""
        lines = [
            (pgettext("newsroom", "Publisher"), self.publisher),
            (pgettext("newsroom", "Contact"), self.contact),
        ]
        return [f"{label}: {text}" for label, text in lines if text]

    def logo_png(self) -> bytes:
        return bytes(Logo.objects.get(pk=self.logo).png)


_in_request: ContextVar[Callable[[], Identity] | None] = ContextVar("newsroom", default=None)
_last_read = Identity()


def current() -> Identity:
    """Read once in a request, and outside one each time."""
    return (_in_request.get() or _read)()


def last_known() -> Identity:
    """For when the database may be down, and with it the logo."""
    return Identity(_last_read.name, _last_read.publisher, _last_read.contact)


def read_once(get_response: View) -> View:
    """Middleware. It also keeps an image and the version that names it in step."""

    def middleware(request: HttpRequest) -> HttpResponse:
        token = _in_request.set(cache(_read))
        try:
            return get_response(request)
        finally:
            _in_request.reset(token)

    return middleware


def _read() -> Identity:
    global _last_read
    _last_read = identity = keep("newsroom", _stored)
    return identity


def _stored() -> Identity:
    row = Newsroom.objects.first() or Newsroom()
    return Identity(str(row), row.publisher, row.contact, row.logo_id or "")
