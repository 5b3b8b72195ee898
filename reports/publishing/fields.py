"""Declaring which fields of a `Part` are public, and the one pass that masks them.

A field without one of these annotations is private: readers get its default, or an empty value.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, TypeVar, cast, get_args

from pydantic.fields import FieldInfo

from reports.publishing.masking import Masks
from reports.review.content import P, Part

T = TypeVar("T")


@dataclass(frozen=True)
class Shown:
    mask: Callable[[Masks, str], str] | None


Public = Annotated[T, Shown(Masks.text)]
Quoted = Annotated[str, Shown(Masks.quotation)]
Link = Annotated[str, Shown(Masks.link)]
Identifier = Annotated[str, Shown(Masks.identifier)]
Signature = Annotated[str, Shown(Masks.signature)]
# Never masked. Only for our own ids and the library's wording, which no article can reach.
Fixed = Annotated[T, Shown(None)]


def for_readers(part: P, masks: Masks) -> P:
    values: dict[str, Any] = {}
    for name, field in type(part).model_fields.items():
        annotation: Any = field.annotation
        if shown := declaration(field):
            mask = shown.mask if holds_text(annotation) else None
            values[name] = _masked(getattr(part, name), mask, masks)
        elif field.is_required():
            values[name] = annotation()
    return cast(P, type(part).model_construct(**values))


def declaration(field: FieldInfo) -> Shown | None:
    return next((item for item in field.metadata if isinstance(item, Shown)), None)


@cache
def holds_text(annotation: Any) -> bool:
    """A literal or an enumeration doesn't: it is one of our own codes."""
    return annotation is str or any(map(holds_text, get_args(annotation)))


def _masked(value: Any, mask: Callable[[Masks, str], str] | None, masks: Masks) -> Any:
    if isinstance(value, Part):
        return for_readers(value, masks)
    if isinstance(value, tuple | list):
        return type(value)(_masked(item, mask, masks) for item in value)
    if isinstance(value, dict):
        return {_masked(k, mask, masks): _masked(item, mask, masks) for k, item in value.items()}
    return mask(masks, value) if mask and isinstance(value, str) else value
