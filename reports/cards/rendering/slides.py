"""The design of the three kinds of slide."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from urllib.parse import urlsplit

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from crcheck.errors import BadInput
from crcheck.newsroom import identity
from reports.cards.content import Content, Credit, Slide
from reports.cards.gates import qr
from reports.cards.rendering.wording import attribution, origin
from reports.publishing.drawing import canvas as c
from reports.publishing.drawing import nameplate
from reports.publishing.drawing.fonts import Face, Fonts
from reports.publishing.drawing.typesetting import Style, balanced, clipped, printable, wrap

DESIGN = 1  # Raise it with any change of the look, so that browsers fetch the images again.

# What a slide says stands between these; the header and the footer are outside.
LEFT, RIGHT, TOP, BOTTOM = 88, 992, 176, 936
WIDTH = RIGHT - LEFT
INSET = 40
QR_SIZE = 200
MOST_PARAGRAPHS = 10  # More are run together, as no legible size would fit them.
SCALES = [percent / 100 for percent in range(120, 29, -10)]
# For the list of sources, the roomiest first: a headline's size, and its most lines.
DENSITIES = ((42, 3), (34, 3), (28, 2), (24, 2), (22, 1))


@dataclass(frozen=True)
class Block:
    lines: list[str]
    style: Style
    above: int = 0
    below: int = 0
    quoted: bool = False  # stands in the quotation's panel
    behind: str = ""  # the colour that marks it

    @property
    def height(self) -> int:
        text = len(self.lines) * self.style.line_height
        return self.above + text + self.below if text else 0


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
        def blocks(scale: float) -> Iterator[Block]:
            kind = Style(self.fonts.bold, 36, c.HIGHLIGHT)
            yield Block([str(self.content.type.label)], kind, below=20)
            yield self._heading(round(78 * scale), c.CARD, most=4)
            text = Style(self.fonts.regular, round(38 * scale**0.6), c.BRAND_TINT)
            yield self._text(self.slide.text, text, above=36)
            yield from self._quotation(scale)

        self.canvas.tick(470, 430, 760, c.BRAND_SHADE)
        self._centre(self._fitted(blocks))

    def body(self) -> None:
        def blocks(scale: float) -> Iterator[Block]:
            yield self._heading(round(64 * scale), c.BRAND, most=3)
            text = Style(self.fonts.regular, round(43 * scale), c.INK)
            for place, paragraph in enumerate(_paragraphs(self.slide.text)):
                yield self._text(paragraph, text, above=round((24 if place else 40) * scale))
            yield from self._quotation(scale)

        self.canvas.box(0, 0, c.SIZE, 16, c.BRAND)
        self._centre(self._fitted(blocks))

    def sources(self) -> None:
        url = qr_url(self.content)
        width = WIDTH - QR_SIZE - INSET if url else WIDTH

        def blocks(scale: float) -> Iterator[Block]:
            yield self._heading(round(44 * scale), c.INK, most=1 if scale > 0.7 else 3)
            style = Style(self.fonts.regular, round(27 * scale**0.6), c.MUTED)
            yield self._text(self.slide.text, style, width=width)
            yield from self._quotation(scale)

        heading, notice, *quotation = self._fitted(blocks, room=380)
        top = self._stack([heading, *quotation], TOP) + 18
        self.canvas.box(LEFT, top, WIDTH, 3, c.INK)
        bottom = BOTTOM - max(notice.height, QR_SIZE + 30 if url else 0)
        self._stack(self._credits(bottom - top - 32), top + 8)
        self._stack([notice], BOTTOM - notice.height)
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

    def _fitted(
        self, blocks: Callable[[float], Iterator[Block]], room: int = BOTTOM - TOP
    ) -> list[Block]:
        """In the largest type that fits. What a slide says is never cut short."""
        for scale in SCALES:
            made = list(blocks(scale))
            if _height(made) <= room:
                return made
        raise BadInput(
            _("Slide %(number)d holds more text than fits its image.") % {"number": self.index + 1}
        )

    def _heading(self, size: int, colour: str, *, most: int) -> Block:
        """Smaller if it's long, so that it leaves room and its words stay whole."""
        face = self._serif(self.slide.heading)
        text = " ".join(printable(self.slide.heading, face).split())
        for smaller in (1, 0.9, 0.8, 0.7):
            style = Style(face, round(size * smaller), colour, 1.36)
            whole = all(style.width(word) <= WIDTH for word in text.split())
            if whole and len(wrap(text, style, WIDTH)) <= most:
                break
        return Block(balanced(text, style, WIDTH), style)

    def _text(self, text: str, style: Style, *, above: int = 0, width: int = WIDTH) -> Block:
        text = "\n".join(_paragraphs(text))
        return Block(wrap(printable(text, style.face), style, width), style, above)

    def _clipped(
        self, text: str, style: Style, most: int = 1, *, above: int = 0, width: int = WIDTH
    ) -> Block:
        return Block(clipped(printable(text, style.face), style, width, most), style, above)

    def _quotation(self, scale: float) -> Iterator[Block]:
        if not (quotation := self.slide.quotation):
            return
        face, width, gap = self._serif(quotation.text), WIDTH - 2 * INSET, round(36 * scale)
        style = Style(face, round(44 * scale), c.INK, 1.55)
        words = printable(f"“{' '.join(quotation.text.split())}”", face)
        small = Style(self.fonts.regular, round(28 * scale**0.6), c.MUTED)
        credit = self._clipped(attribution(self.content, self.slide), small, 2, width=width)
        yield Block([""], Style(face, gap, c.INK, 1.2))  # the space above the panel
        yield Block(
            wrap(words, style, width), style, gap, gap // 3, quoted=True, behind=c.HIGHLIGHT
        )
        yield Block(credit.lines or [""], small, below=gap, quoted=True)

    def _credits(self, room: int) -> list[Block]:
        """As many sources as stay legible. The page and the zip list them all."""
        credits = self.content.credits
        for size, most in DENSITIES:
            blocks = [block for credit in credits for block in self._credit(credit, size, most)]
            if _height(blocks) <= room:
                return blocks
        style, left_out = Style(self.fonts.bold, size, c.MUTED), 0
        while blocks and _height(blocks) > room - style.line_height - 12:
            blocks, left_out = blocks[:-2], left_out + 1
        more = ngettext(
            "and %(count)d more source, listed on the site of %(newsroom)s",
            "and %(count)d more sources, listed on the site of %(newsroom)s",
            left_out,
        )
        more %= {"count": left_out, "newsroom": self.newsroom.name}
        return [*blocks, self._clipped(more, style, above=12)]

    def _credit(self, credit: Credit, size: int, most: int) -> tuple[Block, Block]:
        small = Style(self.fonts.bold, max(18, round(size * 0.75)), c.LINK, 1.4)
        headline = Style(self.fonts.regular, size, c.INK, 1.36)
        return (
            self._clipped(origin(credit), small, above=2 * size - 36),
            self._clipped(credit.headline, headline, most),
        )

    def _serif(self, text: str) -> Face:
        serif, bold = self.fonts.serif, self.fonts.bold
        return serif if all(serif.has(letter) or not bold.has(letter) for letter in text) else bold

    def _centre(self, blocks: list[Block]) -> None:
        """A little above the middle. Link previews crop to the middle, too."""
        self._stack(blocks, TOP + round((BOTTOM - TOP - _height(blocks)) * 0.42))

    def _stack(self, blocks: list[Block], top: int) -> int:
        for block in blocks:
            if block.quoted:
                self.canvas.box(LEFT, top, WIDTH, block.height, c.CARD)
                self.canvas.box(LEFT, top, 8, block.height, c.LINK)
            left = LEFT + (INSET + 4 if block.quoted else 0)
            for number, line in enumerate(block.lines):
                if line:
                    at = top + block.above + number * block.style.line_height
                    self.canvas.line(line, block.style, left, at, block.behind)
            top += block.height
        return top


def _paragraphs(text: str) -> list[str]:
    paragraphs = [line for line in text.splitlines() if line.strip()]
    return paragraphs if len(paragraphs) <= MOST_PARAGRAPHS else [" ".join(paragraphs)]


def _height(blocks: list[Block]) -> int:
    return sum(block.height for block in blocks)
