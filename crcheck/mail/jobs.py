from django.core.mail import EmailMessage
from django.utils.translation import gettext as _

from crcheck.errors import TryAgain
from crcheck.jobs.registry import Run, handler
from crcheck.mail.models import Letter
from crcheck.mail.services import SEND, delivered

# Keeps out-of-office replies away (RFC 3834).
HEADERS = {"Auto-Submitted": "auto-generated"}


@handler(SEND)
def deliver(run: Run) -> None:
    letter = Letter.objects.filter(pk=run.job.payload["letter"]).first()
    if letter:
        try:
            EmailMessage(letter.subject, letter.body, to=[letter.to], headers=HEADERS).send()
        except (OSError, ValueError) as error:
            # Only the kind: a mail server's message repeats the address, and errors are kept.
            cause = _("The mail server didn't take the letter (%(kind)s).")
            raise TryAgain(cause % {"kind": type(error).__name__}) from None
    with run.finish() as result:
        result["sent"] = letter is not None
        if letter:
            letter.delete()
    delivered.send(Letter, job=run.job)
