"""Breaking text into lines that fit. Nothing here draws."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

import regex
from django.utils.translation import gettext as _

from crcheck.korean.text import normalise
from reports.publishing.drawing.fonts import Face
from reports.publishing.redaction import labelled

_EMOJI = regex.compile(r"[\p{Extended_Pictographic}\p{Regional_Indicator}\u20e3]")


@dataclass(frozen=True)
class Style:
    face: Face
    size: int
    colour: str
    leading: float = 1.5

    @property
    def line_height(self) -> int:
        return round(self.size * self.leading)

    def width(self, text: str) -> float:
        return _width(self.face, self.size, text)


def lacking(text: str, face: Face) -> list[str]:
    return [letter for letter in _letters(normalise(text)) if not _drawable(letter, face)]


def printable(text: str, face: Face) -> str:
    """The text with a label for what is masked, and for what the font would draw as a box."""
    parts = []
    letters = _letters(labelled(normalise(text)))
    for drawable, found in groupby(letters, lambda letter: _drawable(letter, face)):
        run = "".join(found)
        parts.append(run if drawable else _("[emoji]") if _EMOJI.match(run) else "[?]")
    return "".join(parts)


def wrap(text: str, style: Style, width: float) -> list[str]:
    """Lines that break between words. Only a word that is longer than a line is split."""
    lines = []
    for paragraph in text.splitlines():
        line = ""
        for word in paragraph.split():
            too_long = style.width(word) > width
            for place, piece in enumerate(_letters(word) if too_long else [word]):
                longer = f"{line} {piece}" if line and not place else line + piece
                if line and style.width(longer) > width:
                    lines.append(line)
                    line = piece
                else:
                    line = longer
        if line:
            lines.append(line)
    return lines


def balanced(text: str, style: Style, width: float) -> list[str]:
    """As many lines as `wrap` makes, but of about equal length, and by choice broken at a colon."""
    lines = wrap(text, style, width)
    before, colon, after = text.partition(": ")
    if colon and len(wrap(f"{before}:\n{after}", style, width)) == len(lines):
        return [*balanced(f"{before}:", style, width), *balanced(after, style, width)]
    narrowest = max(map(style.width, text.split()), default=width)
    while len(lines) > 1 and (width := max(map(style.width, lines)) - 1) >= narrowest:
        if len(narrower := wrap(text, style, width)) > len(lines):
            break
        lines = narrower
    return lines


def clipped(text: str, style: Style, width: float, most: int = 1) -> list[str]:
    """At most so many lines, ending in an ellipsis if there was more."""
    lines = wrap(" ".join(text.split()), style, width)
    if len(lines) <= most:
        return lines
    # Between words where possible: half of a number would be another number.
    last = lines[most - 1]
    while last and style.width(f"{last}…") > width:
        last = last.rpartition(" ")[0] or last[:-1]
    return [*lines[: most - 1], f"{last}…"]


def _letters(text: str) -> list[str]:
    return regex.findall(r"\X", text)


def _drawable(letter: str, face: Face) -> bool:
    return all(map(face.has, letter))


@lru_cache(maxsize=8192)
def _width(face: Face, size: int, text: str) -> float:
    return face.at(size).getlength(text)
