"""The newsroom's logo and name, at the head of an image."""

from io import BytesIO

from PIL import Image, ImageOps

from crcheck.newsroom.identity import Identity
from reports.publishing.drawing import canvas as c
from reports.publishing.drawing.fonts import Face
from reports.publishing.drawing.typesetting import Style, clipped, printable

HEIGHT = 54
LOGO_SIZE, LOGO_MARGIN = (168, 52), 6


def draw(
    canvas: c.Canvas, newsroom: Identity, face: Face, *, left: int, top: int, width: int, dark: bool
) -> None:
    if newsroom.logo:
        logo = _on_white(newsroom.logo_png())
        canvas.image.paste(logo, (left, top + (HEIGHT - logo.height) // 2))
        indent = logo.width + 16
    else:
        canvas.tick(left, top + 5, 44, c.HIGHLIGHT if dark else c.BRAND)
        indent = 56
    name, room = printable(newsroom.name, face), width - indent
    styles = [Style(face, size, c.CARD if dark else c.BRAND) for size in (36, 32, 28, 24)]
    style = next((style for style in styles if style.width(name) <= room), styles[-1])
    for line in clipped(name, style, room):
        canvas.line(line, style, left + indent, top + (HEIGHT - style.line_height) / 2)


def _on_white(png: bytes) -> Image.Image:
    """Logos are made for white paper, and a dark one would vanish on our green."""
    logo = Image.open(BytesIO(png))
    scale = min(LOGO_SIZE[0] / logo.width, LOGO_SIZE[1] / logo.height)
    size = max(1, round(logo.width * scale)), max(1, round(logo.height * scale))
    sheet = Image.new("RGBA", size, c.CARD)
    sheet.alpha_composite(logo.resize(size, Image.Resampling.LANCZOS))
    return ImageOps.expand(sheet.convert("RGB"), LOGO_MARGIN, c.CARD)
