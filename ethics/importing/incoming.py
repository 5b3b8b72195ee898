"""What a file says, whatever its format. It travels as JSON from the preview to the save."""

import datetime

from django.utils.translation import gettext as _
from pydantic import BaseModel

from crcheck.errors import BadInput
from ethics.parsing.results import Unparsed


class IncomingEdition(BaseModel):
    label: str = ""
    date: datetime.date | None = None
    source: str = ""
    digest: str = ""
    secondary: bool = False
    unverified: bool = False


class IncomingProvision(BaseModel):
    line: int
    key: str = ""  # the whole id, when the file gives one
    suffix: str = ""  # or else what follows the code's id
    misfiled_as: str = ""  # the file's id, when the citation showed it to be another's
    article: str
    clause: str = ""
    heading: str = ""
    wording: str = ""
    gist: str = ""
    keywords: list[str] = []
    # Only our own export has the rest. Its rows are `exact`: a blank in them is meant.
    exact: bool = False
    edition: IncomingEdition | None = None
    order: int = 0
    retired: bool = False
    moved_to: str = ""  # of a retired one: the id under which its rule is in force


class IncomingCode(BaseModel):
    line: int
    name: str
    key: str = ""
    issuer: str = ""
    edition: IncomingEdition = IncomingEdition()  # of the provisions that don't name their own
    editions: list[IncomingEdition] = []
    provisions: list[IncomingProvision] = []


class Incoming(BaseModel):
    name: str = ""  # of the file
    codes: list[IncomingCode]
    unparsed: list[Unparsed] = []
    is_document: bool = False  # Only a document's omissions can mean that a rule was dropped.


def at_line(line: int, cause: object) -> BadInput:
    return BadInput(_("Line %(line)d: %(cause)s") % {"line": line, "cause": cause})
