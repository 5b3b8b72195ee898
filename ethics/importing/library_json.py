"""ethics_library.json, read and written. docs/library.md describes the keys that we add."""

import json
import re
import unicodedata
from collections import Counter
from typing import Annotated, Any, TypeVar

import pydantic
from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.files.json_text import load_json
from ethics.importing.incoming import (
    Incoming,
    IncomingCode,
    IncomingEdition,
    IncomingProvision,
    at_line,
)
from ethics.lineage import moved_to
from ethics.models import Code, Provision
from ethics.parsing.clause_numbers import read_place
from ethics.parsing.names import bare

_Model = TypeVar("_Model", bound=pydantic.BaseModel)
_Text = Annotated[
    str,
    pydantic.BeforeValidator(lambda value: "" if value is None else value),
    pydantic.AfterValidator(lambda text: unicodedata.normalize("NFC", text).strip()),
    pydantic.Field(coerce_numbers_to_str=True),
]


class _Row(pydantic.BaseModel):
    source: _Text
    article: _Text
    clause: _Text = ""
    title: _Text = ""
    full_text: _Text = ""
    keywords: list[_Text] | None = None
    code: _Text = ""
    gist: _Text = ""
    edition: _Text = ""
    order: int = 0
    retired: bool = False
    moved_to: _Text = ""


class _Source(pydantic.BaseModel):
    name: _Text
    issuer: _Text = ""
    editions: list[IncomingEdition] = []


def export_library() -> dict[str, Any]:
    provisions = Provision.objects.select_related("code", "edition")
    return {
        "version": "2.0",
        "codes": {
            provision.key: {
                "source": provision.code.name,
                "article": provision.article,
                "clause": provision.clause or None,
                "title": provision.heading,
                "full_text": provision.wording or None,
                "keywords": provision.keywords.splitlines(),
                "code": provision.code.key,
                "gist": provision.gist,
                "edition": provision.edition.label if provision.edition else None,
                "order": provision.order,
                "retired": provision.retired,
                **({"moved_to": now.key} if (now := moved_to(provision)) else {}),
            }
            for provision in provisions.order_by("code__key", "order", "key")
        },
        "sources": {
            code.key: {
                "name": code.name,
                "issuer": code.issuer,
                "editions": list(
                    code.editions.order_by("label").values(*IncomingEdition.model_fields)
                ),
            }
            for code in Code.objects.order_by("key")
        },
    }


def as_json(library: dict[str, Any]) -> str:
    return json.dumps(library, ensure_ascii=False, indent=2, default=str) + "\n"


def read_library(text: str) -> Incoming:
    library = load_json(text)
    if not isinstance(library, dict) or not isinstance(library.get("codes"), dict):
        raise BadInput(_('This isn\'t an ethics_library.json: it has no "codes" object.'))
    lines = _lines_of_keys(text)
    json.loads(text, object_pairs_hook=lambda pairs: _refuse_repeats(pairs, lines))
    sources = library.get("sources")
    codes: dict[str, IncomingCode] = {}
    for key, value in sources.items() if isinstance(sources, dict) else ():
        line = lines.get(key, 1)
        codes[key] = IncomingCode(line=line, key=key, **vars(_valid(_Source, key, value, line)))
    for key, value in library["codes"].items():
        line = lines.get(key, 1)
        row = _valid(_Row, key, value, line)
        exact = row.code in codes and "retired" in row.model_fields_set
        named = IncomingCode(line=line, name=row.source)
        code = codes.get(row.code) or codes.setdefault(f":{bare(row.source)}", named)
        code.provisions.append(_provision(key, row, code, line, exact=exact))
    if not codes:
        raise BadInput(_("The file holds no provisions."))
    return Incoming(codes=list(codes.values()))


def _provision(
    key: str, row: _Row, code: IncomingCode, line: int, *, exact: bool
) -> IncomingProvision:
    if not key:
        raise at_line(line, _("A provision has no id."))
    edition = next((e for e in code.editions if e.label == row.edition), None)
    if exact and row.edition and edition is None:
        raise at_line(
            line,
            _("%(id)s names an edition that the file doesn't list: %(edition)s")
            % {"id": key, "edition": row.edition},
        )
    place = row if exact else read_place(row.article, row.clause)
    return IncomingProvision(
        line=line,
        key=key,
        article=place.article,
        clause=place.clause,
        heading=row.title,
        wording=row.full_text,
        gist=row.gist,
        keywords=row.keywords or [],
        exact=exact,
        edition=edition,
        order=row.order,
        retired=row.retired,
        moved_to=row.moved_to,
    )


def _valid(model: type[_Model], key: str, value: object, line: int) -> _Model:
    try:
        return model.model_validate(value)
    except pydantic.ValidationError as error:
        first = error.errors()[0]
        where = ".".join([key, *map(str, first["loc"])])
        raise at_line(line, f"{where}: {first['msg']}") from error


def _lines_of_keys(text: str) -> dict[str, int]:
    """Where each object that has a name last stands."""
    lines = {}
    line, position = 1, 0
    for match in re.finditer(r'"([^"\n]{0,200})"\s*:\s*\{', text):
        line += text.count("\n", position, match.start())
        lines[match[1]], position = line, match.start()
    return lines


def _refuse_repeats(pairs: list[tuple[str, Any]], lines: dict[str, int]) -> None:
    """A JSON parser would keep the last of them, and lose the others without a word."""
    for key, count in Counter(key for key, _value in pairs).items():
        if count > 1:
            raise at_line(lines.get(key, 1), _("%(id)s is listed twice.") % {"id": key})
