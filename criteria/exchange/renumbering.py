"""Which stored criterion or provision a file means, where it numbers them differently."""

import re

from criteria.exchange.format import CriterionRow
from criteria.exchange.rows import ChecklistFile
from criteria.models import Criterion, Question

# The ethics file that goes with the older layout lists 기자윤리강령 제6조 under the id of 제3조.
_OLDER_IDS = {"kja_ethics_3": "kja_ethics_6"}


def renumbered_provisions(file: ChecklistFile) -> dict[str, str]:
    """The file's provision ids that mean another provision here, each with that one's id.

    Only the older layout has any. It is the one that puts red flags on criteria.
    """
    rows = [row for row, _path in file.rows() if isinstance(row, CriterionRow)]
    if not any(row.red_flags for row in rows) or any(row.edited is not None for row in rows):
        return {}
    return {key: _OLDER_IDS[key] for r in rows for key in r.ethics_code_refs if key in _OLDER_IDS}


def place_criteria(rows: list[CriterionRow]) -> dict[str, str | None]:
    """For rows whose id is another fault's here: their own id here, or None if they have none.

    Merging those by id would put their questions and links under the wrong fault.
    """
    stored = dict(Criterion.objects.values_list("key", "name"))
    # Our own exports share our numbering, whatever staff renamed.
    strays = {
        row.id: row
        for row in rows
        if row.edited is None and row.id in stored and not same_name(row.name, stored[row.id])
    }
    settled = {row.id for row in rows} - strays.keys()

    places: dict[str, str | None] = {}
    for row in strays.values():
        named = [key for key, name in stored.items() if _letters(name) == _letters(row.name)]
        for key in [*named, *_homes_of_questions(row)]:
            if key not in {row.id, *settled, *places.values()}:
                places[row.id] = key
                break
    for moved, target in list(places.items()):
        if target in strays and target not in places:
            # Two rows that traded numbers, of which only one kept its name.
            places[target] = None if moved in places.values() else moved
    return places


def same_name(first: str, second: str) -> bool:
    """One may spell the other out, as 사실과 의견을 뒤섞는 주관적 술어 does 주관적 술어."""
    first, second = _letters(first), _letters(second)
    return first in second or second in first


def _homes_of_questions(row: CriterionRow) -> list[str]:
    """Where an earlier import put them, which still holds after a curator renames a criterion."""
    questions = Question.objects.filter(key__in=[q.id for q in row.diagnostic_questions])
    return list(questions.values_list("criterion__key", flat=True))


def _letters(name: str) -> str:
    return re.sub(r"\W", "", name)
