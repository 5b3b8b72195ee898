"""E-mail about requests. No letter repeats a word that the requester typed.

The address is unverified, so anything else would let the form write to strangers.
"""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from crcheck.errors import Conflict
from crcheck.jobs import services as jobs
from crcheck.mail import services as mail
from crcheck.newsroom import identity
from reports.review import roles
from reports.review.models.requests import ReaderRequest, RequestDetails, RequestEvent
from reports.review.requests.periods import mediation_notice

RECEIPTS_PER_DAY = 3


def send_receipt(request: ReaderRequest, event: RequestEvent) -> None:
    today = RequestDetails.objects.filter(
        email=request.details.email,
        request__received_at__gt=request.received_at - timedelta(days=1),
    )
    if request.details.email and today.count() <= RECEIPTS_PER_DAY:
        tell_requester(request, event)


def tell_requester(request: ReaderRequest, event: RequestEvent) -> None:
    details = request.details
    with translation.override(details.language):
        context = {
            "event": event,
            "link": mail.site_url(details.get_status_url()),
            "mediation": mediation_notice(request),
        }
        _send(request, details.email, event.get_step_display(), "requester", context)


def tell_editors(
    request: ReaderRequest, news: StrOrPromise, editors: Iterable[User] | None = None
) -> None:
    if editors is None:
        editors = roles.people_who(roles.DECIDE)
    with translation.override(settings.LANGUAGE_CODE):
        context = {"news": news, "link": mail.site_url(request.get_desk_url())}
        for editor in editors:
            _send(request, editor.email, str(news), "editor", context)


def undelivered(request: ReaderRequest) -> list[mail.Undelivered]:
    return mail.undelivered(_topic(request, "requester"), _topic(request, "editor"))


def send_again(request: ReaderRequest, *, actor: User) -> None:
    failed = [each.job for each in undelivered(request) if each.is_given_up]
    if not failed:
        raise Conflict(_("No e-mail about this request has failed."))
    for job in failed:
        jobs.retry(job=job, actor=actor)


def recall(request: ReaderRequest) -> None:
    mail.recall(topic=_topic(request, "requester"))


def _send(request: ReaderRequest, to: str, news: str, reader: str, context: dict[str, Any]) -> None:
    newsroom = identity.current()
    context = {"item": request, "newsroom": newsroom, **context}
    mail.send(
        to=to,
        subject=f"[{newsroom.name}] {request}: {news}",
        body=render_to_string(f"requests/mail/{reader}.txt", context),
        about=request,
        topic=_topic(request, reader),
    )


def _topic(request: ReaderRequest, reader: str) -> str:
    return f"request {request.pk} ({reader})"
