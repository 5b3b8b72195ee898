"""Which code and which provision a file means. Nobody has to invent an id."""

import hashlib
import re

from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from ethics.importing.incoming import Incoming, IncomingCode, IncomingProvision, at_line
from ethics.models import Code, Provision
from ethics.parsing.names import KNOWN_CODES, bare, known_code


def find_code(name: str) -> str | None:
    """The id of the stored or well-known code with this name or id."""
    stored = dict(Code.objects.values_list("key", "name"))
    if name in stored or name in KNOWN_CODES:
        return name
    known = known_code(name)
    namesakes = [key for key in stored if bare(stored[key]) == bare(name)]
    # A code that was imported before the catalogue listed it is there twice. Ours has the links.
    return known if known in namesakes or not namesakes else namesakes[0]


def name_codes(incoming: Incoming, *, chosen: str, fallback: str) -> None:
    """Give every code and provision its id."""
    if chosen:
        _choose(incoming, chosen)
    seen: set[str] = set()
    for code in incoming.codes:
        code.name = code.name or fallback
        if not code.name:
            raise at_line(
                code.line, _("The code has no title. Put its name above it, or say which it is.")
            )
        if not code.key:
            code.key = find_code(code.name) or _new_key(code)
            stored = Code.objects.filter(key=code.key).first()
            code.name = stored.name if stored else KNOWN_CODES.get(code.key, code.name)
        if code.key in seen:
            raise at_line(code.line, _("%(id)s is listed twice.") % {"id": code.name})
        seen.add(code.key)
        _name_provisions(code, by_place=not incoming.is_document)
    _refuse_clashes(incoming)


def _choose(incoming: Incoming, chosen: str) -> None:
    if len(incoming.codes) > 1:
        names = ", ".join(code.name or "?" for code in incoming.codes)
        raise BadInput(
            _("One code was named, but the file holds several: %(names)s") % {"names": names}
        )
    [code] = incoming.codes
    titled = code.key or (code.name and find_code(code.name))
    if titled and titled != find_code(chosen):
        raise at_line(
            code.line,
            _("This is %(title)s, not the code that was named.") % {"title": code.name},
        )
    if not code.key:
        code.name = chosen


def _new_key(code: IncomingCode) -> str:
    """What the file's own ids start with, or else the same id wherever this name is imported."""
    keys = [row.key for row in code.provisions if row.key]
    if stored := Provision.objects.filter(key__in=keys[:1]).first():
        return stored.code.key  # renamed since the file was written
    numbered = (re.match(r"([A-Za-z][\w-]*?)_(?:\d|preamble|general|addendum)", k) for k in keys)
    prefixes = {match[1] for match in numbered if match}
    if len(prefixes) == 1 and not find_code(prefix := prefixes.pop()):
        return prefix
    return f"code_{hashlib.sha256(bare(code.name).encode()).hexdigest()[:6]}"


def _name_provisions(code: IncomingCode, *, by_place: bool) -> None:
    stored = {row.key: row for row in Provision.objects.filter(code__key=code.key)}
    places = {place_of(row): row for row in stored.values() if not row.retired}
    listed = {row.key for row in code.provisions}
    for row in code.provisions:
        there = places.get(place_of(row)) if by_place and not row.exact else None
        if not row.key:
            row.key = there.key if there else f"{code.key}_{row.suffix}"
        elif there and there.key not in listed and _is_misfiled(row, code, stored.get(row.key)):
            row.misfiled_as, row.key = row.key, there.key


def _is_misfiled(row: IncomingProvision, code: IncomingCode, holder: Provision | None) -> bool:
    """Whether its id is another provision's, or will be once the whole code is imported."""
    if holder:
        return place_of(holder) != place_of(row)
    return bool(re.fullmatch(rf"{re.escape(code.key)}(?:_\d+)+", row.key))


def place_of(row: Provision | IncomingProvision) -> tuple[str, str]:
    return bare(row.article), bare(row.clause)


def _refuse_clashes(incoming: Incoming) -> None:
    owners = dict(Provision.objects.values_list("key", "code__key"))
    seen: set[str] = set()
    for code in incoming.codes:
        for row in code.provisions:
            if row.key in seen:
                raise at_line(row.line, _("%(id)s is listed twice.") % {"id": row.key})
            if owners.get(row.key, code.key) != code.key:
                raise at_line(row.line, _("%(id)s belongs to another code.") % {"id": row.key})
            seen.add(row.key)
