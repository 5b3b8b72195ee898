"""What an import would do. Nothing here writes."""

import hashlib
import re
from collections import defaultdict
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Count, Max, Model
from django.utils.translation import gettext as _

from crcheck.history.seeding import edited_fields
from crcheck.history.validation import describe
from ethics.importing.changes import Cause, CodePlan, Kind, Plan, Row
from ethics.importing.files import blaming
from ethics.importing.ids import place_of
from ethics.importing.incoming import (
    Incoming,
    IncomingCode,
    IncomingEdition,
    IncomingProvision,
    at_line,
)
from ethics.importing.matching import match_rules
from ethics.lineage import Lineage, new_rule_id
from ethics.models import Code, Edition, Provision
from ethics.signals import links_wanted

_PLACE = ("article", "clause", "heading")


def plan_import(incoming: Incoming) -> Plan:
    links = _links()
    state = _state(links)
    with blaming(incoming.name):
        codes = [_plan_code(code, links, incoming.is_document) for code in incoming.codes]
    return Plan(incoming, codes, _warnings(codes), state)


def _links() -> dict[str, list[str]]:
    links: dict[str, list[str]] = defaultdict(list)
    answers: list[tuple[Any, Any]] = links_wanted.send(Provision)
    for _receiver, found in answers:
        for key, names in found.items():
            links[key] += names
    return dict(links)


def _state(links: dict[str, list[str]]) -> str:
    versions = [
        model.history.aggregate(Max("history_id"), Count("history_id"))
        for model in (Code, Edition, Provision)
    ]
    return hashlib.sha256(repr((versions, sorted(links.items()))).encode()).hexdigest()


def _plan_code(code: IncomingCode, links: dict[str, list[str]], is_document: bool) -> CodePlan:
    _validate(Code(key=code.key, name=code.name, issuer=code.issuer), code.line)
    for edition in (code.edition, *code.editions):
        _validate(Edition(**vars(edition) | {"label": edition.label or "-"}), code.line)
    provisions = Provision.objects.filter(code__key=code.key).select_related("edition")
    stored = {old.key: old for old in provisions}
    listed = {new.key for new in code.provisions}
    lineage = Lineage(Provision.history.filter(code__key=code.key))
    origins = _origins(code, stored, lineage, is_document=is_document)
    returning = {key: old for key, old in origins.items() if old is not stored.get(old.key)}

    in_force = [old for old in stored.values() if not old.retired]
    accounted = listed | {old.key for key, old in origins.items() if key not in returning}
    missing = [old for old in in_force if old.key not in accounted]
    whole = is_document and 2 * len(missing) <= len(in_force)
    if not whole:  # A part of a code can't show that a rule has left a number which it omits.
        complete = {new.key for new in code.provisions if new.exact}  # Our own export can.
        origins = {
            key: old
            for key, old in origins.items()
            if old.key in listed or old.retired or key in complete
        }
        origins |= returning

    moves: dict[str, str | None] = {
        old.key: key for key, old in origins.items() if old.key != key and key not in returning
    }
    orders = _orders(code.provisions, stored, whole=whole)
    rules = _rules(code.provisions, origins, lineage)
    rows = []
    for new in code.provisions:
        row = Row(Kind.NEW, new.key, "", new.line, stored.get(new.key), origins.get(new.key))
        if new.key in returning:
            row.ousted_in = lineage.ousted_in(returning[new.key])
        _plan_row(row, code, new, order=orders[new.key], rule=rules[new.key])
        if row.moved_from:
            row.moved_links = links.get(row.moved_from.key, [])
        if row.stored and not _keeps_its_rule(row) and row.key not in moves:
            moves[row.key], row.lost_links = None, links.get(row.key, [])
        rows.append(row)
    for old in missing if whole else []:
        rows.append(Row(Kind.GONE, old.key, old.label, 0, old, lost_links=links.get(old.key, [])))
    current = Code.objects.filter(key=code.key).first()
    return CodePlan(code, current is None, _code_values(code, current), rows, moves)


def _origins(
    code: IncomingCode, stored: dict[str, Provision], lineage: Lineage, *, is_document: bool
) -> dict[str, Provision]:
    """For each incoming id, the stored provision or the past version whose rule it continues."""
    # A number that a rule has left still shows that rule's words, and mustn't claim it back.
    still_retired = {new.key for new in code.provisions if new.retired}
    vacated = {key: old for key, old in stored.items() if lineage.is_vacated(old)}
    ousted = lineage.ousted()
    for version in ousted:
        version.edition = None  # It may have been deleted since.
    origins = match_rules(
        [old for key, old in stored.items() if key not in vacated],
        code.provisions,
        is_document=is_document,
        vouched=not code.edition.unverified,
        ousted=ousted,
    )
    return origins | {key: old for key, old in vacated.items() if key in still_retired}


def _rules(
    rows: list[IncomingProvision], origins: dict[str, Provision], lineage: Lineage
) -> dict[str, str]:
    taken = {version.rule_id for version in lineage.versions}
    rules = {key: old.rule_id for key, old in origins.items()}
    rules |= {new.key: new_rule_id(new.key, taken) for new in rows if new.key not in origins}
    for new in rows:
        was_retired = new.key in origins and origins[new.key].retired
        if new.retired and new.moved_to in rules and not was_retired:
            rules[new.key] = rules[new.moved_to]
    return rules


def _code_values(code: IncomingCode, current: Code | None) -> dict[str, str]:
    """A file fills in a name or an issuer, but never undoes what staff typed."""
    given = {"name": code.name, "issuer": code.issuer}
    if current is None:
        return given
    changed = {name for name, value in given.items() if value and getattr(current, name) != value}
    return {name: given[name] for name in changed and changed - edited_fields(current)}


