"""A slide's words as the gates read them, and what they are held against."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from crcheck.korean.personal import MASK, mask_personal
from crcheck.korean.shingles import shingles
from crcheck.korean.text import normalise
from ethics.prose import quoted_spans
from reports.cards.content import Content, Credit, Locked, Slide
from reports.cards.drafting import layout
from reports.cards.drafting.material import Material
from reports.cards.drafting.material.base import sentences
from reports.cards.gates.originals import originals_of
from reports.cards.spelling import spelled, squeezed
from reports.publishing.masks import masks_for
from reports.review.models import Document

Messages = Iterator[str]


@dataclass(frozen=True)
class Words:
    """One slide's words, as the gates read them."""

    written: tuple[str, ...]  # all that it shows, and its alt text
    own: tuple[str, ...]  # the same, without what the server set or copied there
    quotation: str = ""
    id: str = ""  # the slide's, as is the next
    locked: tuple[Locked, ...] = ()

    @classmethod
    def of(cls, slide: Slide, credits: tuple[Credit, ...]) -> "Words":
        shown, alt = normalise(f"{slide.heading}\n{slide.full_text}"), normalise(slide.alt)
        free = "" if slide.is_fixed else normalise(f"{slide.heading}\n{slide.text}")
        quotation = slide.quotation.text if slide.quotation else ""
        if slide.alt == layout.composed_alt(slide, credits):
            return cls((shown, alt), (free,), quotation, slide.id, slide.locked)
        copied = [quotation]
        if slide.role == "sources":
            copied += [text for c in credits for text in (c.headline, c.outlet) if text]
        # An alt text reads out the quotation or the list that its slide shows.
        own_alt = alt
        for text in sorted(filter(None, copied), key=len, reverse=True):
            own_alt = re.sub(r"\W*".join(map(re.escape, text.split())), "…", own_alt, count=1)
        return cls((shown, alt), (free, own_alt), quotation, slide.id, slide.locked)

    @cached_property
    def maskable(self) -> str:
        """All of it, and again as bare letters, in which a name is whole however it was spaced."""
        texts = [*self.written, self.quotation]
        return "\n\n".join([*texts, *(squeezed(line) for t in texts for line in t.splitlines())])


@dataclass(frozen=True)
class Basis:
    """What a deck's words are held against."""

    content: Content
    source: Document
    material: Material
    read: Sequence[Words]  # all that will be checked, so that the source is asked once

    @cached_property
    def hidden(self) -> list[str]:
        """What the source masks of those words. Personal data has its own gate."""
        text = "\n\n".join(words.maskable for words in self.read)
        impersonal = mask_personal(text)
        runs = (
            slice(*run.span()) for run in re.finditer(f"{MASK}+", masks_for(self.source).text(text))
        )
        hidden = (text[run] for run in runs if impersonal[run].strip(MASK))
        # A masked phrase may run on from one slide into the next.
        return [part for words in hidden for part in words.split("\n\n") if part]

    @cached_property
    def _texts(self) -> list[tuple[Credit, str]]:
        return originals_of(self.content.credits)

    @cached_property
    def originals(self) -> list[tuple[Credit, frozenset[str]]]:
        return [(credit, shingles(squeezed(text))) for credit, text in self._texts]

    @property
    def texts(self) -> list[str]:
        return [text for _credit, text in self._texts]

    @property
    def outlets(self) -> list[str]:
        return [credit.outlet for credit in self.content.credits if credit.outlet]

    @cached_property
    def spoken(self) -> list[str]:
        """What the source shows in quotation marks."""
        lines = self.material.text.splitlines()
        return [line[start + 1 : end - 1] for line in lines for start, end in quoted_spans(line)]

    @cached_property
    def quotable(self) -> list[str]:
        """Other people's words. The source's own prose, once in marks, would pass for theirs."""
        return [*self.spoken, *self.texts]

    @cached_property
    def sentences(self) -> list[str]:
        return sentences_in(self.material.text)

    @cached_property
    def _spellings(self) -> set[str]:
        return set(map(spelled, self.sentences))

    def reworded(self, words: Words) -> list[str]:
        """A slide's own sentences that aren't the source's."""
        return [text for text in sentences_in(*words.own) if spelled(text) not in self._spellings]


def sentences_in(*texts: str) -> list[str]:
    lines = (line for text in texts for line in text.splitlines())
    return [sentence for line in lines for sentence in sentences(line)]
