"""Bytes in any format to an `Incoming`, with the provenance of its wording."""

import hashlib
import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import PurePath
from urllib.parse import unquote, urlsplit

from django.conf import settings
from django.utils.translation import gettext as _

from crcheck import net
from crcheck.errors import BadInput
from crcheck.files.documents import MAX_BYTES, read_text
from crcheck.files.encodings import decode
from crcheck.files.errors import too_large
from crcheck.files.formats import Format, detect
from ethics.importing.from_table import read_rows
from ethics.importing.from_text import read_document
from ethics.importing.ids import find_code, name_codes
from ethics.importing.incoming import Incoming, IncomingEdition
from ethics.importing.library_json import read_library
from ethics.parsing.dates import latest_edition

UNVERIFIED = "출처 미확인 문안"


@dataclass(frozen=True)
class Stated:
    """What the curator says about a file. It outranks what the file says."""

    code: str = ""  # a stored code's id, or any code's name
    issuer: str = ""
    edition: str = ""
    source: str = ""
    official: bool = False


def read_file(name: str, data: bytes, stated: Stated) -> Incoming:
    with blaming(name):
        incoming, is_json = _read(name, data)
        stem = PurePath(name).stem
        name_codes(incoming, chosen=stated.code, fallback=stem if find_code(stem) else "")
        if (stated.issuer or stated.edition) and len(incoming.codes) > 1:
            raise BadInput(_("The file holds several codes, so one edition or issuer can't fit."))
    incoming.name = name
    digest = hashlib.sha256(data).hexdigest()
    # The JSON format doesn't say where its wording came from, and some of it is abridged.
    unverified = is_json and not (stated.source or stated.official)
    for code in incoming.codes:
        label, date = code.edition.label, code.edition.date
        if stated.edition:
            label, date = stated.edition, latest_edition([stated.edition])[1] or date
        code.issuer = stated.issuer or code.issuer
        code.edition = IncomingEdition(
            label=label or (UNVERIFIED if unverified else ""),
            date=date,
            source=stated.source or name,
            digest=digest,
            secondary=not stated.official,
            unverified=unverified,
        )
    return incoming


def fetch_compilation() -> Incoming:
    url = settings.CRCHECK_ETHICS_URL
    data = net.fetch(url).content
    if (digest := hashlib.sha256(data).hexdigest()) != settings.CRCHECK_ETHICS_SHA256:
        raise BadInput(
            _(
                "%(url)s isn't the expected file, so nothing was imported. Its SHA-256 is "
                "%(found)s, and CRCHECK_ETHICS_SHA256 is %(expected)s."
            )
            % {"url": url, "found": digest, "expected": settings.CRCHECK_ETHICS_SHA256}
        )
    name = unquote(PurePath(urlsplit(url).path).name) or url
    return read_file(name, data, Stated(source=url))


@contextmanager
def blaming(name: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from error


def _read(name: str, data: bytes) -> tuple[Incoming, bool]:
    if len(data) > MAX_BYTES:
        raise too_large(MAX_BYTES)
    kind = detect(name, data)
    if kind in (Format.JSON, Format.JSON_LINES):
        return read_library(decode(data)), True
    if kind in (Format.CSV, Format.XLSX):
        return read_rows(name, io.BytesIO(data)), False
    return read_document(read_text(name, data)), False
