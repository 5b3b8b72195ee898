"""The RSS feed of a kind's newest pages."""

import re
from datetime import datetime

from django.contrib.syndication.views import Feed
from django.urls import reverse_lazy
from django.utils.html import linebreaks
from django.utils.translation import gettext as _

from crcheck.newsroom import identity
from reports.publishing.kinds import AnyKind
from reports.publishing.page import Page
from reports.publishing.redaction import labelled
from reports.publishing.selectors import latest

LENGTH = 30
_NOT_XML = re.compile("[\ufffe\uffff]")  # what normalising leaves in and a feed must not hold


class PageFeed(Feed):  # type: ignore[type-arg]
    language = "ko"

    def __init__(self, kind: AnyKind) -> None:
        self.kind, self.link, self.description = kind, reverse_lazy(kind.route), kind.blurb

    def title(self) -> str:
        name = identity.current().name
        return name if self.kind.route == "reports" else f"{name} {self.kind.label}"

    def feed_copyright(self) -> str | None:
        return identity.current().publisher or None

    def items(self) -> list[Page]:
        return latest(self.kind, LENGTH)

    def item_title(self, page: Page) -> str:
        return _NOT_XML.sub("", page.feed_title)

    def item_link(self, page: Page) -> str:
        return page.path

    def item_description(self, page: Page) -> str:
        """HTML, as feed readers take it."""
        assert page.approval is not None
        signed = _("Drafted by a machine and approved by %(editor)s.")
        paragraphs = [*page.feed_summary]
        if not page.is_by_hand:
            paragraphs.append(signed % {"editor": page.approval.editor})
        text = labelled("\n\n".join(filter(None, paragraphs)))
        return linebreaks(_NOT_XML.sub("", text), autoescape=True)

    def item_categories(self, page: Page) -> list[str]:
        return list(dict.fromkeys(page.categories))

    def item_pubdate(self, page: Page) -> datetime | None:
        return page.published_at

    def item_updateddate(self, page: Page) -> datetime | None:
        return page.approval.date if page.approval else None
