"""A feed's free filters. Each returns why an item is dropped, or nothing."""

import re
from datetime import datetime, timedelta

from django.utils.translation import gettext as _

from reports.articles.incoming import Incoming
from reports.articles.models import Feed

MAX_AGE = timedelta(days=2)


def too_old(published: datetime | None, *, seen_at: datetime) -> str:
    if published and seen_at - published > MAX_AGE:
        return _("It was over %(days)d days old when first seen.") % {"days": MAX_AGE.days}
    return ""


def before_fetching(feed: Feed, *, title: str, section: str) -> str:
    """What the feed's own words settle. A missing keyword may still turn up in the body."""
    if word := _first_in(title, feed.skipped_keywords):
        return _("The headline holds the excluded word “%(word)s”.") % {"word": word}
    if _first_in(section, feed.skipped_sections):
        return _("The section “%(section)s” is excluded.") % {"section": section}
    if section and _lacks(section, feed.sections):
        return _("The section “%(section)s” isn't among those chosen.") % {"section": section}
    return ""


def after_fetching(feed: Feed, incoming: Incoming, *, section: str) -> str:
    """The section that the feed gave comes before the page's."""
    section = section or incoming.section
    if reason := before_fetching(feed, title=incoming.title, section=section):
        return reason
    if _lacks(section, feed.sections):
        return _("Sections are chosen, but neither the feed nor the page names one.")
    if _lacks(f"{incoming.title}\n{incoming.body}", feed.keywords):
        return _("None of the required words appears in it.")
    if len(incoming.body) < feed.min_length:
        return _("The body has %(length)d characters, and the minimum is %(minimum)d.") % {
            "length": len(incoming.body),
            "minimum": feed.min_length,
        }
    return ""


def _words(listed: str) -> list[str]:
    return [word for part in re.split(r"[,\n]", listed) if (word := part.strip())]


def _first_in(text: str, listed: str) -> str:
    text = text.casefold()
    return next((word for word in _words(listed) if word.casefold() in text), "")


def _lacks(text: str, listed: str) -> bool:
    return bool(_words(listed)) and not _first_in(text, listed)
