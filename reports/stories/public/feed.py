"""The RSS feed of the newest stories."""

from datetime import datetime

from django.contrib.syndication.views import Feed
from django.urls import reverse_lazy
from django.utils.formats import date_format
from django.utils.html import linebreaks
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from reports.audits.public.feed import LENGTH
from reports.review.pages import NOT_XML
from reports.stories.labels import PRESUMPTION
from reports.stories.public.selectors import published_stories
from reports.stories.public.teasers import Teaser, teasers


class StoryFeed(Feed):  # type: ignore[type-arg]
    title = format_lazy("CR-Check {}", gettext_lazy("Stories"))
    link = reverse_lazy("stories")
    description = gettext_lazy("One page for each event, with the outlets' reports side by side.")
    language = "ko"

    def items(self) -> list[Teaser]:
        return teasers(published_stories()[:LENGTH])

    def item_title(self, teaser: Teaser) -> str:
        return NOT_XML.sub("", teaser.title)

    def item_link(self, teaser: Teaser) -> str:
        return teaser.story.get_absolute_url()

    def item_description(self, teaser: Teaser) -> str:
        """HTML, as feed readers take it."""
        assert teaser.story.approval is not None
        as_of = _("As of %(day)s") % {"day": date_format(teaser.as_of)}
        paragraphs = [f"[{teaser.status}] {as_of}", teaser.summary]
        if teaser.presumed_innocent:
            paragraphs.append(str(PRESUMPTION))
        editor = {"editor": teaser.story.approval.actor_name}
        paragraphs.append(_("Drafted by a machine and approved by %(editor)s.") % editor)
        return linebreaks(NOT_XML.sub("", "\n\n".join(paragraphs)), autoescape=True)

    def item_pubdate(self, teaser: Teaser) -> datetime | None:
        return teaser.story.published_at

    def item_updateddate(self, teaser: Teaser) -> datetime | None:
        return teaser.story.approval.created_at if teaser.story.approval else None
