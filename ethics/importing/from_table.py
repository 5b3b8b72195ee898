"""A spreadsheet with one provision a row."""

import re
from itertools import pairwise
from typing import BinaryIO

from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.files.tables import read_table
from ethics.importing.incoming import Incoming, IncomingCode, IncomingProvision, at_line
from ethics.parsing.clause_numbers import join_levels, read_place
from ethics.parsing.names import bare
from ethics.parsing.results import Unparsed

COLUMNS = {
    "id": ["id", "아이디", "조항 id", "key"],
    "code": ["규범", "윤리 규범", "규범명", "강령", "준칙", "code_name", "source", "code", "출처"],
    "article": ["조", "조항", "article", "조 번호", "조항 번호", "조문 번호"],
    "clause": ["항", "항 번호", "clause", "paragraph"],
    "item": ["호", "호 번호"],
    "subitem": ["목"],
    "heading": ["제목", "표제", "조항 제목", "heading", "title"],
    "wording": [
        "내용",
        "본문",
        "wording",
        "원문",
        "문안",
        "조문",
        "조항 내용",
        "전문",
        "full_text",
        "text",
    ],
    "gist": ["요지", "gist"],
    "keywords": ["키워드", "핵심어", "keywords"],
}
_LEVELS = ("code", "article", "clause", "item", "subitem")


def read_rows(name: str, stream: BinaryIO) -> Incoming:
    codes: dict[str, IncomingCode] = {}
    unparsed = []
    above = dict.fromkeys(COLUMNS, "")
    for row in read_table(name, stream, columns=COLUMNS, required=["article", "wording"]):
        if row.problem:
            raise at_line(row.number, row.problem)
        cells = {field: row.cells.get(field, "").replace("\xa0", " ") for field in COLUMNS}
        _fill_merged(cells, above)
        above = cells
        if not (cells["wording"] or cells["gist"]):
            unparsed.append(Unparsed(row.number, " ".join(filter(None, row.cells.values()))))
            continue
        code = IncomingCode(line=row.number, name=cells["code"] or row.sheet)
        codes.setdefault(bare(code.name), code).provisions.append(_provision(row.number, cells))
    if not codes:
        raise BadInput(_("The file holds no provisions."))
    return Incoming(codes=list(codes.values()), unparsed=unparsed)


def _fill_merged(cells: dict[str, str], above: dict[str, str]) -> None:
    """Merged cells name the code, the article and the clause only in their first row."""
    cells["code"] = cells["code"] or above["code"]
    for depth, (parent, level) in enumerate(pairwise(_LEVELS), start=2):
        if cells[parent] == above[parent] and any(cells[lower] for lower in _LEVELS[depth:]):
            cells[level] = cells[level] or above[level]
        else:
            return


def _provision(line: int, cells: dict[str, str]) -> IncomingProvision:
    clause = join_levels(cells["clause"], cells["item"], cells["subitem"])
    place = read_place(cells["article"], clause)
    if not place.article or not (place.suffix or cells["id"]):
        raise at_line(line, _("Give the article, such as 제3조 or 전문."))
    return IncomingProvision(
        line=line,
        key=cells["id"],
        suffix=place.suffix,
        article=place.article,
        clause=place.clause,
        heading=cells["heading"] or place.heading,
        wording=cells["wording"],
        gist=cells["gist"],
        keywords=[word for part in re.split("[,;\n]", cells["keywords"]) if (word := part.strip())],
    )
