"""The shape of criteria_checklist.json.

None stands for a key that the file doesn't have, which leaves the stored value alone.
"""

import unicodedata
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from crcheck.korean.text import normalise

VERSION = "2.0"

Id = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Choice = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True)]


class Part(BaseModel):
    model_config = ConfigDict(extra="allow", allow_inf_nan=False, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _prepare(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        tidied = {key: _tidy(value) for key, value in data.items() if value is not None}
        if "edited" in data:  # our own export, which must come back to the letter
            return tidied
        return {k: normalise(v) if isinstance(v, str) else v for k, v in tidied.items()}


class Row(Part):
    # Our exports list the fields that aren't the starter's. Other files don't have this key.
    edited: list[str] | None = None


class LinkRow(Row):
    provision: Id
    rank: int | None = None
    genre: Choice | None = None


class FlagRow(Row):
    id: Id
    name: str
    kind: Choice
    pattern: str
    params: dict[str, Any] | None = None
    scope: Choice | None = None
    exceptions: list[str] | None = None
    decisive: bool | None = None
    explanation: str | None = None
    active: bool | None = None
    unreviewed: bool | None = None


class Owner(Row):
    """A criterion or a question."""

    red_flags: list[str] = []
    ethics_code_refs: list[Id] = []
    links: list[LinkRow] = []


class QuestionRow(Owner):
    id: Id = Field(alias="q_id")
    text: str = Field(alias="question")
    label: str | None = None
    exclusions: str | None = None
    weight: float | None = None
    needs: Choice | None = None
    reads: Choice | None = None
    charge: str | None = None
    harm: str | None = None
    remedy: str | None = None
    to_journalist: str | None = None
    lesson: str | None = None
    discussion: str | None = None
    active: bool | None = None
    unreviewed: bool | None = None
    flags: list[FlagRow] = []


class CriterionRow(Owner):
    id: Id
    name: str
    name_en: str | None = None
    severity: Choice | None = None
    definition: str | None = None
    why_it_matters: str | None = None
    advice: str | None = None
    classroom_question: str | None = None
    diagnostic_questions: list[QuestionRow] = []


class CategoryRow(Row):
    id: Id
    name: str
    subcategories: list[CriterionRow] = []


class WordListRow(Row):
    id: Id
    name: str
    words: str


class Checklist(Part):
    word_lists: list[WordListRow] = []
    categories: list[CategoryRow]


def _tidy(value: Any) -> Any:
    """After parsing, because a file may spell decomposed Hangul as \\u escapes."""
    if isinstance(value, list):
        # An object in a list is a row, which tidies itself and so gets its own line in an error.
        return [item if isinstance(item, dict) else _tidy(item) for item in value]
    if isinstance(value, dict):
        return {key: _tidy(item) for key, item in value.items()}
    if not isinstance(value, str):
        return value
    if "\x00" in value:
        raise ValueError("NUL is not allowed in text")
    value.encode()  # a lone surrogate raises a ValueError
    return unicodedata.normalize("NFC", value).replace("\r\n", "\n")
