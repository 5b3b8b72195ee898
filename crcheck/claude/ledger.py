"""Recording what was paid for."""

from django.db import transaction

from crcheck.claude import breaker
from crcheck.claude.models import Call, Hold
from crcheck.db_retry import with_db_retry


def book(*, call: Call, hold: Hold) -> None:
    """Put the reply in its hold's place. It outwaits the database, or we would pay for it again."""

    @transaction.atomic
    def write() -> None:
        released, _ = Hold.objects.filter(pk=hold.pk).delete()
        if released:  # Otherwise an earlier try committed, and only the confirmation was lost.
            call.pk = None
            call.save()
        breaker.record_answer(model=call.model)

    with_db_retry(write)
