from collections.abc import Sequence
from dataclasses import asdict, dataclass

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from crcheck.alerts.models import Alert
from crcheck.jobs.models import Priority
from crcheck.jobs.services import enqueue
from crcheck.mail.services import send, site_url
from crcheck.newsroom import identity

POST = "alert"


@dataclass(frozen=True)
class Condition:
    key: str
    message: str
    path: str


def open_alerts() -> QuerySet[Alert]:
    return Alert.objects.filter(cleared_at=None).order_by("raised_at")


@transaction.atomic
def report(*, topic: str, conditions: Sequence[Condition]) -> None:
    """State all that is wrong under a topic now. What is new is sent; what is absent has ended."""
    holding = {f"{topic}:{condition.key}": condition for condition in conditions}
    ended = open_alerts().filter(key__startswith=f"{topic}:").exclude(key__in=holding)
    ended.update(cleared_at=timezone.now())
    for key, condition in holding.items():
        fields = asdict(condition) | {"key": key}
        alert, is_new = Alert.objects.get_or_create(key=key, cleared_at=None, defaults=fields)
        if is_new:
            _send(alert)


def letter_about(alert: Alert) -> tuple[str, str]:
    """Its subject and body."""
    subject = f"[{identity.current().name}] {alert.message}"
    return subject, f"{alert.message}\n\n{site_url(alert.path)}"


def _send(alert: Alert) -> None:
    for address in settings.CRCHECK_ALERT_EMAILS:
        subject, body = letter_about(alert)
        send(to=address, subject=subject, body=body, about=alert)
    if settings.CRCHECK_ALERT_WEBHOOK:
        payload = {"alert": alert.pk}
        enqueue(kind=POST, payload=payload, title=alert.message, actor=None, priority=Priority.HIGH)
