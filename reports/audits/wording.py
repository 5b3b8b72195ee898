"""The boxes that an editor types in: their names, labels and limits."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from crcheck.errors import BadInput
from crcheck.korean.text import normalise
from reports.audits.content import Content, Wording
from reports.review.content import within

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

MAX_PROSE = 4000  # characters
MAX_LINE = 1000
MAX_DISCUSSION = 5  # questions


@dataclass(frozen=True)
class Box:
    name: str  # the stored field
    label: "StrOrPromise"
    is_line: bool = False  # it ends up in a heading or a link preview

    @property
    def limit(self) -> int:
        return MAX_LINE if self.is_line else MAX_PROSE

    def text(self, part: Wording | Content) -> str:
        """What the box shows. A list has one item on each line."""
        stored = getattr(part, self.name)
        return stored if isinstance(stored, str) else "\n".join(stored)

    def tidy(self, typed: str, saved: str = "") -> str:
        """What was saved, if only spacing differs: a box that nobody touched is no edit."""
        text = self._spaced(typed)
        return saved if text == self._spaced(saved) else text

    def _spaced(self, text: str) -> str:
        return " ".join(normalise(text).split()) if self.is_line else normalise(text)


def _named(*boxes: Box) -> dict[str, Box]:
    return {box.name: box for box in boxes}


OF_FINDING = _named(
    Box("explanation", _("What is wrong")),
    Box("remedy", pgettext_lazy("box", "What should have been done")),
    Box("charge", pgettext_lazy("box", "The fault in one clause"), is_line=True),
    Box("rewrite", pgettext_lazy("box", "A better headline"), is_line=True),
    Box("to_journalist", pgettext_lazy("box", "Note to the journalist")),
    Box("lesson", pgettext_lazy("box", "Lesson")),
    Box("discussion", pgettext_lazy("box", "Questions for a class, one on each line")),
)
OF_REPORT = _named(
    Box("headline", pgettext_lazy("box", "Our headline"), is_line=True),
    Box("verdict", pgettext_lazy("box", "Verdict in one sentence"), is_line=True),
    Box("assessment", _("Overall assessment")),
    Box("praise", pgettext_lazy("box", "What the article does well")),
)


def texts_of(wording: Wording) -> dict[str, str]:
    return {name: box.text(wording) for name, box in OF_FINDING.items()}


def to_store(typed: Mapping[str, str], saved: Wording | Content) -> dict[str, Any]:
    """The fields that these texts change."""
    fields: dict[str, Any] = {}
    for name, text in typed.items():
        box = (OF_FINDING | OF_REPORT)[name]
        if (text := box.tidy(text, box.text(saved))) != box.text(saved):
            text = within(text, box.limit)
            fields[name] = _questions(text) if name == "discussion" else text
    return fields


def _questions(text: str) -> tuple[str, ...]:
    questions = tuple(filter(None, map(str.strip, text.splitlines())))
    if len(questions) > MAX_DISCUSSION:
        raise BadInput(
            gettext("A finding may have at most %(count)d questions for a class.")
            % {"count": MAX_DISCUSSION}
        )
    return questions
