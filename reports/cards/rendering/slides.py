"""The design of the three kinds of slide."""

from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urlsplit

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from crcheck.errors import BadInput
from crcheck.newsroom import identity
from reports.cards.content import Content, Credit, Slide
from reports.cards.gates import qr
from reports.cards.rendering import parts
from reports.cards.rendering.blocks import Block, Stack, Text, Type
from reports.cards.rendering.wording import origin
from reports.publishing.drawing import canvas as c
from reports.publishing.drawing import nameplate
from reports.publishing.drawing.fonts import Fonts
from reports.publishing.drawing.typesetting import Style, clipped, printable

DESIGN = 2  # Raise it with any change of the look, so that browsers fetch the images again.

# What a slide says stands between these; the header and the footer are outside.
LEFT, RIGHT, TOP, BOTTOM = 88, 992, 176, 936
WIDTH = RIGHT - LEFT
INSET = 40
QR_SIZE = 200
SCALES = [percent / 100 for percent in (120, 110, 100, 93, 86, 80, 70, 60, 50, 40, 30)]
# For the list of sources, the roomiest first: a headline's size, and its most lines.
DENSITIES = ((42, 3), (34, 3), (31, 2), (28, 2), (26, 2), (24, 2), (22, 1))


def draw(content: Content, index: int, fonts: Fonts, *, draft: bool, dated: bool) -> c.Canvas:
    role = content.slides[index].role
    canvas = c.Canvas({"cover": c.BRAND, "body": c.PAPER, "sources": c.CARD}[role])
    painter = Painter(canvas, content, index, fonts, identity.current())
    {"cover": painter.cover, "body": painter.body, "sources": painter.sources}[role]()
    painter.frame(draft=draft, dated=dated)
    return canvas


def qr_url(content: Content) -> str:
    """Asked each time, as a host may have left the list since the approval."""
    return content.qr_url if content.qr_url and qr.allowed(content.qr_url) else ""


