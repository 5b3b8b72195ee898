"""A sheet to draw on, in the colours of static/css/tokens.css."""

from dataclasses import dataclass
from io import BytesIO

import segno
from PIL import Image, ImageDraw

from reports.publishing.drawing.typesetting import Style

SIZE = 1080  # of a slide, which is square

PAPER, CARD, INK, MUTED, RULE = "#faf9f5", "#ffffff", "#1d2321", "#59625e", "#dddcd3"
BRAND, BRAND_SHADE, BRAND_TINT, LINK = "#14524a", "#195d54", "#dcf0ea", "#14665b"
HIGHLIGHT, WARNING, WARNING_TINT = "#ffeeb0", "#754a00", "#fbefd2"


@dataclass(frozen=True)
class Written:
    text: str
    box: tuple[float, float, float, float]  # of its ink


class Canvas:
    def __init__(self, background: str, size: tuple[int, int] = (SIZE, SIZE)) -> None:
        self.image = Image.new("RGB", size, background)
        self.written: list[Written] = []
        self._draw = ImageDraw.Draw(self.image)

    def box(self, left: float, top: float, width: float, height: float, colour: str) -> None:
        self._draw.rectangle((left, top, left + width - 1, top + height - 1), colour)

    def rounded(
        self, left: int, top: int, width: int, height: int, radius: int, colour: str
    ) -> None:
        """Drawn large and reduced, as Pillow doesn't smooth curves."""
        mask = Image.new("L", (3 * width, 3 * height))
        ImageDraw.Draw(mask).rounded_rectangle(
            (0, 0, 3 * width - 1, 3 * height - 1), 3 * radius, 255
        )
        self.image.paste(colour, (left, top), mask.reduce(3))

    def line(self, text: str, style: Style, left: float, top: float, behind: str = "") -> None:
        """Text in the middle of its line, marked if there is a colour to go `behind` it."""
        middle, font = top + style.line_height / 2, style.face.at(style.size)
        if behind:
            half = style.size * 0.65
            self.box(left - 6, middle - half, style.width(text) + 12, 2 * half, behind)
        origin = round(left), round(middle + style.size * 0.37)
        self._draw.text(origin, text, style.colour, font, anchor="ls")
        self.written.append(Written(text, self._draw.textbbox(origin, text, font, anchor="ls")))

    def tick(self, left: int, top: int, size: int, colour: str) -> None:
        """The site's check mark. Drawn large and reduced, as Pillow doesn't smooth lines."""
        large = size * (2 if size > 200 else 8)
        mask = Image.new("L", (large, large))
        pen, radius = ImageDraw.Draw(mask), large * 0.09
        points = [(large * x, large * y) for x, y in ((0.12, 0.55), (0.38, 0.81), (0.88, 0.22))]
        pen.line(points, 255, round(2 * radius))
        for point in points:
            pen.circle(point, radius, 255)
        self.image.paste(colour, (left, top), mask.reduce(large // size))

    def qr_code(self, url: str, left: int, top: int, size: int) -> None:
        rows = list(segno.make_qr(url, error="m").matrix_iter(border=0))
        cell = max(1, size // len(rows))
        left += size - cell * len(rows)
        for y, row in enumerate(rows):
            for x, dark in enumerate(row):
                if dark:
                    self.box(left + x * cell, top + y * cell, cell, cell, INK)

    def watermark(self, text: str, style: Style) -> None:
        """Across the middle, where no crop removes it."""
        mask = Image.new("L", self.image.size)
        middle = mask.width / 2, mask.height / 2
        ImageDraw.Draw(mask).text(middle, text, 64, style.face.at(style.size), "mm")
        self.image.paste(style.colour, mask=mask.rotate(28, Image.Resampling.BILINEAR))

    def png(self) -> bytes:
        file = BytesIO()
        self.image.save(file, "PNG", compress_level=4)
        return file.getvalue()
