"""An alert for when the database takes neither the alert nor a job to send it."""

import logging

from django.conf import settings
from django.core.cache import cache
from django.core.mail import EmailMessage

from crcheck.alerts import webhook
from crcheck.alerts.models import Alert
from crcheck.alerts.services import letter_about
from crcheck.errors import Refusal
from crcheck.mail.jobs import HEADERS
from crcheck.mail.services import can_send

logger = logging.getLogger(__name__)

REPEAT_SECONDS = 6 * 3600


def send_at_once(alert: Alert) -> None:
    """Only this process remembers what got through. The rest is tried at the next call."""
    emails = settings.CRCHECK_ALERT_EMAILS if can_send() else []
    for place, to in enumerate([settings.CRCHECK_ALERT_WEBHOOK, *emails]):
        if not to or cache.get(key := f"alert:{alert.key}:{place}"):
            continue
        try:
            if place:
                EmailMessage(*letter_about(alert), to=[to], headers=HEADERS).send()
            else:
                webhook.post(alert)
        except (Refusal, OSError, ValueError) as error:
            logger.warning("The alert %s wasn't sent: %s", alert.key, type(error).__name__)
        else:
            cache.set(key, True, REPEAT_SECONDS)
