"""The `faults` format: JSON Lines of articles, each with what is wrong with it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from crcheck.errors import BadInput
from crcheck.files.encodings import decode
from crcheck.files.json_text import load_json
from crcheck.korean.shingles import letters
from reports.articles.incoming import Incoming


class Fault(BaseModel, frozen=True):
    criteria: tuple[str, ...] = Field(min_length=1)  # a finding under any of them matches
    certainty: Literal["clear", "arguable"]
    note: str = ""
    question: str = ""  # these two teach the model where to point
    evidence: str = ""


_FAULTS = TypeAdapter(tuple[Fault, ...])


@dataclass(frozen=True)
class Labelled:
    id: str
    article: Incoming
    faults: tuple[Fault, ...]
    pair: str = ""  # shared by a faulty article and its sound twin
    event: str = ""  # shared by articles on one happening

    @property
    def happening(self) -> str:
        """What keeps related rows together. Without an event, copies are known by headline."""
        return self.event or self.pair or letters(self.article.title or self.article.body[:80])

    @property
    def clear_faults(self) -> list[Fault]:
        return [fault for fault in self.faults if fault.certainty == "clear"]


def read_labelled(path: Path, *, criteria: Collection[str]) -> list[Labelled]:
    """Every row or none: a skipped row would change the figures unnoticed."""
    try:
        text = decode(path.read_bytes())
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error
    except OSError as error:
        cause = _("Can't read the file: %(cause)s.") % {"cause": error.strerror}
        raise BadInput(f"{path}: {cause}") from error
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                rows.append(read_row(load_json(line, number), number, criteria))
            except BadInput as error:
                raise BadInput(f"{path}:{number}: {error}") from error
    if not rows:
        raise BadInput(f"{path}: {_('The file holds no articles.')}")
    return rows


def read_row(fields: object, number: int, criteria: Collection[str]) -> Labelled:
    article = Incoming.from_fields(fields)
    assert isinstance(fields, dict)
    try:
        faults = _FAULTS.validate_python(fields.get("faults"))
    except ValidationError as error:
        raise BadInput(
            _(
                "“faults” must be a list, empty for a sound article. Each fault needs a list of"
                " “criteria” and a “certainty” of “clear” or “arguable”."
            )
        ) from error
    for fault in faults:
        for key in fault.criteria:
            if key not in criteria:
                raise BadInput(_("The checklist has no criterion %(id)s.") % {"id": key})
    if fields.get("paywalled") is True:
        article = replace(article, warnings=("paywall",))
    pair, event = (str(fields.get(key) or "") for key in ("pair", "event"))
    return Labelled(article.external_id or f"#{number}", article, faults, pair, event)
