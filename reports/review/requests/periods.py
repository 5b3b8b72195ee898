"""How long everybody has. Days are calendar days, counted to the minute from receipt."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.conf import settings
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from reports.review.models.requests import STATUTORY, Kind, ReaderRequest, State


@dataclass(frozen=True)
class Period:
    label: str
    period: str

    def __str__(self) -> str:
        return f"{self.label}: {self.period}"


def deadlines() -> list[Period]:
    """The configured periods in words, for readers."""
    return [
        Period(_("Time to claim a correction or a reply"), claim_window(Kind.CORRECTION)),
        Period(_("Time to claim a follow-up"), claim_window(Kind.FOLLOWUP)),
        Period(_("Our decision on such a claim"), within(settings.CRCHECK_CLAIM_DECISION_DAYS)),
        Period(_("Publishing an accepted claim"), within(settings.CRCHECK_CLAIM_PUBLICATION_DAYS)),
        Period(
            _("Applying for mediation after a refusal"), _at_most(settings.CRCHECK_MEDIATION_DAYS)
        ),
        Period(_("Our answer to a legal request"), within(settings.CRCHECK_REQUEST_LEGAL_DAYS)),
        Period(_("Our answer to a reported error"), within(settings.CRCHECK_REQUEST_ERROR_DAYS)),
        Period(_("Our answer to other requests"), within(settings.CRCHECK_REQUEST_ANSWER_DAYS)),
        Period(_("Hiding a disputed page"), _at_most(settings.CRCHECK_HIDE_DAYS)),
        Period(
            _("Keeping your details after a request is closed"),
            _at_most(settings.CRCHECK_REQUEST_KEEP_DAYS),
        ),
    ]


def mediation_notice(request: ReaderRequest) -> str:
    """What a refused claimant must be told. Empty for anybody else."""
    if not request.mediate_by:
        return ""
    return _(
        "If you disagree, you can apply to the Press Arbitration Commission for mediation within "
        "%(days)d days of the day on which our talks failed. Counted from this refusal, the last "
        "day is %(date)s. You can also go to court, where other time limits apply."
    ) % {"days": settings.CRCHECK_MEDIATION_DAYS, "date": date_format(request.mediate_by)}


def within(days: int) -> str:
    text = ngettext("Within %(days)d day of receipt", "Within %(days)d days of receipt", days)
    return text % {"days": days}


def _at_most(days: int) -> str:
    return ngettext("At most %(days)d day", "At most %(days)d days", days) % {"days": days}


def claim_window(kind: str) -> str:
    months = {
        "learning": settings.CRCHECK_CLAIM_MONTHS_FROM_LEARNING,
        "publication": settings.CRCHECK_CLAIM_MONTHS_FROM_PUBLICATION,
    }
    if kind == Kind.FOLLOWUP:
        return _("%(learning)d months from learning the outcome, however old the page") % months
    text = _("%(learning)d months from learning of the page, and %(publication)d from publication")
    return text % months


def days_to_decide(kind: str) -> int:
    if kind in STATUTORY:
        return settings.CRCHECK_CLAIM_DECISION_DAYS
    if kind == Kind.LEGAL:
        return settings.CRCHECK_REQUEST_LEGAL_DAYS
    if kind == Kind.ERROR:
        return settings.CRCHECK_REQUEST_ERROR_DAYS
    return settings.CRCHECK_REQUEST_ANSWER_DAYS


def publish_by(kind: str, received_at: datetime) -> datetime | None:
    if kind not in STATUTORY:
        return None
    return received_at + timedelta(days=settings.CRCHECK_CLAIM_PUBLICATION_DAYS)


def next_deadline(request: ReaderRequest) -> datetime | None:
    """A page that is still hidden keeps even a closed request on the desk."""
    running = [request.hidden_until]
    if request.awaits_decision:
        running += [request.decide_by, request.publish_by]
    elif request.state == State.ACCEPTED:
        running.append(request.publish_by or request.decide_by)
    return min(filter(None, running), default=None)


def seems_late(request: ReaderRequest) -> bool:
    """A hint for the editor. A late claim is still taken in, since only a person may refuse it."""
    if not request.is_statutory:
        return False
    limits = []
    if learned_on := request.details.learned_on:
        limits.append(_months_after(learned_on, settings.CRCHECK_CLAIM_MONTHS_FROM_LEARNING))
    if request.kind != Kind.FOLLOWUP and request.document and request.document.published_at:
        published_on = timezone.localdate(request.document.published_at)
        limits.append(_months_after(published_on, settings.CRCHECK_CLAIM_MONTHS_FROM_PUBLICATION))
    return any(timezone.localdate(request.received_at) > limit for limit in limits)


def _months_after(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
