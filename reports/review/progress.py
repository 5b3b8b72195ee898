"""The page on which the desk waits for a job that drafts a document."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from crcheck.desk import DeskAdmin, refusal_shown, require
from crcheck.jobs.models import Job, Status
from crcheck.jobs.services import retry
from reports.review import roles


@dataclass(frozen=True)
class Progress:
    kind: str  # of the job
    working: object  # the page's titles
    failed: object
    stages: Mapping[str, object] | None = None
    reused: object = ""  # said if the job found its draft already made

    def view(self, desk: DeskAdmin[Any], request: HttpRequest, job_id: int) -> HttpResponse:
        """Show the job, try it again on a post, and open its draft once it is done."""
        actor = require(request, roles.READ)
        job = get_object_or_404(Job, pk=job_id, kind=self.kind)
        if request.method == "POST":
            with refusal_shown(request):
                retry(job=job, actor=actor)
            return redirect(request.path)
        if job.status == Status.DONE:
            if job.result.get("reused"):
                messages.info(request, str(self.reused))
            app, kind = desk.opts.app_label, desk.opts.model_name
            return redirect(f"admin:{app}_{kind}_change", job.result[kind])
        title = self.failed if job.status == Status.FAILED else self.working
        context = {**desk.page_context(request), "title": title, "job": job, "stages": self.stages}
        return render(request, "desk/progress.html", context)
