from typing import NamedTuple

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import transaction
from django.db.models import Model
from django.dispatch import Signal
from django.utils import translation
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from crcheck.jobs.models import Job, Priority, storable
from crcheck.jobs.services import enqueue
from crcheck.mail.models import Letter

SEND = "mail"
LONGEST_ADDRESS = 254

delivered = Signal()  # job; sent once that has finished


class Undelivered(NamedTuple):
    letter: Letter
    job: Job

    @property
    def is_given_up(self) -> bool:
        return self.job.status == Job.Status.FAILED


def can_send() -> bool:
    return bool(settings.CRCHECK_EMAIL_URL)


def site_url(path: str) -> str:
    """An address that works outside a request, such as in a letter."""
    return f"{settings.CRCHECK_SITE_URL}{path}"


@transaction.atomic
def send(*, to: str, subject: str, body: str, about: Model, topic: str = "") -> Job | None:
    """Queue a plain-text letter with the caller's transaction; None when it can't be sent.

    The job list names `about` by its kind and number. A letter with a `topic` can be recalled.
    """
    if not can_send() or not _is_address(to):
        return None
    one_line = Truncator(" ".join(storable(subject).split())).chars(150)
    letter = Letter.objects.create(topic=topic, to=to, subject=one_line, body=storable(body))
    with translation.override(settings.LANGUAGE_CODE):  # staff read it, whoever caused the letter
        title = _("E-mail about %(topic)s") % {"topic": f"{about._meta.verbose_name} #{about.pk}"}
    return enqueue(
        kind=SEND, payload={"letter": letter.pk}, title=title, actor=None, priority=Priority.HIGH
    )


def undelivered(*topics: str) -> list[Undelivered]:
    """The letters on these topics whose last attempt failed, oldest first."""
    letters = {letter.pk: letter for letter in Letter.objects.filter(topic__in=topics)}
    if not letters:
        return []
    jobs = Job.objects.filter(kind=SEND, status__in=[Job.Status.QUEUED, Job.Status.FAILED])
    return [
        Undelivered(letters[job.payload["letter"]], job)
        for job in jobs.exclude(error="").order_by("pk")
        if job.payload["letter"] in letters
    ]


def recall(*, topic: str) -> None:
    """Delete the unsent letters on a topic, and with them the addresses."""
    Letter.objects.filter(topic=topic).delete()


def _is_address(text: str) -> bool:
    """Exactly one address: no list, no display name and no second header."""
    try:
        validate_email(text)
    except ValidationError:
        return False
    return len(text) <= LONGEST_ADDRESS and text.isprintable()
