"""An article from a table's row or a JSON object. Only its headline or body can cost the row."""

import math
import re
from collections.abc import Mapping
from functools import partial

from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.jobs.models import storable
from reports.articles.incoming import Incoming, checked_link, is_link
from reports.articles.sources.columns import ESSENTIAL, Match, field_named, quoted
from reports.articles.sources.records import Record, as_text, prose_length
from reports.articles.sources.rows import Link, Row, Unassigned

__all__ = ["field_named", "from_fields", "from_record", "with_scheme"]

_OPTIONAL = ("id", "outlet", "byline", "date", "url")
_BODY = 100  # Characters of prose that may be an article even where the body is stated.
# What people write about an article is never its body.
_REMARKS = re.compile(r"^(labels?|faults|notes?|memo|비고|메모|의견)\b|quotes$", re.IGNORECASE)
_NO_DAY = re.compile(r"(19|20)\d\d[년.]?(\s*[-./]?\s*(0?[1-9]|1[0-2])[월.]?)?(\s*\(.*\))?")
_NOTHING = {"-", "–", "—", "n/a", "#n/a", "na", "nan", "nat", "none", "null", "없음", "미상"}
_BARE_ADDRESS = re.compile(r"www\.\S+|[a-z0-9-]+(\.[a-z0-9-]+)*\.[a-z]{2,}/\S*", re.IGNORECASE)
# "news/view.do" and "view.php/1" are paths whose site is missing.
_PAGE_NAME = re.compile(r"[^/]*\.(php|html?|aspx?|jsp|do)([/?]|$)", re.IGNORECASE)
_BROKEN_SCHEME = re.compile(r"(?:https?:/*(?=http))?(https?)(?::/*|;?//)(?=\w)|//(?=\w)", re.I)


def with_scheme(address: str) -> str:
    return f"https://{address}" if _BARE_ADDRESS.fullmatch(address) else address


def from_record(record: Record, match: Match) -> Row:
    fields: dict[str, object] = {}
    passed_over = list(match.unread)
    for field, names in match.names.items():
        values = {name: _plain(field, record.values[name]) for name in names}
        if field == "body" and match.joins_body:
            fields[field] = "\n".join(map(as_text, values.values()))
            continue
        used = next((name for name in names if values[name]), names[0])
        fields[field] = values[used]
        if field == "body" or (field == "summary" and not _has_title(record, match)):
            passed_over += [name for name in names if name != used or field == "summary"]

    body = as_text(fields.get("body") or (fields.get("summary") if fields.get("title") else ""))
    texts = (name for name in passed_over if not _REMARKS.search(name))
    lengths = {name: prose_length(record.values[name]) for name in texts}
    name = max(lengths, key=lengths.__getitem__, default="")
    if not name or lengths[name] <= len(body) or ("body" in fields and lengths[name] < _BODY):
        return _without_prose(record, match, fields)
    problem = _(
        "The text under “%(name)s” wasn't read. If it is the body, rename it to “body” or assign "
        "it to the body. If not, set it not to be read."
    ) % {"name": storable(name)[:100]}
    is_link_row = fields.get("url") and not fields.get("title") and lengths[name] < _BODY
    if is_link_row or prose_length(fields.get("body")):
        return from_fields(fields, record.position).noting_unread(problem)
    return Row(Unassigned(problem), record.position, _own_id(fields))


def _has_title(record: Record, match: Match) -> bool:
    return any(record.values[name] for name in match.names.get("title", ()))


def _without_prose(record: Record, match: Match, fields: dict[str, object]) -> Row:
    if not ESSENTIAL & fields.keys() and match.unread:
        problem = _(
            "No headline, body or link was found among %(names)s. "
            "Rename them to “title” and “body”, or assign them to those fields."
        )
        refusal = Unassigned(problem % {"names": quoted(match.unread)})
        return Row(refusal, record.position, _own_id(fields))
    row = from_fields(fields, record.position)
    is_headline_only = isinstance(row.outcome, Incoming) and not row.outcome.body
    if record.in_table and "body" not in fields and is_headline_only:
        return row.noting(_("No column is named “본문” or “body”, so only the headline was read."))
    return row


def from_fields(fields: Mapping[str, object], position: str = "") -> Row:
    """What is optional and can't be read is left out, with a note."""
    usable, notes = dict(fields), []
    summary = fields.get("summary")
    is_summary = not fields.get("body") and fields.get("title") and isinstance(summary, str)
    if is_summary and summary:
        usable["body"] = summary
    if not usable.get("title") and not usable.get("body") and (url := fields.get("url")):
        link = partial(_link, _mended(as_text(url)))
        return Row.attempt(link, position, _own_id(fields))
    for field in _OPTIONAL:
        if fields.get(field) not in (None, ""):
            usable[field], note = _usable(field, fields[field])
            notes.append(note)
    row = Row.attempt(partial(Incoming.from_fields, usable), position, _own_id(fields))
    if not isinstance(row.outcome, Incoming):
        return row
    if is_summary and summary:
        row = row.as_excerpt(_("There is no body, so the summary was read instead."))
    return row.noting(*notes)


def _link(url: str) -> Link:
    return Link(checked_link(url))


def _usable(field: str, value: object) -> tuple[object, str]:
    """The value, mended or empty if need be, and what to tell the user."""
    if field == "url":
        given = as_text(value)
        if is_link(given):
            return given, ""
        shown = {"link": " ".join(storable(given[:100]).split())}
        if is_link(mended := _mended(given)):
            return mended, _("The link “%(link)s” was malformed, and has been mended.") % shown
        return "", _("The link “%(link)s” isn't a whole web address, so it was left out.") % shown
    if field == "date" and isinstance(value, str) and _NO_DAY.fullmatch(value):
        # Making up a day would mislead, and the article is worth auditing without one.
        return "", _("A date that names no day was left out.")
    try:
        Incoming.from_fields({"title": "-", field: value})
    except BadInput as error:
        note = _("%(problem)s The article was read without “%(field)s”.")
        return "", note % {"problem": storable(str(error)), "field": field}
    return value, ""


def _mended(address: str) -> str:
    """Only what can be meant in one way: a path isn't given a site by guessing."""
    address = address.strip("<>\"' ")
    if broken := _BROKEN_SCHEME.match(address):
        rest = address[broken.end() :]
        if not _PAGE_NAME.match(rest):
            return f"{(broken[1] or 'https').lower()}://{rest}"
    return address if _PAGE_NAME.match(address) else with_scheme(address)


def _plain(field: str, value: object) -> object:
    """Text, where the value is another way to write it. Incoming refuses what is left."""
    match value:
        case None | [] | {} if not value:
            return ""
        case float() if math.isnan(value):  # How pandas writes an empty cell.
            return ""
        case int() | float() if field in {"id", "date"} and not isinstance(value, bool):
            return str(value).removesuffix(".0")
        case list() if all(isinstance(part, str | None) for part in value):
            return ("\n" if field == "body" else ", ").join(filter(None, value))
        case str() if field not in {"id", "title"} and value.strip().lower() in _NOTHING:
            return ""
        case str() if field == "url" and not _PAGE_NAME.match(value):
            return with_scheme(value.strip())
        case str():
            return value.strip()
    return value


def _own_id(fields: Mapping[str, object]) -> str:
    value = fields.get("id")
    return storable(value)[:200] if isinstance(value, str) else ""
