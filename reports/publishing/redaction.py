"""Masked text keeps its length for the sake of offsets. People get a label in place of the dots."""

import re

from django.utils.translation import gettext as _

from crcheck.korean.personal import MASK

MASKED_RUN = re.compile(f"{MASK}{{2,}}")  # a single one is the article's own bullet


def labelled(text: str) -> str:
    """For plain text: a title tag, a feed, Markdown."""
    return MASKED_RUN.sub(f"[{_('masked')}]", text)


def is_blanked(text: str) -> bool:
    """Whether masking left no word of the text."""
    return MASK in text and not any(character.isalnum() for character in text)


def headline_of(title: str) -> str:
    """An article's masked title for people to read, which is never empty."""
    return _("(headline withheld)") if is_blanked(title) else labelled(title) or _("(no headline)")