@dataclass(frozen=True)
class Painter:
    canvas: c.Canvas
    content: Content
    index: int
    fonts: Fonts
    newsroom: identity.Identity

    @property
    def slide(self) -> Slide:
        return self.content.slides[self.index]

    def cover(self) -> None:
        def blocks(type: Type) -> Stack:
            kind = type.text(str(self.content.type.label), 34, c.HIGHLIGHT, bold=True)
            heading = type.display(self.slide.heading, 78, c.CARD, most=4, serif=True)
            return Stack([Stack([kind, heading], 16), *self._parts(type)], type.gap(32))

        self.canvas.tick(470, 430, 760, c.BRAND_SHADE)
        self._centre(self._fitted(blocks))

    def body(self) -> None:
        def blocks(type: Type) -> Stack:
            is_plain = not (self.slide.visual or self.slide.quotation or self.slide.locked)
            size = 64 if is_plain else 56
            heading = type.display(self.slide.heading, size, c.BRAND, most=2, serif=True)
            return Stack([heading, *self._parts(type)], type.gap(36))

        self.canvas.box(0, 0, c.SIZE, 16, c.BRAND)
        self._centre(self._fitted(blocks))

    def sources(self) -> None:
        url = qr_url(self.content)
        if not (self.content.credits or url):
            self.body()
            return
        width = WIDTH - QR_SIZE - INSET if url else WIDTH

        def blocks(type: Type) -> Stack:
            heading = type.display(self.slide.heading, 44, c.INK, most=1, serif=True)
            notice = [
                *(type.text(p.line, 28, c.INK, bold=True, width=width) for p in self.slide.locked),
                type.text(self.slide.text, 27, c.MUTED, width=width),
            ]
            return Stack([heading, Stack(notice, 10)])

        heading, notice = self._fitted(blocks, room=380).blocks
        heading.draw(self.canvas, LEFT, TOP)
        top = TOP + heading.height + 18
        self.canvas.box(LEFT, top, WIDTH, 3, c.INK)
        bottom = BOTTOM - max(notice.height, QR_SIZE + 30 if url else 0)
        Stack(self._credits(bottom - top - 32)).draw(self.canvas, LEFT, top + 8)
        notice.draw(self.canvas, LEFT, BOTTOM - notice.height)
        if url:
            self.canvas.qr_code(url, RIGHT - QR_SIZE, bottom, QR_SIZE)
            style = Style(self.fonts.regular, 18, c.MUTED)
            for host in self._clipped(urlsplit(url).hostname or "", style, width=QR_SIZE).lines:
                self.canvas.line(host, style, RIGHT - style.width(host), BOTTOM - 27)

    def frame(self, *, draft: bool, dated: bool) -> None:
        """What every slide carries, since each may be passed on alone."""
        canvas, dark = self.canvas, self.slide.role == "cover"
        strong, soft = (c.CARD, c.BRAND_TINT) if dark else (c.BRAND, c.MUTED)
        small, width = Style(self.fonts.regular, 26, soft), 0.0
        if dated:
            label, style = (
                _("Dated: things may have changed"),
                Style(self.fonts.bold, 26, c.WARNING),
            )
            width = style.width(label) + 40
            canvas.box(RIGHT - width, 76, width, 52, c.WARNING_TINT)
            canvas.line(label, style, RIGHT - width + 20, 83)
        elif not dark:
            label = str(self.content.type.label)
            width = small.width(label)
            canvas.line(label, small, RIGHT - width, 83)
        room = round(WIDTH - width) - 24
        nameplate.draw(
            canvas, self.newsroom, self.fonts.bold, left=LEFT, top=75, width=room, dark=dark
        )

        count = len(self.content.slides)
        step = (WIDTH + 8) / count
        for place in range(count):
            colour = strong if place == self.index else "#3d726b" if dark else c.RULE
            canvas.box(round(LEFT + place * step), 968, round(step - 8), 4, colour)
        number = f"{self.index + 1} / {count}"
        canvas.line(number, small, RIGHT - small.width(number), 988)
        if not draft:
            if not self.content.is_by_hand:
                canvas.line(_("AI-assisted, approved by an editor"), small, LEFT, 988)
            return
        label, style = _("Not published yet. Do not share."), Style(self.fonts.bold, 30, c.WARNING)
        canvas.box(0, 0, c.SIZE, 56, c.HIGHLIGHT)
        canvas.line(label, style, (c.SIZE - style.width(label)) / 2, 5)
        canvas.watermark(_("Not published"), Style(self.fonts.bold, 190, "#d99a1e"))

    def _fitted(self, blocks: Callable[[Type], Stack], room: int = BOTTOM - TOP) -> Stack:
        """In the largest type that fits. What a slide says is never cut short."""
        for scale in SCALES:
            made = blocks(Type(self.fonts, scale, WIDTH))
            if made.height <= room:
                return made
        raise BadInput(
            _("Slide %(number)d holds more text than fits its image.") % {"number": self.index + 1}
        )

    def _parts(self, type: Type) -> list[Block]:
        return parts.blocks_of(self.slide, self.content, type)

    def _clipped(
        self, text: str, style: Style, most: int = 1, *, above: int = 0, width: int = WIDTH
    ) -> Text:
        return Text(clipped(printable(text, style.face), style, width, most), style, above)

    def _credits(self, room: int) -> list[Text]:
        """As many sources as stay legible. The page and the zip list them all."""
        credits = self.content.credits
        for size, most in DENSITIES:
            blocks = [block for credit in credits for block in self._credit(credit, size, most)]
            if Stack(blocks).height <= room:
                return blocks
        style, left_out = Style(self.fonts.bold, size, c.MUTED), 0
        while blocks and Stack(blocks).height > room - style.line_height - 12:
            blocks, left_out = blocks[:-2], left_out + 1
        more = ngettext(
            "and %(count)d more source, listed on the site of %(newsroom)s",
            "and %(count)d more sources, listed on the site of %(newsroom)s",
            left_out,
        )
        more %= {"count": left_out, "newsroom": self.newsroom.name}
        return [*blocks, self._clipped(more, style, above=12)]

    def _credit(self, credit: Credit, size: int, most: int) -> tuple[Text, Text]:
        small = Style(self.fonts.bold, max(18, round(size * 0.75)), c.LINK, 1.4)
        headline = Style(self.fonts.regular, size, c.INK, 1.36)
        return (
            self._clipped(origin(credit), small, above=2 * size - 36),
            self._clipped(credit.headline, headline, most),
        )

    def _centre(self, block: Block) -> None:
        """A little above the middle. Link previews crop to the middle, too."""
        block.draw(self.canvas, LEFT, TOP + round((BOTTOM - TOP - block.height) * 0.42))
