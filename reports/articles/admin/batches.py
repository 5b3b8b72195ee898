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
from reports.articles.batches.fetching import fetch_excerpts
from reports.articles.batches.selectors import excerpt_rows, open_excerpts, undated_rows
from reports.articles.models import Batch, Outcome
from reports.articles.submissions import hold_file, waiting_for

ROWS_PER_PAGE = 50
EXCERPTS = "excerpts"  # Shown like an outcome: the rows that are still excerpts.
UNDATED = "undated"  # likewise
_UNFINISHED = {Status.QUEUED, Status.RUNNING}


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("File"),
        help_text="XLSX, CSV, TSV, JSON, JSON Lines, RSS, HTML, MHTML, TXT, DOCX, HWP, HWPX, PDF",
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
                held = hold_file(name=upload.name, stream=upload, actor=actor)
            except BadInput as error:
                form.add_error("file", str(error))
            else:
                return redirect("admin:audits_report_reading", held.pk)
        context = {**self.page_context(request), "title": _("Import a file"), "form": form}
        context["unaccepted"] = waiting_for(actor)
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
                if "fetch" in request.POST:
                    fetch_excerpts(batch=batch, actor=actor)
                else:
                    retry(job=batch.job, actor=actor)
            return redirect(request.path)

        counts = dict(batch.rows.values_list("outcome").annotate(Count("pk")))
        excerpts = _excerpt_counts(batch)
        shown = request.GET.get("show", "")
        if shown not in {*Outcome.values, EXCERPTS, UNDATED}:
            worst_first = (Outcome.FAILED, EXCERPTS, Outcome.NEW, Outcome.KNOWN, Outcome.LINK)
            present = {**counts, EXCERPTS: excerpts["open"]}
            shown = next((each for each in worst_first if present.get(each)), Outcome.NEW)
        lists = {EXCERPTS: open_excerpts(batch), UNDATED: undated_rows(batch)}
        rows = lists.get(shown, batch.rows.filter(outcome=shown))
        rows = rows.select_related("version__article__latest")
        rows = rows.defer("version__body", "version__article__latest__body")
        is_reading = batch.job.status in _UNFINISHED
        is_fetching = bool(batch.fetch_job and batch.fetch_job.status in _UNFINISHED)
        context = {
            **self.page_context(request),
            "title": batch.name,
            "batch": batch,
            "unfinished": is_reading,
            "fetching": is_fetching or (is_reading and batch.fetches_excerpts),
            "read": sum(counts.values()),
            "counts": [(outcome, counts.get(outcome, 0)) for outcome in Outcome],
            "excerpts": excerpts,
            "undated": lists[UNDATED].count(),
            "shown": shown,
            "page": Paginator(rows.order_by("ordinal"), ROWS_PER_PAGE).get_page(
                request.GET.get("page")
            ),
        }
        return render(request, "admin/articles/batch/progress.html", context)


def _excerpt_counts(batch: Batch) -> dict[str, int]:
    total, left = excerpt_rows(batch).count(), open_excerpts(batch)
    counts = {"total": total, "open": left.count(), "linked": left.exclude(version__url="").count()}
    counts["tried"] = total - left.filter(awaits_fetch=True).count()
    return {**counts, "full": total - counts["open"]}
