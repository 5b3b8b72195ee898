"""A table or JSON list as a whole: its first rows tell how to read them all."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain

from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.files.tables.rows import Columns
from crcheck.jobs.models import storable
from reports.articles.incoming import Incoming
from reports.articles.sources.columns import ESSENTIAL, HEADINGS, Assignment, Match, quoted
from reports.articles.sources.fields import from_record
from reports.articles.sources.records import Record, as_text
from reports.articles.sources.rows import Row, Unassigned
from reports.articles.teasers import EXCERPT, cut_lengths

PREVIEW_ROWS = 5
_SAMPLES, _SAMPLE_LENGTH = 3, 120
# So much is held in memory at once.
_OPENING_ROWS, _OPENING_CHARACTERS = 300, 500_000
_CREDITS = frozenset({"outlet", "date", "byline", "url"})


@dataclass(frozen=True)
class Column:
    name: str
    field: str  # One of FIELDS, or "" for a column that isn't read.
    samples: tuple[str, ...]


@dataclass(frozen=True)
class TablePreview:
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    problem: str = ""  # Why the file can't be imported as matched.


class Sheet:
    def __init__(self, records: Iterator[Record], columns: Mapping[str, str]) -> None:
        self._columns, self._rest = columns, records
        self._opening: list[Record] = []
        self._fault: BadInput | None = None  # Raised in its turn, after the rows before it.
        size = 0
        try:
            for record in records:
                self._opening.append(record)
                size += record.size
                if len(self._opening) >= _OPENING_ROWS or size >= _OPENING_CHARACTERS:
                    break
        except BadInput as error:
            self._fault = error
        self._names = tuple(dict.fromkeys(name for r in self._opening for name in r.values))

    def rows(self) -> Iterator[Row]:
        assignment = Assignment(self._columns)
        if self._names:
            assignment.check(self._names)
            self._require_header(assignment.match(self._names))
        named = {"warnings"}
        opening = [_row(record, assignment, named) for record in self._opening]
        cut = cut_lengths(r.outcome.body for r in opening if isinstance(r.outcome, Incoming))
        for row in chain(opening, (_row(record, assignment, named) for record in self._rest)):
            is_cut = isinstance(row.outcome, Incoming) and len(row.outcome.body) in cut
            yield row.as_excerpt() if is_cut else row
        if self._fault:
            raise self._fault

    def preview(self) -> TablePreview:
        rows: list[Row] = []
        problem = ""
        try:
            for row in self.rows():
                rows.append(row.explained())
                if len(rows) >= len(self._opening):
                    break
        except BadInput as error:
            problem = str(error)
        if not problem and all(isinstance(row.outcome, BadInput) for row in rows):
            problem = str(rows[0].outcome) if rows else _("The file holds no articles.")
        try:
            match = Assignment(self._columns).match(self._names)
            columns = [self._column(name, match.field_of(name)) for name in self._names]
        except BadInput:  # It is the problem, and the user's choices are shown to be mended.
            columns = [self._column(name, self._columns.get(name, "")) for name in self._names]
        return TablePreview(tuple(columns), tuple(rows[:PREVIEW_ROWS]), problem)

    def _column(self, name: str, field: str) -> Column:
        texts = (as_text(record.values.get(name))[:_SAMPLE_LENGTH] for record in self._opening)
        samples = [storable(" ".join(text.split())) for text in texts if text.strip()]
        return Column(name, field, tuple(samples[:_SAMPLES]))

    def _require_header(self, match: Match) -> None:
        if not self._opening[0].in_table or ESSENTIAL & match.names.keys():
            return
        advice = _("Or assign the columns that were found: %(names)s.")
        no_header = Columns(HEADINGS, ["title", "body"]).no_header()
        raise Unassigned(f"{no_header} {advice % {'names': quoted(self._names)}}")


def _row(record: Record, assignment: Assignment, named: set[str]) -> Row:
    if record.problem:
        return Row(record.problem, record.position)
    match = assignment.match(tuple(record.values))
    row = from_record(record, match)
    if EXCERPT in as_text(record.values.get("warnings")).split():  # as `extract` prints it
        row = row.as_excerpt()
    if not isinstance(row.outcome, Incoming):
        return row
    if match.joins_body and len(parts := match.names["body"]) > 1:
        note = _("Several columns are set to the body, and were joined in this order: %s.")
        row = row.noting(note % quoted(parts))
    return row.noting_unread(_unread(record, match, named))


def _unread(record: Record, match: Match, named: set[str]) -> str:
    """Columns that may hold a field which the article lacks. Each is named once in a file."""
    if _CREDITS | {"title", "body"} <= match.names.keys() or len(named) > 1000:
        return ""
    names = [n for n in match.unread if n not in named and as_text(record.values[n]).strip()]
    if not names:
        return ""
    named.update(names)
    note = _("Not read: %(names)s. To read one, assign it to a field.")
    return note % {"names": quoted(names, 30)}
