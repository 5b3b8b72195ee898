"""The review screen's buttons that write: save, approve, reject and withdraw."""

from django.contrib import messages
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from reports.audits.desk.display import copied_in
from reports.audits.desk.worksheet import Worksheet
from reports.audits.editing import edit_report
from reports.audits.models import Report
from reports.audits.outdated import update_citations
from reports.review import roles, workflow
from reports.review.content import within
from reports.review.queue import next_after

MAX_LOG_REASON = 2000
EDITS = ("save", "preview", "update_citations")


def act(request: HttpRequest, report: Report, sheet: Worksheet, revision: int) -> str:
    """Do what the pressed button names, say what came of it, and return where to go next."""
    actor, action = request.user, request.POST.get("action")
    assert isinstance(actor, User)
    roles.require(actor, roles.EDIT if action in EDITS else roles.DECIDE)
    if action != "withdraw":
        workflow.require_current(report, revision)
    reason = _typed(request, "reason")

    match action:
        case "save" if not sheet.changes():
            messages.info(request, _("Nothing was changed."))
        case "save":
            report = _save(report, sheet, actor, reason)
            _say_saved(request, report, sheet)
        case "preview":
            if sheet.changes():
                _say_saved(request, _save(report, sheet, actor, reason), sheet)
            return reverse("admin:audits_report_preview", args=[report.pk])
        case "update_citations":
            if sheet.changes():
                raise BadInput(_("You have unsaved edits. Save them first."))
            update_citations(report=report, actor=actor, revision=revision)
            messages.success(
                request, _("The grounds now have today's wording. Check that they still fit.")
            )
        case "approve":
            _approve(request, report, sheet, actor)
        case "approve_next":
            if _approve(request, report, sheet, actor):
                return _next(request, report, actor)
        case "reject":
            if workflow.reject(report, actor=actor, revision=revision, reason=reason).is_published:
                done = _("The correction is discarded; the public page is unchanged.")
            else:
                done = _("Rejected. It won't be published.")
            messages.success(request, done)
        case "withdraw":
            workflow.withdraw(report, actor=actor, revision=revision, reason=reason)
            messages.success(request, _("Withdrawn. Readers now see only a notice."))
        case _:
            raise BadInput(_("Choose what to do with this report."))
    return report.get_desk_url()


def _save(report: Report, sheet: Worksheet, actor: User, reason: str) -> Report:
    return edit_report(
        report=report,
        actor=actor,
        revision=report.newest.number,
        reason=reason or ", ".join(sheet.changes()),
        **sheet.edits(),
    )


def _approve(request: HttpRequest, report: Report, sheet: Worksheet, actor: User) -> bool:
    """Save any edits and approve the result, or do neither. False: it was only saved."""
    reason, corrects = _typed(request, "reason"), report.is_published
    with transaction.atomic():
        if sheet.changes():
            report = _save(report, sheet, actor, reason)
            if not copied_in(report.content) <= set(request.POST.getlist("seen")):
                _say_saved(request, report, sheet)
                messages.warning(
                    request,
                    _("Not approved yet: some of this text wasn't on your screen. Read it first."),
                )
                return False
        if report.content.cites_gists and "acknowledge_gists" not in request.POST:
            raise BadInput(_("Confirm that this report cites gists, then approve."))
        # Left empty, the note would be the first approver's, which this editor may not have seen.
        if corrects and not (reason := _typed(request, "note")):
            raise BadInput(_("A correction needs a note that tells readers what changed."))
        report = workflow.approve(report, actor=actor, revision=report.newest.number, reason=reason)

    if report.is_waiting:
        text = _("Your approval is recorded. It goes public once a second editor approves.")
        link = report.get_desk_url(), str(report)
    elif report.is_public:
        text = _("The correction is published.") if corrects else _("Published.")
        link = report.get_absolute_url(), _("Open the public page")
    else:
        text = _("Approved. The page stays hidden until an editor shows it again.")
        link = report.get_desk_url(), str(report)
    messages.success(request, format_html('{} <a href="{}">{}</a>', text, *link))
    return True


def _next(request: HttpRequest, report: Report, actor: User) -> str:
    if following := next_after(report, actor):
        return following.get_desk_url()
    messages.info(request, _("Nothing else is waiting for you."))
    return reverse("admin:index")


def _say_saved(request: HttpRequest, report: Report, sheet: Worksheet) -> None:
    saved = _("Saved as revision %(number)d, which readers won't see until it's approved.")
    messages.success(request, saved % {"number": report.newest.number})
    if sheet.assessment and not report.content.assessment:
        cleared = _("The findings changed, so this assessment was taken out: %(text)s")
        messages.warning(request, cleared % {"text": sheet.assessment})


def _typed(request: HttpRequest, name: str) -> str:
    return within(request.POST.get(name, "").strip(), MAX_LOG_REASON)
