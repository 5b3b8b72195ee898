"""Measuring an engine against labelled articles. docs/audits.md has the method."""
