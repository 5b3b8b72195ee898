"""Metrics, and when the watch alerts. docs/configuration.md explains each."""

import re

from django.core.exceptions import ImproperlyConfigured

from crcheck.settings.environment import env, positive

CRCHECK_METRICS_TOKEN = env.str("CRCHECK_METRICS_TOKEN", "").strip()
if CRCHECK_METRICS_TOKEN and not re.fullmatch(r"[!-~]{20,}", CRCHECK_METRICS_TOKEN):
    raise ImproperlyConfigured(
        "CRCHECK_METRICS_TOKEN must have 20 characters or more, in ASCII and without spaces."
    )

CRCHECK_ALERT_QUEUE_MINUTES = positive("CRCHECK_ALERT_QUEUE_MINUTES", int, 30)
CRCHECK_ALERT_FAILURES = positive("CRCHECK_ALERT_FAILURES", int, 3)
CRCHECK_ALERT_DISK_MB = positive("CRCHECK_ALERT_DISK_MB", int, 1000)
