"""The only door to the web. docs/intake.md has its limits."""

from crcheck.net.client import Fetched, fetch

__all__ = ["Fetched", "fetch"]
