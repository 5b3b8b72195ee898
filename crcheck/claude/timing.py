"""How long a reply may take. Replies aren't streamed, so the wait has to fit the token limit."""

from django.conf import settings

# The settings hold for replies up to this long: 40 tokens a second at the default timeout.
ORDINARY_TOKENS = 2400
MOST_TOKENS = 16_000  # a cut-off reply's limit isn't raised beyond this


def attempt_seconds(max_tokens: int) -> float:
    return settings.CRCHECK_CLAUDE_TIMEOUT * _stretch(max_tokens)


def answer_seconds(max_tokens: int) -> float:
    """For all attempts at one answer."""
    return settings.CRCHECK_CLAUDE_DEADLINE * _stretch(max_tokens)


def _stretch(max_tokens: int) -> float:
    return max(1, min(max_tokens, MOST_TOKENS) / ORDINARY_TOKENS)
