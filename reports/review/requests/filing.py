"""Taking a request in. It writes rows and queues letters: it fetches and spends nothing."""

import json
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import IntegrityError
from django.utils import timezone, translation
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from crcheck.errors import BadInput
from crcheck.history.changes import change
from reports.review.models import Document
from reports.review.models.requests import Kind, ReaderRequest, RequestDetails, Step
from reports.review.requests import letters, periods
from reports.review.requests.log import REQUESTER, reason_for, record
from reports.review.steps import take_turn


def file_request(
    *, kind: Kind, answers: Mapping[str, Any], sender: str = "", received_at: datetime | None = None
) -> ReaderRequest:
    """`answers` is a RequestForm's cleaned data.

    `sender` is a secret of the caller's: the same answers from it again return the same request.
    """
    received_at = received_at or timezone.now()
    if received_at > timezone.now():
        raise BadInput(_("That day hasn't come yet."))
    typed = dict(answers)
    page: Document | str | None = typed.pop("page", None)
    typed["email"] = typed["email"].lower()
    fingerprint = _fingerprint(sender, kind, getattr(page, "pk", page), typed) if sender else None
    try:
        return _create(kind, page, RequestDetails(fingerprint=fingerprint, **typed), received_at)
    except IntegrityError:
        if fingerprint is None:
            raise
        return ReaderRequest.objects.get(details__fingerprint=fingerprint)


def _create(
    kind: Kind, page: Document | str | None, details: RequestDetails, received_at: datetime
) -> ReaderRequest:
    request = ReaderRequest(
        kind=kind,
        document=page if isinstance(page, Document) else None,
        path=page if isinstance(page, str) else "",
        received_at=received_at,
        decide_by=received_at + timedelta(days=periods.days_to_decide(kind)),
        publish_by=periods.publish_by(kind, received_at),
    )
    with change(actor=REQUESTER, reason=reason_for(Step.FILE)):
        take_turn()  # a pending claim is flagged on the page
        event = record(request, REQUESTER, Step.FILE)
        details.request = request
        details.language = translation.get_language() or settings.LANGUAGE_CODE
        details.save(force_insert=True)
        letters.send_receipt(request, event)
        if request.is_statutory or kind == Kind.LEGAL:
            letters.tell_editors(request, _("A new request needs a prompt decision"))
    return request


def _fingerprint(*parts: object) -> str:
    text = json.dumps(parts, default=str, sort_keys=True)
    return salted_hmac(__name__, text, algorithm="sha256").hexdigest()
