"""From the bytes of a checklist file to its rows, and from a row back to its line."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from pydantic import BaseModel, ValidationError

from crcheck.errors import BadInput
from crcheck.files.encodings import decode
from crcheck.files.json_text import load_json
from criteria.exchange.format import Checklist, Row

MAX_BYTES = 5 * 1024 * 1024

Path = tuple[str | int, ...]

_BETWEEN_VALUES = re.compile(r"[\s,:]*")
_skip_value = json.JSONDecoder().raw_decode


@dataclass(frozen=True)
class ChecklistFile:
    name: str
    text: str
    checklist: Checklist

    def rows(self) -> Iterator[tuple[Row, Path]]:
        """Every row at every depth, in the order of the file."""
        return _walk(self.checklist, ())

    def place(self, row: Row, *inside: str | int) -> str:
        path = next(path for other, path in self.rows() if other is row)
        return _place(self.name, self.text, (*path, *inside))


def read_checklist(data: bytes, *, name: str) -> ChecklistFile:
    try:
        if len(data) > MAX_BYTES:
            raise BadInput(_("A checklist file may have at most 5 MB."))
        text = re.sub(r"\r\n?", "\n", decode(data))
        content = load_json(text)
        if not isinstance(content, dict) or "categories" not in content:
            raise BadInput(_("This isn't a criteria_checklist.json: it has no “categories”."))
        return ChecklistFile(name, text, Checklist.model_validate(content))
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from error
    except RecursionError as error:
        cause = _("The JSON is nested too deeply.")
        raise BadInput(f"{name}: {cause}") from error
    except ValidationError as error:
        problem = error.errors()[0]
        key = next((part for part in problem["loc"][::-1] if isinstance(part, str)), "categories")
        if problem["type"] == "missing":
            cause = _("“%(key)s” is missing.") % {"key": key}
        else:
            cause = _("The value of %(name)s can't be used: %(reason)s")
            cause %= {"name": key, "reason": problem["msg"]}
        raise BadInput(f"{_place(name, text, problem['loc'])}: {cause}") from error


def _walk(part: BaseModel, path: Path) -> Iterator[tuple[Row, Path]]:
    for key, value in part:
        for index, row in enumerate(value if isinstance(value, list) else []):
            if isinstance(row, Row):
                yield row, (*path, key, index)
                yield from _walk(row, (*path, key, index))


def _place(name: str, text: str, path: Sequence[str | int]) -> str:
    """The line of the value at `path`, or of the last container on the way that exists."""
    offset = _next_value(text, 0)
    for step in path:
        offset = dict(_members(text, offset)).get(step, offset)
    return _("%(file)s, line %(line)d") % {"file": name, "line": text.count("\n", 0, offset) + 1}


def _members(text: str, start: int) -> Iterator[tuple[str | int, int]]:
    """The keys of the object or array at `start`, each with the offset of its value."""
    if text[start] not in "[{":
        return
    offset, index = _next_value(text, start + 1), 0
    while text[offset] not in "]}":
        key: str | int = index
        if text[start] == "{":
            key, end = _skip_value(text, offset)
            offset = _next_value(text, end)
        yield key, offset
        offset, index = _next_value(text, _skip_value(text, offset)[1]), index + 1


def _next_value(text: str, offset: int) -> int:
    gap = _BETWEEN_VALUES.match(text, offset)
    return gap.end() if gap else offset
