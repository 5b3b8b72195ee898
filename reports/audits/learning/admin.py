"""The curators' page of the learned model: its versions, their scores, and the switch."""

from typing import Any

from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from crcheck.desk import DeskAdmin, Routes, refusal_shown, require
from crcheck.history.forms import ReasonForm
from crcheck.jobs.models import Job, Status
from criteria.models import Fitting
from reports.audits.learning import services, trials

_LIST = "admin:criteria_fitting_changelist"


@admin.register(Fitting)
class FittingAdmin(DeskAdmin[Fitting]):
    view_permission = "criteria.view_fitting"

    def routes(self) -> Routes:
        return {
            "refit": ("refit/", require_POST(self.refit_view)),
            "use": ("use/<slug:version>/", self.use_view),
        }

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(request, self.view_permission)
        job = Job.objects.filter(kind=services.LEARN).order_by("pk").last()
        in_use = services.version_in_use()
        page = Paginator(Fitting.objects.defer("weights"), 10).get_page(request.GET.get("p"))
        context = {
            "title": _("Learned model"),
            "page": page,
            "versions": [_shown(fitting) for fitting in page],
            "in_use": in_use,
            "is_running": job and job.status in (Status.QUEUED, Status.RUNNING),
            "error": job.error if job and job.status == Status.FAILED else "",
            "is_unchanged": job and job.status == Status.DONE and job.result["is_unchanged"],
            "may_change": request.user.has_perm(services.PERMISSION),
        }
        return render(request, "desk/learned_model.html", self.page_context(request) | context)

    def change_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect(_LIST)

    def refit_view(self, request: HttpRequest) -> HttpResponse:
        actor = require(request, services.PERMISSION)
        with refusal_shown(request):
            services.request_learning(actor=actor)
        return redirect(_LIST)

    def use_view(self, request: HttpRequest, version: str) -> HttpResponse:
        actor = require(request, services.PERMISSION)
        fitting = get_object_or_404(Fitting.objects.defer("weights"), version=version)
        form = ReasonForm(request.POST if request.method == "POST" else None)
        if form.is_valid():
            with refusal_shown(request):
                reason = form.cleaned_data["change_reason"]
                services.use_model(version=version, actor=actor, reason=reason)
                messages.success(request, _("New audits use version %s.") % version)
                return redirect(_LIST)
        context = {"title": _("Switch the learned model"), "form": form, "one": _shown(fitting)}
        return render(request, "desk/learned_model_use.html", self.page_context(request) | context)


def _shown(fitting: Fitting) -> dict[str, Any]:
    rows = trials.comparison(fitting)
    return {"fitting": fitting, "rows": rows, "caption": trials.caption(fitting) if rows else ""}
