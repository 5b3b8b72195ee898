"""What all feeds together may have audited in one Korean day. See docs/configuration.md."""

from crcheck.settings.environment import positive

CRCHECK_FEED_DAILY_ARTICLES = positive("CRCHECK_FEED_DAILY_ARTICLES", int, 50)
CRCHECK_FEED_DAILY_DOLLARS = positive("CRCHECK_FEED_DAILY_DOLLARS", float, 1.0)
