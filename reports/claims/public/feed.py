"""The RSS feed of the newest checks."""

from datetime import datetime

from django.contrib.syndication.views import Feed
from django.urls import reverse_lazy
from django.utils.html import linebreaks
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from reports.audits.public.feed import LENGTH
from reports.claims.public.selectors import published_checks
from reports.claims.public.teasers import Teaser, teasers
from reports.review.pages import NOT_XML


class CheckFeed(Feed):  # type: ignore[type-arg]
    title = format_lazy("CR-Check {}", gettext_lazy("Fact checks"))
    link = reverse_lazy("checks")
    description = gettext_lazy("A machine gathers the sources, and an editor gives the verdict.")
    language = "ko"

    def items(self) -> list[Teaser]:
        return teasers(published_checks()[:LENGTH])

    def item_title(self, teaser: Teaser) -> str:
        """Plain text. Marked as a check, or a feed reader would pass the claim off as ours."""
        return NOT_XML.sub("", f"{_('Fact check')}: {teaser.title}")

    def item_link(self, teaser: Teaser) -> str:
        return teaser.check.get_absolute_url()

    def item_description(self, teaser: Teaser) -> str:
        """HTML, as feed readers take it."""
        assert teaser.check.approval is not None
        editor = {"editor": teaser.check.approval.actor_name}
        paragraphs = [f"[{claim.label}] {claim.text}" for claim in teaser.claims]
        paragraphs.append(_("Drafted by a machine and approved by %(editor)s.") % editor)
        return linebreaks(NOT_XML.sub("", "\n\n".join(paragraphs)), autoescape=True)

    def item_categories(self, teaser: Teaser) -> list[str]:
        return list(dict.fromkeys(claim.label for claim in teaser.claims))

    def item_pubdate(self, teaser: Teaser) -> datetime | None:
        return teaser.check.published_at

    def item_updateddate(self, teaser: Teaser) -> datetime | None:
        return teaser.check.approval.created_at if teaser.check.approval else None
