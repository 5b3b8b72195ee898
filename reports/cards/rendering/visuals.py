"""Each kind of visual, as blocks. templates/cards/visual.html is the same for pages."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from reports.cards.content import Item, Visual
from reports.cards.rendering.blocks import Block, Panel, Row, Shape, Stack, Text, Type
from reports.cards.rendering.wording import is_side_by_side
from reports.publishing.drawing import canvas as c

GUTTER, INSET = 24, 36


def block_of(visual: Visual, type: Type) -> Block:
    return {
        "figure": _figures,
        "comparison": _sides if is_side_by_side(visual) else _rows,
        "rewrite": _rewrite,
        "timeline": _timeline,
        "chart": _chart,
        "steps": _steps,
    }[visual.kind](visual.items, type)


def _figures(items: Sequence[Item], type: Type) -> Block:
    width = _column(type, len(items))
    values = _alike(
        [
            type.display(i.value, 170 if len(items) < 3 else 120, c.BRAND, most=1, width=width)
            for i in items
        ]
    )
    labels = [type.text(item.label, 40, c.INK, bold=True, width=width) for item in items]
    cells = [
        Stack([_padded(label, labels), value, type.text(item.note, 30, c.MUTED, width=width)])
        for item, label, value in zip(items, labels, values, strict=True)
    ]
    return Row([(place * (width + GUTTER), cell) for place, cell in enumerate(cells)])


def _sides(items: Sequence[Item], type: Type) -> Block:
    """Of one size and colour, so that neither looks like the right one."""
    width = _column(type, 2)
    inner = width - 2 * INSET
    values = _alike([type.display(i.value, 130, c.BRAND, most=2, width=inner) for i in items])
    labels = [type.text(item.label, 36, c.INK, bold=True, width=inner) for item in items]
    cells = [
        Stack([_padded(replace(t, centred_in=inner), row) for t, row in pair], type.gap(8))
        for pair in ([(values[at], values), (labels[at], labels)] for at in range(2))
    ]
    panels = [Panel(cell, width, c.BRAND_TINT, (INSET, type.gap(64))) for cell in cells]
    return Row([(place * (width + GUTTER), panel) for place, panel in enumerate(panels)])


def _rows(items: Sequence[Item], type: Type) -> Block:
    """Short labels stand beside their values, and long ones above."""
    inner, padding = type.width - 2 * INSET, (INSET, type.gap(22))
    labels = [type.text(item.label, 34, c.LINK, bold=True, width=inner) for item in items]
    indent = max(label.width for label in labels) + INSET
    is_beside = len(items) > 1 and indent <= inner // 3
    rows: list[Block] = []
    for item, label in zip(items, labels, strict=True):
        value = type.text(item.value, 42, c.INK, width=inner - indent * is_beside)
        lowered = replace(label, above=max(0, value.style.line_height - label.height) // 2)
        row = Row([(0, lowered), (indent, value)]) if is_beside else Stack([label, value])
        rows.append(Panel(row, type.width, c.BRAND_TINT, padding))
    return Stack(rows, type.gap(16))


def _rewrite(items: Sequence[Item], type: Type) -> Block:
    [item], inner = items, type.width - 2 * INSET - 8
    words = [
        type.text(item.label, 30, c.HIGHLIGHT, bold=True, width=inner),
        type.display(item.value, 48, c.CARD, most=3, width=inner, serif=True),
    ]
    arrow = replace(type.text("↓", 48, c.LINK, bold=True), centred_in=type.width)
    panel = Panel(Stack(words, type.gap(8)), type.width, c.BRAND, (INSET + 8, type.gap(34)))
    return Stack([arrow, panel], type.gap(28))


def _timeline(items: Sequence[Item], type: Type) -> Block:
    indent, rows = 64, []
    width = type.width - indent
    for item in items:
        day = type.text(item.label, 32, c.LINK, bold=True, width=width)
        what = type.text(item.value, 40, c.INK, bold=item.is_marked, width=width)
        is_last = item is items[-1]
        below = Shape(0 if is_last else type.gap(28))
        entry = Stack([day, what, type.text(item.note, 26, c.MUTED, width=width), below])
        rail = partial(_rail, item, day.style.line_height // 2, 0 if is_last else entry.height)
        rows.append(Row([(0, Shape(entry.height, rail)), (indent, entry)]))
    return Stack(rows)


def _rail(item: Item, middle: int, length: int, canvas: c.Canvas, left: int, top: int) -> None:
    if length:
        canvas.box(left + 18, top + middle, 4, length, c.RULE)
    _dot(canvas, left + 20, top + middle, is_marked=item.is_marked)


def _dot(canvas: c.Canvas, x: int, y: int, *, is_marked: bool) -> None:
    for radius, colour in [(20, c.BRAND), (8, c.HIGHLIGHT)] if is_marked else [(11, c.MUTED)]:
        canvas.rounded(x - radius, y - radius, 2 * radius, 2 * radius, radius, colour)


def _chart(items: Sequence[Item], type: Type) -> Block:
    thickness = type.gap(44 if len(items) < 3 else 28)
    pairs = [
        (type.text(item.label, 36, c.INK), type.text(item.value, 36, c.BRAND, bold=True))
        for item in items
    ]
    fit = all(label.width + GUTTER + value.width <= type.width for label, value in pairs)
    bars = []
    for item, (label, value) in zip(items, pairs, strict=True):
        words = (
            Row([(0, label), (type.width - value.width, value)]) if fit else Stack([label, value])
        )
        bar = Shape(thickness, partial(_bar, item.share or 0, type.width, thickness))
        bars.append(Stack([words, bar], type.gap(10)))
    return Stack(bars, type.gap(30))


def _bar(share: float, width: int, height: int, canvas: c.Canvas, left: int, top: int) -> None:
    canvas.box(left, top, width, height, c.BRAND_TINT)
    if share:
        canvas.box(left, top, max(3, round(width * share)), height, c.LINK)


def _steps(items: Sequence[Item], type: Type) -> Block:
    """Only the current step is marked: a case needn't reach the later ones."""
    width = type.width // len(items)

    def track(canvas: c.Canvas, left: int, top: int) -> None:
        canvas.box(left + width // 2, top + 22, width * (len(items) - 1), 4, c.RULE)
        for place, item in enumerate(items):
            _dot(canvas, left + width * place + width // 2, top + 24, is_marked=item.is_marked)

    names = [
        type.text(i.value, 34, c.BRAND if i.is_marked else c.MUTED, bold=i.is_marked, width=width)
        for i in items
    ]
    row = Row([(at * width, replace(name, centred_in=width)) for at, name in enumerate(names)])
    return Stack([Shape(48, track), row], 6)


def _column(type: Type, count: int) -> int:
    return (type.width - GUTTER * (count - 1)) // count


def _alike(texts: Sequence[Text]) -> list[Text]:
    """All in the smallest of their sizes."""
    style = min((text.style for text in texts), key=lambda style: style.size)
    return [replace(text, style=style) for text in texts]


def _padded(text: Text, row: Sequence[Text]) -> Block:
    """As high as the highest of its row, so that what follows lines up."""
    return Row([(0, text), (0, Shape(max(each.height for each in row)))])
