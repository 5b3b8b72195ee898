"""The base of what a revision stores."""

from typing import Any, Generic, Literal, TypeVar

from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict

from crcheck.errors import BadInput

MAX_MASK = 200  # characters


class Part(BaseModel):
    model_config = ConfigDict(frozen=True)

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


class Maskable(Part):
    """The base of a revision's whole content."""

    masked: tuple[str, ...] = ()  # words that an editor marked; readers see them nowhere


def only_masks_differ(one: Maskable, other: Maskable) -> bool:
    return one.model_copy(update={"masked": other.masked}) == other


P = TypeVar("P", bound=Part)


class ContentOf(Generic[P]):
    """A document's attribute that reads one of its revisions: "latest" for the desk, or "live"."""

    def __init__(self, pointer: Literal["latest", "live"], format: type[P]) -> None:
        self.pointer, self.format = pointer, format

    def __get__(self, document: object, owner: type) -> P:
        return self.format.model_validate(getattr(document, self.pointer).content)


def within(text: str, limit: int) -> str:
    if len(text) > limit:
        raise BadInput(
            _("“%(start)s…” is longer than %(limit)d characters.")
            % {"start": text[:20], "limit": limit}
        )
    return text
