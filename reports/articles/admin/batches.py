"""Uploading a file of articles, and watching it being read."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import Count, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from crcheck.desk import EDIT, READ, DeskAdmin, refusal_shown, require
from crcheck.errors import BadInput
from crcheck.jobs.models import Status
from crcheck.jobs.services import retry
from reports.articles.batches.services import start_batch
from reports.articles.models import Batch, Outcome

ROWS_PER_PAGE = 50


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("File"),
        help_text="XLSX, CSV, TSV, JSON, JSON Lines, RSS, HTML, TXT, DOCX, HWP, HWPX, PDF",
    )


@admin.register(Batch)
class BatchAdmin(DeskAdmin[Batch]):
    can_add = True
    list_display = ["name", "status", "total", "created_by", "created_at"]
    search_fields = ["name"]

    @admin.display(description=_("status"), ordering="job__status")
    def status(self, batch: Batch) -> str:
        return batch.job.get_status_display() if batch.job else ""

    def get_queryset(self, request: HttpRequest) -> QuerySet[Batch]:
        return Batch.objects.select_related("job", "created_by")

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        actor = require(request, EDIT)
        files = request.FILES if request.method == "POST" else None
        form = UploadForm(files=files, label_suffix="")
        if form.is_valid():
            upload = form.cleaned_data["file"]
            try:
                batch = start_batch(name=upload.name, stream=upload, actor=actor)
            except BadInput as error:
                form.add_error("file", str(error))
            else:
                return redirect("admin:articles_batch_change", batch.pk)
        context = {**self.page_context(request), "title": _("Import a file"), "form": form}
        status = 400 if form.errors else 200
        return render(request, "admin/articles/batch/upload.html", context, status=status)

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        actor = require(request, EDIT if request.method == "POST" else READ)
        batch = self.get_object(request, object_id)
        if batch is None or batch.job is None:
            raise Http404
        if request.method == "POST":
            with refusal_shown(request):
                retry(job=batch.job, actor=actor)
            return redirect(request.path)

        counts = dict(batch.rows.values_list("outcome").annotate(Count("pk")))
        shown = request.GET.get("show", "")
        if shown not in Outcome.values:
            worst_first = (Outcome.FAILED, Outcome.NEW, Outcome.KNOWN, Outcome.LINK)
            shown = next((outcome for outcome in worst_first if outcome in counts), Outcome.NEW)
        rows = batch.rows.filter(outcome=shown).select_related("version").defer("version__body")
        context = {
            **self.page_context(request),
            "title": batch.name,
            "batch": batch,
            "unfinished": batch.job.status in {Status.QUEUED, Status.RUNNING},
            "read": sum(counts.values()),
            "counts": [(outcome, counts.get(outcome, 0)) for outcome in Outcome],
            "shown": shown,
            "page": Paginator(rows.order_by("ordinal"), ROWS_PER_PAGE).get_page(
                request.GET.get("page")
            ),
        }
        return render(request, "admin/articles/batch/progress.html", context)
