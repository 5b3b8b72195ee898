"""An article as numbered sentences, each analysed once."""

from dataclasses import dataclass, field
from functools import cached_property
from operator import add
from typing import Literal

from crcheck.korean.abridgement import is_abridged
from crcheck.korean.broadcast import spoken_words
from crcheck.korean.genre import Genre, read_genre
from crcheck.korean.morphemes import Morpheme, analyse
from crcheck.korean.quotations import Quotation, find_quotations
from crcheck.korean.sentences import split_body

Field = Literal["title", "body"]


@dataclass(frozen=True, order=True)
class Span:
    field: Field
    start: int
    end: int


@dataclass(frozen=True)
class Sentence:
    """The offsets of its morphemes and quotations count from the start of `text`."""

    number: int  # the headline is 0, the body runs from 1
    span: Span
    text: str
    furniture: bool = False  # a caption, dateline, byline or footer: never evidence
    subheading: bool = False  # may be evidence, but isn't part of the story's narration
    speaker: str = ""  # of a broadcast's sound bite, as labelled: 홍길동 / 주민

    @cached_property
    def morphemes(self) -> tuple[Morpheme, ...]:
        return analyse(self.text)

    @cached_property
    def forms(self) -> frozenset[str]:
        return frozenset([m.form for m in self.morphemes])

    @cached_property
    def letter_pairs(self) -> frozenset[str]:
        """Every two letters in a row, whatever the spacing and case: a quick first test."""
        letters = "".join(self.text.lower().split())
        return frozenset(map(add, letters, letters[1:]))

    @cached_property
    def quotations(self) -> tuple[Quotation, ...]:
        """A sound bite is one quotation, with or without marks."""
        return (spoken_words(self.text),) if self.speaker else tuple(find_quotations(self.text))

    @cached_property
    def unquoted(self) -> str:
        """The text with quoted words blanked out; offsets still hold."""
        text = self.text
        for quotation in self.quotations:
            length = len(quotation.words)
            start = quotation.start + (quotation.end - quotation.start - length) // 2
            text = text[:start] + " " * length + text[start + length :]
        return text

    def quotation_at(self, offset: int) -> Quotation | None:
        return next((q for q in self.quotations if q.start <= offset < q.end), None)

    def part(self, start: int, end: int) -> Span:
        """Where `text[start:end]` lies in the article."""
        return Span(self.span.field, self.span.start + start, self.span.start + end)


@dataclass(frozen=True, eq=False)
class ParsedArticle:
    title: str
    body: str
    sentences: tuple[Sentence, ...] = field(repr=False)  # no number 0 without a headline

    def text(self, span: Span) -> str:
        return (self.title if span.field == "title" else self.body)[span.start : span.end]

    @cached_property
    def headline(self) -> Sentence | None:
        return next((s for s in self.sentences[:1] if s.number == 0), None)

    @cached_property
    def story(self) -> tuple[Sentence, ...]:
        """The body's sentences without furniture and subheadings."""
        return tuple(s for s in self.sentences if s.number and not (s.furniture or s.subheading))

    @cached_property
    def subheadings(self) -> tuple[Sentence, ...]:
        return tuple(s for s in self.sentences if s.subheading)

    @cached_property
    def is_abridged(self) -> bool:
        """Whether (중략) or the like marks a cut, so that nothing can be called missing."""
        return is_abridged(self.body)

    @cached_property
    def genre(self) -> Genre:
        return read_genre(self.title, self.body)


def parse_article(title: str, body: str) -> ParsedArticle:
    """Both texts must be normalised; either may be empty."""
    sentences = [Sentence(0, Span("title", 0, len(title)), title)] if title.strip() else []
    for number, piece in enumerate(split_body(body), start=1):
        span, text = Span("body", piece.start, piece.end), body[piece.start : piece.end]
        sentences.append(
            Sentence(number, span, text, piece.furniture, piece.subheading, piece.speaker)
        )
    return ParsedArticle(title, body, tuple(sentences))
