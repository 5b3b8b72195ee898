"""Showing a thorough audit's price, and taking the editor's yes."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from crcheck.claude.cap import today
from crcheck.errors import BadInput, Refusal
from reports.audits.drafting.thorough import price_thorough_audit, request_thorough_audit
from reports.audits.models import Report


class PriceForm(forms.Form):
    max_cost_usd = forms.DecimalField()


def confirm(request: HttpRequest, report: Report, context: dict[str, Any]) -> HttpResponse:
    actor = request.user
    assert isinstance(actor, User)
    if request.method == "POST":
        form = PriceForm(request.POST)
        try:
            if not form.is_valid():
                raise BadInput(_("Confirm the cost to start a thorough audit."))
            job = request_thorough_audit(article=report.article, actor=actor, **form.cleaned_data)
        except Refusal as refusal:
            messages.error(request, str(refusal))
            return redirect(request.path)
        return redirect("admin:audits_report_progress", job.pk)

    try:
        price = price_thorough_audit(article=report.article, actor=actor)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("admin:audits_report_change", report.pk)
    page = {"title": _("Thorough audit"), "report": report, "price": price, "day": today()}
    return render(request, "desk/thorough.html", {**context, **page})
