"""Cutting a body into sentences, also when pasting has removed its line breaks.

Kiwi's splitter isn't used: it cuts inside mismatched quotation marks and knows no page furniture.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from crcheck.korean import furniture, subheadings
from crcheck.korean.broadcast import Bite, find_bites
from crcheck.korean.quotations import find_quotations

_LINE = re.compile(r"[^\n]+")
# The ranges at the end are emoji.
_WORD_END = r"""[가-힣)\]%”’"'\u2600-\u27bf\u2b50\ufe0f\U0001f000-\U0001faff]"""
_SENTENCE_END = re.compile(
    rf"""
    [.．?!](?:  # the mark comes first, which lets the search skip to it
        (?<={_WORD_END}[.．])(?![.．]|[a-z]{{2}})
      | (?<={_WORD_END}[?!])[?!]*(?![)\]?!]|이?라[고는며])
      | (?<=[a-z]{{3}}[.?!])(?=[ ][A-Z][a-z])
    )
    """,
    re.VERBOSE,
)
_ENCLOSED_END = re.compile(
    r"""[다요][.?!](?:[”"](?=[ ]*[“"]|[ ](?!이?라[고는며]|[고며][ ]|하[고며는]))|[)\]](?=[ ]))"""
)
# No sentence ends inside a bracket, or inside a word that is dotted for stress: 낮.아.도.
_BRACKETED = re.compile(r"\[[^\[\]\n]{1,300}+\]|\([^()\n]{1,80}+\)")
_DOTTED = re.compile(r"\.(?<=[가-힣]\.)(?<![가-힣]{2}\.)(?:[가-힣]\.)+[가-힣]")

# A dateline further down than this belongs to a caption or a sign-off.
_DATELINE_REACH = 600
# Text with no punctuation is cut at a space, so that analysis stays linear in its length.
_MAX_SENTENCE = 1200


class Piece(NamedTuple):
    start: int
    end: int
    furniture: bool = False
    subheading: bool = False
    speaker: str = ""  # the label of a sound bite


@lru_cache(maxsize=16)  # an article is split when it is stored, and again when it is audited
def split_body(body: str) -> tuple[Piece, ...]:
    """Pieces in order. Together they hold every character but the white space between them."""
    return tuple(_with_subheadings(body, list(_pieces(body))))


def _pieces(body: str) -> Iterator[Piece]:
    bites = list(find_bites(body))
    quoted = _quoted(body, bites)
    unbroken = quoted.copy()
    for match in (*_BRACKETED.finditer(body), *_DOTTED.finditer(body)):
        unbroken[match.start() : match.end() - 1] = b"\1" * (len(match[0]) - 1)
    story = _story_start(body)
    for block in _blocks(body, bites, quoted):
        if block.furniture or block.speaker:
            yield from _trimmed(body, block)
            continue
        for start, end in _sentences(body, block.start, block.end, unbroken):
            if prefix := furniture.PREFIX.match(body, start, end):
                yield from _trimmed(body, Piece(start, prefix.end(), furniture=True))
                start = prefix.end()
            aside = furniture.is_furniture(
                body[start:end].strip(),
                following=body[end : end + 40],
                above_dateline=end <= story,
            )
            yield from _trimmed(body, Piece(start, end, aside))


def _quoted(body: str, bites: list[Bite]) -> bytearray:
    """Sound bites are left out, so that a stray mark in one can't open a quotation."""
    quoted = bytearray(len(body))
    starts, ends = [0, *(bite.end for bite in bites)], [*(bite.start for bite in bites), len(body)]
    for start, end in zip(starts, ends, strict=True):
        for q in find_quotations(body[start:end]):
            quoted[start + q.start : start + q.end - 1] = b"\1" * (len(q.words) + 1)
    return quoted


def _story_start(body: str) -> int:
    dateline = furniture.DATELINE.search(body, 0, _DATELINE_REACH)
    return dateline.start() if dateline and dateline.end() < len(body) * 0.6 else 0


def _blocks(body: str, bites: list[Bite], quoted: bytearray) -> Iterator[Piece]:
    start = 0
    for bite in bites:
        yield from _lines(body, start, bite.start, quoted)
        for line in _LINE.finditer(body, bite.start, bite.words):
            yield Piece(*line.span(), furniture=True)
        for line in _LINE.finditer(body, bite.words, bite.end):
            yield Piece(*line.span(), speaker=bite.speaker)
        start = bite.end
    yield from _lines(body, start, len(body), quoted)


def _lines(body: str, first: int, last: int, quoted: bytearray) -> Iterator[Piece]:
    """Lines, cut again around the furniture that can be told by its form alone."""
    for line in _LINE.finditer(body, first, last):
        start, end = line.span()
        footers = furniture.find_footers(body, start, end)
        footer = next((at for at in footers if not quoted[at]), end)
        for insert in furniture.find_inserts(body, start, footer):
            if not quoted[insert.start()]:
                yield Piece(start, insert.start())
                yield Piece(*insert.span(), furniture=True)
                start = insert.end()
        yield Piece(start, footer)
        yield Piece(footer, end, furniture=True)


def _sentences(body: str, start: int, end: int, unbroken: bytearray) -> Iterator[tuple[int, int]]:
    if start == end:
        return
    ends = (*_SENTENCE_END.finditer(body, start, end), *_ENCLOSED_END.finditer(body, start, end))
    for stop in sorted({m.end() for m in ends if not unbroken[m.end() - 1]} | {end}):
        while stop - start > _MAX_SENTENCE:
            limit = start + _MAX_SENTENCE
            cut = body.rfind(" ", limit - _MAX_SENTENCE // 2, limit) + 1 or limit
            yield start, cut
            start = cut
        yield start, stop
        start = stop


def _with_subheadings(body: str, pieces: list[Piece]) -> Iterator[Piece]:
    """Only what has a sentence below it is a subheading: a body never consists of them."""
    prose = [p for p in pieces if not p.furniture]
    stopped = {p for p in prose if p.speaker or subheadings.is_stopped(body[p.start : p.end])}
    last = max((p.start for p in stopped), default=-1)
    among_prose = {
        piece
        for before, piece, after in zip(prose, prose[1:], prose[2:], strict=False)
        if before in stopped and after in stopped
    }
    opening = True
    for piece in pieces:
        start, end = piece.start, piece.end
        if piece.furniture or piece.speaker or start > last:
            opening = opening and piece.furniture
            yield piece
            continue
        text = body[start:end]
        alone = (
            piece in among_prose and "\n" in body[start - 3 : start] and "\n" in body[end : end + 3]
        )
        if piece not in stopped and subheadings.is_subheading(text, opening=opening, alone=alone):
            yield Piece(start, end, subheading=True)
            continue
        if (opening or text[0] in subheadings.MARKERS) and (cut := subheadings.run_in_length(text)):
            yield from _trimmed(body, Piece(start, start + cut, subheading=True))
            yield from _trimmed(body, Piece(start + cut, end))
        else:
            yield piece
        opening = False


def _trimmed(body: str, piece: Piece) -> Iterator[Piece]:
    text = body[piece.start : piece.end]
    if words := text.strip():
        start = piece.start + len(text) - len(text.lstrip())
        yield Piece(start, start + len(words), *piece[2:])
