"""The review screen: read, edit and decide."""

import re
from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from crcheck.errors import BadInput, Conflict, NotAllowed, Refusal
from crcheck.history.diff import brief_diff
from reports.audits import editing
from reports.audits.content import Content
from reports.audits.desk import commands
from reports.audits.desk.actions import act
from reports.audits.desk.display import display
from reports.audits.desk.worksheet import Worksheet
from reports.audits.models import Report
from reports.audits.outdated import outdated_citations
from reports.review import roles
from reports.review.models import Action, Revision

ACCEPTED = "review_accepted"  # in the session: the ticks, carried over one redirect
# Steps that can't make a screen stale, so that a collision isn't laid at their actor's door.
HARMLESS = (Action.ASSIGN, Action.RELEASE, Action.SEND_BACK, Action.HIDE, Action.UNHIDE)


def review(request: HttpRequest, report: Report, context: dict[str, Any]) -> HttpResponse:
    if request.method != "POST":
        revision, ticks = request.session.pop(ACCEPTED, (None, []))
        screen = Screen(request, report, context, ticks if revision == report.latest_id else [])
        return screen.page(Worksheet.of(report.content), report.newest)

    # The form is read against the revision that it was drawn from, which may be stale by now.
    number = re.fullmatch(r"[0-9]{1,9}", request.POST.get("revision", ""))
    seen = number and report.revisions.filter(number=number[0]).first()
    if seen is None:
        return HttpResponseBadRequest(_("The form names no revision of this report."))
    try:
        sheet = Worksheet.posted(request.POST, Content.model_validate(seen.content))
    except BadInput as error:
        return HttpResponseBadRequest(str(error))
    screen = Screen(request, report, context, request.POST.getlist("accepted"))
    return screen.redraw(sheet, seen) if "do" in request.POST else screen.write(sheet, seen)


@dataclass
class Screen:
    request: HttpRequest
    report: Report
    context: dict[str, Any]
    accepted: list[str]

    def redraw(self, sheet: Worksheet, seen: Revision) -> HttpResponse:
        """Run one command on the unsaved worksheet. The script takes the parts that it needs."""
        data, focus, refusal = self.request.POST, "", ""
        try:
            sheet, focus = commands.run(
                data["do"],
                sheet,
                self.report,
                selection=data.get("selection", ""),
                typed_mask=data.get("mask", ""),
            )
        except BadInput as error:
            refusal = str(error)
        status = 400 if refusal else 200
        if self.request.headers.get("X-Requested-With") == "fetch":
            parts = {**self._parts(sheet, seen), "focus": focus, "refusal": refusal}
            return render(self.request, "desk/review_parts.html", parts, status=status)
        if refusal:
            messages.error(self.request, refusal)
        return self.page(sheet, seen, status)

    def write(self, sheet: Worksheet, seen: Revision) -> HttpResponse:
        try:
            destination = act(self.request, self.report, sheet, seen.number)
        except Refusal as refusal:
            messages.error(self.request, str(refusal))
            if isinstance(refusal, Conflict):
                return self._collision(sheet, seen)
            return self.page(sheet, seen, 403 if isinstance(refusal, NotAllowed) else 400)
        self.report.refresh_from_db()
        self.request.session[ACCEPTED] = self.report.latest_id, self.accepted
        return redirect(destination)

    def _collision(self, sheet: Worksheet, seen: Revision) -> HttpResponse:
        """Somebody was faster. Show what they did, with the editor's changes on top, unsaved."""
        report = self.report
        report.refresh_from_db()
        collision: dict[str, Any] = {"event": report.events.exclude(action__in=HARMLESS).last()}
        if seen != report.newest:
            texts = (report.as_text(revision.content) for revision in (seen, report.newest))
            collision["diff"] = brief_diff(*texts)
            self.accepted = []
        if report.is_open:
            sheet = sheet.rebased(report.content)
        else:
            collision["typed"] = sheet.typed_text()
            sheet = Worksheet.of(report.content)
        self.context = {**self.context, "collision": collision}
        return self.page(sheet, report.newest, 409)

    def page(self, sheet: Worksheet, revision: Revision, status: int = 200) -> HttpResponse:
        report = self.report
        others = Report.objects.filter(article__article=report.article.article_id)
        context = {
            **self.context,
            **self._parts(sheet, revision),
            "title": str(report),
            "other_reports": others.exclude(pk=report.pk).order_by("-pk"),
            "outdated": outdated_citations(sheet.base) if report.is_open else [],
            "can_decide": self.request.user.has_perm(roles.DECIDE),
        }
        return render(self.request, "desk/review.html", context, status=status)

    def _parts(self, sheet: Worksheet, revision: Revision) -> dict[str, Any]:
        report = self.report
        return {
            **display(sheet, report.article, self.accepted),
            "report": report,
            "article": report.article,
            "revision": revision,
            "overtaken": revision != report.newest,
            "typed": self.request.POST,
            "max_prose": editing.MAX_PROSE,
            "max_reason": editing.MAX_REASON,
            "can_edit": report.is_open and self.request.user.has_perm(roles.EDIT),
        }
