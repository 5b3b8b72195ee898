"""An article on its way in: checked and normalised here, once, whichever door it came through."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.files.encodings import looks_binary
from crcheck.korean.text import normalise
from reports.articles.dates import parse_date
from reports.articles.markup import plain_body, plain_title
from reports.articles.teasers import EXCERPT, looks_cut, says_it_is_cut

if TYPE_CHECKING:
    from reports.articles.extraction import Page

MAX_CHARACTERS = 200_000
_LIMITS = {"title": 2000, "id": 200, "outlet": 200, "byline": 200, "url": 2000, "date": 100}


@dataclass(frozen=True)
class Incoming:
    title: str
    body: str
    external_id: str = ""
    outlet: str = ""
    byline: str = ""
    published: datetime | None = None
    url: str = ""
    origin: str = "entered"  # Or "fetched": only then do we know that `url` holds this text.
    origin_url: str = ""  # The outlet's own copy of an article on a portal.
    section: str = ""
    warnings: tuple[str, ...] = ()  # Codes, such as "short_body".

    @classmethod
    def from_fields(cls, fields: object) -> "Incoming":
        """Read the keys of a JSON article; others are ignored."""
        if not isinstance(fields, Mapping):
            raise BadInput(_("An article must be a JSON object with “title” and “body”."))
        title, body = _text(fields, "title", plain_title), _text(fields, "body", plain_body)
        _require_text(title, body)
        date = _text(fields, "date")
        return cls(
            title=title,
            body=body,
            external_id=_text(fields, "id"),
            outlet=_text(fields, "outlet", plain_title),
            byline=_text(fields, "byline", plain_title),
            published=parse_date(date) if date else None,
            url=checked_link(_text(fields, "url")),
            warnings=(EXCERPT,) if looks_cut(body) else (),
        )

    @classmethod
    def from_page(cls, page: "Page", *, fetched: bool) -> "Incoming":
        """Nobody can mend a page's metadata, so what is unusable there is cut or left out."""
        texts = {"title": page.title, "body": page.body}
        title, body = _text(texts, "title"), _text(texts, "body")
        _require_text(title, body)
        is_teaser = "paywall" not in page.warnings and says_it_is_cut(body)
        return cls(
            title=title,
            body=body,
            outlet=_label(page.outlet),
            byline=_label(page.byline),
            published=page.published,
            url=page.url if is_link(page.url) else "",
            origin="fetched" if fetched else "entered",
            origin_url=page.origin_url if is_link(page.origin_url) else "",
            section=_label(page.section),
            warnings=(*page.warnings, EXCERPT) if is_teaser else tuple(page.warnings),
        )

    @classmethod
    def from_text(cls, text: str) -> "Incoming":
        """The first line is the headline, unless it is too long to be one."""
        title, *rest = text.strip().splitlines(keepends=True) or [""]
        if len(title) > _LIMITS["title"]:
            return cls.from_fields({"body": text})
        return cls.from_fields({"title": title, "body": "".join(rest)})


def is_link(text: str) -> bool:
    try:
        URLValidator(schemes=["http", "https"])(text)
    except ValidationError:
        return False
    return len(text) <= _LIMITS["url"] and _encodable(text) and "\0" not in text


def checked_link(url: str) -> str:
    if url and not is_link(url):
        raise BadInput(_("“url” must be an http or https address."))
    return url


def _require_text(title: str, body: str) -> None:
    if not title and not body:
        raise BadInput(_("The article is empty: it has neither a headline nor a body."))


def _label(text: str) -> str:
    return normalise(text)[: _LIMITS["outlet"]]


def _text(fields: Mapping[str, object], key: str, clean: Callable[[str], str] = str) -> str:
    value = fields.get(key)
    if value is None:
        return ""
    if key in {"id", "date"} and type(value) is int:
        value = str(value)
    if not isinstance(value, str):
        raise BadInput(_("“%(key)s” must be text.") % {"key": key})
    if "\0" in value or looks_binary(value) or not _encodable(value):
        raise BadInput(_("“%(key)s” holds binary data or broken characters.") % {"key": key})
    text, limit = normalise(clean(value)), _LIMITS.get(key, MAX_CHARACTERS)
    if len(text) > limit:
        raise BadInput(
            _("“%(key)s” is too long: %(length)s characters, and the limit is %(limit)s.")
            % {"key": key, "length": f"{len(text):,}", "limit": f"{limit:,}"}
        )
    return text


def _encodable(text: str) -> bool:
    """JSON can spell half of a surrogate pair, which no database stores."""
    try:
        text.encode()
    except UnicodeEncodeError:
        return False
    return True
