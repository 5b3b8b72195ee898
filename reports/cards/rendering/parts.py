"""What stands under a slide's heading, as blocks: its text, quotation, visual and locked words."""

from reports.cards.content import Content, Locked, Quotation, Slide, Visual
from reports.cards.rendering import visuals
from reports.cards.rendering.blocks import Block, Panel, Stack, Text, Type, paragraphs
from reports.cards.rendering.wording import attribution, in_marks
from reports.publishing.drawing import canvas as c
from reports.publishing.drawing.typesetting import Style, clipped, printable, wrap

INSET = 44
_RUNS = {"caveat": "prose", "note": "small", "omission": "small"}


def blocks_of(slide: Slide, content: Content, type: Type) -> list[Block]:
    """Runs of paragraphs, and of small print, each stand closer together."""
    runs: list[tuple[str, list[Block]]] = []
    for part in slide.parts:
        match part:
            case Quotation():
                kind, blocks = "", [_quotation(part, attribution(content, slide), type)]
            case Visual():
                kind, blocks = "", [visuals.block_of(part, type)]
            case Locked():
                kind, blocks = _RUNS.get(part.kind, ""), [_locked(part, slide, type)]
            case _:
                kind, blocks = "prose", [_prose(text, slide, type) for text in paragraphs(part)]
        if kind and runs and runs[-1][0] == kind:
            runs[-1][1].extend(blocks)
        else:
            runs.append((kind, blocks))
    return [Stack(blocks, type.gap(20 if kind == "prose" else 4)) for kind, blocks in runs]


def _prose(text: str, slide: Slide, type: Type) -> Block:
    if slide.role == "cover":
        return type.text(text, 36, c.BRAND_TINT)
    return type.text(text, 38 if slide.visual else 43, c.INK)


def _locked(part: Locked, slide: Slide, type: Type) -> Block:
    is_dark = slide.role == "cover"
    match part.kind:
        case "verdict":
            return _stamp(part, 84, type, is_dark=is_dark)
        case "stage":
            return _stamp(part, 42, type, is_dark=is_dark)
        case "claim":
            return _claim(part, type, is_dark=is_dark)
        case "caveat":
            return _prose(part.line, slide, type)
        case "example":
            return type.text(part.line, 32, c.LINK, bold=True)
    return type.text(part.line, 30, c.BRAND_TINT if is_dark else c.MUTED)


def _stamp(part: Locked, pixels: int, type: Type, *, is_dark: bool) -> Block:
    """Every verdict has the same colours: red and blue are parties' colours."""
    ground, ink = (c.HIGHLIGHT, c.BRAND) if is_dark else (c.BRAND, c.CARD)
    side = type.gap(pixels // 2)
    width = type.width - 2 * side
    label = type.text(part.label, 30, ink, bold=True, width=width)
    words = type.display(part.text, pixels, ink, most=1 + len(part.text) // 24, width=width)
    width = max(label.width, words.width) + 2 * side
    return Panel(Stack([label, words]), width, ground, (side, type.gap(pixels // 4)))


def _claim(part: Locked, type: Type, *, is_dark: bool) -> Block:
    ground, soft, ink = (
        (c.BRAND_SHADE, c.BRAND_TINT, c.CARD) if is_dark else (c.CARD, c.MUTED, c.INK)
    )
    width = type.width - 2 * INSET
    words = [
        type.text(part.label, 28, soft, width=width),
        type.text(part.text, 42, ink, bold=True, width=width),
    ]
    return Panel(Stack(words, 4), type.width, ground, (INSET, type.gap(28)), edge=soft)


def _quotation(quotation: Quotation, credit: str, type: Type) -> Block:
    face, width = type.serif(quotation.text), type.width - 2 * INSET
    style = Style(face, type.size(42), c.INK, 1.55)
    words = printable(in_marks(" ".join(quotation.text.split())), face)
    small = Style(type.fonts.regular, type.size(28), c.MUTED)
    blocks = [
        Text(wrap(words, style, width), style, behind=c.HIGHLIGHT),
        Text(clipped(printable(credit, small.face), small, width, 2), small, above=10),
    ]
    return Panel(Stack(blocks), type.width, c.CARD, (INSET, type.gap(30)), edge=c.LINK)
