"""Where research searches, and what it may spend. docs/configuration.md explains each."""

from django.core.exceptions import ImproperlyConfigured

from crcheck.settings.environment import env, positive

CRCHECK_RESEARCH_PROVIDER = env.str("CRCHECK_RESEARCH_PROVIDER", "").strip() or "archive"
if CRCHECK_RESEARCH_PROVIDER not in {"archive", "searxng", "claude"}:
    raise ImproperlyConfigured(
        f"CRCHECK_RESEARCH_PROVIDER is {CRCHECK_RESEARCH_PROVIDER!r}; "
        "use 'archive', 'searxng' or 'claude'."
    )

CRCHECK_SEARXNG_URL = env.str("CRCHECK_SEARXNG_URL", "").strip()
if CRCHECK_RESEARCH_PROVIDER == "searxng" and not CRCHECK_SEARXNG_URL.startswith(
    ("http://", "https://")
):
    raise ImproperlyConfigured("CRCHECK_SEARXNG_URL must be your SearXNG's http(s) address.")

# Dollars. Both count towards CRCHECK_CLAUDE_DAILY_CAP too.
CRCHECK_RESEARCH_CHECK_CAP = positive("CRCHECK_RESEARCH_CHECK_CAP", float, 0.3)
CRCHECK_RESEARCH_DAILY_CAP = positive("CRCHECK_RESEARCH_DAILY_CAP", float, 2.0)
