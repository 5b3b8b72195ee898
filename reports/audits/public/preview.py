"""The image that a messenger shows for a report's link."""

import hashlib
from dataclasses import dataclass

from django.utils import translation
from django.utils.translation import gettext as _

from crcheck.newsroom.identity import Identity
from reports.publishing.drawing import canvas as c
from reports.publishing.drawing import nameplate
from reports.publishing.drawing.fonts import Fonts
from reports.publishing.drawing.typesetting import Style, balanced, clipped, printable, wrap

DESIGN = 1  # Raise it with any change of the look, so that messengers fetch the images again.

SIZE = (1200, 630)
BAND = 116  # the newsroom's, across the top
LEFT, RIGHT, TOP, BOTTOM = 72, 1128, 144, 586
WIDTH = RIGHT - LEFT
GAPS = (8, 22)  # above the headline, and above the verdict
# The headline's and the verdict's type, the largest first.
SIZES = ((76, 36), (68, 34), (60, 33), (54, 31), (48, 29), (44, 27), (40, 26))
MOST_HEADLINE_LINES = 3

Lines = tuple[list[str], Style]


@dataclass(frozen=True)
class Preview:
    """All that is drawn. The audited headline isn't here: a shared link mustn't spread it."""

    outlet: str
    headline: str
    verdict: str
    newsroom: Identity
    fonts: Fonts

    @property
    def version(self) -> str:
        drawn = (self.outlet, self.headline, self.verdict, self.newsroom.name, self.newsroom.logo)
        return hashlib.sha256(repr((drawn, DESIGN, self.fonts)).encode()).hexdigest()[:20]

    def draw(self) -> c.Canvas:
        canvas = c.Canvas(c.PAPER, SIZE)
        with translation.override("ko"):  # a report is Korean, whoever asks for it
            self._band(canvas)
            blocks = self._fitted()
        top = TOP + (BOTTOM - TOP - _height(blocks)) * 0.4
        for (lines, style), gap in zip(blocks, (0, *GAPS), strict=True):
            top += gap
            for line in lines:
                canvas.line(line, style, LEFT, top)
                top += style.line_height
        return canvas

    def _band(self, canvas: c.Canvas) -> None:
        canvas.box(0, 0, SIZE[0], BAND, c.BRAND)
        label, style = _("Audit report"), Style(self.fonts.bold, 28, c.HIGHLIGHT)
        taken = round(style.width(label))
        canvas.line(label, style, RIGHT - taken, (BAND - style.line_height) / 2)
        top, width = (BAND - nameplate.HEIGHT) // 2, WIDTH - taken - 40
        nameplate.draw(
            canvas, self.newsroom, self.fonts.bold, left=LEFT, top=top, width=width, dark=True
        )

    def _fitted(self) -> list[Lines]:
        """In the largest type that fits. Only what the smallest can't hold is cut."""
        bold, regular = self.fonts.bold, self.fonts.regular
        serif = self.fonts.serif if all(map(self.fonts.serif.has, self.headline)) else bold
        kicker = Style(bold, 32, c.LINK)
        outlet = clipped(printable(self.outlet, bold), kicker, WIDTH), kicker
        headline = " ".join(printable(self.headline, serif).split())
        verdict = " ".join(printable(self.verdict, regular).split())
        for headline_size, verdict_size in SIZES:
            large = Style(serif, headline_size, c.INK, 1.32)
            small = Style(regular, verdict_size, c.MUTED, 1.48)
            lines = balanced(headline, large, WIDTH)
            blocks = [outlet, (lines, large), (wrap(verdict, small, WIDTH), small)]
            if len(lines) <= MOST_HEADLINE_LINES and _height(blocks) <= BOTTOM - TOP:
                return blocks
        blocks = [outlet, (clipped(headline, large, WIDTH, MOST_HEADLINE_LINES), large)]
        room = (BOTTOM - TOP - _height(blocks)) // small.line_height
        return [*blocks, (clipped(verdict, small, WIDTH, room), small)]


def _height(blocks: list[Lines]) -> int:
    return sum(GAPS) + sum(len(lines) * style.line_height for lines, style in blocks)
