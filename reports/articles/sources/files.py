"""The rows of one file, whatever its format. Nothing is fetched here."""

import re
from collections.abc import Iterator, Mapping
from typing import BinaryIO

from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.files.documents import MAX_BYTES, read_text
from crcheck.files.encodings import open_text, peek_text, rewindable
from crcheck.files.errors import too_large
from crcheck.files.formats import HEAD_BYTES, Format, detect
from reports.articles import pasted
from reports.articles.feeds.parsing import looks_like_feed, parse_feed
from reports.articles.pages import read_page, read_single_file
from reports.articles.sources import json_rows, texts
from reports.articles.sources.columns import ESSENTIAL, field_named
from reports.articles.sources.foreign_xml import foreign_xml, is_foreign_xml
from reports.articles.sources.records import Record, table_records
from reports.articles.sources.rows import Row
from reports.articles.sources.sheets import Sheet, TablePreview

_PLAIN = {Format.TEXT, Format.MARKDOWN}
_FEED_SUMMARY = 400  # A body of fewer characters is more likely a summary than the article.


def read_file(name: str, stream: BinaryIO, columns: Mapping[str, str] = {}) -> Iterator[Row]:
    """Yields at least one row. A fault that ends the reading is the last, without a position.

    `columns` gives a column or key its field, or "" to ignore it. Others go by their names.
    """
    empty = True
    try:
        for row in _rows(name, rewindable(stream), columns):
            empty = False
            yield row.explained()
    except BadInput as error:
        rest = _("The rest of the file wasn't read.")
        yield Row(error if empty else BadInput(f"{error} {rest}"))
    else:
        if empty:
            yield Row(BadInput(_("The file holds no articles.")))


def preview_table(
    name: str, stream: BinaryIO, columns: Mapping[str, str] = {}
) -> TablePreview | None:
    """How a table or JSON list would be read, from its first rows. None for any other file."""
    try:
        records = _records(name, rewindable(stream), columns)
    except BadInput:
        return None
    if records is None:
        return None
    preview = Sheet(records, columns).preview()
    is_one_article = [row.position for row in preview.rows] == [""]
    return None if is_one_article and not preview.problem and not columns else preview


def read_feed(data: bytes) -> Iterator[Row]:
    if is_foreign_xml(data[:HEAD_BYTES]):
        raise foreign_xml(data[:HEAD_BYTES])
    items = parse_feed(data).items
    if not items:
        raise BadInput(_("The feed has no items."))
    for number, item in enumerate(items, 1):
        row = Row.attempt(item.to_incoming, f"#{number}")
        if 0 < len(item.body) < _FEED_SUMMARY:
            row = row.as_excerpt(_("The feed seems to give only the beginning of the article."))
        yield row


def _rows(name: str, stream: BinaryIO, columns: Mapping[str, str]) -> Iterator[Row]:
    if (records := _records(name, stream, columns)) is not None:
        return Sheet(records, columns).rows()
    note = _("This isn't a table or JSON, so no column was assigned.") if columns else ""
    return (row.noting(note) for row in _other_rows(name, stream))


def _other_rows(name: str, stream: BinaryIO) -> Iterator[Row]:
    head = _head(stream)
    if _is_xml(name, head):
        yield from read_feed(_whole(stream))
    elif _is_links(kind := detect(name, head), peek_text(head)):
        yield from texts.read_links(open_text(stream))
    else:
        yield _document(name, kind, _whole(stream))


def _records(name: str, stream: BinaryIO, columns: Mapping[str, str]) -> Iterator[Record] | None:
    """None, with the stream where it was, unless the file is a table or JSON."""
    head = _head(stream)
    if _is_xml(name, head):
        return None
    kind, opening = detect(name, head), peek_text(head)
    if kind in {Format.JSON, Format.JSON_LINES} or (
        kind in _PLAIN and json_rows.looks_like_json(opening)
    ):
        return json_rows.read_json(open_text(stream))
    if (kind in {Format.TEXT, Format.CSV} and _has_header(opening, columns)) or (
        kind in {Format.CSV, Format.XLSX} and not _is_links(kind, opening)
    ):
        return table_records(name, stream, columns)
    return None


def _head(stream: BinaryIO) -> bytes:
    start = stream.tell()
    head = stream.read(HEAD_BYTES)
    stream.seek(start)
    return head


def _is_xml(name: str, head: bytes) -> bool:
    is_named = name.lower().endswith((".xml", ".rss", ".atom"))
    return is_named or looks_like_feed(head) or is_foreign_xml(head)


def _is_links(kind: Format, opening: str) -> bool:
    return kind in {*_PLAIN, Format.CSV} and texts.looks_like_links(opening)


def _document(name: str, kind: Format, data: bytes) -> Row:
    if kind is Format.MHTML:
        return Row(read_single_file(data))
    if kind is not Format.HTML:
        text = read_text(name, data)
        reading = texts.from_markdown(text) if kind is Format.MARKDOWN else pasted.read_text(text)
        return Row(reading.incoming, set_aside=reading.set_aside, doubt=reading.doubt)
    if name.lower().endswith((".xls", ".xlsx", ".csv")):
        raise BadInput(_("This table is really a web page. Open it in Excel and save it as XLSX."))
    return Row(read_page(data))


def _has_header(opening: str, columns: Mapping[str, str]) -> bool:
    """A table may come down a pipe, and Excel's "Unicode text" is one under the name .txt."""
    for line in opening.splitlines()[:5]:
        cells = [cell.strip('" ') for cell in re.split(r"[,;\t]", line)[:100]]
        named = {columns.get(cell) or field_named(cell) for cell in cells}
        if len(named - {None}) > 1 and named & ESSENTIAL:
            return True
    return False


def _whole(stream: BinaryIO) -> bytes:
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise too_large(MAX_BYTES)
    return data
