"""The change log as a file, streamed in flat memory."""

import json
from collections.abc import Iterator

from django.http import HttpRequest, StreamingHttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from crcheck.files.spreadsheets import csv_bytes
from crcheck.history.log.api import ChangeSerializer
from crcheck.history.log.display import Line
from crcheck.history.log.filters import Entries

_CHUNK = 500


def csv_file(request: HttpRequest, entries: Entries) -> StreamingHttpResponse:
    rows = _table(entries, site=request.build_absolute_uri("/").removesuffix("/"))
    return _download(csv_bytes(rows), "csv", "text/csv")


def jsonl_file(request: HttpRequest, entries: Entries) -> StreamingHttpResponse:
    represent = ChangeSerializer().to_representation
    lines = (json.dumps(represent(e), ensure_ascii=False) for e in entries.iterator(_CHUNK))
    return _download((f"{line}\n".encode() for line in lines), "jsonl", "application/jsonl")


FORMATS = {"csv": csv_file, "jsonl": jsonl_file}


def _table(entries: Entries, *, site: str) -> Iterator[list[object]]:
    yield [
        *(_("Number"), _("When"), _("Who"), _("Kind"), _("Action"), _("Object"), _("Reason")),
        *(_("Before the change"), _("After the change"), _("Link")),
    ]
    for entry in entries.iterator(_CHUNK):
        line = Line(entry)
        url = line.url
        yield [
            entry.pk,
            f"{timezone.localtime(entry.created_at):%Y-%m-%d %H:%M:%S}",
            entry.actor_name,
            str(line.source.label),
            line.action,
            line.title,
            entry.reason,
            "\n".join(f"{change.label}: {change.old}" for change in line.changes if change.old),
            "\n".join(f"{change.label}: {change.new}" for change in line.changes if change.new),
            url and site + url,
        ]


def _download(content: Iterator[bytes], suffix: str, media_type: str) -> StreamingHttpResponse:
    name = f"changes-{timezone.localdate()}.{suffix}"
    return StreamingHttpResponse(
        content,
        content_type=f"{media_type}; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )
