"""The right of reply. docs/configuration.md explains it."""

from crcheck.settings.environment import positive

CRCHECK_REPLY_DAYS = positive("CRCHECK_REPLY_DAYS", int, 3)
