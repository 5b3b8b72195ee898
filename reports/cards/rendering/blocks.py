"""The pieces that a slide is stacked from. Each knows its height before it is drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from reports.cards.rendering.wording import unnested
from reports.publishing.drawing.canvas import Canvas
from reports.publishing.drawing.fonts import Face, Fonts
from reports.publishing.drawing.typesetting import Style, balanced, printable, wrap

MOST_PARAGRAPHS = 10  # More are run together, as no legible size would fit them.


class Block(Protocol):
    @property
    def height(self) -> int: ...

    def draw(self, canvas: Canvas, left: int, top: int) -> None: ...


@dataclass(frozen=True)
class Text:
    lines: list[str]
    style: Style
    above: int = 0
    behind: str = ""  # the colour that marks it
    centred_in: int = 0  # a width

    @property
    def height(self) -> int:
        return self.above + len(self.lines) * self.style.line_height if self.lines else 0

    @property
    def width(self) -> int:
        return round(max(map(self.style.width, self.lines), default=0))

    def draw(self, canvas: Canvas, left: int, top: int) -> None:
        for number, line in enumerate(self.lines):
            indent = (self.centred_in - self.style.width(line)) / 2 if self.centred_in else 0
            at = top + self.above + number * self.style.line_height
            canvas.line(line, self.style, left + indent, at, self.behind)


@dataclass(frozen=True)
class Shape:
    """Anything else. Without `paint` it is empty space."""

    height: int
    paint: Callable[[Canvas, int, int], None] | None = None

    def draw(self, canvas: Canvas, left: int, top: int) -> None:
        if self.paint:
            self.paint(canvas, left, top)


@dataclass(frozen=True)
class Stack:
    blocks: Sequence[Block]
    gap: int = 0

    @property
    def height(self) -> int:
        heights = [height for block in self.blocks if (height := block.height)]
        return sum(heights) + self.gap * max(0, len(heights) - 1)

    def draw(self, canvas: Canvas, left: int, top: int) -> None:
        for block in self.blocks:
            if block.height:
                block.draw(canvas, left, top)
                top += block.height + self.gap


@dataclass(frozen=True)
class Row:
    cells: Sequence[tuple[int, Block]]  # each with its indent

    @property
    def height(self) -> int:
        return max(block.height for _indent, block in self.cells)

    def draw(self, canvas: Canvas, left: int, top: int) -> None:
        for indent, block in self.cells:
            block.draw(canvas, left + indent, top)


@dataclass(frozen=True)
class Panel:
    inside: Block
    width: int
    colour: str
    padding: tuple[int, int]  # at the sides; above and below
    edge: str = ""  # the colour of a bar down its left side

    @property
    def height(self) -> int:
        return self.inside.height + 2 * self.padding[1]

    def draw(self, canvas: Canvas, left: int, top: int) -> None:
        if self.edge:
            canvas.box(left, top, self.width, self.height, self.colour)
            canvas.box(left, top, 8, self.height, self.edge)
        else:
            canvas.rounded(left, top, self.width, self.height, 20, self.colour)
        self.inside.draw(canvas, left + self.padding[0], top + self.padding[1])


@dataclass(frozen=True)
class Type:
    """Sets text at one of the scales that a slide is tried at."""

    fonts: Fonts
    scale: float
    width: int

    def size(self, pixels: int) -> int:
        """Small type shrinks less, since it has less to lose."""
        return round(pixels * self.scale ** (1 if pixels > 36 or self.scale < 0.6 else 0.5))

    def gap(self, pixels: int) -> int:
        return round(pixels * self.scale)

    def text(
        self, text: str, pixels: int, colour: str, *, bold: bool = False, width: int = 0
    ) -> Text:
        face = self.fonts.bold if bold else self.fonts.regular
        style = Style(face, self.size(pixels), colour, 1.45)
        words = printable(unnested("\n".join(paragraphs(text))), face)
        return Text(wrap(words, style, width or self.width), style)

    def display(
        self, text: str, pixels: int, colour: str, *, most: int, width: int = 0, serif: bool = False
    ) -> Text:
        """Large type: smaller if it's long, so that it leaves room and its words stay whole."""
        face, width = self.serif(text) if serif else self.fonts.bold, width or self.width
        text = " ".join(printable(unnested(text), face).split())
        for smaller in (1, 0.9, 0.8, 0.7, *(() if serif else (0.6, 0.5, 0.4, 0.3))):
            style = Style(face, round(pixels * self.scale * smaller), colour, 1.34)
            whole = all(style.width(word) <= width for word in text.split())
            if whole and len(wrap(text, style, width)) <= most:
                break
        return Text(balanced(text, style, width), style)

    def serif(self, text: str) -> Face:
        serif, bold = self.fonts.serif, self.fonts.bold
        return serif if all(serif.has(letter) or not bold.has(letter) for letter in text) else bold


def paragraphs(text: str) -> list[str]:
    found = [line for line in text.splitlines() if line.strip()]
    return found if len(found) <= MOST_PARAGRAPHS else [" ".join(found)]
