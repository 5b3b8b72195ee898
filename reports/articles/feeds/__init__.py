"""Watching RSS and Atom feeds for articles to audit. See docs/intake.md."""
