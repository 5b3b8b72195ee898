"""Text as a reader sees it, whatever was put between its letters to slip past a gate."""

import re
import unicodedata

from crcheck.korean.text import normalise

_NOT_A_LETTER = re.compile(r"[\W_]+")


def plain(text: str) -> str:
    """Without invisible characters, wide forms or capitals."""
    # The Korean middle dot counts as a letter.
    return unicodedata.normalize("NFKC", normalise(text).replace("ㆍ", "·")).lower()


def squeezed(text: str) -> str:
    """Only the letters and digits."""
    return _NOT_A_LETTER.sub("", plain(text))


def spaced(word: str) -> str:
    """A pattern for the word in `plain` text, however it is spaced or dotted."""
    return r"[\W_]{0,3}".join(map(re.escape, squeezed(word)))


def spelled(sentence: str) -> str:
    """For telling the same sentence: without spacing, but with the marks of 1.5 and -4."""
    return "".join(plain(sentence).split()).rstrip(".")