def _orders(
    rows: list[IncomingProvision], stored: dict[str, Provision], *, whole: bool
) -> dict[str, int]:
    if whole or not stored:
        return {new.key: position * 10 for position, new in enumerate(rows, start=1)}
    orders = {key: old.order for key, old in stored.items()}
    order = 0
    for key in sorted({*stored, *(new.key for new in rows)}, key=_rank):
        order = orders.setdefault(key, order) + 1  # A new one follows the number before it.
    return orders


def _rank(key: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(4), key.replace("_preamble", "_0"))


def _plan_row(
    row: Row, code: IncomingCode, new: IncomingProvision, *, order: int, rule: str
) -> None:
    stored, origin, edition = row.stored, row.origin, new.edition or code.edition
    values = _merged(new, origin, trusted=not edition.unverified, in_place=origin is stored)
    if stored and not new.exact and _keeps_its_rule(row):
        values["gist"] = values["gist"] or stored.gist
    values["order"] = new.order if new.exact else order
    values["rule"] = "" if rule == new.key else rule
    draft = Provision(key=new.key, code_name=code.name, **values)
    _validate(draft, new.line)
    if not (draft.wording or draft.gist):
        raise at_line(new.line, _("%(id)s has neither wording nor a gist.") % {"id": new.key})
    if stored:
        values = {name: value for name, value in values.items() if getattr(stored, name) != value}
    row.label, row.values = draft.label, values
    if (new.wording or new.edition) and (
        "wording" in values or _supersedes(edition, stored, exact=new.exact)
    ):
        row.edition = edition
    row.cause = _cause(row, new, edition)
    if row.cause:
        row.kind = Kind.CONFLICT
    elif stored:
        is_verified_now = row.edition and _is_unverified(stored) and not edition.unverified
        row.kind = Kind.UNCHANGED if row.is_as_stored and not is_verified_now else Kind.CHANGED


def _keeps_its_rule(row: Row) -> bool:
    """Also when an earlier file brought the rule under an id that belied its number."""
    if row.origin is None or row.stored is None or row.ousted_in:
        return False
    return place_of(row.origin) == place_of(row.stored)


def _merged(
    new: IncomingProvision, origin: Provision | None, *, trusted: bool, in_place: bool
) -> dict[str, Any]:
    """The provision after the import: what the file gives, over what the rule had."""
    old = origin or Provision()
    values: dict[str, Any] = {name: getattr(new, name) for name in (*_PLACE, "gist", "retired")}
    values["wording"] = new.wording or old.wording
    if new.exact:
        return values | {"keywords": "\n".join(new.keywords)}
    values["gist"] = new.gist or old.gist
    values["keywords"] = "\n".join(dict.fromkeys([*old.keywords.splitlines(), *new.keywords]))
    if origin and in_place and not trusted:
        values |= {name: getattr(old, name) for name in (*_PLACE, "retired")}
    elif not new.heading and not _is_unverified(old):
        values["heading"] = old.heading
    return values


def _supersedes(edition: IncomingEdition, stored: Provision | None, *, exact: bool) -> bool:
    """Whether unchanged wording is now better credited to the file's edition."""
    current = stored.edition if stored else None
    if current is None:
        return True
    if edition.unverified != current.unverified:
        return current.unverified
    if current.label.startswith(edition.label):  # Another copy is named "label (2)".
        return False
    if edition.date and current.date:
        return edition.date > current.date or (exact and edition.date == current.date)
    return not edition.unverified


def _cause(row: Row, new: IncomingProvision, edition: IncomingEdition) -> Cause | None:
    stored = row.stored
    if row.ousted_in:
        return Cause.RETURNED
    if row.moved_from:
        return Cause.MOVED
    if stored is None:
        return None
    if row.origin is None:
        return Cause.REPLACED
    if stored.wording and "wording" in row.values:
        if edition.unverified == _is_unverified(stored):
            return Cause.WORDING
        return Cause.UNVERIFIED if edition.unverified else Cause.VERIFIED
    guarded = {"gist", "retired", *(("keywords", *_PLACE) if new.exact else ())} & set(row.values)
    if guarded and guarded & edited_fields(stored):
        return Cause.RETIRED if stored.retired and "retired" in guarded else Cause.EDITED
    return None


def _is_unverified(provision: Provision) -> bool:
    return bool(provision.edition and provision.edition.unverified)


def _validate(draft: Model, line: int) -> None:
    try:
        draft.clean_fields(exclude=["code", "edition"])
    except ValidationError as error:
        raise at_line(line, describe(error, type(draft))) from error
    if re.search("[\0\ud800-\udfff]", "".join(map(str, vars(draft).values()))):
        raise at_line(line, _("The text holds a character that can't be stored."))


def _warnings(codes: list[CodePlan]) -> list[str]:
    warnings = []
    rows = [row for code in codes for row in code.rows if row.kind in (Kind.NEW, Kind.CHANGED)]
    if any(row.edition and row.edition.unverified for row in rows):
        warnings.append(
            _(
                "The file doesn't say where its wording came from, so it is marked “origin "
                "unknown”. It may be abridged: import the published codes before you quote it."
            )
        )
    for code in codes:
        warnings += [
            _("The file's %(given)s is %(id)s here, as its article and clause show.")
            % {"given": new.misfiled_as, "id": new.key}
            for new in code.incoming.provisions
            if new.misfiled_as
        ]
        date = code.incoming.edition.date
        if date and Edition.objects.filter(code__key=code.incoming.key, date__gt=date).exists():
            warnings.append(
                _("The library has a newer edition of %(code)s than this file.")
                % {"code": code.incoming.name}
            )
    return warnings
