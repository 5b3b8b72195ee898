"""A report's review screen, and the worksheet that it posts."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from reports.audits import editing
from reports.audits.content import Content
from reports.audits.desk import commands
from reports.audits.desk.display import display
from reports.audits.desk.worksheet import Worksheet
from reports.audits.drafting.thorough import is_offered
from reports.audits.models import Report
from reports.audits.outdated import Outdated, outdated_citations, update_citations
from reports.audits.wording import OF_REPORT
from reports.review.decisions import DecisionForm
from reports.review.models import Revision

ACCEPTED = "review_accepted"  # in the session: the ticks, carried over one redirect


class Edits(forms.Form):
    """The posted worksheet, and what stands in the mask box."""

    anchor = "worksheet"

    def __init__(self, data: QueryDict, seen: Revision) -> None:
        super().__init__(data)
        self.seen, self.mask = seen, data.get("mask", "").strip()
        try:
            self.sheet = Worksheet.posted(data, Content.model_validate(seen.content))
        except BadInput as error:
            raise BadRequest(error) from error

    def has_changed(self) -> bool:
        return bool(self.mask or self.sheet.changes())

    def save(self, report: Report, actor: User, reason: str) -> None:
        sheet, revision = commands.mask_typed(self.sheet, report, self.mask), self.seen.number
        if self.data.get("action") == "update_citations":
            if sheet.changes():
                raise BadInput(_("You have unsaved edits. Save them first."))
            update_citations(report=report, actor=actor, revision=revision)
        elif sheet.changes():
            reason = reason or ", ".join(sheet.changes())
            editing.edit_report(
                report=report, actor=actor, revision=revision, reason=reason, **sheet.edits()
            )


def after_save(request: HttpRequest, report: Report, sheet: Worksheet) -> None:
    request.session[ACCEPTED] = report.latest_id, request.POST.getlist("accepted")
    if request.POST.get("action") == "update_citations":
        _tell_of_citations(request, sheet.base, report.content)
    for item in report.content.shelved:
        if item not in sheet.base.shelved:
            taken = _("The findings changed, so “%(box)s” was taken out: %(text)s")
            words = {"box": OF_REPORT[item.name].label, "text": item.text}
            messages.warning(request, taken % words)
    for text in sheet.lost_wording():
        lost = _("A dismissed finding keeps its old wording, so this wasn't saved: %(text)s")
        messages.warning(request, lost % {"text": text})


def _tell_of_citations(request: HttpRequest, before: Content, after: Content) -> None:
    gone = {pair.cited for pair in outdated_citations(after) if not pair.current}
    if after.findings != before.findings:
        every = _("The grounds now have today's wording. Check that they still fit.")
        some = _("The grounds still in force now have today's wording. Check that they still fit.")
        messages.info(request, some if gone else every)
    left = _(
        "“%(finding)s” still cites %(cited)s, which was retired or replaced by another rule. "
        "Replace or remove that citation."
    )
    for finding in after.findings:
        for citation in finding.citations:
            if citation in gone:
                names = {"finding": finding.label, "cited": citation.label}
                messages.warning(request, left % names)


def review(request: HttpRequest, report: Report, context: dict[str, Any]) -> HttpResponse:
    edits, sheet = context.get("refused"), Worksheet.of(report.content)
    if not isinstance(edits, Edits):
        revision, ticks = request.session.pop(ACCEPTED, (None, []))
        return _page(request, report, context, sheet, ticks if revision == report.latest_id else [])
    if not report.is_open:
        context["unplaced"] = [*edits.sheet.typed_text(), *filter(None, [edits.mask])]
    elif edits.seen == report.newest:
        sheet = edits.sheet
    else:
        sheet = edits.sheet.rebased(report.content)
    ticks = request.POST.getlist("accepted") if edits.seen == report.newest else []
    return _page(request, report, {**context, "mask": edits.mask}, sheet, ticks)


def redraw(
    request: HttpRequest, report: Report, context: dict[str, Any], edits: Edits
) -> HttpResponse:
    """Run one command on the unsaved worksheet. The script takes the parts that it needs."""
    data, sheet, template = request.POST, edits.sheet, "desk/review.html"
    # All as it was drawn, so that saving still notices what colleagues did meanwhile.
    context |= {"revision": edits.seen, "live": data.get("live", ""), "mask": edits.mask}
    context["decision"] = DecisionForm(data, label_suffix="")
    try:
        if data["do"] == "mask-typed":
            sheet, context["mask"] = commands.mask_typed(sheet, report, edits.mask), ""
        else:
            selection = data.get("selection", "")
            sheet, context["focus"] = commands.run(data["do"], sheet, report, selection)
    except BadInput as error:
        context |= {"refusal": error, "refused": edits}
    if request.headers.get("X-Requested-With") == "fetch":
        template = "desk/review_parts.html"
    response = _page(request, report, context, sheet, data.getlist("accepted"), template)
    response.status_code = 400 if "refusal" in context else 200
    return response


def _page(
    request: HttpRequest,
    report: Report,
    context: dict[str, Any],
    sheet: Worksheet,
    accepted: list[str],
    template: str = "desk/review.html",
) -> HttpResponse:

    def outdated() -> list[Outdated]:
        return outdated_citations(sheet.base) if report.is_open else []

    others = Report.objects.filter(article__article=report.article.article_id)
    page = {
        **display(sheet, report.article, accepted),
        "report": report,
        "article": report.article,
        "overtaken": context["revision"] != report.newest,
        "other_reports": others.exclude(pk=report.pk).order_by("-pk"),
        "outdated": outdated,
        "has_newer_wording": lambda: any(pair.current for pair in outdated()),
        "offers_thorough": is_offered,
        "approval_template": "desk/review_approval.html",
        "closing_template": "desk/review_closing.html",
        "max_reason": editing.MAX_REASON,
    }
    return render(request, template, context | page)
