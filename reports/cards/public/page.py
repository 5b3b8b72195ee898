"""A deck as readers get it. Its images are drawn from this alone."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from django.urls import reverse

from crcheck.mail.services import site_url
from crcheck.newsroom import identity
from crcheck.pagecache.keeping import has_passed
from reports.cards.content import Content
from reports.cards.models import Deck
from reports.cards.rendering import slides
from reports.cards.rendering.wording import unnested
from reports.publishing.drawing import fonts
from reports.publishing.drawing.canvas import SIZE
from reports.publishing.fields import Fixed, Public
from reports.publishing.page import Page, SharingImage
from reports.publishing.redaction import labelled


@dataclass(frozen=True)
class Picture:
    number: int
    url: str
    alt: str


class DeckPage(Page):
    content: Public[Content]
    source_path: Fixed[str]  # empty unless its source is public

    @property
    def is_by_hand(self) -> bool:
        return self.content.is_by_hand

    @property
    def summary(self) -> list[str]:
        return [unnested(slide.full_text) for slide in self.content.slides[:2]]

    @property
    def expires_at(self) -> datetime | None:
        return self.content.expires_at(self.published_at) if self.last_approval else None

    @property
    def dated(self) -> bool:
        return self.expires_at is not None and has_passed(self.expires_at)

    @cached_property
    def version(self) -> str:
        """Changes with anything that changes the images."""
        drawn = (self.content.model_dump_json(), self.dated, slides.qr_url(self.content))
        newsroom = identity.current()
        design = (slides.DESIGN, fonts.available(), newsroom.name, newsroom.logo)
        return hashlib.sha256(repr((drawn, design)).encode()).hexdigest()[:20]

    @property
    def is_live(self) -> bool:
        return bool(self.public_url and self.approval)

    @property
    def pictures(self) -> list[Picture]:
        """None on a machine without a font."""
        numbered = enumerate(self.content.slides if fonts.available() else (), 1)
        return [
            Picture(n, self._picture_url(n), labelled(unnested(s.full_alt))) for n, s in numbered
        ]

    @property
    def images(self) -> list[str]:
        return [site_url(picture.url) for picture in self.pictures if self.is_live]

    @property
    def sharing_image(self) -> SharingImage | None:
        if not self.images:
            return None
        return SharingImage(self.images[0], self.pictures[0].alt, SIZE, SIZE)

    @property
    def structured_data(self) -> dict[str, Any]:
        return super().structured_data | {"image": self.images}

    def searchable(self) -> Iterator[str]:
        for slide in self.content.slides:
            yield from (slide.heading, slide.full_text)
            yield slide.quotation.text if slide.quotation else ""
        for credit in self.content.credits:
            yield from (credit.outlet, credit.headline)

    def tags(self) -> Iterator[tuple[str, object]]:
        yield from (("type", self.content.type), ("source", self.source))

    def _picture_url(self, number: int) -> str:
        if not self.is_live:
            return f"?slide={number}"  # below the preview's address
        # Messengers keep a link's image by its address, so a changed image needs a new one.
        return f"{reverse('deck-slide', args=[self.id, number])}?v={self.version}"


def present(deck: Deck, content: Content) -> DeckPage:
    return DeckPage(
        title=content.title,
        content=content,
        source_path=deck.source.get_absolute_url() if deck.source and deck.source.is_public else "",
    )
